"""What a reply to one question is, when its words could also mean something else."""

import pytest

from ghinho.fields import Field
from ghinho.language.files import load
from ghinho.understanding import Situation, understand

TAX = "0312456782"
FIELDS = (
    Field("customer", "name"),
    Field("cccd", "cccd"),
    Field("address", "address"),
    Field("tax", "tax_code"),
    Field("insurance", "pattern", ("bảo hiểm", "insurance"), pattern=r"[A-Z]{2}\d{13}"),
    Field("ward", "choice", ("khoa",), choices=(("children", ("nhi",)), ("eyes", ("mắt",)))),
    Field("allergic", "yes_no", ("dị ứng", "allergies")),
    Field("medicine", "text", ("loại thuốc", "medicine")),
)
PROFILE = {
    "customer": "Lưu Hải Yến",
    "cccd": "079188004321",
    "address": "7 Hàng Bài, Hà Nội",
    "tax": TAX,
    "insurance": "DN4797912345678",
    "ward": "eyes",
    "allergic": "yes",
    "medicine": "aspirin",
}


def read(text, asked=None, **more):
    """The fields before `asked` are known; all of them when nothing is asked."""
    names = list(PROFILE)
    known = {name: PROFILE[name] for name in names[: names.index(asked) if asked else None]}
    return understand(text, Situation(FIELDS, known, asked, **more), load())


@pytest.mark.parametrize(
    ("asked", "text", "value"),
    [
        ("customer", "Đào Tuyết Nhi", "Đào Tuyết Nhi"),
        ("customer", "dạ phan uyển nhi ạ", "Phan Uyển Nhi"),
        ("ward", "khoa nhi ạ", "children"),
        ("customer", "minh ten ng van khai", "Ng Van Khai"),
        ("customer", "ten vo thanh truc", "Vo Thanh Truc"),
        ("customer", "tên vợ là Thanh Trúc", None),
        ("customer", "toi ten huynh thi be em", "Huynh Thi Be Em"),
        ("customer", "em ten ta thi ngoc anh muon dang ky", "Ta Thi Ngoc Anh"),
        ("customer", "em ten ta thi ngoc anh giup em voi", "Ta Thi Ngoc"),
        ("customer", "Mình là Kim Hoàng Được", "Kim Hoàng Được"),
        ("customer", "mình làm hồ sơ cho bố, ông tên Tạ Văn Khải", None),
        ("customer", "mở tài khoản giúp bố, ông tên Tạ Văn Khải", None),
        ("customer", "con trai bảo đăng ký, ông tên Tạ Văn Khải", "Tạ Văn Khải"),
        ("customer", "vợ anh bảo đăng ký, anh tên Tạ Văn Khải", "Tạ Văn Khải"),
        ("address", "nhầm số nhà, 45 Lê Duẩn, Huế", "45 Lê Duẩn, Huế"),
        ("address", "Địa chỉ LH: 45 Lê Duẩn, Huế", "45 Lê Duẩn, Huế"),
        ("address", "9 BÀ TRIỆU, P. TÂN ĐỊNH, TP.HCM", "9 BÀ TRIỆU, P. TÂN ĐỊNH, TP.HCM"),
        ("address", "9 co giang p cau kho q1", "9 co giang p cau kho q1"),
        ("address", "45 Lê Duẩn Huế, bán từ 7h-21h", "45 Lê Duẩn Huế"),
        ("address", "chợ Cồn, 12h Lê Duẩn, Huế", "chợ Cồn, 12h Lê Duẩn, Huế"),
        ("customer", "ta thi lan day a", "Ta Thi Lan"),
        ("cccd", "079 188004321", PROFILE["cccd"]),
        ("tax", "0900919861 nhé, gọi đi", None),
        ("tax", f"the bindery uses tax code {TAX}, mine is pending", None),
        ("tax", f"{TAX} là mã số thuế bên bảo trì", None),
        ("tax", f"mã số thuế bên em là {TAX}", TAX),
        ("tax", "rắc rối thế nhỉ, alo em 0900919861 đi", None),
        ("tax", "trùng căn cước bạn nhé", PROFILE["cccd"]),
        ("allergic", "không, chỉ bị với tôm thôi", None),
        ("allergic", "no, apart from shellfish", None),
        ("allergic", "không ạ, nhưng em hay nổi mẩn", None),
        ("allergic", "em không có bảo hiểm", None),
        ("allergic", "not that I'm aware of", "no"),
        ("allergic", "không, chị không bị", "no"),
        ("medicine", "đợi lâu là buồn nôn", "đợi lâu là buồn nôn"),
        ("medicine", "khoan, là amoxicillin", "amoxicillin"),
    ],
)
def test_the_value_taken_for_the_field_asked(asked, text, value):
    assert read(text, asked).values.get(asked) == value


