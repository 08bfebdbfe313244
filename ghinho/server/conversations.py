"""Routes for threads: messages, staff actions and events."""

import re
from typing import Annotated, cast

from fastapi import APIRouter, Header, HTTPException, Query, Request, Response

from ghinho.agent import Agent
from ghinho.server import files
from ghinho.server.responses import Json, page, page_at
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

    @router.post(
        "/threads/{thread_id}/messages",
        response_model=Turn | ChannelTurn,
        responses={202: {"model": Turn | ChannelTurn, "description": "Stored. The reply will be an event."}},
    )
    async def send(
        thread_id: PathId,
        message: Message,
        request: Request,
        prefer: Annotated[list[str] | None, Header(description="`respond-async` to be answered with 202.")] = None,
    ) -> Response:
        """One turn. A repeated `message_id` returns the stored turn."""
        wait = not any(_ASYNC.search(value) for value in prefer or ())
        if message.attachments:
            turn = await files.send_with_files(agent, workers, thread_id, message, wait=wait)
        else:
            turn = await workers.send(thread_id, message.text, message.customer_id, message.message_id, wait=wait)
        is_staff = request.scope["role"] == "staff"
        shown = turn if is_staff else {name: getattr(turn, name) for name in ChannelTurn.model_fields}
        return Json(shown) if wait else Json(shown, 202, {"Preference-Applied": "respond-async"})

    @router.get("/threads/{thread_id}/messages", response_model=Page[Turn])
    def history(thread_id: PathId, after: str | None = None, limit: Limit = PAGE) -> Response:
        """The transcript, oldest first. The cursor is a message id."""
        turns = agent.history(thread_id, after=after, limit=limit + 1)
        return page(turns[:limit], turns[limit - 1].message_id if len(turns) > limit else None)

    @router.get("/threads/{thread_id}", response_model=State)
    def state(thread_id: PathId) -> Response:
        """Where the thread's customer stands now."""
        return Json(agent.state(thread_id))

    @router.post("/threads/{thread_id}/resume", response_model=Turn)
    async def resume(thread_id: PathId) -> Response:
        """Answer what is queued. Otherwise say where things stand, adding no turn."""
        return Json(await workers.in_lane(("staff", thread_id), lambda: agent.resume(thread_id)))

    @router.post("/threads/{thread_id}/review", response_model=Turn)
    async def review(thread_id: PathId, decision: Decision) -> Response:
        """Approve, or reject with a reason. The named fields are asked for again."""
        return Json(await workers.in_lane(("staff", thread_id), lambda: agent.review(thread_id, **dict(decision))))

    @router.post("/threads/{thread_id}/take-over", response_model=Turn)
    async def take_over(thread_id: PathId, actor: Actor | None = None) -> Response:
        """Silence the agent for this customer."""
        return Json(
            await workers.in_lane(("staff", thread_id), lambda: agent.take_over(thread_id, **dict(actor or ())))
        )

    @router.post("/threads/{thread_id}/reply", response_model=Turn)
    async def reply(thread_id: PathId, message: StaffReply) -> Response:
        """Write to the customer as a staff member."""
        return Json(await workers.in_lane(("staff", thread_id), lambda: agent.reply(thread_id, **dict(message))))

    @router.post("/threads/{thread_id}/hand-back", response_model=Turn)
    async def hand_back(thread_id: PathId, actor: Actor | None = None) -> Response:
        """Let the agent go on from its pending question."""
        return Json(
            await workers.in_lane(("staff", thread_id), lambda: agent.hand_back(thread_id, **dict(actor or ())))
        )

    @router.post("/threads/{thread_id}/retry", response_model=Turn)
    async def retry(thread_id: PathId, which: Retry | None = None) -> Response:
        """Answer a message that was set aside, or send again what was undelivered. By default, the thread's last."""
        return Json(await workers.in_lane(("staff", thread_id), lambda: agent.retry(thread_id, **dict(which or ()))))

    @router.get("/threads", response_model=Page[Thread])
    def threads(
        stage: str | None = None,
        waiting: bool | None = None,
        customer_id: str | None = None,
        queued: bool | None = None,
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
            offset=after,
            limit=limit + 1,
        )
        return page_at(after, limit, found)

    @router.get("/cases", response_model=Page[Case])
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

    @router.get("/overview", response_model=Overview)
    def overview() -> Response:
        """The served flow's threads, counted by stage."""
        return Json(agent.overview())

    @router.get("/events", response_model=Page[Event])
    def events(
        request: Request,
        after: Cursor = 0,
        limit: Limit = PAGE,
        types: Annotated[list[str] | None, Query(examples=[["reply"]], description="Repeated, or with commas.")] = None,
    ) -> Response:
        """What turns caused, in order. `next` is always the cursor to poll with."""
        wanted = _event_types(types or [])
        if request.scope["role"] == "channel":
            if wanted not in ([], ["reply"]):
                raise HTTPException(403, "the channel key can only read reply events")
            wanted = ["reply"]
        found = agent.events(after, limit=limit, types=wanted or None)
        return page(found, str(found[-1].id if found else after))

    return router


def _event_types(given: list[str]) -> list[EventType]:
    """The agent refuses a name that is no event type."""
    return cast(list[EventType], sorted({name.strip() for value in given for name in value.split(",")} - {""}))
