"""Who is calling, and what each key may do."""

import asyncio
import re
from hashlib import sha256
from hmac import compare_digest
from typing import Literal

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException

from ghinho.errors import InvalidInput
from ghinho.runtime.sessions import PREFIX, Sessions
from ghinho.server.roles import Staff
from ghinho.server.shutdown import in_thread

Level = Literal["staff", "channel", "anyone"]  # of access; a staff member also has a role

SIGN_IN = "POST /desk/sign-in"
SESSION_THREADS = 8
_IN_USE = "ghinho-in-use"  # the console sends it after a key press or a click, and not when it merely polls
_PUBLIC = re.compile(r"/|/healthz|/openapi\.json|/favicon\.ico|/console(/.*)?|/channels/.*|/chat")
_FOR_CHANNELS = re.compile(r"POST /v1/threads/[^/]+/messages|GET /v1/events")
_BROWSER_HEADERS = ("origin", "sec-fetch-site")  # a page can neither set nor remove these


def _digest(key: bytes) -> bytes:
    """Digests have one length, so comparing them does not give away the key's."""
    return sha256(key.strip()).digest()


class Keys:
    def __init__(self, api_key: str, channel_key: str | None) -> None:
        given: dict[Level, str | None] = {"staff": api_key, "channel": channel_key}
        if any(key is not None and not key.strip() for key in given.values()):
            raise InvalidInput("a key cannot be empty")
        self._digests = {role: _digest(key.encode(errors="surrogateescape")) for role, key in given.items() if key}
        if self._digests["staff"] == self._digests.get("channel"):
            raise InvalidInput("GHINHO_CHANNEL_KEY must differ from GHINHO_API_KEY")

    def holder(self, key: str) -> Level | None:
        offered = _digest(key.encode("latin-1"))  # the bytes as they were sent
        matches = [level for level, digest in self._digests.items() if compare_digest(offered, digest)]
        return matches[0] if matches else None


class Access:
    def __init__(self, keys: Keys, sessions: Sessions) -> None:
        self._keys, self._sessions, self._threads = keys, sessions, asyncio.Semaphore(SESSION_THREADS)

    async def admit(self, method: str, path: str, headers: Headers) -> tuple[Level, Staff | None]:
        """Who is calling, or an HTTPException. A route that is not listed above is for staff alone."""
        if _PUBLIC.fullmatch(path) or f"{method} {path}" == SIGN_IN:
            return "anyone", None
        key = bearer(headers)
        holder = self._keys.holder(key)
        if holder == "staff":
            return holder, Staff(None, "admin")
        if holder == "channel":
            if any(name in headers for name in _BROWSER_HEADERS):
                raise HTTPException(403, "the channel key is for a channel's own server, never a browser")
            if not _FOR_CHANNELS.fullmatch(f"{method} {path}"):
                raise HTTPException(403, "the channel key can only send messages and read reply events")
            return holder, None
        if not key.startswith(PREFIX):
            raise HTTPException(401, "the key is missing or wrong; send it as Authorization: Bearer <key>")
        owner = await in_thread(lambda: self._sessions.owner(key, renew=_IN_USE in headers), self._threads)
        if owner is None:
            raise HTTPException(401, "the session has ended; sign in again")
        return "staff", Staff(*owner)


def bearer(headers: Headers) -> str:
    scheme, _, key = headers.get("authorization", "").partition(" ")
    return key if scheme.lower() == "bearer" else ""
