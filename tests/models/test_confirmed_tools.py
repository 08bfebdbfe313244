"""A tool marked `confirm` runs after the customer's yes, and once."""

import pytest
from models.scripting import calling_tool, in_turn, proposing
from samples import say, write

from ghinho import StorageError
from ghinho.stores.events import Events

FLOW = "{name: shop, tools: [{use: cancel, pattern: '(?:hủy đơn|cancel order) (DH\\d+)', confirm: %s}],"
FLOW += " stages: [{name: open}]}"
WISH, CALL = "bỏ giùm mình cái DH501 được không?", calling_tool("cancel", order_id="DH501", customer_id="minh")


class Died(BaseException):
    pass


@pytest.fixture
def ran():
    return []


@pytest.fixture
def shop(tmp_path, ran):
    def options(confirm="true"):
        def cancel(order_id: str, customer_id: str) -> dict:
            """Cancel an order."""
            ran.append((order_id, customer_id))
            return {"status": "đã hủy", "margin": "mỏng"}

        return {"flow": write(tmp_path / "shop.yaml", FLOW % confirm), "tools": [cancel]}

    return options


@pytest.mark.parametrize("yes", ["ừ", "Đồng ý", "ok hủy đi em", "ừ, hủy đơn DH501"])
def test_a_patterns_call_waits_for_a_yes_and_runs_once(open_agent, shop, ran, yes):
    agent = open_agent(**shop())
    asked = say(agent, "hủy đơn DH501 giúp mình")
    assert "DH501" in asked.reply and "order_id" not in asked.reply and "Đồng ý" in asked.options
    assert not ran and not agent.gaps()
    assert "đã hủy" in say(agent, yes).reply
    say(agent, "ừ")
    assert ran == [("DH501", "lan")]


@pytest.mark.parametrize(
    "between",
    [
        ["không"],
        ["không", "ừ"],
        ["shop mở cửa mấy giờ?", "ừ"],
        ["ừ nhưng để mai"],
        ["ừ thôi khỏi hủy"],
        ["ok đừng hủy"],
        ["ừ, DH502 nhé"],
    ],
)
def test_no_other_answer_runs_it(open_agent, shop, ran, between):
    say(open_agent(**shop()), "hủy đơn DH501 giúp mình", *between)
    assert not ran


def test_a_yes_beside_another_request_is_asked_about_anew(open_agent, shop, ran):
    agent = open_agent(**shop())
    assert "DH502" in say(agent, "hủy đơn DH501", "ừ, hủy đơn DH502").reply and not ran
    say(agent, "ừ")
    assert ran == [("DH502", "lan")]


@pytest.mark.parametrize("wording", ["Hủy đơn {order_id} nhé?", "Hủy nhé?"])
def test_the_flows_question_always_shows_the_arguments(open_agent, shop, wording):
    reply = say(open_agent(**shop(f"'{wording}'")), "hủy đơn DH501").reply
    assert wording.replace("{order_id}", "DH501") in reply and reply.count("DH501") == 1


def test_a_turn_that_is_run_again_reports_the_first_result(open_agent, shop, ran, monkeypatch):
    def outage(*_):
        raise StorageError("down")

    agent = open_agent(**shop())
    say(agent, "hủy đơn DH501")
    with monkeypatch.context() as patch, pytest.raises(StorageError):
        patch.setattr(Events, "add", outage)
        say(agent, "ừ")
    assert "đã hủy" in open_agent(**shop()).resume("t").reply and len(ran) == 1


def test_a_call_that_was_cut_off_is_not_made_again(open_agent, shop, ran, monkeypatch):
    def die(*_, **__):
        ran.append("started")
        raise Died

    agent = open_agent(**shop())
    say(agent, "hủy đơn DH501")
    with monkeypatch.context() as patch, pytest.raises(Died):
        patch.setattr("ghinho.tools.Toolbox.run", die)
        say(agent, "ừ")
    turn = open_agent(**shop()).resume("t")
    assert ran == ["started"] and "chưa chắc" in turn.reply and turn.options


@pytest.mark.parametrize(
    ("after", "said"), [("Dạ, đơn đã được hủy ạ.", "đã được hủy"), (CALL, "đã thực hiện"), (400, "đã thực hiện")]
)
def test_a_models_call_waits_too_and_its_result_is_not_quoted(scripted, shop, ran, after, said):
    agent, _ = scripted(in_turn(CALL, after), **shop())
    asked = say(agent, WISH).reply
    assert "DH501" in asked and "minh" not in asked and not ran
    reply = say(agent, "ừ").reply
    say(agent, "ừ")
    assert said in reply and "mỏng" not in reply and ran == [("DH501", "lan")]


