"""A chat model proposes commands, and code decides."""

import pytest
from models.scripting import data_in, proposing
from samples import SMALL_LOAN, say, two_forms, write

from ghinho.models.masking import Mask

LOAN = SMALL_LOAN.replace("  amount:", "  phone: {type: phone}\n  amount:").replace("customer, a", "customer, phone, a")
UP_TO_AMOUNT = ["tôi muốn vay tiền", "Mình tên Lan", "0912345678"]
ODD = "trời hôm nay nóng ghê"  # the rules make nothing of it, so what happens is the model's doing


@pytest.fixture
def loan(scripted, tmp_path):
    def start(*commands, reply="Dạ. [none]"):
        agent, requests = scripted(reply, proposing(*commands), flow=write(tmp_path / "loan.yaml", LOAN))
        say(agent, *UP_TO_AMOUNT)
        assert not requests
        return agent, requests

    return start


def value(field, value, quote):
    return {"type": "value", "field": field, "value": value, "quote": quote}


@pytest.mark.parametrize(("answer", "stored"), [("ừ", "50000000"), ("không", None)])
def test_a_value_that_only_the_model_reads_is_stored_on_a_yes(loan, answer, stored):
    agent, requests = loan(value("amount", 50000000, "ngũ thập chai"))
    turn = say(agent, "cỡ ngũ thập chai á")
    assert "amount" not in turn.state.values and "50.000.000" in turn.reply and turn.usage.calls == 1
    assert say(agent, answer).state.values.get("amount") == stored
    seen = data_in(requests[0])
    assert seen["fields"]["amount"] == {"label": "số tiền vay", "type": "number", "unit": "đ"}
    assert seen["pending"] == "the field amount" and seen["last_turns"][-2] == ["customer", "<number_1>"]


def test_an_amount_in_words_is_taken(loan):
    agent, _ = loan(value("amount", 50000000, "năm mươi triệu"))
    assert say(agent, "năm mươi triệu").state.values["amount"] == "50000000"


@pytest.mark.parametrize(
    ("text", "command"),
    [
        (ODD, value("amount", 50000000, "năm mươi triệu")),
        (ODD, value("amount", "nhiều", "nóng ghê")),
        (ODD, value("phone", "0987654321", "nóng ghê")),
        (ODD, value("customer", "Minh", "nóng ghê")),
        (ODD, value("stage", "done", "nóng ghê")),
        (ODD, {"type": ["value"], "field": {}}),
        (f"số của vợ mình là 0987654321, {ODD}", value("phone", "<number_2>", "<number_2>")),
    ],
)
def test_a_value_that_the_message_does_not_bear_out_is_not_even_asked_about(loan, text, command):
    agent, _ = loan(command)
    before = agent.state("t")
    assert say(agent, text).asked == "amount" and say(agent, "ừ").state == before


@pytest.mark.parametrize(
    ("kind", "is_done"),
    [
        ("withdraw", lambda agent: agent.cases()[0].status == "withdrawn"),
        ("restart", lambda agent: "phone" in agent.state("t").missing),
        ("person", lambda agent: agent.threads()[0].waiting == "handover"),
        ("urgent", lambda agent: agent.threads()[0].waiting == "handover"),
    ],
)
def test_what_loses_something_or_is_guessed_waits_for_a_yes(loan, kind, is_done):
    agent, _ = loan({"type": kind})
    say(agent, ODD)
    assert not is_done(agent)
    say(agent, "ừ")
    assert is_done(agent)


@pytest.mark.parametrize(
    ("command", "made"),
    [
        ({"type": "pause"}, {"type": "pause"}),
        ({"type": "left"}, {"type": "ask_status"}),
        ({"type": "held", "field": "phone"}, {"type": "ask_held", "field": "phone"}),
        ({"type": "wrong", "field": "phone"}, {"type": "dispute", "field": "phone"}),
        ({"type": "question"}, {"type": "ask"}),
        ({"type": "note", "kind": "fact", "quote": "nhà nuôi ba con mèo"}, {"type": "remember", "kind": "fact"}),
    ],
)
def test_a_proposal_becomes_a_command(loan, command, made):
    agent, _ = loan(command)
    turn = say(agent, "à mà nhà nuôi ba con mèo")
    assert made in agent.export("lan")["threads"]["t"]["commands"][turn.message_id]


def test_a_question_that_the_rules_missed_is_answered_from_the_passages(loan):
    agent, _ = loan({"type": "question"}, reply="Dạ, 1,2% ạ. [1]")
    turn = say(agent, "đang thắc mắc vụ cắt phế")
    assert turn.documents and "1,2%" in turn.reply and turn.asked == "amount"


def test_a_models_yes_confirms_a_read_back_but_withdraws_nothing(loan):
    agent, _ = loan({"type": "yes", "quote": "y chang"})
    say(agent, "50 triệu", "y chang luôn á")
    assert agent.cases()[0].status == "waiting"
    say(agent, "tôi muốn rút hồ sơ", "y chang luôn á")
    assert agent.cases()[0].status == "waiting"


def test_a_flow_that_the_model_picks_starts_on_a_yes(scripted, tmp_path):
    agent, requests = scripted("Dạ.", proposing({"type": "start", "flow": "loan"}), flow=two_forms(tmp_path))
    say(agent, "dạo này kẹt quá trời")
    assert not agent.cases() and set(data_in(requests[0])["forms"]) == {"loan", "card"}
    say(agent, "ừ")
    assert [case.flow for case in agent.cases()] == ["loan"]


def test_a_round_sum_is_not_masked_and_an_id_is():
    hidden = Mask().hide("100.000.000đ, 250000000, 0912000000, 84912000000, 079190001000")
    assert hidden == "100.000.000đ, 250000000, <number_1>, <number_2>, <number_3>"
