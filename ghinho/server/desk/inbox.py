"""The inbox: customers, who has taken them, and what has changed."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field, StrictInt

from ghinho.agent import Agent
from ghinho.runtime.triage import Triage
from ghinho.server.desk.watching import Watch
from ghinho.server.responses import Json, done, page_at
from ghinho.server.roles import acting, needs
from ghinho.server.schemas import MAX_PAGE, Body, Cursor, Limit, PathId
from ghinho.server.workers import Workers
from ghinho.stores.database import LARGEST_ID
from ghinho.stores.roster_pages import Filter, View

PAGE = 30
POLL_SECONDS = 20  # shorter than proxies and the console wait for a response


class Search(Body):
    query: str
    limit: StrictInt = Field(PAGE, ge=1, le=MAX_PAGE)


class Taking(Body):
    taken_from: str | None = None  # the colleague who has the customer, when that is meant


class ReadMark(Body):
    up_to: StrictInt = Field(ge=1, le=LARGEST_ID)


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router, triage, watch = APIRouter(), Triage(agent._flow, agent._stores), Watch(agent._stores.changes.marker)

    @router.get("/inbox", dependencies=needs("agent"))
    def inbox(
        request: Request,
        view: View = "all",
        stage: Annotated[str | None, Query(pattern=r"^[^\x00]+$")] = None,
        after: Annotated[Cursor, Query(le=LARGEST_ID)] = 0,
        limit: Limit = PAGE,
    ) -> Response:
        wanted = Filter("stage", stage) if stage else Filter(view, acting(request))
        return page_at(after, limit, triage.page(wanted, limit + 1, after))

    @router.get("/inbox/counts", dependencies=needs("agent"))
    def counts(request: Request) -> Response:
        return Json(triage.counts(acting(request)))

    @router.post("/inbox/search", dependencies=needs("agent"))
    def search(wanted: Search) -> Response:
        """A POST, so that no proxy logs a name or a number as part of an address."""
        return page_at(0, wanted.limit, triage.search(wanted.query, wanted.limit + 1))

    @router.get("/inbox/threads/{thread_id}", dependencies=needs("agent"))
    def row(thread_id: PathId) -> Response:
        """The row of the thread's customer, or null."""
        return Json(triage.of_thread(thread_id))

    @router.post("/inbox/customers/{customer_id}/take", dependencies=needs("agent", "take"))
    def take(customer_id: PathId, taking: Taking, request: Request) -> Response:
        triage.take(customer_id, acting(request), taking.taken_from)
        return done()

    @router.post("/inbox/customers/{customer_id}/release", dependencies=needs("agent", "release"))
    def release(customer_id: PathId, taking: Taking, request: Request) -> Response:
        triage.release(customer_id, acting(request), taking.taken_from)
        return done()

    @router.post("/inbox/customers/{customer_id}/read", dependencies=needs("agent"))
    def read(customer_id: PathId, mark: ReadMark, request: Request) -> Response:
        triage.mark_read(customer_id, acting(request), mark.up_to)
        return done()

    @router.get("/changes", dependencies=needs("agent"))
    async def changes(request: Request, seen: str = "") -> Response:
        """Answers when the marker is another than `seen`, the time is up or the server stops."""
        await request.body()
        leaving: asyncio.Future[Any] = asyncio.ensure_future(request.receive())  # only a disconnection can come
        change = watch.change_from(seen)
        try:
            async with workers.shutdown.allowing(0):
                await asyncio.wait([change, leaving], timeout=POLL_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            return Json({"marker": change.result() if change.done() else seen})
        finally:
            change.cancel()
            leaving.cancel()

    return router
