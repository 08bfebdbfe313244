from datetime import datetime

import pytest

from ghinho.records import Note


def test_after_three_addresses_the_context_holds_only_the_last(desk):
    first, second, third = "mình ở 3 Hàng Bài", "mình dọn sang 40 Kim Mã rồi", "địa chỉ mới là 77 Xuân Thủy"
    for address in (first, second, third, first):
        desk.hear(address)
        assert desk.context("gửi về địa chỉ của mình nhé") == [address]
    assert [note["current"] for note in desk.notes.of("lan")] == [False, False, False, True]


def test_an_office_address_does_not_retire_the_home(desk):
    desk.hear("I live at 7 Birch Lane", "my office is at 90 Dock Road")
    assert len(desk.context("which address do you have?")) == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mình thích trà sen", "mình chuyển sang uống trà lài rồi"),
        ("I always drink espresso", "I only drink green tea now"),
        ("mình đi giày size 40", "giờ mình lên size 41 rồi"),
        ("con chó nhà mình nặng 8kg", "giờ chó lên 11kg rồi"),
        ("our team has 6 licences", "we need 9 licences now"),
        ("chị học lớp yoga sáng sớm", "chị đổi qua lớp yoga ban đêm"),
        ("con gái chị mang dép số đo 24", "chân lớn rồi, giờ mang dép size 26"),
        ("invoices go to our accountant, pay@example.com", "send invoices to kim@example.org from now on"),
    ],
)
def test_a_change_of_mind_retires_what_it_is_about(desk, old, new):
    unrelated = "I prefer paper wrapping"
    desk.hear(old, unrelated)
    assert old in desk.rank("anything")
    desk.hear(new)
    assert set(desk.rank("anything")) == {unrelated, new}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("quán mình có 8 bàn gỗ", "giờ quán mình bán 30 món"),
        ("con gái chị mang dép size 24", "giờ chị mang dép size 37"),
        ("số của mình là 0905000123", "giờ mình chỉ thích điện thoại màu đen"),
    ],
)
def test_news_of_another_matter_retires_nothing(desk, old, new):
    desk.hear(old, new)
    assert set(desk.rank("anything")) == {old, new}


@pytest.mark.parametrize(
    ("query", "recalled"),
    [
        ("có ship đi Cà Mau không", False),
        ("bảo hành bao lâu vậy shop", False),
        ("is this one waterproof?", False),
        ("mai ship cho mình nhé", True),
        ("mẻ tới có khá hơn không", True),
    ],
)
def test_a_complaint_is_recalled_for_the_customers_own_affairs_only(desk, query, recalled):
    desk.hear("kiện hàng giao trễ 4 ngày")
    assert bool(desk.context(query)) == recalled


def test_a_complaint_that_is_only_pointed_at_yields_to_a_clear_match(desk):
    promise = "quản lý hứa giảm tiền gửi xe cho mình"
    desk.hear("cái quạt bị hỏng", promise)
    assert desk.context("sao tiền gửi xe đợt này chưa giảm") == [promise]


def test_a_clothing_size_leaves_the_shoe_size(desk):
    desk.hear("mình đi giày size 40", "mình mặc size L")
    assert len(desk.rank("size")) == 2


def test_recalled_text_is_not_stored_again(desk):
    desk.hear("Tôi dị ứng mè", "cái ấm bị rỉ nước")
    recalled = desk.context("cái ấm sao rồi")
    assert len(recalled) == 2
    assert desk.hear(*recalled, *(f"{text.upper()}!" for text in recalled)) == 0


def test_a_corrected_value_is_no_repeat(desk):
    assert desk.hear("my email is kim.le@example.com", "my email is kim_le@example.com") == 2


def test_standing_notes_always_load_and_others_only_when_relevant(desk):
    desk.hear("tôi là khách VIP", "kiện hàng giao trễ 4 ngày", "mình thích nến mùi quế")
    assert desk.context("bãi đậu ở đâu") == ["tôi là khách VIP"]
    assert desk.context("ship có kịp không") == ["tôi là khách VIP", "kiện hàng giao trễ 4 ngày"]


def test_many_constraints_do_not_push_out_the_tier(desk):
    desk.hear("I'm a Gold member", *(f"I'm allergic to {food}" for food in ("sesame", "kiwi", "soy", "mustard")))
    allergies = [f"I'm allergic to {food}" for food in ("mustard", "soy", "kiwi", "sesame")]
    assert desk.context("") == desk.context("is there sesame in it?") == [*allergies, "I'm a Gold member"]


