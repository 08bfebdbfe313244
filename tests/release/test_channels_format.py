"""Databases of the third format: channels, files and staff, with work of each kind left half-done."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import httpx
import pytest
from cards import NAME, NUMBER, card_photo
from channels import pager
from channels.visiting import Visitor
from channels.zalo_stand_in import ZaloStandIn
from release.surface import HERE
from release.test_stored import includes
from release.test_upgrade import differences, plain, restore
from samples import write
from server.support import eventually, running

from ghinho.channels import ChannelContext, webhooks
from ghinho.channels.zalo import Zalo
from ghinho.stores.channel_values import ChannelValues

FLOW, PASSWORD, PHONE = HERE / "v3-card.yaml", "ba con mèo tam thể", "0912345678"
CHANNELS = """burst_seconds: 0
web: {origins: ['https://shop.example']}
pager: {use: 'release.test_channels_format:Lasting'}
webhooks: [{url: 'http://127.0.0.1/crm', secret: whsec_c2FtcGxl}]
"""


class Lasting(pager.Pager):
    text_limit, window = 4000, None


@pytest.fixture
def then(location):
    return restore(location, "v3-channels")


@pytest.fixture
def agent(then, open_agent):
    return open_agent(FLOW)


@pytest.fixture
def served(agent, tmp_path, monkeypatch):
    posted = []
    monkeypatch.setattr(webhooks, "call", lambda *_, content, **__: posted.append(content) or httpx.Response(204))
    pager.reset()
    pager.files["photo"] = card_photo()
    with running(agent, channels=write(tmp_path / "channels.yaml", CHANNELS)) as client:
        yield SimpleNamespace(client=client, posted=posted)


def test_it_opens_whole(agent, then):
    assert differences(agent, then) == [] and includes(plain(agent.cases()), then["cases"])
    assert includes(plain(agent.lessons()), then["lessons"])
    assert [each.customer_id for each in agent.threads(query=f"+84 {PHONE[1:]}")] == ["pager:approved"]


def test_what_was_offered_can_be_confirmed(agent):
    assert agent.send("offered", "đúng rồi").asked == "phone"
    agent.hand_back("with-staff")
    agent.send("with-staff", "đúng rồi")
    assert [agent.cases(customer_id=each)[0].values["cccd"] for each in ("offered", "with-staff")] == [NUMBER, NUMBER]


def test_reminders_stay_due(agent):
    due = agent._reminders.due(datetime.now(UTC) + timedelta(days=2))
    assert "offered" in [each.thread_id for each in due]


def test_what_was_owed_is_delivered_and_what_was_queued_is_answered(served, then):
    eventually(lambda: served.posted and pager.sent["approved"] and pager.sent["queued"])
    assert pager.sent["approved"] == then["owed"] and PHONE.encode() in served.posted[0]
    assert NAME in pager.sent["queued"][0]


def test_staff_and_visitors_still_get_in(served, then):
    client = served.client
    assert includes(client.items("/desk/log"), then["log"])
    assert client.post("/desk/sign-in", json={"name": "mai", "password": PASSWORD}).json()["token"]
    assert Visitor(client, then["visitor"]).texts() == ["Xin chào"]


def test_zalo_renews_with_the_stored_token(agent, then):
    with ZaloStandIn() as oa:
        oa.first, oa._refresh = then["zalo"]
        channel = Zalo(**oa.keys())
        channel.start(ChannelContext(None, ChannelValues(agent._stores.db, "zalo")))
        channel.send("7", "một", ())
        assert (oa.sent["7"], oa.refreshes) == (["một"], 1)
