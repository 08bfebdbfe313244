"""What the agent returns. Results are frozen and compare by value."""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import asdict, dataclass, field, is_dataclass
from datetime import datetime
from typing import Any, Literal, NoReturn

Status = Literal["answered", "queued", "silent", "set_aside"]
Waiting = Literal["review", "handover", "set_aside", "urgent", "undelivered"]
EventType = Literal["reply", "stage", "completed", "review", "handover", "set_aside", "rejected", "withdrawn", "urgent"]
Verdict = Literal[
    "kept", "card", "for_staff",  # the file is stored
    "unreadable", "unasked", "too_large", "wrong_type", "heic", "damaged", "not_fetched", "sticker", "voice", "other",
]  # fmt: skip
CaseStatus = Literal["open", "waiting", "completed", "rejected", "withdrawn"]


class _Frozen(dict[str, Any]):
    """A dict that cannot change, and so can be hashed. Unlike MappingProxyType, it pickles and dumps as JSON."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a result cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return _Frozen, (dict(self),)


@dataclass(frozen=True)
class State:
    """Where a customer stands in a flow. The name is in `customer` alone."""

    customer: str | None
    stage: str
    collected: tuple[str, ...]
    missing: tuple[str, ...]
    values: Mapping[str, str]

    def __post_init__(self) -> None:
        object.__setattr__(self, "collected", tuple(self.collected))
        object.__setattr__(self, "missing", tuple(self.missing))
        object.__setattr__(self, "values", _Frozen(self.values))


@dataclass(frozen=True)
class Hit:
    """A passage, lesson, note or profile fact. Scores compare only within one search."""

    text: str
    source: str
    score: float


@dataclass(frozen=True)
class Usage:
    """What a turn cost."""

    tokens: int = 0  # the thread's short-term context after the turn
    calls: int = 0  # to the chat model
    model_tokens: int = 0  # sent to and received from it
    fell_back: bool = False  # the built-in model stepped in
    failure: str | None = None  # why it did, or why a step was left out


@dataclass(frozen=True)
class Attachment:
    """A file's content. Its type is told from that, never from its name."""

    data: bytes = field(repr=False)
    name: str = ""


@dataclass(frozen=True)
class AttachmentResult:
    """What became of something that came with a message."""

    verdict: Verdict | None  # None while a channel's message is queued
    name: str
    file_id: str | None  # for `Agent.file`, as long as the file is kept


@dataclass(frozen=True)
class Turn:
    """A message and its reply. A staff member's turn has no `text`; a recap from `resume` has no `message_id`."""

    thread_id: str
    customer_id: str
    message_id: str | None
    at: datetime
    author: Literal["agent", "staff"]
    status: Status
    text: str
    reply: str
    asked: str | None
    state: State
    usage: Usage
    documents: tuple[Hit, ...]
    memories: tuple[Hit, ...]
    options: tuple[str, ...] = ()  # quick replies; sending one's text picks it
    undelivered: str | None = None  # why its reply has not reached the channel, or its events a webhook
    attachments: tuple[AttachmentResult, ...] = ()


@dataclass(frozen=True)
class HandOver:
    """What a step returns to pass the customer to staff. Without a `reply`, they are told so in the usual words."""

    reply: str | None = None


Step = Callable[[Turn], str | HandOver | Awaitable[str | HandOver | None] | None]


@dataclass(frozen=True)
class Case:
    """One application. `values` has the name too, under `customer`."""

    id: int
    customer_id: str
    flow: str
    status: CaseStatus
    stage: str
    values: Mapping[str, str]
    version: int  # rises with every change and decision
    opened: datetime
    closed: datetime | None

    def __post_init__(self) -> None:
        object.__setattr__(self, "values", _Frozen(self.values))


@dataclass(frozen=True)
class Thread:
    """A thread in a listing."""

    thread_id: str
    customer_id: str
    customer: str | None
    flow: str
    stage: str | None  # None before the first reply
    waiting: Waiting | None  # why staff are needed
    summary: str | None  # for whoever takes a handover
    queued: int  # messages not yet answered
    at: datetime
    urgent: bool = False  # the customer reported something urgent, and staff have not acted since


