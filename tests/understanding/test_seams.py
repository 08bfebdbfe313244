"""Quick messages arrive as the lines of one. Each " / " is a line break."""

import pytest

from ghinho.fields import Field
from ghinho.language.files import load
from ghinho.understanding import Situation, seams, understand
from ghinho.understanding.noting import take_notes

TERMS = tuple((str(months), (f"{months} tháng", f"{months} months")) for months in (6, 12, 24))
FIELDS = (
    Field("customer", "name"),
    Field("phone", "phone"),
    Field("birth", "date", ("ngày sinh", "date of birth")),
    Field("cccd", "cccd"),
    Field("address", "address"),
    Field("income", "number", ("thu nhập", "lương", "income")),
    Field("amount", "number", ("số tiền vay", "vay", "loan amount")),
    Field("term", "choice", ("kỳ hạn", "term"), choices=TERMS),
    Field("email", "email"),
)
ADDRESS = "12 Lê Lợi, Bến Nghé, Quận 1"
HELD = ("Trần Văn Nam", "0987654321", "1990-03-12", "079090001234", ADDRESS, "30000000", "50000000", "12")


def situation(asked):
    """The fields before the one asked for are known."""
    names = [each.name for each in FIELDS]
    known = dict(zip(names[: names.index(asked)], HELD, strict=False))
    return Situation(FIELDS, known, asked, recent=tuple(reversed(known))[:3])


def read(asked, burst):
    return understand(burst.replace(" / ", "\n"), situation(asked), load())


@pytest.mark.parametrize(
    ("asked", "burst", "value"),
    [
        ("customer", "Nguyễn Thị / Lan", "Nguyễn Thị Lan"),
        ("customer", "John / Smith", "John Smith"),
        ("customer", "my name is / Mary / Johnson", "Mary Johnson"),
        ("customer", "Hoàng Văn Thái / Hà Nội", "Hoàng Văn Thái"),
        ("customer", "Nguyễn Văn An / Nam", "Nguyễn Văn An"),
        ("customer", "Nguyễn Thị Lan / Lan", "Nguyễn Thị Lan"),
        ("phone", "0912 345 / 678", "0912345678"),
        ("phone", "0912345678 / nhầm / 0912345679", "0912345679"),
        ("phone", "0912345678 / 0912 345 678", "0912345678"),
        ("birth", "ngày 5 tháng 7 / năm 1988", "1988-07-05"),
        ("cccd", "0790 9000 / 1234", "079090001234"),
        ("address", f"{ADDRESS} / gần chợ ấy em", ADDRESS),
        ("address", "số 8 / ngõ 12 Đội Cấn / Ba Đình / Hà Nội", "số 8 ngõ 12 Đội Cấn, Ba Đình, Hà Nội"),
        ("address", "45 Nguyễn Huệ / phường Bến Nghé / quận 1", "45 Nguyễn Huệ, phường Bến Nghé, quận 1"),
        ("income", "7 triệu / rưỡi", "7500000"),
        ("amount", "20tr / à không / 25tr", "25000000"),
        ("amount", "20tr, à nhầm 25tr", "25000000"),
        ("amount", "20m / no wait / 25m", "25000000"),
        ("term", "12 / tháng", "12"),
        ("email", "lan.tran / @example.com", "lan.tran@example.com"),
    ],
)
def test_the_lines_give_one_answer(asked, burst, value):
    reading = read(asked, burst)
    assert (reading.values, reading.unplaced, reading.is_question) == ({asked: value}, {}, False)


@pytest.mark.parametrize(
    ("asked", "burst", "values"),
    [
        ("customer", "mình muốn vay / 20 triệu", {"amount": "20000000"}),
        ("customer", "Lan / 0912345678", {"customer": "Lan", "phone": "0912345678"}),
        ("amount", "100m / for 2 years", {"amount": "100000000", "term": "24"}),
        ("income", "lương em / 12tr / vay / 40tr", {"income": "12000000", "amount": "40000000"}),
        ("address", f"{ADDRESS} / Nguyễn Văn Bình nhận giúp", {"address": ADDRESS}),
        ("amount", "à nhầm / 25tr", {"income": "25000000"}),
        ("income", "10 triệu / đến 15 triệu", {}),
        ("amount", "nếu vay / 100 triệu / thì lãi bao nhiêu", {}),
        ("phone", "số của vợ anh / 0912345678", {}),
    ],
)
def test_a_line_is_read_with_its_neighbours(asked, burst, values):
    assert read(asked, burst).values == values


@pytest.mark.parametrize(
    ("asked", "burst", "value"),
    [
        ("cccd", "079090001234 / 079090005678", "079090005678"),
        ("income", "12tr / 15tr", "15000000"),
        ("amount", "20tr / 25tr chứ", "25000000"),
        ("amount", "20m / sorry / 25m", "25000000"),
        ("customer", "Nguyễn Thị Thu / Hà", "Nguyễn Thị Thu Hà"),
    ],
)
def test_a_second_answer_with_no_word_on_why_is_asked_about(asked, burst, value):
    reading = read(asked, burst)
    assert (reading.values, reading.unplaced) == ({}, {asked: value})


def test_a_question_in_pieces_is_one_question():
    reading = read("customer", "máy POS / bảo hành bao lâu / vậy shop")
    assert (reading.rest, reading.is_question, reading.values) == ("máy POS\nbảo hành bao lâu vậy shop", True, {})


def test_a_line_that_only_names_a_thing_is_no_complaint():
    assert take_notes("máy POS\nbảo hành bao lâu\nvậy shop", load()) == []
    assert [note.kind for note in take_notes("máy POS hỏng", load())] == ["complaint"]


@pytest.mark.parametrize("asked", ["birth", "income"])
@pytest.mark.parametrize("text", ["anh ko dung so cu nua", "anh không dùng số cũ nữa"])
def test_giving_up_an_old_number_is_about_the_phone_alone(asked, text):
    reading = read(asked, text)
    assert (reading.disputed, reading.deferred, reading.agrees) == ({"phone"}, set(), None)


@pytest.mark.parametrize("text", ["Nguyễn Thị Lan", "Tên: Lan\nSĐT: 0912345678", "1. Nguyễn Thị\n2. Lan"])
def test_one_line_and_a_pasted_form_are_not_read_twice(monkeypatch, text):
    monkeypatch.setattr(seams, "with_candidates", lambda *_, **__: pytest.fail("it was read"))
    assert seams.mended(text, situation("customer"), load()) == text
