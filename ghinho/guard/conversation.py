"""Guarding a message as one of a conversation, whoever wrote it."""

from collections.abc import Callable

from ghinho.guard import expectations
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
    guarded, message, forms = guard_message(text, vocabulary(languages), announced, before)
    return Guarded(guarded.text, guarded.found, expectations.write(expectations.after(message, before, forms)))


def unless_answered(text: str, languages: Languages, expecting: str, accepts: Callable[[str], bool]) -> str | None:
    """What is still expected of a message that may answer a form's question. `accepts` tests a value for its field."""
    message = Message(clean(text), vocabulary(languages))
    left = []
    for each in expectations.read(expecting):
        if not _yields(message, each, accepts):
            left.append(each)
        elif each.is_owed:
            left.append(each._replace(state=DEFERRED))
    return expectations.write(left)


def _yields(message: Message, expected: Expected, accepts: Callable[[str], bool]) -> bool:
    """Never a fresh announcement, half a code or a correction, nor a secret still owed to a value just like it."""
    if expected.state == NEXT or expected.is_partial or expected.kind not in CLAIMED_KINDS:
        return False
    if expectations.speaks_of(message, expected.kind):
        return False
    values = list(candidates(message, expected))
    if len(values) != 1 or (expected.is_owed and fit(message, values[0], expected.kind) >= Fit.GOOD):
        return False
    return accepts(message.tokens[values[0]].text)
