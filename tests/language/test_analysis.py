"""The one reading of a text, and that understanding, notes and search all go by it. The probes are model-labelled."""

import gc
import time
import weakref

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ghinho.language.analysis import Analysis, analyze, forget_texts
from ghinho.language.cues import dialogue_cues
from ghinho.language.files import load
from ghinho.retrieval.search.reader import question_reader
from ghinho.understanding import Situation, understand
from ghinho.understanding.noting import take_notes
from ghinho.understanding.noting.clauses import clauses

LANGUAGES = load()
NO_FORM = Situation((), {})
QUESTIONS = [
    "phí giao ra đảo tính sao",
    "nồi này dùng bếp từ đc hok shop",
    "bao hanh may thang vay ad",
    "tiệm có gói quà không chị mua tặng sếp",
    "đơn của tui tới đâu r",
    "sao mãi chưa thấy hàng",
    "không nhận được mã thì làm thế nào",
    "k biết size nào vừa",
    "hàng về chưa em",
    "mai tiệm nghỉ à",
    "cai nay gia bnhieu",
    "bên mình có mấy chi nhánh",
    "màu be?",
    "khi nào thì có hàng",
    "gói năm có gì khác",
    "do u ship to islands",
    "is parking free",
    "can I pay on delivery",
    "hi what sizes do you stock",
    "the deposit is how much",
    "in which branch is the sale",
    "why hasn't it shipped",
    "was my parcel sent",
]
STATEMENTS = [
    "gọi ba lần mà không ai nghe máy",
    "lần nào cũng giao trễ",
    "kiện nào của chị cũng để ở sảnh",
    "bao giờ có hàng thì nhắn anh",
    "mình chưa nhận được thông báo gì",
    "đợi mấy hôm nay rồi",
    "mấy cái ly bị nứt",
    "chị không ăn cay đâu",
    "mình thích sữa chua",
    "anh đang tính vay",
    "may loc nuoc bi hong",
    "đã đánh giá 5 sao cho tiệm",
    "mình làm ở tiệm bánh Sao Khuê",
    "có gì cứ nhắn zalo",
    "the lid was cracked when I opened the box",
    "was charged twice last week",
    "the mug arrived late and has a chip",
    "I have to avoid peanuts",
    "do not ring the bell",
    "the blender, which was new, leaks",
    "what a mess",
    "Do Kim Ngan",
    "my parcel is late",
]


def asked(text):
    """Whether understanding, notes and search each take the text for a question."""
    return (
        understand(text, NO_FORM, LANGUAGES).is_question,
        any("question" in clause.labels for clause in clauses(text, LANGUAGES)),
        bool(question_reader(LANGUAGES).question(text).asks),
    )


@pytest.mark.parametrize("text", QUESTIONS + STATEMENTS)
def test_understanding_notes_and_search_agree_on_what_is_a_question(text):
    assert asked(text) == (text in QUESTIONS,) * 3


@given(
    st.lists(st.sampled_from([*QUESTIONS, *STATEMENTS]), min_size=2, max_size=4), st.sampled_from([", ", ". ", "\n"])
)
def test_they_agree_clause_by_clause_in_a_longer_message(parts, between):
    text = between.join(parts)
    asking = [clause.asks for clause in analyze(text, LANGUAGES).clauses]
    assert asked(text) == (any(asking),) * 3


def test_a_request_is_searched_for_but_is_no_question():
    [clause] = analyze("mình muốn đổi sang gói năm", LANGUAGES).clauses
    assert (clause.requests, clause.asks) == (True, False)
    assert asked("mình muốn đổi sang gói năm") == (True, False, True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("áo bị rách, đổi được không", [("áo bị rách", ""), ("đổi được không", "asks")]),
        ("nếu trễ thì hủy nhưng chị chưa vội", [("nếu trễ thì hủy", "supposes"), ("nhưng chị chưa vội", "denies")]),
        ("em bận lắm đừng gọi", [("em bận lắm", ""), ("đừng gọi", "denies")]),
        ("không sao, lỡ chuyến xe thôi", [("không sao", ""), ("lỡ chuyến xe thôi", "")]),
        ("nghe nói tiệm dời đi", [("nghe nói tiệm dời đi", "quotes")]),
        ('it says, "pay by noon"', [("it says", ""), ("pay by noon", "quotes")]),
        ("I have no car can you deliver", [("I have no car", "denies"), ("can you deliver", "asks")]),
        ("how much is tea and cake", [("how much is tea", "asks"), ("and cake", "asks")]),
        ("how much is tea and I am vegan", [("how much is tea", "asks"), ("and I am vegan", "")]),
    ],
)
def test_what_each_clause_does(text, expected):
    analysis = analyze(text, LANGUAGES)
    assert [
        (
            " ".join(word.text for word in analysis.typed[clause.first : clause.last]),
            " ".join(mood for mood in ("asks", "denies", "supposes", "quotes") if getattr(clause, mood)),
        )
        for clause in analysis.clauses
    ] == expected


@pytest.mark.parametrize(
    ("text", "standard", "language", "accented"),
    [
        ("e ko bít phí bn", "em không biết phí bao nhiêu", "vi", True),
        ("co free ship k", "co miễn phí giao hàng không", "vi", False),
        ("size M giá 30 k cách 5 km", "size M giá 30 k cách 5 km", "vi", True),
        ("đúng rồiii", "đúng rồi", "vi", True),
        ("r u open at the inn", "are you open at the inn", "en", False),
        ("12345", "12345", None, False),
    ],
)
def test_spelling_and_language(text, standard, language, accented):
    analysis = analyze(text, LANGUAGES)
    assert " ".join(word.text for each in analysis.standard for word in each) == standard
    assert (analysis.language, analysis.accented) == (language, accented)


def test_one_table_of_chat_spellings_serves_every_reader():
    assert take_notes("mik khum ăn đc hành", LANGUAGES)[0].kind == "constraint"
    assert dialogue_cues("đơn của mik đâu ròi", LANGUAGES) == {"it", "chasing", "follow_up"}


def test_a_message_is_read_once_until_it_is_forgotten(monkeypatch):
    made, read = [], Analysis.__init__
    monkeypatch.setattr(Analysis, "__init__", lambda self, *given: made.append(weakref.ref(self)) or read(self, *given))
    forget_texts()
    asked("ấm bị rò, đổi được không?")
    dialogue_cues("ấm bị rò, đổi được không?", LANGUAGES)
    assert len(made) == 1
    forget_texts()
    gc.collect()
    assert made[0]() is None


@given(
    st.text() | st.lists(st.sampled_from(["k", "có", "free", "ship", "is", '"', "?", ",", "và", "bn"])).map(" ".join)
)
def test_the_clauses_hold_every_word_once(text):
    analysis = analyze(text, LANGUAGES)
    assert [i for clause in analysis.clauses for i in clause.span] == list(range(len(analysis)))


@pytest.mark.parametrize("unit", ["không ", "có k e ", '"a", ', "“", "và what "])
def test_a_long_message_is_read_in_time(unit):
    started = time.process_time()
    assert analyze(f"x {unit * 10_000}", LANGUAGES).clauses
    assert time.process_time() - started < 3
