"""Routes for threads: messages, staff actions and events."""

import re
from collections.abc import Callable
from functools import partial
from typing import Annotated, cast

from fastapi import APIRouter, Header, HTTPException, Query, Request, Response

from ghinho.agent import Agent
from ghinho.server import files
from ghinho.server.responses import Json, page, page_at
from ghinho.server.roles import acting, needs
from ghinho.server.schemas import (
    PAGE,
    Actor,
    ChannelTurn,
    Cursor,
    Decision,
    Limit,
    Message,
    Page,
    PathId,
    Retry,
    StaffReply,
)
from ghinho.server.workers import Workers
from ghinho.state import Case, CaseStatus, Event, EventType, Overview, State, Thread, Turn

_ASYNC = re.compile(r"(^|,)\s*respond-async\s*($|[,;])", re.IGNORECASE)


def routes(agent: Agent, workers: Workers, flow: str) -> APIRouter:
    router = APIRouter(prefix="/v1", tags=["conversations"])
    router.include_router(files.routes(agent))

    async def act(verb: Callable[..., Turn], thread_id: str, request: Request, body: Actor | None) -> Response:
        given = dict(body or ()) | {"by": acting(request, body.by if body else None)}
        return Json(await workers.in_lane(("staff", thread_id), lambda: verb(thread_id, **given)))

    @router.post(
        "/threads/{thread_id}/messages",
        response_model=Turn | ChannelTurn,
        responses={202: {"model": Turn | ChannelTurn, "description": "Stored. The reply will be an event."}},
        dependencies=needs("admin"),
    )
    async def send(
        thread_id: PathId,
        message: Message,
        request: Request,
        prefer: Annotated[list[str] | None, Header(description="`respond-async` to be answered with 202.")] = None,
    ) -> Response:
        """One turn. A repeated `message_id` returns the stored turn."""
        wait = not any(_ASYNC.search(value) for value in prefer or ())

        def store() -> Turn:
            attachments = list(map(files.decoded, message.attachments))
            send = partial(agent.send, customer_id=message.customer_id, message_id=message.message_id, wait=False)
            return send(thread_id, message.text, attachments=attachments)

        turn = await workers.send(thread_id, store, wait=wait)
        is_staff = request.scope["access"] == "staff"
        shown = turn if is_staff else {name: getattr(turn, name) for name in ChannelTurn.model_fields}
        return Json(shown) if wait else Json(shown, 202, {"Preference-Applied": "respond-async"})

    @router.get("/threads/{thread_id}/messages", response_model=Page[Turn], dependencies=needs("agent"))
    def history(thread_id: PathId, after: str | None = None, limit: Limit = PAGE) -> Response:
        """The transcript, oldest first. The cursor is a message id."""
        turns = agent.history(thread_id, after=after, limit=limit + 1)
        return page(turns[:limit], turns[limit - 1].message_id if len(turns) > limit else None)

    @router.get("/threads/{thread_id}", response_model=State, dependencies=needs("agent"))
    def state(thread_id: PathId) -> Response:
        """Where the thread's customer stands now."""
        return Json(agent.state(thread_id))

    @router.post("/threads/{thread_id}/resume", response_model=Turn, dependencies=needs("admin"))
    async def resume(thread_id: PathId) -> Response:
        """Answer what is queued. Otherwise say where things stand, adding no turn."""
        return Json(await workers.in_lane(("staff", thread_id), lambda: agent.resume(thread_id)))

    @router.post("/threads/{thread_id}/review", response_model=Turn, dependencies=needs("reviewer", "decision"))
    async def review(thread_id: PathId, decision: Decision, request: Request) -> Response:
        """Approve, or reject with a reason. The named fields are asked for again."""
        return await act(agent.review, thread_id, request, decision)

    @router.post("/threads/{thread_id}/take-over", response_model=Turn, dependencies=needs("agent", "take_over"))
    async def take_over(thread_id: PathId, request: Request, actor: Actor | None = None) -> Response:
        """Silence the agent for this customer."""
        return await act(agent.take_over, thread_id, request, actor)

    @router.post("/threads/{thread_id}/reply", response_model=Turn, dependencies=needs("agent", "reply"))
    async def reply(thread_id: PathId, message: StaffReply, request: Request) -> Response:
        """Write to the customer as a staff member."""
        return await act(agent.reply, thread_id, request, message)

    @router.post("/threads/{thread_id}/hand-back", response_model=Turn, dependencies=needs("agent", "hand_back"))
    async def hand_back(thread_id: PathId, request: Request, actor: Actor | None = None) -> Response:
        """Let the agent go on from its pending question."""
        return await act(agent.hand_back, thread_id, request, actor)

    @router.post("/threads/{thread_id}/retry", response_model=Turn, dependencies=needs("agent", "retry"))
    async def retry(thread_id: PathId, request: Request, which: Retry | None = None) -> Response:
        """Answer a message that was set aside, or send again what was undelivered. By default, the thread's last."""
        return await act(agent.retry, thread_id, request, which)

    @router.get("/threads", response_model=Page[Thread], dependencies=needs("agent"))
    def threads(
        stage: str | None = None,
        waiting: bool | None = None,
        customer_id: str | None = None,
        queued: bool | None = None,
        query: Annotated[str | None, Query(description="A name, phone, CCCD, email or id.")] = None,
        after: Cursor = 0,
        limit: Limit = PAGE,
    ) -> Response:
        """The served flow's threads: those waiting for staff first, then the most recently active."""
        found = agent.threads(
            flow=flow,
            stage=stage,
            waiting=waiting,
            customer_id=customer_id,
            queued=queued,
            query=query,
            offset=after,
            limit=limit + 1,
        )
        return page_at(after, limit, found)

    @router.get("/cases", response_model=Page[Case], dependencies=needs("agent"))
    def cases(
        customer_id: str | None = None,
        of_flow: Annotated[str | None, Query(alias="flow")] = None,
        status: CaseStatus | None = None,
        after: Cursor = 0,
        limit: Limit = PAGE,
    ) -> Response:
        """Applications of every flow, oldest first."""
        found = agent.cases(customer_id=customer_id, flow=of_flow, status=status, offset=after, limit=limit + 1)
        return page_at(after, limit, found)

    @router.get("/overview", response_model=Overview, dependencies=needs("agent"))
    def overview() -> Response:
        """The served flow's threads, counted by stage."""
        return Json(agent.overview())

    @router.get("/events", response_model=Page[Event], dependencies=needs("admin"))
    def events(
        request: Request,
        after: Cursor = 0,
        limit: Limit = PAGE,
        types: Annotated[list[str] | None, Query(examples=[["reply"]], description="Repeated, or with commas.")] = None,
    ) -> Response:
        """What turns caused, in order. `next` is always the cursor to poll with."""
        wanted = _event_types(types or [])
        if request.scope["access"] == "channel":
            if wanted not in ([], ["reply"]):
                raise HTTPException(403, "the channel key can only read reply events")
            wanted = ["reply"]
        found = agent.events(after, limit=limit, types=wanted or None)
        return page(found, str(found[-1].id if found else after))

    return router


def _event_types(given: list[str]) -> list[EventType]:
    """The agent refuses a name that is no event type."""
    return cast(list[EventType], sorted({name.strip() for value in given for name in value.split(",")} - {""}))
