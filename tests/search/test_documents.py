import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding
from samples import quoted

from ghinho.errors import GhinhoError, InvalidInput, NotFound, StorageError
from ghinho.language.files import Languages, load
from ghinho.records import Lookup, Section
from ghinho.retrieval.documents import Documents
from ghinho.stores.search.vectors import Embedder

FEE = Section("Giao hàng", "Chúng tôi đóng gói bằng giấy. Phí giao hàng là 22.000 đồng. Tài xế sẽ báo trước.")
WARRANTY = Section("Bảo hành", "Nồi được bảo hành 18 tháng.")
HOURS = Section("", "Cửa hàng mở cửa từ 8 giờ.")


def reopened(db, embeddings, languages=None):
    return Documents(db, Embedder(embeddings), languages or load())


def sources(found):
    return [each.source for each in found]


def test_documents_are_listed_found_and_removed(documents):
    assert documents.put("shop.md", "/in/shop.md", [FEE, WARRANTY, FEE]) == (2, 2)
    documents.put("hours.txt", None, [HOURS])
    listed = [(each.name, each.origin, each.passages) for each in documents.all()]
    assert listed == [("hours.txt", None, 1), ("shop.md", "/in/shop.md", 2)]
    assert sources(documents.rank("mo cua", 1)) == ["hours.txt"]
    found = documents.rank(unicodedata.normalize("NFD", "bảo hành nồi"), 9)
    assert (len(found), found[0].source, found[0].text) == (3, "shop.md › Bảo hành", WARRANTY.text)

    documents.remove("shop.md")
    assert sources(documents.rank("bảo hành nồi", 9)) == ["hours.txt"]
    assert [each.source for each in documents.get([each.id for each in found]).values()] == ["hours.txt"]
    with pytest.raises(NotFound):
        documents.remove("shop.md")
    with pytest.raises(InvalidInput):
        documents.put(" ", None, [FEE])


def test_putting_again_embeds_only_what_changed_and_keeps_ids(documents, watched):
    documents.put("shop.md", None, [FEE, WARRANTY])
    fee, old = documents.rank("phí giao hàng", 2)
    watched.texts.clear()
    assert documents.put("shop.md", None, [Section("Bảo hành", "Nồi được bảo hành 24 tháng."), FEE]) == (2, 1)
    assert watched.texts == ["Bảo hành\nNồi được bảo hành 24 tháng."]
    assert list(documents.get([fee.id, old.id])) == [fee.id]
    assert "24 tháng" in quoted(documents, "nồi bảo hành bao lâu")


def test_a_failed_replacement_leaves_the_old_document(documents, db, monkeypatch):
    documents.put("shop.md", None, [FEE])
    write = db.execute_many

    def full_disk(sql, rows):
        if sql.startswith("INSERT"):
            raise StorageError("no space")
        write(sql, rows)

    monkeypatch.setattr(db, "execute_many", full_disk)
    with pytest.raises(StorageError, match="no space"):
        documents.put("shop.md", None, [WARRANTY])
    assert [each.text for each in documents.rank("bảo hành", 3)] == [FEE.text]


def test_another_store_sees_changes_and_embeds_no_passage(documents, db, watched):
    other = reopened(db, watched)
    for months in range(10, 16):
        documents.put("shop.md", None, [FEE, HOURS, Section("", f"Nồi được bảo hành {months} tháng.")])
        watched.texts.clear()
        found = other.rank("bảo hành nồi", 9)
        assert (len(found), found[0].text, watched.texts) == (3, f"Nồi được bảo hành {months} tháng.", [])


def test_the_embedder_is_left_alone_without_documents_and_in_small_talk(documents, watched):
    assert documents.match("phí giao hàng bao nhiêu") == Lookup() and documents.rank("phí", 3) == []
    assert watched.calls == documents.reindex() == 0
    documents.put("shop.md", None, [FEE])
    for text in ("chào shop ạ", "ok cảm ơn nhé", "thanks a lot!", "👍", ""):
        assert documents.match(text) == Lookup()
    assert watched.queries == []


