"""Commands: what a message means. `understand` makes them, the policy acts on them, and the turn keeps them."""

import dataclasses
import re
from dataclasses import dataclass
from typing import Any, Literal, get_args

from ghinho.records import Note

Courtesy = Literal["goodbye", "wait", "thanks", "greeting"]


@dataclass(frozen=True)
class SetValue:
    """Give or correct a value, which is valid and in its normal form."""

    field: str
    value: str


@dataclass(frozen=True)
class ProbableValue:
    """A valid value in its normal form, to be stored if the customer says that it is what they meant."""

    field: str
    value: str


@dataclass(frozen=True)
class Unplaced:
    """One value, as each of the fields that it could be for would store it."""

    values: dict[str, str]


@dataclass(frozen=True)
class BadValue:
    """A value was meant for the field, which refuses it. `reason` is a key of the language files' `reasons`."""

    field: str
    reason: str
    details: dict[str, Any] = dataclasses.field(default_factory=dict)


@dataclass(frozen=True)
class OfferCard:
    """An ID card's valid values by field, the photo's own among them, to be stored if the customer says yes."""

    values: dict[str, str]


@dataclass(frozen=True)
class Received:
    """Something came with the message that fills no field."""

    verdict: str


@dataclass(frozen=True)
class Dispute:
    """The value on file is wrong, and no other was given."""

    field: str


@dataclass(frozen=True)
class Defer:
    field: str


@dataclass(frozen=True)
class Remove:
    """Take an item out of a group."""

    group: str
    number: int


@dataclass(frozen=True)
class Unclear:
    """It came in answer to a request for the field, and holds no value."""

    field: str


@dataclass(frozen=True)
class Yes:
    explicit: bool = False  # it confirms in so many words, unlike a passing "ok"


@dataclass(frozen=True)
class No:
    pass


@dataclass(frozen=True)
class Pick:
    """The message is an option of the last reply. The command that the option stands for comes with it."""

    option: str


@dataclass(frozen=True)
class Ask:
    """A question or request, for documents, notes, tools or a model to answer."""

    text: str


@dataclass(frozen=True)
class ShowTopic:
    """One of the topics that were offered in answer to a message: a lesson, or some units of a passage."""

    kind: str
    id: int
    units: list[int]
    message_id: str


@dataclass(frozen=True)
class Tell:
    """A statement that the form has no use for."""

    text: str


@dataclass(frozen=True)
class Refer:
    """An order number or the like, which "it" means from now on."""

    subject: str


@dataclass(frozen=True)
class AskHeld:
    field: str


@dataclass(frozen=True)
class AskAllHeld:
    """It asks what is known of the customer, and names no field."""


@dataclass(frozen=True)
class AskAbilities:
    pass


@dataclass(frozen=True)
class AskAgain:
    """The last reply is to be said again."""


@dataclass(frozen=True)
class CannotGive:
    field: str


@dataclass(frozen=True)
class AskStatus:
    pass


@dataclass(frozen=True)
class AskWhy:
    field: str


@dataclass(frozen=True)
class AskIdentity:
    pass


@dataclass(frozen=True)
class StartFlow:
    """Open a case of the flow, or go on with the one that is open."""

    flow: str


@dataclass(frozen=True)
class TurnTo:
    """The message is about the customer's case of this flow, and not the one in hand."""

    flow: str


@dataclass(frozen=True)
class SuggestFlow:
    """The message may want the flow, or only touches on its subject."""

    flow: str
    wanted: bool  # it states a wish, though not surely for this flow


@dataclass(frozen=True)
class Pause:
    pass


@dataclass(frozen=True)
class WantReminders:
    """Whether the customer may be nudged. A stop that is not sure is obeyed, with a word on how to undo it."""

    wanted: bool
    is_sure: bool


@dataclass(frozen=True)
class Withdraw:
    pass


@dataclass(frozen=True)
class Restart:
    pass


@dataclass(frozen=True)
class WithdrawConsent:
    pass


@dataclass(frozen=True)
class AskForPerson:
    pass


@dataclass(frozen=True)
class SuggestPerson:
    """It probably asks for a person."""


@dataclass(frozen=True)
class ReportUrgent:
    pass


@dataclass(frozen=True)
class NeedStaff:
    """It asks for something that the agent cannot do."""


@dataclass(frozen=True)
class RequestTool:
    """A tool that needs the customer's yes is wanted. `arguments` is JSON, and `wording` the flow's question."""

    name: str
    arguments: str
    wording: dict[str, list[str]]
    by_model: bool


@dataclass(frozen=True)
class RunTool:
    """The customer said yes to this very call."""

    name: str
    arguments: str
    by_model: bool


@dataclass(frozen=True)
class AskBack:
    """A chat model's answer ends in a question of its own, which takes the place of the form's."""


@dataclass(frozen=True)
class Remember:
    note: Note


@dataclass(frozen=True)
class Retract:
    """The customer takes back what these notes say. There are none when it could mean several different ones."""

    note_ids: tuple[int, ...]


@dataclass(frozen=True)
class SmallTalk:
    kind: Courtesy


@dataclass(frozen=True)
class Speak:
    """The customer's language, or what they call themself, is not what was on file."""

    language: str | None
    address_form: str | None


Command = (
    SetValue | ProbableValue | Unplaced | BadValue | OfferCard | Received
    | Dispute | Defer | CannotGive | Remove | Unclear | Yes | No | Pick
    | Ask | ShowTopic | Tell
    | Refer | AskHeld | AskAllHeld | AskStatus | AskWhy | AskIdentity | AskAbilities | AskAgain
    | StartFlow | TurnTo | SuggestFlow | Pause | Withdraw | Restart | WithdrawConsent
    | AskForPerson | SuggestPerson | ReportUrgent | NeedStaff | RequestTool | RunTool | AskBack
    | Remember | Retract | SmallTalk | Speak | WantReminders
)  # fmt: skip
_NAMES = {kind: re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Command)}
_KINDS = {name: kind for kind, name in _NAMES.items()}


def to_data(command: Command) -> dict[str, Any]:
    """The stored form. The customer's words are left out: the turn holds them, and a note may be deleted."""
    details = {"kind": command.note.kind} if isinstance(command, Remember) else vars(command)
    return {"type": _NAMES[type(command)], **{key: value for key, value in details.items() if key != "text"}}


def from_data(data: dict[str, Any]) -> Command:
    """The command behind a stored option."""
    command: Command = _KINDS[data["type"]](**{key: value for key, value in data.items() if key != "type"})
    return command
