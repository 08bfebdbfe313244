"""Answering, offering and declining, with the real embedder and reranker."""

import pytest
from samples import say

from ghinho import Agent
from ghinho.cli.demo import SAMPLE
from ghinho.encoders import reranker
from ghinho.errors import GhinhoError

MENU = """# Thực đơn Tiệm Cò Con

| STT | Sản phẩm | Giá | Thời gian làm |
|---|---|---|---|
| 1 | Bánh mì que | 12000 | 10 phút |
| 2 | Bánh bông lan | 240000 | 3 giờ |

## Giao bánh

Giao hàng miễn phí. (Đơn đi Phú Quốc chịu phụ phí 70.000đ.)
Bánh được đóng trong hộp giấy.

## Đặt trước

Bánh cưới cần đặt cọc 500.000đ, tiền cọc được trả lại sau 2 ngày.
"""
BRANCHES = "# Chi nhánh\n## Chi nhánh Huế\nĐịa chỉ: 3 Bến Nghé.\n## Chi nhánh Vinh\nĐịa chỉ: 60 Lê Mao."
WHERE = "tiệm ở đâu thế"


@pytest.fixture
def empty(open_agent):
    return open_agent("support", embeddings=None)


@pytest.fixture
def shop(empty):
    empty.ingest(SAMPLE / "policies")
    return empty


@pytest.fixture
def bakery(empty):
    empty.add_document("faq_2024.md", MENU.encode())
    empty.add_document("cn.md", BRANCHES.encode())
    return empty


def test_a_neighbouring_fee_is_not_claimed_and_leaves_a_gap(shop):
    turn = say(shop, "Phí gói quà bao nhiêu?")
    assert turn.documents == () and "000" not in turn.reply and "%" not in turn.reply
    assert [gap.question for gap in shop.gaps()] == ["Phí gói quà bao nhiêu?"]


def test_a_province_gets_the_row_for_other_provinces_and_so_does_its_follow_up(shop):
    first, second = say(shop, "ship về Cà Mau mấy ngày"), say(shop, "có miễn phí không")
    assert "3 đến 5 ngày" in first.reply and "1 đến 2" not in first.reply
    assert "35.000đ" in second.reply and "20.000đ" not in second.reply


def test_two_questions_get_two_answers(shop):
    turn = say(shop, "Phí giao dịch bao nhiêu? Máy POS bảo hành bao lâu?")
    assert "1,2%" in turn.reply and "12 tháng" in turn.reply and len(turn.documents) == 2


def test_the_half_that_has_no_answer_is_the_gap(shop):
    assert "12 tháng" in say(shop, "Máy POS bảo hành bao lâu? Có tuyển thợ làm bánh không?").reply
    assert [gap.question for gap in shop.gaps()] == ["Có tuyển thợ làm bánh không?"]


@pytest.mark.parametrize(
    "messages",
    [["cho mình hỏi về máy POS", "bảo hành bao lâu"], ["Quán mình mới mở, khách đông lắm. Máy POS bảo hành bao lâu?"]],
)
def test_a_question_may_be_split_or_follow_a_story(shop, messages):
    assert any("12 tháng" in say(shop, each).reply for each in messages)


def test_a_question_beside_a_note_gets_both_a_note_and_a_gap(shop):
    say(shop, "Chị ăn chay, shop có bánh chay không em?")
    assert [note["kind"] for note in shop.export("lan")["notes"]] == ["constraint"]
    assert len(shop.gaps()) == 1


def test_a_question_beside_a_value_is_answered_before_the_next_field(open_agent):
    agent = open_agent("loan", embeddings=None)
    agent.ingest(SAMPLE / "policies")
    turn = say(agent, "tôi muốn vay tiền", "Phạm Thị Mơ", "0987001122, mà máy POS bảo hành bao lâu?")
    assert "12 tháng" in turn.reply and (turn.state.values["phone"], turn.asked) == ("0987001122", "birth")


def test_a_bracket_is_quoted_when_it_is_what_answers(bakery):
    assert "70.000đ" in say(bakery, "Giao đi Phú Quốc có mất phí không?").reply


def test_a_cell_is_said_in_a_sentence_under_the_documents_title(bakery):
    turn = say(bakery, "chào shop", "bánh bông lan giá bao nhiêu")
    assert turn.reply == "Theo tài liệu “Thực đơn Tiệm Cò Con”, với sản phẩm Bánh bông lan thì giá là 240.000."
    assert turn.documents[0].source.startswith("faq_2024.md")
    assert "12.000" in say(bakery, "còn bánh mì que?").reply
    assert "10 phút" in say(bakery, "làm mất bao lâu").reply


def test_an_answer_is_not_pasted_twice(bakery):
    first, again = (say(bakery, "bánh bông lan giá bao nhiêu") for _ in range(2))
    assert "240.000" in first.reply and "240.000" not in again.reply
    assert again.documents == () and "Gặp nhân viên" in again.options


