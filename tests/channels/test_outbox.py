from datetime import UTC, datetime, timedelta

import pytest
from channels import pager
from channels.pager import CONFIG, page, script, sent
from samples import CARD, CCCD
from server.support import eventually

from ghinho import Agent
from ghinho.channels import TryLater, Undeliverable, courier, leases
from ghinho.records import stamp
from ghinho.runtime.runner import Runner
from ghinho.stores.outbox import Destination

THREAD = "pager:7@onboarding"


@pytest.fixture(autouse=True)
def _reset():
    pager.reset()


@pytest.fixture
def client(live, location):
    client = live(CONFIG, db=location)
    page(client, "Xin chào")
    eventually(lambda: sent["7"] and not outbox(client))
    sent.clear()
    return client


def outbox(client):
    return client.agent._stores.db.rows("SELECT due, attempts FROM ghinho_outbox ORDER BY event")


def waiting(client):
    return [thread.waiting for thread in client.agent.threads()]


def test_a_message_is_guarded_stored_once_and_answered(client):
    for _ in range(2):
        assert page(client, f"Mình tên Lan, thẻ {CARD}", first=1).status_code == 200
    eventually(lambda: sent["7"] and not outbox(client))
    _, turn = client.agent.history(THREAD)
    assert (turn.text, turn.customer_id, turn.asked) == ("Mình tên Lan, thẻ [card]", "pager:7", "cccd")
    assert " ".join(sent["7"]) == turn.reply


def test_a_forged_or_malformed_request_stores_nothing(live):
    client = live(CONFIG)
    assert page(client, "alo", secret="wrong").status_code == 403
    assert page(client, "alo", 5).status_code == page(client, "alo", sender="\0").status_code == 400
    assert page(client, "alo", name="fax").status_code == 404
    assert page(client, " ").status_code == 200 and client.agent.threads() == []


def test_two_channels_never_share_a_customer(live):
    client = live(CONFIG + CONFIG.replace("pager: ", "other: "))
    for name in ("pager", "other"):
        page(client, "alo", name=name)
    assert list(client.agent.customers()) == ["other:7", "pager:7"]


def test_a_process_without_channels_fills_the_outbox_and_failures_keep_the_order(client, location, instant):
    script.extend([TryLater("busy"), ConnectionError("https://token"), None, TryLater("busy")])
    with Agent("onboarding", db=location, embeddings=instant) as desk:
        for text in ("một", "hai", "ba"):
            desk.reply(THREAD, text)
    eventually(lambda: not outbox(client))
    assert sent["7"] == ["một", "hai", "ba"] and waiting(client) == [None]


def test_a_long_reply_goes_on_from_the_part_that_failed(client):
    text = " ".join(f"Câu thứ {number}." for number in range(60))
    script.extend([None, TryLater("busy")])
    client.agent.reply(THREAD, text)
    eventually(lambda: not outbox(client))
    assert " ".join(sent["7"]) == text and len(sent["7"]) == 4


def test_retry_after_is_obeyed_and_holds_up_no_other_thread(client):
    script.append(TryLater("throttled", 120))
    client.agent.reply(THREAD, "một")
    client.agent.reply(THREAD, "hai")
    eventually(lambda: outbox(client)[0][1])
    page(client, "Xin chào", sender="8")
    eventually(lambda: sent["8"])
    assert outbox(client)[0][0] > stamp(datetime.now(UTC) + timedelta(seconds=60)) and not sent["7"]


def test_staff_see_why_a_reply_was_not_delivered_and_can_send_it_again(client):
    script.append(Undeliverable("the customer blocked the bot"))
    page(client, "Mình tên Lan", first=1)
    eventually(lambda: waiting(client) == ["undelivered"])
    assert client.turns(THREAD)[-1]["undelivered"] == "pager: the customer blocked the bot"
    page(client, CCCD, first=2)
    eventually(lambda: sent["7"])
    client.agent.retry(THREAD)
    eventually(lambda: waiting(client) == [None])
    assert sent["7"][-1] == client.agent.history(THREAD)[1].reply
    assert not any(turn.undelivered for turn in client.agent.history(THREAD))


def test_staff_are_told_while_it_is_still_tried_and_it_is_given_up_in_the_end(client, monkeypatch):
    script.extend([ConnectionError("https://token")] * 1000)
    client.agent.reply(THREAD, "một")
    eventually(lambda: waiting(client) == ["undelivered"])
    assert client.agent.history(THREAD)[-1].undelivered == "pager: it failed with ConnectionError; still trying"
    client.agent.reply(THREAD, "hai")  # which waits behind it
    assert waiting(client) == ["undelivered"]
    monkeypatch.setattr(courier, "PATIENCE", timedelta(0))
    eventually(lambda: outbox(client)[0][0] is None)


def test_what_staff_said_outside_the_window_arrives_when_the_customer_returns(client):
    client.agent._stores.db.execute("UPDATE turns SET at = ?", stamp(datetime.now(UTC) - timedelta(hours=25)))
    client.agent.reply(THREAD, "Hồ sơ của chị đã xong.")
    eventually(lambda: waiting(client) == ["undelivered"])
    assert "window is closed" in client.agent.history(THREAD)[-1].undelivered and not sent["7"]
    page(client, "Mình tên Lan", first=1)
    eventually(lambda: len(sent["7"]) == 2 and waiting(client) == [None])
    assert sent["7"][0] == "Hồ sơ của chị đã xong."


