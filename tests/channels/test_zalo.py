import json
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx
import pytest
from channels.zalo_stand_in import APP_SECRET, OA_SECRET, ZaloStandIn, event, post, signed
from server.support import eventually

from ghinho.channels import ChannelContext, Media, Request, TryLater, Undeliverable, calling, zalo, zalo_tokens
from ghinho.channels.parts import parts_for
from ghinho.channels.zalo import Zalo
from ghinho.errors import InvalidInput, StorageError
from ghinho.stores.channel_values import ChannelValues
from ghinho.stores.schema import open_database

THREAD = "zalo:7@onboarding"


@pytest.fixture
def oa():
    with ZaloStandIn() as stand_in:
        yield stand_in


@pytest.fixture
def values(tmp_path):
    with closing(open_database(str(tmp_path / "tokens.db"))) as db:
        yield ChannelValues(db, "zalo")


def started(oa, values, **changed):
    channel = Zalo(**oa.keys(**changed))
    channel.start(ChannelContext(None, values))
    return channel


def received(oa, data):
    body, headers = signed(data)
    return Zalo(**oa.keys()).receive(Request("POST", {}, headers, body))


def test_a_message_is_answered_once_through_every_failure_and_no_token_shows(live, oa, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    client = live(oa.config())
    monkeypatch.setattr(calling, "SECONDS", 2)
    oa.expire()
    oa.script.extend([-32, "down", "hang", None, -213])
    assert [post(client, event()).status_code for _ in range(2)] == [200, 200]
    eventually(lambda: oa.sent["7"])
    assert oa.sent["7"] == [turn.reply for turn in client.agent.history(THREAD)] and oa.refreshes == 2
    client.agent.reply(THREAD, "một")
    assert "does not follow" in eventually(lambda: client.agent.history(THREAD)[-1].undelivered)
    shown = caplog.text + json.dumps(client.agent.export("zalo:7")) + repr(Zalo(**oa.keys()))
    assert not [secret for secret in (*oa.tokens, APP_SECRET, OA_SECRET) if secret in shown]


def test_only_a_signed_message_of_a_customer_to_this_account_is_stored(live, oa, caplog):
    client = live(oa.config())
    body, headers = signed(event())
    answers = [
        post(client, event(), secret=APP_SECRET),
        client.post("/channels/zalo", content=body.replace(b"Xin", b"xin"), headers=headers),
        client.post("/channels/zalo", content=body, headers={b"x-zevent-signature": b"mac=\xff"}),
        *(client.post("/channels/zalo", content=each) for each in (body, b"", b"{}", b"[]", b"\xff", b"[" * 100_000)),
        client.get("/channels/zalo"),
        post(client, event(app_id="2")),
        post(client, event(recipient={"id": "8"})),
        *(post(client, event(name=name)) for name in ("oa_send_text", "user_send_group_text", "follow")),
    ]
    assert {each.status_code for each in answers} == {200}
    for broken in (event(message=None), event(text=5), event(sender=None), event(message={"text": "alo"})):
        assert post(client, broken).status_code == 400
    assert client.agent.threads() == []
    assert caplog.text.count("oa_secret") == caplog.text.count("oa_id") == 1


@pytest.mark.parametrize(
    ("name", "text", "payloads", "media"),
    [
        ("image", "mặt trước", [{"url": "a"}, {"url": "b"}], [Media("file", "a"), Media("file", "b")]),
        ("file", "", [{"url": "a", "name": "cccd.pdf", "size": "9"}], [Media("file", "a", "cccd.pdf")]),
        ("image", "", [{}], [Media("other")]),
        ("sticker", "", [{"url": "a", "id": "5"}], [Media("sticker")]),
        ("audio", "", [{"url": "a"}], [Media("voice")]),
        ("video", "", [{"url": "a"}], [Media("other")]),
        ("location", "", [{"coordinates": {}}], [Media("other")]),
        ("link", "xem shop.example", [{"url": "a"}], []),
    ],
)
def test_what_comes_with_a_message(oa, name, text, payloads, media):
    attachments = [{"type": name, "payload": each} for each in payloads]
    (message,) = received(oa, event(text, f"user_send_{name}", attachments=attachments))
    assert (message.sender, message.id, message.text, list(message.media)) == ("7", "m0", text, media)


def test_options_join_the_text_and_a_long_reply_fits(oa, values):
    channel = started(oa, values)
    for text, options in parts_for(channel, "Dạ vâng. " * 300, ["Có", "Không"]):
        channel.send("7", text, options)
    assert len(oa.sent["7"]) == 2 and oa.sent["7"][1].endswith("• Có\n• Không")


def test_errors_inside_http_200(oa, values):
    channel = started(oa, values)
    final = dict.fromkeys((-211, -213, -224, -227, -230, -232, -320, -321), Undeliverable)
    for code, kind in (final | dict.fromkeys((-32, -242, -200, -9999), TryLater)).items():
        oa.script.append(code)
        with pytest.raises(kind, match=f"error {code}"):
            channel.send("7", "alo", ())
    assert oa.refreshes == 1
    oa.script.extend([-216] * 3)
    with pytest.raises(TryLater, match="still linked"):
        channel.send("7", "alo", ())
    assert oa.refreshes == 2 and not oa.sent


@pytest.fixture
def asked(oa, monkeypatch):
    """The URLs that downloads ask for. Only those of the stand-in are really called."""
    urls, call = [], calling.call

    def recording(method, url, **options):
        urls.append(url)
        return call(method, url, **options) if url.startswith(f"{oa.url}/") else httpx.Response(200, content=b"fake")

    monkeypatch.setattr(calling, "call", recording)
    return urls


def test_a_file_elsewhere_is_refused_before_any_call(oa, asked):
    channel = Zalo(**oa.keys())
    hosts = ("files.invalid", "zdn.vn.invalid", "zdn.vn@files.invalid", "files.invalid/.zdn.vn", "a.zdn.vn:8443")
    for url in (*(f"https://{host}/a" for host in hosts), "ftp://a.zdn.vn/a", "a", ""):
        with pytest.raises(Undeliverable, match="own hosts"):
            channel.fetch(url, 100)
    assert asked == []
    oa.files["/moved"] = 302, b"", {"location": "https://files.invalid/a"}
    with pytest.raises(Undeliverable, match="own hosts"):
        channel.fetch(f"{oa.url}/moved", 100)
    assert asked == [f"{oa.url}/moved"]


def test_a_file_is_fetched_over_https_and_cut_off(oa, asked):
    channel, oa.files["/big"] = Zalo(**oa.keys()), (200, b"x" * 5_000_000, {})
    assert 100 < len(channel.fetch(f"{oa.url}/big", 100)) < 1_000_000
    channel.fetch("http://f6.photo.talk.zdn.vn/a.jpg", 100)
    assert asked[-1] == "https://f6.photo.talk.zdn.vn/a.jpg"


def test_many_threads_and_replicas_renew_once(oa, db, location):
    with closing(open_database(location)) as other, ThreadPoolExecutor(16) as pool:
        replicas = list(pool.map(lambda each: started(oa, ChannelValues(each, "zalo")), (db, other)))
        for _ in range(3):
            oa.expire()
            list(pool.map(lambda number: replicas[number % 2].send("7", "alo", ()), range(16)))
    assert (oa.refreshes, oa.refusals, len(oa.sent["7"])) == (4, 0, 48)


def test_a_restart_keeps_the_pair_and_a_new_token_in_the_file_takes_over(oa, values):
    started(oa, values)
    old, spent = started(oa, values), oa.first
    assert oa.refreshes == 1
    oa.authorize()
    with pytest.raises(TryLater, match="authorize the app again"):
        old.send("7", "alo", ())
    with pytest.raises(InvalidInput, match="stored refresh token"):
        started(oa, values, refresh_token=spent)
    new = started(oa, values)
    with pytest.raises(TryLater):  # a replica with the older file leaves the new pair alone
        old.send("7", "alo", ())
    oa.expire()
    new.send("7", "alo", ())
    assert (len(oa.sent["7"]), oa.refreshes) == (1, 3)


def test_two_accounts_on_one_database_keep_their_own_tokens(oa, values):
    with ZaloStandIn() as other:
        other.authorize()
        for account, channel in [(each, started(each, values)) for each in (oa, other)]:
            account.expire()
            channel.send("7", "alo", ())
            assert len(account.sent["7"]) == 1


@pytest.mark.parametrize("has_run", [False, True])
@pytest.mark.parametrize("key", ["refresh_token", "app_secret", "app_id", "oa_id"])
def test_a_wrong_key_is_named_at_start_up_and_does_no_harm(oa, values, key, has_run):
    if has_run:
        started(oa, values)
    with pytest.raises(InvalidInput, match=key) as raised:
        started(oa, values, **{key: "31415926"})
    assert not [secret for secret in ("31415926", *oa.tokens) if secret in str(raised.value)]
    started(oa, values).send("7", "alo", ())
    assert oa.sent["7"] == ["alo"]


def test_a_busy_token_host_or_a_missing_profile_does_not_stop_the_server(oa, values):
    oa.has_profile = False
    for answer in ((503, b"down", {}), (500, {"error": -1}, {}), (200, {"error": -32}, {}), (200, {}, {})):
        oa.token_script.append(answer)
        with pytest.raises(TryLater):
            started(oa, values)
    started(oa, values).send("7", "alo", ())
    assert oa.sent["7"] == ["alo"]


def test_an_outage_after_a_refresh_loses_nothing_and_one_before_it_spends_nothing(oa, values, monkeypatch):
    channel, write, failing = started(oa, values), values.set, [True, False, True, True, True]

    def set_value(key, value):
        assert not oa.sent  # the new token is not used before it is committed
        if failing and failing.pop(0):
            raise StorageError("the database is down")
        write(key, value)

    monkeypatch.setattr(values, "set", set_value)
    oa.expire()
    with pytest.raises(StorageError):
        channel.send("7", "alo", ())
    assert oa.refreshes == 1
    channel.send("7", "alo", ())
    started(oa, values).send("7", "alo", ())
    assert (failing, oa.refreshes, oa.refusals, len(oa.sent["7"])) == ([], 2, 0, 2)


def test_an_idle_account_renews_before_its_token_expires(live, oa, monkeypatch):
    monkeypatch.setattr(zalo, "LOOK_SECONDS", 0.02)
    live(oa.config())
    later = time.time() + 24 * 3600
    monkeypatch.setattr(zalo_tokens, "time", lambda: later)
    eventually(lambda: oa.refreshes == 2)
    assert not oa.sent and not oa.refusals
