from datetime import UTC, datetime

import pytest
from samples import ADDRESS, ONBOARDING, OTHER_ADDRESS, OTHER_CCCD, SMALL_LOAN, UP_TO_REVIEW, say, two_forms, write

from ghinho import Conflict, InvalidInput, NotFound
from ghinho.records import stamp
from ghinho.runtime import erasure

FIRST = ["tôi muốn vay tiền", "Mình tên Lan", "30 triệu", "đúng rồi"]
SECOND = ["tôi muốn vay tiền", "10 triệu", "đúng rồi"]
SIZED = """
name: {name}
fields:
  size: {field}
stages: [{{name: asking, collect: [size]}}, {{name: read_back, confirm: true}}, {{name: done}}]
"""


@pytest.fixture
def agent(open_agent, tmp_path):
    return open_agent(write(tmp_path / "small.yaml", SMALL_LOAN))


def statuses(agent):
    return [case.status for case in agent.cases()]


def test_a_case_follows_its_application(agent):
    seen = [(say(agent, text), agent.cases()[0])[1] for text in FIRST]
    assert [case.status for case in seen] == ["open", "open", "open", "waiting"]
    assert sorted({case.version for case in seen}) == [case.version for case in seen]
    agent.review("t", approve=True)
    [case] = agent.cases()
    assert (case.customer_id, case.flow, case.status, case.stage) == ("lan", "loan", "completed", "done")
    assert case.values == {"customer": "Lan", "amount": "30000000"} and case.opened == seen[0].opened < case.closed


def test_a_second_loan_is_a_second_case_with_its_own_values_and_event(agent):
    say(agent, *FIRST)
    agent.review("t", approve=True)
    assert say(agent, SECOND[0]).asked == "amount"
    say(agent, *SECOND[1:])
    agent.review("t", approve=True)
    cases, events = agent.cases(), agent.events(types=["completed"])
    assert [case.values["amount"] for case in cases] == ["30000000", "10000000"]
    assert [each.data for each in events] == [{"flow": "loan", "case_id": c.id, "values": c.values} for c in cases]
    assert "amount" not in agent.export("lan")["values"] and len({*events}) == 2


def test_a_closed_case_of_a_repeatable_flow_never_changes(agent):
    say(agent, *FIRST)
    agent.review("t", approve=False, reason="Thiếu chứng từ", by="hoa")
    closed = agent.cases()
    assert "đã đóng" in say(agent, "sửa số tiền vay thành 5 triệu").reply
    say(agent, "à nhầm, tên mình là Trần Thị Mai")
    agent.update_customer("lan", {"customer": "Trần Thị Mây"})
    with pytest.raises(Conflict, match="never changes"):
        agent.review("t", approve=True)
    with pytest.raises(Conflict, match="belongs to a case"):
        agent.update_customer("lan", {"amount": "1"})
    assert agent.cases() == closed and [fact["value"] for fact in agent.export("lan")["value_history"]][-2:] == [
        "Trần Thị Mai",
        "Trần Thị Mây",
    ]
    [event] = agent.events(types=["rejected"])
    assert event.data == {"flow": "loan", "case_id": closed[0].id, "reason": "Thiếu chứng từ", "by": "hoa"}


def test_asking_again_changes_no_case_that_is_waiting(agent):
    say(agent, *FIRST)
    waiting = agent.cases()
    assert "chờ nhân viên" in say(agent, "tôi muốn vay 10 triệu").reply and agent.cases() == waiting


def test_a_standing_case_reopens_and_can_be_approved_after_a_rejection(open_agent):
    agent = open_agent("merchant")
    say(agent, *UP_TO_REVIEW)
    steps = [
        (lambda: agent.review("t", approve=False, reason="Mờ", fields=["cccd"]), "open"),
        (lambda: say(agent, OTHER_CCCD, "đúng rồi"), "waiting"),
        (lambda: agent.review("t", approve=False, reason="Giả"), "rejected"),
        (lambda: agent.review("t", approve=True), "completed"),
        (lambda: say(agent, f"địa chỉ mới là {OTHER_ADDRESS}"), "open"),
    ]
    for step, status in steps:
        step()
        [case] = agent.cases()
        assert (case.status, case.closed is None) == (status, status in ("open", "waiting"))
    assert len(agent.events(types=["rejected"])) == 1


