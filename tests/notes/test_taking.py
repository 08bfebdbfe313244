import itertools
import unicodedata
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghinho.language.files import load
from ghinho.language.text import clean, fold
from ghinho.understanding.noting import quoted_note, take_notes
from ghinho.understanding.noting.cues import read
from ghinho.understanding.noting.dates import named_days
from ghinho.understanding.noting.taking import LONGEST_NOTE, MOST_NOTES

LANGUAGES = load()


def taken(text):
    return [(note.kind, note.topic, note.standing) for note in take_notes(text, LANGUAGES)]


NOTED = [
    ("ấm đun mới mua đã bị rỉ nước", "complaint", None, False),
    ("sao tiền hoàn của tôi vẫn chưa về?", "complaint", None, False),
    ("nạp 300k mà ví không cộng tiền", "complaint", None, False),
    ("hũ mứt giao thiếu, mình không hài lòng", "complaint", None, False),
    ("trời mưa nên kiện hàng bị ướt", "complaint", None, False),
    ("giờ mình mặc XXL rồi", "fact", "size", False),
    ("The kettle arrived dented. Can you swap it?", "complaint", None, False),
    ("why was I charged twice?", "complaint", None, False),
    ("bé nhà em dị ứng trứng", "constraint", None, True),
    ("I'm coeliac", "constraint", None, True),
    ("nhà mình ăn chay trường", "constraint", "diet", True),
    ("tôi là thành viên hạng bạc", "tier", "tier", True),
    ("I have Emerald status with you", "tier", "tier", True),
    ("cứ nhắn tin cho cô, cô ít nghe máy", "preference", "channel", True),
    ("only call me after 4pm", "preference", "hours:contact", True),
    ("chỉ giao giờ hành chính thôi", "preference", "hours:delivery", True),
    ("mình thường trả tiền mặt", "preference", "payment", False),
    ("I prefer unscented soap", "preference", None, False),
    ("nhân viên hứa tặng mình 2 tháng cước", "promise", None, False),
    ("we decided to renew in spring", "decision", None, False),
    ("cái kệ sách là đơn KS7702", "order", None, False),
    ("ship cho em về 31/4 Trần Hưng Đạo, Quy Nhơn", "fact", "address", False),
    ("văn phòng mình ở 8 Tôn Đức Thắng", "fact", "address:office", False),
    ("số của mình là 0905 000 123", "fact", "phone", False),
    ("số của mẹ mình là 0905000456", "fact", "phone:parents", False),
    ("my email is kim@example.com", "fact", "email", False),
    ("mình đi giày size 41", "fact", "size:shoes", False),
    ("we're on the Team plan", "fact", "plan", False),
]


@pytest.mark.parametrize(("text", "kind", "topic", "standing"), NOTED)
@pytest.mark.parametrize("typed", [str, fold, lambda text: unicodedata.normalize("NFD", text)])
def test_what_lasts_is_noted_however_it_is_typed(text, kind, topic, standing, typed):
    assert taken(typed(text)) == [(kind, topic, standing)]


@pytest.mark.parametrize(
    "text",
    [
        "nếu hàng bị vỡ thì có được đổi không",
        "làm sao để lên hạng VIP vậy",
        "có món nào cho người ăn chay không",
        "đơn KS7702 tới đâu rồi?",
        "em trai mình thích áo màu cam",
        "hàng không bị móp gì cả, cảm ơn shop",
        "xin lỗi nha",
        "can I return a damaged item?",
        "my cousin prefers the blue one",
        "I'm not allergic to anything",
        "[card]",
        "",
        "🙂",
    ],
)
def test_questions_suppositions_denials_and_others_tastes_leave_nothing(text):
    assert taken(text) == []


