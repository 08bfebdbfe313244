"""Reading a tool's result as text, with each value beside its name so that the guard can tell a secret."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields, is_dataclass
from typing import Any

from langchain_core.messages import ToolMessage
from langchain_core.tools import ToolException
from langgraph.types import Command
from pydantic import BaseModel

from ghinho.guard import without_labelled
from ghinho.language.files import Languages


def readable(result: object, languages: Languages, most: int) -> str:
    """About `most` characters from each end. A failure that the tool reports raises."""
    if isinstance(result, Command):
        messages = result.update.get("messages", ()) if isinstance(result.update, dict) else ()
        result = [each for each in messages if isinstance(each, ToolMessage)]
    if isinstance(result, ToolMessage):
        return _ends("\n".join(readable(each, languages, most) for each in _blocks(result)), most)
    data, _ = _plain(result, most)
    if not isinstance(data, str):
        data = json.loads(without_labelled(json.dumps(data, ensure_ascii=False), languages))
    return _ends(_written(data), most)


def _blocks(message: ToolMessage) -> list[object]:
    if message.status == "error":
        raise ToolException
    blocks = [message.content] if isinstance(message.content, str) else message.content
    texts = (each if isinstance(each, str) else each.get("text") for each in blocks)
    return [_parsed(text) for text in texts if isinstance(text, str)]


def _parsed(text: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text, parse_float=str, parse_int=str) if text.startswith(("{", "[", "null")) else text
    return text


def _plain(value: object, most: int) -> tuple[Any, int]:
    """Dicts, lists and strings, without the middle of what is long; and their size."""
    if isinstance(value, ToolMessage):
        return _plain(_blocks(value), most)
    if (named := _named(value)) is not None:
        kept = _from_both_ends(named, most)
        return dict(pair for pair, _ in kept), sum(size for _, size in kept)
    if isinstance(value, list | tuple | set | frozenset):
        kept = _from_both_ends(list(value), most)
        return [each for each, _ in kept], sum(size for _, size in kept) + 1
    text = "" if value is None else _ends(str(value), most)
    return text, len(text) + 1


def _from_both_ends(items: Sequence[object], most: int) -> list[tuple[Any, int]]:
    def some(ordered: Iterable[object]) -> Iterator[tuple[Any, int]]:
        left = most
        for item in ordered:
            yield (plain := _plain(item, most))
            if (left := left - plain[1]) <= 0:
                return

    head = list(some(items))
    return head + list(some(reversed(items[len(head) :])))[::-1]


def _named(value: Any) -> list[tuple[str, object]] | None:
    """The names and values of a record of any kind. What its class keeps out of its text stays out."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping) or (isinstance(value, Sequence) and hasattr(value, "keys")):  # or a database's row
        return [(str(key), each) for key, each in dict(value).items()]
    if isinstance(value, BaseModel) and type(value).__str__ is BaseModel.__str__:
        return [(name, each) for name, each in value.__repr_args__() if name]
    if is_dataclass(value) and not isinstance(value, type) and type(value).__str__ is object.__str__:
        return [(each.name, getattr(value, each.name)) for each in fields(value) if each.repr]
    return None


def _written(data: Any) -> str:
    if isinstance(data, dict):
        return "; ".join(f"{key}: {_written(value)}" for key, value in data.items())
    return ", ".join(map(_written, data)) if isinstance(data, list) else str(data)


def _ends(text: str, most: int) -> str:
    """The cut falls between lines where it can, so that a table's columns still line up."""
    if len(text) <= 2 * most + 5:
        return text
    head, tail = text[:most], text[-most:]
    if "\n" in head[most // 2 :] and "\n" in tail[: most // 2]:
        return head.rpartition("\n")[0] + "\n" + tail.partition("\n")[2]
    return f"{head} […] {tail}"
