"""An HTTP server on loopback whose answers a test writes."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers.get("content-length", 0))
        if len(body := self.rfile.read(length)) < length:  # its sender was killed
            return
        status, content, headers = self.server.answer(self.path, self.headers, body)
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        with suppress(OSError):  # its sender has stopped waiting
            self.send_response(status)
            for name, value in {"content-length": len(content), **headers}.items():
                self.send_header(name, str(value))
            self.end_headers()
            self.wfile.write(content)

    def do_GET(self):
        self.do_POST()

    def log_message(self, *_):
        pass


class Loopback(ThreadingHTTPServer):
    """A subclass's `answer(path, headers, body)` returns a status, bytes or JSON data, and headers."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url, self.released = f"http://127.0.0.1:{self.server_port}", threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()
