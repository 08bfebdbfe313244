"""Secrets that nothing names where they stand: they come late, are repeated, or put an earlier one right."""

from collections.abc import Iterator

from ghinho.guard.card_details import find_expiry_dates
from ghinho.guard.cards import find_cards
from ghinho.guard.cues import CLAIMED_KINDS
from ghinho.guard.expectations import (
    ANY,
    NEXT,
    PHRASE,
    SHORTEST_CODE,
    SPLIT_KINDS,
    Expected,
    form,
    names_another,
    speaks_of,
    weighty,
)
from ghinho.guard.message import Message, Span
from ghinho.guard.passphrases import whole_passphrase
from ghinho.guard.shapes import Fit, fit, is_counted, is_strange, is_wordy, value_span

_FEW = 3  # words of weight, the value among them
_REACH = 8
_USUAL_CODE = 6  # digits


def find_expected(message: Message, expected: list[Expected]) -> list[Span]:
    """Of two kinds that want one value, the first has it."""
    spans: dict[int, Span] = {}
    for each in expected:
        if each.is_deferred:
            continue
        if each.kind in CLAIMED_KINDS:
            found = _phrases(message, each) or [value_span(message, at, each.kind) for at in candidates(message, each)]
        elif each.kind == "card":
            found = find_cards(message, "card") if not each.is_given or "amend" in message.roles else []
        else:
            found = []
        if each.kind in ("cvv", "expiry") and len(list(weighty(message))) <= _FEW:
            found += find_expiry_dates(message, "cvv") if not each.is_given or "amend" in message.roles else []
        spans = {span.start: span for span in found} | spans
    return list(spans.values())


def _phrases(message: Message, expected: Expected) -> list[Span]:
    """A password of several words that is owed, repeated or put right."""
    if expected.kind != "password" or message.markers or not (words := list(weighty(message))):
        return []
    is_repeat = expected.state == PHRASE and not expected.is_fading
    is_wanted = expected.is_owed or is_repeat or (expected.is_given and "amend" in message.roles)
    span = whole_passphrase(message, words, is_next=expected.state == NEXT) if is_wanted else None
    return [span] if span else []


def find_corrections(message: Message) -> list[Span]:
    """The second value in "the code is [otp], sorry, 482914"."""
    if "amend" not in message.roles or not message.markers:
        return []
    spans = []
    for at, token in enumerate(message.tokens):
        if token.text.isalpha() or token.marker:
            continue
        for first in range(at - 1, max(at - _REACH, 0) - 1, -1):
            earlier = message.tokens[first]
            if earlier.marker in CLAIMED_KINDS:
                amends = any("amend" in each.roles for each in message.tokens[first:at])
                if amends and fit(message, at, earlier.marker) >= Fit.FAIR and _is_free(message, at, earlier.marker):
                    spans.append(value_span(message, at, earlier.marker))
            if not earlier.is_slight and earlier.roles.isdisjoint(("amend", "denial", "enter")):
                break
    return spans


def candidates(message: Message, expected: Expected) -> Iterator[int]:
    """The less else a message says, the less its value need look like the secret."""
    kind, words = expected.kind, list(weighty(message))
    is_meant = speaks_of(message, kind)
    if expected.is_deferred or (expected.is_fading and not is_meant):
        return
    for at in words:
        token, shape = message.tokens[at], fit(message, at, kind)
        if _is_piece(token.text, expected, len(words), is_meant) and _is_free(message, at, kind):
            yield at
            continue
        if token.text.isalpha():
            is_set_off = at == words[-1] and token.text.islower() and (token.after_pause or message.has(at - 1, "link"))
            stands_out = len(words) == 1 or (len(words) <= _FEW and is_set_off)
            is_word = kind == "password" and len(token.text) >= 6 and stands_out and not token.roles
            fits = is_word and is_strange(message, at)
        elif shape < Fit.FAIR:  # a year, or a round number
            is_short = shape == Fit.DOUBTFUL and len(token.text) <= 4 and kind in ("pin", "cvv")
            fits = is_short and len(words) == 1 and (is_meant or not expected.is_given)
        elif kind == "password" and token.text.isdigit():
            fits = shape >= Fit.GOOD and len(words) <= _FEW
        elif shape == Fit.TYPICAL or (kind == "password" and is_wordy(message, at)):
            fits = is_meant or len(words) <= _FEW or "goods" not in message.roles
        else:
            fits = len(words) <= _FEW + 2 * is_meant and not _opens_a_name(message, at)
        is_alike = not expected.is_given or expected.is_partial or expected.state in (ANY, form(token.text, kind))
        is_alike |= kind == "password" and (shape == Fit.TYPICAL or is_wordy(message, at))
        if fits and (is_alike or is_meant) and _is_free(message, at, kind):
            yield at


def _is_piece(text: str, expected: Expected, words: int, is_meant: bool) -> bool:
    """Whether it is a few digits of a code that comes in several messages."""
    if expected.kind not in SPLIT_KINDS or not text.isdigit() or len(text) >= SHORTEST_CODE:
        return False
    if expected.is_partial:
        return words <= _FEW
    completes = expected.kind == "otp" and expected.digits + len(text) == _USUAL_CODE
    return words == 1 and len(text) > 1 and (expected.is_owed or completes or (is_meant and expected.is_given))


def _opens_a_name(message: Message, index: int) -> bool:
    """As a house's number does its street's."""
    following = message.tokens[index + 1 : index + 2]
    return any(each.gap == " " and each.text.istitle() and not each.is_slight for each in following)


def _is_free(message: Message, index: int, kind: str) -> bool:
    """Whether no word in its clause makes the token something else."""
    token, label = message.tokens[index], message.label_before(index)
    if label and "amend" not in label.roles:
        return False
    if token.text.startswith("#") or token.gap.endswith("://"):
        return False
    is_aside = message.is_aside(index) and not message.has(index - 1, "amend") and not message.has(index - 1, "link")
    if is_aside or (token.text.isdigit() and is_counted(message, index)):
        return False
    return not any(names_another(each, kind) for each in message.clause(index, index + 1) if each.start < token.start)
