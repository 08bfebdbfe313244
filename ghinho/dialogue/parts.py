"""What the policy decides, as data: the parts of the reply, and the effects to store with it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ghinho.dialogue.scene import Pending
from ghinho.flow.cases import Announce
from ghinho.flow.spec import Wording
from ghinho.records import Note
from ghinho.understanding.commands import BadValue, Command, Retract, WantReminders


@dataclass(frozen=True)
class Say:
    """A sentence of the language files. Its slots are filled from the fields, value, text or flow given."""

    key: str
    fields: tuple[str, ...] = ()
    value: str | None = None  # of the first field
    reason: str = ""
    notes: tuple[str, ...] = ()  # the customer's own words
    flow: str | None = None  # another than the one in hand


@dataclass(frozen=True)
class Script:
    """A sentence of the flow's own."""

    wording: Wording


@dataclass(frozen=True)
class Verbatim:
    """A staff member's words."""

    text: str


@dataclass(frozen=True)
class Repeat:
    """The last reply once more, with its question and options."""

    text: str


@dataclass(frozen=True)
class Redacted:
    secrets: tuple[str, ...]


@dataclass(frozen=True)
class Refusal:
    value: BadValue


@dataclass(frozen=True)
class Answer:
    """A place for what documents, notes, tools or a model say, and what to say if that is nothing."""

    otherwise: tuple["Part", ...] = ()


@dataclass(frozen=True)
class Prompt:
    """The reply's one question. The customer's next yes or no belongs to it."""

    kind: Pending
    field: str | None = None
    shown: Mapping[str, str] | None = None  # what a yes agrees to
    optional: bool = False
    brief: bool = False  # what is `shown` has been said already


@dataclass(frozen=True)
class Option:
    """A quick reply. Its text is a sentence's key, or else the value or the flow that its command names."""

    command: Command
    key: str = ""
    text: str = ""  # in place of both


Part = Say | Script | Verbatim | Repeat | Redacted | Refusal | Answer | Prompt | Option


@dataclass(frozen=True)
class KeepNotes:
    notes: list[Note]


@dataclass(frozen=True)
class RetireNotes:
    """The profile now holds a newer value than the note on this topic."""

    topic: str


@dataclass(frozen=True)
class RecordGap:
    question: str


@dataclass(frozen=True)
class RecordPick:
    message_id: str  # of the question that the topic was offered for
    answer: str


Effect = KeepNotes | RetireNotes | Retract | RecordGap | RecordPick | Announce | WantReminders
