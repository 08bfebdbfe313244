"""The secrets that a conversation may still bring, how they are stored, and when they lapse."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ghinho.guard.announcements import announcements, asks_or_offers
from ghinho.guard.message import Message, Token
from ghinho.guard.questions import asks_for_a_sum, asks_something_else, requests, says_what_for
from ghinho.guard.shapes import Fit, fit, is_counted
from ghinho.guard.vocabulary import KINDS

NEXT = "next"  # the message before announced it
AWAITED = "awaited"  # an earlier one did
QUERIED = "queried"  # it is still owed, and the message before said or asked what it is for
DEFERRED = "deferred"  # it is still owed, but another value was asked for and comes first
UNSURE = "unsure"  # deferred, unless a bare "yes" shows that the other value was only named
MENTIONED = "mentioned"  # it was spoken of, and neither offered nor asked for
ANY = "any"  # it was given, in a form that is not known
PHRASE = "phrase"  # it was given, as several words
_PATIENCE = 12
SPLIT_KINDS, SHORTEST_CODE = ("otp", "pin"), 4  # the codes that are sent a few digits at a time
_DIGRESSION = 6  # the patience that a message on another subject uses up; a filler uses 1
_FILLER_WORDS, _AMENDMENT_WORDS = 4, 8  # words of weight


class Expected(NamedTuple):
    kind: str
    state: str = NEXT  # one of the above, or the `form` of the value that was given
    patience: int = _PATIENCE

    @property
    def is_given(self) -> bool:
        return not self.is_owed and self.state != MENTIONED

    @property
    def is_owed(self) -> bool:
        return self.state in (NEXT, AWAITED, QUERIED) or self.is_deferred

    @property
    def is_deferred(self) -> bool:
        return self.state in (DEFERRED, UNSURE)

    @property
    def is_fresh(self) -> bool:
        """The message before announced or mentioned it."""
        return self.state == NEXT or (self.state, self.patience) == (MENTIONED, _PATIENCE)

    @property
    def digits(self) -> int:
        """How many were given of a code."""
        return _digits(self.state)

    @property
    def is_partial(self) -> bool:
        """Only the start of a code was given."""
        return self.kind in SPLIT_KINDS and 0 < self.digits < SHORTEST_CODE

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
    return PHRASE if " " in value else "mixed"


def _digits(state: str) -> int:
    count = state.removeprefix("digits")
    return int(count) if count.isdecimal() else 0


def after(message: Message, before: list[Expected], forms: Mapping[str, str]) -> list[Expected]:
    """What is expected once this guarded message is said. `forms` are those of the values removed from it."""
    if not (before or message.cues or message.markers):
        return []
    expected: dict[str, Expected] = {}
    earlier = {each.kind: each for each in before}
    for kind, is_owed in announcements(message):  # the likeliest first
        if is_owed or (kind in earlier and earlier[kind].state != MENTIONED):
            if kind not in expected or expected[kind].state == MENTIONED:
                expected[kind] = Expected(kind, AWAITED if any(each.is_owed for each in expected.values()) else NEXT)
        else:
            expected.setdefault(kind, Expected(kind, MENTIONED))
    for kind in KINDS:
        if kind in message.markers:
            given = Expected(kind, forms.get(kind, ANY))
            if given.is_partial and kind in earlier and "amend" not in message.roles:
                given = Expected(kind, f"digits{earlier[kind].digits + given.digits}")
            expected.setdefault(kind, given)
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
    state = AWAITED if state in (NEXT, QUERIED) else state
    words = list(weighty(message))
    values = [at for at in words if _is_value(message, at)]
    if expected.is_deferred:  # the other value may be a count or a name
        values = [at for at in words if _is_answer(message, at)]
    is_meant = speaks_of(message, kind)
    is_named = any(names_another(token, kind) for token in message.tokens)
    is_named |= not is_meant and expected.is_given and "account" in message.roles
    is_named |= not is_meant and asks_for_a_sum(message, words)
    if expected.is_owed and (is_named or values):
        return _outlasting(message, expected, is_named=is_named, has_value=bool(values))
    if state == UNSURE and not words:
        return Expected(kind, AWAITED, patience - 1)
    if (is_named and not values) or any(_passes_for(message, at, kind) for at in values):
        return Expected(kind, state, 0)  # what comes next may well be that other thing
    if values:
        return Expected(kind, state, 0 if expected.is_given else patience - _DIGRESSION)
    if state == MENTIONED:
        if asks_something_else(message, kind, words):
            return Expected(kind, state, 0)
        if len(words) <= _AMENDMENT_WORDS and asks_or_offers(message):  # "read it to me when it comes"
            return Expected(kind, AWAITED)
    if is_meant and len(words) <= _AMENDMENT_WORDS:
        if state == MENTIONED or expected.is_deferred:
            return Expected(kind, state, max(patience - 1, _DIGRESSION))
        return Expected(kind, AWAITED, max(patience, _DIGRESSION))
    is_waiting = any("wait" in token.roles and "aside" not in token.roles for token in message.tokens)
    is_filler = len(words) <= (_AMENDMENT_WORDS if is_waiting else _FILLER_WORDS)
    return Expected(kind, state, patience - (1 if is_filler else _DIGRESSION))


def _outlasting(message: Message, expected: Expected, *, is_named: bool, has_value: bool) -> Expected:
    """A secret that is owed, after a message that names or holds another value."""
    kind, state, patience = expected
    if has_value and is_named:
        return Expected(kind, QUERIED, patience - 1)
    if has_value:
        return Expected(kind, AWAITED, patience - (1 if state == QUERIED or expected.is_deferred else _DIGRESSION))
    if state == DEFERRED or requests(message):
        return Expected(kind, DEFERRED, patience - _DIGRESSION)
    if says_what_for(message):
        return Expected(kind, QUERIED, patience - 1)
    if state == QUERIED and "?" not in message.text:  # "yes, that order"
        return Expected(kind, AWAITED, patience - 1)
    return Expected(kind, UNSURE, patience - _DIGRESSION)


def _passes_for(message: Message, index: int, kind: str) -> bool:
    label = message.label_before(index)
    return fit(message, index, kind) >= Fit.FAIR and (not label or names_another(label, kind))


def _is_answer(message: Message, index: int) -> bool:
    token = message.tokens[index]
    return any(map(str.isdigit, token.text)) or (token.text.istitle() and not token.roles)


def _is_value(message: Message, index: int) -> bool:
    text = message.tokens[index].text
    return len(text) >= 4 and any(map(str.isdigit, text)) and not (len(text) == 4 and is_counted(message, index))
