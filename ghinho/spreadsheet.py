"""CSV that a spreadsheet opens as it was written: nothing runs, and nothing turns into a number."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from itertools import chain

from ghinho.language.text import clean

# Where the list separator is a semicolon, Excel also starts a cell after one, and after a line break.
_CELL_START = r"(?:\A|(?<=[;\t\r\n]))"
_FORMULA = re.compile(rf"""\A(?=[\t\r\n])|{_CELL_START}(?=(?:[^\S\t\r\n]|")*[=+\-@＝＋－＠'])""")
_APOSTROPHE = re.compile(f"{_CELL_START}'")
_NUMBER_OR_DATE = re.compile(r"[\W_]*\d[\d\WeE]*")
_SAFE_INTEGER = re.compile(r"0|[1-9]\d{0,8}")


def write_csv(header: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs, and every cell quoted."""
    out = StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerows(map(_escape, row) for row in chain([header], rows))
    return out.getvalue().encode("utf-8-sig")


def _escape(cell: str) -> str:
    """An apostrophe before what could run as a formula, and a tab after what could be read as a number or date."""
    cell = _FORMULA.sub("'", clean(cell))
    converted = _NUMBER_OR_DATE.fullmatch(cell) and not _SAFE_INTEGER.fullmatch(cell)
    return f"{cell}\t" if converted or cell.endswith("\t") else cell


def unescape(cell: str) -> str:
    """The text that `write_csv` was given for this cell."""
    return (_APOSTROPHE.sub("", cell) if "'" in cell else cell).removesuffix("\t")
