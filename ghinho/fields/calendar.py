"""Dates as people write them, in digits or in words. The patterns run on folded text."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Literal

from ghinho.fields.invalid import Invalid
from ghinho.fields.numerals import numerals
from ghinho.language.files import Languages
from ghinho.language.text import fold

Tense = Literal["past", "future", "any"]  # where a field's dates lie
_YEARS_AHEAD = 20  # that a two-digit year can be, unless it has to be past


def _any_of(phrases: Iterable[str]) -> str:
    spellings = sorted({re.escape(fold(p)).replace(r"\ ", "[ -]") for p in phrases}, key=lambda p: (-len(p), p))
    return "(?:" + ("|".join(spellings) or "(?!)") + ")"


def _numbered(groups: dict[str, list[str]]) -> dict[str, int]:
    return {fold(word): int(number) for number, spellings in groups.items() for word in spellings}


class Calendar:
    def __init__(self, languages: Languages) -> None:
        self._numerals, parts = numerals(languages), languages.merged("dates")
        self._months = _numbered(languages.merged("dates", "months"))
        self._ordinals = _numbered(languages.merged("dates", "ordinals"))
        self._zero = re.compile(rf"\b{_any_of(parts.get('zero', ()))}\b(?! {_any_of(_hundreds(languages))})")
        spelled = languages.merged("numbers", "spelled")
        self._tens = {fold(word): word for number, group in spelled.items() if int(number) > 10 for word in group}
        self._births = {fold(cue) for cue in languages.merged("synonyms").get("birth", ())}
        self._forms = [re.compile(form) for form in self._written_forms(languages)]
        unnamed = re.sub(r"\(\?P<\w+>", "(?:", "|".join(form.pattern for form in self._forms))
        self.pattern = re.compile(rf"(?<![\w/])(?<!\d[.-])(?:{unnamed})(?![\w/]|[.:-]\d)")

    def _written_forms(self, languages: Languages) -> tuple[str, ...]:
        parts, numbers = languages.merged("dates"), languages.merged("numbers")
        day, month, year, ending = (_any_of(parts.get(key, ())) for key in ("day", "month", "year", "day_endings"))
        spelled = _numbered(languages.merged("numbers", "spelled"))
        small = [*spelled, *_numbered(languages.merged("numbers", "after_tens")), *numbers.get("tens", ())]
        large = [word for word, n in _numbered(languages.merged("numbers", "scales")).items() if n in (100, 1000)]
        word, named = _any_of(small), _any_of(self._months)
        in_years = _any_of([*small, *large, *numbers.get("skip", ()), *parts.get("zero", ())])
        ends_year = _any_of([*small, *large, *parts.get("zero", ())])
        ten, one_or_two = (_any_of(w for w, n in spelled.items() if n in each) for each in ((10,), (1, 2)))
        d = rf"(?P<d>\d\d?|{_any_of(self._ordinals)}|{word}(?:[ -]{word}){{0,2}}){ending}?"
        m = rf"(?P<m>\d\d?|{ten} {one_or_two}|{named}|{word})"
        short = r"\d\d|2k\d?"
        full = rf"\d{{4}}|2k\d?|{word}(?:[ -]{in_years}){{0,7}}[ -]{ends_year}"
        in_year = rf"(?:,? (?:{year} )?|[/-])(?P<y>{full})|(?:,? {year} |,? '|[/-])(?P<y2>\d\d)"
        return (
            r"(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)",
            r"(?P<d>\d\d?) ?[-/.] ?(?P<m>\d\d?) ?[-/.] ?(?P<y>\d{4})",
            rf"(?P<d>\d\d?)[-/.](?P<m>\d\d?)[-/.](?P<y>{short})",
            r"(?P<d>\d\d?) (?P<m>\d\d?) (?P<y>(?:19|20)\d\d|2k\d?)",
            rf"(?:{year} )?(?P<y>(?:19|20)\d\d),? {day} {d}(?:,? {month} ?|/){m}",
            rf"(?P<d>\d\d?)/(?P<m>\d\d?)(?:{in_year})?",
            rf"(?:{day} )?{d},? {month} ?{m}(?:{in_year})?",
            rf"(?:{day} )?{d},?[ -](?P<m>{named})(?:{in_year}| (?P<y3>[3-9]\d))?",
            rf"(?P<m>{named})\.? (?:{day} )?{d}(?:{in_year})?",
            r"(?P<d>[0-3]\d)(?P<m>[01]\d)(?P<y>(?:19|20)\d\d)",
        )

    def is_birth(self, names: Iterable[str]) -> bool:
        """Whether a field by these names holds a date of birth."""
        return any(f" {cue} " in f" {fold(name).replace('_', ' ')} " for name in names for cue in self._births)

    def read(self, value: str, today: date, tense: Tense = "any") -> str:
        """ISO form. The day comes first, unless only the other order is a date. A future day needs no year."""
        folded = fold(value)
        parts = next((match.groupdict() for form in self._forms if (match := form.fullmatch(folded))), None)
        if parts is None:
            raise Invalid("not_a_date")
        year = parts.get("y") or parts.get("y2") or parts.get("y3")
        if not year and tense != "future":
            raise Invalid("date_without_year")
        day = self._ordinals.get(parts["d"].replace("-", " ")) or self._whole(parts["d"])
        month = self._months.get(parts["m"]) or self._whole(parts["m"])
        if month > 12 and not (year and len(year) == 4 and folded.startswith(year)):
            day, month = month, day
        number = self._year(year, today, tense) if year else today.year + ((month, day) < (today.month, today.day))
        try:
            if 1900 <= number < 2200:
                return date(number, month, day).isoformat()
        except ValueError:
            pass
        raise Invalid("no_such_date")

    def _whole(self, text: str) -> int:
        text = self._marked(text)
        found = list(self._numerals.find(text))
        if len(found) != 1 or (found[0].start, found[0].end) != (0, len(text)):
            raise Invalid("not_a_date")
        return int(found[0].value)

    def _marked(self, folded: str) -> str:
        """In a date "ham" can only be "hăm", though elsewhere it needs its diacritics to be a number."""
        return " ".join(self._tens.get(word, word) for word in folded.split(" "))

    def _year(self, text: str, today: date, tense: Tense) -> int:
        """A year said whole, in pairs or digit by digit. Two digits take the nearest century that can be meant."""
        if text.startswith("2k"):
            return 2000 + int(text[2:] or 0)
        found = self._numerals.find(self._zero.sub(", 0,", self._marked(text)))
        digits = text if text.isdigit() else "".join(str(int(number.value)) for number in found)
        if len(digits) != 2:
            return int(digits or 0)
        latest = today.year + (0 if tense == "past" else _YEARS_AHEAD)
        return latest - (latest - int(digits)) % 100


def _hundreds(languages: Languages) -> list[str]:
    return languages.merged("numbers", "scales").get("100", [])


@cache
def calendar(languages: Languages) -> Calendar:
    return Calendar(languages)
