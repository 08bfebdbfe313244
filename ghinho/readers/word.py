"""DOCX. python-docx opens the package; its XML is walked here, as the library's own text leaves out
tracked insertions, content controls, text boxes, list numbers and footnotes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from ghinho.readers.contents import Contents
from ghinho.readers.limits import Budget
from ghinho.readers.office import parsing, unpack
from ghinho.readers.outline import MINOR, Outline, linked, looks_like_heading

MAX_TAGS = 2_000_000
Element = Any  # lxml's, which has no type stubs

_W = qn("w:p").removesuffix("p")
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a second copy of a drawing
_UNREAD = {_FALLBACK, *(_W + name for name in ("del", "moveFrom", "pPr", "rPr", "sdtPr"))}
_CHARACTERS = {_W + "tab": " ", _W + "br": "\n", _W + "cr": "\n", _W + "noBreakHyphen": "-"}
_FIELD_LINK = re.compile(r'HYPERLINK\s+"([^"]+)"')
_ROMAN = (("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))


def read_docx(data: bytes) -> Contents:
    with parsing("a Word document"):
        document = docx.Document(unpack(data, MAX_TAGS))
        reader = _Reader(document.part)
        reader.read(document.element.body)
        return reader.outline.contents()


def _value(element: Element, path: str) -> str | None:
    """The setting at a path such as "pPr/pStyle": None when it is absent, and "1" when it is just switched on."""
    found = None if element is None else element.find(_W + path.replace("/", "/" + _W))
    return None if found is None else str(found.get(_W + "val", "1"))


def _is_on(element: Element, path: str) -> bool:
    return _value(element, path) in ("1", "true", "on")


def _children(parent: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with these names, through wrappers such as content controls."""
    for child in parent:
        if str(child.tag).removeprefix(_W) in names:
            yield child
        elif child.tag not in _UNREAD:
            yield from _children(child, *names)


def _spell(number: int, style: str | None) -> str:
    if style in ("lowerLetter", "upperLetter") and 0 < number <= 26:
        spelled = chr(ord("a") + number - 1)
    elif style in ("lowerRoman", "upperRoman") and 0 < number < 40:
        spelled = ""
        for letters, worth in _ROMAN:
            times, number = divmod(number, worth)
            spelled += letters * times
    else:
        return str(number)
    return spelled.upper() if style.startswith("upper") else spelled


class _Numbering:
    """The labels that Word puts before list items and numbered headings, which the text does not hold."""

    def __init__(self, definitions: dict[str, Element], lists: dict[str, Element]) -> None:
        self._definitions, self._lists = definitions, lists
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)

    def next(self, list_id: str, depth: int) -> str:
        definition = self._definitions.get(_value(self._lists.get(list_id), "abstractNumId") or "")
        levels = [] if definition is None else definition.findall(_W + "lvl")[:9]
        if not 0 <= depth < len(levels):
            return ""
        if _value(levels[depth], "numFmt") == "bullet":
            return "- "
        starts = [int(_value(level, "start") or 1) for level in levels]
        counts = self._counts[list_id] = {at: count for at, count in self._counts[list_id].items() if at <= depth}
        counts[depth] = counts.get(depth, starts[depth] - 1) + 1
        label = (_value(levels[depth], "lvlText") or "")[:100]
        for at, level in enumerate(levels[: depth + 1]):
            label = label.replace(f"%{at + 1}", _spell(counts.get(at, starts[at]), _value(level, "numFmt")))
        return f"{label} "