@pytest.mark.parametrize("text", ["đợi xíu, để em coi vỏ hộp", "one moment, let me look at the label"])
def test_a_request_to_wait_is_not_free_text(text):
    reading = read(text, "medicine")
    assert (reading.values, reading.acts, reading.rest) == ({}, {"wait"}, "")


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("9 BÀ TRIỆU, P. TÂN ĐỊNH, TP.HCM", "9 BÀ TRIỆU, P. TÂN ĐỊNH, TP.HCM"),
        ("9 bà triệu, cuối con dốc đá, huế nhé", "9 bà triệu, cuối con dốc đá, huế"),
        ("9 Bà Triệu, Huế, ghi chú: cổng xanh", "9 Bà Triệu, Huế"),
        ("9 Bà Triệu, Huế. Làm sớm giúp", "9 Bà Triệu, Huế"),
        ("9 Bà Triệu, Huế, cảm ơn shop", "9 Bà Triệu, Huế"),
    ],
)
def test_a_forms_line_runs_to_its_end_or_the_next_thought(line, address):
    values = read(f"Tên: Tạ Văn Khải\nĐịa chỉ: {line}\nMST: {TAX}", "customer").values
    assert values == {"customer": "Tạ Văn Khải", "address": address, "tax": TAX}


@pytest.mark.parametrize(
    ("text", "agrees"),
    [
        ("thôi được, ok em", True),
        ("chuẩn òi", True),
        ("đúng rồi, khỏi sửa", True),
        ("yes, nothing to change", True),
        ("thôi", False),
        ("no, only the street is off", False),
        ("mình chưa có bảo hiểm", None),
    ],
)
def test_answers_to_a_yes_or_no_question(text, agrees):
    assert read(text, confirming=True).agrees is agrees


@pytest.mark.parametrize(
    ("text", "wanted"),
    [("mình không cần nhân viên đâu", False), ("nhân viên đâu rồi", True), ("cho chị gặp tiếp tân", True)],
)
def test_a_person_is_wanted_unless_declined(text, wanted):
    assert read(text).wants_person is wanted


def test_a_pronoun_after_a_polite_ending_is_the_listener():
    assert read("45 Lê Duẩn Huế nha anh", "address").address_form is None


@pytest.mark.parametrize("fields", [(), FIELDS])
@pytest.mark.parametrize("text", ["kiem tra giup minh email dang dang ky", "tôi muốn tham gia", "mình bị mất rồi"])
def test_with_nothing_to_collect_a_request_is_kept(fields, text):
    reading = understand(text, Situation(fields, PROFILE), load())
    assert (reading.rest, reading.acts, reading.deferred) == (text, set(), set())


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("shop ơi cho mình hỏi chút", {"greeting"}),
        ("I have a quick question", {"greeting"}),
        ("hello, I want to set up a store", {"greeting", "start"}),
    ],
)
def test_an_opening_leaves_nothing_to_search(text, acts):
    reading = read(text, "customer", prompted=False)
    assert (reading.acts, reading.rest) == (acts, "")


def test_a_question_after_its_announcement_is_kept():
    assert "phí" in read("cho mình hỏi phí bao nhiêu").rest
