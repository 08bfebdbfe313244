"""A company's list of customers, in CSV or XLSX, checked against a flow's fields."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from ghinho.errors import InvalidInput
from ghinho.fields import Field, Invalid
from ghinho.language.files import Languages
from ghinho.limits import MAX_ID
from ghinho.pacing import paced
from ghinho.readers.cells import Row, Sheet
from ghinho.readers.columns import ID, Columns, Headers
from ghinho.readers.limits import check_size
from ghinho.readers.problem import Problem
from ghinho.readers.repairs import ColumnReader, whole_digits
from ghinho.readers.sheets import HEADER_SEARCH, SUFFIXES, TOO_WIDE, header_key, read_sheets

__all__ = ["CustomerRow", "CustomerSheet", "Problem", "read_customers"]


@dataclass(frozen=True)
class CustomerRow:
    line: int
    customer_id: str
    values: dict[str, str]  # field name -> normalized value; empty cells are left out


@dataclass(frozen=True)
class CustomerSheet:
    rows: list[CustomerRow]
    problems: list[Problem]  # one for each row that is left out
    ignored_columns: list[str]
    ignored_sheets: list[str] = field(default_factory=list)


def read_customers(name: str, data: bytes, fields: Sequence[Field], languages: Languages) -> CustomerSheet:
    """Raises `InvalidInput` when the file as a whole cannot be read."""
    suffix = PurePath(name).suffix.lower()
    if suffix == ".xls":
        raise InvalidInput("the old .xls format is not read; save the file as .xlsx")
    if suffix not in (*SUFFIXES, ".txt"):  # Excel saves "Unicode Text" as .txt
        raise InvalidInput(f"this kind of file is not read; use one of {', '.join(SUFFIXES)}")
    check_size(data)
    sheets = [sheet for sheet in read_sheets(data, suffix, languages, as_shown=False) if sheet.rows]
    sheet, columns = _find_list(sheets, fields, languages)
    read = _without_repeats(list(_read_rows(sheet, columns, fields, languages)))
    return CustomerSheet(
        [row for row in read if isinstance(row, CustomerRow)],
        [row for row in read if isinstance(row, Problem)],
        columns.ignored(),
        [other.name for other in sheets if other is not sheet],
    )


def _find_list(sheets: Sequence[Sheet], fields: Sequence[Field], languages: Languages) -> tuple[Sheet, Columns]:
    """The header is the row that names the id and the most fields."""
    if not sheets:
        raise InvalidInput("the file is empty")
    headers, found = Headers(fields, languages), []
    for sheet in sheets:
        if named := [columns for row in sheet.rows[:HEADER_SEARCH] if ID in (columns := headers.match(row)).places]:
            found.append((sheet, max(named, key=lambda columns: len(columns.places))))
    if not found:
        raise InvalidInput(f"no column holds the customer's id; give that column the header {ID}")
    (sheet, columns), *others = sorted(found, key=lambda each: -len(each[1].places))
    if others and len(others[0][1].places) == len(columns.places):
        raise InvalidInput(f"the sheets {sheet.name} and {others[0][0].name} both list customers; import one at a time")
    if len(columns.places) == 1:
        names = ", ".join(each.name for each in fields)
        raise InvalidInput(f"line {columns.header.line}: no column matches a field; the fields are {names}")
    columns.check()
    return sheet, columns


def _read_rows(
    sheet: Sheet, columns: Columns, fields: Sequence[Field], languages: Languages
) -> Iterator[CustomerRow | Problem]:
    header = columns.header
    rows = [row for row in sheet.rows if row.line > header.line and row.cells != header.cells]

    def cell(row: Row, name: str) -> str:
        first, *rest = (row.cell(column) for column in columns.places[name])
        return " ".join([first, *rest]).strip() if rest else first

    readers = {
        each.name: ColumnReader(each, (cell(row, each.name) for row in paced(rows)), languages)
        for each in fields
        if each.name in columns.places
    }
    for row in paced(rows):
        if not sheet.name and len(row.cells) > len(header.cells):  # in a CSV file, the rest have slid to the right
            yield Problem(row.line, TOO_WIDE)
            continue
        values: dict[str, str] = {}
        causes = []
        for name in (ID, *readers):
            try:
                text = cell(row, name)
                if value := _customer_id(text) if name == ID else readers[name].read(text, values.values()):
                    values[name] = value
            except InvalidInput as error:
                causes.append(f"{name}: {error.explain('en', languages) if isinstance(error, Invalid) else error}")
        personal = not causes and any(each.type != "number" for each in fields if each.name in values)
        if row is rows[-1] and not personal and _is_total(row, languages):
            return
        if list(values) == [ID] and sum(map(bool, row.cells)) == 1 and re.search(r"\s|^\W+$", values[ID]):
            causes.append("the row is a remark, not a customer")
        yield Problem(row.line, "; ".join(causes)) if causes else CustomerRow(row.line, values.pop(ID), values)


def _is_total(row: Row, languages: Languages) -> bool:
    label, *rest = filter(None, row.cells)
    totals = {header_key(word) for word in languages.merged("readers").get("totals", ())}
    return header_key(label) in totals and not any(character.isalpha() for character in "".join(rest))


def _customer_id(cell: str) -> str:
    if not cell:
        raise InvalidInput("empty")
    if len(cell) > MAX_ID or "\n" in cell:
        raise InvalidInput(f"must be one line of at most {MAX_ID} characters")
    return str(whole_digits(cell))


def _without_repeats(read: Sequence[CustomerRow | Problem]) -> list[CustomerRow | Problem]:
    """A repeated row counts once. Rows that disagree on a customer are all left out, as either could be right."""
    kept: list[CustomerRow | Problem] = [row for row in read if isinstance(row, Problem)]
    by_id = defaultdict(list)
    for row in paced(read):
        if isinstance(row, CustomerRow):
            by_id[row.customer_id].append(row)
    for first, *rest in paced(by_id.values()):
        differing = next((row for row in rest if row.values != first.values), None)
        if differing is None:
            kept.append(first)
            continue
        for row in (first, *rest):
            other = differing if row.values == first.values else first
            kept.append(Problem(row.line, f"line {other.line} has the same {ID} with different values"))
    return sorted(kept, key=lambda row: row.line)
