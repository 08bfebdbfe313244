"""A summary made of the conversation's own sentences."""

from collections.abc import Iterator, Sequence

from langchain_core.messages import BaseMessage, ToolMessage

from ghinho import tokens
from ghinho.language.files import Languages
from ghinho.language.text import sentences, words
from ghinho.models import ROUTINE, STAFF
from ghinho.understanding.noting import take_notes

MAX_LINE_TOKENS = 60
OPEN_MATTERS = ("complaint", "promise")
REDUNDANT = 0.8  # the share of a line's words that one chosen line already has


def extract(previous: str, messages: Sequence[BaseMessage], limit: int, languages: Languages) -> str:
    """The weightiest lines that fit, in the order said. The previous summary's lines compete with the new ones."""
    lines = [*filter(None, previous.splitlines()), *_lines(messages)]
    weights: dict[int, float] = {}
    topics: set[str] = set()
    for position, line in reversed(list(enumerate(lines))):
        notes = take_notes(line, languages)
        superseded = any(note.topic in topics for note in notes)
        topics.update(note.topic for note in notes if note.topic)
        if not superseded:
            noted = max((2 + (note.kind in OPEN_MATTERS) for note in notes), default=0)
            worth = noted + line.startswith("[") + any(map(str.isdigit, line)) + min(len(line), 60) / 60
            weights[position] = worth + position / len(lines) / 2
    chosen: dict[int, set[str]] = {}
    for position in sorted(weights, key=weights.__getitem__, reverse=True):
        own, cost = {word.folded for word in words(lines[position])}, tokens.count(lines[position]) + 1
        if cost <= limit and not any(len(own & other) >= REDUNDANT * len(own) for other in chosen.values()):
            chosen[position] = own
            limit -= cost
    return "\n".join(lines[position] for position in sorted(chosen))


def _lines(messages: Sequence[BaseMessage]) -> Iterator[str]:
    """What the customer, staff and tools said. The agent's own words came from sources that are still there."""
    for message in messages:
        if message.type == "human" and not message.response_metadata.get(ROUTINE):
            said = sentences(message.text)
        elif message.name == STAFF or (isinstance(message, ToolMessage) and message.status == "success"):
            said = [f"[{message.name}] {' '.join(message.text.split())}"]
        else:
            continue
        yield from (tokens.clip(line, MAX_LINE_TOKENS) for line in said)
