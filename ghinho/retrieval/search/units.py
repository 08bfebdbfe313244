"""The small units that answers are ranked in: a sentence, a list's item, a table's row or a FAQ's entry."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from ghinho.records import Found
from ghinho.retrieval.search.splitting import Span, sentence_spans

UNIT_CHARACTERS = 350  # characters: with its heading, about the 128 tokens that the models read
SHORTEST = 25  # a shorter sentence, such as "Yes.", stays with its neighbour
HEADING_CHARACTERS = 120
LONGEST_NAME = 70
TITLE_WORDS = 25
SENTENCE_WORDS = 6
LONG_LINE = 120  # a short line with no full stop is the title of one that is longer
MARK = re.compile(r"(?:[-–•*+]|\(?\d{1,2}(?:\.\d{1,2})+\.?|\(?(?:\d{1,2}|[a-zđ]) ?[.)])\s+")  # that opens an item
_NUMBERING = re.compile(r"(?:\w{1,7} )?[\dIVX]+(?:\.\d+)*[.:)] +")
_CELLS = re.compile(r"(?:^|; )([^:;]{1,80}): ")


Kind = Literal["sentence", "item", "row"]


class Unit(NamedTuple):
    kind: Kind
    span: Span
    paragraph: Span  # the sentences that belong with it: its line, or all of a FAQ's answer
    title: str  # the passage's first line, in a text that has no headings
    lead: str  # the subtitle, the FAQ's question or the list's opening that it stands under


@lru_cache(maxsize=256)
def units(text: str) -> list[Unit]:
    """Those of a passage, in order, and at least one."""
    lines = [(match.start(), match[0]) for match in re.finditer(r"\S(?:[^\n]*\S)?", text)]
    columns = Counter(name for _, line in lines for name in cells(line))
    title = lines[0][1] if len(lines) > 1 and _is_a_title(lines[0][1]) else ""
    lines = lines[1:] if title and not _states(title) else lines
    found: list[Unit] = []
    lead, led = "", ""  # and how the lines of its list are marked
    for (start, line), (_, following) in pairwise([*lines, (0, "")]):
        spans = [(start + first, start + last) for first, last in sentence_spans(line, UNIT_CHARACTERS)]
        whole, own = (start, start + len(line)), cells(line)
        lead = "" if lead.endswith(":") and _marking(line) != led else lead
        if len(own) > 2 or (len(own) == 2 and all(columns[name] > 1 for name in own)):
            found.append(Unit("row", whole, whole, title, lead))
            continue
        opens = following and (line[-1] in "?:" or (_is_a_title(line) and len(following) > LONG_LINE))
        last = text[slice(*spans[-1])] if opens and line != title else ""
        spans = spans[:-1] if last and (last.endswith("?") or not _states(last)) else spans
        asks = len(spans) > 1 and text[spans[0][1] - 1] == "?"
        above = text[slice(*spans.pop(0))] if asks else lead
        kind: Kind = "item" if _marking(line) else "sentence"
        found += (
            Unit(kind, each, (spans[0][0], spans[-1][1]), "" if line == title else title, above)
            for each in _joined(spans)
        )
        if opens or asks:
            lead, led = last or above, _marking(following)
    return found or [Unit("sentence", (0, len(text)), (0, len(text)), "", "")]


def cells(row: str) -> dict[str, str]:
    """A table's row, as the readers write it, by the names of its columns."""
    found: dict[str, str] = {}
    parts = _CELLS.split(row)[1:] if _CELLS.match(row) else []
    for number, (column, cell) in enumerate(zip(parts[::2], parts[1::2], strict=True)):
        earlier = parts[: 2 * number : 2].count(column)
        found[f"{column} ({earlier + 1})" if earlier else column] = cell
    return found


def key_column(row: dict[str, str]) -> str:
    """The column that says what a row is about: the first whose cell has letters, unlike a serial number."""
    return next((column for column, cell in row.items() if any(map(str.isalpha, cell))), next(iter(row)))


def name_of(heading: str, text: str, unit: Unit) -> str:
    """What the unit says that it is about, if it does: a row's key, a FAQ's question, or the label before a colon."""
    if unit.kind == "row":
        row = cells(text[slice(*unit.span)])
        return row[key_column(row)]
    if question := next((each for each in (unit.lead, heading.rpartition(" › ")[2]) if each.endswith("?")), ""):
        return question
    label, colon, _ = text[slice(*unit.paragraph)].partition(": ")
    return label if colon and len(label) <= LONGEST_NAME else ""


def unmarked(text: str) -> str:
    """Without a list's mark."""
    return text[mark.end() :] if (mark := MARK.match(text)) else text


def unnumbered(text: str) -> str:
    """Without a list's mark, or such a number as "Điều 4."."""
    mark = MARK.match(text) or _NUMBERING.match(text)
    return text[mark.end() :] if mark else text


def heading_of(passage: Found) -> str:
    return passage.source.partition(" › ")[2]


def windows(heading: str, text: str) -> list[str]:
    """Each unit as the models read it: under the end of its heading, which is the most specific part, and its lead."""
    return [as_read(heading, text, unit) for unit in units(text)]


def as_read(heading: str, text: str, unit: Unit) -> str:
    above = (each[-HEADING_CHARACTERS:] for each in (unit.title or heading.rpartition(" › ")[2], unit.lead))
    return "\n".join(filter(None, (*above, text[slice(*unit.span)])))


def _is_a_title(line: str) -> bool:
    is_plain = line[-1] not in ".!?;…" and not set(line) & set(":|") and line[0] not in "-•*"
    return is_plain and len(line.split()) <= TITLE_WORDS


def _states(line: str) -> bool:
    """Whether a line that introduces others also says something: it has a figure, or is an unnumbered sentence."""
    said = unnumbered(line)
    return any(map(str.isdigit, said)) or (said == line and line[-1] != ":" and len(line.split()) >= SENTENCE_WORDS)


def _marking(line: str) -> str:
    """Alike for the items of one list, and empty for a line that is no item."""
    return re.sub(r"\d+", "1", re.sub(r"[^\W\d]", "a", mark[0])) if (mark := MARK.match(line)) else ""


def _joined(spans: list[Span]) -> Iterator[Span]:
    if not spans:
        return
    first, last = spans[0]
    for start, end in spans[1:]:
        if min(last - first, end - start) >= SHORTEST or end - first > UNIT_CHARACTERS:
            yield first, last
            first = start
        last = end
    yield first, last
