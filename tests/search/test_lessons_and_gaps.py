import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding
from samples import quoted

from ghinho.errors import InvalidInput, NotFound
from ghinho.language.files import load
from ghinho.records import Section, stamp
from ghinho.retrieval import gaps as gaps_module
from ghinho.retrieval.answers import Answers
from ghinho.retrieval.gaps import Gaps
from ghinho.retrieval.lessons import Lessons
from ghinho.stores.search.vectors import Embedder


@pytest.fixture
def gaps(db, embedder, lessons, documents):
    for customer in ("an", "binh"):
        db.execute("INSERT INTO customers (id, active_at) VALUES (?, ?)", customer, stamp())
    store = Gaps(db, embedder, load(), Answers(lessons, documents, load()))
    for customer, question in [
        ("an", "Có trả góp không?"),
        ("an", "Shop có gói quà không?"),
        ("binh", "Shop có gói quà không?"),
        ("binh", "co goi qua ko a"),
    ]:
        store.add(customer, question)
    return store


def counts(gaps):
    return [(gap.question, gap.count) for gap in gaps.all()]


def test_a_lesson_is_taught_replaced_and_withdrawn(lessons, db, watched):
    other = Lessons(db, Embedder(watched), load())
    assert not quoted(other, "Có gói quà không?")
    assert watched.calls == 0
    first = lessons.teach("Có gói quà không?", "Chưa có.")
    second = lessons.teach("có gói quà  không", "Có, miễn phí.")
    assert lessons.all() == [second]
    found = other.match("shop oi co goi qua ko a").answer.found
    assert (found.kind, found.quote, found.source) == ("lesson", "Có, miễn phí.", f"lesson {second.id}")
    assert list(lessons.get([first.id, second.id])) == [second.id]
    lessons.withdraw(second.id)
    assert not quoted(other, "Có gói quà không?")
    for unknown in (second.id, 10**30):
        with pytest.raises(NotFound):
            lessons.withdraw(unknown)


@pytest.mark.parametrize(("question", "answer"), [("?", "Có."), ("Có không?", " "), ("a" * 40_000, "Có.")])
def test_an_unusable_lesson_is_refused(lessons, question, answer):
    with pytest.raises(InvalidInput):
        lessons.teach(question, answer)
    assert lessons.all() == []


def test_lessons_match_by_keywords_until_reindexed(lessons, db, watched):
    watched.down = True
    lessons.teach("Phí giao hàng đi Huế bao nhiêu?", "28.000 đồng.")
    assert quoted(lessons, "ship di hue bn tien") == "28.000 đồng."
    assert not quoted(lessons, "ship di hue bao lau")
    assert not quoted(lessons, "ship di vinh bn tien")
    other = Lessons(db, Embedder(DeterministicFakeEmbedding(size=32)), load())
    assert (other.reindex(), other.reindex()) == (1, 0)


def test_gaps_are_grouped_commonest_first_and_adding_embeds_nothing(gaps, watched):
    assert watched.calls == 0
    assert counts(gaps) == [("Shop có gói quà không?", 3), ("Có trả góp không?", 1)]
    first = gaps.all()[0]
    assert first.examples == ("Shop có gói quà không?", "co goi qua ko a")


def test_a_gap_closes_while_a_lesson_or_a_document_covers_it(gaps, lessons, documents):
    lesson = lessons.teach("Có gói quà không?", "Có.")
    documents.put("pay.md", None, [Section("", "Có thể trả góp trong 6 tháng.")])
    assert gaps.all() == []
    lessons.withdraw(lesson.id)
    assert counts(gaps) == [("Shop có gói quà không?", 3)]


def test_dismissing_drops_the_whole_group(gaps):
    dismissed = gaps.all()[0].id
    gaps.dismiss(dismissed)
    assert counts(gaps) == [("Có trả góp không?", 1)]
    for unknown in (dismissed, 10**30):
        with pytest.raises(NotFound):
            gaps.dismiss(unknown)


def test_a_customers_part_is_moved_erased_and_purged(gaps):
    assert gaps.erase("an") == 2
    gaps.move("binh", "an")
    assert (gaps.of("an"), gaps.of("binh")) == (["Shop có gói quà không?", "co goi qua ko a"], [])
    assert (gaps.purge("an", "2001"), gaps.purge("an", stamp())) == (0, 2)


def test_listing_embeds_a_bounded_number_of_wordings(gaps, watched, monkeypatch):
    monkeypatch.setattr(gaps_module, "WORDINGS", 5)
    for number in range(30):
        gaps.add("an", f"Mẫu k{number} còn không?")
    assert counts(gaps)[:2] == [("Shop có gói quà không?", 2), ("Mẫu k29 còn không?", 1)]
    assert len(watched.texts) == 5 and len(gaps.all()) == 33
    gaps.add("an", "Có đổi size không?")
    gaps.all()
    watched.texts.clear()
    gaps.add("binh", "co doi size ko a")
    assert ("Có đổi size không?", 2) in counts(gaps) and len(watched.texts) == 1


def test_counts_follow_erasure_and_a_covered_wording_that_is_asked_again(gaps, lessons):
    assert counts(gaps)[0] == ("Shop có gói quà không?", 3)
    gaps.erase("binh")
    assert sorted(counts(gaps)) == [("Có trả góp không?", 1), ("Shop có gói quà không?", 1)]
    lessons.teach("Có trả góp không?", "Có.")
    assert counts(gaps) == [("Shop có gói quà không?", 1)]
    gaps.add("binh", "Có trả góp không?")
    assert counts(gaps)[0] == ("Có trả góp không?", 2)
