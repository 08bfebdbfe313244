"""Talk that resembles a correction, a refusal or a note, in whole turns. The messages are model-labelled."""

import pytest
from samples import ON_THE_CARD, say, write

UP_TO_PHONE = ["tôi muốn vay tiền", "Lê Thị Hạnh"]
UP_TO_INCOME = [*UP_TO_PHONE, "0977123908", f"03/12/1980, {ON_THE_CARD}"]
UP_TO_REFERENCES = [*UP_TO_INCOME, "18 triệu", "60 triệu", "12 tháng", "bỏ qua"]
UP_TO_READ_BACK = [*UP_TO_REFERENCES, "Sarah Okafor 0966111222", "Nguyễn Thị Yến 0966333444"]


@pytest.fixture
def loan(open_agent):
    return open_agent("loan")


def commands(agent, turn):
    return [each["type"] for each in agent.export(turn.customer_id)["threads"]["t"]["commands"][turn.message_id]]


def notes(agent, turn):
    return [each["text"] for each in agent.export(turn.customer_id)["notes"] if each["current"]]


def changes(agent, *messages):
    before = dict(agent.cases()[0].values)
    say(agent, *messages)
    return {name: value for name, value in agent.cases()[0].values.items() if before.get(name) != value}


@pytest.mark.parametrize(
    ("text", "changed"),
    [
        ("Yến tên đầy đủ là Nguyễn Thị Hải Yến", {"references.2.name": "Nguyễn Thị Hải Yến"}),
        ("yen ten day du la Nguyen Hai Yen", {"references.2.name": "Nguyen Hai Yen"}),
        ("tên đầy đủ là Nguyễn Thị Hải Yến", {"references.2.name": "Nguyễn Thị Hải Yến"}),
        ("à nhầm, Sarah Okafor Lee", {"references.1.name": "Sarah Okafor Lee"}),
        ("tên đầy đủ là Lê Thị Mỹ Hạnh", {"customer": "Lê Thị Mỹ Hạnh"}),
        ("tên tôi là Lê Thị Yến", {"customer": "Lê Thị Yến"}),
        ("tên đầy đủ là Lê Hải Yến", {}),
        ("Sarah is Tom's sister", {}),
        ("ngày sinh sai rồi, 23 chớ không phải 3", {"birth": "1980-12-23"}),
        ("ngày sinh sai rồi, 11 chứ không phải 12", {"birth": "1980-11-03"}),
        ("ngày sinh sai rồi, 23 chứ không phải 4", {}),
        ("tui sinh ngày hăm lăm tháng 12 năm 1980", {"birth": "1980-12-25"}),
    ],
)
def test_a_correction_changes_only_what_it_is_about(loan, text, changed):
    say(loan, *UP_TO_READ_BACK)
    assert changes(loan, text) == changed


def test_a_surname_given_by_itself_is_asked_about(loan):
    say(loan, *UP_TO_READ_BACK)
    assert changes(loan, "Yes, all good except Sarah is Okafor-Tran") == {}
    assert changes(loan, "yes") == {"references.1.name": "Sarah Okafor-Tran"}
    assert loan.cases()[0].stage == "read_back"


@pytest.mark.parametrize(
    ("text", "disputes"),
    [
        ("dung r, ma sdt me e duoi 334 nha", False),
        ("Tôi không bị lãng tai nữa, mới đeo máy rồi, cứ gọi điện thoải mái", False),
        ("cái số điện thoại kìa em", True),
    ],
)
def test_only_the_customers_own_phone_singled_out_is_disputed(loan, text, disputes):
    turn = say(loan, *UP_TO_READ_BACK, text)
    assert ("dispute" in commands(loan, turn), turn.state.stage) == (disputes, "read_back")


@pytest.mark.parametrize("noted", [[], ["Em đang mang bầu 5 tháng"]])
@pytest.mark.parametrize(
    "text",
    [
        "chuyện em có bầu đừng ghi vào nhé, xóa giúp em",
        "đã bảo xóa chuyện có bầu rồi mà",
        "em có bầu nhưng đừng lưu lại nha",
    ],
)
def test_a_request_to_forget_leaves_no_note(loan, noted, text):
    assert notes(loan, say(loan, *UP_TO_INCOME, *noted, text)) == []


@pytest.mark.parametrize(
    ("messages", "kept"),
    [
        (["I'm allergic to crab, forget what I said earlier"], "I'm allergic to crab"),
        (["chị dị ứng tôm", "xóa ghi chú dị ứng tôm đi, chị dị ứng mực"], "chị dị ứng mực"),
        (["I'm allergic to crab", "I said a year and a half"], "I'm allergic to crab"),
    ],
)
def test_what_is_not_taken_back_stays_noted(loan, messages, kept):
    assert notes(loan, say(loan, *UP_TO_INCOME, *messages)) == [kept]


