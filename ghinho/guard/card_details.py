"""Expiry dates and unnamed CVVs. Alone they are a date and a number; in a message with a card they are its own."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from ghinho.guard.message import Message, Span
from ghinho.guard.shapes import is_counted

_START = r"(?<!\d)(?<!\d[/.,:-])"
_MONTH, _YEAR = "(?:0?[1-9]|1[0-2])", r"(?:20)?[1-4]\d"
EXPIRY = re.compile(rf"{_START}{_MONTH} ?[/.|-] ?{_YEAR}(?!\d|[.,]\d)")
_ANY_EXPIRY = re.compile(
    rf"""(?P<usual>{EXPIRY.pattern.replace(" ", "[ ]")}) (?![/.-](?:19|20)?\d\d(?!\d))  # not a whole date
    | {_START} (?P<bare> (?:0[1-9]|1[0-2]) [ ]? {_YEAR} | 20[2-4]\d[/-][01]\d(?![/-]) ) (?!\d)
    | (?P<worded> \b (?:{_MONTH} (?:[ ][^\W\d_]{{2,4}})? | [^\W\d_]{{3,9}}) ,?[ ] 20[2-4]\d \b )  # "July 2031"
    """,
    re.VERBOSE,
)
_CVV = re.compile(rf"{_START}(?<!\d\d )\d{{3,4}}(?![\d%]|[.,:/-]\d| \d{{3}}(?!\d))")
_BEFORE, _AFTER = 4, 40  # tokens around the card


def find_expiry_dates(message: Message, expecting: str | None) -> list[Span]:
    if not (cards := _card_places(message, expecting)):
        return []
    named = {_value_after(message, cue.last) for cue in message.cues if cue.kind == "expiry"}
    sure, likely = [], []
    for date in _ANY_EXPIRY.finditer(message.text):
        at = message.index_at(date.start())
        if at in named or (not date["worded"] and _follows_card(message, at)):
            sure.append(Span(*date.span(), "expiry"))
        elif date["usual"] and date[0][-2] != "1" and _is_unclaimed(message, at, cards):
            likely.append(Span(*date.span(), "expiry"))
    return sure or likely[: _lacking(message, cards, "expiry")]


def find_unnamed_cvvs(message: Message, expecting: str | None) -> list[Span]:
    if not (cards := _card_places(message, expecting)):
        return []
    return [span for _, span in sorted(_short_numbers(message, cards))][: _lacking(message, cards, "cvv")]


def _short_numbers(message: Message, cards: list[int]) -> Iterator[tuple[int, Span]]:
    """Each with its rank: 0 straight after a card's details or the word "code", else 1."""
    led = {_value_after(message, cue.last) for cue in message.cues if cue.is_vague_code}
    for number in _CVV.finditer(message.text):
        at = message.index_at(number.start())
        token = message.tokens[at]
        glued = token.text[: number.start() - token.start].strip("0123456789 .-")
        if not _is_unclaimed(message, at, cards) or message.text[number.end() : number.end() + 1].isalpha():
            continue
        if message.is_aside(at):
            continue
        if glued and (token.gap or not message.vocabulary.labels(glued) & {"otp maybe", "filler"}):
            continue  # part of a reference
        is_round = number[0].endswith("00")
        if at in led or (_follows_card(message, at) and (not is_round or "expiry" in message.markers)):
            yield 0, Span(*number.span(), "cvv")
        elif len(number[0]) == 3 and not is_round and not re.match(r" [A-ZĐ]", message.text[token.end :][:2]):
            yield 1, Span(*number.span(), "cvv")  # a capital after it would start a street's name


def _card_places(message: Message, expecting: str | None) -> list[int]:
    """Where the cards are. A CVV stands in for its card, and the start for one in the message before."""
    for kind in ("card", "cvv"):
        if kind in message.markers and (kind == "card" or expecting not in ("cvv", "expiry")):
            return [at for at, token in enumerate(message.tokens) if token.marker == kind]
    return [0] if expecting in ("cvv", "expiry") else []


def _lacking(message: Message, cards: list[int], kind: str) -> int:
    return max(len(cards) - sum(token.marker == kind for token in message.tokens), 0)


def _follows_card(message: Message, index: int) -> bool:
    for token in reversed(message.tokens[max(index - 4, 0) : index]):
        if not token.is_slight and "joiner" not in token.roles:
            return token.marker in ("card", "expiry", "cvv")
    return False


def _value_after(message: Message, start: int) -> int | None:
    """The first token from `start` that carries meaning, if it is close."""
    close = range(start, min(start + 5, len(message.tokens)))
    return next((at for at in close if not message.tokens[at].is_slight and not message.has(at, "aside")), None)


def _is_unclaimed(message: Message, index: int, cards: list[int]) -> bool:
    """Whether a card is in reach, and no word makes the number something else."""
    nearest = bisect_right(cards, index + _BEFORE) - 1
    in_reach = nearest >= 0 and index - cards[nearest] <= _AFTER
    return in_reach and not message.label_before(index - message.is_aside(index)) and not is_counted(message, index)
