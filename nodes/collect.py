"""Let the policy decide what the commands do, and derive where the customer now stands."""

from ghinho.dialogue.policy import Recalled, decide
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.models import summary_in
from ghinho.models.extractive import extract
from ghinho.understanding.commands import AskForPerson

GIST_TOKENS = 200


def collect(state: GraphState, context: Context) -> GraphState:
    loaded, commands = state["loaded"], state["commands"]
    recalled = Recalled(
        documents=bool(state["documents"]),
        look_up=bool(context.tools.mapped(state["query"].text)),
        has_tools=bool(context.tools.schemas),
        gist=_gist(state, context) if AskForPerson() in commands else "",
    )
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


def _gist(state: GraphState, context: Context) -> str:
    return extract(summary_in(state["messages"]) or "", state["messages"], GIST_TOKENS, context.flow.languages)
