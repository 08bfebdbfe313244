"""Gathers headings, paragraphs and tables, from any format, into sections."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile, zip_longest

from ghinho.readers.contents import Contents
from ghinho.readers.decoding import one_line
from ghinho.readers.limits import Budget
from ghinho.readers.titles import OPENING, Candidate
from ghinho.records import Section

MINOR = 10  # the level of a heading that has none of its own, such as a line in bold
_MAX_HEADING = 300
_TARGET = re.compile(r"(?:https?://|(mailto:|tel:))(.+)", re.IGNORECASE)
_FIGURE = re.compile(r"\W?\d[\d.,]*\s?(?:%|[^\W\d]{1,3}|\W)?")


class Outline:
    def __init__(self) -> None:
        self._sections: list[Section] = []
        self._path: list[tuple[int, str]] = []
        self._lines: list[str] = []
        self._bare = False  # nothing has come under the last heading yet
        self._budget = Budget()
        self._opening: list[tuple[int | None, str]] = []  # the first headings, with their levels, and lines
        self._levels = Counter[int]()

    def heading(self, level: int, text: str) -> None:
        text = one_line(text)
        if len(text) > _MAX_HEADING:
            self.line(text)
        elif text:
            self._open_with(level, text)
            self._levels[level] += 1
            self._close(level)
            self._path.append((level, text))
            self._bare = True

    def line(self, text: str) -> None:
        if text := one_line(text):
            self._open_with(None, text)
            self._add(text)

    def table(self, rows: Sequence[Sequence[str]], header_rows: int = 0) -> None:
        """Add a line for each row. A merged cell repeats in `rows`; `header_rows` is 0 unless the file says."""
        grid = [cells for row in rows if any(cells := [one_line(cell) for cell in row])]
        widest = max((len(set(row) - {""}) for row in grid), default=0)
        if not header_rows:
            titles = list(takewhile(lambda row: _is_title(row, widest), grid))
            for title in titles:
                self.line(" ".join(dict.fromkeys(title)))
            grid = grid[len(titles) :]
            header_rows = _count_header_rows(grid)
            if header_rows == 2:  # a group's name stands only over its first column
                groups = grid[0]
                groups += [""] * (len(grid[1]) - len(groups))
                for column in range(1, len(groups)):
                    groups[column] = groups[column] or groups[column - 1]
        if header_rows >= len(grid):
            header_rows = 0
        width = max(map(len, grid), default=0)
        names = [" ".join(dict.fromkeys(_column(grid[:header_rows], index))) for index in range(width)]
        for row in grid[header_rows:]:
            filled = list(dict.fromkeys((name, cell) for name, cell in zip(names, row, strict=False) if cell))
            if len({cell for _, cell in filled}) == 1 and width > 1:
                self.line(filled[0][1])  # a note or a group's name across the table
            elif not header_rows and len(filled) == 2:
                self.line(f"{filled[0][1].rstrip(':')}: {filled[1][1]}")
            else:
                self.line("; ".join(f"{name.rstrip(':')}: {cell}" if name else cell for name, cell in filled))

    def sections(self) -> list[Section]:
        self._close(0)
        return self._sections

    def contents(self) -> Contents:
        return Contents(self.sections(), self._titles())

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


def _is_title(row: Sequence[str], widest: int) -> bool:
    """One text, or a label and its value, above the table proper. A header may leave its corner empty."""
    texts = list(dict.fromkeys(filter(None, row)))
    if len(texts) == 2:
        return widest > 2 and bool(row[0]) and not any(row[2:]) and _is_label_and_value(*texts)
    return len(texts) == 1 and widest > 1 and (bool(row[0]) or widest > 2)


def _is_label_and_value(label: str, value: str) -> bool:
    return label.endswith(":") or bool(re.search(r"\d\d|@", value) or _FIGURE.fullmatch(value))


def has_digits(row: Sequence[str]) -> bool:
    return any(re.search(r"\d", cell) for cell in row)


def _count_header_rows(grid: Sequence[Sequence[str]]) -> int:
    """0 for a list of labels and values, 2 when a merged header has sub-headers below it, and otherwise 1."""
    if len(grid) < 2 or len(grid[0]) < 2:
        return 0
    first, second = grid[:2]
    if len(first) == 2 and _is_label_and_value(*first):
        return 0
    if len(grid) == 2:
        return 1
    merged = any(a and a == b for a, b in pairwise(first)) and second[0] in ("", first[0])
    gaps = any(below and not above for above, below in zip_longest(first[1:], second[1:]))
    return 2 if merged or (gaps and not has_digits(second) and has_digits(grid[2])) else 1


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
