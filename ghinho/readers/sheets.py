"""CSV, TSV and XLSX as rows of text."""

import csv
import re
from collections import Counter
from contextlib import suppress
from io import StringIO
from itertools import islice

from ghinho.errors import InvalidInput, because
from ghinho.language.files import Languages
from ghinho.language.text import fold
from ghinho.pacing import paced
from ghinho.readers.cells import MAX_CELLS, MAX_ROWS, Row, Sheet, cell_text, trimmed
from ghinho.readers.decoding import decode
from ghinho.readers.limits import Budget
from ghinho.readers.office import refuse_old_or_encrypted

SUFFIXES = (".csv", ".tsv", ".xlsx")
HEADER_SEARCH = 30  # how many rows of titles and notes may stand above a header
TOO_WIDE = "the row has more cells than the header; put quotes around a cell with a comma"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;]*\n', re.IGNORECASE)


def read_sheets(data: bytes, suffix: str, languages: Languages, *, as_shown: bool) -> list[Sheet]:
    """`as_shown` is for documents: numbers take their formats, merged cells repeat, and old fonts are let through."""
    refuse_old_or_encrypted(data)
    if suffix == ".xlsx" or data.startswith(b"PK\3\4"):
        from ghinho.readers.workbook import read_workbook

        return read_workbook(data, as_shown)
    return [_read_csv(decode(data, languages, old_fonts=as_shown))]


def header_key(text: str) -> str:
    """A header without case, diacritics, spaces and punctuation."""
    return re.sub(r"[\W_]", "", fold(text[:200]))


def header_keys(text: str) -> list[str]:
    """The ways to read a header, best first: whole, without a remark in brackets, and each half of "Tên / Name"."""
    text = text[:200]
    bare = re.sub(r"\([^)]*\)|\[[^\]]*\]", "", text)
    return [key for part in (text, bare, *re.split(r"[/\n]", bare)) if (key := header_key(part))]


def _read_csv(text: str) -> Sheet:
    Budget(MAX_ROWS, "lines").spend(text.count("\n"))
    declared = _SEPARATOR_LINE.match(text)
    if declared and declared[1] in ",;|\t":
        separator, text = declared[1], "\n" + text[declared.end() :]
    else:
        separator = max("\t;,|", key=lambda candidate: _regularity(text[:100_000], candidate))
    Budget(MAX_CELLS, "cells").spend(text.count(separator))
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows, widths, line = [], set(), 1
    try:
        for record in paced(reader):
            if cells := trimmed([cell_text(cell) for cell in record]):
                rows.append(Row(line, cells))
                widths.add(len(record))
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "a cell is too long, or its quotation mark is never closed" if "limit" in str(error) else None
        raise because(
            InvalidInput(f"line {line}: {cause or 'a quotation mark is misplaced or never closed'}"),
            "file_quotation",
            line=line,
        ) from None
    return Sheet("", rows, len(widths) > 1)


def _regularity(sample: str, separator: str) -> tuple[int, int]:
    """How many rows this separator splits into the same number of cells, and that number.

    csv.Sniffer is misled by title rows and by commas in the text of a file with semicolons.
    """
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        for record in islice(
            csv.reader(StringIO(sample), delimiter=separator, skipinitialspace=True, strict=True), 200
        ):
            widths[len(record)] += 1
    return max(((count, width) for width, count in widths.items() if width > 1), default=(0, int(separator == ",")))