ORDERS = ["đơn KS7702 là cái kệ sách", "đơn KS7750 là cái đèn bàn", "đơn KS7791 là tấm thảm"]


@pytest.mark.parametrize("query", ["đơn KS7750 tới đâu rồi", "ks-7750?", "7750 giao chưa", "cai den ban toi dau roi"])
def test_a_question_about_one_order_brings_no_other(desk, query):
    desk.hear(*ORDERS)
    assert desk.context(query) == [ORDERS[1]]


def test_an_unknown_order_brings_none(desk):
    desk.hear(*ORDERS)
    assert desk.context("đơn KS9000 là cái gì") == []


def test_an_old_order_is_found_among_hundreds(desk):
    desk.add(Note(ORDERS[0], "order", thread_id="old"))
    desk.add(*(Note(f"đơn KS{1000 + n} giao chưa tới", "order", thread_id=f"t{n % 20}") for n in range(300)))
    assert desk.context("đơn 7702 giao chưa tới à") == [ORDERS[0]]


def test_pointing_back_finds_a_complaint_that_shares_no_word(desk):
    desk.hear("the vase arrived chipped", "I usually pay in cash")
    assert desk.context("I hope it goes better than last time") == ["the vase arrived chipped"]


def test_the_embedder_is_left_alone_when_there_is_nothing_to_search(desk):
    assert desk.notes.embed([]) == desk.context("xin chào") == desk.rank("xin chào") == []
    assert desk.embeddings.calls == 0
    desk.hear("tôi dị ứng mè", "cái ấm bị rỉ nước")
    calls = desk.embeddings.calls
    assert desk.context(" ") == ["tôi dị ứng mè"]
    assert desk.embeddings.calls == calls


def test_a_customers_own_top_3_survives_thousands_of_closer_notes(desk):
    own = [f"the blue kettle had fault {n}" for n in range(3)]
    desk.add(*(Note(text, "imported") for text in [*own, "we spoke about curtains"]))
    desk.add(*(Note("blue kettle", "imported", source=str(n)) for n in range(2000)), customer="other")
    assert sorted(desk.rank("blue kettle", 3)) == own


def said(text, source, speaker=None, at=None, thread=None):
    return Note(
        text, "imported", speaker=speaker, at=at and datetime.fromisoformat(at), thread_id=thread, source=source
    )


def sources(desk, query, k):
    return [found.source for found in desk.notes.rank("lan", query, k)]


def test_an_answer_is_found_by_its_question(desk):
    desk.add(
        said("Which colour for the sofa?", "question", thread="a"),
        said("Dark green", "answer", thread="a"),
        *(said(f"Fine weather {n}", str(n), thread="a") for n in range(5)),
    )
    assert sources(desk, "sofa colour", 2) == ["question", "answer"]


def test_a_named_speaker_or_date_decides_between_equals(desk):
    desk.add(
        said("I returned a lamp", "a", "Mai", "2024-03-05"),
        said("I returned a lamp", "b", "Tom Reed", "2024-07-20"),
        said("I returned a lamp", "c", "Ivy", "2024-09-01"),
    )
    assert sources(desk, "What was Mai's lamp?", 1) == sources(desk, "lamp in March 2024", 1) == ["a"]
    assert sources(desk, "What did Tom return?", 1) == sources(desk, "cái đèn hôm 18/7", 1) == ["b"]


def test_what_is_known_about_a_customer_is_what_they_said_and_still_holds(desk):
    assert desk.notes.about("lan") == []
    desk.hear("tôi dị ứng mè", "mình ở 3 Hàng Bài", "địa chỉ mới là 77 Xuân Thủy", "cái ấm bị rỉ nước")
    desk.add(Note("hay trả giá", "imported"), Note("Đã duyệt hồ sơ", "decision", speaker="staff"))
    known = [note.text for note in desk.notes.about("lan")]
    assert known == ["tôi dị ứng mè", "cái ấm bị rỉ nước", "địa chỉ mới là 77 Xuân Thủy"]
    desk.add(*(Note(f"kệ số {n}", "fact") for n in range(9)))
    assert [note.text for note in desk.notes.about("lan")] == [
        "tôi dị ứng mè",
        *(f"kệ số {n}" for n in range(8, 1, -1)),
    ]