class _Reader:
    def __init__(self, part: Any) -> None:
        self.outline = Outline()
        self._links = {key: link.target_ref for key, link in part.rels.items() if link.is_external}
        related = {link.reltype: link.target_part for link in part.rels.values() if not link.is_external}

        def by_id(relation: str, name: str, key: str) -> dict[str, Element]:
            found = parse_xml(related[relation].blob).findall(_W + name) if relation in related else ()
            return {element.get(_W + key): element for element in found}

        self._styles = by_id(RELATIONSHIP_TYPE.STYLES, "style", "styleId")
        self._footnotes = by_id(RELATIONSHIP_TYPE.FOOTNOTES, "footnote", "id")
        self._numbering = _Numbering(
            by_id(RELATIONSHIP_TYPE.NUMBERING, "abstractNum", "abstractNumId"),
            by_id(RELATIONSHIP_TYPE.NUMBERING, "num", "numId"),
        )
        self._cells = Budget(MAX_TAGS, "table cells")

    def read(self, container: Element) -> None:
        for block in _children(container, "p", "tbl"):
            if block.tag == _W + "p":
                self._paragraph(block)
            else:
                self._table(block)

    def _paragraph(self, paragraph: Element) -> None:
        if not (text := self._text(paragraph).strip()):
            return
        styles = self._styles_of(paragraph)
        names = [(_value(style, "name") or "").lower() for style in styles]
        if any(name.startswith(("toc ", "contents ")) for name in names):
            return

        def setting(path: str) -> str | None:
            return next(filter(None, (_value(holder, path) for holder in (paragraph, *styles))), None)

        label = self._numbering.next(setting("pPr/numPr/numId") or "", int(setting("pPr/numPr/ilvl") or 0))
        named = [int(name[-1]) for name in names if re.fullmatch(r"heading \d", name)]
        level = named[0] if named else int(setting("pPr/outlineLvl") or 9) + 1  # Word's 9 is body text
        if names[:1] == ["title"]:
            self.outline.heading(0, text)
        elif level < MINOR or (label != "- " and looks_like_heading(text) and _is_bold(paragraph)):
            self.outline.heading(level, label + text)
        else:
            for line in (label + text).splitlines():
                self.outline.line(line)

    def _styles_of(self, paragraph: Element) -> list[Element]:
        """Its style, then the styles that this is based on."""
        styles: list[Element] = []
        key = _value(paragraph, "pPr/pStyle")
        while key in self._styles and len(styles) < 10:
            styles.append(self._styles[key])
            key = _value(styles[-1], "basedOn")
        return styles

    def _text(self, parent: Element) -> str:
        pieces, target = [], ""
        for child in parent:
            if child.tag == _W + "t":
                pieces.append(child.text or "")
            elif child.tag in _CHARACTERS:
                pieces.append(_CHARACTERS[child.tag])
            elif child.tag == _W + "hyperlink":
                pieces.append(linked(self._text(child), self._links.get(child.get(qn("r:id")), "")))
            elif child.tag == _W + "footnoteReference" and child.get(_W + "id") in self._footnotes:
                pieces.append(f" ({' '.join(self._text(self._footnotes.pop(child.get(_W + 'id'))).split())})")
            elif child.tag == _W + "p":
                pieces.append(f"\n{self._text(child)}\n")
            elif child.tag == _W + "r":
                if link := _FIELD_LINK.search(child.findtext(_W + "instrText") or ""):
                    target = link[1]
                elif not any(_is_on(child.rPr, mark) for mark in ("vanish", "strike", "dstrike")):
                    pieces.append(self._text(child))
            elif child.tag not in _UNREAD:
                pieces.append(self._text(child))
        return linked("".join(pieces), target)

    def _table(self, table: Element) -> None:
        rows = [(row, list(_children(row, "tc"))) for row in _children(table, "tr")]
        if len(rows) == 1 or all(len(cells) == 1 for _, cells in rows) or table.find(f".//{_W}tbl") is not None:
            for _, cells in rows:  # a frame around text or other tables
                for cell in cells:
                    self.read(cell)
            return
        grid: list[list[str]] = []
        for row, cells in rows:
            texts = [""] * min(int(_value(row, "trPr/gridBefore") or 0), 63)
            for cell in cells:
                continued = _value(cell, "tcPr/vMerge") not in (None, "restart") and grid and len(texts) < len(grid[-1])
                text = grid[-1][len(texts)] if continued else self._text(cell)
                texts += [text] * min(int(_value(cell, "tcPr/gridSpan") or 1), 63)
            self._cells.spend(len(texts))
            grid.append(texts)
        self.outline.table(grid, sum(_is_on(row, "trPr/tblHeader") for row, _ in rows))


def _is_bold(paragraph: Element) -> bool:
    runs = [run for run in _children(paragraph, "r") if (run.findtext(_W + "t") or "").strip()]
    return bool(runs) and all(_is_on(run, "rPr/b") or _value(run, "rPr/rStyle") == "Strong" for run in runs)
