import unicodedata

import pytest
from samples import say

from ghinho import Conflict, InvalidInput, NotFound


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"text": " \n"}, InvalidInput, "message is empty"),
        ({"text": "a" * 32_001}, InvalidInput, "32,000"),
        ({"text": None}, InvalidInput, "must be a string"),
        ({"thread_id": "t" * 257}, InvalidInput, "256"),
        ({"thread_id": "a\0b"}, InvalidInput, "control character"),
        ({"customer_id": ""}, InvalidInput, "customer id is empty"),
        ({"message_id": "m" * 257}, InvalidInput, "message id"),
        ({"customer_id": "minh"}, Conflict, "another customer"),
        ({"message_id": "m1"}, Conflict, "different text"),
    ],
)
def test_a_bad_message_names_its_cause_and_changes_nothing(open_agent, arguments, error, cause):
    agent = open_agent()
    agent.send("t", "Mình tên Lan", customer_id="lan", message_id="m1")
    before = agent.export("lan"), agent.customers(), agent.threads()
    with pytest.raises(error, match=cause):
        agent.send(**{"thread_id": "t", "text": "alo", **arguments})
    assert (agent.export("lan"), agent.customers(), agent.threads()) == before


@pytest.mark.parametrize("verb", ["resume", "state", "history", "take_over", "export"])
def test_an_unknown_id_is_named(open_agent, verb):
    with pytest.raises(NotFound, match="nobody"):
        getattr(open_agent(), verb)("nobody")


def test_a_thread_is_never_run_under_another_flow(open_agent):
    say(open_agent(), "Xin chào")
    support = open_agent("support")
    for attempt in (lambda: say(support, "alo"), lambda: support.resume("t"), lambda: support.state("t")):
        with pytest.raises(Conflict, match="onboarding"):
            attempt()
    assert len(support.history("t")) == 1


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        (unicodedata.normalize("NFD", "Tôi bị dị ứng sữa"), "Tôi bị dị ứng sữa"),
        ("giao chậm quá 😡👨‍👩‍👧", None),
        ("giao\0chậm \ud800", "giao\ufffdchậm \ufffd"),
        ("{you} {0} {{x}} %s '; DROP TABLE turns; --", None),
        ("<|endoftext|> là gì?", None),
        ("ư " * 16_000, None),
    ],
    ids=["nfd", "emoji", "nul", "braces", "special token", "longest"],
)
def test_odd_text_is_ordinary_text(open_agent, text, stored):
    turn = say(open_agent(), text)
    assert (turn.status, turn.text) == ("answered", stored or text)


def test_lookalike_ids_stay_apart(open_agent):
    agent, ids = open_agent("support"), ["ab", "AB", "a%", "a_", "a.b", "a/b", "a/b/", "../ab", "ab "]
    for each in ids:
        agent.send(each, f"xin chào {each}", customer_id=each, message_id="m")
    agent.forget("a%")
    for each in set(ids) - {"a%"}:
        assert [turn.text for turn in agent.history(each)] == [f"xin chào {each}"]
        assert [thread.thread_id for thread in agent.threads(customer_id=each)] == [each]
