"""Telling a table's titles and header from its data, when the file does not say."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

Cells = Sequence[str]
_FIGURE = re.compile(r"\W?\d[\d.,]*\s?(?:%|[^\W\d]{1,3}|\W)?")
_AMOUNT = re.compile(r"(\W?)(\d[\d.,]*)\s?(\D{0,12})")
_SAMPLE = 20  # rows


def is_title(row: Cells, widest: int) -> bool:
    """One text, or a label and its value, above the table proper. A header may leave its corner empty."""
    texts = list(dict.fromkeys(filter(None, row)))
    if len(texts) == 2:
        return widest > 2 and bool(row[0]) and not any(row[2:]) and _is_label_and_value(*texts)
    return len(texts) == 1 and widest > 1 and (bool(row[0]) or widest > 2)


def _is_label_and_value(label: str, value: str) -> bool:
    return label.endswith(":") or bool(re.search(r"\d\d|@", value) or _FIGURE.fullmatch(value))


def has_digits(row: Cells) -> bool:
    return any(re.search(r"\d", cell) for cell in row)


def count_header_rows(grid: Sequence[Cells]) -> int:
    """0 when it starts with data, 2 when a merged header has sub-headers below it, and otherwise 1."""
    if len(grid) < 2 or len(grid[0]) < 2:
        return 0
    first, second = grid[:2]
    if (len(first) == 2 and _is_label_and_value(*first)) or is_like(first, grid[1:]):
        return 0
    if len(grid) == 2:
        return 1
    merged = any(a and a == b for a, b in pairwise(first))
    gaps = any(below and not above for above, below in zip_longest(first[1:], second[1:]))
    words_over_figures = not has_digits(second) and has_digits(grid[2])
    grouped = merged and (second[0] in ("", first[0]) or (words_over_figures and len(set(second)) == len(second)))
    return 2 if grouped or (gaps and words_over_figures) else 1


def is_like(row: Cells, others: Sequence[Cells]) -> bool:
    """Whether a row is data, as these are: it has amounts in their units, and no word over a column of figures.

    Bare numbers prove nothing, since sizes and years head columns.
    """
    alike = False
    for at, cell in enumerate(row):
        column = [other[at] for other in others[:_SAMPLE] if at < len(other) and other[at]]
        units, unit = set(map(_unit, column)), _unit(cell)
        if cell and column and unit not in units and (unit is not None or not has_digits([cell])):
            return False
        alike |= bool(unit) and unit in units
    return alike and not _is_scale(row, others)


def _unit(cell: str) -> str | None:
    """None for text, and empty for a bare number."""
    if amount := _AMOUNT.fullmatch(cell):
        return amount[1] + amount[3].lower() or ("" if amount[2].isdecimal() else ".")
    return None


def _is_scale(row: Cells, others: Sequence[Cells]) -> bool:
    """Rising amounts far above all the rest, such as the sizes of orders over their fees."""

    def sizes(cells: Cells) -> list[int]:
        return [int(re.sub(r"\D", "", cell)[:18]) for cell in cells[1:] if _unit(cell) is not None]

    steps, rest = sizes(row), [size for other in others[:_SAMPLE] for size in sizes(other)]
    return len(steps) == len(row) - 1 > 1 and steps == sorted(set(steps)) and steps[0] > 3 * max(rest, default=0)
