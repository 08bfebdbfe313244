"""Undoing what a spreadsheet did to a value, where only one original is possible."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from decimal import Decimal

from ghinho.errors import InvalidInput
from ghinho.fields import Field, Invalid
from ghinho.language.files import Languages
from ghinho.readers.cells import Number, Verbatim

_CCCD_DIGITS = 12
_ZERO_LED = ("cccd", "tax_code", "phone")
_SCIENTIFIC = re.compile(r"[1-9](?:[.,]([0-9]+))?[eE]\+([0-9]{1,3})")
_BARE_NUMBER = re.compile("[1-9][0-9]{7,12}")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[,. ][0-9]{3}){2,}")
_SPACED = re.compile(r"-?[1-9][0-9]{0,2}(?: [0-9]{3})+(?:[.,][0-9]+)?")
_EXPONENT = re.compile(r"-?[0-9](?:[.,][0-9]+)?[eE][+-]?[0-9]{1,2}")
_DAY_AND_MONTH = re.compile(r"([0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{4})")
_TIME_OF_DAY = re.compile(r"(?<=\d)[ T]\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M)?$")
_ERROR = re.compile(r"#(?:N/A|[A-Z/0]+[!?])|#{3,}")
_LOST_LETTER = re.compile(r"[^\W\d]\?[^\W\d]|\ufffd")


def whole_digits(cell: str) -> str:
    """A code that a spreadsheet took for a number, and wrote as 42.0 or 7.9190001234E+10."""
    if _ERROR.fullmatch(cell):
        raise InvalidInput("the cell holds a spreadsheet error, or a formula that was never calculated")
    if isinstance(cell, Verbatim):
        return cell
    if scientific := _SCIENTIFIC.fullmatch(cell):
        if len(scientific[1] or "") != int(scientific[2]):
            raise InvalidInput("a spreadsheet rounded digits away; export it again with the column formatted as text")
        return f"{Decimal(cell.replace(',', '.')):f}"
    return cell.removesuffix(".0") if re.fullmatch(r"[0-9]+\.0", cell) else cell


class ColumnReader:
    """Reads one field's cells. The whole column shows the order of its dates, and whether it has lost zeros."""

    def __init__(self, field: Field, cells: Iterable[str], languages: Languages) -> None:
        self._field, self._languages = field, languages
        free = field.type in ("text", "choice", "pattern")
        self._blanks = set() if free else {"-", "–", "—", *languages.merged("readers").get("blanks", ())}
        self._day_first = self._month_first = self._lost_zeros = False
        for cell in cells:
            if field.type == "date" and (date := _DAY_AND_MONTH.match(cell)):
                self._day_first |= int(date[1]) > 12 >= int(date[2])
                self._month_first |= int(date[2]) > 12 >= int(date[1])
            elif field.type == "tax_code" and not self._lost_zeros and _BARE_NUMBER.fullmatch(cell):
                self._lost_zeros = bool(self._valid(_padded(cell, field.type))) and not self._valid([cell])

    def read(self, cell: str, known: Iterable[str] = ()) -> str | None:
        """The normal form, or None for an empty cell. `known` are the row's other values. Raises `InvalidInput`."""
        kind = self._field.type
        if not cell or cell in self._blanks:
            return None
        if kind in (*_ZERO_LED, "pattern", "yes_no") or _ERROR.fullmatch(cell):
            cell = whole_digits(cell)
        if kind in _ZERO_LED:
            grouped = _GROUPED.fullmatch(unicodedata.normalize("NFKC", cell))
            return self._with_zeros(re.sub(r"\D", "", grouped[0]) if grouped else cell, known)
        if kind in ("name", "address") and _LOST_LETTER.search(cell):
            raise InvalidInput("letters were lost when the file was saved; save it as XLSX or as CSV UTF-8")
        if kind == "date":
            cell = self._day_before_month(_TIME_OF_DAY.sub("", cell))
        elif kind == "number":
            cell = _plain_number(cell)
        return self._field.check(cell, self._languages)

    def _with_zeros(self, cell: str, known: Iterable[str]) -> str:
        if isinstance(cell, Verbatim) or not _BARE_NUMBER.fullmatch(cell):
            return self._field.check(cell, self._languages)
        as_typed = self._valid([cell])
        if as_typed and self._field.type == "phone":
            return as_typed.pop()
        readings = as_typed | self._valid(_padded(cell, self._field.type))
        if len(readings) > 1:
            trusted = set() if self._lost_zeros or isinstance(cell, Number) else as_typed
            readings = readings.intersection(known) or trusted or readings
        if len(readings) > 1:
            raise InvalidInput(
                "it is valid both with and without leading zeros; type it again with an apostrophe first"
            )
        return readings.pop() if readings else self._field.check(cell, self._languages)

    def _valid(self, spellings: Sequence[str]) -> set[str]:
        values = set()
        for spelling in spellings:
            with suppress(Invalid):
                values.add(self._field.check(spelling, self._languages))
        return values

    def _day_before_month(self, cell: str) -> str:
        date = _DAY_AND_MONTH.fullmatch(cell)
        if not date or not self._month_first or max(int(date[1]), int(date[2])) > 12 or int(date[1]) == int(date[2]):
            return cell
        if self._day_first:
            raise InvalidInput("the column mixes day/month with month/day; write this date as YYYY-MM-DD")
        return f"{date[2]}/{date[1]}/{date[3]}"


def _plain_number(cell: str) -> str:
    """A number in a form that a customer could have typed."""
    exact, text = isinstance(cell, Number), unicodedata.normalize("NFKC", cell)
    if _EXPONENT.fullmatch(text):
        exact, text = True, f"{Decimal(text.replace(',', '.')):f}"
    elif _SPACED.fullmatch(text):
        text = text.replace(" ", "")
    return f"{text}0" if exact and re.search(r"\.\d{3}$", text) else text  # typed, 1.234 means over a thousand


def _padded(digits: str, kind: str) -> list[str]:
    """Only a CCCD starts with two zeros."""
    return [f"0{digits}", *([f"00{digits}"] if kind != "phone" and len(digits) + 2 == _CCCD_DIGITS else [])]
