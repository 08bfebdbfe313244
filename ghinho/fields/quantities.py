"""Dates and numbers, as people write them. The patterns run on folded text."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from functools import cache

from ghinho.fields.invalid import Invalid
from ghinho.language.files import Languages
from ghinho.language.text import fold


def _any_of(phrases: Iterable[str]) -> str:
    return "(?:" + ("|".join(re.escape(fold(p)) for p in sorted(phrases, key=len, reverse=True)) or "(?!)") + ")"


def _numbered(groups: dict[str, list[str]]) -> dict[str, int]:
    return {fold(word): int(number) for number, spellings in groups.items() for word in spellings}


class Calendar:
    def __init__(self, languages: Languages) -> None:
        self._months = _numbered(languages.merged("dates", "months"))
        parts = languages.merged("dates")
        day, month, year, ending = (_any_of(parts.get(key, ())) for key in ("day", "month", "year", "day_endings"))
        named, in_year = _any_of(self._months), rf"(?:,? (?:{year} )?|/)(?P<y>\d{{4}})"
        forms = (
            r"(?P<y>\d{4})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)",
            r"(?P<d>\d\d?) ?[-/.] ?(?P<m>\d\d?) ?[-/.] ?(?P<y>\d{4})",
            r"(?P<d>\d\d?)[-/](?P<m>\d\d?)[-/]\d\d",
            r"(?P<d>\d\d?) (?P<m>\d\d?) (?P<y>(?:19|20)\d\d)",
            rf"(?P<d>\d\d?)/(?P<m>\d\d?)(?:{in_year})?",
            rf"(?:{day} )?(?P<d>\d\d?){ending}?,?[ -](?:{month} ?)?(?P<m>{named})(?:{in_year}|-(?P<y2>\d{{4}}))?",
            rf"(?:{day} )?(?P<d>\d\d?),? {month} ?(?P<m>\d\d?)(?:{in_year})?",
            rf"(?P<m>{named})\.? (?P<d>\d\d?){ending}?(?:{in_year})?",
            r"(?P<d>[0-3]\d)(?P<m>[01]\d)(?P<y>(?:19|20)\d\d)",
        )
        self._forms = [re.compile(form) for form in forms]
        unnamed = re.sub(r"\(\?P<\w+>", "(?:", "|".join(forms))
        self.pattern = re.compile(rf"(?<![\w/])(?<!\d[.-])(?:{unnamed})(?![\w/]|[.-]\d)")

    def read(self, value: str) -> str:
        """ISO form. The day comes first, unless only the other order is a date."""
        folded = fold(value)
        parts = next((match.groupdict() for form in self._forms if (match := form.fullmatch(folded))), None)
        if parts is None:
            raise Invalid("not_a_date")
        if not (year := parts.get("y") or parts.get("y2")):
            raise Invalid("date_without_year")
        day, month = int(parts["d"]), self._months.get(parts["m"]) or int(parts["m"])
        if month > 12 and not folded.startswith(year):
            day, month = month, day
        try:
            if 1900 <= int(year) < 2200:
                return date(int(year), month, day).isoformat()
        except ValueError:
            pass
        raise Invalid("no_such_date")


class Numerals:
    def __init__(self, languages: Languages) -> None:
        self._scales = _numbered(languages.merged("numbers", "scales"))
        self._spelled = _numbered(languages.merged("numbers", "spelled"))
        scale = _any_of(self._scales)
        self.pattern = re.compile(
            rf"(?<![\w.,/-])(?:(?P<digits>-?[0-9]+(?:[.,][0-9]+){{0,6}})|(?P<word>{_any_of(self._spelled)})\b)"
            rf"(?: ?(?P<scale>{scale})(?: ?(?P<fraction>[0-9]{{1,3}})(?! ?{scale}\b))?\b)?(?![0-9/]|[.,][0-9])"
        )

    def read(self, value: str, minimum: float | None = None, maximum: float | None = None) -> str:
        """Plain digits, with a point before any decimals."""
        match = self.pattern.fullmatch(fold(value))
        if match is None or len(match["digits"] or "") > 24:
            raise Invalid("not_a_number")
        amount = Decimal(self._spelled[match["word"]]) if match["word"] else _decimal(match["digits"])
        if match["scale"]:
            amount = (amount + Decimal(f"0.{match['fraction'] or 0}")) * self._scales[match["scale"]]
        if minimum is not None and amount < Decimal(str(minimum)):
            raise Invalid("below_minimum", minimum=_plain(Decimal(str(minimum))))
        if maximum is not None and amount > Decimal(str(maximum)):
            raise Invalid("above_maximum", maximum=_plain(Decimal(str(maximum))))
        plain = _plain(amount)
        if len(plain) > 23:
            raise Invalid("not_a_number")
        return plain + "0" if _GROUPED.fullmatch(plain) else plain  # 1.234 would be read back as 1234


_GROUPED = re.compile(r"(-?[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")


def _decimal(digits: str) -> Decimal:
    """A point or comma before exactly three digits groups thousands; any other starts the decimals."""
    if grouped := _GROUPED.fullmatch(digits):
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    if digits.count(".") + digits.count(",") > 1:
        raise Invalid("not_a_number")
    return Decimal(digits.replace(",", "."))


def _plain(amount: Decimal) -> str:
    return f"{amount.normalize():f}" if amount else "0"


@cache
def calendar(languages: Languages) -> Calendar:
    return Calendar(languages)


@cache
def numerals(languages: Languages) -> Numerals:
    return Numerals(languages)
