"""understand → recall → (summarize) → collect → answer → persist"""

from collections.abc import Callable
from time import perf_counter
from typing import Any, Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from ghinho.graph.context import Context
from ghinho.graph.state import GraphInput, GraphState
from ghinho.inputs import Timer
from ghinho.nodes.answer import answer
from ghinho.nodes.collect import collect
from ghinho.nodes.persist import persist
from ghinho.nodes.recall import recall
from ghinho.nodes.summarize import summarize
from ghinho.nodes.understand import understand

Graph = CompiledStateGraph[GraphState, Context, GraphInput, GraphState]


def build(checkpointer: BaseCheckpointSaver[Any] | None = None) -> Graph:
    builder = StateGraph(GraphState, context_schema=Context, input_schema=GraphInput)
    for node in (understand, recall, summarize, collect, answer, persist):
        builder.add_node(node.__name__, _timed(node))
    builder.add_edge(START, "understand")
    builder.add_edge("understand", "recall")
    builder.add_conditional_edges("recall", _context_size, {"too long": "summarize", "fits": "collect"})
    builder.add_edge("summarize", "collect")
    builder.add_edge("collect", "answer")
    builder.add_edge("answer", "persist")
    builder.add_edge("persist", END)
    return builder.compile(checkpointer, name="ghinho")


def _context_size(state: GraphState, runtime: Runtime[Context]) -> Literal["too long", "fits"]:
    is_over = state["tokens"] > runtime.context.summarize_over
    return "too long" if is_over and not isinstance(state["input"], Timer) else "fits"


def _timed(node: Callable[[GraphState, Context], GraphState]) -> Any:
    def run(state: GraphState, runtime: Runtime[Context]) -> GraphState:
        started = perf_counter()
        update = node(state, runtime.context)
        runtime.context.seconds[node.__name__] = perf_counter() - started
        return update

    return run
