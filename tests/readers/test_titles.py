import docx
import pytest
from langchain_core.embeddings import DeterministicFakeEmbedding
from readers.samples import pdf, put, saved

from ghinho.language.files import load
from ghinho.records import Section
from ghinho.retrieval.documents import Documents
from ghinho.runtime import ingestion
from ghinho.stores.search.vectors import Embedder

FEE = "Phí giao hàng là 22.000 đồng."
MOTTO = "CỘNG HÒA XÃ HỘI CHỦ NGHĨA VIỆT NAM\nĐộc lập - Tự do - Hạnh phúc\n-----\n"
BODY = put(50, 600, "Delivery costs five dollars in town.") + put(50, 580, "Returns are free for a week.")


@pytest.fixture
def store(db):
    return Documents(db, Embedder(DeterministicFakeEmbedding(size=8)), load())


def stored(store, name, content):
    ingestion.add(store, load(), name, content.encode() if isinstance(content, str) else content)
    return store.rank("giao hàng", 1)[0]


def word(*paragraphs):
    document = docx.Document()
    document.core_properties.title = "Mẫu hợp đồng cũ"
    for style, text in paragraphs:
        if style == "bold":
            document.add_paragraph().add_run(text).bold = True
        else:
            document.add_paragraph(text, style)
    return saved(document)


FILES = {
    "top heading": ("a.md", f"# Chính sách\n\n## Giao hàng\n\n{FEE}", "Chính sách"),
    "one of two top headings": ("a.md", f"# Giao hàng\n\n{FEE}\n\n# Đổi trả\n\nTrong 7 ngày.", ""),
    "a late heading": ("a.md", f"{FEE}\n\n## Đổi trả\n\nTrong 7 ngày.", ""),
    "html": ("a.html", f"<title>Biểu phí | Shop Mây</title><p>{FEE}", "Biểu phí"),
    "h1 first": ("a.html", f"<title>Shop Mây</title><h1>Biểu phí</h1><p>{FEE}", "Biểu phí"),
    "junk in html": ("a.html", f"<title>Untitled Document</title><p>{FEE}", ""),
    "first line": ("a.txt", f"Biểu phí 2026\n\n{FEE}", "Biểu phí 2026"),
    "letterhead": ("a.txt", f"{MOTTO}QUY CHẾ GIAO HÀNG\n{FEE}", "QUY CHẾ GIAO HÀNG"),
    "sentence": ("a.txt", f"{FEE}\nĐổi trả\nTrong 7 ngày.", ""),
    "fact": ("a.txt", f"Giờ mở cửa: 8h\n{FEE}", ""),
    "article": ("a.txt", f"Điều 1. Giao hàng\n{FEE}", ""),
    "secret": ("a.md", f"# Thẻ 4111 1111 1111 1111\n\n{FEE}", ""),
    "title style": ("a.docx", word(("Title", "Biểu phí"), ("Heading 1", "Giao hàng"), (None, FEE)), "Biểu phí"),
    "bold": ("a.docx", word(("bold", "BIỂU PHÍ"), ("bold", "Giao hàng"), (None, FEE)), "BIỂU PHÍ"),
    "a template's metadata": ("a.docx", word((None, FEE)), ""),
    "large": ("a.pdf", pdf(put(50, 730, "May Shop") + put(50, 700, "Fees").replace("10", "18") + BODY), "Fees"),
    "pdf line": ("a.pdf", pdf(put(50, 700, "Our fees") + BODY), "Our fees"),
    "pdf without": ("a.pdf", pdf(BODY), ""),
    "sheet": ("a.csv", "Bảng giá sỉ,\nMón,Giá\nTrà,20\nCà phê,25", "Bảng giá sỉ"),
    "one question": ("faq.csv", f"Câu hỏi,Trả lời\nPhí giao hàng,{FEE}", "faq"),
    "name": ("2026/chinh-sach_doi-tra (2).txt", FEE, "chinh sach doi tra"),
    "uuid": ("45310286-7712-4001-a1fe-0c9d3be7a215.txt", FEE, ""),
    "scan": ("Scan_20260301_0001.txt", FEE, ""),
    "random": ("x7Kq9Zt2Lm.txt", FEE, ""),
}


@pytest.mark.parametrize(("name", "content", "title"), FILES.values(), ids=FILES)
def test_a_passage_has_its_documents_title(store, name, content, title):
    found = stored(store, name, content)
    assert found.title == title and found.source.startswith(name)


@pytest.mark.parametrize(
    ("headings", "title"),
    [(["Biểu phí", "Biểu phí › Xa"], "Biểu phí"), (["Gần", "Xa"], "bang gia"), (["page 1"], "bang gia")],
)
def test_a_document_stored_without_a_title_takes_the_heading_that_all_of_it_shares(store, headings, title):
    store.put("bang-gia.pdf", None, [Section(heading, FEE) for heading in headings])
    assert store.rank("giao hàng", 1)[0].title == title


def test_only_a_change_makes_a_document_newer(store):
    first = stored(store, "a.txt", FEE).at
    assert stored(store, "a.txt", FEE + "\r\n").at == first
    assert stored(store, "a.txt", FEE.replace("22", "25")).at > first
