"""Answering from a small business's policies, price tables and FAQs, with the default embedder."""

from pathlib import Path

import pytest
import yaml
from samples import quoted, reached

from ghinho.embedder import LocalEmbeddings
from ghinho.encoders.reranker import Reranker
from ghinho.language.files import load
from ghinho.records import Section
from ghinho.retrieval.documents import Documents
from ghinho.stores.schema import open_database
from ghinho.stores.search.vectors import Embedder

BUSINESSES = yaml.load((Path(__file__).parent / "businesses.yaml").read_bytes(), yaml.BaseLoader)
FLORIST = {
    "Bảng giá": "Mẫu: Bó hồng đỏ; Giá: 240000\nMẫu: Bó cúc trắng; Giá: 130000\nMẫu: Giỏ lan tím; Giá: 610000",
    "Phụ kiện": "- Thiệp viết tay: 12.000đ\n- Bình gốm: 85.000đ",
    "Giao hoa": "Phí giao trong thành phố là 25.000đ. Hoa đến sau 3 giờ. Tiệm không giao ra nước ngoài.",
    "Đổi mẫu": "Khách được đổi mẫu trước khi hoa rời tiệm.",
    "Chi nhánh Huế": "Địa chỉ: 3 Bến Nghé.",
    "Chi nhánh Vinh": "Địa chỉ: 60 Lê Mao.",
    "Giáo viên có được giảm giá không?": "Có, giảm 5%.",
}


def stocked(folder, documents):
    db = open_database(folder / "shop.db")
    store = Documents(db, Embedder(LocalEmbeddings()), load(), Reranker())
    for name, sections in documents.items():
        store.put(name, None, [Section(*each) for each in sections.items()])
    return db, store


@pytest.fixture(scope="module")
def florist(tmp_path_factory):
    db, store = stocked(tmp_path_factory.mktemp("florist"), {"hoa.md": FLORIST})
    yield store
    db.close()


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("xin giá giỏ lan tím", "Mẫu: Giỏ lan tím; Giá: 610000"),
        ("bo cuc bn tien", "Mẫu: Bó cúc trắng; Giá: 130000"),
        ("báo giá bình gốm", "Bình gốm: 85.000đ"),
        ("chi nhánh Vinh ở đâu", FLORIST["Chi nhánh Vinh"]),
    ],
)
def test_the_quote_is_the_row_or_the_short_section_that_answers(florist, question, expected):
    assert quoted(florist, question) == expected


@pytest.mark.parametrize(
    ("question", "expected"),
    [("Can you deliver to Japan?", "ra nước ngoài"), ("vợ mình dị ứng phấn nên đổi mẫu được không", "được đổi mẫu")],
)
def test_a_translation_or_a_story_is_at_least_offered_its_answer(florist, question, expected):
    assert expected in reached(florist, question)


@pytest.mark.parametrize(
    "question", ["bó tulip giá bao nhiêu", "giỏ trái cây bn tiền", "gấu bông giá sao", "bộ đội có được giảm giá không"]
)
def test_a_neighbouring_row_or_faq_is_no_answer(florist, question):
    assert quoted(florist, question) == ""


@pytest.mark.parametrize("question", ["tiệm ở đâu thế", "có chi nhánh Nha Trang không"])
def test_branches_that_answer_equally_are_both_offered(florist, question):
    found = florist.match(question)
    assert not found.answer
    assert {"Chi nhánh Huế", "Chi nhánh Vinh"} <= {each.label for each in found.topics[:3]}


@pytest.mark.parametrize("business", BUSINESSES.values(), ids=BUSINESSES)
def test_most_questions_are_answered_and_few_wrongly(tmp_path, business):
    db, store = stocked(tmp_path, business["documents"])
    quotes = {question: quoted(store, question) for question in [*business["asked"], *business["uncovered"]]}
    missed = [q for q, words in business["asked"].items() if not all(each in quotes[q] for each in words.split("|"))]
    wrong = {question: quotes[question] for question in [*missed, *business["uncovered"]] if quotes[question]}
    lost = [q for q in missed if not all(each in reached(store, q) for each in business["asked"][q].split("|"))]
    db.close()
    assert len(missed) <= 0.4 * len(business["asked"]), missed
    assert len(lost) <= 0.15 * len(business["asked"]), lost
    assert len(wrong) <= 2, wrong
