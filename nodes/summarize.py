"""Fold all but the last messages into the running summary."""

from langchain_core.messages import SystemMessage

from ghinho import tokens
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.models import SUMMARY_PREFIX, summary_in

KEPT = 4


def summarize(state: GraphState, context: Context) -> GraphState:
    system, previous = state["messages"][0], summary_in(state["messages"])
    rest = state["messages"][1 if previous is None else 2 :]
    cut = max(len(rest) - KEPT, 0)
    while cut and rest[cut].type == "tool":  # a result stays with its call
        cut -= 1
    if not cut:
        return {}
    model = context.model_for(state["loaded"].scene)
    summary = model.summarize(previous or "", rest[:cut], context.summarize_over // 8)
    messages = [system, SystemMessage(SUMMARY_PREFIX + summary), *rest[cut:]]
    return {"messages": messages, "tokens": sum(tokens.count(message.text) for message in messages)}
