"""Gathers headings, paragraphs and tables, from any format, into sections."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest
from typing import NamedTuple

from ghinho.readers.contents import Contents
from ghinho.readers.decoding import one_line
from ghinho.readers.headers import count_header_rows, has_digits, is_like, is_title
from ghinho.readers.limits import Budget
from ghinho.readers.titles import OPENING, Candidate
from ghinho.records import Section

MINOR = 10  # the level of a heading that has none of its own, such as a line in bold
_MAX_HEADING = 300
_TARGET = re.compile(r"(?:https?://|(mailto:|tel:))(.+)", re.IGNORECASE)


class _Table(NamedTuple):
    names: list[str]
    rows: list[list[str]]


class Outline:
    def __init__(self) -> None:
        self._sections: list[Section] = []
        self._path: list[tuple[int, str]] = []
        self._lines: list[str] = []
        self._bare = False  # nothing has come under the last heading yet
        self._budget = Budget()
        self._opening: list[tuple[int | None, str]] = []  # the first headings, with their levels, and lines
        self._levels = Counter[int]()
        self._above: _Table | None = None  # the last table under this heading
        self._since = 0  # lines
        self._headless: list[str] = []

    def heading(self, level: int, text: str) -> None:
        text = one_line(text)
        if len(text) > _MAX_HEADING:
            self.line(text)
        elif text:
            self._open_with(level, text)
            self._levels[level] += 1
            self._above = None
            self._close(level)
            self._path.append((level, text))
            self._bare = True

    def line(self, text: str) -> None:
        if text := one_line(text):
            self._open_with(None, text)
            self._add(text)

    def page(self, number: int) -> None:
        """Start a page, over which a table may run on."""
        above = self._above
        self.heading(1, f"page {number}")
        self._above = above

    def table(self, rows: Sequence[Sequence[str]], header_rows: int = 0, *, runs_on: bool = False) -> None:
        """Add a line for each row. A merged cell repeats in `rows`; `header_rows` is 0 unless the file says.

        `runs_on` says that its columns stand where those of the last page's table did.
        """
        header_rows = sum(any(map(str.strip, row)) for row in rows[:header_rows])
        grid = [cells for row in rows if any(cells := [one_line(cell) for cell in row])]
        if not grid:
            return
        names = None if header_rows else self._inherited(grid, runs_on)
        if names is None:
            names, grid = self._header(grid, header_rows)
        for row in grid:
            self.row(names, row)
        self._above, self._since = _Table(names, grid), 0

    def row(self, names: Sequence[str], cells: Sequence[str]) -> None:
        filled = list(dict.fromkeys((name, cell) for name, cell in zip_longest(names, cells, fillvalue="") if cell))
        if len({cell for _, cell in filled}) == 1 and max(len(names), len(cells)) > 1:
            self.line(filled[0][1])  # a note or a group's name across the table
        elif not names and len(filled) == 2:
            self.line(f"{filled[0][1].rstrip(':')}: {filled[1][1]}")
        else:
            self.line("; ".join(f"{name.rstrip(':')}: {cell}" if name else cell for name, cell in filled))

    def _inherited(self, grid: list[list[str]], runs_on: bool) -> list[str] | None:
        """The header of the table above, when this is the rest of it."""
        if not self._above:
            return None
        (names, rows), first = self._above, grid[0]
        if runs_on and not names and len(rows) == 1 and not has_digits(rows[0]):
            names, rows = rows[0], []  # the page ended after the header
        if len(names) != len(first) or any(name == cell != "" for name, cell in zip(names, first, strict=True)):
            return None
        if not runs_on:
            return names if self._since <= (2 if len(names) > 2 else 0) and is_like(first, rows) else None
        if rows and not has_digits(first) and all(map(has_digits, rows + grid[1:2])):
            self._headless.append("; ".join(filter(None, first)))  # it may as well be a new table's header
        return names

    def _header(self, grid: list[list[str]], header_rows: int) -> tuple[list[str], list[list[str]]]:
        """The columns' names, if it has any, and the rows of data. Titles above it become lines."""
        if not header_rows:
            widest = max(len(set(row) - {""}) for row in grid)
            titles = list(takewhile(lambda row: is_title(row, widest), grid))
            for title in titles:
                self.line(" ".join(dict.fromkeys(title)))
            grid = grid[len(titles) :]
            header_rows = count_header_rows(grid)
            if header_rows == 2:  # a group's name stands only over its first column
                groups = grid[0]
                groups += [""] * (len(grid[1]) - len(groups))
                for column in range(1, len(groups)):
                    groups[column] = groups[column] or groups[column - 1]
        if 0 < header_rows < len(grid):
            columns = range(max(map(len, grid)))
            return [" ".join(dict.fromkeys(_column(grid[:header_rows], at))) for at in columns], grid[header_rows:]
        if len(grid) > 1 and len(cells := list(filter(None, grid[0]))) > 2:
            self._headless.append("; ".join(cells))
        return [], grid

    def contents(self) -> Contents:
        self._close(0)
        return Contents(self._sections, self._titles(), self._headless)

    def _titles(self) -> list[Candidate]:
        """A heading with others of its rank names a section, unless the next one follows at once."""
        titles = []
        for at, ((level, text), (next_level, _)) in enumerate(pairwise(self._opening)):
            if level is None:
                titles.append(Candidate(text, False))
                continue
            alone = self._levels[level] == 1 and (not at or level <= 1)
            if alone or level in (0, next_level) or (level == MINOR and next_level is not None):
                titles.append(Candidate(text, level < MINOR))
            else:
                break
        return titles

    def _open_with(self, level: int | None, text: str) -> None:
        if len(self._opening) <= OPENING:
            self._opening.append((level, text))

    def _add(self, line: str) -> None:
        self._budget.spend(len(line))
        self._lines.append(line)
        self._since += 1
        self._bare = False

    def _close(self, level: int) -> None:
        """End the open section, before a heading of this level."""
        if self._bare and self._path[-1][0] >= level:
            self._add(self._path.pop()[1])  # a heading over nothing is a statement, and must not be lost
        if self._lines:
            heading = " › ".join(text for _, text in self._path)
            self._budget.spend(len(heading))
            self._sections.append(Section(heading, "\n".join(self._lines)))
        self._lines = []
        self._path = [step for step in self._path if step[0] < level]


def _column(rows: Sequence[Sequence[str]], index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def looks_like_heading(text: str) -> bool:
    """Whether a paragraph that is all in bold is a title, and not a stressed sentence."""
    text = text.strip()
    return 0 < len(text) <= 120 and text[-1] not in ".!,;" and "\n" not in text


def linked(text: str, target: str) -> str:
    """A link's text with its target, when a customer can follow that from a chat and the text does not show it."""
    match = _TARGET.fullmatch(target.strip())
    if not match or not text.strip():
        return text
    address = match[2].partition("?")[0] if match[1] else match[0]
    shown = re.sub(r"\W", "", match[2].partition("?")[0] if match[1] else match[2]) in re.sub(r"\W", "", text)
    return text if shown else f"{text.rstrip()} ({address}){text[len(text.rstrip()) :]}"
