import subprocess
import sys

import pytest
from readers.samples import ENCODINGS, read, refusal

from ghinho.language.files import Languages
from ghinho.readers.documents import MAX_BYTES, read_document

ANSWER = "Được đổi trong 30 ngày, nếu còn tem"
FILES = {
    "a.md": f"# Đổi trả?\n\n{ANSWER}\n",
    "a.html": f"<h1>Đổi trả?</h1>\n<p>{ANSWER}</p>\n",
    "a.csv": f'Câu hỏi,Trả lời\nĐổi trả?,"{ANSWER}"\n',
}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", FILES)
def test_every_encoding_reads_as_the_clean_file(name, encoding):
    assert read(name, ENCODINGS[encoding](FILES[name])) == [("Đổi trả?", ANSWER)]


def test_other_code_pages_are_read_or_refused_but_not_garbled():
    western = "São Paulo’s café – €5"
    assert read("a.txt", western.encode("cp1252")) == [("", western)]
    assert read("a.html", '<meta charset="koi8-r"><p>Привет'.encode("koi8-r")) == [("", "Привет")]
    assert "unknown encoding" in refusal("a.txt", "Возврат товара в течение месяца".encode("cp1251"))
    assert "line 2" in refusal("a.txt", f"{ANSWER}\n".encode() + b"caf\xe9")


def test_plain_text_keeps_its_lines():
    text = "Điều 2. Viết tắt\nKH: khách hàng\n# không phải tiêu đề\na) <b>giữ nguyên</b>\nb) hết"
    assert read("A.TXT", text.replace("\n", "\n\n", 1)) == [("", text)]


def test_plain_text_joins_a_sentence_that_was_wrapped():
    lines = ["Quý khách được đổi sản phẩm trong vòng ba mươi ngày kể từ khi", "nhận hàng.", "Xin cảm ơn"]
    assert read("a.txt", "\n".join(lines)) == [("", f"{lines[0]} nhận hàng.\nXin cảm ơn")]


def test_markdown():
    text = """---
title: x
---
# Returns
## Deadlines
Within **30** days of
delivery; see [the form](https://shop.example/f) or [below](#fees). <!-- draft -->

3. Call <https://shop.example>
4. Pay ~~9~~ 5

```
# no heading
```
## Closed on Sundays
# Fees
| Gói | Phí |
|-----|-----|
| Pro | 1,2% |
"""
    first = "Within 30 days of delivery; see the form (https://shop.example/f) or below."
    assert read("a.md", text) == [
        ("Returns › Deadlines", f"{first}\n3. Call https://shop.example\n4. Pay 5\n# no heading"),
        ("Returns", "Closed on Sundays"),
        ("Fees", "Gói: Pro; Phí: 1,2%"),
    ]


def test_a_web_page_loses_all_but_its_content():
    page = """<title>Shop</title><style>p {}</style><header><a href="/">Home</a></header><nav>Menu</nav>
    <div class="breadcrumb">Home / Help</div><main><h1>Help</h1><script>track()</script>
    <p>Write to <a href="mailto:care@shop.example?subject=x">us</a>&nbsp;&amp; wait<br>a day
    <ul><li>One<li><p>Two</ul>
    <details><summary>Is it free?</summary><div hidden>Yes, <a href="javascript:go()">always</a>.</div></details>
    </main><footer>© Shop</footer>"""
    assert read("a.htm", page) == [
        ("Help", "Write to us (care@shop.example) & wait\na day\n- One\n- Two"),
        ("Help › Is it free?", "Yes, always."),
    ]


def test_tables_with_spans_or_without_a_header():
    page = """<table><tr><th rowspan=2>Vùng<th colspan=2>Phí<tr><th>Nhanh<th>Chậm
    <tr><td rowspan=2>Bắc<td>30<td>20<tr><td>35<td>35<tr><td colspan=3>Chưa gồm thuế</table>
    <table><tr><td>Hotline<td>1900 0000<tr><td>Giờ làm<td>8h</table>"""
    assert read("a.html", page)[0][1].splitlines() == [
        "Vùng: Bắc; Phí Nhanh: 30; Phí Chậm: 20",
        "Vùng: Bắc; Phí Nhanh: 35; Phí Chậm: 35",
        "Chưa gồm thuế",
        "Hotline: 1900 0000",
        "Giờ làm: 8h",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "CAU_HOI;TRA_LOI\nShip?;Có, 1,5 ngày\n",
        "sep=;\nQuestion;Answer\nShip?;Có, 1,5 ngày\n",
        "Hỏi đáp, bản mới, 2025\n\nSTT\tTrả lời (VI)\tCâu hỏi / Question\n1\tCó, 1,5 ngày\tShip?\n\t\t\n",
        'Ship?, "Có, 1,5 ngày"\n',
        'Khách nói,Shop nói\nShip?,"Có, 1,5 ngày"\n',
    ],
)
def test_faq_sheets_as_people_save_them(text):
    assert read("a.csv", text) == [("Ship?", "Có, 1,5 ngày")]


def test_a_table_under_notes_and_a_header_of_two_rows():
    text = "Bảng giá\nNgày,2025-03-01\nGói,Phí,\n,Tháng,Năm\nPro,10,100\n"
    assert read("a.csv", text) == [("", "Bảng giá\nNgày 2025-03-01\nGói: Pro; Phí Tháng: 10; Phí Năm: 100")]


def test_pasted_text():
    assert read("a.md", "#\xa0Steps\n1.\xa0\x1b[32mCall\x1b[0m\n2.\xa0Pa\u200by") == [("Steps", "1. Call\n2. Pay")]


def test_an_unquoted_comma_does_not_cut_an_answer_short():
    assert "line 2" in refusal("a.csv", "Question,Answer\nShip?,Yes, but not abroad\n")


def test_a_language_may_leave_the_section_out():
    [section] = read_document("a.csv", b"Plan,Fee\nPro,1%\n", Languages({"fr": {}})).sections
    assert section.text == "Plan: Pro; Fee: 1%"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.md", " \n\n", "no text"),
        ("a.txt", bytes(range(256)) * 4, "binary"),
        ("a.txt", bytes(100), "binary"),
        ("a.doc", "x", ".docx"),
        ("a.xls", "x", ".xlsx"),
        ("a.png", "x", ".pdf"),
        ("a.csv", 'Q,A\nOne?,Yes\nTwo?,"No\nThree?,Yes\n', "line 3: a quotation mark"),
        ("a.csv", "Q,A\nOne?,\n", "no question"),
        ("a.html", "<div>" * 3000 + "x", "nested"),
        ("a.csv", f"{'h' * 100_000},b,c\n" + "1,2,3\n" * 300, "characters of text"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_refusals_name_their_cause(name, content, cause):
    assert cause in refusal(name, content)


def test_the_size_limit():
    assert "50 MB" in refusal("a.txt", bytes(MAX_BYTES + 1))


def test_no_parser_is_imported_until_it_is_needed():
    code = "import sys, ghinho.readers.documents; print({'bs4', 'docx', 'openpyxl', 'pypdfium2'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
