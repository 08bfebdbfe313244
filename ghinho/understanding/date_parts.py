"""A date said in pieces ("sinh năm 90, ngày 5 tháng 2"), and a correction to one piece of a date on file."""

import re
from datetime import date
from functools import cache
from typing import NamedTuple

from ghinho.fields import Field
from ghinho.language.languages import Languages
from ghinho.language.text import fold
from ghinho.understanding.form import field_tag
from ghinho.understanding.measures import listed_unit
from ghinho.understanding.message import Candidate, Message

_LONGEST = 40  # words in the message
_LINKS = 4  # plain words between "the year" and its number


class _Piece(NamedTuple):
    part: str  # day, month or year
    number: str
    words: list[int]
    is_denied: bool


def offer_date_parts(message: Message) -> None:
    fields = [field for field in message.form.fields if field.type == "date" and not field.member]
    if not fields or len(message) > _LONGEST or message.has_anywhere("other"):
        return
    pieces = _with_old_denied(message, fields, _pieces(message) or _unlabelled(message, fields))
    said = [piece for piece in pieces if not piece.is_denied]
    new = {piece.part: piece.number for piece in said}
    if not new or len(new) < len(said):
        return
    first, last = min(piece.words[0] for piece in said), max(piece.words[-1] for piece in said) + 1
    if not all(map(message.is_free, range(first, last))):
        return
    if len(new) == 3:
        if any(map(message.expects, fields)):
            message.offer(Candidate(("date",), first, last, _written(new)))
        return
    old = {piece.part: int(piece.number) for piece in pieces if piece.is_denied and piece.number.isdigit()}
    held = [field for field in fields if _is_amended(message, field, old)]
    if len(held) == 1 and not (message.asked and message.asked.type == "date"):
        raw = _written({part: str(number) for part, number in _on_file(message, held[0]).items()} | new)
        message.offer(Candidate(("date",), first, last, raw, held[0].name))
        for piece in pieces:
            if piece.is_denied and all(map(message.is_free, piece.words)):
                message.offer(Candidate((), piece.words[0], piece.words[-1] + 1, piece.number))


def _with_old_denied(message: Message, fields: list[Field], pieces: list[_Piece]) -> list[_Piece]:
    """Of two years, say, the one on file is the one to replace: "it says 1991, but I was born in 1992"."""
    held = {(part, str(number)) for field in fields for part, number in _on_file(message, field).items()}
    parts = [piece.part for piece in pieces if not piece.is_denied]
    return [
        each._replace(is_denied=True) if each[:2] in held and parts.count(each.part) > 1 else each for each in pieces
    ]


def _unlabelled(message: Message, fields: list[Field]) -> list[_Piece]:
    """As in "ngày sinh sai rồi, 23 chứ không phải 3": the denied number shows which piece of the date is meant."""
    named = message.form.named_by(message.all_tags)
    numbers = [i for i, word in enumerate(message.typed) if word.text.isdecimal()]
    denied = [i for i in numbers if not message.opens(i) and message.has(i - 1, "not")]
    if len(named) != 1 or named[0] not in fields or len(numbers) != 2 or len(denied) != 1:
        return []
    if any(len(message.typed[i].text) > 2 for i in numbers):
        return []
    old = int(message.typed[denied[0]].text)
    parts = [part for part, number in _on_file(message, named[0]).items() if number % 100 == old]
    return [_Piece(parts[0], message.typed[i].text, [i], i in denied) for i in numbers] if len(parts) == 1 else []


def _is_amended(message: Message, field: Field, old: dict[str, int]) -> bool:
    """Whether the message names the field or a piece of its value, or corrects something with no other in sight."""
    if not (held := _on_file(message, field)):
        return False
    if old:
        return all(number in (held[part], held[part] % 100) for part, number in old.items())
    if message.has_anywhere(field_tag(field)):
        return message.corrects or message.situation.confirming
    is_at_hand = message.situation.confirming or field.name in message.situation.recent[:1]
    return message.corrects and is_at_hand and message.all_tags.isdisjoint(message.form.cue_tags)


def _on_file(message: Message, field: Field) -> dict[str, int]:
    try:
        day = date.fromisoformat(message.situation.known.get(field.name, ""))
    except ValueError:
        return {}
    return {"day": day.day, "month": day.month, "year": day.year}


def _written(parts: dict[str, str]) -> str:
    return "{day}/{month}/{year}".format(**parts)


def _pieces(message: Message) -> list[_Piece]:
    """Each number or month's name that its shape or the word before it makes a piece of a date."""
    labels, months, ending = _words(message.languages)
    found: list[_Piece] = []
    for i, word in enumerate(message.typed):
        if not message.is_free(i) or (found and i <= found[-1].words[-1]):
            continue
        start = i
        while i - start < _LINKS and not message.opens(start) and message.has(start - 1, "is", "change", "article"):
            start -= 1
        label = None if message.opens(start) else labels.get(message.typed[start - 1].folded)
        number, span = word.folded, list(range(start - 1 if label else i, i + 1))
        before = span[0] - 1 - (span[0] > 0 and message.has(span[0] - 1, "article"))
        denied = before >= 0 and message.has(before, "not") and not message.breaks[before + 1]
        is_small = number.isdecimal() and len(number) < 3
        if is_small and message.gaps[i + 1] == "/" and re.fullmatch(r"\d\d?", message.quote(i + 1, i + 2)):
            found += [
                _Piece("day", number, span, denied),
                _Piece("month", message.quote(i + 1, i + 2), [i + 1], denied),
            ]
        elif number in months and (word.text.istitle() or (number != "may" and message.language == "en")):
            found.append(_Piece("month", months[number], span, denied))
        elif day := ending.fullmatch(number):
            found.append(_Piece("day", day[1], span, denied))
        elif re.fullmatch(r"(?:19|20)\d\d|2k\d", number) and not _counts(message, i):
            found.append(_Piece("year", number, span, denied))
        elif is_small and (part := label or (found[-1].part if denied and found else None)):
            found += [_Piece(part, number, span, denied)] if part != "year" or len(number) == 2 else []
    return found


def _counts(message: Message, i: int) -> bool:
    unit = listed_unit(message, message.typed[i].end)
    return bool(unit and unit[0].isdisjoint(("day", "month")))


@cache
def _words(languages: Languages) -> tuple[dict[str, str], dict[str, str], re.Pattern[str]]:
    """The part that each word leads, the number of each month that has a name of its own, and "24th"."""
    periods, dates = languages.merged("numbers", "periods"), languages.merged("dates")
    labels = {fold(each): part for part in ("day", "month", "year") for each in periods.get(part, ())}
    named = languages.merged("dates", "months", code="en")
    months = {fold(each): number for number, spellings in named.items() for each in spellings}
    return labels, months, re.compile(rf"(\d\d?)(?:{'|'.join(dates.get('day_endings', ())) or '(?!)'})")
