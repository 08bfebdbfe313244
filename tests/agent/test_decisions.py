"""What a case's page is given, and the decisions made on it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from samples import CCCD, OTHER_ADDRESS, OTHER_CCCD, SMALL_LOAN, UP_TO_REVIEW, say, write

from ghinho import Conflict, NotFound
from ghinho.errors import reason_of
from ghinho.records import stamp
from ghinho.runtime import erasure
from ghinho.runtime.dossier import Dossiers
from ghinho.runtime.reviewing import Decision


@pytest.fixture
def agent(open_agent):
    agent = open_agent("merchant")
    say(agent, *UP_TO_REVIEW)
    return agent


def page(agent, case_id=None):
    return Dossiers(agent._flow, agent._stores, agent._reviewer).of(case_id or agent.cases()[0].id)


def decision(agent, key="a", approve=False, reason="Giấy tờ giả", **more):
    case = agent.cases()[0]
    return Decision(key, case.id, case.version, approve, reason, **more)


def refusal(agent, made):
    with pytest.raises(Conflict) as refused:
        agent._reviewer.decide(made, "binh")
    return reason_of(refused.value)


def test_of_two_decisions_on_one_version_one_is_made(agent):
    both = [decision(agent, "a"), decision(agent, "b", True, "")]
    with ThreadPoolExecutor() as pool:
        errors = [each.exception() for each in [pool.submit(agent._reviewer.decide, it, it.id) for it in both]]
    [(made, _)] = [each for each in zip(both, errors, strict=True) if not each[1]]
    assert [reason_of(each)["reason"] for each in errors if each] == ["case_changed"]
    assert [each["by"] for each in page(agent)["decisions"]] == [made.id]


@pytest.mark.parametrize("fields", [(), ("mã_số_thuế", "địa_chỉ")])
def test_a_decision_is_made_once_where_the_customer_waits_even_if_they_move(agent, fields):
    say(agent, "xong chưa em", thread="second")
    made = decision(agent, fields=fields)
    first = agent._reviewer.decide(made, "an")
    say(agent, "alo", thread="third")
    assert (first.thread_id, agent._reviewer.decide(made, "an").id) == ("second", first.id)
    for edited in ({"reason": "Khác"}, {"fields": ("email",)}, {"fields": () if fields else ("cccd",)}):
        assert refusal(agent, replace(made, **edited))["reason"] == "case_changed"
    assert len(page(agent)["decisions"]) == 1


def test_a_reason_that_the_guard_changes_waits_for_the_reviewers_word(agent):
    made = decision(agent, reason="Mã OTP của chị là 482913")
    refused = refusal(agent, made)
    assert refused["reason"] == "reason_guarded" and agent.cases()[0].status == "waiting"
    for _ in range(2):
        entry = agent._reviewer.decide(replace(made, guarded=refused["places"]["text"]), "an")
        assert entry.action.reason == refused["places"]["text"] and "482913" not in entry.result["reply"]


def test_a_decision_whose_turn_fails_is_not_reported_or_listed_as_made(agent, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(agent._runner, "_run", None)
        assert refusal(agent, decision(agent))["reason"] == "decision_failed"
    assert (page(agent)["status"], page(agent)["decisions"]) == ("waiting", [])


def test_a_derived_value_that_comes_back_is_read_back_and_marked(agent):
    agent.update_customer("lan", {"mã_số_thuế": CCCD})
    choices = {each["field"]: each["asks"] for each in page(agent)["choices"]}
    assert choices["mã_số_thuế"] == ["cccd"] and "email" in choices and "tên_công_ty" not in choices
    agent.review("t", approve=False, reason="Sai mã", fields=["mã_số_thuế"])
    assert page(agent)["changes"] == [] and "mã_số_thuế" not in agent.export("lan")["values"]
    assert say(agent, CCCD).reply.count(f": {CCCD}") == 2
    say(agent, "đúng rồi")
    assert page(agent)["changes"] == [{"field": name, "old": CCCD, "new": CCCD} for name in ("cccd", "mã_số_thuế")]


def test_every_decision_is_kept_with_what_changed_since_the_last(agent):
    agent.review("t", approve=False, reason="Mờ", fields=["cccd"], by="an")
    say(agent, OTHER_CCCD, "đúng rồi")
    agent.review("t", approve=False, reason="Giả", by="binh")
    old = agent.cases()[0].values["địa_chỉ"]
    agent.update_customer("lan", {"địa_chỉ": OTHER_ADDRESS})
    found = page(agent)
    told = [(each["by"], each["outcome"], each["reason"], each["fields"]) for each in found["decisions"]]
    assert told == [("an", "asked_again", "Mờ", ["cccd"]), ("binh", "rejected", "Giả", [])]
    assert found["changes"] == [{"field": "địa_chỉ", "old": old, "new": OTHER_ADDRESS}]
    origins = {each["field"]: each["origin"] for each in found["values"]}
    assert [origins[name] for name in ("cccd", "mã_số_thuế", "địa_chỉ")] == ["customer", "derived", "company"]


def test_purge_leaves_the_last_decision_and_forget_leaves_nothing(agent):
    agent.review("t", approve=False, reason="Giả", by="binh")
    before, case_id = stamp(), agent.cases()[0].id
    say(agent, "alo")
    erasure.purge(agent._stores, agent._retrieval, before)
    assert [(each["by"], each["outcome"]) for each in page(agent)["decisions"]] == [("binh", "rejected")]
    agent.forget("lan")
    for each in (case_id, 2**70):
        with pytest.raises(NotFound):
            page(agent, each)


def test_a_visitors_decision_follows_their_case_into_the_account(open_agent):
    agent = open_agent("merchant")
    say(agent, "Chào shop")
    say(agent, *UP_TO_REVIEW, thread="v", customer=None)
    agent.review("v", approve=False, reason="Mờ", fields=["cccd"])
    say(agent, "alo", thread="v")
    assert len(agent.cases()) == 1 and [each["reason"] for each in page(agent)["decisions"]] == ["Mờ"]


def test_each_case_has_its_own_decisions_and_a_final_one_takes_none(open_agent, tmp_path):
    agent = open_agent(write(tmp_path / "small.yaml", SMALL_LOAN))
    say(agent, "tôi muốn vay tiền", "Mình tên Lan", "30 triệu", "đúng rồi")
    agent.review("t", approve=False, reason="Cao quá")
    say(agent, "tôi muốn vay tiền", "10 triệu", "đúng rồi")
    first, second = (page(agent, each.id) for each in agent.cases())
    assert (first["may_decide"], len(first["decisions"]), second["may_decide"], second["decisions"]) == (0, 1, 1, [])
    assert [(each["id"], each["status"]) for each in second["other_cases"]] == [(first["id"], "rejected")]
    assert refusal(agent, decision(agent, approve=True))["reason"] == "case_changed"
    elsewhere = page(open_agent("support"), second["id"])
    assert not elsewhere["may_decide"] and elsewhere["values"][-1]["value"] == "10000000"