@pytest.mark.parametrize(
    ("section", "question", "quote"),
    [
        (FEE, "phí giao hàng bn v shop", "Phí giao hàng là 22.000 đồng. Tài xế sẽ báo trước."),
        (Section("Có gói quà không?", "Có ạ. Kèm cả thiệp."), "co goi qua ko", "Có ạ. Kèm cả thiệp."),
        (
            Section("", "Có gói quà không?\nCó ạ. Kèm thiệp.\nCó in tên không?\nKhông."),
            "có gói quà ko",
            "Có ạ. Kèm thiệp.",
        ),
        (Section("", "Bảo hành nồi\nThời hạn là 18 tháng."), "thoi han bao hanh noi bao lau", "Thời hạn là 18 tháng."),
        (Section("", "Mã: K1; Giá: 90.000\nMã: K2; Giá: 70.000\nMã: K3; Giá: 5"), "K2 gia bn", "Mã: K2; Giá: 70.000"),
        (Section("", "Hồ sơ gồm:\n- ảnh\n- đơn"), "Hồ sơ gồm những gì?", "- ảnh\n- đơn"),
    ],
)
def test_the_quote_is_what_answers(documents, section, question, quote):
    documents.put("shop.md", None, [section])
    assert quoted(documents, question) == quote


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Phí giao hàng là 22.000 đồng.", "Giao hàng mất bao lâu?"),
        ("Mỗi lần mua được một phiếu.", "Có lân không?"),
        ("Có gói quà không?", "Có gói quà không?"),
        ("You do not need the box to do it.", "Có thẻ không?"),
    ],
)
def test_shared_words_are_not_an_answer(documents, text, question):
    documents.put("shop.md", None, [Section("", text)])
    assert quoted(documents, question) == ""


def test_keywords_answer_while_the_embedder_is_down_and_it_is_not_asked_each_time(documents, watched, caplog):
    watched.down = True
    assert documents.put("shop.md", None, [FEE, WARRANTY]) == (2, 0)
    for _ in range(3):
        assert quoted(documents, "nồi bảo hành bao lâu") == WARRANTY.text
    assert watched.calls == len(caplog.records) == 1
    assert "22.000" not in caplog.text
    with pytest.raises(GhinhoError, match="ConnectionError"):
        documents.reindex()
    watched.down = False
    assert (documents.reindex(), documents.reindex()) == (2, 0)


def test_passages_are_embedded_once_the_embedder_is_back(no_pause, documents, watched):
    watched.down = True
    documents.put("shop.md", None, [FEE, WARRANTY])
    watched.down = False
    documents.rank("bảo hành", 1)
    assert documents.reindex() == 0
    assert len(documents.rank("zzz", 3)) == 2  # only vectors find these


@pytest.mark.parametrize("change", ["name", "size"])
def test_another_embedders_vectors_are_ignored_until_reindexed(documents, db, watched, caplog, change):
    documents.put("shop.md", None, [FEE, WARRANTY])
    watched.inner = DeterministicFakeEmbedding(size=64)
    other = reopened(db, watched if change == "size" else DeterministicFakeEmbedding(size=384))
    assert sources(other.rank("bảo hành", 1)) == ["shop.md › Bảo hành"]
    assert other.rank("zzz", 3) == []
    assert other.reindex() == 2
    assert len(other.rank("zzz", 3)) == 2
    assert ["ghinho reindex" in record.message for record in caplog.records] == [True]


def test_damaged_terms_and_vectors_are_made_again_from_the_text(documents, db, watched):
    documents.put("shop.md", None, [FEE, WARRANTY])
    db.execute("UPDATE passages SET terms = ?, vectors = ?", b"bad", b"bad")
    assert sources(reopened(db, watched).rank("bảo hành", 1)) == ["shop.md › Bảo hành"]
    assert documents.reindex() == 0


def test_a_passage_with_fewer_vectors_than_units_answers_and_is_reindexed(documents, db, watched):
    documents.put("shop.md", None, [FEE, WARRANTY])
    db.execute("UPDATE passages SET vectors = substr(vectors, 1, 1536)")
    other = reopened(db, watched)
    assert "22.000" in quoted(other, "phí giao hàng bao nhiêu")
    assert (other.reindex(), other.reindex()) == (1, 0)


def test_terms_follow_a_change_of_stemmer(db, watched):
    reopened(db, watched, Languages({})).put("shop.md", None, [Section("", "Kettles rattled.")])
    assert quoted(reopened(db, watched), "kettle rattles?") == "Kettles rattled."


def test_a_refresh_that_fails_halfway_is_rebuilt(documents, db, monkeypatch):
    documents.put("a.md", None, [FEE])
    documents.rank("phí", 1)
    documents.put("b.md", None, [WARRANTY])
    with monkeypatch.context() as patch:
        patch.setattr("ghinho.stores.search.keywords.Keywords.extend", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            documents.rank("phí", 1)
    assert sources(documents.rank("bảo hành", 9)) == ["b.md › Bảo hành", "a.md › Giao hàng"]


def test_threads_put_and_search_at_once(documents):
    def work(number):
        documents.put(f"{number}.md", None, [Section("", f"Kệ số k{number} nằm ở kho.")])
        documents.put("shared.md", None, [FEE, Section("", f"Bản {number}.")])
        return sources(documents.match(f"k{number} ở đâu?").passages[:1])

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(12))) == [[f"{number}.md"] for number in range(12)]
    assert documents.all()[-1].passages == 2
