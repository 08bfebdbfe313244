"""Internal records that pass between the readers, the stores, the models and the nodes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal

Cells = tuple[tuple[str, str], ...]  # of a row, each with its column: the row's name, then what was asked of it
NoteKind = Literal["complaint", "preference", "constraint", "order", "promise", "decision", "tier", "fact", "imported"]
FILE_ID = re.compile(r"file-[a-z]{20}\.(?:jpg|pdf)")  # of a customer's file, and the value of the field that holds it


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
    at: str = ""  # when it was noted or taught, or its document last changed
    second_hand: bool = False  # written by staff or another system, so not for quoting to the customer
    title: str = ""  # of a passage: what a reply calls its document, or empty when it has no name fit to show


@dataclass(frozen=True)
class Topic:
    """A lesson or a part of a passage that could answer. Its chance is `found.score`, and its words `found.quote`."""

    found: Found
    units: tuple[int, ...]  # of a passage: which of its units are quoted
    label: str  # a few words that offer it, and claim nothing
    section: str = ""  # the heading, the FAQ's question or the list's opening that it stands under
    rows: tuple[Cells, ...] = ()  # of a table
    crux: str = ""  # the sentence or clause that answers best, for when the rest has just been said

    def overlaps(self, other: "Topic") -> bool:
        is_alike = self.found.text == other.found.text
        return is_alike and (not self.units or not set(self.units).isdisjoint(other.units))

    def repeats(self, other: "Topic") -> bool:
        """As `overlaps`, except that other cells of a row are news."""
        return self.overlaps(other) and set().union(*self.rows) <= set().union(*other.rows)


@dataclass(frozen=True)
class Lookup:
    """What the lessons, or the documents, have for one question."""

    answer: Topic | None = None  # when it is sure
    topics: Sequence[Topic] = ()
    passages: Sequence[Found] = ()  # the best first


@dataclass(frozen=True)
class Finding:
    """What they both have for a message."""

    answers: Sequence[Topic] = ()  # one for each thing asked that has a sure one
    offers: Sequence[Topic] = ()  # for the first thing that has none; else what else could be meant
    unanswered: str = ""  # the words that asked it
    passages: Sequence[Found] = ()  # for a chat model: the best, however poor
