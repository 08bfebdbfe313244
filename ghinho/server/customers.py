"""Routes for what is held on a customer."""

from typing import Any

from fastapi import APIRouter, Response

from ghinho.agent import Agent
from ghinho.server.responses import Json, done, page
from ghinho.server.schemas import NewNote, Number, Page, PathId, Search, Values
from ghinho.server.workers import Workers
from ghinho.state import Hit


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router = APIRouter(prefix="/v1/customers/{customer_id}", tags=["customers"])

    @router.get("", response_model=dict[str, Any])
    def export(customer_id: PathId) -> Response:
        """All that is held on a customer."""
        return Json(agent.export(customer_id))

    @router.patch("", status_code=204)
    async def update(customer_id: PathId, change: Values) -> Response:
        """Set values as the company: the flow's fields, `customer` (the name) or `tier`. Null clears one."""
        await workers.in_lane(("customer", customer_id), lambda: agent.update(customer_id, change.values))
        return done()

    @router.delete("", response_model=dict[str, int])
    async def forget(customer_id: PathId) -> Response:
        """Erase a customer, and count what went. It is safe to repeat."""
        return Json(await workers.in_lane(("customer", customer_id), lambda: agent.forget(customer_id)))

    @router.post("/notes", status_code=204)
    def remember(customer_id: PathId, note: NewNote) -> Response:
        """Keep a note or a past message from another system."""
        agent.remember(customer_id, **dict(note))
        return done()

    @router.delete("/notes/{note_id}", status_code=204)
    def delete_note(customer_id: PathId, note_id: Number) -> Response:
        """Delete one note. The message that it came from stays in the transcript."""
        agent.delete_note(customer_id, note_id)
        return done()

    @router.post("/recall", response_model=Page[Hit])
    def recall(customer_id: PathId, search: Search) -> Response:
        """The customer's best notes, relevant or not."""
        return page(agent.recall(customer_id, search.query, search.k))

    return router
