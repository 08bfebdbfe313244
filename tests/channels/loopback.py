"""What the stand-ins for Telegram and Messenger share: a server on loopback that can be made to fail."""

import io
import json
import threading
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

from PIL import Image
from server.support import PATIENCE, eventually

HANG, DROP = "hang", "drop"
ASKS_FOR_A_FILE = "name: bill\nfields: {bill: {type: file}}\nstages: [{name: ask, collect: [bill]}, {name: done}]\n"


class Loopback:
    """`answer` gives a status, a body and perhaps headers. `script[name]` holds what the next calls get instead,
    where `name` is the last part of their path.
    """

    def __init__(self):
        self.script, self.calls, self.files, self.sent = defaultdict(deque), [], {}, defaultdict(list)
        self.faults = []  # requests that break the provider's rules
        self.closed = threading.Event()

    def answer(self, method, path, query, body):
        return self.files.get(path, (404, b"<h1>Not found</h1>"))

    def reply_to(self, customer, act):
        """The message that the customer gets after `act`."""
        count = len(self.sent[customer])
        act()
        return eventually(lambda: self.sent[customer][count:])[0]

    def __enter__(self):
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(ConnectionError):
                    outer._serve(self)

            do_POST = do_GET

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()
        assert not self.faults

    def _serve(self, request):
        url, body = urlsplit(request.path), request.rfile.read(int(request.headers.get("content-length", 0)))
        self.calls.append(name := url.path.rsplit("/", 1)[-1])
        answer = self.script[name].popleft() if self.script[name] else None
        if answer == HANG:
            self.closed.wait(PATIENCE)
        if answer in (HANG, DROP):
            return
        given = request.command, unquote(url.path), dict(parse_qsl(url.query)), json.loads(body or "{}")
        status, content, *headers = answer or self.answer(*given)
        request.send_response(status)
        for header in dict(*headers).items():
            request.send_header(*header)
        request.end_headers()
        request.wfile.write(content if isinstance(content, bytes) else json.dumps(content).encode())


def photo():
    Image.new("RGB", (400, 300), "teal").save(data := io.BytesIO(), "JPEG")
    return data.getvalue()


def units(text):
    return len(text.encode("utf-16-le")) // 2
