"""Names for tools and their arguments that every provider accepts: `tra_đơn` travels as `tra_don`."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from langchain_core.messages import ToolCall
from langchain_core.utils.function_calling import convert_to_openai_tool

from ghinho.language.text import fold

_LEGAL = re.compile(r"[A-Za-z_][A-Za-z0-9_-]{0,63}")


class Aliases:
    def __init__(self, tools: Sequence[Any]) -> None:
        functions = [convert_to_openai_tool(each)["function"] for each in tools]
        self._tools = _aliases(each["name"] for each in functions)
        self._arguments = _aliases(_properties(functions))
        self.schemas = [
            {"type": "function", "function": self._schema(each) | {"name": self._tools[each["name"]]}}
            for each in functions
        ]

    def sent(self, call: ToolCall) -> ToolCall:
        name = self._tools.get(call["name"]) or _aliases([call["name"]])[call["name"]]
        return ToolCall(name=name, args=_renamed(call["args"], self._arguments), id=call["id"])

    def received(self, call: ToolCall) -> ToolCall:
        name = _inverse(self._tools).get(call["name"], call["name"])
        return ToolCall(name=name, args=_renamed(call["args"], _inverse(self._arguments)), id=call["id"])

    def _schema(self, schema: Any) -> Any:
        if isinstance(schema, list):
            return [self._schema(each) for each in schema]
        if not isinstance(schema, dict):
            return schema
        copy = {key: self._schema(value) for key, value in schema.items()}
        if isinstance(copy.get("properties"), dict):
            copy["properties"] = {self._arguments[name]: each for name, each in copy["properties"].items()}
        if isinstance(copy.get("required"), list):
            copy["required"] = [self._arguments.get(name, name) for name in copy["required"]]
        return copy


def _aliases(names: Iterable[str]) -> dict[str, str]:
    wanted = dict.fromkeys(names)
    aliases = {name: name for name in wanted if _LEGAL.fullmatch(name)}
    for name in [name for name in wanted if name not in aliases]:
        stem = re.sub(r"[^a-z0-9_]|^(?![a-z_])", "_", fold(name))[:58]
        numbered = (f"{stem}_{number}" for number in range(2, len(wanted) + 2))
        aliases[name] = next(each for each in (stem, *numbered) if each not in aliases.values())
    return aliases


def _inverse(aliases: Mapping[str, str]) -> dict[str, str]:
    return {alias: name for name, alias in aliases.items()}


def _properties(schema: object) -> Iterator[str]:
    if isinstance(schema, dict):
        if isinstance(schema.get("properties"), dict):
            yield from schema["properties"]
        schema = list(schema.values())
    if isinstance(schema, list):
        for each in schema:
            yield from _properties(each)


def _renamed(data: Any, names: Mapping[str, str]) -> Any:
    if isinstance(data, dict):
        return {names.get(key, key): _renamed(value, names) for key, value in data.items()}
    return [_renamed(each, names) for each in data] if isinstance(data, list) else data
