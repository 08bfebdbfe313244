import base64
import json
import subprocess
import sys
from collections import deque

import pytest
import standardwebhooks
from channels import pager
from channels.answering import Loopback
from samples import CCCD, UP_TO_REVIEW
from server.support import eventually

from ghinho.channels import calling, courier

SECRET = f"whsec_{base64.b64encode(b'a secret for the tests alone').decode()}"
PATH = "/hook/path-that-is-secret"


class Receiver(Loopback):
    """`script` holds its next statuses. It always asks for the same pause, and points to the same other path."""

    def __init__(self):
        super().__init__()
        self.script, self.calls, self.taken, self.hangs, self.pause = deque(), [], [], False, 0

    def answer(self, path, headers, body):
        self.calls.append((path, dict(headers), body))
        event = standardwebhooks.Webhook(SECRET).verify(body, dict(headers))
        if self.hangs:
            self.released.wait()
        if (status := self.script.popleft() if self.script else 204) == 204:
            self.taken.append(event)
        return status, b"", {"location": f"{self.url}/elsewhere", "retry-after": self.pause}

    def hook(self, **keys):
        return {"url": self.url + PATH, "secret": SECRET, **keys}

    def texts(self):
        return [each["data"]["text"] for each in self.taken]


@pytest.fixture
def crm():
    with Receiver() as receiver:
        yield receiver


def hooks(*each):
    return f"webhooks: {json.dumps(each)}\n"


def is_sent(agent):
    return not agent._stores.db.row("SELECT 1 FROM ghinho_outbox WHERE due IS NOT NULL")


def test_a_case_approved_on_the_command_line_reaches_the_receiver_signed(live, crm, location):
    agent = live(hooks(crm.hook()), flow="merchant", db=location).agent
    for text in UP_TO_REVIEW:
        agent.send("t", text, customer_id="lan")
    command = [sys.executable, "-m", "ghinho", "review", "t", "--approve", "--flow", "merchant", "--db", location]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    eventually(lambda: is_sent(agent))
    (event,), (case,) = crm.taken, agent.cases()
    assert (event["type"], event["customer_id"], event["data"]["case_id"]) == ("completed", "lan", case.id)
    assert event["data"]["values"] == case.values and CCCD in case.values.values()
    _, headers, body = crm.calls[0]
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        standardwebhooks.Webhook(SECRET).verify(body.replace(b"lan", b"mai"), headers)


def test_retries_keep_the_id_and_the_order_and_follow_no_redirect(live, crm, caplog):
    caplog.set_level("DEBUG")
    agent = live(hooks(crm.hook(types=["reply"]))).agent
    crm.script.extend([500, 307, 429, 204, 401])
    first = agent.send("t", "Xin chào").reply
    for text in ("một", "hai"):
        agent.reply("t", text)
    eventually(lambda: is_sent(agent))
    ids = [headers["webhook-id"] for _, headers, _ in crm.calls]
    assert crm.texts() == [first, "một", "hai"] and [ids.index(each) for each in ids] == [0, 0, 0, 0, 4, 4, 6]
    assert {path for path, _, _ in crm.calls} == {PATH}
    assert PATH not in caplog.text and SECRET not in caplog.text


def test_410_gives_up_that_event_and_tells_staff(live, crm):
    agent = live(hooks(crm.hook(types=["reply"]))).agent
    crm.script.append(410)
    agent.send("t", "Xin chào")
    agent.reply("t", "một")
    eventually(lambda: is_sent(agent))
    reason = agent.history("t")[0].undelivered
    assert "410" in reason and PATH not in reason and crm.texts() == ["một"] and len(crm.calls) == 2


def test_a_removed_webhook_gets_nothing_more_and_staff_see_what_it_missed(live, crm):
    old = live(hooks(crm.hook(types=["reply"])))
    crm.script.append(503)
    crm.pause = 3600
    old.agent.send("t", "Xin chào")
    eventually(lambda: old.agent.history("t")[0].undelivered)
    old.server.should_exit = True
    eventually(old.server.lifespan.shutdown_event.is_set)
    agent = live("").agent
    agent.reply("t", "một")
    agent.retry("t")
    eventually(lambda: is_sent(agent))
    first, second = agent.history("t")
    assert "removed" in first.undelivered and not second.undelivered and len(crm.calls) == 1


def test_a_receiver_that_hangs_holds_up_neither_replies_nor_another_receiver(live, crm, monkeypatch):
    monkeypatch.setattr(calling, "SECONDS", 600)
    monkeypatch.setattr(courier, "AT_ONCE", 2)
    pager.reset()
    with Receiver() as stuck:
        stuck.hangs = True
        client = live(pager.CONFIG + hooks(stuck.hook(types=["reply"]), crm.hook(types=["reply"])))
        for sender in "1234":
            pager.page(client, "Xin chào", sender=sender)
        eventually(lambda: len(pager.sent) == len(crm.taken) == 4 and len(stuck.calls) == 2)
        assert not stuck.taken
        stuck.released.set()
        eventually(lambda: len(stuck.taken) == 4)
