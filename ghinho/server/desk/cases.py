"""Reviewing a case."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field, StrictBool

from ghinho.agent import Agent
from ghinho.runtime.dossier import Dossiers
from ghinho.runtime.reviewing import Decision
from ghinho.server.responses import Json
from ghinho.server.roles import acting, needs
from ghinho.server.schemas import Body, Number
from ghinho.server.workers import Workers


class Decided(Body):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{8,64}$")]
    version: int
    approve: StrictBool
    reason: str = ""
    fields: list[str] = Field(default=[])
    guarded: str | None = None
    offered: dict[str, str] = Field(default={})


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router, dossiers = APIRouter(), Dossiers(agent._flow, agent._stores, agent._reviewer)

    @router.get("/cases/{case_id}", dependencies=needs("agent"))
    def case(case_id: Number) -> Response:
        return Json(dossiers.of(case_id))

    @router.post("/cases/{case_id}/decision", dependencies=needs("reviewer", "decision"))
    async def decide(case_id: Number, body: Decided, request: Request) -> Response:
        decision, by = Decision(case_id=case_id, **dict(body)), acting(request)
        entry = await workers.in_lane(("staff", f"case {case_id}"), lambda: agent._reviewer.decide(decision, by))
        return Json({"thread_id": entry.thread_id, "message_id": entry.message_id})

    return router
