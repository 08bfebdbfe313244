"""Writing the staff log from the routes' declarations, once an act has happened and before its response leaves."""

import asyncio
import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self
from urllib.parse import unquote

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ghinho.errors import StorageError
from ghinho.runtime.logbook import Logbook, claimed
from ghinho.server.errors import outage
from ghinho.server.logs import log
from ghinho.server.shutdown import in_thread
from ghinho.stores.database import LARGEST_ID
from ghinho.stores.staff_log import Actor, Subject

THREADS = 8
_IDS = ("customer_id", "thread_id", "case_id")


class Pending:
    """The entry that a request will leave if it succeeds. Whom it is on comes from its path, body and response.

    A route that found nothing to do answers with `"is_new": false`, and leaves none.
    """

    def __init__(self, logbook: Logbook, threads: asyncio.Semaphore) -> None:
        self._logbook, self._threads = logbook, threads
        self.act: str | None = None

    @classmethod
    def of(cls, request: Request) -> Self:
        pending: Self = request.scope["pending_entry"]
        return pending

    async def begin(self, request: Request, actor: Actor, act: str) -> None:
        path = {name: unquote(value, errors="surrogateescape") for name, value in request.path_params.items()}
        is_json = "json" in request.headers.get("content-type", "").lower() and request.method != "PUT"
        given = _object(await request.body()) if is_json else {}
        item = next((value for name, value in path.items() if name not in _IDS), None)
        subject = _with_ids(_with_ids(Subject(item=item), path), given)
        self._actor, self._by = actor, given.get("by") if isinstance(given.get("by"), str) else None
        self._subject = await in_thread(lambda: self._logbook.before(act, subject), self._threads)
        self.act = act

    async def finish(self, status: int, answer: Mapping[str, Any]) -> None:
        if act := self.act:
            self.act = None
            await in_thread(lambda: self._write(act, status, answer), self._threads)

    def _write(self, act: str, status: int, answer: Mapping[str, Any]) -> None:
        if status >= 300:
            return self._logbook.record_failed(self._actor, act, self._subject)
        if answer.get("is_new") is False:
            return None
        actor = self._actor if self._actor.name else claimed(self._by, "key")
        subject = _with_ids(self._subject, answer)
        if subject == Subject() and isinstance(answer.get("id"), int):  # what it made, such as a lesson
            subject = Subject(item=str(answer["id"]))
        return self._logbook.record(actor, act, subject, answer.get("message_id"))


class Recorder:
    """If the entry cannot be written, a read is refused. A change has been made by then, so it is still answered."""

    def __init__(self, app: ASGIApp, logbook: Logbook) -> None:
        self._app, self._logbook, self._threads = app, logbook, asyncio.Semaphore(THREADS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        scope["pending_entry"] = pending = Pending(self._logbook, self._threads)
        held, is_read, is_refused = list[Message](), scope["method"] == "GET", False

        async def sending(message: Message) -> None:
            nonlocal is_refused
            if pending.act and message["type"] == "http.response.start":
                return held.append(message)
            if held:
                act, start = pending.act, held.pop()
                try:
                    await pending.finish(start["status"], {} if is_read else _object(message.get("body", b"")))
                except StorageError as error:
                    if is_refused := is_read:
                        return await outage(error)(scope, receive, send)
                    log.error("the staff log may lack a %s by %s: %s", act, scope["staff"].name or "the key", error)
                await send(start)
            return None if is_refused else await send(message)

        return await self._app(scope, receive, sending)


def _object(body: bytes) -> dict[str, Any]:
    try:
        found = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return found if isinstance(found, dict) else {}


def _with_ids(subject: Subject, found: Mapping[str, Any]) -> Subject:
    """The ids that it lacks. Nothing has validated them yet."""
    customer_id, thread_id = (each if isinstance(each := found.get(name), str) else None for name in _IDS[:2])
    case = str(found.get("case_id"))
    case_id = int(case) if case.isdecimal() and len(case) < len(str(LARGEST_ID)) else None
    return replace(
        subject,
        customer_id=subject.customer_id or customer_id,
        thread_id=subject.thread_id or thread_id,
        case_id=subject.case_id or case_id,
    )
