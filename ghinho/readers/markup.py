"""HTML, and Markdown by way of the HTML that it renders to."""

import re
import warnings
from dataclasses import replace

from bs4 import BeautifulSoup, Tag, UnusualUsageWarning
from bs4.dammit import EncodingDetector
from bs4.element import PageElement, PreformattedString

from ghinho.errors import InvalidInput, because
from ghinho.language.files import Languages
from ghinho.readers.contents import Contents
from ghinho.readers.decoding import decode, one_line
from ghinho.readers.limits import Budget
from ghinho.readers.outline import MINOR, Outline, linked, looks_like_heading
from ghinho.readers.titles import Candidate, reads_as_title

MAX_TAGS = 500_000
MAX_MARKDOWN = 5_000_000
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+)[ \t]*\n[\w-]+ ?[:=].*?\n\1[ \t]*$", re.DOTALL | re.MULTILINE)
_HEADINGS = {"h1": 1, "h2": 2, "h3": 3, "h4": 4, "h5": 5, "h6": 6, "summary": MINOR - 1}
_UNREAD = {"script", "style", "template", "noscript", "svg", "iframe", "select", "textarea", "title", "nav"}
_STRUCK = {"del", "s", "strike"}  # an old price must not be quoted as the price
_NAVIGATION = {"navigation", "search", "menubar", "contentinfo", "nav", "navbar", "breadcrumb", "breadcrumbs"}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "br", "caption", "center", "dd", "details", "div", "dl", "dt"),
    *("fieldset", "figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "ol", "p", "pre"),
    *("section", "table", "td", "th", "tr", "ul", *_HEADINGS),
}


