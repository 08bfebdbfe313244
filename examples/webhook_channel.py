"""A webhook-style chat channel, connected to ghinho with the channel key.

The channel posts {"id", "user", "text"} here, and takes {"id", "user", "text"} at CHANNEL_SEND_URL.
This is for a bridge that runs outside ghinho; docs/channels.md has the channels that run inside it.

    GHINHO_URL=http://127.0.0.1:8000 GHINHO_CHANNEL_KEY=… CHANNEL_SEND_URL=… python examples/webhook_channel.py
"""

import json
import logging
import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

import httpx

PREFIX = "chat:"  # tells this channel's threads from those of others


class Bridge:
    def __init__(self, ghinho_url: str, key: str, send_url: str, cursor: Path) -> None:
        self.ghinho = httpx.Client(base_url=ghinho_url, headers={"Authorization": f"Bearer {key}"}, timeout=4)
        self.send_url, self.cursor = send_url, cursor

    def forward(self, message: dict[str, str]) -> int:
        """The status for the webhook. Any but 200 makes the channel redeliver, which the message id makes harmless."""
        user, text = f"{PREFIX}{message['user']}", message.get("text") or "[attachment]"  # staff still see a photo came
        body = {"text": text, "customer_id": user, "message_id": str(message["id"])}
        try:
            path = f"/v1/threads/{quote(user, safe='')}/messages"
            status = self.ghinho.post(path, json=body, headers={"Prefer": "respond-async"}).status_code
        except httpx.TransportError:
            return 503
        if status in (409, 413, 422):
            logging.warning("ghinho refused message %s with %s; a redelivery would not help", message["id"], status)
            return 200
        return 200 if status == 202 else 503

    def deliver_replies(self) -> None:
        """The cursor is saved after each reply, so a crash can repeat one, with the same id, but loses none."""
        after = self.cursor.read_text() if self.cursor.exists() else "0"
        for event in self.ghinho.get("/v1/events", params={"after": after}).raise_for_status().json()["items"]:
            if event["thread_id"].startswith(PREFIX):
                user = event["thread_id"].removeprefix(PREFIX)
                reply = {"id": event["id"], "user": user, "text": event["data"]["text"]}
                sent = httpx.post(self.send_url, json=reply)
                if sent.status_code in (400, 404, 410):  # such as a user who left, who must not hold up the others
                    logging.warning("the channel refused reply %s with %s", event["id"], sent.status_code)
                else:
                    sent.raise_for_status()
            draft = self.cursor.with_suffix(".new")
            draft.write_text(str(event["id"]))
            draft.replace(self.cursor)

    def webhook(self, port: int) -> ThreadingHTTPServer:
        forward = self.forward

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                try:
                    status = forward(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                except (KeyError, TypeError, ValueError):
                    status = 400
                self.send_response(status)
                self.end_headers()

        return ThreadingHTTPServer(("127.0.0.1", port), Handler)


if __name__ == "__main__":
    env = os.environ
    bridge = Bridge(env["GHINHO_URL"], env["GHINHO_CHANNEL_KEY"], env["CHANNEL_SEND_URL"], Path("channel.cursor"))
    threading.Thread(target=bridge.webhook(8001).serve_forever, daemon=True).start()
    while True:
        try:
            bridge.deliver_replies()
        except httpx.HTTPError as error:
            logging.warning("replies must wait: %s", type(error).__name__)
        time.sleep(0.5)
