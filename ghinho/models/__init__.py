"""Understanding, answering and summarizing behind one protocol. The model proposes; the nodes decide."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from langchain_core.messages import BaseMessage, ToolCall, ToolMessage

from ghinho.records import Found, Note
from ghinho.state import Usage
from ghinho.understanding import Reading, Situation
from ghinho.voice import Voice

SUMMARY_PREFIX = "Tóm tắt trước đó: "
STAFF = "staff"  # the `name` of a message that a staff member wrote
ONLY_AN_ANSWER = "only_an_answer"  # marks a message whose whole content is in the profile


@dataclass(frozen=True)
class Understood:
    values: dict[str, str]  # valid, and standing in the message
    notes: list[Note]


@dataclass
class Briefing:
    """All that an answer may draw on."""

    reading: Reading
    messages: Sequence[BaseMessage]  # short-term memory, ending with the customer's message
    observations: list[BaseMessage]  # this turn's tool calls and results; a model that calls tools adds to it
    documents: Sequence[Found]
    memories: Sequence[Found]
    notes: Sequence[Note]  # what this very message leaves in long-term memory
    stage: str
    values: dict[str, str]
    question_follows: bool  # the flow's next question will be appended
    voice: Voice
    tools: list[dict[str, Any]]
    run_tools: Callable[[Sequence[ToolCall]], list[BaseMessage]]

    @property
    def results(self) -> list[ToolMessage]:
        return [message for message in self.observations if isinstance(message, ToolMessage)]


class Model(Protocol):
    """One is made for each turn."""

    usage: Usage

    def understand(self, text: str, situation: Situation, reading: Reading) -> Understood:
        """The values and notes in a message, given what the rules read in it."""

    def answer(self, briefing: Briefing) -> str:
        """The reply to what the customer asked or told, without the flow's question. May be empty."""

    def summarize(self, previous: str, messages: Sequence[BaseMessage], limit: int) -> str:
        """The previous summary extended by the messages, in at most `limit` tokens."""
