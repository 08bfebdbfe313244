"""The pauses here are a client's behaviour. No test asserts on a duration."""

import json
import select
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from server.support import ASYNC, PATIENCE, connect, eventually, head, received

from ghinho.server.workers import INTAKE_THREADS

SECONDS = 0.3
POST, HEALTH = "POST /v1/threads/t/messages", head("GET /healthz")
LARGE = {"text": "x" * 3_000_000}


def drip(connection):
    """A byte at a time, until the server has something to say."""
    for _ in range(PATIENCE * 20):
        if select.select([connection], [], [], 0.05)[0]:
            return
        connection.sendall(b"a")
    pytest.fail("the server never gave up")


def is_closed(connection):
    with suppress(ConnectionError):
        return connection.recv(1) == b""
    return True


@pytest.mark.parametrize("is_reused", [False, True])
@pytest.mark.parametrize(
    ("sent", "drips"),
    [(HEALTH[:30], False), (HEALTH[:30], True), (head(POST, 100) + b'{"te', False), (head(POST, 99_999), True)],
    ids=["half the headers", "dripping headers", "4 of 100 bytes", "dripping body"],
)
def test_a_slow_request_gets_408(start, sent, drips, is_reused):
    client = start(client_seconds=SECONDS)
    with connect(client, HEALTH if is_reused else b"") as connection:
        assert not is_reused or received(connection)[0] == 200
        connection.sendall(sent)
        if drips:
            drip(connection)
        status, body = received(connection)
        assert (status, body["error"]["code"]) == (408, "timeout") and is_closed(connection)
    assert client.agent.threads() == []


def test_silence_gets_408(start):
    with connect(start(client_seconds=SECONDS)) as connection:
        assert received(connection)[0] == 408 and is_closed(connection)


def test_a_refused_body_cannot_drip_on(start):
    with connect(start(client_seconds=SECONDS), head(POST, 99_999, key="wrong")) as connection:
        assert received(connection)[0] == 401
        with suppress(ConnectionError):
            drip(connection)
        assert is_closed(connection)


def test_a_response_that_is_never_read_is_dropped(start):
    client = start(client_seconds=SECONDS)
    client.agent.export = lambda _: LARGE
    with connect(client, head("GET /v1/customers/c")) as connection:
        assert connection.recv(12) == b"HTTP/1.1 200"
        eventually(lambda: not client.server.server_state.connections)


def test_a_slow_upload_and_a_slow_download_may_outlast_the_limit(start):
    client, line = start(client_seconds=1), "Phí gửi xe là 5.000 đồng.".encode().ljust(999) + b"\n"
    client.agent.export = lambda _: LARGE
    with connect(client, head("PUT /v1/documents/xe.txt", 40 * len(line))) as connection:
        for _ in range(40):
            connection.sendall(line)
            time.sleep(0.05)
        assert received(connection)[0] == 200
        connection.sendall(head("GET /v1/customers/c"))
        data = bytearray()
        for _ in range(40):
            data += connection.recv(65536)
            time.sleep(0.05)
        while not data.endswith(b"}") and (more := connection.recv(65536)):
            data += more
    assert json.loads(data.partition(b"\r\n\r\n")[2]) == LARGE
    assert [each.name for each in client.agent.documents()] == ["xe.txt"]


def test_waiting_for_the_server_or_between_requests_is_not_slowness(start, hold):
    client = start(model=hold.model, client_seconds=SECONDS)
    with ThreadPoolExecutor() as pool, connect(client, HEALTH) as idle:
        assert received(idle)[0] == 200
        waiting = pool.submit(client.say, "t")
        hold.await_calls()
        with connect(client) as silent:
            assert received(silent)[0] == 408  # so the limit has passed
        hold.release()
        assert waiting.result().status_code == 200
        idle.sendall(HEALTH)
        assert received(idle)[0] == 200


def test_visitors_who_log_in_during_their_turns_hold_up_no_other_202(start, hold):
    client, names = start(model=hold.model), [f"t{number}" for number in range(INTAKE_THREADS + 1)]
    for name in names:
        client.say(name, headers=ASYNC)
    hold.await_calls(len(names))
    entered, send = [], client.agent.send
    client.agent.send = lambda *given, **named: entered.append(given) or send(*given, **named)
    with ThreadPoolExecutor(len(names)) as pool:
        linking = [pool.submit(client.say, name, headers=ASYNC, customer_id=f"c-{name}") for name in names]
        eventually(lambda: len(entered) == len(names))
        assert client.say("other", headers=ASYNC).status_code == 202
        assert not any(each.done() for each in linking)
        hold.release()
    assert {each.result().status_code for each in linking} == {202}
