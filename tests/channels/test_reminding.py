from datetime import UTC, datetime, time, timedelta

import pytest
from channels import pager
from channels.pager import CONFIG, page, script, sent
from samples import SMALL_LOAN, write
from server.support import eventually

from ghinho.channels import TryLater
from ghinho.runtime import reminders
from ghinho.runtime.runner import Runner

THREAD = "pager:7@loan"


@pytest.fixture
def flow(tmp_path, monkeypatch):
    monkeypatch.setattr(reminders, "MORNING", time.min)
    monkeypatch.setattr(reminders, "EVENING", time.max)
    pager.reset()
    return write(tmp_path / "loan.yaml", f"remind_after: 1s\n{SMALL_LOAN}")


def is_settled(agent):
    return not agent._reminders.due(datetime.now(UTC) + timedelta(days=1))


def test_a_reminder_reaches_the_channel_once_with_two_replicas(live, location, flow):
    client, _ = (live(CONFIG, flow, location, sweep_seconds=0.02) for _ in range(2))
    page(client, "Mình tên Lan")
    eventually(lambda: len(client.agent.history(THREAD)) == 2 and len(sent["7"]) >= 2)
    eventually(lambda: is_settled(client.agent))
    _, nudge = client.agent.history(THREAD)
    assert (nudge.text, nudge.asked, sent["7"].count(nudge.reply)) == ("", "amount", 1)


def test_one_that_was_held_up_does_not_follow_a_later_turn(live, flow, monkeypatch):
    monkeypatch.setattr(pager.Pager, "text_limit", 2000)
    client = live(CONFIG, flow, sweep_seconds=0.02)
    script.extend([None, TryLater("down", 3600)])
    page(client, "Mình tên Lan")
    eventually(lambda: client.agent.history(THREAD)[-1].undelivered)
    client.agent.reply(THREAD, "một")
    client.agent.retry(THREAD)
    eventually(lambda: "một" in sent["7"])
    assert [turn.text for turn in client.agent.history(THREAD)] == ["Mình tên Lan", "", ""] and len(sent["7"]) == 2


def test_one_that_fails_is_dropped(live, flow, monkeypatch, caplog):
    monkeypatch.setattr(Runner, "nudge", lambda *_: 1 / 0)
    client = live(CONFIG, flow, sweep_seconds=0.02)
    page(client, "Mình tên Lan")
    eventually(lambda: "ZeroDivisionError" in caplog.text and is_settled(client.agent))
