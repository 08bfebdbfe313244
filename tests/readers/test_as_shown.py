"""What Word and Excel show, though the file does not hold it as text."""

from datetime import datetime, time, timedelta

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from readers.samples import read, saved, workbook

from ghinho.readers.workbook import read_workbook

FREE = '#,##0 "đ";-#,##0 "đ";"Miễn phí"'
ACCOUNTING = '_-* #,##0\\ [$₫-42A]_-;\\-* #,##0\\ [$₫-42A]_-;_-* "-"??\\ [$₫-42A]_-;_-@_-'
MILLIONS = '[>=1000000]0.0,," triệu";[>=1000]0,"k";0'
FORMATS = [
    (timedelta(days=2), "[h]:mm", "48:00"),
    (1.5, '[hh]" giờ"', "36 giờ"),
    (timedelta(minutes=90, seconds=5), "[mm]:ss", "90:05"),
    (time(0, 4, 30), "mm:ss", "04:30"),
    (time(20, 5), 'h"h"mm', "20h05"),
    (time(20, 5), "h:mm AM/PM", "8:05 PM"),
    (datetime(2026, 3, 1), '"Tháng "mm/yyyy', "Tháng 03/2026"),
    (datetime(2026, 3, 1), "mm-dd-yy", "2026-03-01"),
    (0, FREE, "Miễn phí"),
    (25000, FREE, "25,000 đ"),
    (-25000, FREE, "-25,000 đ"),
    (-5, "$0.00", "-$5.00"),
    (-5, '0;"giảm "0', "giảm 5"),
    (0, '0;"giảm "0', "0"),
    (7, '0" a;b"', "7 a;b"),
    (1200, ACCOUNTING, "1,200 ₫"),
    (0, ACCOUNTING, "- ₫"),
    (2500000, MILLIONS, "2.5 triệu"),
    (30000, MILLIONS, "30k"),
    (12, MILLIONS, "12"),
    (912345678, "0000\\ 000\\ 000", "0912 345 678"),
    (912345678, "\\0#", "0912345678"),
    (2838221234, '"("000")" 0000-0000', "(028) 3822-1234"),
    (1500000, '#"."###"."##0', "1.500.000"),
    (42, '"SP"0000', "SP0042"),
    (1.5, "0.0#", "1.5"),
    (2.675, "0.00", "2.68"),
    (1.5, 'General" kg"', "1.5 kg"),
    (1.5, "# ?/?", "1 1/2"),
    (0.126, "0%", "13%"),
    (12, "@", "12"),
    ("Huế", '"TP. "@', "TP. Huế"),
    (90000, ";;;", ""),
]


def cell(value, pattern, as_shown=True):
    book = workbook([["x", value]])
    book.active["B1"].number_format = pattern
    return read_workbook(saved(book), as_shown)[0].rows[0].cell(1)


@pytest.mark.parametrize(("value", "pattern", "shown"), FORMATS)
def test_a_cell_reads_as_its_format_shows_it(value, pattern, shown):
    assert cell(value, pattern) == shown


def test_a_customer_list_takes_only_the_zeros_from_a_format():
    assert cell(912345678, "0000\\ 000\\ 000", as_shown=False) == "0912345678"
    assert [cell(value, FREE, as_shown=False) for value in (0, 1500.5)] == ["0", "1500.5"]


@given(st.floats(-1e14, 1e14), st.text('0#?.,;%/"\\[]<=1 E+@_*', min_size=1, max_size=12))
def test_no_format_stops_a_workbook(value, pattern):
    assert isinstance(cell(value, pattern), str)


def level(depth, text, style="decimal", more=""):
    settings = f'<w:start w:val="1"/><w:numFmt w:val="{style}"/>{more}<w:lvlText w:val="{text}"/>'
    return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'


def override(inner):
    return f'<w:lvlOverride w:ilvl="0">{inner}</w:lvlOverride>'


def numbered(levels, *overrides):
    """A document with one definition, and a list of it for each override, numbered from 101."""
    document = docx.Document()
    numbering = document.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>'))
    for key, each in enumerate(overrides, 101):
        numbering.append(
            parse_xml(f'<w:num {nsdecls("w")} w:numId="{key}"><w:abstractNumId w:val="90"/>{each}</w:num>')
        )
    return document


def number(paragraph, key, depth=0):
    settings = paragraph._p.get_or_add_pPr().get_or_add_numPr()
    settings.get_or_add_ilvl().val, settings.get_or_add_numId().val = depth, key


ARTICLES = level(0, "Điều %1.") + level(1, "%2)", "lowerLetter")
FROM = '<w:startOverride w:val="{}"/>'.format
LISTS = {
    "a start of its own": (ARTICLES, override(FROM(5)), "20 21 20", "Điều 5.|a)|Điều 6."),
    "a restart": (ARTICLES, override(FROM(1)), "10 10 20 20", "Điều 1.|Điều 2.|Điều 1.|Điều 2."),
    "a second list counts on": (ARTICLES, "", "10 20 10", "Điều 1.|Điều 2.|Điều 3."),
    "a level of its own": (ARTICLES, override(level(0, "Mục %1", "upperRoman")), "10 20", "Điều 1.|Mục II"),
    "a lower level restarts": (ARTICLES, "", "10 11 11 10 11", "Điều 1.|a)|b)|Điều 2.|a)"),
    "unless told not to": (
        level(0, "Chương %1", "upperRoman") + level(1, "Điều %2.", more='<w:lvlRestart w:val="0"/>'),
        "",
        "10 11 10 11",
        "Chương I|Điều 1.|Chương II|Điều 2.",
    ),
    "legal": (level(0, "%1.", "upperRoman") + level(1, "%1.%2", more="<w:isLgl/>"), "", "10 11", "I.|1.1"),
}


@pytest.mark.parametrize(("levels", "second", "items", "labels"), LISTS.values(), ids=LISTS)
def test_lists_are_numbered_as_word_shows_them(levels, second, items, labels):
    """An item is its list and its depth."""
    document = numbered(levels, "", second)
    for which, depth in items.split():
        number(document.add_paragraph("x"), 100 + int(which), int(depth))
    assert read("a.docx", saved(document))[0][1].splitlines() == [f"{label} x" for label in labels.split("|")]


def test_empty_items_and_items_in_tables_count():
    document = numbered(level(0, "%1."), "")
    number(document.add_paragraph(), 101)
    table = document.add_table(2, 2)
    table.cell(0, 0).text, table.cell(0, 1).text, table.cell(1, 1).text = "STT", "Gói", "Pro"
    number(table.cell(1, 0).paragraphs[0], 101)
    number(document.add_paragraph("Hết"), 101)
    assert read("a.docx", saved(document)) == [("", "STT: 2; Gói: Pro\n3. Hết")]
