"""A web chat's visitor, over HTTP."""

import time
from uuid import uuid4

import jwt
from server.support import eventually

SHOP, SECRET = "https://shop.example", "an-invented-identity-secret-for-tests"
CONFIG = f"web: {{origins: ['{SHOP}'], identity_secret: {SECRET}}}\n"
BASE = "/channels/web"


def identity(customer_id, seconds=600, secret=SECRET, algorithm="HS256", **claims):
    claims = {"sub": customer_id, "exp": int(time.time()) + seconds, **claims}
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, secret, algorithm)


class Visitor:
    def __init__(self, client, token=None, signed=None, **headers):
        self.client, self.signed, self.extra = client, signed, headers
        self.token = token
        if token is None and signed is None:
            self.token = self.call("POST", "visitors").raise_for_status().json()["token"]

    @property
    def thread_id(self):
        return f"web:{self.token.partition('.')[0]}@{self.client.agent.overview().flow}"

    def call(self, method, path, **request):
        proofs = {"Ghinho-Visitor": self.token or "", "Ghinho-Identity": self.signed or ""}
        headers = {"Authorization": "", "Origin": SHOP, **proofs, **self.extra}
        return self.client.request(method, f"{BASE}/{path}", headers=headers, **request)

    def post(self, text, **more):
        return self.call("POST", "messages", json={"id": uuid4().hex, "text": text, **more})

    def upload(self, data, message_id=None):
        return self.call("POST", f"files?id={message_id or uuid4().hex}", content=data)

    def poll(self, seen=""):
        return self.call("GET", "messages", params={"seen": seen})

    def follow(self, shown, is_done):
        """Poll as a browser does, each time waiting for a change."""
        while not is_done(shown):
            shown = self.poll(shown["version"]).json()
        return shown

    def settled(self):
        eventually(lambda: not self.poll().raise_for_status().json()["typing"])
        return self.poll().json()

    def say(self, text):
        self.post(text).raise_for_status()
        return self.settled()

    def texts(self, author="customer"):
        return [each["text"] for each in self.settled()["messages"] if each["from"] == author]
