import json
from concurrent.futures import ThreadPoolExecutor
from datetime import time
from ipaddress import ip_address
from uuid import uuid4

import pytest
from cards import NUMBER, card_photo
from channels.visiting import BASE, CONFIG, SHOP, Visitor, identity
from samples import CARD, CREDIT_CARD, write
from server.support import Hold, connect, eventually, received, refusal, thread

from ghinho import Agent, InvalidInput
from ghinho.runtime import reminders
from ghinho.server import rates
from ghinho.server.capacity import ChatLimits

PATIENT = ChatLimits(polls=10_000, poll_seconds=600)


@pytest.fixture
def client(live, location):
    return live(CONFIG, db=location, chat=PATIENT)


def open_polls(client):
    return client.server.config.app.state.chats[0].door._places["GET messages"][-1]._taken.total()


def test_a_visitor_sees_their_guarded_words_and_the_replies_and_nothing_else(client):
    visitor = Visitor(client)
    visitor.say(f"Mình tên Lan, thẻ {CARD}")
    client.agent.take_over(visitor.thread_id, by="staff-7")
    client.agent.reply(visitor.thread_id, "<b>Chào chị</b>", message_id="ticket-41", by="staff-7")
    shown, turns = visitor.settled(), client.agent.history(visitor.thread_id)
    assert set(shown) == {"version", "messages", "options", "typing"}
    assert all(set(each) == {"id", "from", "at", "text", "files"} for each in shown["messages"])
    said = [(each["from"], each["text"]) for each in shown["messages"]]
    assert said[:2] == [("customer", "Mình tên Lan, thẻ [card]"), ("agent", turns[0].reply)]
    assert said[-1] == ("staff", "<b>Chào chị</b>")
    assert not any(hidden in json.dumps(shown) for hidden in ("staff-7", "ticket-41", CARD))
    everything = json.dumps(client.agent.export(turns[0].customer_id))
    assert CARD not in everything and visitor.token not in everything
    assert client.agent._stores.db.rows("SELECT * FROM ghinho_destinations") == []


def test_opening_the_chat_stores_nothing(client):
    assert "channels/web/chat.js" in client.get("/chat", headers={"Authorization": ""}).text
    assert Visitor(client).settled()["messages"] == Visitor(client, signed=identity("42")).settled()["messages"] == []
    assert client.agent.threads() == [] and client.agent.customers() == {}


def test_a_token_opens_its_own_thread_alone_and_on_any_replica(client, live, location):
    lan, other = Visitor(client), Visitor(client)
    lan.say("Mình tên Lan")
    assert other.settled()["messages"] == []
    sender, signature = lan.token.split(".")[0], other.token.split(".")[1]
    for forged in ("", sender, f"{sender}.", f"{sender}.{signature}", lan.thread_id, lan.token + "0"):
        thief = Visitor(client, forged)
        assert {each.status_code for each in (thief.poll(), thief.post("alo"), thief.upload(b"x"))} == {401}
    assert other.post("alo", sender=sender).status_code == other.post("alo", customer_id="42").status_code == 422
    assert client.post(BASE, json={"sender": sender, "text": "alo"}).status_code == 403
    assert client.get(thread(lan.thread_id), headers={"Authorization": f"Bearer {lan.token}"}).status_code == 401
    assert Visitor(live(CONFIG, db=location), lan.token).texts() == ["Mình tên Lan"]


def test_a_message_sent_again_is_stored_once(client):
    visitor, message_id = Visitor(client), uuid4().hex
    assert [visitor.post("Mình tên Lan", id=message_id).status_code for _ in range(2)] == [204, 204]
    assert [each["id"] for each in visitor.settled()["messages"] if each["from"] == "customer"] == [message_id]
    assert {visitor.post(text).status_code for text in (" ", "a" * 4001, 5)} == {422}
    visitor.extra["Content-Type"] = "application/json"
    odd = [json.dumps({"id": uuid4().hex, "text": text}) for text in ("a\0b", "a\ud800b")]
    assert [visitor.call("POST", "messages", content=each).status_code for each in (*odd, "{")] == [204, 422, 422]


def test_an_upload_is_taken_once_and_never_comes_back(live, location):
    visitor, message_id = Visitor(client := live(CONFIG, "loan", location, chat=PATIENT)), uuid4().hex
    visitor.say("tôi muốn vay tiền")
    assert visitor.upload(b"").status_code == 422
    assert visitor.upload(f"<script>{CARD}</script>".encode()).status_code == 204
    assert [visitor.upload(card_photo(), message_id).status_code for _ in range(2)] == [204, 204]
    shown = visitor.settled()
    assert [each["files"] for each in shown["messages"] if each["from"] == "customer"] == [0, 1, 1]
    assert NUMBER in shown["messages"][-1]["text"]
    assert "file-" not in json.dumps(visitor.say(shown["options"][0]))
    (case,) = client.agent.cases()
    assert visitor.call("GET", f"files/{case.values['card']}").status_code == 404
    assert CARD not in json.dumps(client.agent.export(case.customer_id))


