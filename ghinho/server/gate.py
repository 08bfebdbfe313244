"""What every request passes through: its key, then its size, then a route; and a log line on the way out."""

from time import perf_counter
from urllib.parse import quote_from_bytes

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ghinho.server.access import Keys
from ghinho.server.capacity import Capacity
from ghinho.server.errors import failure
from ghinho.server.logs import log
from ghinho.server.metrics import Metrics

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


class Gate:
    def __init__(self, app: ASGIApp, keys: Keys, capacity: Capacity, metrics: Metrics) -> None:
        self._app, self._keys, self._capacity, self._metrics = app, keys, capacity, metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = perf_counter(), 0
        # Decoded, the thread "a/messages" could not be told from the messages of the thread "a".
        scope = {**scope, "path": quote_from_bytes(scope["raw_path"], safe="/%")}

        async def sending(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        try:
            scope["role"] = self._keys.admit(scope["method"], scope["path"], Headers(scope=scope))
            await self._app(scope, await self._read_body(scope, receive), sending)
        except HTTPException as refusal:
            await failure(refusal.status_code, refusal.detail)(scope, receive, sending)
        except ClientDisconnect:
            return None
        except Exception:  # noqa: BLE001 - users' validators and embedders run under the routes
            log.exception("a request failed")
            if not status:
                await failure(500, "the server failed; its log says where")(scope, receive, sending)
        return self._record(scope, status, perf_counter() - started)

    async def _read_body(self, scope: Scope, receive: Receive) -> Receive:
        """Read up to the limit and no further, and return a `receive` that gives the body to the route."""
        request, body = Request(scope, receive), bytearray()
        is_document = scope["method"] == "PUT" and scope["path"].startswith("/v1/documents/")
        limit = self._capacity.document_bytes if is_document else self._capacity.body_bytes
        too_large = HTTPException(413, f"the body is over the limit of {limit:,} bytes")
        if int(request.headers.get("content-length", 0)) > limit:
            raise too_large
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return replay

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        """By the route's pattern, since a path or a query is the caller's own text."""
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        self._metrics.count_request(method, route, status, seconds)
        if status >= 400 or method not in ("GET", "HEAD"):  # the console, channels and probes all poll
            facts = {"method": method, "route": route, "status": status, "role": scope.get("role")}
            log.info("request", extra={"request": facts | {"seconds": round(seconds, 4)}})
