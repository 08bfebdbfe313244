"""Answering and summarizing behind one protocol. The model proposes; the nodes decide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Protocol

from langchain_core.messages import BaseMessage, ToolCall, ToolMessage

from ghinho.dialogue.voice import Voice
from ghinho.flow.spec import Wording
from ghinho.language.text import words
from ghinho.records import Finding, Found, Note, Topic
from ghinho.state import Usage
from ghinho.understanding import Reading
from ghinho.understanding.commands import Command

SUMMARY_PREFIX = "Tóm tắt trước đó: "
STAFF = "staff"  # the `name` of a message that a staff member wrote
ROUTINE = "routine"  # marks a message that summaries skip: a courtesy, or an answer that the profile holds
UNQUOTED = "unquoted"  # marks the result of a tool that a model called, which the customer is never shown raw


def summary_in(messages: Sequence[BaseMessage]) -> str | None:
    """The running summary, which follows the system message once there is one."""
    return next((each.text.removeprefix(SUMMARY_PREFIX) for each in messages[1:2] if each.type == "system"), None)


@dataclass(frozen=True)
class Answered:
    text: str = ""  # without the flow's question
    cited: Sequence[Found] = ()  # the passages and lessons that it rests on
    uncovered: bool = False  # something was asked that it does not answer
    offers: Sequence[Topic] = ()  # it lists them, to pick from
    commands: Sequence[Command] = ()  # what a chat model's answer calls for, on which the policy decides again
    is_models: bool = False  # a chat model wrote it


@dataclass
class Briefing:
    """All that an answer may draw on."""

    reading: Reading
    messages: Sequence[BaseMessage]  # short-term memory, ending with the customer's message
    observations: list[BaseMessage]  # this turn's tool calls and results; a model that calls tools adds to it
    finding: Finding  # what surely answers, and what could
    passages: Sequence[Found]  # for a chat model: the best passages and lessons, however poor
    search: Callable[[str], list[Found]]  # the same, for other words
    memories: Sequence[Found]
    asks_recollection: bool  # the message asks what we remember of the customer
    notes: Sequence[Note]  # what this very message leaves in long-term memory
    stage: str
    values: dict[str, str]
    question_follows: bool  # the flow's next question will be appended
    voice: Voice
    tools: list[dict[str, Any]]
    run_tools: Callable[[Sequence[ToolCall]], list[BaseMessage]]
    confirmation: Callable[[str], Wording | bool] = lambda _: False  # whether a tool needs the customer's yes
    question_yields: bool = False  # the question that follows may give way to a model's own

    @property
    def documents(self) -> list[Found]:
        return [each.found for each in self.finding.answers]

    @property
    def profile(self) -> dict[str, str]:
        """The values under their labels, as the customer would write them."""
        voice = self.voice
        known = {name: value for name, value in self.values.items() if name in voice.flow.specs}
        labelled = {voice.label(name): voice.value(name, value) for name, value in known.items()}
        return labelled | {name: value for name, value in self.values.items() if name not in known}

    @property
    def observed(self) -> list[str]:
        """What every tool returned."""
        return [each.text for each in self.observations if isinstance(each, ToolMessage)]

    @property
    def recollected(self) -> list[Found]:
        return recollected(self.memories, self.reading.rest, asked_for=self.asks_recollection)

    @property
    def results(self) -> list[ToolMessage]:
        """Those that may be quoted."""
        return [each for each in self.observations if isinstance(each, ToolMessage) and not is_unquoted(each)]


def unquoted(round_: Sequence[BaseMessage]) -> list[BaseMessage]:
    return [
        each.model_copy(update={"response_metadata": {**each.response_metadata, UNQUOTED: True}}) for each in round_
    ]


def is_unquoted(message: BaseMessage) -> bool:
    return bool(message.response_metadata.get(UNQUOTED))


def recollected(memories: Sequence[Found], question: str, *, asked_for: bool) -> list[Found]:
    """The memories that could be the answer. Standing ones load whatever the message, so it must ask for them."""
    return [
        each
        for each in memories
        if (asked_for and _shares_words(each.text, question))
        or (each.kind != "profile" and not each.standing and (asked_for or _is_definite(each)))
    ]


def _shares_words(memory: str, question: str) -> bool:
    """Two words in a row, or a word in capitals such as VIP."""
    pairs = [set(pairwise(word.folded for word in words(text))) for text in (memory, question)]
    capitals = {word.folded for word in words(memory) if word.text.isupper() and len(word.text) > 1}
    return bool(pairs[0] & pairs[1]) or any(word.folded in capitals for word in words(question))


def _is_definite(note: Found) -> bool:
    """A loose remark is context for a chat model, but too weak to be quoted as an answer."""
    return note.kind not in ("fact", "order") or note.topic is not None or any(map(str.isdigit, note.text))


class Model(Protocol):
    """One is made for each turn."""

    @property
    def usage(self) -> Usage: ...

    def answer(self, briefing: Briefing) -> Answered:
        """The reply to what the customer asked or told. May be empty."""

    def summarize(self, previous: str, messages: Sequence[BaseMessage], limit: int) -> str:
        """The previous summary extended by the messages, in at most `limit` tokens."""
