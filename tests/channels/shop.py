"""A shop's own site, on another origin: a strict and unfriendly page with the web chat's tag, and a CRM."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from playwright.sync_api import expect

POLICY = (
    "default-src 'none'; script-src 'nonce-n'; style-src 'nonce-n'; connect-src {chat};"
    " require-trusted-types-for 'script'"
)
PAGE = """<!doctype html><html lang="{lang}"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style nonce="n">
  html {{ font-size: 4px }} * {{ color: red !important; letter-spacing: 9px !important; --accent: red }}
  button, textarea, div {{ display: none !important }}
</style>
<script nonce="n">keys = []; addEventListener("keydown", (event) => keys.push(event.key))</script>
<h1>Shop</h1>
<script nonce="n" src="{chat}/channels/web/chat.js" data-identity="{identity}" defer></script>"""


@contextmanager
def shop():
    """Set `chat` to the chat server's origin. `posted` gets each webhook's body and headers."""
    site = SimpleNamespace(chat="", identity="", lang="vi", posted=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Security-Policy", POLICY.format(**vars(site)))
            self.end_headers()
            self.wfile.write(PAGE.format(**vars(site)).encode())

        def do_POST(self):
            site.posted.append((self.rfile.read(int(self.headers["Content-Length"])), dict(self.headers)))
            self.send_response(204)
            self.end_headers()

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        site.origin = f"http://127.0.0.1:{server.server_port}"
        try:
            yield site
        finally:
            server.shutdown()


class Chat:
    """The widget in a browser's tab. `problems` has its errors, except for requests that failed or were refused."""

    def __init__(self, page):
        self.page, self.problems = page, []
        page.on("console", lambda it: it.type == "error" and "Failed to load" not in it.text and self._note(it.text))
        page.on("pageerror", self._note)
        self.box, self.launcher, self.notice = (page.locator(each) for each in ("textarea", ".launcher", ".notice"))
        self.own, self.replies = (
            page.locator(f".messages {each} .text") for each in (".customer", ":is(.agent, .staff)")
        )
        self.options = page.locator(".options button")

    def _note(self, problem):
        self.problems.append(str(problem))

    def type(self, text):
        self.box.fill(text)
        self.box.press("Enter")

    @contextmanager
    def answered(self):
        count = self.replies.count()
        yield
        expect(self.replies).to_have_count(count + 1)

    def say(self, *texts):
        for text in texts:
            with self.answered():
                self.type(text)

    def pick(self, number):
        with self.answered():
            self.options.nth(number).click()

    def upload(self, data):
        with self.page.expect_file_chooser() as chooser:
            self.page.locator(".composer button").first.click()
        chooser.value.set_files({"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": data})
