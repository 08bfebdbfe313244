"""Leaving the script. These agents have an embedder of their own, so the n-grams alone classify."""

import pytest
from samples import ON_THE_CARD, say, two_forms, write

from ghinho import Agent, Flow

UP_TO_INCOME = ["tôi muốn vay tiền", "Phạm Thị Mơ", "0987001122", f"14/03/1991, {ON_THE_CARD}"]
UP_TO_READ_BACK = [*UP_TO_INCOME, "18 triệu", "40 triệu", "12 tháng", "bỏ qua", "Trần Văn An 0912121212"]
UP_TO_READ_BACK += ["Lê Thị Bé 0913131313"]


@pytest.fixture
def loan(open_agent):
    return open_agent("loan")


def commands(agent, turn):
    return [each["type"] for each in agent.export(turn.customer_id)["threads"]["t"]["commands"][turn.message_id]]


@pytest.mark.parametrize("text", ["thanks bye", "giờ anh bận rồi, tối anh làm tiếp", "thoi de mai lam tiep nha"])
def test_no_question_follows_a_pause(loan, text):
    turn = say(loan, *UP_TO_INCOME, text)
    assert turn.asked is None and "?" not in turn.reply
    assert say(loan, "18 triệu").state.values["income"] == "18000000"


def test_an_ok_on_the_way_out_submits_nothing(loan):
    assert say(loan, *UP_TO_READ_BACK, "ok, để mai chị xem lại rồi làm tiếp").state.stage == "read_back"


@pytest.mark.parametrize("text", ["Thôi chị không vay nữa", "please cancel my application"])
@pytest.mark.parametrize(("answer", "status"), [("ừ", "withdrawn"), ("không", "open")])
def test_a_withdrawal_waits_for_a_yes(loan, text, answer, status):
    say(loan, *UP_TO_INCOME, text)
    assert loan.cases()[0].status == "open"
    say(loan, answer)
    assert loan.cases()[0].status == status


def test_a_restart_forgets_this_cases_values_once_confirmed_and_keeps_their_history(loan):
    assert say(loan, *UP_TO_INCOME, "cho chị làm lại từ đầu").state.values["birth"] == "1991-03-14"
    turn = say(loan, "ừ")
    assert (turn.state.customer, turn.state.values, turn.asked, len(loan.cases())) == (None, {}, "card", 1)
    assert "1991-03-14" in [each["value"] for each in loan.export(turn.customer_id)["value_history"]]


def test_a_restart_keeps_what_was_known_before_the_case(loan):
    say(loan, *UP_TO_INCOME, "rút hồ sơ", "Rút hồ sơ", "tôi muốn vay tiền", "18 triệu", "40 triệu")
    assert say(loan, "start over", "yes").state.collected == ("phone", "birth", "cccd", "address")


def test_a_restart_takes_nothing_from_another_case(open_agent, tmp_path):
    agent = open_agent(two_forms(tmp_path))
    say(agent, "tôi muốn vay tiền", "tôi muốn mở thẻ tín dụng", "Phạm Thị Mơ", "làm lại từ đầu", "ừ")
    assert {case.flow: case.values.get("customer") for case in agent.cases()} == {"loan": "Phạm Thị Mơ", "card": None}


def test_an_urgent_report_is_flagged_at_once_and_until_staff_act(loan):
    say(loan, "xin chào", thread="calm", customer="other")
    turn = say(loan, *UP_TO_INCOME, "tài khoản của tôi bị hack, mất 5 triệu rồi")
    say(loan, "xin chào", thread="calm", customer="other")
    assert "income" not in turn.state.values and "urgent" in [each.type for each in loan.events()]
    assert [(each.waiting, each.urgent) for each in loan.threads()] == [("urgent", True), (None, False)]
    say(loan, "có")
    assert [(each.waiting, each.urgent) for each in loan.threads(waiting=True)] == [("handover", True)]
    loan.reply("t", "Em đã khóa tài khoản ạ.")
    assert not any(each.urgent for each in loan.threads())


