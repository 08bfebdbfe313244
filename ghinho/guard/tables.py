"""Values that their place labels: a column's heading, the other half of a pair, the name in a record, a question."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

from ghinho.guard.labels import cue_in_name, holds_label, is_value_key, kind_of_value, spaced
from ghinho.guard.message import MARKER, Cue, Message, Span
from ghinho.guard.shapes import Fit, fit, is_strange
from ghinho.guard.vocabulary import Vocabulary
from ghinho.language.text import fold

_STRUCTURE = re.compile(r"[\n\t|:=(\[]")
_QUOTED = r""" "(?>(?:[^"\\\n]|\\.){0,300})" | '[^'\n]{0,300}+' """
_ITEM = rf"""{_QUOTED} | [^\s,"'()\[\]{{}}]{{1,300}}+"""
_LIST = re.compile(rf"[(\[] (?>(?: \s*+ (?:{_ITEM}) \s*+ , ){{1,100}}) \s*+ (?:{_ITEM}) \s*+ [)\]]", re.VERBOSE)
_ITEMS = re.compile(_ITEM, re.VERBOSE)
_ENTRY = re.compile(
    rf"""(?<![\w-]) (?P<key>[\w-]{{1,60}}+) ["']? [ ]?[:=][ ]*+
    (?P<value> {_QUOTED} | (?>(?: (?![ ][\w-]{{1,60}}+[:=]) [^\n;,"{{}}()&] ){{1,120}}) )""",
    re.VERBOSE,
)
_CELLS = {
    mark: re.compile(rf'(?:^|{mark})( *+"[^"]*+"(?>(?:"[^"]*+")*)|[^{mark}]*+)') for mark in ("\t", r"\|", ";", ",")
}
_CELLS["  "] = re.compile(r"((?>(?:[^ ]| (?! ))+))")
_LINE = re.compile(r"[^\n]+")
_DELIMITED = re.compile(r"[\t|]|[,;]\S")
_RULE = re.compile(r"[\s|:+=-]+")
_RECORD_ENDS = re.compile(r"[{}()<>]|\n\s*(?:\n|- )")
_WRAPPING = " \r\"'`*"
_LONGEST_LABEL, _MOST_WORDS, _NEIGHBOURS = 80, 6, 3
_REMARK = {"talk", "denial", "about", "cue"}


class _Cell(NamedTuple):
    text: str
    start: int
    end: int


class _Label(NamedTuple):
    cue: Cue
    is_exact: bool  # it has no other word of weight


_Row = list[_Cell]


def find_labelled(text: str, known: Vocabulary) -> list[Span]:
    if not _STRUCTURE.search(text) or not known.may_name_a_secret(fold(spaced(text, known))):
        return []
    reader = _Reader(text, known)
    return [*reader.lists(), *reader.records(), *reader.lines()]


def outside_harmless_columns(text: str, known: Vocabulary, spans: list[Span]) -> list[Span]:
    """Without the spans that a heading calls something else, though a secret's heading stands near."""
    if not spans or "\n" not in text:
        return spans
    kept = {(cell.start, cell.end) for cell in _Reader(text, known).harmless()}
    return [span for span in spans if (span.start, span.end) not in kept]


