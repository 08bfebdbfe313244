"""Routes for what answers come from: documents and lessons, and the questions that neither covers."""

from fastapi import APIRouter, Request, Response

from ghinho.agent import Agent
from ghinho.errors import InvalidInput
from ghinho.server.responses import Json, done, page, page_at
from ghinho.server.roles import needs
from ghinho.server.schemas import PAGE, AsIs, Cursor, Limit, NewLesson, Number, Page, PathId, Search
from ghinho.server.workers import Workers
from ghinho.state import Document, Gap, Hit, Lesson, Report

_FILE = {"required": True, "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router = APIRouter(prefix="/v1", tags=["knowledge"])

    @router.post("/search", response_model=Page[Hit], dependencies=needs("agent"))
    def search(search: Search) -> Response:
        """The best passages, relevant or not."""
        return page(agent.search(search.query, search.k))

    @router.get("/documents", response_model=Page[Document], dependencies=needs("agent"))
    def documents(after: Cursor = 0, limit: Limit = PAGE) -> Response:
        """The documents that answers come from."""
        return page_at(after, limit, agent.documents(limit=limit + 1, offset=after))

    @router.put(
        "/documents/{name}",
        response_model=Report,
        openapi_extra={"requestBody": _FILE},
        dependencies=needs("admin", "document_added"),
    )
    async def add_document(name: PathId, request: Request, as_is: AsIs = False) -> Response:
        """Store the body as a file, replacing the document of that name. The name's ending gives the format."""
        if request.headers.get("content-type", "").lower().startswith("multipart/"):
            raise InvalidInput("send the file's own bytes as the body, not a multipart form")
        data = await request.body()
        return Json(await workers.read_document(lambda: agent.add_document(name, data, as_is=as_is)))

    @router.delete("/documents/{name}", status_code=204, dependencies=needs("admin", "document_removed"))
    def remove_document(name: PathId) -> Response:
        """Remove a document."""
        agent.remove_document(name)
        return done()

    @router.post("/reindex", response_model=dict[str, int], dependencies=needs("admin"))
    async def reindex() -> Response:
        """Embed every text that has no vector from the present embedder."""
        return Json({"embedded": await workers.read_document(agent.reindex)})

    @router.get("/gaps", response_model=Page[Gap], dependencies=needs("agent"))
    def gaps(after: Cursor = 0, limit: Limit = PAGE) -> Response:
        """Questions that nothing covered, grouped by meaning, the commonest first."""
        return page_at(after, limit, agent.gaps(limit=limit + 1, offset=after))

    @router.delete("/gaps/{gap_id}", status_code=204, dependencies=needs("reviewer", "gap_dismissed"))
    def dismiss_gap(gap_id: Number) -> Response:
        """Drop a group of questions that needs no answer."""
        agent.dismiss_gap(gap_id)
        return done()

    @router.get("/lessons", response_model=Page[Lesson], dependencies=needs("agent"))
    def lessons(after: Cursor = 0, limit: Limit = PAGE) -> Response:
        """What staff have taught."""
        return page_at(after, limit, agent.lessons(limit=limit + 1, offset=after))

    @router.post("/lessons", response_model=Lesson, dependencies=needs("reviewer", "lesson_taught"))
    def teach(lesson: NewLesson) -> Response:
        """Give every customer this answer to the question and its paraphrases."""
        return Json(agent.teach(lesson.question, lesson.answer, as_is=lesson.as_is))

    @router.delete("/lessons/{lesson_id}", status_code=204, dependencies=needs("reviewer", "lesson_withdrawn"))
    def withdraw_lesson(lesson_id: Number) -> Response:
        """Stop giving a taught answer."""
        agent.withdraw_lesson(lesson_id)
        return done()

    return router
