"""The user's tools: which there are, and calling them for a customer.

`invoking` calls one LangChain tool, and `results` reads what it returns. `server` gives an MCP server's tools as such,
over a `connection`.
"""

import inspect
import json
import logging
import re
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage
from langchain_core.tools import BaseTool, tool
from langchain_core.utils.function_calling import convert_to_openai_tool

from ghinho import tokens
from ghinho.deadline import Background, awaited, within
from ghinho.errors import InvalidInput
from ghinho.flow import Flow
from ghinho.flow.spec import ToolSpec, Wording
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.tools.invoking import FROM_RUNTIME, Caller, invoke, loop_for
from ghinho.tools.results import readable
from ghinho.tools.server import Server

SECONDS = 20
MAX_RESULT_TOKENS = 500
MAX_CALLS_A_ROUND = 3
FAILED = "The tool failed, so there is no result."
UNCONFIRMED = "The tool did not run, as the customer has not confirmed it."
_REFERENCE = re.compile(r"#\w{2,30}|\b[A-Za-z]{1,5}-?\d{3,20}\b")
MAX_REFERENCE_CHARACTERS = 200
_GUARDED_CHARACTERS = 8 * MAX_RESULT_TOKENS  # from each end of a result: far more than is kept
log = logging.getLogger("ghinho")

ToolLike = BaseTool | Callable[..., Any]


class Toolbox:
    def __init__(self, flow: Flow, given: Sequence[ToolLike]) -> None:
        self._languages = flow.languages
        self._own = {each.name: each for each in map(_as_tool, given)}
        self._servers: list[Server] = []
        self._patterns: list[tuple[re.Pattern[str], str]] = []
        self._confirm: dict[str, Wording | bool] = {}
        self._background = Background()
        for served in flow.served.values():
            self._add_named(served)
            self._add_servers(served)
        self._schemas = {name: _schema(each) for name, each in self._own.items()}

    def close(self) -> None:
        for server in self._servers:
            server.close()
        self._background.close()

    @property
    def schemas(self) -> list[dict[str, Any]]:
        return [self._schemas.get(name) or _schema(each) for name, each in self._tools.items()]

    @property
    def _tools(self) -> dict[str, BaseTool]:
        """Of two with one name, the first counts."""
        tools = dict(self._own)
        for server in self._servers:
            tools |= {name: each for name, each in server.tools.items() if name not in tools}
        return tools

    def _find(self, name: str) -> BaseTool | None:
        return self._own.get(name) or self._tools.get(name)

    def _add_named(self, flow: Flow) -> None:
        for i, spec in enumerate(flow.spec.tools):
            place = ("tools", i)
            found = self._own.get(spec.use) or flow.load(place, spec.use)
            try:
                named = _as_tool(found)
            except InvalidInput as error:
                raise flow.error(place, str(error)) from error
            self._own[named.name] = named
            self._mark(named.name, spec)
            arguments = _arguments(named)
            if stray := [group for group in re.compile(spec.pattern or "").groupindex if group not in arguments]:
                fillable = ", ".join(arguments) or "it has none"
                raise flow.error(place, f"the pattern must fill the tool's arguments ({fillable}), not '{stray[0]}'")

    def _add_servers(self, flow: Flow) -> None:
        for i, server in enumerate(flow.spec.mcp):
            self._servers.append(Server(flow, ("mcp", i), server, SECONDS))
            for spec in server.tools:
                self._mark(spec.use, spec)

    def _mark(self, name: str, spec: ToolSpec) -> None:
        if spec.confirm:
            self._confirm[name] = spec.confirm
        if spec.pattern:
            self._patterns.append((re.compile(spec.pattern, re.IGNORECASE), name))

    def confirmation(self, name: str) -> Wording | bool:
        """Whether the tool needs the customer's yes: the flow's question for it, True, or False."""
        metadata = (self._own[name].metadata if name in self._own else None) or {}
        return self._confirm.get(name) or bool(metadata.get("confirm"))

    def references(self, text: str) -> str:
        """The order numbers and the like in a text: what the patterns look for, or else anything of that shape."""
        named = [matched for matched, _ in self.mapped(text)] or _REFERENCE.findall(text)
        return " ".join(named)[:MAX_REFERENCE_CHARACTERS]

    def mapped(self, text: str) -> list[tuple[str, ToolCall]]:
        """The calls that the flow's patterns make of a text, each with the words that matched."""
        calls = {}
        for pattern, name in self._patterns:
            matches = list(pattern.finditer(text))
            arguments = _arguments(found) if matches and (found := self._find(name)) else []
            for match in matches:
                first = next((group for group in match.groups() if group), match[0])
                named = {key: value for key, value in match.groupdict().items() if value}
                filled = named or dict.fromkeys(arguments[:1], first)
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
            name = _storable(call["name"])
            arguments = _storable({key: value for key, value in call["args"].items() if key not in FROM_RUNTIME})
            identity = json.dumps([thread_id, message_id, name, arguments], sort_keys=True, default=str)
            caller = Caller(customer_id, thread_id, language, sha256(identity.encode()).hexdigest()[:32])
            call_id = _storable(call["id"]) or f"call_{caller.idempotency_key[:24]}"
            asked.append(ToolCall(name=name, args=arguments, id=call_id))
            held = not confirmed and self.confirmation(name)
            result = None if held else self._call(asked[-1], caller)
            status = "error" if result is None else "success"
            text = UNCONFIRMED if held else result or FAILED
            results.append(ToolMessage(text, tool_call_id=call_id, name=name, status=status))
        return [AIMessage("", tool_calls=asked), *results] if asked else []

    def call(self, function: Callable[[], object]) -> object:
        """What other code of the user's returns, sync or async, within a tool's time."""
        result = within(SECONDS, function)
        return awaited(SECONDS, lambda: result, loop_for(self._background)) if inspect.isawaitable(result) else result

    def _call(self, call: ToolCall, caller: Caller) -> str | None:
        if (chosen := self._find(call["name"])) is None:
            log.warning("a tool was called that is unknown, or whose server is down")
            return None
        try:
            result = invoke(chosen, call, caller, SECONDS, self._background)
            text = readable(result, self._languages, _GUARDED_CHARACTERS)
        except Exception as error:  # noqa: BLE001 - the user's tool can raise anything, and its text may hold secrets
            log.warning("the tool %s failed with %s", chosen.name, type(error).__name__)
            return None
        return tokens.clip(guard(clean(text), self._languages).text, MAX_RESULT_TOKENS) or "-"


def _as_tool(candidate: object) -> BaseTool:
    if isinstance(candidate, BaseTool):
        return candidate
    if callable(candidate) and candidate.__doc__:
        return tool(candidate)
    raise InvalidInput(f"{candidate!r} is neither a LangChain tool nor a function with a docstring")


def _schema(described: BaseTool) -> dict[str, Any]:
    """The tool as a model sees it, without the arguments that the runtime fills."""
    function = convert_to_openai_tool(described)["function"]
    parameters = {"type": "object", **function.get("parameters", {})}
    parameters["properties"] = {k: v for k, v in parameters.get("properties", {}).items() if k not in FROM_RUNTIME}
    parameters["required"] = [key for key in parameters.get("required", []) if key not in FROM_RUNTIME]
    return {"type": "function", "function": function | {"parameters": parameters}}


def _arguments(described: BaseTool) -> list[str]:
    return list(_schema(described)["function"]["parameters"]["properties"])


def _storable(data: Any) -> Any:
    if isinstance(data, dict):
        return {_storable(key): _storable(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_storable(each) for each in data]
    return clean(data) if isinstance(data, str) else data
