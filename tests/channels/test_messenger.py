import json
import logging
from datetime import UTC, datetime, timedelta

import pytest
from channels.graph_api import (
    APP_SECRET,
    PAGE,
    TOKEN,
    VERIFY_TOKEN,
    GraphApi,
    batch,
    event,
    message,
    refusal,
    signed,
    tap,
)
from channels.loopback import ASKS_FOR_A_FILE, DROP, HANG, photo
from samples import CARD, ONBOARDING, bytes_under, write
from server.support import eventually

from ghinho.channels import ChannelContext, Media, Request, TryLater, Undeliverable, calling
from ghinho.channels.messenger import Messenger
from ghinho.errors import InvalidInput
from ghinho.records import stamp

THREAD, CONTEXT = "messenger:7@onboarding", ChannelContext("https://chat.shop.example/channels/messenger", None)
KEYS = {"page_token": TOKEN, "app_secret": APP_SECRET, "verify_token": VERIFY_TOKEN}
PHOTO = "https://scontent.xx.fbcdn.net/v/1.jpg?oh=1"
USAGE = {"X-Business-Use-Case-Usage": json.dumps({PAGE: [{"estimated_time_to_regain_access": 2}]})}


@pytest.fixture
def api():
    with GraphApi() as api:
        yield api


@pytest.fixture
def page(api):
    return Messenger(**KEYS, api=api.url)


def config(api, **keys):
    return f"messenger: {json.dumps({**KEYS, 'api': api.url, **keys})}\n"


def post(client, body, headers=None):
    headers = signed(body) if headers is None else headers
    return client.post("/channels/messenger", content=body, headers={**headers, "authorization": ""})


def heard(page, *entries):
    body = batch(*entries)
    return [(each.text, *each.media) for each in page.receive(Request("POST", {}, signed(body), body))]


def attached(kind, **payload):
    return {"type": kind, "payload": payload or None}


def shown_to_staff(client):
    return str(client.agent.threads()) + str(client.agent.history(THREAD))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (message("đây", attachments=[attached("image", url=PHOTO)]), ("đây", Media("file", PHOTO))),
        (message(attachments=[attached("file", url=PHOTO)]), ("", Media("file", PHOTO))),
        (
            message(attachments=[attached("image", url=PHOTO, sticker_id=3), attached("sticker")]),
            ("", Media("sticker")),
        ),
        (message(attachments=[attached("audio", url=PHOTO)]), ("", Media("voice"))),
        (message(attachments=[attached("video", url=PHOTO)]), ("", Media("other"))),
        (message("shop.example", attachments=[attached("fallback")]), ("shop.example",)),
        (message("Xem giá", quick_reply={"payload": "ADVERT_1"}), ("Xem giá",)),
        (event(postback={"mid": "p", "title": "Bắt đầu", "payload": "GET_STARTED"}), ("hi",)),
        (event(postback={"title": "Get Started", "payload": "welcome"}), ("hi",)),
        (event(postback={"mid": "p", "title": "Phí giao hàng?", "payload": "MENU_2"}), ("Phí giao hàng?",)),
    ],
)
def test_a_message_is_read(page, given, expected):
    assert heard(page, [given]) == [expected]


def test_a_batch_is_read_in_order_without_what_no_customer_wrote(page):
    noise = [
        message("ours", sender=PAGE, is_echo=True),
        event(delivery={"mids": ["m"]}),
        event(read={"watermark": 1}),
        event(reaction={"mid": "m"}),
        event(message_edit={"mid": "m", "text": "edited"}),
        event(a_new_kind={}),
        event(message={"text": "no id"}),
        message("odd", sender="\0"),
        None,
    ]
    first, second = [message("ba", at=30), *noise, message("một", at=10)], [message("hai", at=20)]
    assert heard(page, first, {"standby": [message("theirs")]}, {"messaging": 5}, second) == [
        ("một",),
        ("hai",),
        ("ba",),
    ]


def test_another_page_of_the_app_is_ignored(api):
    page = Messenger(**KEYS, api=api.url, page_id=PAGE)
    assert heard(page, [message("ours"), message("theirs", page="901")]) == [("ours",)]


def test_the_handshake_and_the_signature_are_checked(live, api):
    client, query = (
        live(config(api)),
        {"hub.mode": "subscribe", "hub.verify_token": VERIFY_TOKEN, "hub.challenge": "42"},
    )
    answers = [
        client.get("/channels/messenger", params={**query, **change}, headers={"authorization": ""})
        for change in ({}, {"hub.verify_token": "sai rồi"}, {"hub.mode": "other"})
    ]
    assert [each.status_code for each in answers] == [200, 403, 403] and answers[0].text == "42"
    body = batch([message("Mình tên Lan")])
    rewritten = json.dumps(json.loads(body), ensure_ascii=False, separators=(",", ":")).encode()
    for headers in ({}, signed(body, "wrong"), signed(rewritten)):
        assert post(client, body, headers).status_code == 403
    for malformed in (b"{", b"[]", b'{"object": "page", "entry": 5}'):
        assert post(client, malformed).status_code == 400
    assert post(client, body.replace(b'"page"', b'"instagram"')).status_code == 200 and client.agent.threads() == []
    assert rb"M\u00ecnh" in body and api.reply_to("7", lambda: post(client, body))
    assert client.agent.history(THREAD)[0].text == "Mình tên Lan"


def test_half_an_emoji_does_not_lose_its_batch(live, api):
    client = live(config(api))
    assert post(client, batch([message("a\ud83d\0b", sender="8"), message("alo")])).status_code == 200
    eventually(lambda: api.sent["7"] and api.sent["8"])


