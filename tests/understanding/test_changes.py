"""A value among unknown words is stored, asked about or left alone, by why it is said."""

import pytest

from ghinho.fields import Field
from ghinho.flow import Flow
from ghinho.language.files import load
from ghinho.understanding import Situation, understand
from ghinho.understanding.noting import retractions, take_notes

LANGUAGES = load()
TERMS = tuple((str(months), (f"{months} tháng", f"{months} months")) for months in (6, 12, 24))
LOAN = (
    Field("customer", "name"),
    Field("phone", "phone"),
    Field("birth", "date", ("ngày sinh", "date of birth")),
    Field("income", "number", ("thu nhập", "income")),
    Field("amount", "number", ("số tiền vay", "loan amount")),
    Field("term", "choice", ("kỳ hạn", "term"), choices=TERMS),
)
OTHERS = (
    Field("guests", "number", ("số người", "number of people")),
    Field("company", "text", ("tên công ty", "company name")),
    Field("email", "email"),
)
HELD = {
    "customer": "Phạm Thị Mơ",
    "phone": "0987001122",
    "birth": "1991-03-14",
    "income": "18000000",
    "amount": "40000000",
    "term": "12",
}


def at_the_read_back(text, fields=LOAN, known=HELD):
    return understand(text, Situation(fields, known, None, False, ("term", "amount", "income"), True), LANGUAGES)


def in_answer(asked, text):
    fields = LOAN if asked in HELD else tuple(each for each in OTHERS if each.name == asked)
    return understand(text, Situation(fields, {}, asked), LANGUAGES)


def rows(table):
    return [tuple(cell.strip() for cell in line.split(" | ")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "changes"),
    rows("""
    Make it 70 million over 24 months. | amount=70000000,term=24
    Cho tôi vay 25 triệu thôi và rút xuống 6 tháng. | amount=25000000,term=6
    sdt sua lai 0774903618, thoi han cho len 24 thang lun | phone=0774903618,term=24
    ghi lon r, luong 16tr5 con vay 30tr | income=16500000,amount=30000000
    sua tien vay thanh 65 cu dum mk | amount=65000000
    Can I bump the loan up to 50 million? | amount=50000000
    Sao ghi 18 triệu, tôi nói 28 triệu mà | income=28000000
    I actually make 25 million a month | income=25000000
    Đổi qua trả trong hai năm đi cưng | term=24
    Kỳ hạn dài nhất đi em | term=24
    so kia e bo r, doi sang 0356.482.917 nha | phone=0356482917
    my new number is 0912 345 678 | phone=0912345678
    Số điện thoại đuôi 1123 chứ không phải 1122 | phone=0987001123
    I was born in 1990, not 1991 | birth=1990-03-14
    Ngày sinh là ngày 15 chứ không phải 14 em ơi | birth=1991-03-15
    Ngày tháng sinh đúng rồi nhưng năm là 1993 cơ | birth=1993-03-14
    my surname's wrong, it should read Phan Thị Mơ | customer=Phan Thị Mơ
    Họ Phan chứ không phải Phạm em ơi | customer=Phan Thị Mơ
    Sửa họ tên thành Phạm Thị Hồng Mơ giúp mình | customer=Phạm Thị Hồng Mơ
    """),
)
def test_a_correction_changes_what_it_means(text, changes):
    assert at_the_read_back(text).values == dict(each.split("=") for each in changes.split(","))


@pytest.mark.parametrize(
    "text",
    [
        "Don't change it to 24 months",
        "Đổi sang 24 tháng thì lãi có tăng không",
        "Can I change the term to 24 months later on?",
        "I changed jobs 6 months back",
        "Hồi mới đi làm lương tôi có 5 triệu",
        "Nhà tôi sửa hết 80 triệu đấy",
        "Someone from 0909123456 keeps calling me",
        "Tôi sinh con năm 2018",
        "Chồng chị sinh năm 1988",
        "ho so bi tu choi thi bao lau moi dc dang ky lai",
    ],
)
def test_an_aside_changes_nothing_and_raises_no_question(text):
    reading = at_the_read_back(text)
    assert not reading.values and not reading.unplaced


@pytest.mark.parametrize(
    ("text", "unplaced"),
    [
        ("sửa thành 27 triệu nhé", {"income": "27000000", "amount": "27000000"}),
        ("yes but make it 60 million", {"amount": "60000000"}),
        ("Sửa lương thành 20 nhé", {"income": "20000000"}),
    ],
)
def test_a_change_in_doubt_is_asked_about_and_confirms_nothing(text, unplaced):
    reading = at_the_read_back(text)
    assert (reading.values, reading.unplaced, reading.agrees) == ({}, unplaced, None)