def test_another_question_on_the_same_sentence_gets_its_clause(bakery):
    turn = say(bakery, "bánh cưới đặt cọc bao nhiêu", "bao lâu thì được trả lại tiền cọc")
    assert "sau 2 ngày" in turn.reply and "500.000đ" not in turn.reply


@pytest.mark.parametrize("typed", ["{label}", "{number}", "số {number} nhé", "cái thứ {number}", "the {nth}"])
def test_an_offer_claims_nothing_and_a_pick_gets_its_answer(bakery, typed):
    offer = say(bakery, WHERE)
    assert offer.documents == () and "Lê Mao" not in offer.reply and "Chi nhánh Vinh" in offer.reply
    place = offer.options.index("Chi nhánh Vinh")
    turn = say(bakery, typed.format(label="chi nhanh vinh", number=place + 1, nth=("first", "second", "third")[place]))
    assert "60 Lê Mao" in turn.reply and turn.documents[0].source == "cn.md › Chi nhánh › Chi nhánh Vinh"


def test_a_pick_teaches_nothing_until_staff_say_so(bakery):
    say(bakery, WHERE, "Chi nhánh Vinh")
    (gap,) = bakery.gaps()
    assert (gap.question, gap.picked) == (WHERE, ("Địa chỉ: 60 Lê Mao.",))
    assert say(bakery, WHERE, thread="u", customer="hoa").documents == ()
    bakery.teach(gap.question, gap.picked[0])
    assert "60 Lê Mao" in say(bakery, WHERE, thread="v", customer="mai").reply
    assert bakery.gaps() == []


def test_a_topic_that_was_removed_meanwhile_is_not_answered(bakery):
    say(bakery, WHERE)
    bakery.remove_document("cn.md")
    turn = say(bakery, "Chi nhánh Vinh")
    assert turn.documents == () and "Gặp nhân viên" in turn.options


def test_a_lesson_on_one_cake_is_only_offered_for_another(empty):
    empty.teach("Bánh kem dâu để được mấy ngày?", "Để được 2 ngày trong tủ mát.")
    turn = say(empty, "Bánh su kem để được mấy ngày?")
    assert "2 ngày" not in turn.reply and turn.documents == ()
    assert "2 ngày" in say(empty, "banh kem dau de dc may ngay v shop", thread="u").reply


def test_wordings_of_one_answer_strengthen_each_other(empty):
    def chance():
        return empty._retrieval.lessons.match("The cash machine kept my card").topics[0].found.score

    empty.teach("Where do I see my statement?", "In the app.")
    empty.teach("My card is stuck.", "Call the card desk.")
    alone = chance()
    for wording in ("The ATM ate my card.", "The machine won't give my card back.", "An ATM swallowed my card"):
        empty.teach(wording, "Call the card desk.")
    assert chance() > alone


@pytest.mark.parametrize("who", ["của Thu Hà", "của TRAN THU HA", "đơn 091 234 567", "ha@example.com đặt"])
def test_an_offered_lesson_does_not_show_who_first_asked_it(empty, who):
    empty.teach(f"Tôi là Trần Thu Hà, số 0912345678, bánh kem dâu {who} để được mấy ngày?", "Hai ngày.")
    (topic, _) = say(empty, "Bánh su kem của Thu Hà để được mấy ngày?").options
    assert "Bánh kem dâu" in topic and not any(each in topic.lower() for each in ("thu h", "091", "567", "@"))


def test_lessons_that_merely_say_yes_are_not_wordings_of_one(empty):
    for question in ("Shop có gói quà không?", "Shop có xuất hóa đơn không?", "Shop có chỗ đậu xe hơi không?"):
        empty.teach(question, "Dạ có ạ.")
    assert say(empty, "Shop có gói quà không?", "Shop có xuất hóa đơn không?").reply == "Dạ có ạ."
    assert say(empty, "Shop có chỗ đậu xe tải không?").documents == ()


@pytest.mark.parametrize(
    ("name", "text", "question", "expected"),
    [
        ("a.md", "# Tiệm\nMở cửa từ 8h đến 22h\n\nCó chỗ gửi xe miễn phí.", "Tiệm mở cửa mấy giờ?", "22h"),
        ("a.md", "Nồi được bảo hành 12 tháng nếu:\n- Còn tem\n- Không rơi", "nồi bảo hành mấy tháng?", "12 tháng"),
        ("a.csv", "Loại,Giá,Giá\nVé trẻ em,50.000đ,70.000đ\nVé già,20.000đ,30.000đ", "vé trẻ em giá bn", "50.000đ"),
    ],
)
def test_an_opening_line_or_a_repeated_column_is_not_lost(empty, name, text, question, expected):
    empty.add_document(name, text.encode())
    assert expected in say(empty, question).reply


