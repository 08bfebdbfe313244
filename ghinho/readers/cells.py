"""The cells, rows and sheets that CSV files and workbooks are both read into."""

import re
from typing import NamedTuple

from ghinho.spreadsheet import unescape

MAX_CELLS = 5_000_000
MAX_ROWS = 1_048_576  # Excel's own limit
_TEXT_FORMULA = re.compile(r'="([^"]*)"')  # how other exports keep leading zeros


class Number(str):
    """A workbook's cell that holds a number, so that its point is a decimal point and its leading zeros are gone."""

    __slots__ = ()


class Verbatim(str):
    """A cell that is marked as text, so that no spreadsheet has changed its digits."""

    __slots__ = ()


class Row(NamedTuple):
    line: int
    cells: list[str]  # up to the last one that is filled

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Sheet(NamedTuple):
    name: str  # empty for a CSV file
    rows: list[Row]  # without the empty ones
    ragged: bool = False  # its rows differ in length, so no spreadsheet saved it


def cell_text(cell: str) -> str:
    if cell.startswith("=") and (quoted := _TEXT_FORMULA.fullmatch(cell)):
        return Verbatim(quoted[1])
    text = unescape(cell).strip()
    return Verbatim(text) if cell.startswith("'") or cell.endswith("\t") else text


def trimmed(cells: list[str]) -> list[str]:
    while cells and not cells[-1]:
        cells.pop()
    return cells
