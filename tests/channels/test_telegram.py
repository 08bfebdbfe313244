import json
import logging

import pytest
from channels.bot_api import SECRET, TOKEN, BotApi, file, message, refusal, update, update_of
from channels.loopback import ASKS_FOR_A_FILE, DROP, HANG, photo
from pydantic import HttpUrl
from samples import CARD, ONBOARDING, bytes_under, write
from server.support import eventually

from ghinho.channels import ChannelContext, Forged, Media, Request, TryLater, Undeliverable, calling, telegram
from ghinho.channels.config import read_config
from ghinho.channels.telegram import Telegram
from ghinho.errors import InvalidInput

THREAD, HEADER = "telegram:7@onboarding", "x-telegram-bot-api-secret-token"
CONTEXT = ChannelContext("https://chat.shop.example/channels/telegram", None)
SIZE = {"width": 90, "height": 90}


@pytest.fixture
def api():
    with BotApi() as api:
        yield api


@pytest.fixture
def bot(api):
    return Telegram(token=TOKEN, secret=SECRET, api=api.url)


@pytest.fixture
def poller(api):
    return Telegram(token=TOKEN, poll=True, api=api.url)


def config(api, keys=f"secret: {SECRET}", token=TOKEN):
    return f"telegram: {{token: '{token}', api: '{api.url}', {keys}}}\n"


def post(client, given, secret=SECRET):
    return client.post("/channels/telegram", content=json.dumps(given), headers={HEADER: secret, "authorization": ""})


def heard(bot, given):
    return [(x.text, *x.media) for x in bot.receive(Request("POST", {}, {HEADER: SECRET}, json.dumps(given).encode()))]


def texts(client, thread=THREAD):
    return [turn.text for turn in client.agent.history(thread)]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ({"text": "<b>*Lan*</b>"}, ("<b>*Lan*</b>",)),
        ({"text": "/start"}, ("hi",)),
        ({"text": "/start@shop_bot advert-7"}, ("hi",)),
        ({"text": "/started"}, ("/started",)),
        ({"contact": {"phone_number": "84912345678", "first_name": "L", "user_id": 7}}, ("+84912345678",)),
        ({"contact": {"phone_number": "+84912345678", "first_name": "L", "user_id": 7}}, ("+84912345678",)),
        ({"contact": {"phone_number": "+84912345678", "first_name": "M", "user_id": 8}}, ("", Media("other"))),
        ({"document": file("d", file_name="a.pdf"), "caption": "đây"}, ("đây", Media("file", "d", "a.pdf"))),
        ({"document": file("d"), "animation": file("d", duration=1, **SIZE)}, ("", Media("sticker"))),
        ({"sticker": file("s", type="regular", is_animated=False, is_video=False, **SIZE)}, ("", Media("sticker"))),
        ({"voice": file("v", duration=3)}, ("", Media("voice"))),
        ({"video": file("v", duration=3, **SIZE), "caption": "xem"}, ("xem", Media("other"))),
        ({"location": {"latitude": 21.0, "longitude": 105.8}}, ("", Media("other"))),
    ],
)
def test_a_message_is_read(bot, content, expected):
    assert heard(bot, update(**content)) == [expected]


def test_the_largest_photo_within_the_limit_is_taken(bot):
    sizes = [file(f"p{x}", width=x, height=x, file_size=x * 5000) for x in (90, 2560, 1280, 320)]
    assert heard(bot, update(photo=sizes)) == [("", Media("file", "p1280"))]


@pytest.mark.parametrize(
    "given",
    [
        update("alo", chat={"id": -100, "type": "supergroup"}),
        update("alo", is_bot=True),
        update("alo", kind="edited_message"),
        update("alo", kind="channel_post"),
        update(pinned_message=message("alo")),
        update_of(callback_query={"id": "1", "from": message()["from"], "chat_instance": "1", "data": "x"}),
        {"update_id": 1, "a_new_kind": {}},
        {"update_id": 1, "message": {"chat": "7", "text": 5}},
    ],
)
def test_what_no_customer_wrote_is_ignored(bot, given):
    assert heard(bot, given) == []