def test_200_messages_of_small_talk_leave_no_notes():
    openings = ["", "chào em, ", "hihi ", "dạ, ", "ủa, ", "hi, ", "well, ", "ok so ", "alo shop ơi, ", "hey! "]
    remarks = [
        "trời hôm nay oi quá",
        "mình mới ngủ dậy nên trả lời hơi chậm",
        "cuối tuần nhà mình đi Vũng Tàu chơi",
        "em tư vấn nhiệt tình ghê",
        "chúc shop buôn may bán đắt",
        "tối qua thức khuya xem đá bóng",
        "mình chỉ vào xem cho vui thôi",
        "để anh bàn với vợ đã",
        "sap tet roi nhanh that",
        "ban tra loi nhanh ghe",
        "minh cung khong biet nua",
        "sáng nay kẹt xe kinh khủng",
        "hope you're having a lovely week",
        "sorry for the slow reply",
        "I love this time of year",
        "the kids are finally asleep",
        "just browsing for now",
        "I always forget what day it is",
        "you've been very helpful",
        "the weather is awful again",
    ]
    messages = [opening + remark for opening, remark in itertools.product(openings, remarks)]
    assert len(messages) == 200
    assert [text for text in messages if taken(text)] == []


def test_values_that_change_apart_are_noted_apart():
    notes = take_notes("Hi! My address is 7 Birch Lane and my number is 0905000123. Do you gift wrap?", LANGUAGES)
    assert [(note.topic, note.text) for note in notes] == [
        ("address", "My address is 7 Birch Lane"),
        ("phone", "and my number is 0905000123"),
    ]


def test_a_new_value_leaves_the_old_one_out():
    (note,) = take_notes("số cũ 0905000123 mình bỏ rồi, số mới là 0905000456", LANGUAGES)
    assert note.text == "số mới là 0905000456"


def test_a_complaint_keeps_what_it_is_about():
    text = "I ordered a desk lamp on Monday. It arrived with a cracked shade"
    assert [(note.kind, note.text) for note in take_notes(text, LANGUAGES)] == [("complaint", text)]


@pytest.mark.parametrize("text", ["đơn này giao tới 5 Lê Duẩn nhé", "mình ở nhà với 2 mèo", "mai giao sau 3h nhé"])
def test_a_passing_request_does_not_take_a_lasting_topic(text):
    assert not {topic for _, topic, _ in taken(text)} & {"address", "hours:delivery"}


def test_a_long_message_leaves_few_short_notes_and_keeps_the_standing_one():
    text = " ".join(f"Đơn AB{1000 + n} bị móp." for n in range(40)) + " Hộp bị vỡ" + " rất" * 300 + ". Tôi dị ứng mè."
    notes = take_notes(text, LANGUAGES)
    assert len(notes) == MOST_NOTES
    assert notes[-1].text == "Tôi dị ứng mè"
    (long,) = take_notes("hộp bị vỡ" + " nhiều" * 300, LANGUAGES)
    assert len(long.text) <= LONGEST_NOTE


PIECES = ["mình", "dị ứng", "đơn", "#12", "bị", "vỡ", ",", "?", "\n", "a@b.vn", "[otp]", "ở", "5", "Huế", "$3", "và"]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=20).map(" ".join))
def test_notes_are_always_the_customers_own_words(text):
    assert all(note.text in " ".join(clean(text).split()) for note in take_notes(text, LANGUAGES))


def test_another_language_needs_only_its_file(tmp_path):
    (tmp_path / "fr.yaml").write_text("notes:\n  cues:\n    grievance: [déçu]\n  filler: [je, suis]\n", "utf-8")
    (tmp_path / "de.yaml").write_text("other:\n  key: value\n", "utf-8")
    assert taken("je suis déçu") == []
    assert take_notes("je suis déçu", load(tmp_path / "fr.yaml", tmp_path / "de.yaml"))[0].kind == "complaint"


MESSAGE = "Hello there! Our cellar floods each spring. My email is kim@example.com. Is it in stock?"


def test_a_model_may_add_what_the_rules_miss():
    note = quoted_note("our cellar  floods each spring", "fact", MESSAGE, LANGUAGES)
    assert (note.text, note.kind, note.topic) == ("Our cellar floods each spring", "fact", None)


def test_only_a_quote_that_holds_the_value_gets_its_topic():
    assert quoted_note("My email is kim@example.com", "preference", MESSAGE, LANGUAGES).topic == "email"
    assert quoted_note("My email is", "fact", MESSAGE, LANGUAGES).topic is None


