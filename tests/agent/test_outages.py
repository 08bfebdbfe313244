"""What is held against a message, and what staff can do once it has been set aside."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from samples import say, write

from ghinho import Conflict, NotFound, StorageError
from ghinho.runtime import attempts
from ghinho.stores.events import Events
from ghinho.stores.inbox import Inbox

FLOW = """
    name: picky
    fields:
      code: {type: pattern, pattern: 'AB\\d\\d', validator: 'picky_checks:code'}
      phone: {type: phone}
    stages: [{name: asking, collect: [code, phone]}, {name: checking, confirm: true}, {name: done}]
"""


@pytest.fixture
def picky(open_agent, tmp_path, monkeypatch):
    """An agent whose validator fails on AB13 until BACKEND is set."""
    check = "import os\ndef code(value):\n    if value == 'AB13':\n        os.environ['BACKEND']\n"
    write(tmp_path / "picky_checks.py", check)
    monkeypatch.delenv("BACKEND", raising=False)
    return open_agent(write(tmp_path / "picky.yaml", FLOW))


def test_outages_in_which_nothing_can_be_written_are_not_held_against_a_message(open_agent, monkeypatch):
    def down(*_):
        raise StorageError("the database is down")

    def goes_down(*_):
        patch.setattr(Inbox, "clear_attempts", down)
        down()

    replicas = open_agent(), open_agent()
    replicas[0].send("t", "Mình tên Lan", wait=False)
    for number in range(4 * attempts.CRASHES):
        with monkeypatch.context() as patch, pytest.raises(StorageError):
            patch.setattr(Events, "add", goes_down)
            replicas[number % 2].resume("t")
    assert replicas[0].resume("t").state.customer == "Lan"


def test_attempts_from_before_the_server_restarted_do_not_count(open_agent, db):
    agent = open_agent()
    for thread, run in (("restarted", "'an earlier run'"), ("poisoned", db.server_run)):
        agent.send(thread, "alo", wait=False)
        db.execute(f"UPDATE turns SET attempts = ?, server_run = {run} WHERE thread_id = ?", attempts.CRASHES, thread)
    assert [agent.resume(thread).status for thread in ("restarted", "poisoned")] == ["answered", "set_aside"]
    assert agent.history("poisoned")[0].reply


def test_a_suspect_is_not_counted_while_another_is_being_tried(open_agent, db, monkeypatch):
    agent, inside, go_on, add = open_agent(), threading.Event(), threading.Event(), Events.add
    for thread in ("guilty", "innocent"):
        agent.send(thread, "alo", wait=False)
    db.execute("UPDATE turns SET attempts = ?", attempts.SUSPECT)
    counted, count = [], Inbox.count_attempt

    def slow(self, entry):
        counted.append(entry.thread_id)
        inside.set()
        go_on.wait(30)
        return count(self, entry)

    monkeypatch.setattr(Inbox, "count_attempt", slow)
    monkeypatch.setattr(Events, "add", lambda *given: (counted.append("done"), add(*given)))
    with ThreadPoolExecutor(2) as pool:
        pool.submit(agent.resume, "guilty")
        inside.wait(30)
        pool.submit(agent.resume, "innocent")
        threading.Timer(0.2, go_on.set).start()
    assert counted == ["guilty", "done", "innocent", "done"]


def test_staff_retry_the_last_message_that_was_set_aside(picky, monkeypatch):
    say(picky, "hi", "AB13", "AB13")
    assert picky.retry("t").status == "set_aside" and picky.threads()[0].waiting == "set_aside"
    monkeypatch.setenv("BACKEND", "up")
    turn = picky.retry("t", by="mai")
    assert (turn.status, turn.asked, turn.state.values) == ("answered", "phone", {"code": "AB13"})
    assert [each.status for each in picky.history("t")] == ["answered", "set_aside", "answered"]
    assert picky.events(types=["reply"])[-1].data["text"] == turn.reply and picky.threads(waiting=True) == []
    assert picky.export("lan")["threads"]["t"]["commands"][turn.message_id][0] == {"type": "retry", "by": "mai"}
    with pytest.raises(Conflict, match="set aside"):
        picky.retry("t", message_id=turn.message_id)
    with pytest.raises(NotFound):
        picky.retry("t", message_id="unknown")


def test_a_retry_goes_through_while_the_same_question_stands(picky, monkeypatch):
    say(picky, "hi", "AB13", "hello?")
    picky.reply("t", "Sorry, one moment.")
    monkeypatch.setenv("BACKEND", "up")
    assert picky.retry("t").state.values == {"code": "AB13"}


def test_a_retry_never_replaces_a_newer_value(picky, monkeypatch):
    say(picky, "hi", "AB13")
    say(picky, "hi", "AB12", thread="another")
    monkeypatch.setenv("BACKEND", "up")
    with pytest.raises(Conflict, match="moved on"):
        picky.retry("t")
    assert picky.state("t").values == {"code": "AB12"}


def test_a_message_that_is_sent_again_and_answered_needs_no_staff(picky, monkeypatch):
    say(picky, "hi", "AB13", "hello?")
    assert picky.threads()[0].waiting == "set_aside"
    monkeypatch.setenv("BACKEND", "up")
    say(picky, "AB13")
    assert picky.threads()[0].waiting is None


def test_erasure_leaves_both_replies_to_a_retried_message(picky, monkeypatch):
    say(picky, "I am allergic to peanuts", "AB13")
    monkeypatch.setenv("BACKEND", "up")
    picky.retry("t")
    replies = picky.events(types=["reply"])[-2:]
    picky.delete_note("lan", picky.export("lan")["notes"][0]["id"])
    assert picky.events(types=["reply"])[-2:] == replies