def test_a_forged_or_malformed_request_stores_nothing(live, api, poller):
    client = live(config(api))
    for secret in ("", SECRET[:-1], f"{SECRET}x", "é".encode()):
        assert post(client, update("alo"), secret).status_code == 403
    for given in ([], "alo", {"message": message("alo")}):
        assert post(client, given).status_code == 400
    assert client.agent.threads() == []
    with pytest.raises(Forged):
        poller.receive(Request("POST", {}, {HEADER: ""}, b"{}"))


def test_a_conversation_by_webhook_leaks_no_token(live, api, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    client = live(f"url: https://chat.shop.example/\n{config(api)}")
    assert (api.webhook.url, api.webhook.secret_token) == (CONTEXT.webhook_url, SECRET)
    api.script["sendMessage"] += [DROP, refusal(500, f"failed at /bot{TOKEN}/sendMessage"), (502, b"<html>")]
    for text in ["/start", *ONBOARDING[1:-1]]:
        given = update(text)
        last = api.reply_to("7", lambda given=given: [post(client, given) for _ in range(2)])
    last = api.reply_to("7", lambda: post(client, update(last.reply_markup.keyboard[0][0].text)))
    api.reply_to("7", lambda: post(client, update(f"thẻ {CARD}")))
    assert last.reply_markup.remove_keyboard and client.agent.cases()[0].status == "completed"
    assert [each.text for each in api.sent["7"]] == [turn.reply for turn in client.agent.history(THREAD)]
    assert len(api.sent["7"]) == len(ONBOARDING) + 1 and "failed at" in caplog.text
    kept = caplog.text + json.dumps(client.agent.export("telegram:7")) + str(bytes_under(tmp_path / "db"))
    kept += repr(read_config(tmp_path / "channels.yaml"))
    assert not [each for each in (TOKEN.split(":")[1], SECRET, CARD) if each in kept]


def test_a_long_reply_comes_in_parts_and_staff_see_a_block(live, api):
    client = live(config(api))
    api.reply_to("7", lambda: post(client, update("alo")))
    client.agent.reply(THREAD, "😀" * 3000)
    eventually(lambda: "".join(each.text for each in api.sent["7"][1:]) == "😀" * 3000)
    api.blocked.add("7")
    client.agent.reply(THREAD, "Chị ơi")
    eventually(lambda: "blocked the bot" in str(client.agent.threads()) + str(client.agent.history(THREAD)))


def test_options_are_buttons_unless_too_long_or_many(api, bot):
    options = ["Phí giao hàng tới Đà Nẵng và các tỉnh miền Trung là bao nhiêu?", "Gặp nhân viên"]
    assert len(options[0].encode()) > 64 and bot.shows(options)
    bot.send("7", "Chọn", options)
    assert [button.text for (button,) in api.sent["7"][0].reply_markup.keyboard] == options
    assert not bot.shows(["x" * 81]) and not bot.shows([str(each) for each in range(25)])


@pytest.mark.parametrize(
    ("answer", "kind", "reason", "seconds"),
    [
        (refusal(429, "Too Many Requests: retry after 31", retry_after=31), TryLater, "throttling", 31),
        (refusal(401, "Unauthorized"), TryLater, "`token`", 0),
        (refusal(500, "Internal Server Error"), TryLater, "500", 0),
        ((403, b"<html>", {"Retry-After": "9"}), TryLater, "HTTP 403", 9),
        ((200, {}), TryLater, "failed", 0),
        (HANG, TryLater, "no answer", 0),
        (refusal(400, "Bad Request: chat not found"), Undeliverable, "chat not found", None),
        ((200, refusal(403, "Forbidden: user is deactivated")[1]), Undeliverable, "another way", None),
    ],
)
def test_a_failure_is_tried_again_or_given_up(api, bot, monkeypatch, answer, kind, reason, seconds):
    monkeypatch.setattr(calling, "SECONDS", 0.1 if answer == HANG else 60)
    api.script["sendMessage"].append(answer)
    with pytest.raises(kind, match=reason) as raised:
        bot.send("7", "alo", ())
    assert getattr(raised.value, "retry_after", None) == seconds


def test_a_file_is_fetched(api, bot):
    api.files["p"] = b"photo"
    assert bot.fetch("p", 100) == b"photo"
    with pytest.raises(Undeliverable, match="invalid file_id"):
        bot.fetch("gone", 100)
    api.script["getFile"] += [(200, {"ok": True, "result": file("p", **x)}) for x in ({}, {"file_path": "../../x"})]
    for _ in range(2):
        with pytest.raises(Undeliverable, match="no path"):
            bot.fetch("p", 100)


def test_a_photo_fills_a_field_after_files_that_cannot(live, api, tmp_path):
    client = live(config(api), flow=write(tmp_path / "bill.yaml", ASKS_FOR_A_FILE))
    api.files |= {"huge": bytes(21 * 2**20), "large": bytes(11 * 2**20), "p": photo()}
    documents = [update(document=file(name)) for name in ("huge", "large")]
    for given in [update("/start"), *documents, update(voice=file("v", duration=1)), update(photo=[file("p", **SIZE)])]:
        api.reply_to("7", lambda given=given: post(client, given))
    verdicts = [each.verdict for turn in client.agent.history("telegram:7@bill") for each in turn.attachments]
    assert verdicts == ["too_large", "too_large", "voice", "kept"]
    assert client.agent.cases()[0].status == "completed"
    assert TOKEN.split(":")[1].encode() not in bytes_under(tmp_path / "db")


def test_a_wrong_token_is_named_at_start_up(live, api, monkeypatch):
    with pytest.raises(InvalidInput, match=r"telegram cannot start.*`token`") as raised:
        live(config(api, token="1:revoked"))
    assert "revoked" not in str(raised.value)
    monkeypatch.setattr(telegram, "API", HttpUrl(api.url))
    with pytest.raises(InvalidInput, match="`token`"):
        Telegram(token=f"bot{TOKEN}", poll=True, api=api.url).start(CONTEXT)


@pytest.mark.parametrize("answer", [refusal(404, "Not Found"), refusal(400, "no such method"), (501, b"<html>")])
def test_a_server_without_the_start_up_calls_is_used(api, bot, poller, answer):
    for name in ("getMe", "getMe", "setWebhook", "deleteWebhook"):
        api.script[name].append(answer)
    bot.start(CONTEXT)
    poller.start(CONTEXT)
    assert api.calls == ["getMe", "setWebhook", "getMe", "deleteWebhook"]


def test_an_outage_or_a_refused_address_is_tried_again(api, bot):
    api.script["getMe"].append(refusal(502, "Bad Gateway"))
    for reason in ("502", "HTTPS URL"):
        with pytest.raises(TryLater, match=reason):
            bot.start(ChannelContext("http://chat.shop.example", None))


@pytest.mark.parametrize(
    ("keys", "problem"),
    [("token: '1:a'", "`secret`"), ("token: '1:a', secret: a b", "letters"), ("token: 1/a, poll: true", "BotFather")],
)
def test_a_mistake_in_the_keys_is_named(tmp_path, keys, problem):
    with pytest.raises(InvalidInput, match=problem):
        read_config(write(tmp_path / "channels.yaml", f"telegram: {{{keys}}}"))


def test_polling_replaces_a_webhook_and_passes_malformed_updates(live, api, bot):
    bot.start(CONTEXT)
    odd = update("x", sender=8)
    odd["message"]["text"] = "a\ud83d\0b"
    api.push(update("Xin chào"), odd, {**update("x"), "message": [1]})
    client = live(f"url: https://chat.shop.example\n{config(api, 'poll: true')}")
    eventually(lambda: api.sent["7"])
    for text in ONBOARDING[1:]:
        api.reply_to("7", lambda text=text: api.push(update(text)))
    eventually(lambda: not api.pending)
    assert api.webhook is None and client.agent.cases(customer_id="telegram:7")[0].status == "completed"


def test_a_lot_is_confirmed_only_when_the_next_is_asked_for(api, poller):
    api.push(update("một"))
    assert [each.text for each in next(poller.listen())] == ["một"]
    lots = poller.listen()  # as after a failure to store it
    assert [each.text for each in next(lots)] == ["một"] and api.pending
    assert next(lots) == [] == api.pending
    api.push({**update("hai"), "update_id": 1})  # as after a quiet week
    assert [each.text for each in next(lots)] == ["hai"]


def test_two_replicas_that_poll_lose_nothing(live, api, location):
    client, _ = (live(config(api, "poll: true"), db=location) for _ in range(2))
    eventually(lambda: api.conflicts)
    for text in ONBOARDING:
        api.reply_to("7", lambda text=text: api.push(update(text)))
    assert texts(client) == ONBOARDING
    assert [each.text for each in api.sent["7"]] == [turn.reply for turn in client.agent.history(THREAD)]