def test_a_conversation_leaks_no_token(live, api, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    client = live(f"url: https://chat.shop.example\n{config(api)}")
    assert api.subscribed == ["messages", "messaging_postbacks"]
    api.script["messages"] += [DROP, refusal(190, message=f"Malformed access token {TOKEN}"), refusal(613)]
    events = [event(postback={"mid": "p", "payload": "GET_STARTED"}), *map(message, ONBOARDING[1:-1])]
    for body in (batch([each]) for each in events):
        last = api.reply_to("7", lambda body=body: [post(client, body) for _ in range(2)])
    api.reply_to("7", lambda: post(client, batch([tap(last["quick_replies"][0])])))
    api.reply_to("7", lambda: post(client, batch([message(f"thẻ {CARD}")])))
    assert client.agent.cases()[0].status == "completed" and len(api.sent["7"]) == len(ONBOARDING) + 1
    assert [each["text"] for each in api.sent["7"]] == [turn.reply for turn in client.agent.history(THREAD)]
    kept = caplog.text + json.dumps(client.agent.export("messenger:7")) + str(bytes_under(tmp_path / "db"))
    assert "`page_token`" in kept and not [each for each in (TOKEN, APP_SECRET, VERIFY_TOKEN, CARD) if each in kept]


@pytest.mark.parametrize("by_our_clock", [True, False])
def test_staff_see_that_the_window_is_closed(live, api, monkeypatch, by_our_clock):
    client = live(config(api))
    api.reply_to("7", lambda: post(client, batch([message("alo")])))
    api.silent.add("7")
    if by_our_clock:
        long_ago = stamp(datetime.now(UTC) - timedelta(hours=24, minutes=1))
        monkeypatch.setattr(client.agent._stores.inbox, "last_heard", lambda _: long_ago)
    client.agent.reply(THREAD, "Chị ơi")
    eventually(lambda: "window is closed" in shown_to_staff(client))
    assert api.calls.count("messages") == (1 if by_our_clock else 2)


def test_a_shortened_option_comes_back_whole(api, page):
    options = ["Phí giao hàng tới Đà Nẵng", "😀" * 15, "x" * 20]
    assert page.shows(options)
    page.send("7", "Chọn", options)
    assert heard(page, [tap(each) for each in api.sent["7"][0]["quick_replies"]]) == [(each,) for each in options]
    assert not page.shows([options[0], "Phí giao hàng tới Đà Lạt"])
    assert not page.shows([str(each) for each in range(14)]) and not page.shows(["x" * 1001])


@pytest.mark.parametrize(
    ("answer", "kind", "reason", "seconds"),
    [
        (refusal(613, headers={"Retry-After": "7"}), TryLater, "throttling", 7),
        (refusal(32, headers=USAGE), TryLater, "throttling", 120),
        (refusal(190, 463), TryLater, "`page_token`", 0),
        (refusal(1200, status=200), TryLater, "1200", 0),
        ((503, b"<html>"), TryLater, "503", 0),
        ((500, {"error": "down"}), TryLater, "500", 0),
        (HANG, TryLater, "no answer", 0),
        (refusal(551, 1545041, status=200), Undeliverable, "another way", None),
        (refusal(10, 2018300), Undeliverable, "another app", None),
        (refusal(200), Undeliverable, "pages_messaging", None),
        (refusal(100, 33), Undeliverable, "100/33", None),
    ],
)
def test_a_failure_is_tried_again_or_given_up(api, page, monkeypatch, answer, kind, reason, seconds):
    monkeypatch.setattr(calling, "SECONDS", 0.1 if answer == HANG else 60)
    api.script["messages"].append(answer)
    with pytest.raises(kind, match=reason) as raised:
        page.send("7", "alo", ())
    assert getattr(raised.value, "retry_after", None) == seconds


@pytest.mark.parametrize("key", ["page_token", "app_secret"])
def test_a_wrong_secret_is_named_at_start_up(live, api, key):
    with pytest.raises(InvalidInput, match=f"messenger cannot start.*`{key}`") as raised:
        live(config(api, **{key: "mistaken"}))
    assert "mistaken" not in str(raised.value)


@pytest.mark.parametrize("answer", [refusal(100), refusal(200, status=403), (404, {}), (501, b"<html>")])
def test_a_token_that_may_only_send_is_enough(api, page, caplog, answer):
    for name in ("me", "subscribed_apps"):
        api.script[name].append(answer)
    page.start(CONTEXT)
    assert "could not be subscribed" in caplog.text


def test_a_photo_fills_a_field(live, api, tmp_path):
    client = live(config(api), flow=write(tmp_path / "bill.yaml", ASKS_FOR_A_FILE))
    api.files["/photo"] = 200, photo()
    for given in (message("alo"), message(attachments=[attached("image", url=f"{api.url}/photo")])):
        api.reply_to("7", lambda given=given: post(client, batch([given])))
    (case,) = client.agent.cases()
    assert case.status == "completed" and client.agent.file(case.values["bill"]).data.startswith(b"\xff\xd8")


def test_a_file_is_fetched_from_the_provider_alone(api, page, monkeypatch):
    api.files["/photo"] = 200, b"photo"
    assert page.fetch(f"{api.url}/photo", 100) == b"photo"
    monkeypatch.setattr(calling, "call", lambda *_, **__: pytest.fail("a call was made"))
    with pytest.raises(Undeliverable, match="own hosts"):
        page.fetch("https://fbcdn.net.files.example/1.jpg", 100)