def test_an_amount_said_again_is_not_offered_to_another_field():
    reading = at_the_read_back("Ừ đúng rồi, 40 triệu")
    assert not reading.unplaced and reading.agrees


@pytest.mark.parametrize(
    ("text", "value"), [("vay 2 trăm", "200000000"), ("150", "150000000"), ("năm chục", "50000000")]
)
def test_too_few_dong_may_be_millions(text, value):
    reading = in_answer("amount", text)
    assert (reading.values, reading.refused, reading.unplaced) == ({}, {}, {"amount": value})


def test_a_small_sum_stands_where_no_currency_is_implied():
    fields = (Field("price", "number", ("price",)),)
    assert understand("$150", Situation(fields, {}, "price"), LANGUAGES).values == {"price": "150"}
    assert understand("150", Situation(fields, {}, "price"), LANGUAGES).values == {"price": "150"}


@pytest.mark.parametrize(
    ("asked", "text", "value"),
    rows("""
    amount | Cho tui mượn ba chục triệu nghen | 30000000
    amount | a hundred and ten million, it's for my mum's surgery | 110000000
    amount | 50 triệu được không | 50000000
    amount | trăm hai triệu | 120000000
    amount | The bike costs 45 million but I only need 30 million | 30000000
    income | lương cứng 10 triệu | 10000000
    term | Spread it over two years please | 24
    term | góp 6 kỳ | 6
    birth | Tui sanh năm 1972, ngày 16 tháng 6 | 1972-06-16
    birth | born in 1993 on the 4th of July | 1993-07-04
    guests | me, my wife and two kids | 4
    guests | me and 3 friends | 4
    guests | 2 người lớn và 3 trẻ em | 5
    guests | Hai vợ chồng mình với ba đứa con | 5
    guests | ba mẹ con chị thôi | 3
    guests | Mình đi với 2 đứa bạn | 3
    guests | 8 people including 3 kids | 8
    guests | 6 người chưa tính mình | 7
    guests | three couples | 6
    company | Tui mần kế toán bên Gốm Sứ An Nhiên Phát được ba năm rồi | Gốm Sứ An Nhiên Phát
    company | Trước làm ở Acme, giờ làm ở Beta Tech | Beta Tech
    company | Mình công tác bên Sở Xây dựng Long An | Sở Xây dựng Long An
    email | Gửi vô Bay.Huynh@Example.Net giùm tui | Bay.Huynh@example.net
    """),
)
def test_an_answer_among_unknown_words(asked, text, value):
    assert in_answer(asked, text).values == {asked: value}


@pytest.mark.parametrize(
    ("asked", "text"),
    rows("""
    income | vua an to bun 45k no qua troi
    income | Just paid 60k for a coffee, crazy
    income | Lương 8 triệu có vay được không em
    amount | $5,000
    guests | phòng 5
    guests | table 5
    guests | 4 adults and some kids
    guests | Vợ tôi không đi
    company | Cho Tôi Gặp Nhân Viên
    company | hôm nay trời mưa to quá nên tôi ở nhà cả ngày
    company | Em làm ở Hà Nội
    """),
)
def test_what_is_no_answer_is_not_stored(asked, text):
    assert not in_answer(asked, text).values


def test_a_reference_is_named_by_a_possessive():
    fields = tuple(Flow("loan").fields.values())
    known = HELD | {"references.1.name": "Mary Jones", "references.1.phone": "0911222333"}
    assert at_the_read_back("Mary's number is wrong", fields, known).disputed == {"references.1.phone"}
    changed = at_the_read_back("Mary's number is wrong, it's 0911222555", fields, known)
    assert changed.values == {"references.1.phone": "0911222555"}


def test_a_courtesy_shows_neither_another_language_nor_a_form_of_address():
    assert in_answer("income", "Hang on a sec").language != "vi"
    assert in_answer("income", "để sau nha em").address_form is None
    assert "goodbye" in in_answer("income", "gotta run, will finish later").acts


def test_small_talk_is_no_complaint_and_a_cure_is_a_retraction():
    assert not take_notes("Sorry, the message got cut off", LANGUAGES)
    assert retractions("hết dị ứng rồi con", LANGUAGES)
