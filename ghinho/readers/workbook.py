"""XLSX cells as text."""

import re
import warnings
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.utils import column_index_from_string, range_boundaries

from ghinho.errors import InvalidInput, because
from ghinho.readers.cells import MAX_CELLS, MAX_ROWS, Number, Row, Sheet, cell_text, trimmed
from ghinho.readers.decoding import visible
from ghinho.readers.limits import Budget
from ghinho.readers.number_formats import show_number, show_text, show_time
from ghinho.readers.office import parsing, unpack

MAX_TAGS = 6_000_000
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_UNCALCULATED = re.compile(  # a formula with no result, as programs write them; t="str" is a result of empty text
    rb'<c r="([A-Z]+)(\d+)"(?![^<>]*t="str")[^<>]*><f[^<>]*>(?:[^<]*</f>)?(?:<v ?/>|<v></v>)?</c>'
)
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-F]_")


def read_workbook(data: bytes, as_shown: bool) -> list[Sheet]:
    """The visible sheets. A formula reads as the result that was saved with it."""
    # openpyxl warns of every feature that it would lose on saving, and nothing is saved here.
    with parsing("an Excel workbook"), warnings.catch_warnings(action="ignore", category=UserWarning):
        book = openpyxl.load_workbook(unpack(data, MAX_TAGS), read_only=True, data_only=True, keep_links=False)
        lines, cells, characters = Budget(2 * MAX_ROWS, "rows"), Budget(MAX_CELLS, "cells"), Budget()
        sheets = []
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            sheet.reset_dimensions()  # the declared range can be far too large, or too small
            rows = []
            for line, row in enumerate(sheet.iter_rows(), 1):
                lines.spend(1)
                cells.spend(len(row))
                if row and (texts := trimmed([_text(cell, as_shown, characters) for cell in row])):
                    rows.append(Row(line, texts))
            with sheet._get_source() as source:  # openpyxl tells the rest only with a whole workbook in memory
                xml = source.read()
            _mark_uncalculated(xml, rows, as_shown, cells)
            if as_shown:
                _repeat_merged(xml, rows, cells)
            sheets.append(Sheet(visible(sheet.title, old_fonts=as_shown), rows))
        return sheets


def _mark_uncalculated(xml: bytes, rows: list[Row], refuse: bool, budget: Budget) -> None:
    by_line = dict(rows)
    for letters, line in _UNCALCULATED.findall(xml):
        if refuse:
            raise because(
                InvalidInput(f"line {int(line)}: a formula has no saved result; open the file in Excel and save it"),
                "file_formula",
                line=int(line),
            )
        column = column_index_from_string(letters.decode())
        budget.spend(column)
        if cells := by_line.get(int(line)):
            cells += [""] * (column - len(cells))
            cells[column - 1] = "#VALUE!"


def _repeat_merged(xml: bytes, rows: list[Row], budget: Budget) -> None:
    by_line, width = dict(rows), max((len(row.cells) for row in rows), default=0)
    for merged in _MERGED.findall(xml):
        left, top, right, bottom = range_boundaries(merged.decode())
        if left > len(by_line.get(top, ())):
            continue
        right, bottom = min(right, width), min(bottom, rows[-1].line)
        budget.spend(max(0, right * (bottom - top + 1)))
        for line in range(top, bottom + 1):
            if cells := by_line.get(line):
                cells += [""] * (right - len(cells))
                cells[left - 1 : right] = [by_line[top][left - 1]] * (right - left + 1)


def _text(cell: Any, as_shown: bool, characters: Budget) -> str:
    value = cell.value
    if value is None:
        return ""
    pattern = cell.number_format or ""
    if as_shown and isinstance(value, datetime | time | timedelta) and (shown := show_time(value, pattern)):
        characters.spend(len(shown))
        return shown
    if isinstance(value, datetime):
        return value.date().isoformat() if value.time() == time() else value.isoformat(" ", "minutes")
    if isinstance(value, time):
        return value.isoformat("seconds" if value.second else "minutes")
    if isinstance(value, int | float) and not isinstance(value, bool):
        shown = _number(value, pattern, as_shown)
        characters.spend(len(shown) if as_shown else 0)
        return Number(shown)
    text = show_text(str(value), pattern) if as_shown else str(value)
    characters.spend(len(text))
    return cell_text(visible(_ESCAPED_CONTROL.sub("", text), old_fonts=as_shown))


def _number(value: float, pattern: str, as_shown: bool) -> str:
    if abs(value) >= 1e15:
        return f"{value:.14E}"  # Excel keeps 15 digits, and this form tells that the rest are lost
    number = Decimal(f"{value:.15g}")
    if pattern == "General":
        return f"{number:f}"
    shown = show_number(number, pattern)
    if as_shown:
        return shown
    digits = re.sub(r"[ .()-]", "", shown)  # a phone number or an id keeps the zeros that its format gives it
    return digits if number >= 1 and re.fullmatch(f"0+{int(number)}", digits) and number % 1 == 0 else f"{number:f}"