@pytest.mark.parametrize(
    ("quote", "kind"),
    [
        ("The cellar is damp", "fact"),
        ("Our cellar floods each spring", "imported"),
        ("Hello there!", "fact"),
        ("Is it in stock?", "order"),
        ("ellar flo", "fact"),
        (" ", "fact"),
    ],
)
def test_a_model_may_not_invent_or_keep_idle_words(quote, kind):
    assert quoted_note(quote, kind, MESSAGE, LANGUAGES) is None


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("hôm 14/2 mình hỏi gì", [("2030-02-14", "2030-02-14")]),
        ("ngày 9 tháng 11 năm 2028", [("2028-11-09", "2028-11-09")]),
        ("what happened in February 2028", [("2028-02-01", "2028-02-29")]),
        ("on May 3rd, 2029", [("2029-05-03", "2029-05-03")]),
        ("hom qua", [("2030-06-09", "2030-06-09")]),
        ("it may rain on 31/2", []),
    ],
)
def test_dates_in_a_question(text, days):
    found = named_days(text, read(text, LANGUAGES), [2030], date(2030, 6, 10))
    assert [(first.isoformat(), last.isoformat()) for first, last in found] == days


@pytest.mark.parametrize("typed", [str, fold])
@pytest.mark.parametrize(
    "text",
    [
        "wifi nhà mình hơi chậm",
        "máy tính anh bữa nay lag quá",
        "ấy chết, nhắn lộn người",
        "em nhầm",
        "sorry, wrong button",
        "my connection is a bit slow",
        "chị đang nấu canh chua cá lóc",
        "nhỏ cháu mình mê mấy con gấu bông",
        "see you after the weekend",
        "mật khẩu em đặt là [password]",
    ],
)
def test_a_passing_remark_is_neither_a_complaint_nor_a_fact(text, typed):
    assert taken(typed(text)) == []


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("app bên bạn lag quá", ("complaint", None, False)),
        ("cái quần hơi chật", ("complaint", None, False)),
        ("tàu chạy trễ làm chị lỡ buổi họp", ("complaint", None, False)),
        ("tôi chơi vĩ cầm trong dàn nhạc", ("fact", None, False)),
        ("my toaster died", ("complaint", None, False)),
        ("tiệm chị nghỉ sau 4 giờ chiều", ("preference", "hours", True)),
        ("chỉ giao buổi sáng nhé, chiều không ai mở cổng", ("preference", "hours:delivery", True)),
        ("mẹ tôi không nuốt được thuốc viên", ("constraint", None, True)),
        ("I have a weak right ankle", ("constraint", None, True)),
        ("I'm a Sapphire traveller with you", ("tier", "tier", True)),
    ],
)
def test_each_way_of_telling_makes_one_note_of_its_kind(text, noted):
    assert taken(text) == [noted]


def test_asking_for_ones_size_does_not_replace_it():
    assert not any(topic for _, topic, _ in taken("gửi chị cái váy theo cỡ chị đang mặc"))


def test_a_phrase_with_choices_stands_for_each(tmp_path):
    (tmp_path / "fr.yaml").write_text("notes:\n  cues:\n    grievance: [très|trop déçu|fâché]\n", "utf-8")
    languages = load(tmp_path / "fr.yaml")
    texts = ["très déçu", "trop déçu", "trop fâché", "très trop"]
    assert [bool(take_notes(text, languages)) for text in texts] == [True, True, True, False]


@pytest.mark.parametrize(
    "text", ["pha cho mình ly trà vị mình thích nhé", "lấy anh cây bút anh hay dùng", "get me the soap I like"]
)
def test_asking_for_the_usual_leaves_no_preference_to_replace_it(text):
    assert [note for note in take_notes(text, LANGUAGES) if note.kind == "preference"] == []


def test_someone_who_only_asks_about_an_illness_is_no_constraint():
    assert not any(note.standing for note in take_notes("mẹ mình nhờ hỏi về sữa tiểu đường", LANGUAGES))


def test_a_house_number_after_a_word_for_delivery_is_an_address():
    assert [note.topic for note in take_notes("từ tuần sau giao 14 Lý Tự Trọng, Cần Thơ", LANGUAGES)] == ["address"]


def test_a_street_whose_name_starts_like_a_currency_is_still_an_address():
    assert [note.topic for note in take_notes("địa chỉ của mình: 52 Đồng Đen, Tân Bình", LANGUAGES)] == ["address"]