def test_a_waiting_poll_gets_what_another_process_wrote(client, location, instant):
    visitor = Visitor(client)
    shown = visitor.say("Xin chào")
    with ThreadPoolExecutor() as pool, Agent("onboarding", db=location, embeddings=instant) as desk:
        waiting = pool.submit(visitor.follow, shown, lambda now: now["messages"][-1]["from"] == "staff")
        eventually(lambda: open_polls(client))
        desk.reply(visitor.thread_id, "Em đây ạ")
        assert waiting.result()["messages"][-1]["text"] == "Em đây ạ"


def test_a_reminder_reaches_the_visitor_with_its_options(live, tmp_path, monkeypatch):
    monkeypatch.setattr(reminders, "MORNING", time.min)
    monkeypatch.setattr(reminders, "EVENING", time.max)
    flow = write(tmp_path / "card.yaml", f"remind_after: 1s\n{CREDIT_CARD}")
    visitor = Visitor(client := live(CONFIG, flow, sweep_seconds=0.02, chat=PATIENT))
    shown = visitor.follow(visitor.say("Mình tên Lan"), lambda now: len(now["messages"]) == 3)
    nudge = client.agent.history(visitor.thread_id)[-1]
    assert (nudge.text, nudge.reply, list(nudge.options)) == ("", shown["messages"][-1]["text"], shown["options"])
    assert shown["options"]


def test_the_typing_sign_shows_while_a_turn_is_worked_on(live):
    hold = Hold()
    visitor = Visitor(live(CONFIG, flow="support", model=hold.model, chat=PATIENT))
    visitor.post("Khi nào kiện hàng của tôi tới nơi?")
    hold.await_calls()
    shown = visitor.poll().json()
    hold.release()
    assert shown["typing"] and visitor.follow(shown, lambda now: not now["typing"])["messages"][-1]["from"] == "agent"


def test_the_typing_sign_ends_when_the_agent_keeps_silent(live):
    visitor = Visitor(client := live(CONFIG, burst_seconds=0.5, chat=PATIENT))
    visitor.say("Xin chào")
    client.agent.take_over(visitor.thread_id)
    visitor.post("alo")
    shown = visitor.follow(visitor.poll().json(), lambda now: not now["typing"])
    assert shown["messages"][-1]["text"] == "alo"


def test_a_poll_ends_when_its_time_is_up_or_the_server_stops(live):
    visitor = Visitor(live(CONFIG, chat=ChatLimits(poll_seconds=0.05)))
    assert visitor.poll(visitor.settled()["version"]).status_code == 204
    visitor = Visitor(client := live(CONFIG, chat=PATIENT))
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(visitor.poll, visitor.settled()["version"])
        eventually(lambda: open_polls(client))
        client.server.should_exit = True
        assert refusal(waiting.result()) == (503, "unavailable")


def test_logging_in_gives_the_thread_to_the_customer_and_closes_it_to_the_token(client):
    visitor = Visitor(client)
    visitor.say("Mình tên Lan")
    lan = Visitor(client, visitor.token, identity("42"))
    assert lan.texts() == ["Mình tên Lan"]
    lan.say("alo")
    assert {name: state.customer for name, state in client.agent.customers().items()} == {"42": "Lan"}
    assert visitor.poll().status_code == visitor.post("alo").status_code == 401

    next_on_that_browser = Visitor(client, visitor.token, identity("43"))
    assert next_on_that_browser.texts() == []
    next_on_that_browser.say("Mình tên Minh")
    assert next_on_that_browser.texts() == ["Mình tên Minh"]

    second_device = Visitor(client, signed=identity("42"))
    second_device.say("còn đó không")
    assert second_device.texts() == lan.texts() == ["Mình tên Lan", "alo", "còn đó không"]
    assert len(client.agent.threads(customer_id="42")) == 1


def test_a_customer_sees_all_their_web_threads_and_none_from_elsewhere(client):
    client.agent.send("from-the-crm", "ghi chú nội bộ", customer_id="42")
    Visitor(client, signed=identity("42")).say("một")
    visitor = Visitor(client)
    visitor.say("hai")
    Visitor(client, visitor.token, identity("42")).say("ba")
    assert Visitor(client, signed=identity("42")).texts() == ["một", "hai", "ba"]
    client.agent.forget("42")
    assert Visitor(client, signed=identity("42")).texts() == []


