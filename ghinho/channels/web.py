"""The web chat's settings and credentials. Its browsers fetch their replies, from routes of the server's own."""

import hmac
import re
import secrets
from collections.abc import Sequence

import jwt
from pydantic import PrivateAttr, SecretStr, field_validator

from ghinho.channels.interface import Channel, ChannelContext, Forged, Incoming, Request
from ghinho.errors import InvalidInput
from ghinho.limits import check_id

SHORTEST_SECRET = 32  # bytes, as RFC 7518 asks for HS256
CLOCK_SECONDS = 30  # that the site's clock may differ from ours
_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")


class Web(Channel):
    origins: list[str] = []  # noqa: RUF012 - pydantic copies it
    identity_secret: SecretStr | None = None
    _key: str = PrivateAttr()

    @field_validator("origins")
    @classmethod
    def _as_browsers_write_them(cls, origins: list[str]) -> list[str]:
        written = []
        for origin in origins:
            if not (found := _ORIGIN.fullmatch(origin.lower())):
                raise ValueError("an origin is a scheme and a host in ASCII, with no path or *: https://shop.example")
            scheme, host, port = found.groups()
            is_usual = port in (None, "443" if scheme == "https" else "80")
            written.append(f"{scheme}://{host}" if is_usual else f"{scheme}://{host}:{port}")
        return written

    @field_validator("identity_secret")
    @classmethod
    def _is_long(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret is not None and len(secret.get_secret_value().encode()) < SHORTEST_SECRET:
            raise ValueError(f"this needs {SHORTEST_SECRET} characters or more, as from: openssl rand -hex 32")
        return secret

    def start(self, context: ChannelContext) -> None:
        with context.values.lock("key"):
            if (key := context.values.get("key")) is None:
                context.values.set("key", key := secrets.token_hex(32))
        self._key = key

    def receive(self, request: Request) -> Sequence[Incoming]:
        raise Forged("the web chat has no webhook")

    def send(self, to: str, text: str, options: Sequence[str]) -> None:
        """The reply is in the transcript, which the visitor's browser reads."""

    def new_token(self) -> str:
        """A sender and its signature. Staff and logs see the sender in the thread's id, and that opens nothing."""
        sender = secrets.token_hex(12)
        return f"{sender}.{self._sign('visitor', sender)}"

    def sender_of(self, token: str) -> str:
        sender, _, signature = token.partition(".")
        if not hmac.compare_digest(signature.encode(), self._sign("visitor", sender).encode()):
            raise Forged("the visitor's token is wrong")
        return sender

    def sender_for(self, customer_id: str) -> str:
        """The same on each of a signed-in customer's devices. No token is ever made for it."""
        return f"c{self._sign('customer', customer_id)[:24]}"

    def customer_of(self, identity: str) -> str:
        if self.identity_secret is None:
            raise Forged("an identity was sent, but the channels file has no identity_secret")
        try:
            secret = self.identity_secret.get_secret_value()
            claims = jwt.decode(identity, secret, ["HS256"], {"require": ["sub", "exp"]}, leeway=CLOCK_SECONDS)
            return check_id(claims["sub"], "identity's sub")
        except jwt.ExpiredSignatureError:
            raise Forged("the identity has expired") from None
        except (jwt.InvalidTokenError, InvalidInput):
            raise Forged("the identity must be a JWT signed with HS256, with `exp` and a string as `sub`") from None

    def _sign(self, purpose: str, text: str) -> str:
        return hmac.new(self._key.encode(), f"{purpose}:{text}".encode(), "sha256").hexdigest()
