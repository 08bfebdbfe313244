"""A value is read whole or not at all, and a correction changes the field that was meant."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from ghinho.errors import FlowError
from ghinho.fields import Field
from ghinho.flow import Flow
from ghinho.language.files import load
from ghinho.understanding import Situation, understand

LANGUAGES = load()
TERMS = tuple((str(months), (f"{months} tháng", f"{months} months")) for months in (3, 6, 12, 18, 36))
FIELDS = (
    Field("customer", "name"),
    Field("phone", "phone"),
    Field("birth", "date", ("ngày sinh", "date of birth")),
    Field("income", "number", ("thu nhập", "lương", "monthly income")),
    Field("amount", "number", ("số tiền vay", "vay", "loan amount")),
    Field("term", "choice", ("kỳ hạn", "term"), choices=TERMS),
    Field("kind", "choice", ("loại hình",), choices=(("home", ("hộ kinh doanh",)), ("firm", ("công ty", "tnhh")))),
    Field("company", "text", ("tên công ty", "company name")),
    Field("address", "address"),
    Field("email", "email"),
    Field("site", "pattern", ("trang web",), pattern=r"https://\S+"),
    Field("guests", "number", ("số khách", "number of guests")),
    Field("cold", "number", ("nhiệt độ", "temperature")),
    Field("visit", "date", ("ngày hẹn", "visit date"), earliest="today"),
)
HELD = {
    "customer": "Lưu Hải Yến",
    "phone": "0987001122",
    "income": "15000000",
    "amount": "30000000",
    "term": "12",
    "kind": "home",
    "address": "Số 12 đường Lê Lai, xóm 3, xã Nghi Phú, Nghệ An",
}


def read(asked, text, known=(), fields=FIELDS, **more):
    return dict(understand(text, Situation(fields, dict(known), asked, **more), LANGUAGES).values)


def cases(table):
    """Lines of "field | message | value"."""
    return [tuple(cell.strip() for cell in line.split(" | ")) for line in table.strip().splitlines()]


@pytest.mark.parametrize(
    ("asked", "text", "value"),
    cases(r"""
    amount | 9 triệu rưỡi | 9500000
    amount | sáu mươi lăm triệu ạ | 65000000
    amount | tam muoi mot trieu | 81000000
    amount | ba trăm linh năm nghìn | 305000
    amount | hai trăm tư triệu | 240000000
    amount | bốn triệu tám nhé | 4800000
    amount | 1 tỷ 2 | 1200000000
    amount | 1 tỷ 250 triệu | 1250000000
    amount | 2 triệu 5 trăm | 2500000
    amount | 3tr250 | 3250000
    amount | triệu rưỡi | 1500000
    amount | nửa tỷ | 500000000
    amount | 5 chục củ | 50000000
    amount | ba lăm chai | 35000000
    amount | hai phẩy năm triệu | 2500000
    amount | 12 500 000 đồng | 12500000
    amount | a hundred and twenty-five thousand | 125000
    amount | two and a half billion | 2500000000
    amount | a million and a half | 1500000
    amount | one point two million | 1200000
    amount | 1.5m | 1500000
    income | 20 triệu một tháng | 20000000
    income | I make 30 million a month | 30000000
    guests | mười một khách | 11
    guests | ba người | 3
    guests | bốn | 4
    guests | nha minh co sau nguoi | 6
    guests | a dozen | 12
    guests | seventeen of us | 17
    guests | just me | 1
    guests | 4 người lúc 7h30 | 4
    cold | -5 | -5
    cold | âm mười hai | -12
    cold | minus three | -3
    term | 3 năm | 36
    term | một năm rưỡi | 18
    term | 1 năm 6 tháng | 18
    term | half a year | 6
    term | a year please | 12
    term | a year and a half | 18
    term | mười tám | 18
    term | dài nhất đi em | 36
    birth | 9/11/87 | 1987-11-09
    birth | 02-01-03 | 2003-01-02
    birth | 15/8/2k | 2000-08-15
    birth | mùng hai tháng chín năm một chín tám lăm | 1985-09-02
    birth | ngày mười lăm tháng năm năm hai nghìn lẻ một | 2001-05-15
    birth | ba mươi tháng mười năm hai không không ba | 2003-10-30
    birth | 7 tháng 12 năm 95 | 1995-12-07
    birth | the twenty-first of June nineteen eighty-four | 1984-06-21
    birth | March third, 1979 | 1979-03-03
    email | mai\_tran@example.com | mai_tran@example.com
    email | thu chấm le a còng example chấm com | thu.le@example.com
    email | it's kim underscore vo at example dot org | kim_vo@example.org
    email | binh (at) example.com | binh@example.com
    email | gửi tới binh@example.com nhé | binh@example.com
    site | https://a.vn/x | https://a.vn/x
    company | Công ty TNHH Sao Mai | Công ty TNHH Sao Mai
    company | dạ em đang làm việc tại Gốm Sứ Bình An ạ | Gốm Sứ Bình An
    company | minh lam o cty hoa sen nha | cty hoa sen
    company | cty em tên là Đợi Một Chút | Đợi Một Chút
    company | I work for Bread and Butter Co., Ltd | Bread and Butter Co., Ltd
    company | we're called Later Labs | Later Labs
    company | Tôi làm thợ hàn ở Vinafood | Vinafood
    company | công ty cổ phần sữa Ba Vì | công ty cổ phần sữa Ba Vì
    company | The company is called Blue Sky | Blue Sky
    company | Samsung, ở Bắc Ninh | Samsung
    company | Vinamilk nhé em | Vinamilk
    company | it's called Northwind Traders, thanks | Northwind Traders
    company | We're Smith & Sons Ltd. | Smith & Sons Ltd
    guests | table for 5 | 5
    company | viettel | viettel
    company | FPT Software | FPT Software
    customer | tobias is my name | Tobias
    """),
)
def test_a_value_is_read_whole(asked, text, value):
    assert read(asked, text) == {asked: value}


@pytest.mark.parametrize(
    ("asked", "text"),
    cases("""
    income | sau câu này còn phải khai chi nữa không
    income | de sau di
    income | một lát nữa nhé
    income | năm ngoái khác năm nay khác
    amount | 5-10 triệu
    amount | từ 20 đến 30 triệu
    amount | vay 20 hoặc 30 triệu
    amount | ba bốn chục triệu
    amount | between 5 and 10 million
    amount | mấy trăm triệu
    amount | hai mươi mấy triệu
    amount | hơn 50 triệu
    amount | vài triệu
    amount | a few million
    amount | không cần 200 triệu đâu
    amount | nếu vay 90 triệu thì tốt
    amount | vợ tôi vay 60 triệu
    guests | cho mình đặt lúc 7 giờ nhé
    guests | 19:30
    guests | thứ 7 nhé
    guests | ngày 20 nhé
    guests | bàn số 5
    guests | ban so 5
    guests | table number 5
    guests | table #5
    visit | mai anh ban roi
    visit | mai anh bận
    visit | mai bận rồi
    visit | tomorrow is no good
    visit | tomorrow I'm busy
    income | từ 5 triệu
    income | trên web ghi "từ 5 triệu"
    income | trên web ghi "5 triệu"
    income | a quarter of a million
    guests | half past seven
    guests | me and a few friends
    amount | lãi 12% thì thôi
    amount | a quarter of a million
    amount | 50 million is too much
    amount | lần trước vay 20 triệu
    income | 200 triệu một năm
    income | 500k/ngày
    term | 6 tháng thì ngắn quá
    guests | at 8
    guests | ba tôi chưa quyết
    guests | no one knows yet
    term | 2 năm
    term | 6-12 tháng
    term | em đi làm 3 năm rồi
    term | không lấy gói dài nhất
    birth | 5 hoặc 6 tháng 3 năm 1990
    visit | mai hoặc mốt
    email | find me at example.com
    email | thu le a còng example chấm com
    company | không phải Hoa Sen
    company | chồng em làm ở Hoa Sen
    company | trước đây tôi làm ở Hoa Sen
    company | my brother works for Acme
    company | Cảm Ơn
    """),
)
def test_anything_less_stores_nothing(asked, text):
    assert read(asked, text) == {}


@pytest.mark.parametrize(
    "quote",
    [
        "> Write to cskh@shop.example.com",
        "On Monday, Shop <cskh@shop.example.com> wrote:\nYour email, please",
        "-----Original Message-----\nEmail: cskh@shop.example.com",
        "From: cskh@shop.example.com\nSubject: your order",
    ],
)
def test_quoted_text_is_not_the_customers(quote):
    assert read("email", f"I'll send it later.\n\n{quote}") == {}
    assert read("email", f"kim@example.org\n\n{quote}") == {"email": "kim@example.org"}


@pytest.mark.parametrize("text", ["2 người lớn và 3 trẻ em", "ba trẻ em, hai người lớn", "2 adults 3 kids"])
def test_each_count_goes_to_the_field_that_counts_it(text):
    fields = (
        Field("adults", "number", ("số người lớn", "number of adults")),
        Field("children", "number", ("số trẻ em", "children")),
    )
    assert read("adults", text, fields=fields) == {"adults": "2", "children": "3"}


@pytest.mark.parametrize("text", ["$2000", "2000$", "$20000000"])
def test_another_currency_fills_no_field(text):
    fields = (Field("income", "number", ("income",), units=("đ",)), Field("amount", "number", ("loan amount",)))
    assert read("income", text, fields=fields) == {}


@pytest.mark.parametrize("text", ["thứ 7 nhé", "ngày 20 nhé"])
def test_a_day_is_no_count_where_it_names_a_field(text):
    fields = (Field("guests", "number", ("số khách",)), Field("day", "date", ("ngày", "thứ")))
    assert "guests" not in read("guests", text, fields=fields)


def test_a_label_answers_a_field_that_asks_for_it():
    assert read("table", "bàn số 5", fields=(Field("table", "number", ("số bàn",)),)) == {"table": "5"}


@pytest.mark.parametrize("text", ["mai em nhé", "mai anh rảnh", "mai được không em", "tomorrow works for me"])
def test_a_day_that_is_accepted(text):
    assert read("visit", text) == {"visit": (date.today() + timedelta(1)).isoformat()}


def test_an_amount_ends_where_a_duration_starts():
    assert read("amount", "vay 50 triệu ba năm") == {"amount": "50000000", "term": "36"}


@pytest.mark.parametrize(("text", "days"), [("3 ngày nữa", 3), ("hai tuần nữa nhé", 14), ("in ten days", 10)])
def test_a_day_counted_from_today(text, days):
    assert read("visit", text) == {"visit": (date.today() + timedelta(days)).isoformat()}


@pytest.mark.parametrize("text", ["thứ tư tuần sau", "t4 tuan toi", "Wednesday next week"])
def test_a_day_of_next_week(text):
    today = date.today()
    assert read("visit", text) == {"visit": (today + timedelta(10 - today.isoweekday())).isoformat()}


def test_a_day_to_come_needs_no_year():
    day = date.today() + timedelta(40)
    assert read("visit", f"{day.day}/{day.month}") == {"visit": day.isoformat()}


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_today_is_the_flows(zone):
    fields = (Field("visit", "date", earliest="today", timezone=zone),)
    assert read("visit", "hôm nay", fields=fields) == {"visit": datetime.now(ZoneInfo(zone)).date().isoformat()}


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("0987001123 chứ không phải 0987001122", {"phone": "0987001123"}),
        ("0987001122 sai rồi, 0912345678 mới đúng", {"phone": "0912345678"}),
        ("dùng 0912345678 thay cho số hồi nãy", {"phone": "0912345678"}),
        ("đổi 15 triệu thành 16 triệu", {"income": "16000000"}),
        ("không phải 15 triệu mà là 17", {"income": "17000000"}),
        ("it's 16 million, not 15", {"income": "16000000"}),
        ("change it from 30 million to 45 million", {"amount": "45000000"}),
        ("16tr chứ không phải 15tr, 35tr chứ không phải 30tr", {"income": "16000000", "amount": "35000000"}),
        ("sửa lương thành 20 triệu và kỳ hạn 3 năm", {"income": "20000000", "term": "36"}),
        ("à nhầm, bên tôi là công ty", {"kind": "firm"}),
        ("Hải Vân chứ không phải Hải Yến", {"customer": "Lưu Hải Vân"}),
        ("12 tháng ngắn quá, cho em 3 năm", {"term": "36"}),
        ("giảm khoản vay xuống 20 triệu", {"amount": "20000000"}),
        ("sửa lại, lương tăng 2 triệu", {}),
        ("nếu đổi thành 3 năm thì lãi bao nhiêu", {}),
        ("không phải 15 triệu mà là 800", {}),
        ("không phải 15 triệu mà là 500đ", {}),
        ("không phải 15 triệu mà là 20đ", {}),
        ("không phải 15 triệu mà là 800k", {"income": "800000"}),
        ("nếu đổi 30 triệu thành 80 triệu thì lãi bao nhiêu?", {}),
        ("đổi 30 triệu thành 80 triệu thì lãi bao nhiêu?", {}),
        ("what if I change 30 million to 80 million?", {}),
        ("if I change 30 million to 80 million, what is the interest?", {}),
        ("đổi 30 triệu thành 80 triệu được không?", {"amount": "80000000"}),
        ("đổi ý rồi, 6 tháng nữa em vay", {}),
        ("30 triệu chứ không phải 50 triệu", {}),
        ("à nhầm, 50 triệu", {}),
    ],
)
def test_a_correction_finds_its_field(text, values):
    found = read(None, text, HELD, recent=("term", "amount", "income"), confirming=True)
    assert {name: value for name, value in found.items() if HELD.get(name) != value} == values


def test_an_old_value_that_two_fields_hold_changes_neither():
    held = HELD | {"income": "30000000"}
    assert read(None, "40 triệu chứ không phải 30 triệu", held, recent=("amount",), confirming=True) == {}


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("xóm 4 chứ không phải xóm 3", "xóm 3", "xóm 4"),
        ("không phải xóm 3, xóm 9 nhé", "xóm 3", "xóm 9"),
        ("à nhầm, xóm 5", "xóm 3", "xóm 5"),
        ("số nhà 21 chứ không phải 12", "12", "21"),
        ("đường Lê Lợi chứ ko phải Lê Lai em ơi", "Lê Lai", "Lê Lợi"),
        ("sửa xã Nghi Phú thành xã Nghi Kim", "Nghi Phú", "Nghi Kim"),
    ],
)
def test_part_of_an_address_changes(text, old, new):
    assert read(None, text, HELD, confirming=True) == {"address": HELD["address"].replace(old, new)}


def test_a_label_is_no_part_of_a_name():
    text = "ten be la Mun chu ko phai Ky"
    assert read("phone", text, {"customer": "Ky"}, recent=("customer",)).get("customer") != "Be La"


def test_a_flow_names_its_time_zone(tmp_path):
    path, rest = tmp_path / "visit.yaml", "fields: {day: {type: date}}\nstages: [{name: a, collect: [day]}, {name: b}]"
    path.write_text(f"name: visit\ntimezone: Asia/Ho_Chi_Minh\n{rest}")
    assert Flow(path).fields["day"].timezone == "Asia/Ho_Chi_Minh"
    path.write_text(f"name: visit\ntimezone: Saigon\n{rest}")
    with pytest.raises(FlowError, match="not a time zone"):
        Flow(path)
