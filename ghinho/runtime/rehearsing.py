"""Running a message through the graph as a new customer's first, and storing nothing."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal
from uuid import uuid4

from ghinho.flow import Flow
from ghinho.graph.build import build
from ghinho.graph.context import Context
from ghinho.guard import guard
from ghinho.inputs import CustomerMessage
from ghinho.limits import check_text
from ghinho.profile import Profile
from ghinho.records import stamp
from ghinho.retrieval.bundle import Retrieval
from ghinho.retrieval.hits import as_hit
from ghinho.runtime.failures import Failure, fell_back
from ghinho.state import Hit
from ghinho.stores.roster import TRIAL
from ghinho.understanding.commands import to_data


@dataclass(frozen=True)
class Rehearsal:
    """`outcome` is `unasked` when the message was not taken for a question, so that no lesson can answer it."""

    outcome: Literal["taught", "offered", "other", "missed", "unasked"]
    reply: str
    commands: list[dict[str, Any]]
    documents: list[Hit]
    failure: Failure | None


class Rehearser:
    def __init__(self, flow: Flow, retrieval: Retrieval, new_context: Callable[[], Context]) -> None:
        self._flow, self._lessons, self._new_context = flow, retrieval.lessons, new_context
        self._graph = build(None, {})  # without the user's own steps, which may act on the world

    def ask(self, text: str, lesson_id: int) -> Rehearsal:
        """What the customer would get, and whether that is the lesson's answer."""
        answer, trial = self._lessons.one(lesson_id).answer, f"{TRIAL}{uuid4().hex}"
        guarded, forms = guard(check_text(text), self._flow.languages), {it.name: it for it in self._flow.forms}
        context = replace(self._new_context(), load=lambda customer_id: (Profile(customer_id), forms))
        message = CustomerMessage(trial, trial, trial, stamp(), guarded.text, guarded.found)
        final = self._graph.invoke({"input": message}, context=context, version="v2").value
        cited, offered = final["documents"], final["finding"].offers if final["gap"] else ()
        sources = self._lessons.get([it.id for it in (*cited, *(it.found for it in offered)) if it.kind == "lesson"])
        alike = {("lesson", key) for key, each in sources.items() if each.text == answer}
        is_offered = any((it.found.kind, it.found.id) in alike and it.label in final["reply"].options for it in offered)
        return Rehearsal(
            "taught" if any((each.kind, each.id) in alike for each in cited)
            else "offered" if is_offered
            else "other" if cited
            else "missed" if final["query"].reading.rest
            else "unasked",
            final["reply"].text,
            list(map(to_data, final["commands"])),
            list(map(as_hit, cited)),
            fell_back(context.model.usage.failure),
        )  # fmt: skip
