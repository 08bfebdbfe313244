"""A model that tests can hold up, and real servers on loopback."""

import http.client
import json
import socket
import threading
import time
from collections.abc import Callable
from contextlib import contextmanager
from urllib.parse import quote

import httpx
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatResult

from ghinho.server import create_app
from ghinho.server.capacity import Capacity
from ghinho.server.serving import Server, listen

KEY, CHANNEL_KEY = "staff-key-for-tests", "channel-key-for-tests"
STAFF, CHANNEL = {"Authorization": f"Bearer {KEY}"}, {"Authorization": f"Bearer {CHANNEL_KEY}"}
ASYNC = {"Prefer": "respond-async"}
QUESTION = "Khi nào kiện hàng của tôi tới nơi?"
PATIENCE = 60  # only bounds a test that has already failed


class Model(BaseChatModel):
    """Calls `on_call` with the prompt's last message, then answers."""

    on_call: Callable[[str], object] = lambda _: None

    @property
    def _llm_type(self):
        return "held"

    def _generate(self, messages, *_, **__):
        self.on_call(messages[-1].text)
        return ChatResult(generations=[ChatGeneration(message=AIMessage("Dạ, bên em đã ghi nhận ạ."))])


class Hold:
    """Keeps every model call waiting until `release`."""

    def __init__(self):
        self._released, self._calls = threading.Event(), threading.Semaphore(0)
        self.model = Model(on_call=self._wait)

    def _wait(self, _):
        self._calls.release()
        self._released.wait(PATIENCE)

    def await_calls(self, count=1):
        assert all(self._calls.acquire(timeout=PATIENCE) for _ in range(count))

    def release(self):
        self._released.set()


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Client(httpx.Client):
    def __init__(self, url):
        limits = httpx.Limits(max_connections=None)
        super().__init__(base_url=url, headers=STAFF, timeout=PATIENCE, limits=limits, verify=False, trust_env=False)

    def say(self, thread_id, text=QUESTION, headers=None, **body):
        return self.post(f"{thread(thread_id)}/messages", json={"text": text, **body}, headers=headers)

    def items(self, path, **query):
        return self.get(path, params=query).raise_for_status().json()["items"]

    def turns(self, thread_id):
        return self.items(f"{thread(thread_id)}/messages")

    def await_empty_queue(self):
        eventually(lambda: self.get("/v1/overview").json().get("queued") == 0)


def thread(thread_id):
    return f"/v1/threads/{quote(thread_id, safe='')}"


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


@contextmanager
def running(agent, api_key=KEY, channels=None, **capacity):
    """A client of the application under uvicorn. `client.server` is uvicorn's server."""
    limits = Capacity(**capacity)
    app = create_app(agent, api_key=api_key, channel_key=CHANNEL_KEY, capacity=limits, channels=channels)
    server = Server(app, limits)
    with listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        runner = threading.Thread(target=server.run, args=([listener],), daemon=True)
        runner.start()
        try:
            with Client(url) as client:
                client.server = server
                eventually(lambda: server.started)
                yield client
        finally:
            server.should_exit = True
            runner.join(PATIENCE)
    assert not runner.is_alive()


def connect(client, sent=b""):
    """A bare connection to the client's server, with little room for what it does not read."""
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 16 * 1024)
    connection.settimeout(PATIENCE)
    connection.connect((client.base_url.host, client.base_url.port))
    connection.sendall(sent)
    return connection


def head(line, length=0, key=KEY):
    fields = f"Host: x\r\nAuthorization: Bearer {key}\r\nContent-Type: application/json\r\nContent-Length: {length}"
    return f"{line} HTTP/1.1\r\n{fields}\r\n\r\n".encode()


def received(connection):
    """The next response's status and JSON."""
    response = http.client.HTTPResponse(connection)
    response.begin()
    return response.status, json.loads(response.read())