def test_who_a_reference_is_leaves_no_note(loan):
    assert notes(loan, say(loan, *UP_TO_REFERENCES, "vo anh, Le Thi Hoa 0912000111")) == []


@pytest.mark.parametrize(("text", "agrees"), [("ừ lẹ lên con", True), ("ừ mà có mất phí không", False)])
def test_a_yes_with_more_words_accepts_staff(loan, text, agrees):
    turn = say(loan, *UP_TO_INCOME, "tui bị lừa mất tiền rồi", text)
    assert ("ask_for_person" in commands(loan, turn)) == agrees


def test_a_yes_with_more_words_submits_nothing(loan):
    assert say(loan, *UP_TO_READ_BACK, "ừ lẹ lên con").state.stage == "read_back"


@pytest.mark.parametrize(
    ("before", "text", "name", "value"),
    [
        (UP_TO_INCOME[:3], "tui đẻ ngày hăm ba tháng chạp năm 80", "birth", "1980-12-23"),
        (UP_TO_PHONE, "0866123987, 01/01/1990", "birth", "1990-01-01"),
        (UP_TO_INCOME, "tháng kiếm đâu chừng mười hai triệu rưỡi", "income", "12500000"),
    ],
)
def test_a_value_is_read_whole(loan, before, text, name, value):
    assert say(loan, *before, text).state.values[name] == value


@pytest.mark.parametrize(
    ("text", "misreading"),
    [
        ("mình không muốn rút hồ sơ đâu nhé, chỉ hỏi là rút thì có mất phí không", "defer"),
        ("chồng tui ưng rồi, mần tiếp hỉ", "pause"),
        ("Hang on, my kid is crying, back in a bit", "unclear"),
    ],
)
def test_an_aside_leaves_the_question_standing(loan, text, misreading):
    assert misreading not in commands(loan, say(loan, *UP_TO_PHONE, text))


def test_when_the_result_comes_is_the_status(loan):
    assert "ask_status" in commands(loan, say(loan, *UP_TO_READ_BACK, "đúng rồi", "bao gio co ket qua"))


def test_a_change_of_mind_after_withdrawing_opens_a_case(loan):
    say(loan, *UP_TO_INCOME, "Thôi chị không vay nữa", "ừ", "ma thoi anh vay lai", "ừ")
    assert sorted(each.status for each in loan.cases()) == ["open", "withdrawn"]


def test_a_question_about_an_address_does_not_give_it(open_agent):
    turn = say(open_agent(), "Mình tên Lan", "079190001234", "12 Phan Châu Trinh có mở chủ nhật không?")
    assert turn.asked == "địa_chỉ"


def test_more_of_an_amount_that_is_not_on_file_is_that_amount(open_agent):
    assert say(open_agent("loan"), "cho mình vay thêm 10 triệu").state.values["amount"] == "10000000"


@pytest.mark.parametrize("text", ["gửi xe máy có mất tiền không", "sdt chi nhanh son tra"])
def test_a_question_on_a_fee_or_in_keywords_leaves_no_note(open_agent, text):
    agent = open_agent("support")
    say(agent, text)
    assert agent.export("lan")["notes"] == []


@pytest.mark.parametrize(
    ("given", "text", "changed"),
    [
        (4, "Bà chị em lương 30 triệu mà vẫn phải đi vay", {}),
        (4, "nam sinh 1993 moi dung, ngay thang van the", {"birth": "1993-03-14"}),
        (7, "em có bảo đổi sang 24 tháng đâu", {}),
    ],
)
def test_a_relatives_a_denied_or_an_accidental_value_is_not_stored(open_agent, given, text, changed):
    agent = open_agent("loan")
    script = ["tôi muốn vay tiền", "Phạm Thị Mơ", "0987001122", f"14/03/1991, {ON_THE_CARD}"]
    script += ["18 triệu", "40 triệu", "12 tháng"]
    before, after = say(agent, *script[:given]).state, say(agent, text).state
    assert (after.customer, after.values) == (before.customer, {**before.values, **changed})


MEMBERS = """
name: members
purpose: {vi: để làm thẻ thành viên, en: for your member's card}
fields: {customer: {type: name}}
stages: [{name: details, collect: [customer]}, {name: done}]
"""


@pytest.mark.parametrize(
    ("text", "is_searched"),
    [
        ("mình muốn làm thẻ thành viên", False),
        ("I'd like to get a member's card", False),
        ("chào tiệm", False),
        ("chào phòng khám ạ", False),
        ("làm thẻ thành viên có mất phí không", True),
        ("mình muốn đổi trả bánh", True),
        ("chào, giờ mở cửa", True),
    ],
)
def test_who_is_greeted_and_a_wish_for_the_form_itself_are_not_searched_for(open_agent, tmp_path, text, is_searched):
    agent = open_agent(write(tmp_path / "members.yaml", MEMBERS))
    turn = say(agent, text)
    assert (turn.asked, bool({"ask", "tell"} & set(commands(agent, turn)))) == ("customer", is_searched)
