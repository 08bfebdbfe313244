"""Let the policy decide what the commands do, and derive where the customer now stands."""

from dataclasses import replace

from ghinho.dialogue.policy import Recalled, decide
from ghinho.graph.acting import look_ups
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.models import STAFF, recollected, summary_in
from ghinho.models.extractive import extract
from ghinho.understanding.commands import AskAgain, AskAllHeld, AskForPerson, RunTool

GIST_TOKENS = 200


def collect(state: GraphState, context: Context) -> GraphState:
    loaded, commands = state["loaded"], state["commands"]
    recalled = Recalled(
        documents=bool(state["finding"].answers),
        topics=bool(state["finding"].offers),
        look_up=bool(look_ups(state["query"].text, context.tools)) or any(isinstance(it, RunTool) for it in commands),
        has_model=context.chat is not None,
        has_tools=bool(context.tools.schemas),
        last_reply=_last_reply(state) if AskAgain() in commands else "",
        gist=_gist(state, context) if AskForPerson() in commands else "",
    )
    if AskAllHeld() in commands:
        notes = [each.text for each in context.retrieval.notes.about(loaded.profile.customer_id)]
        found = recollected(state["memories"], state["query"].reading.rest, asked_for=True)
        recalled = replace(recalled, notes=notes, recollected=bool(found))
    outcome = decide(loaded.flows, loaded.profile, loaded.scene, state["input"], commands, recalled)
    now = outcome.scene.progress.state
    return {
        "outcome": outcome,
        "customer": now.customer,
        "stage": now.stage,
        "collected": list(now.collected),
        "missing": list(now.missing),
        "values": dict(now.values),
    }


def _last_reply(state: GraphState) -> str:
    """Empty if that was a staff member's."""
    last = next((each for each in reversed(state["messages"]) if each.type == "ai" and each.text), None)
    return last.text if last and last.name != STAFF else ""


def _gist(state: GraphState, context: Context) -> str:
    return extract(summary_in(state["messages"]) or "", state["messages"], GIST_TOKENS, context.flow.languages)
