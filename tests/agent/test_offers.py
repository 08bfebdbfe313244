import pytest
from samples import CREDIT_CARD, SMALL_LOAN, say, two_forms, write

from ghinho import Agent, Conflict, Flow, FlowError

FEES = "# Phí giao dịch\n\nPhí giao dịch là 2% giá trị đơn hàng.".encode()
QUESTION = "phí giao dịch bao nhiêu?"


@pytest.fixture
def agent(open_agent, tmp_path):
    agent = open_agent(two_forms(tmp_path))
    agent.add_document("phi.md", FEES)
    return agent


def started(agent):
    return [case.flow for case in agent.cases()]


def test_a_question_opens_no_form(agent):
    assert say(agent, "chào shop").options == ("Tôi muốn vay tiền", "Tôi muốn mở thẻ tín dụng")
    turn = say(agent, QUESTION)
    assert "2%" in turn.reply and (turn.asked, turn.state.stage, agent.cases()) == (None, "open", [])


@pytest.mark.parametrize(
    ("text", "flow"),
    [
        ("Tôi muốn vay tiền", "loan"),
        ("chào em, chị cần vay 20 triệu", "loan"),
        ("cho minh vay tien voi", "loan"),
        ("vay tiền", "loan"),
        ("I'd like to apply for a loan, please", "loan"),
        ("mình muốn mở thẻ", "card"),
        ("hi, I need a credit card", "card"),
    ],
)
def test_a_wish_starts_the_flow_that_it_names(agent, text, flow):
    assert say(agent, text).asked == "customer" and started(agent) == [flow] and agent.gaps() == []


@pytest.mark.parametrize(
    "text",
    [
        "lãi suất vay tiền thế nào?",
        "tôi muốn hỏi về vay tiền",
        "tôi không muốn vay tiền",
        "nếu muốn vay tiền thì cần gì",
        "bạn mình muốn vay tiền",
        "tôi muốn hoàn tiền",
        "sao lau vay",
        "what is the interest on a loan?",
        "I don't want a loan",
        "I lost my credit card",
    ],
)
def test_talk_of_a_flows_subject_starts_nothing(agent, text):
    assert say(agent, text).asked is None and started(agent) == []


def test_a_probable_wish_is_put_as_a_question_and_its_values_are_kept(agent):
    assert say(agent, "mình muốn vay 50 triệu mua xe máy").options == ("Có", "Không") and started(agent) == []
    assert say(agent, "ừ").asked == "customer" and started(agent) == ["loan"]
    assert say(agent, "mình muốn vay tiền mua xe", "không", thread="no", customer="mai").asked is None
    assert len(agent.cases()) == 1


def test_a_wish_that_names_no_flow_asks_which(agent):
    turn = say(agent, "tôi muốn đăng ký")
    assert len(turn.options) == 2 and not turn.reply.count("tài liệu") and agent.export("lan")["notes"] == []
    assert say(agent, "thẻ tín dụng").asked == "customer" and started(agent) == ["card"]


def test_a_question_about_a_flow_offers_it(agent):
    option = say(agent, "vay tiền lãi cao không?").options[0]
    assert say(agent, option).asked == "customer" and started(agent) == ["loan"]


def test_a_question_beside_the_wish_is_answered(agent):
    turn = say(agent, f"tôi muốn vay tiền, {QUESTION}")
    assert "2%" in turn.reply and turn.asked == "customer"


def test_a_form_outlasts_one_question_and_then_waits(agent):
    say(agent, "tôi muốn vay tiền", "Mình tên Lan")
    assert [say(agent, QUESTION).asked for _ in range(3)] == ["amount", None, None]
    assert say(agent, QUESTION, thread="another").asked is None
    assert say(agent, "tiếp tục").asked == "amount"


@pytest.mark.parametrize("leaving", ["thôi để sau nhé", "not now", "tạm biệt"])
@pytest.mark.parametrize("returning", ["làm tiếp nhé", "tôi muốn vay tiền", "continue"])
def test_a_customer_can_leave_a_form_and_come_back(agent, leaving, returning):
    assert say(agent, "tôi muốn vay tiền", "Mình tên Lan", leaving).asked is None
    assert say(agent, QUESTION).asked is None and say(agent, "mình lấy 2 cái áo").state.missing == ("amount",)
    assert say(agent, returning).asked == "amount" and started(agent) == ["loan"]


