import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghinho.errors import InvalidInput
from ghinho.language.files import Languages, load
from ghinho.retrieval.search.keywords import terms
from ghinho.retrieval.search.reader import question_reader
from ghinho.retrieval.search.splitting import PASSAGE_CHARACTERS, passages
from ghinho.retrieval.search.units import windows
from ghinho.stores.search.keywords import K1, B, Keywords, pack

TEXT = st.lists(st.sampled_from("abcdefg"), max_size=8)


def textbook_bm25(texts, query):
    average = max(sum(map(len, texts)) / len(texts), 1)
    holders = {term: max(sum(term in text for text in texts), 1) for term in query}
    idf = {term: math.log(1 + (len(texts) - n + 0.5) / (n + 0.5)) for term, n in holders.items()}
    return [
        sum(idf[t] * text.count(t) * (K1 + 1) / (text.count(t) + K1 * (1 - B + B * len(text) / average)) for t in idf)
        / sum(idf.values())
        for text in texts
    ]


@given(st.lists(TEXT, min_size=2, max_size=12), TEXT.filter(bool))
def test_scores_are_normalized_bm25_after_adding_and_removing(texts, query):
    keywords = Keywords()
    for text in texts:
        keywords.add(text)
    assert keywords.scores(query) == pytest.approx(textbook_bm25(texts, query), rel=1e-4)
    keywords.remove([0])
    assert keywords.scores(query) == pytest.approx([0, *textbook_bm25(texts[1:], query)], rel=1e-4)


def test_adding_one_by_one_equals_adding_at_once():
    texts = [[str(term) for term in row] for row in np.random.default_rng(0).integers(0, 300, (700, 12))]
    slowly, at_once = Keywords(), Keywords()
    for text in texts:
        slowly.add(text)
    at_once.extend([pack(text) for text in texts])
    assert slowly.scores(texts[5]) == pytest.approx(at_once.scores(texts[5]))
    assert slowly.scores(texts[650]).argmax() == 650


def test_terms_are_folded_stemmed_and_paired_within_a_clause():
    assert terms("Đổi trả, refunds", load()) == ["doi", "tra", "refund", "doi tra"]


def test_a_language_needs_no_search_section_but_its_stemmer_must_exist():
    assert len(question_reader(Languages({"fr": {}})).question("Où est ma commande ?").subjects) == 4
    with pytest.raises(InvalidInput, match="elvish"):
        terms("word", Languages({"xx": {"search": {"stemmer": "elvish"}}}))


@pytest.mark.parametrize(
    ("typed", "texts", "read"),
    [
        ("phi ship bn v shop", [], "phí ship bao nhiêu?"),
        ("co ban vay hoa k", ["Cửa hàng bán váy hoa."], "có bán váy hoa không?"),
        ("size M gia 30 k ha", [], "size M giá 30 k"),
        ("Can I pay by card?", [], "Can I pay by card?"),
    ],
)
def test_a_question_is_embedded_as_it_would_be_written(typed, texts, read):
    known = question_reader(load())
    assert known.respelled(known.question(typed), texts).text() == read


@given(
    st.lists(st.sampled_from(["Câu ngắn.", "Vì sao?", "x" * 700, "từ " * 90, "\n", "\n\n", " ", "1. "]), max_size=40)
)
def test_splitting_loses_nothing_and_stays_verbatim(parts):
    text = "".join(parts)
    split = passages(text)
    assert "".join("".join(split).split()) == "".join(text.split())
    assert all(each in text and len(each) <= PASSAGE_CHARACTERS and windows("", each) for each in split)


def test_a_passage_ends_between_lines_and_never_between_a_question_and_its_answer():
    text = "\n".join(
        f"Mục {n} dùng thế nào?\nMục này có {n} bước. {'Làm theo hình. ' * (n % 7)}Hết." for n in range(80)
    )
    assert len(passages(text)) > 3
    assert all(each.endswith("Hết.") for each in passages(text))
