"""The overview's figures, against conversations whose truth is known."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from langchain_core.tools import tool
from samples import CCCD, ONBOARDING, SMALL_LOAN, UP_TO_REVIEW, model_server, say, two_forms, write

from ghinho.records import stamp
from ghinho.runtime.overview import overview
from ghinho.stores.figures import Figures

FEES = "# Phí đóng gói\n\nPhí đóng gói là 4.000 đồng cho mỗi kiện hàng.\n"


def figures(agent, days=7, now=None):
    return overview(agent._flow, Figures(agent._stores.db), days, now or datetime.now(UTC))


def talk(agent, who, *texts):
    return say(agent, *texts, thread=who, customer=who)


def test_the_funnel_counts_each_case_where_it_stands(open_agent):
    agent = open_agent("merchant")
    talk(agent, "greets", UP_TO_REVIEW[0])
    talk(agent, "household", *UP_TO_REVIEW[:4])
    talk(agent, "household-2", *UP_TO_REVIEW[:4])
    talk(agent, "past-the-tax-code", *UP_TO_REVIEW[:4], CCCD)
    talk(agent, "company", *UP_TO_REVIEW[:3], "công ty")
    talk(agent, "leaves", *UP_TO_REVIEW[:4], "cho mình rút hồ sơ", "ừ")
    for who in ("waits", "refused", "done", "try-1", "old"):
        talk(agent, who, *UP_TO_REVIEW)
    for who in ("refused", "done", "try-1", "old"):
        agent.review(who, approve=who != "refused", reason="Lý do")
    long_ago = stamp(datetime.now(UTC) - timedelta(20))
    agent._stores.db.execute("UPDATE cases SET opened = ? WHERE customer_id = 'old'", long_ago)
    [flow] = figures(agent)["flows"]
    assert [(each["reached"], each["here"]) for each in flow["stages"]] == [
        (9, {"open": 1}),
        (8, {"open": 4, "withdrawn": 1}),
        (3, {}),
        (3, {"waiting": 1, "rejected": 1}),
        (1, {"completed": 1}),
    ]
    assert [tuple(each.values()) for each in flow["stuck"]] == [("tên_công_ty", 1), ("cccd", 2), ("địa_chỉ", 1)]
    assert (sum(flow["completed"]), figures(agent, 30)["flows"][0]["stages"][0]["reached"]) == (2, 10)
    agent.forget("done")
    assert sum(figures(agent)["flows"][0]["completed"]) == 1


def test_each_served_flow_is_counted_apart_and_a_removed_stage_is_owned_up_to(open_agent, tmp_path):
    agent = open_agent(two_forms(tmp_path))
    say(agent, "I want a loan", "My name is Sam Example", "I want a credit card", "red")
    loan, card = figures(agent)["flows"]
    assert [[each["reached"] for each in flow["stages"]] for flow in (loan, card)] == [[1, 0, 0, 0], [1, 1, 0]]
    assert (loan["stuck"], card["stuck"]) == ([{"field": "amount", "count": 1}], [])
    [edited] = figures(open_agent(write(tmp_path / "new.yaml", SMALL_LOAN.replace("details", "form"))))["flows"]
    assert (edited["elsewhere"], edited["stages"][0]["reached"]) == (1, 0)


@pytest.mark.parametrize(
    ("zone", "closed", "day"),
    [
        ("Asia/Ho_Chi_Minh", "2026-03-09T16:59:59Z", "2026-03-09"),
        ("Asia/Ho_Chi_Minh", "2026-03-09T17:00:00Z", "2026-03-10"),
        ("America/New_York", "2026-03-07T04:30:00Z", "2026-03-06"),  # before the clocks went forward
        ("Asia/Ho_Chi_Minh", "2026-03-03T16:59:59Z", None),
    ],
)
def test_a_day_is_the_viewers(open_agent, zone, closed, day):
    agent = open_agent()
    say(agent, *ONBOARDING)
    agent._stores.db.execute("UPDATE cases SET closed = ?", stamp(datetime.fromisoformat(closed)))
    found = figures(agent, now=datetime(2026, 3, 10, 12, tzinfo=ZoneInfo(zone)))
    assert found["flows"][0]["completed"] == [int(each == day) for each in found["days"]]
    assert (found["days"][0], found["days"][-1]) == ("2026-03-04", "2026-03-10")


def test_questions_are_counted_by_what_the_customer_got(open_agent, tmp_path):
    agent = open_agent("support")
    agent.ingest(write(tmp_path / "phi.md", FEES))
    assert talk(agent, "a", "Chào shop", "Phí đóng gói là bao nhiêu?").documents
    assert not talk(agent, "b", "Shop có bán vé máy bay không?").documents
    offer = talk(agent, "c", "Kiện hàng quá khổ có được bảo hiểm không?")
    assert offer.options[0].startswith("Phí đóng gói") and not offer.documents
    assert talk(agent, "c", offer.options[0]).documents
    talk(agent, "try-1", "Phí đóng gói là bao nhiêu?")
    talk(agent, "d", "Mình bị dị ứng đậu phộng", "cảm ơn nhé")
    assert "đậu phộng" in talk(agent, "d", "Mình bị dị ứng gì nhỉ?").reply
    talk(agent, "e", "cho mình gặp nhân viên", "Phí đóng gói là bao nhiêu?")
    agent.resume("a")
    talk(open_agent(), "f", "Phí đóng gói là bao nhiêu?")
    assert figures(agent)["questions"] == {"answered": 2, "offered": 1, "declined": 1}
    assert not any(figures(agent, now=datetime.now(UTC) + timedelta(8))["questions"].values())


def test_a_chat_models_answers_and_its_tools_count_alike(open_agent, tmp_path):
    from langchain_openai import ChatOpenAI

    @tool
    def stock(item: str) -> str:
        """How many are left."""
        if item == "broken":
            raise RuntimeError
        return "plenty"

    def respond(request):
        last = request["messages"][-1]
        if request.get("response_format") or request.get("tool_choice"):
            return 400
        if last["role"] == "tool":
            return "There are plenty."
        if item := next((each for each in ("mugs", "broken") if each in last["content"]), None):
            function = {"name": "stock", "arguments": f'{{"item": "{item}"}}'}
            return {"content": None, "tool_calls": [{"id": "1", "type": "function", "function": function}]}
        return "Phí đóng gói là 4.000 đồng. [1]" if "Phí đóng gói là bao" in last["content"] else "Sorry. [uncovered]"

    with model_server(respond) as (url, _):
        agent = open_agent("support", model=ChatOpenAI(base_url=url, api_key="none", model="m"), tools=[stock])
        agent.ingest(write(tmp_path / "phi.md", FEES))
        asked = ["Phí đóng gói là bao nhiêu?", "Do you have mugs?", "Do you sell broken tiles?", "Do you sell flights?"]
        outcomes = []
        for who, text in enumerate(asked):
            assert talk(agent, str(who), text).usage.calls
            outcomes.append(tuple(figures(agent)["questions"].values()))
    assert outcomes == [(1, 0, 0), (2, 0, 0), (2, 0, 1), (2, 0, 2)]


def test_a_wait_runs_from_the_request_to_the_first_reply(open_agent):
    agent, now = open_agent("merchant"), datetime.now(UTC)

    def backdate(turn, minutes):
        query = "UPDATE turns SET at = ? WHERE thread_id = ? AND message_id = ?"
        agent._stores.db.execute(query, stamp(now - timedelta(minutes=minutes)), turn.thread_id, turn.message_id)

    talk(agent, "decided", *UP_TO_REVIEW)
    for who in ("quick", "usual", "slow", "dropped", "decided", "try-1"):
        backdate(talk(agent, who, "cho mình gặp nhân viên"), 100)
    say(agent, "alo", thread="another", customer="slow")
    for thread, minutes in (("quick", 99), ("quick", 50), ("usual", 95), ("another", 40), ("try-1", 1)):
        backdate(agent.reply(thread, "Dạ em nghe"), minutes)
    agent.hand_back("dropped")
    agent.reply("dropped", "Chào chị")
    agent.review("decided", approve=True)
    talk(agent, "unasked", "Chào shop")
    agent.take_over("unasked")
    assert figures(agent, now=now)["handovers"] == {
        **{"asked": 5, "taken_over": 1, "replied": 3, "handed_back": 1, "waiting": 1},
        **{"median": 300, "longest": 3600, "longest_waiting": 6000},
    }
