"""Whole turns: what leaves a note, what takes one back, and what is then recalled. The messages are model-labelled."""

from datetime import datetime

import pytest

from ghinho import Agent
from ghinho.language.text import fold
from tests.notes.conftest import WordEmbeddings


@pytest.fixture
def agent(tmp_path):
    with Agent("support", db=str(tmp_path / "notes.db"), embeddings=WordEmbeddings()) as opened:
        yield opened


def say(agent, *messages, thread="first"):
    return [agent.send(thread, text, customer_id="lan") for text in messages][-1]


def current(agent):
    return [note["text"] for note in agent.export("lan")["notes"] if note["current"]]


@pytest.mark.parametrize("typed", [str, fold])
def test_only_what_is_asserted_of_oneself_or_of_us_is_noted(agent, typed):
    messages = [
        "tôi bị dị ứng gì?",
        "rơi vỡ thì sao?",
        "đọc lại thông tin của chị giúp chị",
        "0905000123",
        "giả sử chị là khách VIP",
        "my friend is allergic to kiwi",
        "I ordered one from another shop. It came broken",
    ]
    say(agent, *map(typed, messages))
    assert current(agent) == []


def test_a_question_about_an_allergy_is_answered_from_its_note(agent):
    assert "dị ứng mè" in say(agent, "tôi dị ứng mè", "tôi bị dị ứng gì?").reply
    assert current(agent) == ["tôi dị ứng mè"]


def test_another_shops_fault_is_not_our_complaint(agent):
    say(agent, "Bạn chị mua bên shop khác bị giao chậm, rất bực")
    assert not say(agent, "đơn của chị giao có kịp không", thread="later").memories


def test_the_customers_own_matter_is_kept_from_a_story_about_others(agent):
    say(agent, "Bạn chị mua bên shop khác bị giao chậm. Chị dị ứng tôm nhé")
    assert current(agent) == ["Chị dị ứng tôm nhé"]


def test_no_note_on_health_is_left_out(agent):
    told = ["tôi dị ứng tôm", "tôi dị ứng đậu phộng", "tôi bị tiểu đường", "tôi ăn chay", "chỉ gọi tôi sau 5 giờ chiều"]
    say(agent, *told)
    assert {memory.text for memory in say(agent, "chào em", thread="later").memories} == set(told)


OTHERS = ["mình thích nến mùi quế", "tôi bị tiểu đường", "cái ấm bị rỉ nước"]


@pytest.mark.parametrize(
    ("told", "retraction"),
    [
        ("chị bị dị ứng hải sản", "chị hết dị ứng rồi"),
        ("chi di ung tom", "chi het di ung tom roi"),
        ("I prefer deliveries in the morning", "forget what I said about mornings"),
        ("I'm allergic to eggs", "that wasn't true"),
        ("I'm allergic to eggs", "I'm not allergic to eggs any more"),
        ("anh ăn chay", "anh không ăn chay nữa"),
        ("mình thích trà sen", "xóa ghi chú trà sen đi"),
        ("mình ở 3 Hàng Bài", "mình không ở địa chỉ đó nữa"),
        ("tôi là khách VIP", "nãy tôi nói đùa thôi"),
    ],
)
def test_a_retraction_retires_its_note_and_no_other(agent, told, retraction):
    say(agent, *OTHERS, told)
    assert current(agent) == [*OTHERS, told]
    turn = say(agent, retraction)
    assert current(agent) == OTHERS
    assert told not in [memory.text for memory in turn.memories]
    assert told in [note["text"] for note in agent.export("lan")["notes"]]


@pytest.mark.parametrize(
    ("told", "later"),
    [
        (["chị dị ứng đậu phộng"], "chị hết dị ứng đậu nành rồi"),
        (["chi di ung tom"], "chi het di ung cua roi"),
        (["chị dị ứng trứng"], "bé nhà chị hết dị ứng trứng rồi"),
        (["chị dị ứng tôm", "chị dị ứng sữa"], "chị hết dị ứng rồi"),
        (["chị dị ứng tôm và đậu phộng"], "chị hết dị ứng tôm rồi"),
        (["tôi bị tiểu đường và dị ứng tôm"], "tôi hết dị ứng rồi"),
        (["chị dị ứng tôm"], "chị hết dị ứng chưa nhỉ?"),
        (["chị dị ứng tôm"], "nếu chị hết dị ứng thì chị báo sau"),
        (["chị dị ứng tôm"], "bạn chị hết dị ứng rồi"),
        (["chị dị ứng tôm"], "chị chưa hết dị ứng"),
        (["chị dị ứng tôm"], "thôi không cần nữa"),
        (["I'm allergic to eggs"], "don't forget that"),
        (["I'm allergic to eggs"], "never mind"),
        (["kiện hàng giao trễ 4 ngày"], "không được giao trễ nữa"),
        (["đừng gọi cho chị buổi sáng"], "không cần gọi buổi sáng nữa"),
        (["tôi không ăn được cay"], "tôi không ăn cay nữa"),
        (["I'm allergic to eggs", "when do you open?"], "that wasn't true"),
    ],
)
def test_a_note_stays_unless_it_is_plainly_the_one_taken_back(agent, told, later):
    say(agent, *told)
    before = current(agent)
    say(agent, later)
    assert before and current(agent)[: len(before)] == before


def test_one_of_two_allergies_can_be_taken_back(agent):
    say(agent, "chị dị ứng tôm", "chị dị ứng sữa")
    say(agent, "bỏ ghi chú dị ứng tôm", thread="later")
    assert current(agent) == ["chị dị ứng sữa"]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Địa chỉ giao hàng: 12 Lê Lợi, Huế", "Địa chỉ mới: 45 Trần Phú, Đà Nẵng"),
        ("Khách ở 12 Lê Lợi, quận 1", "Khách đã chuyển đến 45 Trần Phú, quận 5"),
        ("Lives at 7 Birch Lane", "Moved to 90 Dock Road"),
        ("Customer's address is 7 Birch Lane", "New address: 90 Dock Road"),
    ],
)
def test_a_remembered_address_supersedes_the_one_before(agent, old, new):
    agent.remember("lan", old)
    agent.remember("lan", new)
    assert current(agent) == [new]


def test_an_address_of_an_earlier_date_supersedes_nothing(agent):
    agent.remember("lan", "Địa chỉ: 45 Trần Phú")
    for _ in range(2):
        agent.remember("lan", "Địa chỉ: 12 Lê Lợi", at=datetime(2020, 1, 1))
    assert len(agent.export("lan")["notes"]) == 2
    assert current(agent) == ["Địa chỉ: 45 Trần Phú"]
    assert [hit.text for hit in agent.recall("lan", "địa chỉ")] == ["Địa chỉ: 45 Trần Phú"]
