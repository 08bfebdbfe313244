from datetime import UTC, datetime, time, timedelta

from channels import pager
from channels.pager import CONFIG, page, sent
from samples import SMALL_LOAN, write
from server.support import eventually

from ghinho.runtime import reminders


def test_a_reminder_reaches_the_channel_once_with_two_replicas(live, location, tmp_path, monkeypatch):
    monkeypatch.setattr(reminders, "MORNING", time.min)
    monkeypatch.setattr(reminders, "EVENING", time.max)
    pager.reset()
    flow = write(tmp_path / "loan.yaml", f"remind_after: 1s\n{SMALL_LOAN}")
    client, _ = (live(CONFIG, flow, location, sweep_seconds=0.02) for _ in range(2))
    page(client, "Mình tên Lan")
    eventually(lambda: len(client.agent.history("pager:7@loan")) == 2 and len(sent["7"]) >= 2)
    eventually(lambda: not client.agent._reminders.due(datetime.now(UTC) + timedelta(days=1)))
    _, nudge = client.agent.history("pager:7@loan")
    assert (nudge.text, nudge.asked, sent["7"].count(nudge.reply)) == ("", "amount", 1)
