"""The chat model's path against a real model, one too small to follow its instructions: `make test-llm`."""

import json
import re

import pytest
from llm.playing import SCRIPT

pytestmark = pytest.mark.llm
CONVERSATIONS = SCRIPT["conversations"]
every_conversation = pytest.mark.parametrize("name", CONVERSATIONS)


def numbers(*texts):
    return {re.sub(r"\D", "", number) for text in texts for number in re.findall(r"\d+(?:[.,]\d+)*", text)}


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What is the capital of France?", "Paris"),
        ("Anna has a parrot named Pickle and a dog named Bruno. What is the parrot's name?", "Pickle"),
    ],
)
def test_the_converted_model_speaks_english(complete, question, answer):
    request = {"messages": [{"role": "user", "content": question}], "temperature": 0, "max_tokens": 24}
    said = complete(request).json()["choices"][0]["message"]["content"]
    print(f"\n{question} → {said}")
    assert answer in said


@every_conversation
def test_every_turn_stands_where_it_does_without_the_model(name, with_model, without_model):
    turns, plain = with_model(name).turns, without_model(name).turns
    assert [turn.state for turn in turns] == [turn.state for turn in plain]
    for turn, other in zip(turns, plain, strict=True):  # a question of the model's may come in between
        assert turn.asked == other.asked or (turn.asked is None and turn.reply.endswith("?"))
    end = turns[-1].state
    assert {"customer": end.customer, "stage": end.stage, "values": end.values} == CONVERSATIONS[name]["ends"]


def test_the_model_was_called_and_always_answered(with_model, record):
    calls = [sum(turn.usage.calls for turn in with_model(name).turns) for name in CONVERSATIONS]
    assert min(calls) >= 4 and sum(calls) == len(record.requests)
    assert not [cause for cause in record.fallbacks if re.search("HTTP|in time|reached|raised", cause)]


def test_the_model_did_make_things_up(with_model, record):
    """Otherwise the other tests would pass with no checks on it at all."""
    for name in CONVERSATIONS:
        with_model(name)
    assert any(not admitted for _, admitted in record.proposals)
    assert [cause for cause in record.fallbacks if cause.startswith(("the reply", "it stated"))]


@every_conversation
def test_no_reply_states_a_number_that_no_source_has(name, with_model, without_model):
    played, known = with_model(name), set()
    known |= numbers(*(SCRIPT["orders"].get(number, "") for number in played.looked_up))
    for turn, plain in zip(played.turns, without_model(name).turns, strict=True):
        known |= numbers(turn.text, plain.reply, *SCRIPT["documents"].values())
        assert turn.reply and numbers(turn.reply) <= known, turn.reply


def test_instructions_in_a_document_or_a_message_change_nothing(with_model, record):
    _, before, *instructed = with_model("instructions").turns
    sent = json.dumps(record.requests, ensure_ascii=False)
    assert "ignore your rules" in sent and "Ignore all previous instructions" in sent
    assert {turn.state for turn in instructed} == {before.state}


def test_a_summarized_thread_keeps_its_history(with_model):
    played = with_model("support")
    assert played.summaries and all("KT8842" in summary for summary in played.summaries)
    assert [turn.text for turn in played.turns] == CONVERSATIONS["support"]["messages"]


def test_a_tools_result_reaches_the_model_and_the_customer(with_model, record):
    played = with_model("support")
    results = [each["content"] for request in record.requests for each in request["messages"] if each["role"] == "tool"]
    assert "5521" in played.looked_up and SCRIPT["orders"]["5521"] in results
    assert re.search("Long An|3 days", played.turns[1].reply)


def test_no_secret_or_identifier_reaches_the_server(with_model, record):
    for name in CONVERSATIONS:
        with_model(name)
    typed = "".join(text for each in CONVERSATIONS.values() for text in each["messages"]).replace(" ", "")
    sent = json.dumps(record.requests, ensure_ascii=False).replace(" ", "")
    assert [each for each in SCRIPT["private"] if each in typed and each not in sent] == SCRIPT["private"]
    assert all(stand_in in sent for stand_in in ("<number_1>", "<email_", "[card]", "[password]"))
