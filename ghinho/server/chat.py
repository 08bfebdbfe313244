"""The web chat's routes: its script, a page to try it, and what its browsers call."""

import asyncio
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Query, Request, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles
from pydantic import Field

from ghinho.agent import Agent
from ghinho.channels import Incoming
from ghinho.channels.web import Web
from ghinho.errors import InvalidInput
from ghinho.limits import check_text
from ghinho.server.capacity import Capacity
from ghinho.server.chat_door import Caller, Door
from ghinho.server.chat_news import News
from ghinho.server.chat_view import Look, View
from ghinho.server.responses import Json, done
from ghinho.server.schemas import Body
from ghinho.server.shutdown import Shutdown, in_thread
from ghinho.server.switchboard import Switchboard
from ghinho.state import Attachment

WIDGET = Path(__file__).parent / "widget"
READING_THREADS = 8
BUSY_SECONDS = 1  # between looks at a turn that is being answered, since a silent one ends with no event
LONGEST_TEXT = 4000
_ID = "^[0-9a-f]{32}$"


class Said(Body):
    id: str = Field(pattern=_ID)
    text: str = Field(max_length=LONGEST_TEXT)
    picked: bool = False  # an option's button, after which no more of a burst is waited for


class WebChat:
    def __init__(
        self, agent: Agent, flow: str, name: str, switchboard: Switchboard, capacity: Capacity, shutdown: Shutdown
    ) -> None:
        web = switchboard.config.channels[name]
        assert isinstance(web, Web)
        self.name, self.door = name, Door(web, switchboard.config.url, capacity)
        self._web, self._switchboard, self._shutdown = web, switchboard, shutdown
        self._view, self._news = View(agent, flow, name, web), News(agent._stores.events)
        self._reading, self._poll_seconds = asyncio.Semaphore(READING_THREADS), capacity.chat.poll_seconds

    def add_to(self, app: FastAPI) -> None:
        router = APIRouter(prefix=f"/channels/{self.name}", include_in_schema=False)

        @router.options("/{call}")
        async def preflight() -> Response:
            return done()

        @router.post("/visitors")
        async def new_visitor() -> Response:
            return Json({"token": self._web.new_token()})

        @router.post("/messages")
        async def say(request: Request, said: Said) -> Response:
            await self._hear(request.scope["caller"], said.id, check_text(said.text), at_once=said.picked)
            return done()

        @router.post("/files")
        async def upload(request: Request, message_id: Annotated[str, Query(alias="id", pattern=_ID)]) -> Response:
            if not (data := await request.body()):
                raise InvalidInput("the file is empty")
            await self._hear(request.scope["caller"], message_id, "", Attachment(data), at_once=True)
            return done()

        @router.get("/messages")
        async def poll(request: Request, seen: str = "") -> Response:
            await request.body()
            leaving = asyncio.ensure_future(request.receive())  # after the body, only a disconnection comes
            try:
                async with self._shutdown.allowing(0):
                    look = await self._next(request.scope["caller"], seen, leaving)
            finally:
                leaving.cancel()
            return Json(look.shown) if look.shown else done()

        app.include_router(router)
        app.mount(router.prefix, StaticFiles(directory=WIDGET, check_dir=False))

    async def page(self, _: Request) -> Response:
        return HTMLResponse((WIDGET / "page.html").read_text("utf-8").replace("{name}", self.name))

    async def _hear(self, caller: Caller, message_id: str, text: str, *files: Attachment, at_once: bool) -> None:
        sender, *_ = await in_thread(partial(self._view.senders, caller), self._reading)
        message = Incoming(sender, message_id, text)
        await self._switchboard.hear(self.name, message, caller.customer_id, files=files, at_once=at_once)
        self._news.ring(self._view.owners(caller))

    async def _next(self, caller: Caller, seen: str, leaving: asyncio.Future[Any]) -> Look:
        """Wait until the conversation differs from the version seen, the time is up or the caller has left."""
        until = monotonic() + self._poll_seconds
        with self._news.bell(self._view.owners(caller)) as bell:
            while True:
                bell.clear()
                look = await in_thread(partial(self._view.look, caller, seen), self._reading)
                if look.shown:
                    return look
                seconds, ringing = until - monotonic(), asyncio.ensure_future(bell.wait())
                try:
                    pause = min(seconds, BUSY_SECONDS) if look.is_busy else seconds
                    await asyncio.wait([ringing, leaving], timeout=pause, return_when=asyncio.FIRST_COMPLETED)
                finally:
                    ringing.cancel()
                if leaving.done() or monotonic() >= until:
                    return look
