"""Paragraphs and tables, told from where the words of a PDF page stand."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ghinho.readers.plain import LIST_ITEM

_NEAR = 3  # points within which two rules are one
_MAX_CELLS = 5_000


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


class Word(NamedTuple):
    text: str
    left: float
    right: float


class Line(NamedTuple):
    baseline: float
    size: float
    words: list[Word]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    def cells(self) -> list[Word]:
        """Its words, joined except at gaps too wide for a space."""
        cells = [self.words[0]]
        for word in self.words[1:]:
            if word.left - cells[-1].right > self.size:
                cells.append(word)
            else:
                cells[-1] = Word(f"{cells[-1].text} {word.text}", cells[-1].left, word.right)
        return cells


class Table(NamedTuple):
    rows: list[list[str]]
    edges: tuple[float, ...] = ()  # of its columns, when they are ruled
    header: Line | None = None  # the line that sets its columns, when they are not


class _Grid:
    """A table drawn with rules."""

    def __init__(self, upright: Sequence[Box], level: Sequence[Box]) -> None:
        bottom, top = min(rule.bottom for rule in upright), max(rule.top for rule in upright)
        posts = _distinct(rule.left for rule in upright)
        level = [  # an underline reaches no upright rule, and is no border
            rule
            for rule in level
            if bottom - _NEAR <= rule.bottom <= top + _NEAR
            and any(rule.left - _NEAR <= x <= rule.right + _NEAR for x in posts)
        ]
        ends = sorted(x for rule in level for x in (rule.left, rule.right))
        self.xs = _distinct([*posts, *ends[:1], *ends[-1:]])
        self.ys = _distinct([bottom, top, *(rule.bottom for rule in level)])
        self._walls = {
            (_nearest(self.xs, rule.left), row)
            for rule in upright
            for row in range(_nearest(self.ys, rule.bottom), _nearest(self.ys, rule.top))
        }
        self._floors = {
            (column, _nearest(self.ys, rule.bottom))
            for rule in level
            for column in range(_nearest(self.xs, rule.left), _nearest(self.xs, rule.right))
        }
        self._words: dict[tuple[int, int], list[str]] = {}

    def take(self, line: Line, word: Word) -> bool:
        x, y = (word.left + word.right) / 2, line.baseline + line.size / 4
        inside = self.xs[0] < x < self.xs[-1] and self.ys[0] < y < self.ys[-1]
        if inside:
            cell = self._corner(bisect_left(self.xs, x) - 1, bisect_left(self.ys, y) - 1)
            self._words.setdefault(cell, []).append(word.text)
        return inside

    def _corner(self, column: int, row: int) -> tuple[int, int]:
        """The bottom left of the merged cell that covers this one."""
        while column and (column, row) not in self._walls:
            column -= 1
        while row and (column, row) not in self._floors:
            row -= 1
        return column, row

    def table(self) -> Table:
        texts = {cell: " ".join(words) for cell, words in self._words.items()}
        columns, rows = range(len(self.xs) - 1), reversed(range(len(self.ys) - 1))
        return Table([[texts.get(self._corner(x, y), "") for x in columns] for y in rows], tuple(self.xs))


def _distinct(values: Iterable[float]) -> list[float]:
    kept: list[float] = []
    for value in sorted(values):
        if not kept or value - kept[-1] > _NEAR:
            kept.append(value)
    return kept


def _nearest(edges: Sequence[float], value: float) -> int:
    return min(bisect_left(edges, value - _NEAR), len(edges) - 1)


def _grids(rules: Sequence[Box], page: Box) -> list[_Grid]:
    """Upright rules whose heights overlap belong to one table. A frame around the page belongs to none."""
    level = [rule for rule in rules if rule.right - rule.left > 2 * _NEAR]
    groups: list[list[Box]] = []
    reach = 0.0
    for rule in sorted(rules, key=lambda rule: rule.bottom):
        if 2 * _NEAR < rule.top - rule.bottom < 0.9 * (page.top - page.bottom):
            if not groups or rule.bottom > reach + _NEAR:
                groups.append([])
                reach = rule.top
            groups[-1].append(rule)
            reach = max(reach, rule.top)
    grids = [_Grid(group, level) for group in groups if len(_distinct(rule.left for rule in group)) > 1]
    return [grid for grid in grids if len(grid.xs) > 2 and len(grid.xs) * len(grid.ys) < _MAX_CELLS]


def blocks(lines: Sequence[Line], rules: Sequence[Box], page: Box, above: Table | None = None) -> Iterator[str | Table]:
    """The page's paragraphs and tables, in reading order. `above` is a table that ended the page before."""
    grids, order = _grids(rules, page), list[Line | _Grid]()
    placed: set[_Grid] = set()
    for line in lines:
        outside = []
        for word in line.words:
            grid = next((grid for grid in grids if grid.take(line, word)), None)
            if grid is None:
                outside.append(word)
            elif grid not in placed:
                placed.add(grid)
                order.append(grid)
        if outside:
            order.append(line._replace(words=outside))
    margins = _right_margins(lines)
    loose: list[Line] = []
    for item in [*order, None]:
        if isinstance(item, Line):
            loose.append(item)
            continue
        yield from _unruled(loose, margins, above.header if above else None)
        loose, above = [], None
        if item:
            yield item.table()


