"""The user's LangChain tools: which there are, and calling them for a customer."""

import json
import logging
import re
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from hashlib import sha256
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.runnables import RunnableConfig
from langchain_core.tools import BaseTool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool

from ghinho import tokens
from ghinho.deadline import within
from ghinho.errors import InvalidInput
from ghinho.flow import Flow
from ghinho.flow.spec import Wording
from ghinho.guard import guard

SECONDS = 20
MAX_RESULT_TOKENS = 500
MAX_CALLS_A_ROUND = 3
FAILED = "The tool failed, so there is no result."
UNCONFIRMED = "The tool did not run, as the customer has not confirmed it."
_FROM_RUNTIME = ("customer_id", "thread_id", "language", "idempotency_key", "runtime")
_REFERENCE = re.compile(r"#\w{2,30}|\b[A-Za-z]{1,5}-?\d{3,20}\b")
MAX_REFERENCE_CHARACTERS = 200
log = logging.getLogger("ghinho")

ToolLike = BaseTool | Callable[..., Any]


@dataclass(frozen=True)
class Caller:
    """What a tool learns from the runtime, never from the model."""

    customer_id: str
    thread_id: str
    language: str
    idempotency_key: str  # the same when a turn is run again after a crash


class Toolbox:
    def __init__(self, flow: Flow, given: Sequence[ToolLike]) -> None:
        self._languages = flow.languages
        self._tools = {each.name: each for each in map(_as_tool, given)}
        self._patterns: list[tuple[re.Pattern[str], str, list[str]]] = []
        self._confirm: dict[str, Wording | bool] = {}
        for served in flow.served.values():
            self._add_named(served)
        self.schemas = [_schema(each) for each in self._tools.values()]

    def _add_named(self, flow: Flow) -> None:
        for i, spec in enumerate(flow.spec.tools):
            place = ("tools", i)
            found = self._tools.get(spec.use) or flow.load(place, spec.use)
            try:
                named = _as_tool(found)
            except InvalidInput as error:
                raise flow.error(place, str(error)) from error
            self._tools[named.name] = named
            if spec.confirm:
                self._confirm[named.name] = spec.confirm
            if spec.pattern:
                pattern = re.compile(spec.pattern, re.IGNORECASE)
                arguments = list(_schema(named)["function"]["parameters"]["properties"])
                if not arguments or not set(pattern.groupindex) <= set(arguments):
                    raise flow.error(place, f"the pattern must fill the tool's arguments: {', '.join(arguments)}")
                self._patterns.append((pattern, named.name, arguments))

    def confirmation(self, name: str) -> Wording | bool:
        """Whether the tool needs the customer's yes: the flow's question for it, True, or False."""
        metadata = (self._tools[name].metadata if name in self._tools else None) or {}
        return self._confirm.get(name) or bool(metadata.get("confirm"))

    def references(self, text: str) -> str:
        """The order numbers and the like in a text: what the patterns look for, or else anything of that shape."""
        named = [matched for matched, _ in self.mapped(text)] or _REFERENCE.findall(text)
        return " ".join(named)[:MAX_REFERENCE_CHARACTERS]

    def mapped(self, text: str) -> list[tuple[str, ToolCall]]:
        """The calls that the flow's patterns make of a text, each with the words that matched."""
        calls = {}
        for pattern, name, arguments in self._patterns:
            for match in pattern.finditer(text):
                first = next((group for group in match.groups() if group), match[0])
                filled = {key: value for key, value in match.groupdict().items() if value} or {arguments[0]: first}
                calls[name, str(filled)] = match[0], ToolCall(name=name, args=filled, id=None)
        return list(calls.values())[:MAX_CALLS_A_ROUND]

    def run(
        self,
        customer_id: str,
        thread_id: str,
        message_id: str,
        language: str,
        calls: Sequence[ToolCall],
        confirmed: bool = False,
    ) -> list[BaseMessage]:
        """One round, as short-term memory keeps it: the request, then each guarded result."""
        asked, results = [], []
        for call in calls[:MAX_CALLS_A_ROUND]:
            arguments = {key: value for key, value in call["args"].items() if key not in _FROM_RUNTIME}
            identity = json.dumps([thread_id, message_id, call["name"], arguments], sort_keys=True, default=str)
            caller = Caller(customer_id, thread_id, language, sha256(identity.encode()).hexdigest()[:32])
            call_id = call["id"] or f"call_{caller.idempotency_key[:24]}"
            held = not confirmed and self.confirmation(call["name"])
            result = None if held else self._call(call["name"], arguments, caller)
            asked.append(ToolCall(name=call["name"], args=arguments, id=call_id))
            status = "error" if result is None else "success"
            text = UNCONFIRMED if held else result or FAILED
            results.append(ToolMessage(text, tool_call_id=call_id, name=call["name"], status=status))
        return [AIMessage("", tool_calls=asked), *results] if asked else []

    def _call(self, name: str, arguments: dict[str, Any], caller: Caller) -> str | None:
        try:
            chosen = self._tools[name]
            config: RunnableConfig = {"configurable": asdict(caller)}
            accepted = getattr(chosen.args_schema, "model_fields", chosen.args)
            arguments = arguments | {key: value for key, value in asdict(caller).items() if key in accepted}
            if "runtime" in accepted:
                from langgraph.prebuilt import ToolRuntime

                arguments["runtime"] = ToolRuntime({}, caller, config, lambda _: None, None, None)
            result = within(SECONDS, lambda: chosen.invoke(arguments, config))
        except Exception as error:  # noqa: BLE001 - the user's tool can raise anything, and its text may hold secrets
            log.warning("the tool %s failed with %s", name if name in self._tools else "?", type(error).__name__)
            return None
        text = tokens.clip(_readable(result), 20 * MAX_RESULT_TOKENS)  # bounds the guard's work
        return tokens.clip(guard(text, self._languages).text, MAX_RESULT_TOKENS) or "-"


def _as_tool(candidate: object) -> BaseTool:
    if isinstance(candidate, BaseTool):
        return candidate
    if callable(candidate) and candidate.__doc__:
        return tool(candidate)
    raise InvalidInput(f"{candidate!r} is neither a LangChain tool nor a function with a docstring")


def _schema(described: BaseTool) -> dict[str, Any]:
    """The tool as a model sees it, without the arguments that the runtime fills."""
    schema = convert_to_openai_tool(described)
    parameters = schema["function"]["parameters"]
    parameters["properties"] = {k: v for k, v in parameters.get("properties", {}).items() if k not in _FROM_RUNTIME}
    parameters["required"] = [key for key in parameters.get("required", []) if key not in _FROM_RUNTIME]
    return schema


def _readable(result: object) -> str:
    if isinstance(result, dict):
        return "; ".join(f"{key}: {_readable(value)}" for key, value in result.items())
    if isinstance(result, list | tuple):
        return ", ".join(map(_readable, result))
    return "" if result is None else str(result)
