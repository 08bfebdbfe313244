import sys
import zlib

import pytest
from readers.samples import pdf, put, read, refusal

from ghinho.readers import pdf as pdf_reader

PICTURE = "q 500 0 0 700 50 50 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def cells(rows, top=700):
    return "".join(
        put(55 + 100 * x, top - 14 - 20 * y, cell) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell
    )


def ruled(rows):
    boxes = (f"{50 + 100 * x} {680 - 20 * y} 100 20 re S\n" for y, row in enumerate(rows) for x in range(len(row)))
    return "".join(boxes) + cells(rows)


def test_wrapped_lines_are_joined_and_pages_are_named():
    lines = [
        "You may return any item bought in our shops in",
        "Hanoi within thirty days, if it has never been",
        "worn.",
        "1. Call us",
        "2. Send it back",
    ]
    first = "".join(put(50, 700 - 12 * index, line) for index, line in enumerate(lines))
    assert read("a.pdf", pdf(first, "", put(50, 700, "Refunds take a week."))) == [
        ("page 1", " ".join(lines[:3]) + "\n1. Call us\n2. Send it back"),
        ("page 3", "Refunds take a week."),
    ]


def test_letters_drawn_after_their_line_return_to_their_place():
    line = "BT /F 10 Tf 50 700 Td [(C) -600 (m ) (on kh) -600 (ch)] TJ ET BT /F 10 Tf 56 700 Td [(á) -4200 (á)] TJ ET"
    assert read("a.pdf", pdf(line)) == [("page 1", "Cám on khách")]


def test_columns_of_text_are_read_one_after_the_other():
    columns = {50: ["Returns are free for", "thirty days."], 320: ["Delivery takes up to", "two days."]}
    page = "".join(put(x, 700 - 12 * y, line) for x, lines in columns.items() for y, line in enumerate(lines))
    assert read("a.pdf", pdf(page))[0][1] == "Returns are free for thirty days.\nDelivery takes up to two days."


def test_a_ruled_table_keeps_its_header_on_the_next_page():
    pages = ruled([["Plan", "Fee", "Limit"], ["Basic", "", "10"]]), ruled([["Pro", "1%", "99"]])
    assert read("a.pdf", pdf(*pages)) == [
        ("page 1", "Plan: Basic; Limit: 10"),
        ("page 2", "Plan: Pro; Fee: 1%; Limit: 99"),
    ]


def test_aligned_rows_are_a_table_without_rules():
    page = cells([["Plan", "Fee"], ["Basic", "2%"], ["Pro", "1%"]]) + put(55, 600, "Billed monthly.")
    assert read("a.pdf", pdf(page))[0][1] == "Plan: Basic; Fee: 2%\nPlan: Pro; Fee: 1%\nBilled monthly."


def test_running_lines_and_watermarks_are_dropped():
    slanted = "BT /F 40 Tf .7 .7 -.7 .7 200 300 Tm (DRAFT) Tj ET\n"
    pages = [put(50, 770, "Sample Ltd") + put(50, 600, f"Rule {n}.") + slanted + put(300, 30, n) for n in (1, 2)]
    assert read("a.pdf", pdf(*pages)) == [("page 1", "Sample Ltd\nRule 1."), ("page 2", "Rule 2.")]


def test_prices_near_the_edge_are_not_taken_for_running_lines():
    pages = [put(50, 770, f"Delivery costs {price} dollars") for price in (15, 40)]
    assert [text for _, text in read("a.pdf", pdf(*pages))] == [
        "Delivery costs 15 dollars",
        "Delivery costs 40 dollars",
    ]


def test_a_turned_page_and_a_link():
    assert read("a.pdf", pdf("0 1 -1 0 600 0 cm " + put(50, 300, "On its side"))) == [("page 1", "On its side")]
    link = "/Annots[<</Subtype/Link/Rect[73 697 99 710]/A<</S/URI/URI(https://shop.example/f)>>>>]"
    assert read("a.pdf", pdf(put(50, 700, "Use this form"), page_keys=link))[0][1] == (
        "Use this (https://shop.example/f) form"
    )


def test_refusals_name_their_cause():
    text = put(50, 700, "Hello")
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'ab' * 32}>/U<{'cd' * 32}>>>"
    assert "encrypted" in refusal("a.pdf", pdf(text, trailer=lock))
    assert "scanned" in refusal("a.pdf", pdf(PICTURE + put(50, 20, "Scanned by an app")))
    assert "corrupt" in refusal("a.pdf", pdf(text)[:120])
    assert "not a PDF" in refusal("a.pdf", "plain words")
    assert "no text" in refusal("a.pdf", pdf(""))
    assert "2,000 pages" in refusal("a.pdf", pdf(*[""] * 2001))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_a_stream_bomb_is_refused(monkeypatch):
    monkeypatch.setattr(pdf_reader, "MAX_MEMORY", 128 * 2**20)
    assert read("a.pdf", pdf(put(50, 700, "Hello"))) == [("page 1", "Hello")]
    deflater = zlib.compressobj(1)
    bomb = b"".join(deflater.compress(b" " * 2**20) for _ in range(130)) + deflater.flush()
    assert "bomb" in refusal("a.pdf", pdf(bomb))
