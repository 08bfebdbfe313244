"""Expiry dates and unnamed CVVs. Alone they are a date and a number; they count beside a card."""

import re
from collections.abc import Iterator

from ghinho.guard.message import Message, Span
from ghinho.guard.shapes import is_counted

EXPIRY = re.compile(r"(?<![\d/.-])(?:0?[1-9]|1[0-2]) ?[/.|-] ?(?:20)?[1-4]\d(?!\d|[.,]\d)")
_BARE_EXPIRY = re.compile(r"(?:0[1-9]|1[0-2]) ?(?:20)?[1-4]\d(?!\d)|20[2-4]\d[/-][01]\d(?![\d/-])")
_CVV = re.compile(r"(\d{3,4})(?![\w/]|[.,:]\d| \d{3}(?!\d))")
_YEAR_FOLLOWS = re.compile(r"[/.-]\d\d(?:\d\d)?(?!\d)")
_REACH = 10


def find_card_details(message: Message, expecting: str | None) -> list[Span]:
    follows_card = expecting in ("cvv", "expiry")
    if not follows_card and not message.markers & {"card", "cvv"}:
        return []
    cards = [at for at, token in enumerate(message.tokens) if token.marker == "card"]
    anchors = cards or [at for at, token in enumerate(message.tokens) if token.marker == "cvv"][:1]
    near = {at for anchor in anchors for at in range(anchor - 2, anchor + _REACH)}
    if follows_card:
        near.update(range(3))
    return list(_expiry_dates(message, near)) or list(_unnamed_cvvs(message, near))


def _expiry_dates(message: Message, near: set[int]) -> Iterator[Span]:
    tokens, done = message.tokens, 0
    named = {_value_after(message, cue.last, "aside") for cue in message.cues if cue.kind == "expiry"}
    for at, token in enumerate(tokens):
        if token.start < done or not (at in named or (at in near and not _is_something_else(message, at))):
            continue
        date = EXPIRY.match(message.text, token.start)
        if date and _YEAR_FOLLOWS.match(message.text, date.end()):
            continue  # a whole date, with its day
        if not date and (at in named or (at and tokens[at - 1].marker == "card")):
            date = _BARE_EXPIRY.match(message.text, token.start)
        if date:
            done = date.end()
            yield Span(*date.span(), "expiry")


def _unnamed_cvvs(message: Message, near: set[int]) -> Iterator[Span]:
    tokens = message.tokens
    leads = [at for at, token in enumerate(tokens) if token.marker in ("card", "expiry")]
    leads += [cue.last - 1 for cue in message.cues if cue[:2] == ("otp", "maybe") and cue.first in near]  # "code"
    for at in leads:
        index = _value_after(message, at + 1, "joiner")
        code = index is not None and not is_counted(message, index) and _CVV.match(message.text, tokens[index].start)
        if code and (not code[1].endswith("00") or tokens[at].marker == "expiry"):
            yield Span(*code.span(1), "cvv")


def _value_after(message: Message, start: int, skipped: str) -> int | None:
    """The first token from `start` that carries meaning, if it is close."""
    close = range(start, min(start + 5, len(message.tokens)))
    return next((at for at in close if not message.tokens[at].is_slight and not message.has(at, skipped)), None)


def _is_something_else(message: Message, index: int) -> bool:
    return bool(message.label_before(index)) or message.has(index - 1, "aside") or is_counted(message, index)
