"""A very small soak passes, and each way of breaking its record is noticed."""

from copy import deepcopy

import pytest

from benchmarks.results import Skipped
from benchmarks.soak import __main__ as command
from benchmarks.soak.checks import problems
from benchmarks.soak.running import FAST, IMMEDIATE, KILL, Size, soak


@pytest.fixture(scope="module")
def passed(tmp_path_factory):
    try:
        return soak(Size(messages=60, kills=2, restarts=2), tmp_path_factory.mktemp("soak"))
    except Skipped as reason:
        pytest.skip(str(reason))


def test_a_small_soak_keeps_every_promise(passed):
    assert list(problems(passed)) == []
    assert passed.messages >= 60 and passed.faults == {KILL: 2, IMMEDIATE: 1, FAST: 1}


# Each takes the record, its longest transcript and that thread's first reply event.
BREAKS = [
    (lambda record, turns, reply: turns.pop(), "but the transcript has"),
    (lambda record, turns, reply: turns.append(turns[-1]), "but the transcript has"),
    (lambda record, turns, reply: turns.insert(0, turns.pop(1)), "but the transcript has"),
    (lambda record, turns, reply: turns[0].update(status="set_aside"), "is set_aside"),
    (lambda record, turns, reply: turns[-1].update(status="queued"), "is queued"),
    (lambda record, turns, reply: turns[-1]["state"].update(missing=["cccd"]), "still lacks"),
    (lambda record, turns, reply: record.events.append(reply), "reply events"),
    (lambda record, turns, reply: record.events.remove(reply), "reply events"),
    (lambda record, turns, reply: reply["data"].update(text="another"), "reply events"),
    (lambda record, turns, reply: record.events.extend([reply | {"type": "completed"}] * 2), "more than once"),
    (lambda record, turns, reply: record.events.append(reply | {"thread_id": "x"}), "nobody wrote to"),
    (lambda record, turns, reply: record.followed.pop(1), "followed the cursor"),
    (lambda record, turns, reply: record.statuses.append(500), "unexpected statuses"),
]


def test_the_command_fails_on_each_broken_promise(passed, monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(command, "soak", lambda *_: record)
    record = passed
    assert command.main([]) == 0
    for damage, complaint in BREAKS:
        record = deepcopy(passed)
        thread = max(record.turns, key=lambda name: len(record.turns[name]))
        reply = next(each for each in record.events if (each["thread_id"], each["type"]) == (thread, "reply"))
        damage(record, record.turns[thread], reply)
        assert command.main([]) == 1 and complaint in capsys.readouterr().err
