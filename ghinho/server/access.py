"""Who is calling, and what each key may do."""

import re
from hashlib import sha256
from hmac import compare_digest
from typing import Literal

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException

from ghinho.errors import InvalidInput

Role = Literal["staff", "channel", "anyone"]

_PUBLIC = re.compile(r"/|/healthz|/openapi\.json|/favicon\.ico|/console(/.*)?|/channels/.*|/chat")
_FOR_CHANNELS = re.compile(r"POST /v1/threads/[^/]+/messages|GET /v1/events")
_BROWSER_HEADERS = ("origin", "sec-fetch-site")  # a page can neither set nor remove these


def _digest(key: bytes) -> bytes:
    """Digests have one length, so comparing them does not give away the key's."""
    return sha256(key.strip()).digest()


class Keys:
    def __init__(self, api_key: str, channel_key: str | None) -> None:
        given: dict[Role, str | None] = {"staff": api_key, "channel": channel_key}
        if any(key is not None and not key.strip() for key in given.values()):
            raise InvalidInput("a key cannot be empty")
        self._digests = {role: _digest(key.encode(errors="surrogateescape")) for role, key in given.items() if key}
        if self._digests["staff"] == self._digests.get("channel"):
            raise InvalidInput("GHINHO_CHANNEL_KEY must differ from GHINHO_API_KEY")

    def admit(self, method: str, path: str, headers: Headers) -> Role:
        """The caller's role, or an HTTPException. A route that is not listed above is for staff alone."""
        if _PUBLIC.fullmatch(path):
            return "anyone"
        role = self._role(headers.get("authorization", ""))
        if role is None:
            raise HTTPException(401, "the key is missing or wrong; send it as Authorization: Bearer <key>")
        if role == "channel" and any(name in headers for name in _BROWSER_HEADERS):
            raise HTTPException(403, "the channel key is for a channel's own server, never a browser")
        if role == "channel" and not _FOR_CHANNELS.fullmatch(f"{method} {path}"):
            raise HTTPException(403, "the channel key can only send messages and read reply events")
        return role

    def _role(self, authorization: str) -> Role | None:
        scheme, _, key = authorization.partition(" ")
        offered = _digest(key.encode("latin-1"))  # the bytes as they were sent
        matches = [role for role, digest in self._digests.items() if compare_digest(offered, digest)]
        return matches[0] if matches and scheme.lower() == "bearer" else None
