"""Internal records that pass between the readers, the stores, the models and the nodes."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

NoteKind = Literal["complaint", "preference", "constraint", "order", "promise", "decision", "tier", "fact", "imported"]


def stamp(at: datetime | None = None) -> str:
    """A time as it is stored: ISO 8601 in UTC, which sorts as text. A naive time is taken as UTC."""
    at = at or datetime.now(UTC)
    return (at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)).isoformat(timespec="microseconds")


@dataclass(frozen=True)
class Section:
    """A part of a document, as a reader found it. Each line of `text` is a paragraph, item or table row."""

    heading: str  # "Returns › Deadlines", "page 3", a FAQ's question, or empty
    text: str


@dataclass(frozen=True)
class Note:
    """Something to remember about a customer."""

    text: str
    kind: NoteKind
    topic: str | None = None  # a later note on the same topic supersedes this one
    standing: bool = False  # loaded on every turn
    speaker: str | None = None
    at: datetime | None = None  # None: now
    thread_id: str | None = None
    source: str | None = None  # the message's id, or whatever `remember` was given


@dataclass(frozen=True)
class Found:
    """A stored text that a search returned."""

    id: int  # within its table, and never reused
    kind: str  # "passage", "lesson", "profile", or a note's kind
    text: str
    source: str
    score: float = 0.0
    quote: str = ""  # of a passage or lesson: the sentences that answer the question
    topic: str | None = None
    standing: bool = False
    at: str = ""  # of a passage: when its document last changed
    second_hand: bool = False  # written by staff or another system, so not for quoting to the customer
    title: str = ""  # of a passage: what a reply calls its document, or empty when it has no name fit to show