def test_the_companys_edit_leaves_a_closed_case_as_decided(open_agent):
    agent = open_agent()
    say(agent, *ONBOARDING)
    agent.update_customer("lan", {"địa_chỉ": OTHER_ADDRESS})
    say(agent, "cảm ơn", "sửa tên mình thành Trần Thị Lan")
    assert agent.cases()[0].values["địa_chỉ"] == OTHER_ADDRESS  # reopened, so it is decided anew
    say(agent, "đúng rồi")
    agent.update_customer("lan", {"địa_chỉ": ADDRESS})
    assert (statuses(agent), agent.cases()[0].values["địa_chỉ"]) == (["completed"], OTHER_ADDRESS)
    assert agent.state("t").values["địa_chỉ"] == ADDRESS


@pytest.mark.parametrize("before", [FIRST[:2], FIRST[:3], FIRST], ids=["collecting", "read-back", "waiting"])
def test_withdrawal_needs_a_yes_and_a_new_case_needs_a_request(agent, before):
    asked = say(agent, *before, "mình muốn rút hồ sơ")
    assert "withdrawn" not in statuses(agent) and asked.asked is None and len(asked.options) == 2
    assert say(agent, "ừ").asked is None and statuses(agent) == ["withdrawn"]
    assert say(agent, "chào em", "20 triệu").asked is None and statuses(agent) == ["withdrawn"]
    assert agent.threads(waiting=True) == [] and len(agent.events(types=["withdrawn"])) == 1
    assert say(agent, "tôi muốn vay tiền").asked == "amount" and statuses(agent) == ["withdrawn", "open"]


@pytest.mark.parametrize("answer", ["không", "Giữ hồ sơ", "phí bao nhiêu?"])
def test_anything_but_a_yes_keeps_the_case_and_confirms_nothing(agent, answer):
    assert say(agent, *FIRST[:3], "hủy hồ sơ giúp mình", answer).state.stage == "read_back"
    assert statuses(agent) == ["open"]


def test_a_yes_typed_before_the_question_withdraws_nothing(agent):
    say(agent, *FIRST[:2])
    agent.send("t", "mình muốn rút hồ sơ", wait=False)
    say(agent, "ok")
    assert statuses(agent) == ["open"]


def test_a_flow_with_no_new_keys_can_be_withdrawn_and_begun_again(open_agent):
    agent = open_agent()
    say(agent, "Mình tên Lan", "không đăng ký nữa", "ừ")
    assert say(agent, "chào shop", thread="later").asked is None
    assert say(agent, "mình muốn đăng ký", thread="later").asked == "cccd"
    assert statuses(agent) == ["withdrawn", "open"]


def test_a_decision_on_an_old_version_or_another_case_changes_nothing(agent):
    say(agent, *FIRST)
    [seen] = agent.cases()
    say(agent, "sửa số tiền vay thành 90 triệu", "đúng rồi")
    say(agent, *FIRST, thread="other", customer="mai")
    before, other = agent.export("lan"), agent.cases(customer_id="mai")[0]
    for wrong, error in [({"version": seen.version}, Conflict), ({"case_id": other.id}, NotFound)]:
        with pytest.raises(error):
            agent.review("t", approve=True, **wrong)
    assert agent.export("lan") == before
    current = agent.cases()[0]
    agent.review("t", approve=False, reason="Giả mạo", case_id=current.id, version=current.version)
    say(agent, *SECOND)
    for stale in ({"version": current.version}, {"case_id": current.id}):
        with pytest.raises(Conflict):
            agent.review("t", approve=True, **stale)


def test_listing_filters_and_pages(agent, open_agent):
    say(agent, *FIRST)
    say(agent, FIRST[0], thread="b", customer="mai")
    say(open_agent(), "Xin chào", thread="c")
    say(open_agent("support"), "Xin chào", thread="d")
    every = agent.cases()
    assert [(case.customer_id, case.flow) for case in every] == [
        ("lan", "loan"),
        ("mai", "loan"),
        ("lan", "onboarding"),
    ]
    assert agent.cases(flow="loan", status="open") == agent.cases(limit=1, offset=1) == [every[1]]
    assert agent.cases(customer_id="lan") == every[::2]
    with pytest.raises(InvalidInput, match="open, waiting"):
        agent.cases(status="done")


