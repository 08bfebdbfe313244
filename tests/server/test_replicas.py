import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx
import pytest
from server.relay import Relay
from server.support import ASYNC, KEY, PATIENCE, eventually, refusal

CUSTOMERS = 50


@pytest.fixture
def relay(postgres_url):
    url = urlsplit(postgres_url)
    with Relay(url.hostname, url.port or 5432) as relay:
        login = "".join(url.netloc.rpartition("@")[:2])
        relay.url = url._replace(netloc=f"{login}127.0.0.1:{relay.port}").geturl()
        yield relay


def test_two_replicas_double_deliveries_and_a_kill(postgres_url, spawn):
    survivor, victim = [ready() for ready in [spawn(postgres_url), spawn(postgres_url, "kiện")]]
    assert KEY not in survivor.link
    half_way = threading.Barrier(CUSTOMERS + 1, timeout=PATIENCE)

    def deliver(name, number, text, *replicas):
        for replica in replicas:
            try:
                response = replica.say(name, text, ASYNC, customer_id=name, message_id=str(number))
            except httpx.TransportError:
                response = survivor.say(name, text, ASYNC, customer_id=name, message_id=str(number))
            assert response.status_code == 202

    def write(customer):
        """Half the customers never write again after the kill, so only the sweep can answer them."""
        name, both = f"c{customer}", [survivor, victim][:: 1 if customer % 4 < 2 else -1]
        deliver(name, 0, "Shop mở cửa lúc nào?", *both)
        deliver(name, 1, "Khi nào kiện hàng tới?", victim, victim)
        half_way.wait()
        for number in range(2, 4 if customer % 2 else 2):
            deliver(name, number, f"Còn đơn thứ {number} thì sao?", *both)
        return name, ["0", "1", "2", "3"] if customer % 2 else ["0", "1"]

    seen = []

    def read_on():
        seen.extend(survivor.items("/v1/events", after=seen[-1]["id"] if seen else 0, limit=1000))

    with ThreadPoolExecutor(CUSTOMERS) as pool:
        writers = [pool.submit(write, customer) for customer in range(CUSTOMERS)]
        eventually(lambda: read_on() or half_way.n_waiting == CUSTOMERS)
        assert victim.process.stdout.readline() == "holding\n"
        half_way.wait()
        victim.process.kill()
        eventually(lambda: read_on() or all(writer.done() for writer in writers))
    sent = dict(writer.result() for writer in writers)
    eventually(lambda: read_on() or survivor.get("/v1/overview").json()["queued"] == 0)
    read_on()

    assert [event["id"] for event in seen] == list(range(1, len(seen) + 1))
    for name, ids in sent.items():
        assert [(turn["message_id"], turn["status"]) for turn in survivor.turns(name)] == [(i, "answered") for i in ids]
        assert [each["message_id"] for each in seen if (each["thread_id"], each["type"]) == (name, "reply")] == ids


def test_replicas_notice_each_others_documents(start, postgres_url):
    one, other = start(db=postgres_url), start(db=postgres_url)

    def found():
        return " ".join(hit["text"] for hit in other.post("/v1/search", json={"query": "phí gửi xe"}).json()["items"])

    assert found() == ""
    for fee in ("5.000", "8.000"):
        one.put("/v1/documents/xe.txt", content=f"Phí gửi xe là {fee} đồng.")
        assert fee in found()
    assert "5.000" not in found()
    one.delete("/v1/documents/xe.txt")
    assert found() == ""


def test_during_a_restart_requests_get_503_and_afterwards_nothing_is_lost(relay, start, hold, caplog):
    client = start(db=relay.url, model=hold.model, sweep_seconds=0.1)
    for number in range(3):
        assert client.say("t", headers=ASYNC, message_id=f"before-{number}").status_code == 202
    hold.await_calls()
    relay.cut()
    hold.release()  # the turn in hand cannot be stored
    refused = [client.say("t", message_id="during"), client.get("/v1/threads"), client.get("/healthz")]
    assert {refusal(response) for response in refused} == {(503, "unavailable")}
    assert all("Retry-After" in each.headers and "127.0.0.1" not in each.text for each in refused)
    assert "ghinho_database_up 0.0" in client.get("/metrics").text
    eventually(lambda: "queued messages must wait" in caplog.text)

    relay.restore()
    client.await_empty_queue()
    assert client.say("t", message_id="during").status_code == 200
    ids = ["before-0", "before-1", "before-2", "during"]
    assert [(turn["message_id"], turn["status"]) for turn in client.turns("t")] == [(i, "answered") for i in ids]
    assert [event["message_id"] for event in client.items("/v1/events", types="reply")] == ids


def test_a_restart_between_requests_fails_none(relay, start):
    client = start(db=relay.url, sweep_seconds=3600)
    with ThreadPoolExecutor(8) as pool:
        assert all(each.is_success for each in pool.map(client.say, "abcdefgh"))  # fills the pool
    relay.cut()
    relay.restore()
    assert [client.say(name).status_code for name in "abc"] == [200] * 3
