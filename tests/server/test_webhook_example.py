import json
import runpy
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
from server.support import CHANNEL_KEY, QUESTION, thread

EXAMPLE = Path(__file__).parents[2] / "examples" / "webhook_channel.py"


@contextmanager
def serving(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def test_a_redelivering_and_failing_channel_gets_each_reply_once(start, hold, tmp_path):
    client, received, statuses = start(model=hold.model, queued=2), [], [200, 500, 200, 200]

    class Channel(BaseHTTPRequestHandler):
        def do_POST(self):
            reply, status = json.loads(self.rfile.read(int(self.headers["Content-Length"]))), statuses.pop(0)
            if status == 200:
                received.append((reply["user"], reply["text"]))
            self.send_response(status)
            self.end_headers()

    with serving(ThreadingHTTPServer(("127.0.0.1", 0), Channel)) as send_url:
        connect = runpy.run_path(str(EXAMPLE))["Bridge"]
        settings = str(client.base_url), CHANNEL_KEY, send_url, tmp_path / "cursor"
        bridge = connect(*settings)
        with serving(bridge.webhook(0)) as webhook:
            messages = [{"id": number, "user": "hà/1", "text": QUESTION} for number in "1123"]
            assert [httpx.post(webhook, json=each).status_code for each in messages] == [200, 200, 200, 503]
            assert httpx.post(webhook, json={"sticker": 1}).status_code == 400
        hold.release()
        client.await_empty_queue()
        client.say("another-channel")
        client.post(f"{thread('chat:hà/1')}/reply", json={"text": "Mai hàng tới ạ"})
        with pytest.raises(httpx.HTTPStatusError):
            bridge.deliver_replies()
        for _ in range(2):
            connect(*settings).deliver_replies()  # as after a restart

    assert received == [("hà/1", turn["reply"]) for turn in client.turns("chat:hà/1")]
    assert len(received) == 3
