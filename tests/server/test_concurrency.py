import threading
from concurrent.futures import ThreadPoolExecutor

from server.support import ASYNC, PATIENCE, QUESTION, Model, eventually, refusal, running, thread

from ghinho import Agent

RARELY = 3600  # a sweep that comes only on start


def test_fifty_customers_are_served_side_by_side_and_nothing_waits_behind_them(start, hold, location):
    client = start(db=location, model=hold.model)
    with ThreadPoolExecutor(50) as pool:
        answers = [pool.submit(client.say, f"t{number}") for number in range(50)]
        hold.await_calls(50)  # five times the connections in the Postgres pool

        accepted = client.say("t0", headers=ASYNC)
        assert (accepted.status_code, accepted.json()["status"]) == (202, "queued")
        assert accepted.headers["Preference-Applied"] == "respond-async"
        assert client.get("/healthz").json() == {"status": "ok"}
        assert [turn["status"] for turn in client.turns("t0")] == ["queued", "queued"]
        assert "ghinho_queue_depth 51.0" in client.get("/metrics").text
        assert not any(answer.done() for answer in answers)
        hold.release()
    assert {(each.result().json()["status"], each.result().json()["usage"]["fell_back"]) for each in answers} == {
        ("answered", False)
    }


def test_with_every_worker_busy_messages_are_still_acknowledged(start, hold):
    client = start(model=hold.model, workers=1, sweep_seconds=RARELY)
    client.say("first", headers=ASYNC)
    hold.await_calls()
    for prefer in ("respond-async", "wait=1, Respond-Async", "respond-async; x=1"):
        assert client.say("second", headers={"Prefer": prefer}).status_code == 202
    assert client.get("/healthz").is_success
    hold.release()
    client.await_empty_queue()


def test_one_customers_burst_takes_one_worker(start):
    release = threading.Event()
    client = start(model=Model(on_call=lambda text: "kiện" in text and release.wait(PATIENCE)), workers=2)
    with ThreadPoolExecutor(10) as pool:
        burst = [pool.submit(client.say, f"burst-{number % 3}", customer_id="eager") for number in range(10)]
        for number in range(10):
            client.say(f"burst-{number}", headers=ASYNC, customer_id="eager")
        eventually(lambda: client.get("/v1/overview").json()["queued"] == 20)
        assert client.say("other", "Mấy giờ shop đóng cửa?").json()["status"] == "answered"
        assert not any(each.done() for each in burst)
        release.set()
    assert len({each.result().json()["message_id"] for each in burst}) == 10


def test_a_full_queue_refuses_stores_nothing_and_recovers(start, hold):
    client = start(model=hold.model, queued=5, queued_in_thread=2, sweep_seconds=RARELY)
    assert [client.say("one", headers=ASYNC).status_code for _ in range(3)] == [202, 202, 429]
    with ThreadPoolExecutor(12) as pool:
        crowd = list(pool.map(lambda number: client.say(f"t{number}", headers=ASYNC).status_code, range(12)))
    assert sorted(crowd) == [202] * 3 + [429] * 9
    refused = client.say("late")
    assert refusal(refused) == (429, "busy")
    assert int(refused.headers["Retry-After"]) > 0
    assert sum(each["queued"] for each in client.items("/v1/threads")) == 5
    assert client.get(thread("late")).status_code == 404
    hold.release()
    client.await_empty_queue()
    eventually(lambda: client.say("late").status_code == 200)


def test_answered_messages_do_not_count_against_the_queue(start):
    client = start(queued=2, queued_in_thread=2, sweep_seconds=RARELY)
    assert [client.say("t").status_code for _ in range(6)] == [200] * 6


def test_open_turns_are_picked_up_on_start_but_not_those_of_other_flows(start, location, instant):
    with Agent("support", db=location, embeddings=instant) as mine, Agent(db=location, embeddings=instant) as other:
        for number in range(4):
            mine.send(f"t{number % 2}", QUESTION, wait=False)
        other.send("theirs", QUESTION, wait=False)
    client = start(db=location, sweep_seconds=RARELY)
    client.await_empty_queue()
    assert [turn["status"] for name in ("t0", "t1") for turn in client.turns(name)] == ["answered"] * 4
    assert client.turns("theirs")[0]["status"] == "queued"


def test_the_sweep_answers_what_another_process_queued(start, location):
    client = start(db=location, sweep_seconds=0.05)
    for number in range(2):
        client.agent.send(f"t{number}", QUESTION, wait=False)
        client.await_empty_queue()
    assert len(client.items("/v1/events", types="reply")) == 2


def test_forgetting_a_customer_with_queued_messages_does_not_bring_them_back(start, hold):
    client = start(model=hold.model, workers=1)
    client.say("busy", headers=ASYNC)
    hold.await_calls()
    client.say("t", headers=ASYNC, customer_id="leaving")
    client.agent.forget("leaving")
    hold.release()
    client.say("busy")
    assert [each["thread_id"] for each in client.items("/v1/threads")] == ["busy"]


def test_past_the_time_for_shutdown_only_started_turns_are_finished(tmp_path, instant, hold):
    with Agent("support", db=tmp_path / "a.db", model=hold.model, embeddings=instant) as agent:
        with running(agent, workers=1, drain_seconds=0) as client:
            client.say("started", headers=ASYNC)
            hold.await_calls()
            client.say("waiting", headers=ASYNC)
            client.server.should_exit = True
            eventually(lambda: client.server.config.app.state.workers.closed)
            hold.release()
        assert [agent.history(name)[0].status for name in ("started", "waiting")] == ["answered", "queued"]