def test_branches_worded_alike_are_no_versions_of_each_other(empty):
    for city, hour in (("Huế", 8), ("Vinh", 9)):
        empty.add_document(f"{city}.md", f"# Chi nhánh {city}\nChi nhánh mở cửa từ {hour} giờ mỗi ngày.".encode())
    assert set(say(empty, "Chi nhánh mở cửa mấy giờ?").options) >= {"Chi nhánh Huế", "Chi nhánh Vinh"}
    assert "8 giờ" in say(empty, "Chi nhánh Huế mở cửa mấy giờ?", thread="u").reply


def test_a_follow_ups_gap_has_the_question_before_it_and_no_details(open_agent):
    agent = open_agent(embeddings=None)
    agent.ingest(SAMPLE / "policies")
    say(agent, "Tôi tên Nguyễn Văn An, CCCD 079203001234, có gói quà không?", "thế mấy màu?", "thế thì sao?")
    assert not any("0792" in each or "An" in each for each in agent.export("lan")["gaps"])
    assert any(" › " in each for each in agent.export("lan")["gaps"])


@pytest.mark.parametrize("question", ["phí gói quà bao nhiêu", "goi qua het bn tien", "How much is gift wrapping?"])
def test_the_newer_of_two_near_copies_answers(empty, question):
    text = "# Chính sách\n## Gói quà\nPhí gói quà là {}đ mỗi hộp.\n## Thiệp\nThiệp viết tay được tặng kèm mọi đơn."
    empty.add_document("Chính sách.md", text.format("15.000").encode())
    empty.add_document("Chính sách mới.md", text.format("18.000").encode())
    assert "18.000đ" in say(empty, question).reply


def test_an_old_reply_keeps_the_name_of_a_replaced_source(bakery):
    (before,) = say(bakery, "bánh bông lan giá bao nhiêu").documents
    bakery.add_document("faq_2024.md", MENU.replace("240000", "250000").encode())
    (after,) = bakery.history("t")[0].documents
    assert (after.source, after.text) == (before.source, "")


def test_without_the_reranker_it_says_so_once_and_still_answers(shop, monkeypatch, caplog):
    def unreachable(model):
        raise GhinhoError(f"cannot download the model {model}: no route")

    monkeypatch.setattr(reranker, "network", unreachable)
    assert "12 tháng" in say(shop, "Máy POS bảo hành bao lâu?").reply
    assert "1,2%" in say(shop, "Phí giao dịch bao nhiêu?").reply
    assert ["no route" in record.message for record in caplog.records] == [True]


@pytest.mark.parametrize(
    ("own_embedder", "option", "setting", "used"),
    [
        (False, None, "", True),
        (False, False, "", False),
        (False, None, "off", False),
        (True, None, "", False),
        (True, True, "", True),
    ],
)
def test_when_the_reranker_is_used(tmp_path, instant, monkeypatch, own_embedder, option, setting, used):
    calls = []
    monkeypatch.setenv("GHINHO_RERANKER", setting)
    monkeypatch.setattr(reranker.Reranker, "scores", lambda *given: calls.append(given))
    with Agent("support", db=tmp_path / "a.db", embeddings=instant if own_embedder else None, reranker=option) as agent:
        agent.add_document("cn.md", BRANCHES.encode())
        say(agent, "chi nhánh Vinh ở đâu")
    assert bool(calls) == used


LAUNDRY = """# Tiệm giặt
| Dịch vụ | Giá | Đơn vị | Thời gian |
|---|---|---|---|
| Giặt chăn bông | 90.000đ | cái | 2 ngày |
| Giặt chăn mỏng | 50.000đ | cái | 1 ngày |
| Giặt rèm | 40.000đ | kg | 3 ngày |

## Giờ mở cửa
Tiệm mở từ 7h đến 21h các ngày trong tuần. Chủ nhật mở từ 9h đến 12h trưa.
"""


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("giặt rèm giá sao?", ["40.000đ", "kg"], "3 ngày"),
        ("giặt chăn giá bao nhiêu", ["90.000đ", "50.000đ"], "40.000đ"),
    ],
)
def test_a_price_comes_with_its_unit_and_with_every_row_that_fits(empty, question, said, unsaid):
    empty.add_document("a.md", LAUNDRY.encode())
    reply = say(empty, question).reply
    assert all(each in reply for each in said) and unsaid not in reply


@pytest.mark.parametrize("question", ["Do you have parking?", "có wifi không", "Do you take credit cards?"])
def test_a_new_question_is_not_answered_from_the_one_before(empty, question):
    empty.add_document("a.md", LAUNDRY.encode())
    assert say(empty, "What time do you open on Sunday?", question).documents == ()


def test_a_lesson_on_a_price_does_not_answer_how_long(empty):
    for question in ("Giặt thảm bao nhiêu tiền?", "giá giặt thảm bao nhiêu", "giat tham het bao nhieu"):
        empty.teach(question, "Giá là 60.000đ mỗi mét vuông.")
    assert say(empty, "giặt thảm mất mấy ngày").documents == ()
