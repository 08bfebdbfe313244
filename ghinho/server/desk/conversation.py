"""A conversation with staff."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict

from ghinho.agent import Agent
from ghinho.runtime.attending import conversation
from ghinho.server.responses import Json
from ghinho.server.roles import acting, needs
from ghinho.server.schemas import Id, PathId, Text
from ghinho.server.workers import Workers


class SeenReply(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Text
    message_id: Id
    seen: str = ""  # what the guard makes of the text, once the staff member has agreed to that


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router = APIRouter(prefix="/conversations")

    @router.get("/{thread_id}", dependencies=needs("agent"))
    def show(thread_id: PathId) -> Response:
        customer_id = agent._intake.binding(thread_id).customer_id
        return Json(conversation(agent._flow, agent._stores, customer_id, thread_id))

    @router.post("/{thread_id}/reply", dependencies=needs("agent", "reply"))
    async def reply(thread_id: PathId, body: SeenReply, request: Request) -> Response:
        """Refused, with what the customer would get, when the guard would change the words to something not seen."""
        send = partial(agent._desk.reply, thread_id, body.text, body.message_id, acting(request), body.seen)
        return Json(await workers.in_lane(("staff", thread_id), lambda: agent._transcript.turn(send())))

    return router