@dataclass(frozen=True)
class Overview:
    """A flow's threads, counted."""

    flow: str
    stages: Mapping[str, int]  # in flow order
    waiting: int  # threads that need staff
    queued: int  # messages not yet answered

    def __post_init__(self) -> None:
        object.__setattr__(self, "stages", _Frozen(self.stages))


@dataclass(frozen=True)
class Event:
    """Something that a turn caused. Pass the last `id` seen as `after` to read on."""

    id: int
    type: EventType
    thread_id: str
    customer_id: str
    message_id: str
    at: datetime
    data: Mapping[str, Any]

    def __post_init__(self) -> None:
        data = {key: _Frozen(value) if isinstance(value, dict) else value for key, value in self.data.items()}
        object.__setattr__(self, "data", _Frozen(data))


@dataclass(frozen=True)
class DocumentWarning:
    """Why a stored document or lesson needs its owner's look."""

    kind: Literal["near_copy", "font_converted", "font_unconverted", "table_header", "secret_removed", "card_removed"]
    document: str
    details: dict[str, str]  # `newer` and `older`, the `font`, a table's first `row`, or which `secret` and `where`

    def __str__(self) -> str:
        return f"{self.document}: {_WARNINGS[self.kind].format_map(self.details)}"


_WARNINGS = {
    "near_copy": "{newer} and {older} are nearly the same. Where they differ, the newer one is preferred: {newer}. "
    "Remove the one that is out of date.",
    "font_converted": "text in the old {font} font was converted to Unicode. Check that it reads well.",
    "font_unconverted": "some text seems to be in the old {font} font, and was left as it is. "
    "Convert the file to Unicode.",
    "table_header": "no sure header was found for the table at “{row}”. Give it a header row, on each page.",
    "secret_removed": "a secret ({secret}) was removed at “{where}”, so customers are not told it. "
    "If every customer may know it, publish it as it is: as_is=True, or --as-is.",
    "card_removed": "a payment card's detail ({secret}) was removed at “{where}”. These are never published.",
}


@dataclass(frozen=True)
class Report:
    """What an ingestion or import did. The rest goes in even when some files or rows cannot."""

    stored: int  # documents, customers or messages
    problems: tuple[str, ...] = ()  # each names a file or a line, and the cause
    ignored: tuple[str, ...] = ()  # files of other formats, or columns and sheets that match no field
    embedded: int = 0  # passages that were new
    warnings: tuple[DocumentWarning, ...] = ()  # about documents that were stored


@dataclass(frozen=True)
class Document:
    """A company document in a listing."""

    name: str
    origin: str | None  # the file that it was read from, unless it was uploaded
    passages: int
    at: datetime
    as_is: bool = False  # published with its passwords, PINs and keys


@dataclass(frozen=True)
class Gap:
    """Questions of one meaning that were not answered at once."""

    id: int
    question: str  # the commonest wording
    count: int
    examples: tuple[str, ...]  # some of the wordings, the commonest first
    at: datetime  # when it was last asked
    picked: tuple[str, ...] = ()  # the answers that customers chose among those offered, the commonest first


@dataclass(frozen=True)
class Lesson:
    """An answer that staff taught."""

    id: int
    question: str
    answer: str
    at: datetime
    as_is: bool = False  # published with its passwords, PINs and keys
    warnings: tuple[DocumentWarning, ...] = field(default=(), compare=False)  # only from `teach`: what was removed


def to_json(result: object, indent: int | None = None) -> str:
    """The JSON form that the CLI prints and the server sends."""

    def plain(value: object) -> object:
        if isinstance(value, datetime):
            return value.isoformat()
        if is_dataclass(value) and not isinstance(value, type):
            return asdict(value)
        raise TypeError(f"{type(value).__name__} has no JSON form")

    return json.dumps(result, default=plain, ensure_ascii=False, indent=indent)