def test_state_follows_the_active_case_and_shared_values_are_asked_once(agent):
    say(agent, "tôi muốn vay tiền", "Mình tên Lan")
    turn = say(agent, "tôi muốn mở thẻ tín dụng")
    assert (turn.asked, turn.state.stage, turn.options) == ("colour", "design", ("đỏ", "xanh"))
    assert agent.state("t") == agent.customers()["lan"] == turn.state and agent.threads()[0].stage == "design"
    assert say(agent, "tôi muốn vay tiền").asked == "amount" and started(agent) == ["loan", "card"]


def test_a_word_of_the_wish_names_no_flow(open_agent, tmp_path):
    examples = "starts_with: {vi: [tôi muốn gửi chó], en: I want to board my dog}"
    write(tmp_path / "pet.yaml", f"name: pet\n{examples}\nstages: [{{name: a, confirm: true}}, {{name: b}}]")
    agent = open_agent(write(tmp_path / "h.yaml", "name: h\noffers: [pet.yaml, loan]\nstages: [{name: open}]"))
    assert len(say(agent, "cho anh đăng ký").options) == 2 and started(agent) == []
    say(agent, "I want to board my dog")
    assert started(agent) == ["pet"]


@pytest.mark.parametrize(("text", "flow"), [("rút hồ sơ vay tiền", "loan"), ("cho chị rút hồ sơ", "card")])
def test_the_case_withdrawn_is_the_one_named_or_else_the_one_in_hand(agent, text, flow):
    say(agent, "tôi muốn vay tiền", "tôi muốn mở thẻ tín dụng", text, "Rút hồ sơ")
    assert [case.flow for case in agent.cases() if case.status == "withdrawn"] == [flow]


def test_a_withdrawal_reaches_the_only_case_left(agent):
    say(agent, "tôi muốn vay tiền", "tôi muốn mở thẻ tín dụng", *["rút hồ sơ", "Rút hồ sơ"] * 2)
    assert [case.status for case in agent.cases()] == ["withdrawn"] * 2


@pytest.mark.parametrize("text", ["khách có được quyền rút hồ sơ không", "đừng rút hồ sơ nhé", "nếu rút hồ sơ thì sao"])
def test_talk_of_withdrawing_is_no_request(agent, text):
    assert "Rút hồ sơ" not in say(agent, "tôi muốn vay tiền", text).options


@pytest.mark.parametrize("text", ["hồ sơ anh tới đâu rồi", "any update on my application?"])
def test_chasing_a_case_gets_its_status(agent, text):
    reply = say(agent, "tôi muốn vay tiền", text).reply
    assert "còn thiếu" in reply or "still" in reply


def test_a_pause_offers_the_form_that_was_left(agent):
    [option] = say(agent, "tôi muốn vay tiền", "tôi muốn mở thẻ tín dụng", "để sau nhé").options
    assert "thẻ" in option


def test_the_customer_hears_when_a_change_reopens_another_case(open_agent, tmp_path):
    form = "fields: {phone: {type: phone}}\nstages: [{name: a, collect: [phone]}, {name: b, confirm: true}, {name: c}]"
    write(tmp_path / "club.yaml", f"name: club\nstarts_with: tôi muốn vào hội\n{form}")
    agent = open_agent(write(tmp_path / "h.yaml", "name: h\noffers: [club.yaml, loan]\nstages: [{name: open}]"))
    turn = say(agent, "tôi muốn vào hội", "0987001122", "đúng rồi", "tôi muốn vay tiền", "đổi sđt thành 0903999888")
    assert "xác nhận lại" in turn.reply and "0903999888" in say(agent, turn.options[0]).reply


def test_each_thread_answers_its_own_question(agent):
    say(agent, "tôi muốn vay tiền", "Mình tên Lan")
    say(agent, "tôi muốn mở thẻ tín dụng", thread="other")
    assert say(agent, "30 triệu").state.values == {"amount": "30000000"}
    assert say(agent, "đỏ", thread="other").state.stage == "issuing"