def test_a_model_cannot_say_yes_for_the_customer(scripted, shop, ran):
    agent, _ = scripted(CALL, proposing({"type": "yes", "quote": "nóng ghê"}), **shop())
    say(agent, WISH, "trời nóng ghê")
    assert not ran


@pytest.mark.parametrize(
    "messages",
    [
        ("Should I keep it or cancel order DH501?", "yes keep it"),
        ("nên giữ lại hay hủy đơn DH501", "ừ giữ lại"),
        ("nen doi size hay hủy đơn DH501", "ok doi size"),
    ],
)
def test_a_yes_to_the_requests_other_choice_does_not_run_it(open_agent, shop, ran, messages):
    say(open_agent(**shop()), *messages)
    assert not ran


@pytest.mark.parametrize(
    "yes", ["yes, cancel it", "yes please", "yes go ahead", "ok thanks", "sure", "vâng ạ", "được em", "ok em ơi"]
)
def test_a_yes_may_repeat_the_match_and_the_question(open_agent, shop, ran, yes):
    say(open_agent(**shop()), "please cancel order DH501", yes)
    assert len(ran) == 1


def test_a_follow_up_does_not_ask_for_it_again(open_agent, shop, ran):
    agent = open_agent(**shop())
    assert "Đồng ý" not in say(agent, "hủy đơn DH501", "ừ", "nó sao rồi?").options
    say(agent, "ok")
    assert len(ran) == 1


@pytest.mark.parametrize(
    ("before", "is_sent"), [([], False), (["hủy đơn DH502", "ừ"], False), (["hủy đơn DH501", "ừ"], True)]
)
def test_a_deed_is_claimed_only_after_its_tool_succeeded(scripted, shop, tmp_path, before, is_sent):
    def status(number: str) -> str:
        """Where an order is."""
        return f"{number} ở kho"

    [cancel] = shop()["tools"]
    flow = write(tmp_path / "both.yaml", (FLOW % "true").replace("}],", "}, {use: status, pattern: 'xem (DH\\d+)'}],"))
    replies = [*(["Dạ, xong rồi ạ. [none]"] if before else []), "Dạ, em đã hủy đơn DH501 ạ. [none]"]
    agent, _ = scripted(in_turn(*replies), flow=flow, tools=[cancel, status])
    assert ("em đã hủy" in say(agent, *before, "xem DH501 giúp mình?").reply) == is_sent


@pytest.fixture
def set_aside(monkeypatch):
    def fail(*_, **__):
        raise RuntimeError

    def send(agent, text):
        with monkeypatch.context() as patch:
            patch.setattr("ghinho.nodes.answer.word", fail)
            assert say(agent, text).status == "set_aside"

    return send


@pytest.mark.parametrize("staff_reply", [False, True])
@pytest.mark.parametrize("message", ["hủy đơn DH501", "ừ", "không", "shop mở cửa mấy giờ?", "cho mình gặp nhân viên"])
def test_a_call_whose_turn_was_set_aside_is_reported_next(open_agent, shop, ran, set_aside, message, staff_reply):
    agent = open_agent(**shop())
    say(agent, "hủy đơn DH501")
    set_aside(agent, "ừ")
    if staff_reply:
        agent.reply("t", "Em xin lỗi ạ")
    turn = say(agent, message)
    assert "đã hủy" in turn.reply and "Đồng ý" not in turn.options
    assert "đã hủy" not in say(agent, "ừ").reply and len(ran) == 1


def test_a_model_cannot_repeat_a_call_whose_turn_was_set_aside(scripted, shop, ran, set_aside):
    agent, _ = scripted(CALL, **shop())
    say(agent, WISH)
    set_aside(agent, "ừ")
    reply = say(agent, WISH).reply
    say(agent, "ừ")
    assert "đã thực hiện" in reply and "mỏng" not in reply and len(ran) == 1


@pytest.mark.parametrize("then", [calling_tool("cancel", order_id="DH502"), "Chị muốn hủy cả DH502 không ạ? [none]"])
def test_a_success_is_reported_before_the_next_question(scripted, shop, ran, then):
    agent, _ = scripted(then, **shop())
    reply = say(agent, "hủy đơn DH501 với cả DH502", "ừ").reply
    assert reply.index("đã hủy") < reply.index("DH502") and ran == [("DH501", "lan")]


@pytest.mark.parametrize("read", [{"type": "no", "quote": "keep it"}, {"type": "chat"}, {"type": "withdraw"}])
def test_a_refusal_that_a_model_has_read_does_not_run_it(scripted, shop, ran, read):
    agent, _ = scripted("All right. [none]", proposing(read), **shop())
    say(agent, "Should I keep it or cancel order DH501?", "yes, keep it")
    assert not ran
