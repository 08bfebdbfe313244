"""A program that reads a PDF on standard input and prints, for each page, its text and rules with their places.

PDFium is native code that is not thread-safe and inflates streams without limit, so it gets a process of
its own. Nothing of ghinho is imported here, so that this starts quickly. Units are points, and y grows upwards.
"""

import json
import math
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from ctypes import c_double, c_float, c_int, create_string_buffer
from itertools import islice
from typing import Any, NamedTuple

import pypdfium2  # type: ignore[import-untyped, unused-ignore]
import pypdfium2.raw as pdfium  # type: ignore[import-untyped, unused-ignore]

_MAX_SHAPES = 3_000  # a page with more is a drawing, not a table
_TURNS = (1, -1j, -1, 1j)  # multiplying a point by one undoes that many quarter turns
Box = tuple[float, float, float, float]  # left, bottom, right, top


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    turns: int


def _upright(box: Box, turns: int) -> Box:
    if not turns:
        return box
    a, b = complex(*box[:2]) * _TURNS[turns], complex(*box[2:]) * _TURNS[turns]
    return min(a.real, b.real), min(a.imag, b.imag), max(a.real, b.real), max(a.imag, b.imag)


def _glyphs(page: Any) -> list[Glyph]:
    text_page = page.get_textpage()
    text, glyphs = text_page.raw, list[Glyph]()
    box, matrix, x, y = pdfium.FS_RECTF(), pdfium.FS_MATRIX(), c_double(), c_double()
    for index in range(text_page.count_chars()):
        if pdfium.FPDFText_IsGenerated(text, index):
            continue
        code = pdfium.FPDFText_GetUnicode(text, index)
        character = "-" if code == 2 else chr(code) if 0 < code < 0xFFFE or 0xFFFF < code < 0x110000 else "\ufffd"
        if glyphs and (unicodedata.combining(character) or 0xDC00 <= code <= 0xDFFF):
            glyphs[-1] = glyphs[-1]._replace(text=glyphs[-1].text + character)
            continue
        pdfium.FPDFText_GetMatrix(text, index, matrix)
        angle = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
        if abs(angle - round(angle)) > 0.15:
            continue  # a slanted watermark
        turns = round(angle) % 4
        pdfium.FPDFText_GetLooseCharBox(text, index, box)
        pdfium.FPDFText_GetCharOrigin(text, index, x, y)
        origin = complex(x.value, y.value) * _TURNS[turns]
        right = _upright((box.left, box.bottom, box.right, box.top), turns)[2]
        size = abs(pdfium.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
        glyphs.append(Glyph(character, origin.real, right, origin.imag, max(size, 1), turns))
    return glyphs


def _lines(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Lines in the order they were drawn, which keeps columns apart, and their glyphs from left to right.

    A letter that its font lacks, as many Vietnamese ones are, is drawn after the rest of its line.
    """
    line: list[Glyph] = []
    for glyph in glyphs:
        if line and abs(glyph.baseline - line[0].baseline) > 0.5 * max(glyph.size, line[0].size):
            yield sorted(line, key=lambda each: each.left)
            line = []
        line.append(glyph)
    if line:
        yield sorted(line, key=lambda each: each.left)


def _words(line: list[Glyph]) -> list[tuple[str, float, float]]:
    words: list[tuple[str, float, float]] = []
    spaced = True
    for glyph in line:
        if glyph.text.isspace():
            spaced = True
            continue
        if spaced or glyph.left - words[-1][2] > 0.15 * glyph.size:
            words.append((glyph.text, glyph.left, glyph.right))
        else:
            words[-1] = (words[-1][0] + glyph.text, words[-1][1], glyph.right)
        spaced = False
    return words


def _rules(shape: Any) -> Iterator[Box]:
    """The level and upright strokes of a path. A thin filled box is one stroke."""
    left, bottom, right, top = shape.get_bounds()
    if min(right - left, top - bottom) < 4:
        yield left, bottom, right, top
        return
    fill, stroked = c_int(), c_int()
    pdfium.FPDFPath_GetDrawMode(shape.raw, fill, stroked)
    matrix, x, y, previous = shape.get_matrix(), c_float(), c_float(), (0.0, 0.0)
    for index in range(min(pdfium.FPDFPath_CountSegments(shape.raw), _MAX_SHAPES) if stroked.value else 0):
        segment = pdfium.FPDFPath_GetPathSegment(shape.raw, index)
        pdfium.FPDFPathSegment_GetPoint(segment, x, y)
        point = matrix.on_point(x.value, y.value)
        (left, right), (bottom, top) = (sorted(pair) for pair in zip(previous, point, strict=True))
        straight = pdfium.FPDFPathSegment_GetType(segment) == pdfium.FPDF_SEGMENT_LINETO
        if straight and min(right - left, top - bottom) < 1:
            yield left, bottom, right, top
        previous = point


def _links(document: Any, page: Any) -> Iterator[tuple[str, Box]]:
    position, link, box, address = c_int(), pdfium.FPDF_LINK(), pdfium.FS_RECTF(), create_string_buffer(2000)
    while pdfium.FPDFLink_Enumerate(page.raw, position, link):
        action = pdfium.FPDFLink_GetAction(link)
        if action and 1 < pdfium.FPDFAction_GetURIPath(document.raw, action, address, len(address)) <= len(address):
            pdfium.FPDFLink_GetAnnotRect(link, box)
            bottom, top = sorted((box.bottom, box.top))
            yield address.value.decode(errors="replace"), (box.left, bottom, box.right, top)


def _describe(document: Any, page: Any) -> dict[str, Any]:
    glyphs = _glyphs(page)
    turns = glyphs[len(glyphs) // 2].turns if glyphs else 0
    shapes = page.get_objects([pdfium.FPDF_PAGEOBJ_PATH], max_depth=1)
    rules = list(islice((_upright(rule, turns) for shape in shapes for rule in _rules(shape)), _MAX_SHAPES))
    return {
        "box": _upright(page.get_bbox(), turns),
        "lines": [
            (line[0].baseline, line[len(line) // 2].size, words) for line in _lines(glyphs) if (words := _words(line))
        ],
        "rules": rules if len(rules) < _MAX_SHAPES else [],
        "links": [(address, _upright(box, turns)) for address, box in islice(_links(document, page), 200)],
        "pictures": any(True for _ in page.get_objects([pdfium.FPDF_PAGEOBJ_IMAGE])),
    }


def main(max_memory: int, max_pages: int, max_words: int) -> Iterator[dict[str, Any]]:
    with suppress(ImportError, ValueError, OSError):  # not every system can cap a process
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (max_memory, max_memory))
    try:
        document = pypdfium2.PdfDocument(sys.stdin.buffer.read())
        for number in range(len(document)):
            page = document[number]
            described = _describe(document, page)
            page.close()
            max_words -= sum(len(words) for _, _, words in described["lines"])
            if max_words < 0 or len(document) > max_pages:
                yield {"error": "long"}
                return
            yield described
    except pypdfium2.PdfiumError as error:
        locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
        yield {"error": "encrypted" if locked else "corrupt"}
    except MemoryError:
        yield {"error": "memory"}


if __name__ == "__main__":
    for result in main(*map(int, sys.argv[1:])):
        print(json.dumps(result))