def test_a_review_that_could_mean_two_cases_must_say_which(agent):
    say(agent, "tôi muốn vay 30 triệu", "Mình tên Lan", "đúng rồi", "tôi muốn mở thẻ", "xanh")
    before, (loan, card) = agent.export("lan"), agent.cases()
    with pytest.raises(Conflict, match=rf"case {loan.id} \(loan\) or {card.id} \(card\)"):
        agent.review("t", approve=True)
    assert agent.export("lan") == before
    agent.review("t", approve=True, case_id=loan.id)
    assert agent.threads()[0].waiting == "review"
    agent.review("t", approve=True)
    assert [case.status for case in agent.cases()] == ["completed"] * 2 and agent.threads(waiting=True) == []


def test_a_decision_on_one_case_does_not_interrupt_another(agent):
    say(agent, "tôi muốn mở thẻ", "Mình tên Lan", "xanh", "tôi muốn vay tiền")
    turn = agent.review("t", approve=True)
    assert "đã được duyệt" in turn.reply and turn.asked == "amount"
    assert [each.data["flow"] for each in agent.events(types=["completed"])] == ["card"]
    assert say(agent, "30 triệu").state.stage == "read_back"


def test_consent_is_asked_only_once_the_form_is_wanted(open_agent, tmp_path):
    agent = open_agent(write(tmp_path / "faq.yaml", "name: faq\noffers: [merchant]\nstages: [{name: open}]"))
    agent.add_document("phi.md", FEES)
    for text in ("chào shop", QUESTION):
        assert "đồng ý" not in say(agent, text).reply
    assert say(agent, "mình muốn đăng ký").options == ("Đồng ý", "Không đồng ý")
    assert "?" not in say(agent, "Không đồng ý").reply + say(agent, QUESTION).reply
    assert say(agent, "mình muốn đăng ký bán hàng", "Đồng ý").asked == "customer"


def test_a_flow_served_alone_waits_for_its_start_or_a_value(open_agent, tmp_path):
    agent = open_agent(write(tmp_path / "small.yaml", SMALL_LOAN))
    assert say(agent, "chào em").asked is None and say(agent, QUESTION).asked is None and started(agent) == []
    assert say(agent, "Mình tên Lan").asked == "amount" and started(agent) == ["loan"]


def test_a_wish_in_other_words_is_found_by_the_real_embedder(tmp_path):
    with Agent(two_forms(tmp_path), db=tmp_path / "real.db") as agent:
        say(agent, "I need to borrow some money", "yes")
        say(agent, "I need to change my delivery date", "yes", thread="no", customer="mai")
        assert [(case.customer_id, case.flow) for case in agent.cases()] == [("lan", "loan")]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a": "nowhere.yaml"}, r"a\.yaml, line 2: offers: there is no flow file nowhere\.yaml"),
        ({"a": "small"}, r"a\.yaml, line 2: .*did you mean small\.yaml"),
        ({"a": "a.yaml"}, r"a\.yaml, line 2: .*offer each other: a → a"),
        ({"a": "b.yaml", "b": "c.yaml", "c": "b.yaml"}, r"c\.yaml, line 2: .*offer each other: b → c → b"),
        ({"a": "support"}, r"a\.yaml, line 2: .*'support' has no form"),
        ({"a": "loan, small.yaml"}, r"a\.yaml, line 2: .*two different flows are named 'loan'"),
        ({"a": "card.yaml"}, r"card\.yaml, line 5: .*did you mean 'choice'"),
    ],
)
def test_a_broken_offer_is_refused_with_its_line(tmp_path, files, cause):
    write(tmp_path / "small.yaml", SMALL_LOAN)
    write(tmp_path / "card.yaml", CREDIT_CARD.replace("type: choice", "type: choise"))
    for name, offers in files.items():
        write(tmp_path / f"{name}.yaml", f"name: {name}\noffers: [{offers}]\nstages: [{{name: open}}]")
    with pytest.raises(FlowError, match=cause):
        Flow(tmp_path / "a.yaml")


def test_a_warning_about_a_secret_is_not_followed_by_an_apology(agent):
    reply = say(agent, "tôi muốn vay tiền", "Phạm Thị Mơ", "thẻ của chị 4111 1111 1111 1111, cvv 123").reply
    assert "đã xóa" in reply and "Xin lỗi" not in reply
