"""Routes for what is held on a customer."""

from datetime import timedelta
from typing import Any

from fastapi import APIRouter, Response

from ghinho.agent import Agent
from ghinho.server.responses import Json, done, page, page_at
from ghinho.server.roles import needs
from ghinho.server.schemas import (
    PAGE,
    Cursor,
    Customer,
    Limit,
    NewNote,
    Number,
    Page,
    PathId,
    Retention,
    Search,
    Values,
)
from ghinho.server.workers import Workers
from ghinho.state import Hit


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router = APIRouter(prefix="/v1", tags=["customers"])

    @router.get("/customers", response_model=Page[Customer], dependencies=needs("admin"))
    def customers(after: Cursor = 0, limit: Limit = PAGE) -> Response:
        """Where every customer stands in the served flow."""
        found = agent.customers(limit=limit + 1, offset=after)
        return page_at(after, limit, [{"customer_id": key, "state": state} for key, state in found.items()])

    @router.get("/customers/{customer_id}", response_model=dict[str, Any], dependencies=needs("admin", "export"))
    def export(customer_id: PathId) -> Response:
        """All that is held on a customer. Their files are in base64."""
        return Json(agent.export(customer_id))

    @router.patch("/customers/{customer_id}", status_code=204, dependencies=needs("reviewer", "edit"))
    async def update_customer(customer_id: PathId, change: Values) -> Response:
        """Set values as the company: the flow's fields, `customer` (the name) or `tier`. Null clears one."""
        await workers.in_lane(("customer", customer_id), lambda: agent.update_customer(customer_id, change.values))
        return done()

    @router.delete("/customers/{customer_id}", response_model=dict[str, int], dependencies=needs("admin", "erasure"))
    async def forget(customer_id: PathId) -> Response:
        """Erase a customer, and count what went. It is safe to repeat."""
        return Json(await workers.in_lane(("customer", customer_id), lambda: agent.forget(customer_id)))

    @router.post("/customers/{customer_id}/notes", status_code=204, dependencies=needs("agent", "note_added"))
    def remember(customer_id: PathId, note: NewNote) -> Response:
        """Keep a note or a past message from another system."""
        agent.remember(customer_id, **dict(note))
        return done()

    @router.delete(
        "/customers/{customer_id}/notes/{note_id}", status_code=204, dependencies=needs("reviewer", "note_deleted")
    )
    def delete_note(customer_id: PathId, note_id: Number) -> Response:
        """Delete one note. The message that it came from stays in the transcript."""
        agent.delete_note(customer_id, note_id)
        return done()

    @router.post("/customers/{customer_id}/recall", response_model=Page[Hit], dependencies=needs("agent"))
    def recall(customer_id: PathId, search: Search) -> Response:
        """The customer's best notes, relevant or not."""
        return page(agent.recall(customer_id, search.query, search.k))

    @router.post("/purge", response_model=dict[str, int], dependencies=needs("admin", "purge"))
    def purge(retention: Retention) -> Response:
        """Erase customers not active for that long, and the others' turns and notes of that age."""
        return Json(agent.purge(timedelta(days=retention.older_than_days)))

    return router