@pytest.mark.parametrize(
    ("first", "second", "answers"),
    [
        ("{type: choice, choices: [S, M]}", "{type: choice, choices: [39, 40]}", ["M", "40"]),
        ("{type: choice, choices: [S, M]}", "{type: number}", ["M", "40"]),
        ("{type: text}", "{type: choice, choices: [39, 40]}", ["vừa vừa", "40"]),
    ],
)
def test_two_flows_that_mean_different_things_by_a_name_keep_both(open_agent, tmp_path, first, second, answers):
    agents = {
        name: open_agent(write(tmp_path / f"{name}.yaml", SIZED.format(name=name, field=field)))
        for name, field in (("shirt", first), ("shoe", second))
    }
    for (name, agent), answer in zip(agents.items(), answers, strict=True):
        assert say(agent, "chào shop", answer, "đúng rồi", thread=name).state.stage == "done"
    assert [agent.state(name).values["size"] for name, agent in agents.items()] == answers
    assert statuses(agents["shirt"]) == ["completed", "completed"]


def test_a_correction_that_another_flow_could_not_accept_stays_in_its_case(open_agent, tmp_path):
    shirt, coat = (
        open_agent(
            write(tmp_path / f"{name}.yaml", SIZED.format(name=name, field=f"{{type: choice, choices: {sizes}}}"))
        )
        for name, sizes in (("shirt", "[S, M]"), ("coat", "[M, XL]"))
    )
    say(shirt, "chào shop", "M", "đúng rồi")
    assert say(coat, "chào shop", "sửa size thành XL", thread="coat").state.values == {"size": "XL"}
    assert (shirt.state("t").stage, shirt.state("t").values) == ("done", {"size": "M"})


def test_a_change_through_another_flow_reopens_the_case_everywhere_and_says_so(open_agent):
    merchant = open_agent("merchant")
    say(merchant, *UP_TO_REVIEW)
    merchant.review("t", approve=True)
    last = merchant.events(limit=999)[-1].id
    say(open_agent(), "Xin chào", f"địa chỉ mới là {OTHER_ADDRESS}", thread="elsewhere")
    [listed], [case] = merchant.threads(flow="merchant"), merchant.cases(flow="merchant")
    assert merchant.state("t").stage == listed.stage == case.stage == "xác_nhận" and case.status == "open"
    events = [each for each in merchant.events(last) if each.thread_id == "t"]
    assert [(each.type, each.data) for each in events] == [("stage", {"from": "hoàn_tất", "to": "xác_nhận"})]


def test_a_value_given_in_another_flow_moves_an_open_case_on(open_agent):
    onboarding = open_agent()
    say(onboarding, "Mình tên Lan")
    say(open_agent("merchant"), *UP_TO_REVIEW[:2], "công ty", "Công ty Ví Dụ", *ONBOARDING[2:5], thread="m")
    assert onboarding.state("t").stage == onboarding.threads(flow="onboarding")[0].stage == "xác_nhận"


def test_a_read_back_that_resume_shows_can_be_confirmed(open_agent):
    agent = open_agent()
    say(agent, *ONBOARDING[:4])
    agent.update_customer("lan", {"mã_số_thuế": ONBOARDING[4]})
    assert ONBOARDING[4] in agent.resume("t").reply and len(agent.history("t")) == 4
    assert say(agent, "đúng rồi").state.stage == "hoàn_tất"


@pytest.mark.parametrize("earlier", [[], ["đúng rồi", f"sửa cccd thành {OTHER_CCCD}"]], ids=["first", "later"])
def test_a_value_that_staff_edit_during_a_read_back_is_read_back(open_agent, earlier):
    agent = open_agent()
    say(agent, *ONBOARDING[:-1], *earlier)
    agent.update_customer("lan", {"địa_chỉ": OTHER_ADDRESS})
    turn = say(agent, "đúng rồi")
    assert turn.state.stage == "xác_nhận" and OTHER_ADDRESS in turn.reply
    assert say(agent, "đúng rồi").state.stage == "hoàn_tất"


def test_export_forget_and_purge_know_every_case(agent):
    say(agent, *FIRST)
    agent.review("t", approve=True)
    cutoff = datetime.now(UTC)
    say(agent, *SECOND)
    history = agent.export("lan")["case_history"]
    assert [(each["status"], each["values"]["amount"]) for each in history] == [
        ("completed", "30000000"),
        ("waiting", "10000000"),
    ]
    assert erasure.purge(agent._stores, agent._retrieval, stamp(cutoff))["cases"] == 1
    assert statuses(agent) == ["waiting"] and "30000000" not in repr(agent.export("lan"))
    assert agent.forget("lan")["cases"] == 1 and agent.cases() == []


