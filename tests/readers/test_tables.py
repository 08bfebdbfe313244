"""Which way a table runs, and what its header is."""

import docx
import pytest
from readers.samples import pdf, put, read, saved
from readers.test_pdf import cells, ruled

from ghinho.language.files import load
from ghinho.readers.documents import read_document

HEADER, BASIC, PLUS, PRO = ["Plan", "Fee", "Days"], ["Basic", "3%", "10"], ["Plus", "2%", "20"], ["Pro", "1%", "30"]
LABELLED = "Plan: Pro; Fee: 1%; Days: 30"


def outcome(name, content):
    found = read_document(name, content.encode() if isinstance(content, str) else content, load())
    return found.sections[-1].text.splitlines(), list(found.headless)


@pytest.mark.parametrize(
    "text",
    [
        "Ship?,Đổi?\nCó,Được",
        "Hỏi đáp,\n\nShip?,Đổi?\nCó,Được",
        "Khách,Ship?,Đổi?\nShop,Có,Được",
        "STT,1,2\nCâu hỏi,Ship?,Đổi?\nTrả lời,Có,Được",
        "Câu hỏi:,Ship?\nTrả lời:,Có\n\nCâu hỏi:,Đổi?\nTrả lời:,Được",
        "Ship?,Đổi?,Chưa soạn?\nCó,Được,",
    ],
)
def test_a_faq_is_read_sideways(text):
    assert read("a.csv", text)[-2:] == [("Ship?", "Có"), ("Đổi?", "Được")]


def test_questions_may_head_a_table_and_an_answer_may_ask():
    assert outcome("a.csv", "Gói,Ship?,COD?\nPro,Có,Có\nMax,Có,Không")[0][0] == "Gói: Pro; Ship?: Có; COD?: Có"
    assert read("a.csv", "Ship?,Bạn ở đâu?\nĐổi?,Được") == [("Ship?", "Bạn ở đâu?"), ("Đổi?", "Được")]


PAGES = {
    "no rules": (cells([HEADER, BASIC, PLUS]), cells([PRO])),
    "no rules, header again": (cells([HEADER, BASIC, PLUS]), cells([HEADER, PRO])),
    "three pages": (cells([HEADER, BASIC, PLUS]), cells([["Mid", "4%", "5"]]), cells([PRO])),
    "another margin": (ruled([HEADER, BASIC]), "1 0 0 1 30 0 cm " + ruled([PRO])),
    "a line between": (ruled([HEADER, BASIC]), put(50, 720, "(continued)") + ruled([PRO])),
    "only the header fits": (ruled([HEADER]), ruled([PRO])),
    "under a title": (ruled([["Fees", "", ""], HEADER, BASIC]), ruled([PRO])),
    "a new table": (ruled([["Plan", "Zone", "Cost"], BASIC]), ruled([HEADER, PRO])),
}


@pytest.mark.parametrize("pages", PAGES.values(), ids=PAGES)
def test_a_row_has_its_header_after_a_page_break(pages):
    lines, doubts = outcome("a.pdf", pdf(*pages))
    assert (lines[-1], doubts) == (LABELLED, [])


def test_prose_after_a_table_is_not_taken_into_it():
    page = put(55, 700, "Returns") + put(55, 680, "Send it back within a week of delivery.")
    assert outcome("a.pdf", pdf(cells([HEADER, BASIC, PLUS]), page))[0][0] == "Returns"


def test_a_row_of_words_after_a_page_break_is_reported():
    assert outcome("a.pdf", pdf(ruled([HEADER, BASIC]), ruled([["Zone", "Cost", "Time"], PRO])))[1] == [
        "Zone; Cost; Time"
    ]


def test_a_markdown_table_goes_on_after_a_blank_line():
    lines, doubts = outcome("a.md", "|Plan|Fee|Days|\n|-|-|-|\n|Plus|2%|20|\n\n|Pro|1%|30|")
    assert (lines[-1], doubts) == (LABELLED, [])


def test_every_column_may_stand_in_a_group():
    lines, _ = outcome("a.csv", "Our,Per,Per\nplan,month,year\nPro,10,100")
    assert lines == ["Our plan: Pro; Per month: 10; Per year: 100"]


def test_a_table_that_was_split_in_word():
    document = docx.Document()
    for rows in ([HEADER, BASIC], [PLUS, PRO]):
        table = document.add_table(0, 3)
        for row in rows:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
        document.add_page_break()
    assert outcome("a.docx", saved(document))[0][-1] == LABELLED


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Plus,2%,20\nPro,1%,30"),
        ("a.md", "| | | |\n|-|-|-|\n|Plus|2%|20|\n|Pro|1%|30|"),
        ("a.md", "|Plus|2%|20|\n|Pro|1%|30|"),
        ("a.pdf", pdf(ruled([PLUS, PRO]))),
    ],
    ids=["csv", "empty in md", "none in md", "pdf"],
)
def test_data_is_not_made_a_header_but_reported(name, content):
    assert outcome(name, content) == (["Plus; 2%; 20", "Pro; 1%; 30"], ["Plus; 2%; 20"])


@pytest.mark.parametrize(
    "text",
    [
        "Gói,6 tháng,12 tháng\nPro,5%,6%",
        "Mẫu,38,39\nGiày,12,40",
        "Kỳ hạn,10%,20%\n6 tháng,9%,8%",
        "Vùng,500.000đ,1.000.000đ\nHuế,30.000đ,15.000đ",
    ],
)
def test_a_header_may_hold_figures(text):
    [line], doubts = outcome("a.csv", text)
    assert (line.count(": "), doubts) == (3, [])
