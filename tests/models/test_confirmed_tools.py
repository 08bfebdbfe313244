"""A tool marked `confirm` runs after the customer's yes, and once."""

import pytest
from models.scripting import calling_tool, in_turn, proposing
from samples import say, write

from ghinho import StorageError
from ghinho.stores.events import Events

FLOW = "{name: shop, tools: [{use: cancel, pattern: 'hủy đơn (DH\\d+)', confirm: %s}], stages: [{name: open}]}"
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
