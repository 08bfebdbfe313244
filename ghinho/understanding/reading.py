"""What understanding is given, and what it returns."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ghinho.fields import Field, Invalid
from ghinho.language.text import clean

CUSTOMER = "customer"  # the field that holds the customer's own name


@dataclass(frozen=True)
class Situation:
    fields: tuple[Field, ...]
    known: Mapping[str, str]  # current values by field name
    asked: str | None = None  # what the last reply asked for, or else the first missing field
    prompted: bool = True  # false when no reply has asked for it yet
    recent: tuple[str, ...] = ()  # fields given or refused in the latest turns, newest first
    confirming: bool = False  # the last reply asked a yes/no question


@dataclass(frozen=True)
class Reading:
    values: Mapping[str, str] = field(default_factory=dict)  # valid, normalized and the customer's own
    refused: Mapping[str, Invalid] = field(default_factory=dict)  # meant for the field, but invalid
    unplaced: Mapping[str, str] = field(default_factory=dict)  # one value to ask about, under each field it may be for
    deferred: frozenset[str] = frozenset()  # put off, withheld or lacking
    disputed: frozenset[str] = frozenset()  # called wrong, with no new value given
    inquired: frozenset[str] = frozenset()  # the customer asks what is on file
    mentioned: frozenset[str] = frozenset()
    singled_out: frozenset[str] = frozenset()  # of those, the ones not just named in the course of other talk
    item: tuple[str, int] | None = None  # the group and number of the one item that it names
    asks_why: bool = False
    agrees: bool | None = None  # only a clear yes or no
    nods: bool = False  # it opens with a yes, and what follows neither asks, denies nor gives a value
    wants_person: bool = False
    acts: frozenset[str] = frozenset()  # of greeting, thanks, goodbye, wait, start and identity ("are you a bot?")
    rest: str = ""  # what is left to search, note or send to a model, in the customer's words
    is_question: bool = False  # of `rest`
    language: str | None = None
    address_form: str | None = None  # what the customer calls themself
    plausible: Mapping[tuple[str, str], str] = field(default_factory=dict, repr=False)  # (field, spelling) → value

    def admit(self, field: str, raw: str) -> str | None:
        """The value for a chat model's proposal, if the rules found that very span plausible for the field."""
        return self.plausible.get((field, spelling(raw)))


def spelling(raw: str) -> str:
    """Letters and digits alone, since a model respaces and recases what it quotes."""
    return "".join(filter(str.isalnum, clean(raw).lower()))
