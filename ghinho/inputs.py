"""What starts a turn: a customer's message, a staff member's action, or a timer. One of these is the graph's input."""

import dataclasses
from dataclasses import dataclass
from typing import Literal

from ghinho.state import Verdict


@dataclass(frozen=True)
class Reply:
    text: str  # guarded
    type: Literal["reply"] = "reply"


@dataclass(frozen=True)
class TakeOver:
    type: Literal["take_over"] = "take_over"


@dataclass(frozen=True)
class HandBack:
    type: Literal["hand_back"] = "hand_back"


@dataclass(frozen=True)
class Review:
    """A decision. It holds for the values that stood when it was made, which travel with it."""

    stage: str
    values: dict[str, str]
    approve: bool
    reason: str  # guarded
    fields: list[str]  # to ask for again
    case_id: int | None = None  # None in the first format, where a thread had one case
    type: Literal["review"] = "review"


Action = Reply | TakeOver | HandBack | Review
ACTIONS: dict[str, type[Action]] = {each.type: each for each in (Reply, TakeOver, HandBack, Review)}


@dataclass(frozen=True)
class Media:
    """Something that came with a message. A photo is a `file`, and only a file is ever fetched."""

    kind: Literal["file", "sticker", "voice", "other"]
    reference: str = ""  # what the channel's `fetch` needs
    name: str = ""


@dataclass(frozen=True)
class Admitted:
    """What stands for an attachment from then on. It holds neither the bytes nor a way to fetch them."""

    verdict: Verdict
    name: str = ""  # guarded
    file: str = ""  # its id, if it is stored
    field: str = ""  # that wanted it
    card: dict[str, str] = dataclasses.field(default_factory=dict)  # what an ID card's code says, guarded
    digest: str = ""  # of bytes that were given directly, to know a redelivery by

    @property
    def is_a_file(self) -> bool:
        return self.verdict not in ("sticker", "voice", "other")


@dataclass(frozen=True)
class _Addressed:
    thread_id: str
    customer_id: str
    message_id: str
    at: str


@dataclass(frozen=True)
class CustomerMessage(_Addressed):
    text: str  # guarded
    secrets: tuple[str, ...] = ()  # the kinds that the guard removed
    media: tuple[Admitted, ...] = ()


@dataclass(frozen=True)
class StaffAction(_Addressed):
    action: Action
    by: str | None = None


@dataclass(frozen=True)
class Timer(_Addressed):
    """Nobody wrote, and it is time to say where things stand. `resume` fires one, and so does a reminder."""

    is_nudge: bool = False  # the customer has not come back


Input = CustomerMessage | StaffAction | Timer