def _right_margins(lines: Sequence[Line]) -> dict[int, float]:
    """How far lines reach, by the half inch in which they start, so that each column has its own margin."""
    margins: dict[int, float] = {}
    for line in lines:
        start = int(line.words[0].left // 36)
        for near in (start - 1, start, start + 1):
            margins[near] = max(margins.get(near, line.words[-1].right), line.words[-1].right)
    return margins


def _unruled(lines: Sequence[Line], margins: dict[int, float], header: Line | None) -> Iterator[str | Table]:
    """A line with wide gaps heads a table without rules when two more rows keep to its columns."""
    start = at = 0
    if header and lines:
        rows, used = _aligned_rows([header, *lines[:300]])
        rest = [row for row in rows[1:] if row != rows[0]]
        if rest and len(lines[0].cells()) > 1 and all(len(line.cells()) <= len(rows[0]) for line in lines[: used - 1]):
            yield Table(rest, header=header)
            start = at = used - 1
    while at < len(lines):
        rows, used = _aligned_rows(lines[at : at + 300])
        if len(rows) >= 3:
            yield from _paragraphs(lines[start:at], margins)
            yield Table(rows, header=lines[at])
            start = at = at + used
        else:
            at += 1
    yield from _paragraphs(lines[start:], margins)


def _aligned_rows(lines: Sequence[Line]) -> tuple[list[list[str]], int]:
    """The rows under the first line's cells, and how many lines they take. A step to the left starts a row."""
    header = lines[0].cells()
    if not 2 <= len(header) <= 30 or LIST_ITEM.match(lines[0].text):
        return [], 0
    rows: list[list[str]] = []
    last, complete = len(header), (0, 0)
    for used, line in enumerate(lines, 1):
        for cell in line.cells():
            overlaps = [min(cell.right, name.right) - max(cell.left, name.left) for name in header]
            column = overlaps.index(max(overlaps))
            if sum(overlap > 0 for overlap in overlaps) > 1 or (column == last == 0 and not cell.text[0].islower()):
                return rows[: complete[0]], complete[1]
            if column < last:
                rows.append([""] * len(header))
            rows[-1][column], last = f"{rows[-1][column]} {cell.text}".strip(), column
        if sum(map(bool, rows[-1])) > 1:
            complete = len(rows), used
    return rows[: complete[0]], complete[1]


def _paragraphs(lines: Sequence[Line], margins: dict[int, float]) -> Iterator[str]:
    parts: list[str] = []
    for index, line in enumerate(lines):
        if parts and not _goes_on(lines[index - 1], line, margins):
            yield "".join(parts)
            parts = []
        hyphenated = parts and parts[-1].endswith("-") and parts[-1][-2:-1].isalnum()
        parts.append(line.text if hyphenated or not parts else f" {line.text}")
    if parts:
        yield "".join(parts)


def _goes_on(above: Line, line: Line, margins: dict[int, float]) -> bool:
    """Whether `above` ended only because the next word did not fit."""
    if abs(above.size - line.size) > 0.1 * line.size or LIST_ITEM.match(line.text):
        return False
    left, right, first = above.words[0].left, above.words[-1].right, line.words[0]
    margin = margins.get(int(left // 36), right)
    room = margin - right - (first.right - first.left)
    if first.text[0].islower():
        return room < 0.35 * (margin - left)
    close = 0 < above.baseline - line.baseline < 1.8 * line.size
    return close and room < line.size and right - left > 15 * line.size and above.text[-1] not in ".!?:"
