"""What every screen needs: who is signed in, and what the served flows call things."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response

from ghinho.agent import Agent
from ghinho.dialogue.voice import Voice, capital
from ghinho.flow import Flow
from ghinho.profile import Profile
from ghinho.runtime.finding import SEARCHED_TYPES
from ghinho.server.responses import Json
from ghinho.server.roles import needs, staff_of
from ghinho.server.workers import Workers


def routes(agent: Agent, workers: Workers) -> APIRouter:
    router = APIRouter()

    @router.get("/me", dependencies=needs("agent"))
    async def me(request: Request) -> Response:
        staff = staff_of(request)
        return Json({"name": staff.name, "role": staff.role})

    @router.get("/labels", dependencies=needs("agent"))
    def labels(language: Annotated[str, Query(max_length=16)]) -> Response:
        return Json([_labels(flow, language) for flow in agent._flow.served.values()])

    return router


def _labels(flow: Flow, language: str) -> dict[str, Any]:
    """The words that customers hear. A stage has none, so the console words it by its kind."""
    voice = Voice(flow, Profile("", language=language))
    types = {"name", *(field.type for field in flow.fields.values() if not field.member)}
    return {
        "name": flow.name,
        "label": capital(voice.title(flow) if flow.spec.label else flow.name.replace("_", " ")),
        "stages": [{"name": stage.name, "kind": stage.kind if flow.has_form else "open"} for stage in flow.stages],
        "fields": [_field(voice, name) for name in flow.specs],
        "searched": [kind for kind in SEARCHED_TYPES if kind in types],
    }


def _field(voice: Voice, name: str) -> dict[str, Any]:
    spec = voice.flow.specs[name]
    choices = ("yes", "no") if spec.type == "yes_no" else spec.choices
    return {
        "name": name,
        "type": spec.type,
        "label": capital(voice.label(name)),
        "is_own": bool(spec.label or voice.flow.fields[name].member),
        "unit": voice.variants(spec.unit)[0] if spec.unit else "",
        "choices": [(value, capital(voice.value(name, value))) for value in choices],
    }