def read_markdown(data: bytes, languages: Languages) -> Contents:
    from markdown_it import MarkdownIt

    text = decode(data, languages, old_fonts=True)
    text = text.replace("\xa0", " ")  # pasted from a web page, it would undo "# " and "1. "
    Budget(MAX_MARKDOWN, "characters of Markdown").spend(len(text))
    Budget(MAX_TAGS // 2, "lines of Markdown").spend(text.count("\n"))
    Budget(MAX_TAGS // 5, "square brackets").spend(text.count("["))  # the parser's slowest input
    parser = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return _read(parser.render(_FRONT_MATTER.sub("", text)))


def read_html(data: bytes, languages: Languages) -> Contents:
    declared = EncodingDetector.find_declared_encoding(data[:4096], is_html=True)
    return _read(decode(data, languages, declared, old_fonts=True))


def _read(html: str) -> Contents:
    Budget(MAX_TAGS, "tags").spend(html.count("<"))
    with warnings.catch_warnings(action="ignore", category=UnusualUsageWarning):
        soup = BeautifulSoup(html, "lxml")
    page = _Page()
    try:
        page.walk(soup)
    except RecursionError:
        raise because(
            InvalidInput("the markup is nested too deeply; some of its tags may never be closed"), "file_corrupt"
        ) from None
    page.end_line()
    contents = page.outline.contents()
    named = one_line(soup.head.title.get_text()) if soup.head and soup.head.title else ""
    named = re.split(r" [|–—·»-] ", named)[0]  # the site's name follows
    marked = [each for each in contents.titles if each.marked]
    return replace(contents, titles=[*marked, Candidate(named, True)]) if reads_as_title(named) else contents


class _Page:
    def __init__(self) -> None:
        self.outline = Outline()
        self._pieces: list[str] = []
        self._marker = ""  # of the list item whose first line is being gathered
        self._cells = Budget(MAX_TAGS * 4, "table cells")

    def end_line(self) -> None:
        if text := "".join(self._pieces).strip():
            self.outline.line(self._marker + text)
            self._marker = ""
        self._pieces = []

    def walk(self, parent: Tag) -> None:
        number = _number(parent, "start", 1)
        for node in parent.children:
            if not isinstance(node, Tag):
                self._pieces.append(_text(node))
            elif _is_unread(node):
                continue
            elif node.name in _BLOCKS:
                self.end_line()
                if node.name == "li":
                    self._marker = f"{number}. " if parent.name == "ol" else "- "
                    number += 1
                self._block(node)
                self.end_line()
                if node.name == "li":
                    self._marker = ""
            elif node.name == "a" and not node.find(_HEADINGS):
                self._pieces.append(_text(node))
            else:
                self.walk(node)

    def _block(self, tag: Tag) -> None:
        if tag.name in _HEADINGS:
            self.outline.heading(_HEADINGS[tag.name], _text(tag, links=False).strip().removesuffix("¶"))
        elif tag.name == "dt" or (tag.name == "p" and not self._marker and _is_bold_title(tag)):
            self.outline.heading(MINOR, _text(tag))
        elif tag.name == "p" and (rows := _piped_rows(tag)):
            self.outline.table(rows)
        elif tag.name == "pre":
            for line in tag.get_text().splitlines():
                self.outline.line(line)
        elif tag.name == "table" and _holds_data(tag):
            self._table(tag)
        else:
            self.walk(tag)

    def _table(self, table: Tag) -> None:
        if table.caption:
            self.outline.line(_text(table.caption))
        rows = [row.find_all(("td", "th"), recursive=False) for row in table.find_all("tr")]
        grid: list[dict[int, str]] = [{} for _ in rows]
        for top, cells in enumerate(rows):
            left = 0
            for cell in cells:
                while left in grid[top]:
                    left += 1
                columns, text = range(left, left + min(_number(cell, "colspan", 1), 100)), _text(cell)
                for row in grid[top : top + _number(cell, "rowspan", 1)]:
                    self._cells.spend(len(columns))
                    row.update(dict.fromkeys(columns, text))
        texts = [[row.get(column, "") for column in range(max(row, default=-1) + 1)] for row in grid]
        if all([cell.name for cell in cells] == ["th", "td"] for cells in rows):
            for label_and_value in texts:
                self.outline.row([], list(map(one_line, label_and_value)))
        else:
            headers = [all(cell.name == "th" for cell in cells) for cells in rows]
            self.outline.table(texts, headers.index(False) if False in headers else 0)


def _is_unread(tag: Tag) -> bool:
    """Scripts, controls and what surrounds every page of a site. Hidden text is read: FAQs fold their answers."""
    if tag.name in _UNREAD or tag.name in _STRUCK or (tag.name == "button" and tag.find_parent("form")):
        return True
    if tag.name in ("header", "footer") and not tag.find_parent(("main", "article", "section")):
        return not tag.find("h1")
    names = {*tag.get_attribute_list("class"), tag.get("id"), tag.get("role")}
    return not _NAVIGATION.isdisjoint(names) and not tag.find(("main", "article", "h1"))


def _text(node: PageElement, links: bool = True) -> str:
    if not isinstance(node, Tag):
        return "" if isinstance(node, PreformattedString) else str(node)  # comments and declarations
    if _is_unread(node):
        return ""
    text = "".join([_text(child, links) for child in node.children])
    if node.name == "a" and links:
        return linked(text, str(node.get("href", "")))
    return f" {text} " if node.name in _BLOCKS else text


def _piped_rows(paragraph: Tag) -> list[list[str]]:
    """The rows of a Markdown table that did not render, having lost its header or the rule under it."""
    lines = [line.strip() for line in _text(paragraph).strip().splitlines()]
    if not all(line.startswith("|") and line.count("|") > 2 for line in lines):
        return []
    return [line[1:].removesuffix("|").split("|") for line in lines if line.strip("|-: ")]


def _is_bold_title(paragraph: Tag) -> bool:
    bold = paragraph.find(("b", "strong"))
    text = " ".join(bold.get_text().split()) if bold else ""
    return looks_like_heading(text) and text == " ".join(paragraph.get_text().split())


def _holds_data(table: Tag) -> bool:
    """False for a table that only lays out a page."""
    return table.get("role") != "presentation" and not table.find(("table", "h1", "h2")) and bool(table.find("tr"))


def _number(tag: Tag, attribute: str, default: int) -> int:
    value = str(tag.get(attribute, "")).strip()
    return int(value) or default if value.isdecimal() and len(value) < 7 else default
