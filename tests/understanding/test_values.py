"""Amounts and dates in messages: read whole, for the field that was meant, or not at all."""

from datetime import date, timedelta

import pytest

from ghinho.fields import Field, Member
from ghinho.language.files import load
from ghinho.understanding import Situation, understand

LANGUAGES = load()
MONEY = ("đ", "đồng", "VND")
TERMS = tuple((str(months), (f"{months} tháng", f"{months} months")) for months in (6, 12, 24))
LOAN = (
    Field("customer", "name"),
    Field("phone", "phone"),
    Field("birth", "date", ("ngày sinh", "date of birth")),
    Field("income", "number", ("thu nhập", "lương", "income", "salary"), units=MONEY),
    Field("amount", "number", ("số tiền vay", "vay", "loan amount", "borrow"), units=MONEY),
    Field("term", "choice", ("kỳ hạn", "term"), choices=TERMS),
    Field("payout", "date", ("ngày nhận tiền", "payout date"), earliest="today"),
)


def pet(number):
    def member(key, kind, *cues, **more):
        return Field(f"pets.{number}.{key}", kind, cues, member=Member("pets", number, key, False, ("pet",)), **more)

    return (
        member("name", "name"),
        member("kind", "choice", choices=(("dog", ("chó",)), ("cat", ("mèo",)))),
        member("weight", "number", "cân nặng", "nặng", units=("kg", "ký", "cân"), maximum=60),
    )


STAY = (
    Field("customer", "name"),
    Field("checkin", "date", ("ngày gửi", "gửi", "drop off"), earliest="today"),
    Field("checkout", "date", ("ngày đón", "đón", "pick up"), earliest="today"),
    *pet(1),
    *pet(2),
)


def read(fields, asked, text, known=(), **more):
    return understand(text, Situation(fields, {"customer": "Lưu Hải Yến", **dict(known)}, asked, **more), LANGUAGES)


def in_days(count):
    return (date.today() + timedelta(count)).isoformat()


@pytest.mark.parametrize(
    ("asked", "text", "values"),
    [
        ("checkin", "chị nói rồi mà, từ 03/02/2127 đến 10/02/2127", ("2127-02-03", "2127-02-10")),
        ("checkin", "3/2/2127 - 10/2/2127", ("2127-02-03", "2127-02-10")),
        ("checkout", "from Feb 3 2127 until Feb 10 2127", ("2127-02-03", "2127-02-10")),
        ("checkin", "drop off Jan 5 2127, pick up Jan 9 2127", ("2127-01-05", "2127-01-09")),
        ("checkin", "mai gửi, mốt đón", (in_days(1), in_days(2))),
    ],
)
def test_two_dates_in_one_message(asked, text, values):
    assert read(STAY, asked, text).values == dict(zip(("checkin", "checkout"), values, strict=True))


@pytest.mark.parametrize(("text", "days"), [("tomorrow", 1), ("ngày mai", 1), ("hom nay luon nhe", 0), ("ngày kia", 2)])
def test_a_relative_date_answers_a_date_question(text, days):
    reading = read(LOAN, "payout", text)
    assert (reading.values, reading.deferred) == ({"payout": in_days(days)}, set())


@pytest.mark.parametrize(
    ("asked", "text"), [("payout", "mai em báo nhé"), ("payout", "I'll send it tomorrow"), ("birth", "ngày mai")]
)
def test_a_promise_to_answer_tomorrow_is_no_date(asked, text):
    reading = read(LOAN, asked, text)
    assert (reading.values, reading.deferred) == ({}, {asked})


def test_a_number_word_is_read_only_in_its_own_language():
    assert read(STAY, "pets.1.weight", "ten be la Mun chu ko phai Ky").values.get("pets.1.weight") is None
    assert read(STAY, "pets.1.weight", "it is ten").values == {"pets.1.weight": "10"}


@pytest.mark.parametrize("text", ["9 pounds", "800g", "3 con", "2 tuổi"])
def test_an_amount_in_another_unit_is_refused(text):
    reading = read(STAY, "pets.1.weight", text)
    assert (reading.values, reading.refused["pets.1.weight"].reason) == ({}, "wrong_unit")


@pytest.mark.parametrize(
    ("asked", "text", "values"),
    [
        ("pets.1.weight", "4 kilos", {"1.weight": "4"}),
        ("pets.1.name", "Mun", {"1.name": "Mun"}),
        ("pets.1.name", "be ten Mun, meo, nang 4 ky", {"1.name": "Mun", "1.kind": "cat", "1.weight": "4"}),
        ("pets.1.name", "ten be la Mun", {"1.name": "Mun"}),
        (
            "pets.1.name",
            "Lu, chó, 8kg và bé Bông, chó, 5,5kg",
            {"1.name": "Lu", "1.kind": "dog", "1.weight": "8", "2.name": "Bông", "2.kind": "dog", "2.weight": "5.5"},
        ),
    ],
)
def test_a_unit_belongs_to_its_amount(asked, text, values):
    assert read(STAY, asked, text).values == {f"pets.{key}": value for key, value in values.items()}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("em ơi anh cần vay 50 triệu trong 12 tháng", {"amount": "50000000", "term": "12"}),
        ("I need to borrow 20 million for 6 months", {"amount": "20000000", "term": "6"}),
    ],
)
def test_a_choice_beside_another_value(text, values):
    assert read(LOAN, "phone", text, prompted=False).values == values
