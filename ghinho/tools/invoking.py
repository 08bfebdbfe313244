"""Calling one LangChain tool of any kind."""

import asyncio
import re
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any, TypeVar

from langchain_core.messages import ToolCall
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool

from ghinho.deadline import Background, awaited, left_of, within

T = TypeVar("T")
FROM_RUNTIME = ("customer_id", "thread_id", "language", "idempotency_key", "runtime")
_callers_loop: ContextVar[asyncio.AbstractEventLoop | None] = ContextVar("callers_loop", default=None)


@dataclass(frozen=True)
class Caller:
    """What a tool learns from the runtime, never from the model."""

    customer_id: str
    thread_id: str
    language: str
    idempotency_key: str  # the same when a turn is run again after a crash


def with_this_loop(turn: Callable[[], T]) -> Callable[[], T]:
    """A turn whose async tools run on the running loop, to which their pools and sessions are bound."""
    loop = asyncio.get_running_loop()

    def run() -> T:
        _callers_loop.set(loop)
        return turn()

    return run


def invoke(tool: BaseTool, call: ToolCall, caller: Caller, seconds: float, background: Background) -> object:
    """What the tool returned. A failure that its own handler put into words is a message with an error's status."""
    config: RunnableConfig = {"configurable": asdict(caller)}
    visible = _properties(tool)
    accepted = {*visible, *getattr(tool.args_schema, "model_fields", ()), *tool._injected_args_keys}
    injected = accepted - {*visible, *FROM_RUNTIME}
    arguments = {key: _typed(value, visible.get(key)) for key, value in call["args"].items() if key not in injected}
    arguments |= {key: value for key, value in asdict(caller).items() if key in accepted}
    has_json_schema = isinstance(tool.args_schema, dict)
    if "runtime" in accepted and not has_json_schema:
        from langgraph.prebuilt import ToolRuntime

        arguments["runtime"] = ToolRuntime({}, caller, config, lambda _: None, call["id"], None)
    # Only a whole call brings its id in and a status out, but it turns the result into a string.
    whole = injected or has_json_schema or tool.handle_tool_error or tool.handle_validation_error
    given = {**call, "args": arguments, "type": "tool_call"} if whole else arguments
    if getattr(tool, "func", True):
        try:
            return within(left_of(seconds), partial(tool.invoke, given, config))
        except NotImplementedError:  # how a subclass says that it is only async
            if hasattr(tool, "func") or type(tool)._arun is BaseTool._arun:
                raise
    return awaited(left_of(seconds), partial(tool.ainvoke, given, config), loop_for(background))


def loop_for(background: Background) -> asyncio.AbstractEventLoop:
    callers = _callers_loop.get()
    return callers if callers and callers.is_running() else background.loop


def _properties(tool: BaseTool) -> dict[str, Any]:
    return dict(tool.args_schema.get("properties", {})) if isinstance(tool.args_schema, dict) else tool.args


def _typed(value: object, schema: object) -> object:
    """A pattern gives text, and nothing converts it for a tool that has only a JSON schema."""
    wants_number = isinstance(schema, dict) and schema.get("type") in ("integer", "number")
    return int(value) if wants_number and isinstance(value, str) and re.fullmatch(r"[0-9]{1,18}", value) else value
