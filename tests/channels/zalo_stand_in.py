"""Zalo's API and token host, as its SDK and other connectors describe them."""

import hmac
import json
import secrets
import threading
import time
from collections import defaultdict, deque
from hashlib import sha256
from urllib.parse import parse_qsl

from channels.answering import Loopback

APP_ID, OA_ID, APP_SECRET, OA_SECRET = "1", "9", "app-secret-4f7a", "oa-secret-91cd"


class ZaloStandIn(Loopback):
    """`script` holds the fates of the next sends: an error's code, "down", "hang", "take and hang", or None."""

    def __init__(self):
        super().__init__()
        self.sent, self.script, self.token_script, self.files = defaultdict(list), deque(), deque(), {}
        self.paths, self.tokens, self.refreshes, self.refusals = [], [], 0, 0
        self.life, self.has_profile, self._lock = 90_000, True, threading.Lock()
        self.authorize()

    def authorize(self):
        """The owner links the app, which ends the tokens before."""
        self._issue()
        self.first = self._refresh

    def expire(self):
        self._expires_at = 0

    def keys(self, **changed):
        keys = {"app_id": APP_ID, "oa_id": OA_ID, "app_secret": APP_SECRET, "oa_secret": OA_SECRET}
        return keys | {"refresh_token": self.first, "api": self.url} | changed

    def config(self, **changed):
        return f"zalo: {json.dumps(self.keys(**changed))}\n"

    def fate(self, to, text):
        return self.script.popleft() if self.script else None

    def take(self, to, text):
        self.sent[to].append(text)

    def answer(self, path, headers, body):
        self.paths.append(path)
        if path == "/v4/oa/access_token":
            with self._lock:
                return self._renew(headers, dict(parse_qsl(body.decode())))
        if path == "/v3.0/oa/message/cs":
            return self._refusal(headers) or self._send(json.loads(body))
        if path == "/v2.0/oa/getoa" and self.has_profile:
            return self._refusal(headers) or (200, {"error": 0, "data": {"oa_id": OA_ID}}, {})
        return self.files.get(path, (404, b"", {}))

    def _issue(self):
        self._access, self._refresh = secrets.token_urlsafe(), secrets.token_urlsafe()
        self._expires_at = time.time() + self.life
        self.tokens += [self._access, self._refresh]

    def _renew(self, headers, form):
        if self.token_script:
            return self.token_script.popleft()
        wanted = {"app_id": APP_ID, "grant_type": "refresh_token", "refresh_token": self._refresh}
        if form != wanted or headers["secret_key"] != APP_SECRET:
            self.refusals += 1
            return 200, {"error": -14014, "error_name": f"Invalid refresh token {form.get('refresh_token')}"}, {}
        self._issue()
        self.refreshes += 1
        return 200, {"access_token": self._access, "refresh_token": self._refresh, "expires_in": str(self.life)}, {}

    def _refusal(self, headers):
        if (token := headers["access_token"]) != self._access:
            return _error(-216, token)
        if time.time() > self._expires_at:
            return _error(-220, token)
        if headers["appsecret_proof"] != hmac.new(APP_SECRET.encode(), token.encode(), sha256).hexdigest():
            return _error(-242, token)
        return None

    def _send(self, body):
        to, text = body["recipient"]["user_id"], body["message"]["text"]
        fate = self.fate(to, text) if 0 < len(text) <= 2000 else -201
        if isinstance(fate, int):
            return _error(fate, self._access)
        if fate in (None, "take and hang"):
            self.take(to, text)
        if fate in ("hang", "take and hang"):
            self.released.wait()
        if fate:
            return 502, b"<html>Bad Gateway</html>", {}
        return 200, {"error": 0, "message": "Success", "data": {"message_id": secrets.token_hex(), "user_id": to}}, {}


def _error(code, token):
    """It quotes the token, to show that Zalo's words are not passed on."""
    return 200, {"error": code, "message": f"Refused for {token}"}, {}


def event(text="Xin chào", name="user_send_text", sender="7", number=0, attachments=None, **changed):
    message = {"msg_id": f"m{number}", "text": text} | ({"attachments": attachments} if attachments else {})
    envelope = {"app_id": APP_ID, "event_name": name, "sender": {"id": sender}, "recipient": {"id": OA_ID}}
    return envelope | {"message": message, "timestamp": str(int(time.time() * 1000))} | changed


def signed(data, secret=OA_SECRET):
    """The body and its headers. No serializer would write this body again, so only the raw bytes verify."""
    body = json.dumps(data, ensure_ascii=False, separators=(" ,", ":  "))
    mac = sha256(f"{APP_ID}{body}{data['timestamp']}{secret}".encode()).hexdigest()
    return body.encode(), {"x-zevent-signature": f"mac={mac}", "authorization": ""}


def post(client, data, secret=OA_SECRET):
    body, headers = signed(data, secret)
    return client.post("/channels/zalo", content=body, headers=headers)