def test_an_expired_or_forged_identity_opens_nothing(live):
    client = live(CONFIG)
    wrong = [identity("42", -120), identity("42", secret="x" * 40), identity("42", secret=None, algorithm="none")]
    for signed in [*wrong, identity("42", exp=None), identity(None), identity(42), identity("\0"), "42", "a.b.c"]:
        caller = Visitor(client, Visitor(client).token, signed)
        assert refusal(caller.poll()) == refusal(caller.post("alo")) == (403, "forbidden")
    assert client.agent.threads() == []
    assert "identity_secret" in Visitor(live(f"web: {{origins: ['{SHOP}']}}"), signed=identity("42")).post("a").text


def test_only_listed_origins_and_the_servers_own_pages_may_call(live):
    client = live("web: {origins: ['HTTPS://Shop.example:443/']}")
    token = Visitor(client).token
    for origin in ("https://shop.example.evil.example", "http://shop.example", "https://shop.example:8443", "null"):
        stranger = Visitor(client, token, Origin=origin)
        for response in (stranger.call("OPTIONS", "messages"), stranger.call("POST", "visitors"), stranger.post("a")):
            assert response.status_code == 403 and "access-control-allow-origin" not in response.headers
    assert Visitor(client, token, Origin=str(client.base_url)).poll().status_code == 200
    for response in (Visitor(client, token).call("OPTIONS", "files"), Visitor(client, "wrong").poll()):
        assert response.headers["access-control-allow-origin"] == SHOP
    assert client.get(f"{BASE}/line.js").headers["access-control-allow-origin"] == "*"
    for path in ("/v1/threads", "/console/app.js", BASE, "/chat", "/channels/webs/messages"):
        headers = client.get(path, headers={"Origin": SHOP}).headers
        assert "access-control-allow-origin" not in headers and headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("keys", "named"),
    [("origins: ['*']", "origins"), (f"origins: ['{SHOP}/cart']", "origins"), ("identity_secret: short", "32")],
)
def test_a_wrong_setting_is_named_at_start_up(live, keys, named):
    with pytest.raises(InvalidInput, match=named):
        live(f"web: {{{keys}}}")


def test_rates_hold_for_each_visitor_and_each_address(live, location):
    client = live(CONFIG, db=location, chat=ChatLimits(messages=1, sharing=2, visitors=3))
    first, second, third = (Visitor(client, **{"X-Forwarded-For": f"2001:db8::{number}"}) for number in (1, 2, 3))
    assert refusal(first.call("POST", "visitors")) == (429, "busy")
    statuses = [each.post("alo").status_code for each in (first, first, second, third)]
    assert statuses == [204, 429, 204, 429] and len(client.agent.threads()) == 2
    refused = third.post("alo")
    assert refused.headers["access-control-allow-origin"] == SHOP and refused.headers["retry-after"]
    assert Visitor(client, **{"X-Forwarded-For": "2001:db8::1, 203.0.113.9"}).post("alo").status_code == 204


def test_open_polls_are_limited_and_one_that_leaves_frees_its_place(live):
    client = live(CONFIG, chat=ChatLimits(open_polls=(1, 9, 9), poll_seconds=600))
    visitor = Visitor(client)
    line = f"GET {BASE}/messages?seen={visitor.settled()['version']} HTTP/1.1"
    eventually(lambda: not open_polls(client))
    with connect(client, f"{line}\r\nHost: x\r\nGhinho-Visitor: {visitor.token}\r\n\r\n".encode()):
        eventually(lambda: open_polls(client))
        assert refusal(visitor.poll()) == (429, "busy") and Visitor(client).poll().status_code == 200
    eventually(lambda: not open_polls(client))


def test_a_body_is_judged_before_it_is_read(live):
    client = live(CONFIG, chat=ChatLimits(files=2))
    token, most = Visitor(client).token, 10 * 1024 * 1024

    def status(path, token, length):
        head = f"POST {BASE}/{path} HTTP/1.1\r\nHost: x\r\nGhinho-Visitor: {token}\r\nContent-Length: {length}\r\n\r\n"
        with connect(client, head.encode()) as connection:
            return received(connection)[0]

    assert status("files", "wrong", most) == 401
    assert status("messages", token, most) == status("visitors", token, 1) == status("chat.js", token, 1) == 413
    assert [status("files", token, most + 1) for _ in range(3)] == [413, 413, 429]


def test_a_rate_forgets_the_quietest_caller_and_refills(monkeypatch):
    monkeypatch.setattr(rates, "REMEMBERED", 10)
    monkeypatch.setattr(rates, "monotonic", lambda: now)
    rate, now = rates.Rate(2, "calls"), 0
    for number in range(100):
        rate.spend(str(ip_address(number)))
    assert len(rate._buckets) == 10
    for _ in range(2):
        rate.spend("one")
    with pytest.raises(Exception, match="too many calls"):
        rate.spend("one")
    now = 30
    rate.spend("one")
