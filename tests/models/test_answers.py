"""A chat model's answer: what it is given, what it cites, and what its words commit us to."""

import pytest
from langchain_core.language_models import FakeListChatModel
from models.scripting import calling_tool, data_in, in_turn
from samples import ONBOARDING, say

from ghinho.models import chat

FEE = "phí giao dịch bao nhiêu vậy?"


def waiting(agent):
    return agent.threads()[0].waiting


def balance() -> dict:
    """The customer's wallet."""
    return {"balance": 21500000, "risk_grade": "C", "internal_note": "hay khiếu nại"}


@pytest.mark.parametrize(
    ("reply", "cites", "gaps"),
    [
        ("Dạ, mỗi đơn mất 1,2% ạ. [1]", 1, 0),
        ("Dạ, có tính phí ạ [1].", 1, 0),
        ("Dạ, mỗi đơn mất 1,2% ạ.", 1, 0),
        ("Dạ, em chưa có thông tin này ạ. [uncovered]", 0, 1),
        ("Dạ, mỗi đơn mất 1,2%, còn lại em chưa rõ ạ. [1, uncovered]", 1, 1),
        ("Dạ, em chưa có thông tin này ạ.", 0, 1),
        ("Dạ, em chưa có thông tin này ạ. [7]", 0, 0),
        ("Dạ, em vẫn khỏe ạ. [none]", 0, 0),
    ],
)
def test_the_marks_or_else_the_prose_give_citations_and_gaps(scripted, reply, cites, gaps):
    agent, requests = scripted(reply, flow="support")
    turn = say(agent, "bên mình cắt của shop mấy phần?")
    assert "1,2%" in data_in(requests[0])["passages"][0]["text"] and turn.usage.calls == 1
    assert (len(turn.documents), len(agent.gaps())) == (cites, gaps)
    assert "[" not in turn.reply and not turn.usage.fell_back


def test_a_model_without_tool_calling_can_search_in_its_own_words(open_agent):
    model = FakeListChatModel(responses=["[search: bảo hành ấm]", "Dạ, ấm được bảo hành 18 tháng ạ."])
    agent = open_agent("support", model=model)
    for number in range(8):
        agent.add_document(f"{number}.md", f"Đồ hỏng số {number} thì sửa miễn phí ở quầy {number}.".encode())
    agent.add_document("am.md", "Ấm bảo hành 18 tháng.".encode())
    turn = say(agent, "đồ hỏng thì sửa miễn phí tới khi nào?")
    assert [hit.source for hit in turn.documents] == ["am.md"] and turn.usage.calls == 2


def test_searching_is_bounded(scripted):
    agent, requests = scripted("[search: phí]", flow="support")
    turn = say(agent, FEE)
    assert len(requests) <= chat.MAX_SEARCHES + 1 and not data_in(requests[-1])["can_search"]
    assert turn.usage.fell_back and "search" not in turn.reply


@pytest.mark.parametrize("reply", ["Số dư là 99 triệu ạ.", "Dạ, risk_grade của chị là C ạ.", 400])
def test_the_result_of_a_models_call_is_never_shown_raw(scripted, reply):
    agent, _ = scripted(in_turn(calling_tool("balance"), reply), flow="support", tools=[balance])
    turn = say(agent, "ví của mình còn bao nhiêu?")
    assert turn.usage.fell_back and turn.options and not agent.gaps()
    assert not [each for each in ("risk_grade", "khiếu nại", "21500000") if each in turn.reply]


def test_a_tools_figure_may_be_reworded(scripted):
    agent, _ = scripted(in_turn(calling_tool("balance"), "Ví còn 21,5 triệu ạ."), flow="support", tools=[balance])
    assert "21,5 triệu" in say(agent, "ví của mình còn bao nhiêu?").reply and not agent.gaps()


def test_a_yes_goes_to_the_model_that_asked_and_confirms_no_read_back(scripted):
    agent, requests = scripted(in_turn("Dạ. Em khóa ví ngay không ạ?", "Dạ, em làm ngay ạ. [none]"), tools=[balance])
    stage = say(agent, *ONBOARDING[:-1]).state.stage
    assert say(agent, "ví của mình có ai đăng nhập lạ phải không?").reply.endswith("khóa ví ngay không ạ?")
    turn = say(agent, "ừ")
    assert data_in(requests[-1])["message"] == "ừ" and "em làm ngay" in turn.reply and turn.state.stage == stage
    assert say(agent, "đúng rồi").state.stage == "hoàn_tất"


def test_a_yes_that_the_model_cannot_take_is_not_agreed_to(scripted):
    agent, _ = scripted(in_turn("Em khóa ví ngay không ạ?", 400), flow="support")
    assert "trục trặc" in say(agent, "ví có ai đăng nhập lạ phải không?", "ừ").reply


def test_an_idle_question_gives_way_to_the_forms(scripted):
    agent, _ = scripted("Dạ, phí là 1,2% ạ. Chị cần gì thêm không ạ? [1]")
    turn = say(agent, "Mình tên Lan", FEE)
    assert turn.asked == "cccd" and "gì thêm" not in turn.reply


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        ("why was I charged twice?", "I will get a colleague for you."),
        ("why was I charged twice?", "I'm sorry. Let me connect you with our support team. [none]"),
        ("sao bị trừ tiền hai lần vậy?", "Dạ, để em chuyển chị sang nhân viên ạ."),
    ],
)
def test_a_promised_colleague_is_fetched(scripted, message, reply):
    agent, _ = scripted(reply, flow="support")
    say(agent, message)
    assert waiting(agent) == "handover" and "handover" in [event.type for event in agent.events()]


@pytest.mark.parametrize(
    ("flow", "reply"),
    [
        ("support", "Dạ, việc này cần kiểm tra ạ. [staff]"),
        ("support", "Nếu cần, em sẽ chuyển chị sang nhân viên ạ."),
        ("support", "Chị có muốn gặp nhân viên không ạ?"),
        ("onboarding", "Dạ, em sẽ chuyển chị sang nhân viên ạ."),
    ],
)
def test_an_offered_colleague_is_fetched_on_a_yes(scripted, flow, reply):
    agent, _ = scripted(reply, flow=flow)
    assert "sẽ chuyển" not in say(agent, "sao bị trừ tiền hai lần vậy?").reply and waiting(agent) is None
    say(agent, "ừ")
    assert waiting(agent) == "handover"


def test_an_answer_can_raise_the_alarm(scripted):
    agent, _ = scripted("Dạ, em rất tiếc ạ. [urgent]", flow="support")
    assert "rất tiếc" in say(agent, "khoản này ở đâu ra vậy?").reply and agent.threads()[0].urgent
