"""The guard for a company's own texts, in which structure labels a value and most numbers are meant to be read.

Cards and keys go as they do in a chat. Any other secret needs a label: in its sentence (`stated`), or in a heading,
a question, a column's or row's name, or the line above (`placed`).
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stdnum import ean

from ghinho.guard.card_details import find_expiry_dates, find_unnamed_cvvs
from ghinho.guard.cards import find_cards
from ghinho.guard.identifiers import outside_ids
from ghinho.guard.keys import find_keys
from ghinho.guard.markers import with_markers
from ghinho.guard.message import MARKER, Message, Span
from ghinho.guard.passphrases import is_joined_up
from ghinho.guard.placed import find_placed
from ghinho.guard.stated import (
    Label,
    find_stated,
    is_other_matter,
    is_public,
    label_in,
)
from ghinho.guard.tables import find_labelled
from ghinho.guard.vocabulary import vocabulary
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.pacing import paced
from ghinho.records import Section

CARD_KINDS = ("card", "expiry", "cvv")  # removed even from what is published as it is
_STEP = " › "
_CELL_BREAK = re.compile(r"(; | \| |\t)")
_SENTENCE_BREAK = re.compile(r"((?<=[^\s\d.][.?]) +|(?<=\d\d[.?]) +)")
_LIST_MARK = re.compile(r"\s*(?:[-–•*+]|\(?(?:\d{1,2}|[a-z])[.)])\s+")
_NAMED = re.compile(r"([^:]{1,200}?)(?:: | [-–—] )(?=\S)")
_HOTLINE = re.compile(r"0|1[ .-]?[89]00")
_VERSION = re.compile(r"[^\W\d]{1,5}\d{1,4}|(?:19|20)\d\d[\d -]*|\d\d[ -]?\d\d[ -]?20\d\d|.* (?:19|20)\d\d|.{,3}")
_PAGE = re.compile(r"page \d+")
_BEFORE, _AFTER = 60, 20  # characters that say where a marker is


class Removal(NamedTuple):
    kind: str
    where: str  # the heading and the words around the marker, both guarded


def guard_document(
    sections: Sequence[Section], languages: Languages, *, as_is: bool = False
) -> tuple[list[Section], list[Removal]]:
    """The sections with markers for their secrets, and each removal. `as_is` removes only payment cards."""
    reader, guarded, removals = _Reader(languages, as_is), [], list[Removal]()
    path: list[tuple[str, str, Label | None]] = []  # the open headings: as written, guarded, and as labels
    for section in sections:
        for depth, step in enumerate(clean(section.heading).split(_STEP)):
            if depth >= len(path) or path[depth][0] != step:
                del path[depth:]
                path.append(reader.heading(step, path[-1][2] if path else None))
                removals += _removals(step, path[-1][1], _STEP.join(each[1] for each in path[:-1]))
        del path[depth + 1 :]
        heading, text = _STEP.join(each[1] for each in path), clean(section.text)
        guarded.append(Section(heading, reader.text(text, path[-1][2])))
        removals += _removals(text, guarded[-1].text, heading)
    return guarded, removals


def guard_path(path: str, languages: Languages) -> str:
    """A file's name or path with markers for its secrets. Hyphens and underscores may stand for spaces in it."""
    reader, parts = _Reader(languages, False), []
    for part in re.split(r"([/\\]|\.\w{1,8}$)", clean(path)):
        part = reader.without_cards_and_keys(part)
        readings = (Message(text, vocabulary(languages)) for text in {part, re.sub(r"[-_]", " ", part)})
        parts.append(
            _marked(part, [it for each in readings for it in find_stated(each, languages) if _is_odd(each, it)])
        )
    return "".join(parts)


def _is_odd(name: Message, span: Span) -> bool:
    """Whether it is more than a word, a version or a date, which tell files apart: "password-policy-2026"."""
    value = name.text[span.start : span.end]
    if re.fullmatch(r"[^\W\d]+(?: [^\W\d]+)*", value):
        return name.text[span.start - 1] == "=" or is_joined_up(name, name.index_at(span.start))
    return not _VERSION.fullmatch(value)


def _removals(before: str, after: str, heading: str) -> Iterator[Removal]:
    unchanged = set(before.split("\n"))
    for line in (line for line in after.split("\n") if line not in unchanged):
        for marker in MARKER.finditer(line):
            start, end = max(marker.start() - _BEFORE, 0), marker.end() + _AFTER
            around = f"{'…' * (start > 0)}{line[start:end]}{'…' * (end < len(line))}"
            yield Removal(marker[1], _STEP.join(filter(None, (heading, around))))


def _marked(text: str, spans: list[Span]) -> str:
    return with_markers(text, outside_ids(text, spans)) if spans else text


