"""The text in a host's messages, whose content is a string or a list of blocks."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from langchain_core.messages import BaseMessage

from ghinho.guard import follow
from ghinho.language.files import Languages

M = TypeVar("M", bound=BaseMessage)


def text_of(message: BaseMessage) -> str:
    """A line for each block. `message.text` would run their words together."""
    return "\n".join(each if isinstance(each, str) else each["text"] for each in _blocks(message) if _is_text(each))


def saying(message: M, text: str) -> M:
    """With this in place of all its text. Its pictures and files stay."""
    others = [each for each in _blocks(message) if not _is_text(each)]
    return message.model_copy(update={"content": [{"type": "text", "text": text}, *others] if others else text})


def with_text(message: M, change: Callable[[str], str]) -> M:
    def part(block: Any) -> Any:
        if isinstance(block, str):
            return change(block)
        return block | {"text": change(block["text"])} if _is_text(block) else block

    content = message.content
    return message.model_copy(update={"content": part(content) if isinstance(content, str) else [*map(part, content)]})


def guarded(messages: Sequence[M], languages: Languages) -> list[M]:
    """As one conversation, so that a code is known by the message before it. The host's own prompts stay."""
    expecting = None

    def guard(text: str) -> str:
        nonlocal expecting
        result = follow(text, languages, expecting)
        expecting = result.expecting
        return result.text if result.found else text

    return [each if each.type == "system" else with_text(each, guard) for each in messages]


def _blocks(message: BaseMessage) -> list[Any]:
    return [message.content] if isinstance(message.content, str) else message.content


def _is_text(block: Any) -> bool:
    return isinstance(block, str) or (block.get("type") in ("text", "text-plain") and "text" in block)
