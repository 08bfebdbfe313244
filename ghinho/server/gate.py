"""What every request passes through: its caller, its size and pace, then a route; and a log line on the way out."""

import asyncio
import re
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, nullcontext
from time import perf_counter
from urllib.parse import quote_from_bytes

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ghinho.errors import StorageError
from ghinho.server.access import SIGN_IN, Access
from ghinho.server.capacity import Capacity
from ghinho.server.chat_door import Door
from ghinho.server.errors import failure, outage
from ghinho.server.logs import log
from ghinho.server.metrics import Metrics
from ghinho.server.patience import Pace
from ghinho.server.shutdown import Shutdown, abandonable

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
LAST_BODY_SECONDS = 2  # on shutdown, for a body that is on its way
_MESSAGE = re.compile(r"POST /v1/threads/[^/]+/messages")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


class Gate:
    def __init__(
        self,
        app: ASGIApp,
        access: Access,
        capacity: Capacity,
        metrics: Metrics,
        shutdown: Shutdown,
        doors: Mapping[str, Door],
    ) -> None:
        """Each of the `doors` admits the callers of the paths that start with its key."""
        self._app, self._access, self._capacity, self._metrics = app, access, capacity, metrics
        self._shutdown, self._doors = shutdown, doors

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = perf_counter(), 0
        # Decoded, the thread "a/messages" could not be told from the messages of the thread "a".
        scope = {**scope, "path": quote_from_bytes(scope["raw_path"], safe="/%")}
        door = next((door for start, door in self._doors.items() if scope["path"].startswith(start)), None)
        headers = HEADERS | door.headers(scope) if door else HEADERS

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                for name, value in headers.items():  # a route's own are stricter
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        try:
            async with self._shutdown.allowing(self._capacity.stop_seconds):
                admitted = await self._access.admit(scope["method"], scope["path"], Headers(scope=scope))
            scope["access"], scope["staff"] = admitted
            if scope["staff"] and scope["staff"].name:  # so that the console follows a change of role
                headers = headers | {"Ghinho-Role": scope["staff"].role}
            with door.admitting(scope) if door else nullcontext(self._limit(scope)) as limit:
                async with self._shutdown.allowing(min(LAST_BODY_SECONDS, self._capacity.stop_seconds)):
                    replay = await self._read_body(scope, receive, limit)
                async with self._shutdown.allowing(self._capacity.stop_seconds):
                    await abandonable(self._app(scope, replay, sending))
        except HTTPException as refusal:
            if not status:
                await failure(refusal.status_code, refusal.detail, refusal.headers)(scope, receive, sending)
        except StorageError as error:
            if not status:
                await outage(error)(scope, receive, sending)
        except ClientDisconnect:
            return None
        except Exception:  # noqa: BLE001 - users' validators and embedders run under the routes
            log.exception("a request failed")
            if not status:
                await failure(500, "the server failed; its log says where")(scope, receive, sending)
        return self._record(scope, status, perf_counter() - started)

    def _limit(self, scope: Scope) -> int:
        line = f"{scope['method']} {scope['path']}"
        if line == SIGN_IN:
            return self._capacity.staff.sign_in_bytes
        if line.startswith("PUT /v1/documents/"):
            return self._capacity.document_bytes
        return self._capacity.message_bytes if _MESSAGE.fullmatch(line) else self._capacity.body_bytes

    async def _read_body(self, scope: Scope, receive: Receive, limit: int) -> Receive:
        """Read up to the limit and no further, and return a `receive` that gives the body to the route."""
        request, body = Request(scope, receive), bytearray()
        too_large = HTTPException(413, f"the body is over the limit of {limit:,} bytes")
        if int(request.headers.get("content-length", 0)) > limit:
            raise too_large
        pace, chunks = Pace(self._capacity), request.stream()
        async with aclosing(chunks):
            while chunk := await self._next_chunk(chunks, pace):
                body += chunk
                if len(body) > limit:
                    raise too_large
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay

    async def _next_chunk(self, chunks: AsyncIterator[bytes], pace: Pace) -> bytes:
        """Empty at the body's end."""
        try:
            async with asyncio.timeout(pace.seconds_left):
                chunk = await anext(chunks, b"")
        except TimeoutError:
            seconds, rate = self._capacity.client_seconds, self._capacity.client_bytes_a_second
            slow = f"the body stalled for {seconds:g} seconds, or came at under {rate:,g} bytes a second"
            raise HTTPException(408, f"{slow}; nothing was stored", {"Connection": "close"}) from None
        pace.moved(len(chunk))
        return chunk

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        """By the route's pattern, since a path or a query is the caller's own text."""
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.count_request(method, route, status, seconds)
        if status >= 400 or method not in ("GET", "HEAD", "OPTIONS"):  # the console, channels and probes all poll
            facts = {"method": method, "route": route, "status": status, "role": scope.get("access")}
            log.info("request", extra={"request": facts | {"seconds": round(seconds, 4)}})
