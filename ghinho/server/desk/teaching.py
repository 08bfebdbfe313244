"""Teaching an answer, and trying it."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import Field, StrictBool

from ghinho.agent import Agent
from ghinho.errors import InvalidInput, because
from ghinho.limits import MAX_TEXT, check_id
from ghinho.runtime.rehearsing import Rehearser
from ghinho.runtime.teaching import Origin, Teacher
from ghinho.server.responses import Json, done, page_at
from ghinho.server.roles import needs
from ghinho.server.schemas import PAGE, Body, Cursor, Limit, PathId
from ghinho.server.workers import Workers
from ghinho.state import Turn
from ghinho.stores.database import LARGEST_ID
from ghinho.stores.roster import TRIAL

Key = Annotated[int, Field(ge=1, le=LARGEST_ID)]
PathKey = Annotated[int, Path(ge=1, le=LARGEST_ID)]


class LessonOrigin(Body):
    wordings: list[Annotated[str, Field(max_length=MAX_TEXT)]] = Field(default=[], max_length=10)
    askers: list[str] = Field(default=[], max_length=1000)
    group: Key | None = None
    wording: Key | None = None


class LessonDraft(Body):
    question: str
    answer: str
    origin: LessonOrigin = LessonOrigin()


class Teaching(LessonDraft):
    corrects: list[Key] = Field(default=[], max_length=100)
    as_is: StrictBool = False
    with_details: StrictBool = False


class TrialText(Body):
    text: str


class TrialMessage(TrialText):
    thread_id: str
    message_id: str


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router, teacher = APIRouter(), Teacher(agent._stores, agent._retrieval)
    rehearser = Rehearser(agent._flow, agent._retrieval, agent._runner._new_context)

    @router.get("/lessons", dependencies=needs("agent"))
    def newest_lessons(after: Cursor = 0, limit: Limit = PAGE) -> Response:
        found = agent._retrieval.lessons.newest(limit + 1, min(after, LARGEST_ID))
        return page_at(after, limit, [vars(lesson) | {"to_check": to_check} for lesson, to_check in found])

    @router.get("/teaching/gaps/{gap_id}", dependencies=needs("reviewer"))
    def from_gap(gap_id: PathKey) -> Response:
        return Json(teacher.from_gap(gap_id))

    @router.get("/teaching/turns", dependencies=needs("reviewer"))
    def from_turn(thread_id: str, message_id: str) -> Response:
        return Json(teacher.from_turn(thread_id, message_id))

    @router.get("/teaching/lessons/{lesson_id}", dependencies=needs("reviewer"))
    def from_lesson(lesson_id: PathKey) -> Response:
        return Json(teacher.from_lesson(lesson_id))

    @router.post("/teaching/advice", dependencies=needs("reviewer"))
    def advise(draft: LessonDraft) -> Response:
        return Json(teacher.advise(draft.question, draft.answer, Origin(**dict(draft.origin))))

    @router.post("/lessons", dependencies=needs("reviewer", "lesson_taught"))
    def teach_from(it: Teaching) -> Response:
        teach = partial(teacher.teach, as_is=it.as_is, with_details=it.with_details)
        lessons = teach(it.question, it.answer, Origin(**dict(it.origin)), it.corrects)
        return Json({"id": lessons[0].id, "lessons": lessons})  # the staff log takes the id

    @router.post("/lessons/{lesson_id}/keep", dependencies=needs("reviewer", "lesson_kept"))
    def keep_lesson(lesson_id: PathKey) -> Response:
        teacher.keep(lesson_id)
        return done()

    @router.post("/lessons/{lesson_id}/rehearsal", dependencies=needs("reviewer"))
    async def rehearse(lesson_id: PathKey, question: TrialText) -> Response:
        ask = partial(rehearser.ask, question.text, lesson_id)
        return Json(await workers.in_lane(("staff", f"lesson {lesson_id}"), ask))

    @router.post("/trials/{customer_id}/messages", dependencies=needs("agent"))
    async def send_trial(customer_id: PathId, message: TrialMessage) -> Response:
        thread_id = _trial(message.thread_id)
        send = partial(agent.send, customer_id=_trial(customer_id), message_id=message.message_id, wait=False)

        def store() -> Turn:
            if binding := agent._stores.threads.binding(thread_id):  # a visitor's would be given to the trial
                _trial(binding.customer_id)
            return send(thread_id, message.text)

        await workers.send(thread_id, store, wait=True)
        return done()

    @router.delete("/trials/{customer_id}", dependencies=needs("agent", "erasure"))
    async def erase_trial(customer_id: PathId) -> Response:
        return Json(await workers.in_lane(("customer", _trial(customer_id)), partial(agent.forget, customer_id)))

    return router


def _trial(id: str) -> str:
    if not check_id(id, "id").startswith(TRIAL):
        raise because(InvalidInput(f"a trial's ids start with {TRIAL}"), "not_a_trial")
    return id