def test_a_probable_wish_for_a_person_is_asked_about(loan):
    say(loan, *UP_TO_INCOME, "this bot is no help, have somebody call me")
    assert loan.threads()[0].waiting is None
    assert say(loan, "yes") and loan.threads()[0].waiting == "handover"


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("sau câu này còn phải khai chi nữa không", "ask_status"),
        ("vậy giờ sao", "ask_status"),
        ("em tên gì", "ask_identity"),
        ("what can you do?", "ask_abilities"),
        ("hỏi cái này để làm gì vậy em", "ask_why"),
        ("nãy chị đưa số điện thoại nào nhỉ", "ask_held"),
    ],
)
def test_a_question_about_the_conversation_changes_nothing(loan, text, command):
    before = say(loan, *UP_TO_INCOME)
    turn = say(loan, text)
    assert command in commands(loan, turn) and "ask" not in commands(loan, turn)
    assert (turn.state, turn.asked) == (before.state, "income")


def test_a_reply_is_said_again_with_its_question_and_options(loan):
    asked = say(loan, *UP_TO_INCOME, "18 triệu", "40 triệu")
    again = say(loan, "em nói lại được không")
    assert (again.reply, again.options, again.asked) == (asked.reply, asked.options, "term")


def test_all_that_is_held_is_told_but_for_the_companys_own_data(open_agent):
    agent = open_agent("support")
    assert "anything" in say(agent, "what do you know about me?").reply
    turn = say(open_agent("loan"), *UP_TO_INCOME, thread="form", customer=agent.threads()[0].customer_id)
    say(agent, "I am allergic to peanuts")
    agent.update_customer(turn.customer_id, {"tier": "risky"})
    reply = say(agent, "what do you know about me?").reply
    assert "0987001122" in reply and "peanuts" in reply and "risky" not in reply


@pytest.mark.parametrize("text", ["I'm a foreigner, no CCCD", "tôi là người nước ngoài, không có CCCD"])
def test_a_value_that_cannot_be_given_leads_to_staff(open_agent, text):
    agent = open_agent("onboarding")
    turn = say(agent, "Tôi tên Phạm Thị Mơ", text)
    assert "cannot_give" in commands(agent, turn) and turn.asked != "cccd"
    assert {"Gặp nhân viên", "Talk to a person"} & set(turn.options)


def test_only_deferred_values_left_is_no_dead_end(open_agent):
    texts = ["Tôi tên Phạm Thị Mơ", "079190001234", "45 Lê Lợi, phường Bến Thành, TP Hồ Chí Minh"]
    turn = say(open_agent("onboarding"), *texts, "tôi không có mã số thuế", "vậy giờ sao")
    assert "mã số thuế" in turn.reply and "Gặp nhân viên" in turn.options


def test_an_aside_is_not_followed_by_the_whole_read_back(loan):
    assert "0987001122" in say(loan, *UP_TO_READ_BACK).reply
    assert "0987001122" not in say(loan, "lãi suất bao nhiêu vậy em?").reply
    assert say(loan, "đúng rồi").state.stage == "approval"


def test_amounts_and_dates_are_said_back_as_people_write_them_and_an_opener_once(loan):
    assert "14 March 1991" in say(loan, "I want a loan", "John Smith", "0987001122", "I was born on 1991-03-14").reply
    reply = say(loan, "lương mình 18 triệu, à sđt đổi thành 0903999888 nhé").reply
    assert "18.000.000đ" in reply and "0903999888" in reply and reply.count("Dạ,") <= 1


def test_a_users_own_examples_need_no_training(open_agent, tmp_path):
    write(tmp_path / "vi.yaml", "format: 2\ndialogue: {examples: {urgent: [bếp có mùi gas], other: [khóa thẻ game]}}")
    agent = open_agent(Flow(write(tmp_path / "f.yaml", "name: f\nlanguage_files: [vi.yaml]\nstages: [{name: open}]")))
    say(agent, "khóa thẻ game")
    assert not agent.threads()[0].urgent
    assert say(agent, "bep co mui gas a") and agent.threads()[0].urgent