def test_forgetting_a_customer_empties_their_outbox(client):
    script.append(TryLater("throttled", 120))
    client.agent.reply(THREAD, "một")
    eventually(lambda: outbox(client)[0][1])
    client.agent.forget("pager:7")
    assert outbox(client) == []


def test_a_burst_gets_one_reply_and_send_answers_each(live, location):
    client = live(CONFIG, db=location, burst_seconds=2)
    page(client, "Xin chào", "Mình tên Lan", f"cccd {CCCD}")
    eventually(lambda: sent["7"] and not outbox(client))
    turns = client.agent.history(THREAD)
    assert [turn.status for turn in turns] == ["silent", "silent", "answered"]
    assert (turns[-1].state.customer, turns[-1].asked, " ".join(sent["7"])) == ("Lan", "địa_chỉ", turns[-1].reply)
    for text in ("Xin chào", "Mình tên Lan"):
        client.agent.send("plain", text, wait=False)
    client.agent.resume("plain")
    assert [turn.status for turn in client.agent.history("plain")] == ["answered"] * 2


def test_a_message_that_fails_takes_no_other_of_its_burst_with_it(live, location, monkeypatch):
    client, run = live(CONFIG, db=location, burst_seconds=2), Runner._run
    monkeypatch.setattr(
        Runner, "_run", lambda it, given, *more: 1 / 0 if "hỏng" in given.text else run(it, given, *more)
    )
    page(client, "Mình tên Lan", f"cccd {CCCD}", "hỏng")
    eventually(lambda: client.agent.history(THREAD)[-1].status == "set_aside")
    assert [turn.status for turn in client.agent.history(THREAD)] == ["answered", "answered", "set_aside"]
    assert client.agent.state(THREAD).collected == ("cccd",)


def test_what_waits_behind_a_failure_is_put_off_with_it_and_comes_back_with_it(client, monkeypatch):
    with monkeypatch.context() as paused:
        paused.setattr(courier, "AT_ONCE", 0)
        script.append(TryLater("throttled", 3600))
        for text in ("một", "hai", "ba"):
            client.agent.reply(THREAD, text)
    eventually(lambda: outbox(client)[0][1])
    assert len({due for due, _ in outbox(client)}) == 1
    client.agent.retry(THREAD)
    eventually(lambda: not outbox(client))
    assert sent["7"] == ["một", "hai", "ba"]


def test_the_courier_outlives_any_failure(client, monkeypatch):
    start, failures = courier.detached, [RuntimeError("can't start new thread")]

    def detached(call):
        if failures:
            raise failures.pop()
        return start(call)

    monkeypatch.setattr(courier, "detached", detached)
    monkeypatch.setattr(courier, "LEASE_SECONDS", 0)
    monkeypatch.setattr(leases, "BEAT_SECONDS", 0.02)
    script.extend([SystemExit(), Undeliverable("no\0 \ud800")])
    client.agent.reply(THREAD, "một")
    client.agent.reply(THREAD, "hai")
    eventually(lambda: sent["7"])
    assert sent["7"] == ["hai"] and outbox(client)[0] == (None, 2)


def test_a_lease_that_ran_out_is_freed_only_when_its_holder_stays_silent(open_agent, monkeypatch):
    agent = open_agent()
    store = agent._stores.outbox
    store.route("onboarding", [Destination("hook", ["reply"], False)])
    agent.send("t", "Xin chào")

    def take():
        return list(store.take("onboarding", "hook", 1, leases.after(-60)))

    monkeypatch.setattr(leases, "LEASE_SECONDS", -60)  # as after a stall, or with a slow clock
    holder, other = (leases.Leases(store, "onboarding") for _ in range(2))
    holder.in_hand.update(take())
    for _ in range(3):
        for _ in range(leases.MISSED_BEATS):
            other.beat()
            assert not take()
        holder.beat()
    for _ in range(leases.MISSED_BEATS + 1):
        other.beat()
    assert len(take()) == 1 and not store.count_parts(holder.in_hand.pop(), 1)


def test_a_long_queue_in_one_thread_hides_no_other(open_agent, monkeypatch):
    monkeypatch.setattr("ghinho.stores.outbox.PAGE", 1)
    agent = open_agent()
    store = agent._stores.outbox
    store.route("onboarding", [Destination("hook", ["reply"], False)])
    for thread_id in "aaaaaaaaabbc":
        agent.send(thread_id, "Xin chào")
    for expected in ("ab", "c", ""):
        assert [each.thread_id for each in store.take("onboarding", "hook", 2, leases.after(60))] == list(expected)


def test_staff_see_a_reply_whose_channel_has_left_the_file(client, live, location, monkeypatch):
    monkeypatch.setattr(courier, "STRAYS_SECONDS", 0)
    client.server.should_exit = True
    eventually(client.server.lifespan.shutdown_event.is_set)
    agent = live("", db=location).agent
    agent.reply(THREAD, "một")
    eventually(lambda: "channels file" in (agent.history(THREAD)[-1].undelivered or ""))
    live(CONFIG, db=location)
    eventually(lambda: sent["7"] == ["một"])
