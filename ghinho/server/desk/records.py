"""A customer's page, and their transcripts."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from ghinho.agent import Agent
from ghinho.limits import check_id
from ghinho.runtime.editing import Editor
from ghinho.runtime.explaining import Explainer
from ghinho.server.responses import Json, page, page_at
from ghinho.server.roles import acting, needs
from ghinho.server.schemas import PAGE, Body, Cursor, Limit, PathId
from ghinho.server.workers import Workers
from ghinho.stores.customer_pages import CustomerPages
from ghinho.stores.database import LARGEST_ID

TurnNumber = Annotated[int, Query(ge=0, le=LARGEST_ID)]
TurnNumbers = Annotated[str, Query(pattern=r"^[0-9]{1,18}(,[0-9]{1,18}){0,99}$")]


class Edit(Body):
    field: str
    value: str | None
    seen: str | None  # the value that staff set out to change
    language: str = Field("en", pattern="^[a-z]{2,3}$")


class StaffNote(Body):
    text: str


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router, stores = APIRouter(), agent._stores
    pages, explainer = CustomerPages(stores.db), Explainer(stores, agent._transcript)

    def editor(by: str | None = None) -> Editor:
        return Editor(agent._flow, stores, agent._importer._ledger, by)

    @router.get("/records/{customer_id}", dependencies=needs("agent"))
    def record(customer_id: PathId) -> Response:
        return Json(editor().record(customer_id))

    @router.get("/records/{customer_id}/notes", dependencies=needs("agent"))
    def record_notes(customer_id: PathId, after: Cursor = 0, limit: Limit = PAGE) -> Response:
        notes = agent._retrieval.notes.newest(check_id(customer_id, "customer id"), limit + 1, min(after, LARGEST_ID))
        return page_at(after, limit, notes)

    @router.get("/records/{customer_id}/threads", dependencies=needs("agent"))
    def record_threads(customer_id: PathId, after: Cursor = 0, limit: Limit = PAGE) -> Response:
        threads = pages.threads(check_id(customer_id, "customer id"), limit + 1, min(after, LARGEST_ID))
        return page_at(after, limit, threads)

    @router.post("/records/{customer_id}/values", dependencies=needs("reviewer", "edit"))
    async def edit_value(customer_id: PathId, edit: Edit, request: Request) -> Response:
        def save() -> str | None:
            return editor(acting(request)).set(customer_id, edit.field, edit.value, edit.seen, edit.language)

        return Json({"value": await workers.in_lane(("customer", customer_id), save)})

    @router.post("/records/{customer_id}/notes", dependencies=needs("agent", "note_added"))
    def add_note(customer_id: PathId, note: StaffNote, request: Request) -> Response:
        return Json(agent._rememberer.add_note(customer_id, note.text, acting(request))._asdict())

    @router.get("/transcripts/{thread_id}", dependencies=needs("agent"))
    def last_turns(thread_id: PathId, before: TurnNumber = LARGEST_ID) -> Response:
        return Json(explainer.before(thread_id, before))

    @router.get("/transcripts/{thread_id}/revisions", dependencies=needs("agent"))
    def turn_revisions(thread_id: PathId, first: TurnNumber = 0) -> Response:
        return Json(explainer.revisions(thread_id, first))

    @router.get("/transcripts/{thread_id}/turns", dependencies=needs("agent"))
    def these_turns(thread_id: PathId, numbers: TurnNumbers) -> Response:
        return page(explainer.these(thread_id, [int(each) for each in numbers.split(",")]))

    return router
