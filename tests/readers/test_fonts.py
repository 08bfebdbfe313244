import docx
import pytest
from readers.samples import pdf, put, read, saved, workbook

from ghinho.language.files import load
from ghinho.readers.documents import read_document

PLAIN = "Chính sách đổi trả được áp dụng từ 20.000đ"
TYPED = {
    "VNI": "Chính saùch ñoåi traû ñöôïc aùp duïng töø 20.000ñ",
    "TCVN3": "ChÝnh s¸ch ®æi tr¶ ®\xadîc ¸p dông tõ 20.000®",
}


def word(text):
    document = docx.Document()
    document.add_paragraph(text)
    return saved(document)


SAVED = {
    "a.txt": str.encode,
    "ansi.txt": lambda text: text.encode("cp1252"),
    "a.md": str.encode,
    "a.html": lambda text: text.encode("ascii", "xmlcharrefreplace"),
    "a.docx": word,
    "a.xlsx": lambda text: saved(workbook([[text]])),
    "a.csv": lambda text: text.encode("cp1252"),
    "a.pdf": lambda text: pdf(put(50, 700, text)),
}


def outcome(text):
    found = read_document("a.txt", text.encode(), load())
    return found.sections[0].text, list(found.fonts), found.unconverted


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("font", TYPED)
def test_an_old_font_is_converted_in_every_format(font, name):
    found = read_document(name, SAVED[name](TYPED[font]), load())
    assert (found.sections[0].text, found.fonts, found.unconverted) == (PLAIN, [font], False)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Chính saùch ñoåi traû", "Chính sách đổi trả"),
        ("CHÍNH SAÙCH ÑOÅI TRAÛ\nGiaù: 5 VNÑ\nhoài", "CHÍNH SÁCH ĐỔI TRẢ\nGiá: 5 VNĐ\nhồi"),
        ("CHÝNH S¸CH §æI TR¶\n· Giµy Nike® cì 3×4 ë café", "CHÍNH SÁCH ĐỔI TRẢ\n· Giày Nike® cỡ 3×4 ở café"),
        ("-u ®·i ¸o T-shirt cì S-M nh- tr−íc, tõ 2-3 ngµy", "ưu đãi áo T-shirt cỡ S-M như trước, từ 2-3 ngày"),
        (f"Giá hàng hoá\nĐổi trả\n{TYPED['TCVN3']}", f"Giá hàng hoá\nĐổi trả\n{PLAIN}"),
        ("\n".join(TYPED.values()), f"{PLAIN}\n{PLAIN}"),
    ],
)
def test_capitals_symbols_and_mixed_files(typed, meant):
    assert outcome(typed)[0] == meant


@pytest.mark.parametrize("text", ["Ñoåi traû", f"Lưu ý về {TYPED['VNI']}"])
def test_what_is_not_sure_is_left_and_reported(text):
    assert outcome(text) == (text, ["VNI"], True)


@pytest.mark.parametrize(
    "text",
    [
        "Cà phê hoà tan, giá có hoá ðơn, Ðà Nẵng, 5 µm, 20 m², ©2026",
        "Où est le café? Noël, crème brûlée, déjà vu, à côté, août, goût.",
        "Mañana el niño irá a España, señor. ¿Qué año? Más allá.",
        "Für schöne Grüße aus Köln, Öl und Tür. Søren på Ærø.",
    ],
)
def test_other_text_is_left_alone(text):
    assert outcome(text) == (text, [], False)


def test_a_real_soft_hyphen_goes():
    assert outcome("Deliv\xadery is free.\n\xad")[0].strip() == "Delivery is free."


def test_a_faq_is_known_by_its_header_in_an_old_font():
    assert read("a.csv", "Caâu hoûi,Traû lôøi\nÑoåi haøng,Ñöôïc") == [("Đổi hàng", "Được")]
