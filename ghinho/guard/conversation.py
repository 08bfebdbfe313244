"""Guarding a message as one of a conversation, whoever wrote it."""

from collections.abc import Callable

from ghinho.guard import expectations
from ghinho.guard.card_pieces import Pieces, Trail, is_an_answer, trail_in
from ghinho.guard.cues import CLAIMED_KINDS
from ghinho.guard.expectations import DEFERRED, NEXT, Expected
from ghinho.guard.guarding import Guarded, guard_message
from ghinho.guard.message import Message
from ghinho.guard.repeats import candidates
from ghinho.guard.shapes import Fit, fit
from ghinho.guard.vocabulary import vocabulary
from ghinho.language.files import Languages
from ghinho.language.text import clean


def follow(text: str, languages: Languages, expecting: str | None) -> Guarded:
    """As `guard`, but `expecting` is all that the conversation expects, in and out: opaque, and fit to store."""
    before = expectations.read(expecting)
    fresh = [each for each in before if each.is_fresh]
    announced = min(fresh, key=lambda each: each.state != NEXT).kind if fresh else None
    is_owed = any(each.kind == "card" and each.is_owed and not each.is_deferred for each in before)
    pieces = Pieces(trail_in(expecting), is_owed=is_owed)
    guarded, message, forms = guard_message(text, vocabulary(languages), announced, before, pieces)
    after = _stored(expectations.after(message, before, forms), pieces.left(message))
    return Guarded(guarded.text, guarded.found, after)


def unless_answered(text: str, languages: Languages, expecting: str, accepts: Callable[[str], bool]) -> str | None:
    """What is still expected of a message that may answer a form's question. `accepts` tests a value for its field."""
    message = Message(clean(text), vocabulary(languages))
    left = []
    for each in expectations.read(expecting):
        if not _yields(message, each, accepts):
            left.append(each)
        elif each.is_owed:
            left.append(each._replace(state=DEFERRED))
    trail = trail_in(expecting)
    return _stored(left, None if trail and not trail.is_cut_short and is_an_answer(message, accepts) else trail)


def _stored(expected: list[Expected], trail: Trail | None) -> str | None:
    written = expectations.write(expected)
    return f"{written or ''} {trail}".lstrip() if trail else written


def _yields(message: Message, expected: Expected, accepts: Callable[[str], bool]) -> bool:
    """Never a fresh announcement, half a code or a correction, nor a secret still owed to a value just like it."""
    if expected.state == NEXT or expected.is_partial:
        return False
    if expected.kind not in CLAIMED_KINDS:
        return expected.kind == "card" and expected.is_owed and is_an_answer(message, accepts)
    if expectations.speaks_of(message, expected.kind):
        return False
    values = list(candidates(message, expected))
    if len(values) != 1 or (expected.is_owed and fit(message, values[0], expected.kind) >= Fit.GOOD):
        return False
    return accepts(message.tokens[values[0]].text)