def test_the_real_embedder_joins_in_but_not_for_a_plain_answer(tmp_path, monkeypatch):
    with Agent("loan", db=tmp_path / "db") as agent:
        say(agent, *UP_TO_INCOME[:2])
        with monkeypatch.context() as patched:
            patched.setattr("ghinho.understanding.acts.classifier", None)
            assert say(agent, *UP_TO_INCOME[2:]).asked == "income"
        assert "withdraw" in commands(agent, say(agent, "I've lost interest in this, scrap the whole thing"))


@pytest.mark.parametrize(
    ("text", "status"),
    [("ừ, hủy hồ sơ đi", "withdrawn"), ("không, đừng rút hồ sơ", "open"), ("rút hồ sơ rồi thì sao?", "open")],
)
def test_only_a_yes_confirms_a_withdrawal(loan, text, status):
    say(loan, *UP_TO_INCOME, "hủy hồ sơ đi", text)
    assert loan.cases()[0].status == status


def test_thanks_for_an_aside_submits_nothing(loan):
    say(loan, *UP_TO_READ_BACK, "what's the weather like today?")
    assert say(loan, "ok thanks").state.stage == "read_back"


@pytest.mark.parametrize(("answer", "amount"), [("yes", "60000000"), ("no", "40000000")])
def test_a_probable_change_is_asked_about_and_submits_nothing(loan, answer, amount):
    turn = say(loan, *UP_TO_READ_BACK, "yes but make it 60 million")
    assert turn.state.values["amount"] == "40000000" and "60,000,000" in turn.reply
    turn = say(loan, answer)
    assert (turn.state.values["amount"], turn.state.stage) == (amount, "read_back")


@pytest.mark.parametrize(
    ("answer", "values"),
    [("Số tiền vay", ("18000000", "27000000")), ("lương á", ("27000000", "40000000")), ("ừ", ("18000000", "40000000"))],
)
def test_the_customer_says_which_of_two_fields_a_value_is_for(loan, answer, values):
    turn = say(loan, *UP_TO_READ_BACK, "sửa thành 27 triệu")
    assert turn.options == ("Thu nhập hằng tháng", "Số tiền vay", "Không phải")
    state = say(loan, answer).state
    assert (state.values["income"], state.values["amount"], state.stage) == (*values, "read_back")


def test_a_question_with_an_amount_offers_the_form_and_keeps_the_amount(open_agent, tmp_path):
    agent = open_agent(write(tmp_path / "help.yaml", "name: help\noffers: [loan]\nstages: [{name: open}]"))
    say(agent, "alo vay 5 chuc trieu dc ko")
    assert agent.cases() == []
    assert say(agent, "ừ").state.values == {"amount": "50000000"}


def test_a_supposed_cancellation_calls_nobody(loan):
    assert commands(loan, say(loan, *UP_TO_INCOME, "Nếu sau này muốn hủy hồ sơ thì sao")) == ["ask"]


def test_a_request_is_not_taken_for_a_new_name(loan):
    turn = say(loan, "tôi muốn vay tiền", "Le Thi Mai", "nhap lai tu dau di")
    assert turn.state.customer == "Le Thi Mai" and "restart" in commands(loan, turn)


@pytest.mark.parametrize("text", ["làm lại hết từ bước 2 đi em", "xin loi minh bam nham"])
def test_a_number_counts_only_when_it_is_meant_and_whole(loan, text):
    turn = say(loan, *UP_TO_INCOME, text)
    assert "income" not in turn.state.values and "tối thiểu" not in turn.reply


@pytest.mark.parametrize(
    ("text", "name"),
    [("Công ty TNHH Cơ khí Lam Sơn", "Công ty TNHH Cơ khí Lam Sơn"), ("Công ty Sao Mai ở Hà Nội", "Công ty Sao Mai")],
)
def test_a_companys_name_runs_through_its_trade_and_stops_at_its_place(open_agent, tmp_path, text, name):
    flow = "name: f\nfields: {firm: {type: text, label: tên công ty}}\nstages: [{name: a, collect: [firm]}, {name: b}]"
    assert say(open_agent(write(tmp_path / "f.yaml", flow)), "chào em", text).state.values == {"firm": name}