class _Reader:
    def __init__(self, text: str, known: Vocabulary) -> None:
        self._text, self._known = text, known
        self._label: Callable[[str], _Label | None] = cache(self._read_label)
        self._kind: Callable[[str, _Label], str | None] = cache(self._read_value)

    def lists(self) -> Iterator[Span]:
        """Tuples and arrays, as JSON and Python write them."""
        rows = [
            [self._cell(*item.span()) for item in _ITEMS.finditer(self._text, *each.span())]
            for each in _LIST.finditer(self._text)
            if '"' in each[0] or "'" in each[0]
        ]
        for _, table in groupby(rows, len):
            yield from self._table(list(table), is_plain=True)

    def records(self) -> Iterator[Span]:
        """`userPassword: x`, and `name: password, value: x` in either order."""
        entries = list(_ENTRY.finditer(self._text))
        is_value = cache(lambda key: is_value_key(key, self._known))
        for at, entry in enumerate(entries):
            key, value = entry["key"], self._cell(*entry.span("value"))
            if is_value(key):
                for step in (-1, 1):
                    for other in range(at + step, at + step * (_NEIGHBOURS + 1), step):
                        if not 0 <= other < len(entries) or is_value(entries[other]["key"]):
                            break
                        left, right = entries[min(other, other - step)], entries[max(other, other - step)]
                        gap = self._text[left.end() : right.start()]
                        if _RECORD_ENDS.search(gap) or len(gap) > 40 or (step > 0 and not set(gap) & set("\"'")):
                            break
                        yield from self._under(self._label(self._cell(*entries[other].span("value")).text), value)
            elif spaced(key, self._known) != key and (label := self._label(key)):
                yield from self._under(label._replace(is_exact=True), value)

    def lines(self) -> Iterator[Span]:
        """Delimited rows, and a value alone under its heading or question."""
        lines = self._lines()
        for above, below in pairwise(lines):
            label = None if _DELIMITED.search(above[0]) else self._label(above[0].strip())
            if label and (label.is_exact or above[0].startswith("#") or above[0].rstrip().endswith((":", "?"))):
                yield from self._under(label._replace(is_exact=False), self._cell(*below.span()))
        for table, is_plain in self._delimited(lines):
            yield from self._table(table, is_plain=is_plain)

    def harmless(self) -> Iterator[_Cell]:
        """The cells under a heading such as "order"."""
        is_harmless = cache(lambda text: holds_label(text, self._known))
        for (headings, *rows), _ in self._delimited(self._lines()):
            if any(self._label(cell.text) for cell in headings) and rows and self._is_heading([headings, *rows]):
                for at, heading in enumerate(headings):
                    if not self._label(heading.text) and is_harmless(heading.text):
                        yield from (row[at] for row in rows)

    def _lines(self) -> list[re.Match[str]]:
        return [each for each in _LINE.finditer(self._text) if not _RULE.fullmatch(each[0])]

    def _delimited(self, lines: list[re.Match[str]]) -> Iterator[tuple[list[_Row], bool]]:
        """Each run of lines with as many cells, and whether it is plainly a table."""
        for mark, cells in _CELLS.items():
            rows = [self._row(line, cells) if mark[-1] in line[0] else [] for line in lines]
            for width, group in groupby(rows, len):
                table = list(group)
                if width > 1 and (len(table) > 1 or mark in ("\t", r"\|")):
                    opening = self._text[table[0][0].start : table[0][-1].end]
                    yield table, mark != "  " and not re.search("[,;] ", opening)

    def _row(self, line: re.Match[str], cells: re.Pattern[str]) -> _Row:
        return [self._cell(line.start() + it.start(1), line.start() + it.end(1)) for it in cells.finditer(line[0])]

    def _table(self, rows: list[_Row], *, is_plain: bool) -> Iterator[Span]:
        """`is_plain`: it cannot be prose with commas in it."""
        labels = [[self._label(cell.text) for cell in row] for row in rows]
        if not is_plain:
            labels = [[each if each and each.is_exact else None for each in row] for row in labels]
        is_headed = len(rows) > 1 and any(labels[0]) and self._is_heading(rows)
        for row, own in list(zip(rows, labels, strict=True))[is_headed:]:
            for at, cell in enumerate(row):
                heading = labels[0][at] if is_headed else None
                beside = own[at - 1] if at else None
                if beside and not beside.is_exact and cell.text.isalpha() and cell.text.istitle():
                    beside = None  # a topic, and where to go for it
                yield from self._under(heading or beside, cell)

    def _is_heading(self, rows: list[_Row]) -> bool:
        """Whether the first row names the columns, as against being a pair itself."""
        filled = [at for at, cell in enumerate(rows[0]) if cell.text]
        first, second = (rows[0][filled[0]], rows[0][filled[-1]])
        label = self._label(first.text)
        if len(filled) != 2 or not label or not (MARKER.fullmatch(second.text) or self._kind(second.text, label)):
            return True
        below = Message(rows[1][filled[0]].text, self._known)
        return second.text.isalpha() and len(below.tokens) == 1 and fit(below, 0, label.cue.kind) >= Fit.FAIR

    def _under(self, label: _Label | None, cell: _Cell) -> Iterator[Span]:
        if label and cell.text and (kind := self._kind(cell.text, label)):
            yield Span(cell.start, cell.end, kind)

    def _cell(self, start: int, end: int) -> _Cell:
        source = self._text[start:end]
        text = source.strip(_WRAPPING)
        start += len(source) - len(source.lstrip(_WRAPPING))
        end = start + len(text)
        if "\\u" in text:
            with suppress(ValueError):
                text = json.loads(f'"{text}"')
        return _Cell(text, start, end)

    def _read_label(self, text: str) -> _Label | None:
        if len(text) > _LONGEST_LABEL or not self._known.may_name_a_secret(fold(spaced(text, self._known))):
            return None
        name = Message(spaced(text, self._known), self._known)
        if name.markers or any(len(token.text) > 2 and not token.text[-1].isalpha() for token in name.tokens):
            return None  # it has its value
        if not (cue := cue_in_name(text, self._known)):
            return None
        rest = name.tokens[: cue.first] + name.tokens[cue.last :]
        return _Label(cue, all(each.is_slight or "account" in each.roles for each in rest))

    def _read_value(self, text: str, label: _Label) -> str | None:
        """A cell may also be another heading, or a remark such as "required"."""
        if not (kind := kind_of_value(text, label.cue)):
            return None
        value = Message(text, self._known)
        if not value.tokens or value.markers or len(value.tokens) > _MOST_WORDS:
            return None
        if kind != "password":
            return kind if kind != "pin" or label.cue.strength == "names" or fit(value, 0, kind) >= Fit.GOOD else None
        if value.roles & _REMARK or all(token.is_slight or token.is_label for token in value.tokens):
            return None
        if label.is_exact and label.cue.strength == "names":
            return kind
        return kind if " " not in text and (fit(value, 0, kind) >= Fit.FAIR or is_strange(value, 0)) else None
