"""The secrets that a conversation may still bring, how they are stored, and when they lapse."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ghinho.guard.announcements import announcements
from ghinho.guard.message import Message, Token
from ghinho.guard.shapes import Fit, fit, is_counted
from ghinho.guard.vocabulary import KINDS

NEXT = "next"  # the message before announced it
AWAITED = "awaited"  # an earlier one did
ANY = "any"  # it was given, in a form that is not known
_PATIENCE = 12
_DIGRESSION = 6  # the patience that a message on another subject uses up; a filler uses 1
_FILLER_WORDS, _AMENDMENT_WORDS = 4, 8  # words of weight


class Expected(NamedTuple):
    kind: str
    state: str = NEXT  # NEXT, AWAITED, or the `form` of the value that was given
    patience: int = _PATIENCE

    @property
    def is_given(self) -> bool:
        return self.state not in (NEXT, AWAITED)

    @property
    def is_fading(self) -> bool:
        """It was given and the talk has gone on, so a correction may follow but a bare number is something else."""
        return self.is_given and self.patience <= _PATIENCE - _DIGRESSION


def read(stored: str | None) -> list[Expected]:
    """A kind alone, which is all that the first release wrote, is expected next. What makes no sense is left out."""
    found = []
    for kind, *rest in (each.split(":") for each in (stored or "").split()):
        if kind in KINDS:
            found.append(Expected(kind, rest[0], int(rest[1])) if rest[1:] and rest[1].isdecimal() else Expected(kind))
    return found


def write(expected: list[Expected]) -> str | None:
    return " ".join(each.kind if each.state == NEXT else ":".join(map(str, each)) for each in expected) or None


def form(value: str, kind: str) -> str:
    """Enough to tell a repeat from another value, and too little to help guess it: a password's length is not in it."""
    bare = "".join(filter(str.isalnum, value))
    if bare.isdigit():
        return "digits" if kind in ("password", "key") else f"digits{len(bare)}"
    if value.isalpha():
        return "name" if value.istitle() else "word"
    return "mixed"


def after(message: Message, before: list[Expected], forms: Mapping[str, str]) -> list[Expected]:
    """What is expected once this guarded message is said. `forms` are those of the values removed from it."""
    if not (before or message.cues or message.markers):
        return []
    expected: dict[str, Expected] = {}
    for kind in announcements(message):  # the likeliest first
        expected.setdefault(kind, Expected(kind, AWAITED if expected else NEXT))
    for kind in KINDS:
        if kind in message.markers:
            expected.setdefault(kind, Expected(kind, forms.get(kind, ANY)))
    for each in before:
        if each.kind not in expected and (carried := _carried(message, each)).patience > 0:
            expected[each.kind] = carried
    return list(expected.values())


def names_another(token: Token, kind: str) -> bool:
    """Whether the token names a value that could be taken for this secret. A user name goes with a password."""
    is_companion = kind == "password" and "other" not in token.roles
    return token.is_label and not is_companion and token.roles.isdisjoint(("incidental", "amend"))


def weighty(message: Message) -> Iterator[int]:
    """The tokens that say something of their own."""
    for at, token in enumerate(message.tokens):
        if not (token.is_slight or token.marker) and token.roles.isdisjoint(("amend", "wait", "closer", "enter")):
            yield at


def speaks_of(message: Message, kind: str) -> bool:
    """Whether the message puts a value right, or names the secret."""
    return "amend" in message.roles or any(
        cue.kind == kind and not message.has(cue.first, "filler") for cue in message.cues
    )


def _carried(message: Message, expected: Expected) -> Expected:
    kind, state, patience = expected
    state = AWAITED if state == NEXT else state
    words = list(weighty(message))
    values = [at for at in words if _is_value(message, at)]
    is_meant = speaks_of(message, kind)
    is_named = any(names_another(token, kind) for token in message.tokens)
    is_named |= not is_meant and expected.is_given and "account" in message.roles
    is_named |= not is_meant and "quantity" in message.roles and any(not message.has(at, "quantity") for at in words)
    if (is_named and not values) or any(_passes_for(message, at, kind) for at in values):
        return Expected(kind, state, 0)  # what comes next may well be that other thing
    if values:
        return Expected(kind, state, 0 if expected.is_given else patience - _DIGRESSION)
    if is_meant and len(words) <= _AMENDMENT_WORDS:
        return Expected(kind, AWAITED, max(patience, _DIGRESSION))
    is_waiting = any("wait" in token.roles and "aside" not in token.roles for token in message.tokens)
    is_filler = len(words) <= (_AMENDMENT_WORDS if is_waiting else _FILLER_WORDS)
    return Expected(kind, state, patience - (1 if is_filler else _DIGRESSION))


def _passes_for(message: Message, index: int, kind: str) -> bool:
    label = message.label_before(index)
    return fit(message, index, kind) >= Fit.FAIR and (not label or names_another(label, kind))


def _is_value(message: Message, index: int) -> bool:
    text = message.tokens[index].text
    return len(text) >= 4 and any(map(str.isdigit, text)) and not (len(text) == 4 and is_counted(message, index))
