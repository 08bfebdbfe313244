"""The days that a question names: "12/3", "in May 2024", "last week"."""

import re
from calendar import monthrange
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta

from ghinho.language.text import Match, Word
from ghinho.understanding.noting.cues import Labelling

Days = tuple[date, date]  # the first and the last
MOST_DATES = 4
_DAY_FIRST = re.compile(r"(?<![\d/-])(?P<day>\d\d?)/(?P<month>\d\d?)(?:/(?P<year>\d{4}))?(?![\d/])")
_ISO = re.compile(r"(?<![\d-])(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?!\d)")
_DAY = re.compile(r"(\d\d?)\D{0,2}")
_YEAR = re.compile(r"(?:19|20)\d\d")


def named_days(text: str, labelling: Labelling, years: Collection[int], today: date) -> list[Days]:
    """A date without its year is taken in each of `years`."""
    found = []
    for year, month, day in list(_dates(text, labelling))[:MOST_DATES]:
        for each in [year] if year else years:
            with suppress(ValueError):  # no such day
                found.append((date(each, month, day or 1), date(each, month, day or monthrange(each, month)[1])))
    for label in {match.label for match in labelling.matches if match.label.startswith("period:")}:
        first, last = (today - timedelta(int(back)) for back in label.removeprefix("period:").split("-"))
        found.append((first, last))
    return found


def _dates(text: str, labelling: Labelling) -> Iterator[tuple[int, int, int]]:
    """Year, month and day; 0 for a part left out."""
    for written in (*_DAY_FIRST.finditer(text), *_ISO.finditer(text)):
        month, day = int(written["month"]), int(written["day"])
        yield int(written["year"] or 0), *((month, day) if month <= 12 else (day, month))
    for match in labelling.matches:
        if match.label.startswith("month:"):
            year, day = _around(match, labelling.words)
            # A month's name may be an everyday word too, as "may" is.
            if year or day or match.last - match.first > 1 or (match.first and text[match.start].isupper()):
                yield year, int(match.label.removeprefix("month:")), day


def _around(month: Match, typed: Sequence[Word]) -> tuple[int, int]:
    before = [word.folded for word in typed[max(month.first - 1, 0) : month.first]]
    after = [word.folded for word in typed[month.last : month.last + 2]]
    day = next((int(found[1]) for word in before + after[:1] if (found := _DAY.fullmatch(word))), 0)
    return next((int(word) for word in after if _YEAR.fullmatch(word)), 0), day
