"""PDF: a section for each page. `pdf_worker` finds the words, and `pdf_layout` their paragraphs and tables."""

import json
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from ghinho.errors import InvalidInput, because
from ghinho.readers.contents import Contents
from ghinho.readers.decoding import one_line
from ghinho.readers.limits import MEGABYTE
from ghinho.readers.outline import Outline, linked
from ghinho.readers.pdf_layout import Box, Line, Table, Word, blocks
from ghinho.readers.titles import OPENING, Candidate

MAX_PAGES = 2_000
MAX_WORDS = 1_000_000
MAX_MEMORY = 512 * MEGABYTE
MAX_SECONDS = 120
_WORKER = Path(__file__).with_name("pdf_worker.py")
_SYMBOL_BULLET = re.compile("^[\uf000-\uf8ff•] ?")
_UNMAPPED = re.compile("[\0-\x1f\ue000-\uf8ff\ufffd]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_Key = tuple[str, int, int | None]


class _Page(NamedTuple):
    box: Box
    lines: list[Line]
    rules: list[Box]
    pictures: bool
    running: Sequence[str] = ()  # the headers and footers that first appear here


def read_pdf(data: bytes) -> Contents:
    pages = _without_running_lines([_page(json.loads(line)) for line in _run_worker(data).splitlines()])
    _refuse_unreadable(pages)
    outline, open_table = Outline(), None
    for number, page in enumerate(pages, 1):
        if page.lines or page.running:
            outline.page(number)
        for text in page.running:
            outline.line(text)
        for index, block in enumerate(blocks(page.lines, page.rules, page.box, open_table)):
            if isinstance(block, str):
                outline.line(_SYMBOL_BULLET.sub("- ", block))
                open_table = None
            else:
                outline.table(block.rows, runs_on=bool(open_table and not index and _runs_on(open_table, block)))
                open_table = block
    return replace(outline.contents(), titles=_titles(pages))


def _titles(pages: Sequence[_Page]) -> list[Candidate]:
    """The first page's opening lines. Those in a size of their own, above the body's, are marked."""
    lines = pages[0].lines if pages else []
    sizes = Counter(round(line.size) for page in pages for line in page.lines)
    body = Counter(round(line.size) for line in lines for _ in line.words).most_common(1)
    runs = [(size, list(run)) for size, run in groupby(lines[: 2 * OPENING], lambda line: round(line.size))]
    large = [
        Candidate(one_line(" ".join(line.text for line in run)), True)
        for size, run in sorted(runs, key=lambda each: -each[0])
        if size > body[0][0] and sizes[size] == len(run) <= 3
    ]
    opening = islice(blocks(lines, pages[0].rules, pages[0].box), OPENING) if len(lines) > 1 else ()
    texts = takewhile(lambda block: isinstance(block, str), opening)
    return [*large[:2], *(Candidate(one_line(str(text)), False) for text in texts)]


def _run_worker(data: bytes) -> bytes:
    if b"%PDF-" not in data[:1024]:
        raise because(InvalidInput("the file is corrupt, or is not a PDF"), "file_corrupt")
    command = [sys.executable, "-P", str(_WORKER), str(MAX_MEMORY), str(MAX_PAGES), str(MAX_WORDS)]
    try:
        worker = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, check=False)
    except subprocess.TimeoutExpired:
        raise because(
            InvalidInput(f"the file takes over {MAX_SECONDS} seconds to read; split it"), "file_too_long"
        ) from None
    if worker.returncode == 1:  # an exception in Python, such as a missing package
        raise because(
            InvalidInput(f"the PDF reader failed: {worker.stderr.decode(errors='replace').strip()[-200:]}"),
            "file_reader_failed",
        )
    if worker.returncode:
        raise _refusal("memory")
    return worker.stdout


