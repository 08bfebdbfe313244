import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghinho.errors import FlowError
from ghinho.fields import TYPES, Field, Invalid
from ghinho.language.files import load

LANGUAGES = load()
OPTIONS = {
    "choice": {"choices": (("household", ("hộ kinh doanh", "sole trader")), ("company", ("công ty",)))},
    "pattern": {"pattern": r"[A-Z]{2}\d{6}"},
    "number": {"minimum": 0, "maximum": 1e10},
}


def field(kind):
    return Field("it", kind, **OPTIONS.get(kind, {}))


@pytest.mark.parametrize(
    ("kind", "raw", "value"),
    [
        ("name", "h'bia  mlô", "H'Bia Mlô"),
        ("name", "LƯU HẢI YẾN", "Lưu Hải Yến"),
        ("name", "Ronald McKay", "Ronald McKay"),
        ("cccd", "079 188.004-321", "079188004321"),
        ("tax_code", "0312456782002", "0312456782-002"),
        ("tax_code", "079188004321", "079188004321"),
        ("address", "thôn 4, xã Ea Tu", "thôn 4, xã Ea Tu"),
        ("phone", "+84 918 273 645", "0918273645"),
        ("phone", "+1 (415) 555-2671", "+14155552671"),
        ("email", "Yen@Example.COM", "Yen@example.com"),
        ("date", "5/3/1990", "1990-03-05"),
        ("date", "03/25/1990", "1990-03-25"),
        ("date", "ngày 5 tháng 3 năm 1990", "1990-03-05"),
        ("date", "March 5th, 1990", "1990-03-05"),
        ("number", "1.500.000", "1500000"),
        ("number", "2tr5", "2500000"),
        ("number", "1,5 tỷ", "1500000000"),
        ("number", "1,2340", "1.2340"),
        ("choice", "Ho kinh doanh", "household"),
        ("yes_no", "có", "yes"),
        ("yes_no", "Nope", "no"),
        ("pattern", "ab 123 456", "AB123456"),
        ("text", " đau\nđầu ", "đau đầu"),
    ],
)
def test_normal_forms(kind, raw, value):
    assert field(kind).check(raw, LANGUAGES) == value
    assert field(kind).check(value, LANGUAGES) == value


@pytest.mark.parametrize(
    ("kind", "raw", "reason"),
    [
        ("name", "R2D2", "not_a_name"),
        ("cccd", "024567891", "expired_cmnd"),
        ("cccd", "003188004321", "cccd_province"),
        ("cccd", "079988004321", "cccd_birth_year"),
        ("tax_code", "0312456780", "tax_code_checksum"),
        ("tax_code", "03124567", "tax_code_length"),
        ("address", "Quận 3, Hồ Chí Minh", "vague_address"),
        ("phone", "091827364", "phone_length"),
        ("email", "yen@example", "not_an_email"),
        ("date", "31/02/1990", "no_such_date"),
        ("date", "5/3", "date_without_year"),
        ("number", "-1", "below_minimum"),
        ("number", "11 tỷ", "above_maximum"),
        ("choice", "both", "not_a_choice"),
        ("yes_no", "maybe", "not_yes_or_no"),
        ("pattern", "AB12", "wrong_format"),
        ("text", "my card is [card]", "holds_a_secret"),
        ("text", "x" * 2001, "too_long"),
        ("text", " ", "empty"),
    ],
)
def test_refusals_are_explained_without_quoting(kind, raw, reason):
    with pytest.raises(Invalid) as refusal:
        field(kind).check(raw, LANGUAGES)
    assert refusal.value.reason == reason
    explanations = {refusal.value.explain(code, LANGUAGES) for code in ("vi", "en")}
    assert len(explanations) == 2
    assert not raw.strip() or all(raw not in text for text in (*explanations, str(refusal.value)))


def test_a_language_without_wording_gets_english():
    with pytest.raises(Invalid) as refusal:
        field("cccd").check("07918800432", LANGUAGES)
    assert refusal.value.explain("vi", LANGUAGES) == "số này có 11 chữ số, còn CCCD có 12"
    assert refusal.value.explain("xx", LANGUAGES) == "that has 11 digits; a CCCD has 12"


def test_both_languages_word_every_reason():
    assert LANGUAGES.section("vi", "reasons").keys() == LANGUAGES.section("en", "reasons").keys()


def test_a_validator_may_replace_or_refuse():
    def work_email(value):
        if not value.endswith("@example.com"):
            raise ValueError("only {work} addresses count.")
        return value.lower()

    email = Field("email", "email", validator=work_email)
    assert email.check("Yen@example.com", LANGUAGES) == "yen@example.com"
    with pytest.raises(Invalid) as refusal:
        email.check("yen@example.org", LANGUAGES)
    assert refusal.value.explain("vi", LANGUAGES) == "only {work} addresses count"


def test_an_unknown_type_is_refused():
    with pytest.raises(FlowError, match="colour"):
        Field("it", "colour")


@given(st.sampled_from(TYPES), st.text(max_size=30) | st.text("0123456789 .,/-+kAb", max_size=14))
def test_checking_twice_equals_checking_once(kind, raw):
    try:
        value = field(kind).check(raw, LANGUAGES)
    except Invalid:
        return
    assert field(kind).check(value, LANGUAGES) == value