class _Reader:
    """Reads a document from top to bottom, since what stands above a value may name it."""

    def __init__(self, languages: Languages, as_is: bool) -> None:
        self._languages, self._known, self._as_is = languages, vocabulary(languages), as_is
        self._above: Label | None = None  # of the next piece; it holds over a run of values
        self._columns: list[Label | None] = []  # of a table whose rows do not carry their header

    def heading(self, text: str, parent: Label | None) -> tuple[str, str, Label | None]:
        """A value in bold is read as a heading, and "Floor 2" under "Wifi passwords" stands for its parent."""
        if not text or _PAGE.fullmatch(text):
            return text, text, None
        self._above = self._above and self._above._replace(is_near=False)
        guarded = self.text(text, parent)
        label = label_in(guarded, self._languages)
        if not label and parent and parent.is_name and not is_other_matter(text, self._languages):
            label = Label(parent.kind, not text.endswith("?"), is_bare=False, is_near=False)
        self._above = None if MARKER.search(guarded) else label
        return text, guarded, label

    def text(self, text: str, heading: Label | None) -> str:
        text = self.without_cards_and_keys(text)
        text = self._without(text, _in_data(text, self._languages))
        return "\n".join(self._line(line, heading) for line in paced(text.split("\n")))

    def without_cards_and_keys(self, text: str) -> str:
        """These can run over lines."""
        message = Message(text, self._known)
        for find in (find_keys, _cards, lambda message: find_expiry_dates(message, None), _cvvs):
            if (marked := self._without(text, find(message))) != text:
                text, message = marked, Message(marked, self._known)
        return text

    def _without(self, text: str, spans: list[Span]) -> str:
        return _marked(text, [span for span in spans if not self._as_is or span.kind in CARD_KINDS])

    def _line(self, line: str, heading: Label | None) -> str:
        parts = _CELL_BREAK.split(line)
        cells = parts[::2]
        columns = self._columns if len(self._columns) == len(cells) else [None] * len(cells)
        row: Label | None = None  # a cell that names the ones after it
        for number, (cell, column) in enumerate(zip(cells, columns, strict=True)):
            self._above = column or self._above or row
            scope = self._above if self._above and self._above.is_name else heading if len(cells) == 1 else None
            pieces = _SENTENCE_BREAK.split(cell)
            pieces[::2] = (self._piece(piece, scope) for piece in pieces[::2])
            parts[2 * number] = "".join(pieces)
            row = row or (self._above if self._above and self._above.is_name else None)
        if len(cells) > 1:
            self._above = self._above if line.rstrip().endswith((":", "?")) else None
            if not any(columns) and ": " not in line and not MARKER.search("".join(parts)):
                self._columns = [label_in(cell.strip("| "), self._languages) for cell in cells]
        elif line.strip("-=+|: "):
            self._columns = []
        return "".join(parts)

    def _piece(self, text: str, scope: Label | None) -> str:
        """A sentence or a cell. `scope` is the label of its paragraph or section."""
        if not any(map(str.isalnum, text)):
            return text
        above, languages = self._above, self._languages
        start = mark.end() if (mark := _LIST_MARK.match(text)) else 0
        named = _NAMED.match(text, start)
        name, start = (named[1], named.end()) if named else ("", start)
        own = label_in(name, languages) if name else None
        label = own or (None if name and is_other_matter(name, languages) else above or scope)
        if label and name and not own:
            label = label._replace(is_near=False)
        labelled = find_placed(text, start, label, languages, is_next=bool(own or above)) if label else []
        spans = find_stated(Message(text, self._known), languages) + labelled
        if spans or MARKER.search(text):
            self._above = above if labelled and not own else None
        elif label := label_in(text[start:].strip(), languages) or (own if text.endswith(("?", ":")) else None):
            is_remark = text.endswith((".", "!")) or is_other_matter(name, languages)
            self._above = label._replace(is_name=False) if is_remark else label
        elif above and above.is_name and text.endswith(":") and not is_other_matter(text, languages):
            self._above = above  # "Answer:"
        else:
            self._above = None
        return self._without(text, spans)


def _in_data(text: str, languages: Languages) -> list[Span]:
    """Labelled values in CSV that was pasted into a text, where commas have no space after them."""
    if not re.search(r"[^\W\d],[^\W\d]", text) or not (spans := find_labelled(text, vocabulary(languages))):
        return []
    message = Message(text, vocabulary(languages))
    cells = (it for it in spans if text[it.start - 1 : it.start] == "," or re.match(r",\S", text[it.end : it.end + 2]))
    return [it for it in cells if not is_public(message, it)]


def _cards(message: Message) -> list[Span]:
    """Two hotlines side by side are as long as a card, and one barcode in ten passes its check."""

    def is_card(span: Span) -> bool:
        number = message.text[span.start : span.end]
        is_barcode = len(number) == 13 and ean.is_valid(number) and all(cue.kind != "card" for cue in message.cues)
        return not (_HOTLINE.match(number) or is_barcode)

    return list(filter(is_card, find_cards(message, None)))


def _cvvs(message: Message) -> list[Span]:
    """One that nothing names must come straight after its card's other details, on their line."""
    found = find_unnamed_cvvs(message, None)
    return [it for it in found if re.search(r"\[(?:card|expiry)\][^\w\n]*$", message.text[: it.start][-20:])]
