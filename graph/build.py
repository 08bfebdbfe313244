"""recall → (summarize) → collect → answer → persist"""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from ghinho.nodes.answer import answer
from ghinho.nodes.collect import collect
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import GraphState
from ghinho.nodes.persist import persist
from ghinho.nodes.recall import recall
from ghinho.nodes.summarize import summarize

Graph = CompiledStateGraph[GraphState, Context, GraphState, GraphState]


def build(checkpointer: BaseCheckpointSaver[Any] | None = None) -> Graph:
    builder = StateGraph(GraphState, context_schema=Context)
    for node in (recall, summarize, collect, answer, persist):
        builder.add_node(node.__name__, _timed(node))
    builder.add_edge(START, "recall")
    builder.add_conditional_edges("recall", _context_size, {"too long": "summarize", "fits": "collect"})
    builder.add_edge("summarize", "collect")
    builder.add_edge("collect", "answer")
    builder.add_edge("answer", "persist")
    builder.add_edge("persist", END)
    return builder.compile(checkpointer, name="ghinho")


def _context_size(state: GraphState, runtime: Runtime[Context]) -> Literal["too long", "fits"]:
    return "too long" if state["tokens"] > runtime.context.summarize_over else "fits"


def _timed(node: Callable[[GraphState, Context], GraphState]) -> Any:
    def run(state: GraphState, runtime: Runtime[Context]) -> GraphState:
        started = perf_counter()
        update = node(state, runtime.context)
        runtime.context.seconds[node.__name__] = perf_counter() - started
        return update

    return run
