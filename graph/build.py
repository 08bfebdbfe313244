"""understand → recall → (summarize) → collect → answer → (the user's own steps) → persist"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from inspect import signature
from itertools import pairwise
from time import perf_counter
from typing import Any, Literal

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime

from ghinho.errors import InvalidInput
from ghinho.graph.context import Context
from ghinho.graph.state import GraphInput, GraphState
from ghinho.inputs import Timer
from ghinho.nodes.answer import answer
from ghinho.nodes.collect import collect
from ghinho.nodes.own import own
from ghinho.nodes.persist import persist
from ghinho.nodes.recall import recall
from ghinho.nodes.summarize import summarize
from ghinho.nodes.understand import understand
from ghinho.state import Step

Graph = CompiledStateGraph[GraphState, Context, GraphInput, GraphState]
_NODES = {node.__name__: node for node in (understand, recall, summarize, collect, answer, persist)}


def build(checkpointer: BaseCheckpointSaver[Any] | None, steps: Mapping[str, Step]) -> Graph:
    builder = StateGraph(GraphState, context_schema=Context, input_schema=GraphInput)
    for name, node in (_NODES | {name: partial(own, name, step) for name, step in steps.items()}).items():
        builder.add_node(name, _timed(name, node))
    builder.add_edge(START, "understand")
    builder.add_edge("understand", "recall")
    builder.add_conditional_edges("recall", _context_size, {"too long": "summarize", "fits": "collect"})
    builder.add_edge("summarize", "collect")
    for first, then in pairwise(["collect", "answer", *steps, "persist", END]):
        builder.add_edge(first, then)
    return builder.compile(checkpointer, name="ghinho")


def named_steps(of_flow: Sequence[Step], others: Sequence[Step] = ()) -> dict[str, Step]:
    """By the names that they have in the drawing: their own, numbered where one is taken."""
    if callable(others):
        raise InvalidInput("steps must be a list of functions")
    named: dict[str, Step] = {}
    for number, step in enumerate([*of_flow, *others], 1):
        try:
            signature(step).bind(None)
        except TypeError:
            raise InvalidInput(f"a step must be a function that takes one Turn, which {step!r} is not") from None
        name = re.sub(r"\W", "", getattr(step, "__name__", type(step).__name__)).strip("_") or "step"
        while name in {*_NODES, *named}:
            name = f"{name}_{number}"
        named[name] = step
    return named


def _context_size(state: GraphState, runtime: Runtime[Context]) -> Literal["too long", "fits"]:
    is_over = state["tokens"] > runtime.context.summarize_over
    return "too long" if is_over and not isinstance(state["input"], Timer) else "fits"


def _timed(name: str, node: Callable[[GraphState, Context], GraphState]) -> Any:
    def run(state: GraphState, runtime: Runtime[Context]) -> GraphState:
        started = perf_counter()
        update = node(state, runtime.context)
        runtime.context.seconds[name] = perf_counter() - started
        return update

    return run
