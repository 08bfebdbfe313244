import pytest

from ghinho.language.text import Phrases, fold, sentences, words

PHRASES = Phrases({"card": ["thẻ", "thẻ tín dụng"], "wrong": ["không đúng"], "invoice": ["hóa đơn"]})


def found(text):
    return [(match.label, text[match.start : match.end]) for match in PHRASES.longest(words(text))]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Thẻ tín dụng bị khóa", [("card", "Thẻ tín dụng")]),
        ("the tin dung", [("card", "the tin dung")]),
        ("thế à", []),
        ("xuất hoá đơn", [("invoice", "hoá đơn")]),
        ("không, đúng rồi", []),
        ("ừ, không đúng", [("wrong", "không đúng")]),
        ("thẻ tín", [("card", "thẻ")]),
    ],
)
def test_a_phrase_matches_with_its_own_diacritics_or_none_and_spans_no_pause(text, expected):
    assert found(text) == expected


def test_folding_keeps_positions():
    assert fold("Đường İ 😡 ươ") == "duong i 😡 uo"


def test_a_list_number_and_a_decimal_end_no_sentence():
    assert sentences("1. Phí là 1.2%. Gọi 1900. Xong") == ["1. Phí là 1.2%.", "Gọi 1900.", "Xong"]