@pytest.mark.parametrize(
    ("account", "visitor", "expected"),
    [
        (FIRST[:2], [FIRST[0], "vay 10 triệu"], [("open", "10000000")]),
        (FIRST[:3], [*FIRST[:2], *SECOND[1:]], [("waiting", "10000000")]),
        (FIRST, [*FIRST[:2], *SECOND[1:]], [("waiting", "30000000"), ("withdrawn", "10000000")]),
    ],
)
def test_a_visitor_who_logs_in_keeps_the_case_that_came_further(agent, account, visitor, expected):
    say(agent, *account, thread="account")
    say(agent, *visitor, customer=None)
    say(agent, "cảm ơn")
    assert [(case.status, case.values["amount"]) for case in agent.cases(customer_id="lan")] == expected
    assert len(agent.cases()) == len(expected)


def test_going_back_to_a_value_of_the_companys_is_checked_like_any_change(open_agent):
    agent = open_agent("merchant")
    say(agent, *UP_TO_REVIEW)
    agent.review("t", approve=True)
    agent.update_customer("lan", {"số_điện_thoại": "0987654321"})
    say(agent, "đổi số điện thoại thành 0903111222", "đúng rồi")
    agent.review("t", approve=True)
    assert say(agent, "đổi số điện thoại thành 0987654321").state.stage == "xác_nhận"


def test_each_rejection_and_nothing_else_is_announced_as_one(open_agent):
    agent, versions = open_agent("merchant"), set()
    say(agent, *UP_TO_REVIEW)
    for _ in range(2):
        agent.review("t", approve=False, reason="Giả")
        versions.add(agent.cases()[0].version)
    say(agent, "đổi số điện thoại thành 0903111222", f"đổi số điện thoại thành {UP_TO_REVIEW[6]}")
    assert statuses(agent) == ["rejected"] and len(agent.events(types=["rejected"])) == len(versions) == 2


def test_logging_in_brings_every_case_in_step(open_agent, tmp_path):
    agent = open_agent(two_forms(tmp_path))
    agent.update_customer("lan", {"customer": "Trần Thị Mai"})
    say(agent, *FIRST, "tôi muốn mở thẻ tín dụng", customer=None)
    say(agent, "xin chào")
    [loan] = agent.cases(flow="loan")
    assert (loan.status, loan.stage, loan.values["customer"]) == ("open", "read_back", "Trần Thị Mai")


def test_a_validator_does_not_let_another_flows_value_in(open_agent, tmp_path):
    write(tmp_path / "stock.py", "def known(size): ...")
    fields = {"shirt": "{type: choice, choices: [S, M]}", "shoe": "{type: number, validator: 'stock:known'}"}
    shirt, shoe = (open_agent(write(tmp_path / f"{k}.yaml", SIZED.format(name=k, field=v))) for k, v in fields.items())
    say(shirt, "chào shop", "M")
    assert say(shoe, "chào shop", thread="shoe").asked == "size"


def test_consent_beside_a_final_case_is_offered_to_staff(agent):
    say(agent, *FIRST)
    agent.review("t", approve=True)
    say(agent, "tôi rút lại sự đồng ý", "có")
    assert agent.threads()[0].waiting == "handover"


def test_purge_keeps_a_recent_event_and_a_whole_case(open_agent, tmp_path):
    flow = "name: f\nfields: {phone: {type: phone}}\nstages: [{name: a, collect: [phone]}, {name: b}]"
    agent = open_agent(write(tmp_path / "f.yaml", flow))
    say(agent, "chào shop")
    cutoff = stamp()
    agent.update_customer("lan", {"phone": "0912345678"})
    erasure.purge(agent._stores, agent._retrieval, cutoff)
    assert agent.history("t") == [] and len(agent.events(types=["completed"])) == 1
    cutoff = stamp()
    agent.update_customer("lan", {"phone": "0987654321"})
    erasure.purge(agent._stores, agent._retrieval, cutoff)
    assert agent.cases()[0].values == {"phone": "0987654321"} and "0912345678" not in repr(agent.export("lan"))
    assert agent.threads() == []
