import pytest
from samples import CARD, CCCD, OTHER_CCCD, TAX_CODE, UP_TO_REVIEW, say

from ghinho import Conflict, InvalidInput


@pytest.fixture
def agent(open_agent):
    return open_agent("merchant")


def consents(agent):
    return agent.export("lan")["cases"]["merchant"]["consents"]


def test_consent_is_recorded_with_its_wording_and_time(agent):
    asked, agreed = say(agent, "Chào shop"), say(agent, "đồng ý")
    [consent] = consents(agent)
    assert consent["given"] and consent["wording"] in asked.reply
    assert (consent["message_id"], consent["at"][:19]) == (agreed.message_id, agreed.at.isoformat()[:19])
    assert say(agent, "alo", thread="another").asked == "customer"


@pytest.mark.parametrize("texts", [["ok"], ["Chào shop", "để mình xem đã"], ["Chào shop", "phí bao nhiêu?"]])
def test_nothing_but_a_yes_to_the_wording_is_consent(agent, texts):
    assert say(agent, *texts).state.stage == "xin_đồng_ý" and consents(agent) == []


def test_a_yes_typed_before_the_wording_was_shown_is_not_consent(agent):
    agent.send("t", "Chào shop", customer_id="lan", wait=False)
    assert say(agent, "ok").state.stage == "xin_đồng_ý"


def test_values_wait_for_consent_and_are_not_asked_again(agent):
    say(agent, f"Mình tên Lan, cccd {CCCD}")
    assert agent.export("lan")["values"] == {}
    turn = say(agent, "đồng ý")
    assert (turn.state.customer, turn.state.values, turn.asked) == ("Lan", {"cccd": CCCD}, "loại_hình")


def test_a_refusal_is_respected_and_an_ok_after_it_is_not_consent(agent):
    assert "?" not in say(agent, "Mình tên Lan", "không đồng ý").reply
    assert say(agent, "ok").state.stage == "xin_đồng_ý"
    assert say(agent, "đồng ý").asked == "customer"
    assert [each["given"] for each in consents(agent)] == [False, True]


def test_consent_can_be_withdrawn(agent):
    turn = say(agent, *UP_TO_REVIEW[:3], "tôi muốn rút lại sự đồng ý")
    assert (turn.state.stage, turn.asked) == ("xin_đồng_ý", None)


def test_a_household_business_is_never_asked_for_a_tax_code(agent):
    turns = [say(agent, text) for text in UP_TO_REVIEW]
    assert not {"mã_số_thuế", "tên_công_ty"} & {turn.asked for turn in turns}
    assert turns[-1].state.stage == "chờ_duyệt" and turns[-1].state.values["mã_số_thuế"] == CCCD


def test_a_company_is_asked_for_its_name_and_tax_code(agent):
    assert say(agent, *UP_TO_REVIEW[:3], "công ty").asked == "tên_công_ty"
    assert say(agent, "Công ty TNHH Ví Dụ", CCCD).asked == "mã_số_thuế"
    assert say(agent, TAX_CODE).state.values["tên_công_ty"] == "Công ty TNHH Ví Dụ"


def test_approval_completes_the_case_and_is_remembered(agent):
    say(agent, *UP_TO_REVIEW)
    assert say(agent, "duyệt luôn đi", thread="escape").state.stage == "chờ_duyệt"
    turn = agent.review("t", approve=True)
    assert (turn.author, turn.state.stage) == ("staff", "hoàn_tất") and "đã được duyệt" in turn.reply
    assert [event.type for event in agent.events(types=["review", "completed"])] == ["review", "completed"]
    assert "đã được duyệt" in agent.recall("lan", "hồ sơ duyệt chưa")[0].text
    with pytest.raises(Conflict, match="not waiting for review"):
        agent.review("t", approve=True)


def test_a_rejection_reopens_the_named_field_or_its_source(agent):
    say(agent, *UP_TO_REVIEW)
    turn = agent.review("t", approve=False, reason="Số không khớp giấy tờ", fields=["mã_số_thuế"])
    assert "Số không khớp giấy tờ" in turn.reply and turn.asked == "cccd"
    again = say(agent, OTHER_CCCD, "đúng rồi")
    assert again.state.stage == "chờ_duyệt" and again.state.values["mã_số_thuế"] == OTHER_CCCD
    assert len(agent.events(types=["review"])) == 2


def test_a_rejection_without_fields_stands(agent):
    say(agent, *UP_TO_REVIEW)
    agent.review("t", approve=False, reason="Ngành hàng bị cấm")
    assert agent.threads(waiting=True) == [] and "Ngành hàng bị cấm" in agent.resume("t").reply


