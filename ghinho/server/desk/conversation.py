"""A conversation with staff."""

from fastapi import APIRouter, Request, Response

from ghinho.agent import Agent
from ghinho.limits import check_id, check_text
from ghinho.runtime.attending import conversation
from ghinho.runtime.logbook import Logbook
from ghinho.server.responses import Json
from ghinho.server.roles import acting, needs, staff_of
from ghinho.server.schemas import Body, Id, PathId, Text
from ghinho.server.workers import Workers
from ghinho.state import Turn
from ghinho.stores.staff_log import Subject


class SeenReply(Body):
    text: Text
    message_id: Id
    seen: str = ""  # what the guard makes of the text, once the staff member has agreed to that


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router, stores = APIRouter(prefix="/conversations"), agent._stores
    logbook = Logbook(stores.db)

    @router.get("/{thread_id}", dependencies=needs("agent"))
    def show(thread_id: PathId) -> Response:
        customer_id = agent._intake.binding(thread_id).customer_id
        return Json(conversation(agent._flow, stores, customer_id, thread_id))

    @router.post("/{thread_id}/reply", dependencies=needs("agent", "reply"))
    async def reply(thread_id: PathId, body: SeenReply, request: Request) -> Response:
        """Takes over first, so that the agent does not answer the customer's answer. A repeat takes nothing over.

        Refused, with what the customer would get, when the guard would change the words to something not seen.
        """

        def send() -> Turn:
            text, message_id = check_text(body.text, "reply"), check_id(body.message_id, "message id")
            profile = stores.profiles.load(agent._intake.binding(thread_id).customer_id, agent._flow.name)
            if not (profile.standing.handover or stores.inbox.get(thread_id, message_id)):
                taken = agent._desk.take_over(thread_id, acting(request))
                logbook.record(staff_of(request).actor, "take_over", Subject(thread_id=thread_id), taken.message_id)
            return agent._transcript.turn(agent._desk.reply(thread_id, text, message_id, acting(request), body.seen))

        return Json(await workers.in_lane(("staff", thread_id), send))

    return router