def _refusal(cause: str) -> InvalidInput:
    causes = {
        "corrupt": "the file is corrupt, or is not a PDF",
        "encrypted": "the file is encrypted; save a copy without its password",
        "long": f"the file is over the limit of {MAX_PAGES:,} pages or {MAX_WORDS:,} words; split it",
        "memory": f"the file unpacks to more than {MAX_MEMORY // MEGABYTE} MB: it is corrupt, or a compression bomb",
    }
    return because(
        InvalidInput(causes[cause]), {"encrypted": "file_encrypted", "long": "file_too_long"}.get(cause, "file_corrupt")
    )


def _page(found: dict[str, Any]) -> _Page:
    if "error" in found:
        raise _refusal(found["error"])
    lines = [
        Line(baseline, size, [Word(_spelled_out(text), left, right) for text, left, right in words])
        for baseline, size, words in found["lines"]
    ]
    for address, box in dict(found["links"]).items():
        _add_link(lines, address, Box(*box))
    return _Page(Box(*found["box"]), lines, [Box(*rule) for rule in found["rules"]], found["pictures"])


def _spelled_out(text: str) -> str:
    return text if text.isascii() else _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def _add_link(lines: Sequence[Line], address: str, box: Box) -> None:
    for line in lines:
        if box.bottom - 1 <= line.baseline <= box.top:
            under = [
                at for at, word in enumerate(line.words) if word.left < box.right - 1 and word.right > box.left + 1
            ]
            if under:
                text, last = " ".join(line.words[at].text for at in under), line.words[under[-1]]
                line.words[under[-1]] = last._replace(text=last.text + linked(text, address).removeprefix(text))
                return


def _without_running_lines(pages: Sequence[_Page]) -> list[_Page]:
    """Take out headers and footers. Each is kept once, unless it is only a page number."""
    keys = [[_running_keys(page, number, line) for line in page.lines] for number, page in enumerate(pages)]
    counts = Counter(key for page in keys for key in set().union(*page))
    running = {key for key, count in counts.items() if count > max(1, len(pages) / 2)}
    seen, kept = set[_Key](), []
    for page, page_keys in zip(pages, keys, strict=True):
        lines, once = [], []
        for line, line_keys in zip(page.lines, page_keys, strict=True):
            repeated = line_keys & running
            if not repeated:
                lines.append(line)
            elif not repeated & seen and (len(line.words) > 4 or all(offset is None for *_, offset in repeated)):
                once.append(line.text)
            seen |= repeated
        kept.append(page._replace(lines=lines, running=once))
    return kept


def _running_keys(page: _Page, number: int, line: Line) -> set[_Key]:
    """What a line in the margin would share with other pages: its text, or its text around a number that counts up."""
    margin = 0.08 * (page.box.top - page.box.bottom)
    if page.box.bottom + margin < line.baseline < page.box.top - margin or len(line.words) > 40:
        return set()
    text, height = line.text[:300], round(line.baseline)
    numbers = re.finditer(r"\b\d{1,4}\b", text)
    counting = {(text[: n.start()] + text[n.end() :], height, int(n[0]) - number) for n in numbers}
    return {(text, height, None), *counting}


def _refuse_unreadable(pages: Sequence[_Page]) -> None:
    texts = ["".join(line.text for line in page.lines) for page in pages]
    # A scanner's stamp is not the page's text.
    scanned = sum(page.pictures and len(text) < 30 for page, text in zip(pages, texts, strict=True))
    if scanned > len(pages) / 2:
        raise because(
            InvalidInput(
                f"the file is scanned: {scanned} of {len(pages)} pages are only pictures; run OCR on it first"
            ),
            "file_scanned",
            scanned=scanned,
            pages=len(pages),
        )
    if sum(len(_UNMAPPED.findall(text)) for text in texts) > 0.2 * sum(map(len, texts)):
        raise because(
            InvalidInput("the file's fonts do not say which letters they draw; export it again, or run OCR on it"),
            "file_fonts",
        )


def _runs_on(before: Table, table: Table) -> bool:
    """Whether their columns are as wide. Facing pages may have other margins."""
    widths = [[right - left for left, right in pairwise(each.edges)] for each in (before, table)]
    if not all(widths):
        return table.header is before.header is not None
    return len(widths[0]) == len(widths[1]) and all(abs(a - b) < 3 for a, b in zip(*widths, strict=True))
