"""DOCX. python-docx opens the package; its XML is walked here, as the library's own text leaves out
tracked insertions, content controls, text boxes, list numbers and footnotes."""

import re
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from ghinho.readers.contents import Contents
from ghinho.readers.limits import Budget
from ghinho.readers.numbering import BULLET, Numbering
from ghinho.readers.office import parsing, unpack
from ghinho.readers.outline import MINOR, Outline, linked, looks_like_heading
from ghinho.readers.word_xml import Element, W, is_on, value

MAX_TAGS = 2_000_000
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"  # a second copy of a drawing
_UNREAD = {_FALLBACK, *(W + name for name in ("del", "moveFrom", "pPr", "rPr", "sdtPr"))}
_CHARACTERS = {W + "tab": " ", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}
_FIELD_LINK = re.compile(r'HYPERLINK\s+"([^"]+)"')


def read_docx(data: bytes) -> Contents:
    with parsing("a Word document"):
        document = docx.Document(unpack(data, MAX_TAGS))
        reader = _Reader(document.part)
        reader.read(document.element.body)
        return reader.outline.contents()


def _setting(holders: list[Element], path: str) -> str | None:
    return next(filter(None, (value(holder, path) for holder in holders)), None)


def _children(parent: Element, *names: str) -> Iterator[Element]:
    """The nearest descendants with these names, through wrappers such as content controls."""
    for child in parent:
        if str(child.tag).removeprefix(W) in names:
            yield child
        elif child.tag not in _UNREAD:
            yield from _children(child, *names)


class _Reader:
    def __init__(self, part: Any) -> None:
        self.outline = Outline()
        self._links = {key: link.target_ref for key, link in part.rels.items() if link.is_external}
        related = {link.reltype: link.target_part for link in part.rels.values() if not link.is_external}

        def by_id(relation: str, name: str, key: str) -> dict[str, Element]:
            found = parse_xml(related[relation].blob).findall(W + name) if relation in related else ()
            return {element.get(W + key): element for element in found}

        self._styles = by_id(RELATIONSHIP_TYPE.STYLES, "style", "styleId")
        self._footnotes = by_id(RELATIONSHIP_TYPE.FOOTNOTES, "footnote", "id")
        self._numbering = Numbering(
            by_id(RELATIONSHIP_TYPE.NUMBERING, "abstractNum", "abstractNumId"),
            by_id(RELATIONSHIP_TYPE.NUMBERING, "num", "numId"),
        )
        self._cells = Budget(MAX_TAGS, "table cells")

    def read(self, container: Element) -> None:
        for block in _children(container, "p", "tbl"):
            if block.tag == W + "p":
                self._paragraph(block)
            else:
                self._table(block)

    def _paragraph(self, paragraph: Element) -> None:
        label = self._label(paragraph)
        if not (text := self._text(paragraph).strip()):
            return
        styles = self._styles_of(paragraph)
        names = [(value(style, "name") or "").lower() for style in styles]
        if any(name.startswith(("toc ", "contents ")) for name in names):
            return
        named = [int(name[-1]) for name in names if re.fullmatch(r"heading \d", name)]
        level = (
            named[0] if named else int(_setting([paragraph, *styles], "pPr/outlineLvl") or 9) + 1
        )  # Word's 9 is body text
        if names[:1] == ["title"]:
            self.outline.heading(0, text)
        elif level < MINOR or (label != BULLET and looks_like_heading(text) and _is_bold(paragraph)):
            self.outline.heading(level, label + text)
        else:
            for line in (label + text).splitlines():
                self.outline.line(line)

    def _label(self, paragraph: Element) -> str:
        """Word counts empty paragraphs too, and those in tables."""
        styles = self._styles_of(paragraph)
        list_id = _setting([paragraph, *styles], "pPr/numPr/numId")
        if not list_id or any(is_on(paragraph, f"pPr/rPr/{mark}") for mark in ("del", "moveFrom", "vanish")):
            return ""
        depth = _setting([paragraph, *styles], "pPr/numPr/ilvl")
        tied = self._numbering.depth_of(list_id, [style.get(W + "styleId") for style in styles])
        return self._numbering.next(list_id, int(depth or tied))

    def _styles_of(self, paragraph: Element) -> list[Element]:
        """Its style, then the styles that this is based on."""
        styles: list[Element] = []
        key = value(paragraph, "pPr/pStyle")
        while key in self._styles and len(styles) < 10:
            styles.append(self._styles[key])
            key = value(styles[-1], "basedOn")
        return styles

    def _text(self, parent: Element) -> str:
        pieces, target = [], ""
        for child in parent:
            if child.tag == W + "t":
                pieces.append(child.text or "")
            elif child.tag in _CHARACTERS:
                pieces.append(_CHARACTERS[child.tag])
            elif child.tag == W + "hyperlink":
                pieces.append(linked(self._text(child), self._links.get(child.get(qn("r:id")), "")))
            elif child.tag == W + "footnoteReference" and child.get(W + "id") in self._footnotes:
                pieces.append(f" ({' '.join(self._text(self._footnotes.pop(child.get(W + 'id'))).split())})")
            elif child.tag == W + "p":
                label, text = self._label(child).removeprefix(BULLET), self._text(child)
                pieces.append(f"\n{label + text if text.strip() else label.rstrip('.) ')}\n")
            elif child.tag == W + "r":
                if link := _FIELD_LINK.search(child.findtext(W + "instrText") or ""):
                    target = link[1]
                elif not any(is_on(child.rPr, mark) for mark in ("vanish", "strike", "dstrike")):
                    pieces.append(self._text(child))
            elif child.tag not in _UNREAD:
                pieces.append(self._text(child))
        return linked("".join(pieces), target)

    def _table(self, table: Element) -> None:
        rows = [(row, list(_children(row, "tc"))) for row in _children(table, "tr")]
        if len(rows) == 1 or all(len(cells) == 1 for _, cells in rows) or table.find(f".//{W}tbl") is not None:
            for _, cells in rows:  # a frame around text or other tables
                for cell in cells:
                    self.read(cell)
            return
        grid: list[list[str]] = []
        for row, cells in rows:
            texts = [""] * min(int(value(row, "trPr/gridBefore") or 0), 63)
            for cell in cells:
                continued = value(cell, "tcPr/vMerge") not in (None, "restart") and grid and len(texts) < len(grid[-1])
                text = grid[-1][len(texts)] if continued else self._text(cell)
                texts += [text] * min(int(value(cell, "tcPr/gridSpan") or 1), 63)
            self._cells.spend(len(texts))
            grid.append(texts)
        self.outline.table(grid, sum(is_on(row, "trPr/tblHeader") for row, _ in rows))


def _is_bold(paragraph: Element) -> bool:
    runs = [run for run in _children(paragraph, "r") if (run.findtext(W + "t") or "").strip()]
    return bool(runs) and all(is_on(run, "rPr/b") or value(run, "rPr/rStyle") == "Strong" for run in runs)