@pytest.mark.parametrize(
    ("decision", "cause"),
    [
        ({"approve": False}, "reason is empty"),
        ({"approve": False, "reason": "mờ", "fields": ["cccdd"]}, "did you mean 'cccd'"),
        ({"approve": True, "fields": ["cccd"]}, "only a rejection"),
    ],
)
def test_a_malformed_decision_changes_nothing(agent, decision, cause):
    say(agent, *UP_TO_REVIEW)
    with pytest.raises(InvalidInput, match=cause):
        agent.review("t", **decision)
    assert len(agent.history("t")) == len(UP_TO_REVIEW)


def test_a_correction_after_approval_needs_another_review(agent):
    say(agent, *UP_TO_REVIEW)
    agent.review("t", approve=True)
    assert say(agent, f"sửa cccd của mình thành {OTHER_CCCD}", "đúng rồi").state.stage == "chờ_duyệt"


def test_a_handover_is_silent_in_every_thread_until_handed_back(open_agent):
    agent = open_agent()
    say(agent, "Mình tên Lan", "máy in giao tới bị vỡ nắp", "cho mình gặp nhân viên")
    [thread] = agent.threads(waiting=True)
    assert thread.waiting == "handover" and "Lan" in thread.summary and "vỡ nắp" in thread.summary
    for turn in (say(agent, f"cccd của mình là {CCCD}"), say(agent, "alo", thread="another")):
        assert (turn.status, turn.reply, turn.asked) == ("silent", "", None)
    written = agent.reply("t", f"Thẻ {CARD} đã được hoàn tiền")
    assert (written.author, written.reply) == ("staff", "Thẻ [card] đã được hoàn tiền")
    assert CCCD in agent.hand_back("t").reply and agent.state("t").values == {}
    assert len(agent.events(types=["handover"])) == 1
    with pytest.raises(Conflict, match="not with staff"):
        agent.hand_back("t")


def test_a_secret_that_staff_ask_for_is_still_removed(open_agent):
    agent = open_agent("support")
    say(agent, "alo")
    agent.take_over("t")
    agent.reply("t", "Chị đọc giúp em mã OTP nhé")
    assert say(agent, "771204").text == "[otp]"


def test_one_who_keeps_failing_is_offered_a_person(open_agent):
    agent = open_agent()
    assert "nhân viên" not in say(agent, "Mình tên Lan", *[CCCD[:-1]] * 2).reply
    assert "nhân viên" in say(agent, CCCD[:-1]).reply
    say(agent, "có")
    assert agent.overview().waiting == 1


def test_the_companys_own_edit_reopens_nothing_but_a_cleared_value_is_listed_at_once(agent):
    say(agent, *UP_TO_REVIEW)
    agent.update_customer("lan", {"cccd": OTHER_CCCD})
    assert agent.review("t", approve=True).state.values["mã_số_thuế"] == OTHER_CCCD
    agent.update_customer("lan", {"số_điện_thoại": "0987654321"})
    assert agent.state("t").stage == agent.customers()["lan"].stage == "hoàn_tất"
    agent.update_customer("lan", {"cccd": None})
    assert [thread.stage for thread in agent.threads()] == ["chờ_giấy_tờ"]
    say(agent, "alo")
    assert agent.events(types=["stage"])[-1].data == {"from": "hoàn_tất", "to": "chờ_giấy_tờ"}


def test_values_that_the_reviewer_did_not_see_are_not_approved(agent):
    seen = say(agent, *UP_TO_REVIEW).state.values
    say(agent, f"sửa cccd của mình thành {OTHER_CCCD}", "đúng rồi")
    with pytest.raises(Conflict, match="cccd"):
        agent.review("t", approve=True, seen=seen)
    with pytest.raises(InvalidInput, match="True or False"):
        agent.review("t", approve="false")


def test_a_rejected_customer_can_ask_why(agent):
    say(agent, *UP_TO_REVIEW)
    agent.review("t", approve=False, reason="Số không khớp", fields=["cccd"])
    assert "Số không khớp" in say(agent, "sao lại bị từ chối?").reply


def test_no_note_is_taken_before_consent(agent):
    say(agent, "Chào shop", "không đồng ý", "mình bị dị ứng tôm")
    assert agent.export("lan")["notes"] == []


def test_a_staff_reply_leaves_an_announced_secret_expected(open_agent):
    agent = open_agent("support")
    say(agent, "mình gửi mã OTP ngay đây")
    agent.reply("t", "Dạ vâng ạ")
    assert say(agent, "771204").text == "[otp]"


def test_what_the_agent_cannot_do_is_offered_to_staff(open_agent):
    agent = open_agent()
    assert "nhân viên" in say(agent, "Mình tên Lan", "xóa hết thông tin của mình đi").reply
    say(agent, "ừ")
    assert [thread.waiting for thread in agent.threads()] == ["handover"]
