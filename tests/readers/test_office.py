import struct
import tracemalloc
import zlib
from datetime import datetime, time

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from readers.samples import read, refusal, rezipped, saved, workbook

BODY, SHEET = "word/document.xml", "xl/worksheets/sheet1.xml"


@pytest.fixture(scope="module")
def letter():
    document = docx.Document()
    document.add_paragraph("Xin chào")
    return saved(document)


def test_word_headings_lists_and_merged_cells():
    document = docx.Document()
    document.add_heading("Đổi trả", 1)
    document.add_heading("Các bước", 2)
    for step in ("Gọi tổng đài", "Gửi hàng"):
        document.add_paragraph(step, "List Number")
    document.add_paragraph("Giữ hoá đơn", "List Bullet")
    document.add_paragraph().add_run("Biểu phí").bold = True
    document.add_paragraph().add_run("Phí đã gồm thuế.").bold = True
    table = document.add_table(0, 3)
    for row in (("Nhóm", "Gói", "Phí"), ("Shop", "Pro", "1,2%"), ("", "Max", "1%")):
        for cell, text in zip(table.add_row().cells, row, strict=True):
            cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    assert read("a.docx", saved(document)) == [
        ("Đổi trả › Các bước", "1. Gọi tổng đài\n2. Gửi hàng\n- Giữ hoá đơn"),
        (
            "Đổi trả › Các bước › Biểu phí",
            "Phí đã gồm thuế.\nNhóm: Shop; Gói: Pro; Phí: 1,2%\nNhóm: Shop; Gói: Max; Phí: 1%",
        ),
    ]


def test_word_reads_as_if_changes_were_accepted():
    document = docx.Document()
    link = document.part.relate_to("https://shop.example/f", docx.opc.constants.RELATIONSHIP_TYPE.HYPERLINK, True)
    xml = f"""<w:sdt {nsdecls("w", "r")}><w:sdtContent><w:p><w:r><w:t xml:space="preserve">Within </w:t></w:r>
        <w:del><w:r><w:delText>7</w:delText></w:r></w:del><w:ins><w:r><w:t>30</w:t></w:r></w:ins>
        <w:r><w:rPr><w:vanish/></w:rPr><w:t>internal</w:t></w:r><w:r><w:t xml:space="preserve"> days: </w:t></w:r>
        <w:hyperlink r:id="{link}"><w:r><w:t>form</w:t></w:r></w:hyperlink></w:p></w:sdtContent></w:sdt>"""
    document.element.body.insert(0, parse_xml(xml))
    assert read("a.docx", saved(document)) == [("", "Within 30 days: form (https://shop.example/f)")]


def test_a_price_list_reads_as_excel_shows_it():
    book = workbook(
        [
            ["Bảng giá"],
            [],
            ["Nhóm", "Phí", "Giá", "Từ ngày", "Giờ"],
            ["Shop", 0.012, 1500000, datetime(2025, 3, 1), time(8, 30)],
            [None, 0.1 + 0.2, 20.0],
        ]
    )
    sheet = book.active
    sheet["B4"].number_format, sheet["C4"].number_format = "0.0%", '#,##0\\ "đ"'
    sheet.merge_cells("A1:E1")
    sheet.merge_cells("A4:A5")
    hidden = book.create_sheet("Giá vốn")
    hidden.append(["nội bộ"])
    hidden.sheet_state = "hidden"
    assert read("a.xlsx", saved(book))[0][1].splitlines() == [
        "Bảng giá",
        "Nhóm: Shop; Phí: 1.2%; Giá: 1,500,000 đ; Từ ngày: 2025-03-01; Giờ: 08:30",
        "Nhóm: Shop; Phí: 0.3; Giá: 20",
    ]


def test_each_sheet_is_a_faq_or_a_table():
    book = workbook([["STT", "Câu hỏi", "Trả lời"], [1, "Phí ship?", "30k\nMiễn phí từ 500k"], [2, "Chưa soạn?"]])
    fees = book.create_sheet("Phí")
    for row in (["Gói", "Phí"], ["Pro", "1%"], [], ["Giao hàng"], ["Vùng", "Ngày"], ["Huế", 3]):
        fees.append(row)
    assert read("a.xlsx", saved(book)) == [
        ("Phí ship?", "30k\nMiễn phí từ 500k"),
        ("Phí", "Gói: Pro; Phí: 1%\nGiao hàng\nVùng: Huế; Ngày: 3"),
    ]


@pytest.mark.parametrize("declared", [b"A1:XFD1048576", b"A1"])
def test_the_declared_range_is_not_trusted(declared):
    data = rezipped(saved(workbook([["Q", "A"], ["Open?", "Yes"]])), SHEET, lambda xml: xml.replace(b"A1:B2", declared))
    assert read("a.xlsx", data) == [("Open?", "Yes")]


def test_a_formula_without_a_result_is_not_read_as_empty():
    assert "line 2: a formula" in refusal("a.xlsx", saved(workbook([["Gói", "Giá"], ["Pro", "=2*3"]])))


def test_zip_bombs_are_refused(letter):
    assert "zip bomb" in refusal("a.docx", rezipped(letter, BODY, lambda xml: xml + b" " * 30_000_000))
    assert "XML tags" in refusal("a.docx", rezipped(letter, BODY, lambda xml: xml + b"<a/>" * 2_000_001))


def test_a_part_is_never_inflated_past_its_declared_size(letter):
    parts = []
    data = rezipped(letter, BODY, lambda xml: parts.append(xml) or xml + b" " * 40_000_000)
    data = bytearray(data)
    entry = data.rindex(BODY.encode()) - 46  # in the central directory
    struct.pack_into("<I", data, entry + 16, zlib.crc32(parts[0]))
    struct.pack_into("<I", data, entry + 24, len(parts[0]))
    read("a.docx", letter)
    tracemalloc.start()
    try:
        assert read("a.docx", bytes(data)) == [("", "Xin chào")]
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_other_refusals_name_their_cause(letter):
    entities = rezipped(letter, BODY, lambda xml: xml.replace(b"?>", b'?><!DOCTYPE d [<!ENTITY a "aaaa">]>', 1))
    compound = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
    assert "entities" in refusal("a.docx", entities)
    assert "corrupt" in refusal("a.docx", letter[:-300])
    assert "not an Excel workbook" in refusal("a.xlsx", letter)
    assert "97-2003" in refusal("a.docx", compound)
    assert "encrypted" in refusal("a.xlsx", compound + "EncryptedPackage".encode("utf-16-le"))
    assert "no text" in refusal("a.docx", saved(docx.Document()))
