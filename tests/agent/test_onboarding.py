import dataclasses
import pickle

import pytest
from samples import (
    ADDRESS,
    CARD,
    CCCD,
    ONBOARDING,
    OTHER_ADDRESS,
    OTHER_CCCD,
    TAX_CODE,
    UP_TO_TAX_CODE,
    checkpoint,
    say,
    write,
)

from ghinho import Conflict


def test_the_checkpoint_holds_the_state_part_way(open_agent):
    say(open_agent(), *UP_TO_TAX_CODE)
    saved = checkpoint(open_agent())
    assert {key: saved[key] for key in ("customer", "stage", "collected", "missing")} == {
        "customer": "Lan",
        "stage": "chờ_giấy_tờ",
        "collected": ["cccd", "địa_chỉ"],
        "missing": ["mã_số_thuế"],
    }


def test_each_field_is_asked_in_turn_then_read_back(open_agent):
    agent = open_agent()
    turns = [say(agent, text) for text in ONBOARDING]
    assert [turn.asked for turn in turns] == ["customer", "cccd", "địa_chỉ", "mã_số_thuế", None, None]
    assert [turn.state.stage for turn in turns[-3:]] == ["chờ_giấy_tờ", "xác_nhận", "hoàn_tất"]
    assert all(value in turns[-2].reply for value in ("Lan", CCCD, ADDRESS, TAX_CODE))
    assert turns[-1].state.values == {"cccd": CCCD, "địa_chỉ": ADDRESS, "mã_số_thuế": TAX_CODE}
    assert agent.history("t") == turns


def test_only_the_first_reply_introduces_the_assistant(open_agent):
    agent = open_agent()
    first, second = say(agent, "Xin chào"), say(agent, "Xin chào")
    assert "trợ lý tự động" in first.reply and "để lập hồ sơ" in first.reply
    assert "trợ lý tự động" not in second.reply


def test_a_returning_customer_is_greeted_and_asked_only_what_is_missing(open_agent):
    agent = open_agent()
    say(agent, *UP_TO_TAX_CODE)
    turn = say(agent, "Chào shop", thread="later")
    assert "Lan" in turn.reply and turn.asked == "mã_số_thuế"


def test_a_refused_value_gets_its_reason_and_replaces_nothing(open_agent):
    turn = say(open_agent(), "Mình tên Lan", CCCD, f"à nhầm, cccd là {OTHER_CCCD[:-1]}")
    assert "11" in turn.reply and "12" in turn.reply
    assert turn.state.values["cccd"] == CCCD


def test_an_aside_is_answered_from_its_source_before_the_pending_question(open_agent, tmp_path):
    agent = open_agent()
    agent.ingest(write(tmp_path / "doi-tra.md", "# Đổi trả\n\nHàng được đổi trả trong 45 ngày."))
    turn = say(agent, "Mình tên Lan", "doi tra trong bao lau vay?")
    assert "45 ngày" in turn.reply and "“Đổi trả”" in turn.reply and turn.asked == "cccd"
    unknown = say(agent, "bên bạn có chỗ đậu ô tô không?")
    assert not unknown.documents and "chưa" in unknown.reply and unknown.asked == "cccd"


def test_resume_changes_nothing(open_agent):
    agent = open_agent()
    last = say(agent, *UP_TO_TAX_CODE)
    before = agent.export("lan")
    resumed = agent.resume("t")
    assert (resumed.asked, resumed.state) == ("mã_số_thuế", last.state)
    assert agent.resume("t") == resumed and agent.export("lan") == before


def test_a_stale_thread_neither_asks_again_nor_undoes_a_correction(open_agent):
    agent = open_agent()
    say(agent, "Mình tên Lan", thread="stale")
    say(agent, *UP_TO_TAX_CODE[2:], f"địa chỉ mới là {OTHER_ADDRESS}")
    turn = say(agent, "alo", thread="stale")
    assert turn.asked == "mã_số_thuế" and turn.state.values["địa_chỉ"] == OTHER_ADDRESS


def test_a_yes_does_not_confirm_values_that_its_thread_never_showed(open_agent):
    agent = open_agent()
    say(agent, *ONBOARDING[:-1])
    say(agent, f"địa chỉ mới là {OTHER_ADDRESS}", thread="other")
    turn = say(agent, "đúng rồi")
    assert turn.state.stage == "xác_nhận" and OTHER_ADDRESS in turn.reply


def test_a_denied_read_back_asks_anew_for_the_field_named(open_agent):
    agent = open_agent()
    assert say(agent, *ONBOARDING[:-1], "sai rồi").state.stage == "xác_nhận"
    assert "địa chỉ mới" in say(agent, "địa chỉ").reply
    turn = say(agent, OTHER_ADDRESS)
    assert turn.state.values == {"cccd": CCCD, "địa_chỉ": OTHER_ADDRESS, "mã_số_thuế": TAX_CODE}


def test_a_value_stays_until_its_replacement_comes(open_agent):
    agent = open_agent()
    done = say(agent, *ONBOARDING).state
    assert say(agent, "mình muốn đổi địa chỉ").state == done
    turn = say(agent, "thôi, để sau đi")
    assert turn.state == done and "vẫn giữ địa chỉ" in turn.reply


@pytest.mark.parametrize(("text", "stage"), [("ok", "xác_nhận"), ("đúng hết rồi", "hoàn_tất")])
def test_a_passing_ok_in_a_burst_confirms_no_read_back(open_agent, text, stage):
    agent = open_agent()
    say(agent, *UP_TO_TAX_CODE)
    agent.send("t", TAX_CODE, wait=False)
    assert say(agent, text).state.stage == stage


def test_the_customer_can_ask_what_is_missing(open_agent):
    agent = open_agent()
    turn = say(agent, "Mình tên Lan", CCCD, "hồ sơ còn thiếu gì vậy?")
    assert "còn thiếu địa chỉ và mã số thuế" in turn.reply and agent.gaps() == []


def test_a_bad_value_for_a_deferred_field_gets_its_reason(open_agent):
    assert "chưa hợp lệ" in say(open_agent(), *UP_TO_TAX_CODE, "mai mình gửi", "0312345670").reply


def test_calling_the_agent_em_does_not_change_the_form_of_address(open_agent):
    assert "Anh" in say(open_agent(), "Anh tên Dũng", f"em lưu cccd {CCCD} nhé").reply.title()


def test_a_later_correction_is_read_back_alone_and_completion_is_not_repeated(open_agent):
    agent = open_agent()
    turn = say(agent, *ONBOARDING, f"địa chỉ mới là {OTHER_ADDRESS}")
    assert turn.state.stage == "xác_nhận" and CCCD not in turn.reply
    assert say(agent, "đúng rồi").state.stage == "hoàn_tất"
    assert len(agent.events(types=["completed"])) == 1


def test_correcting_a_cccd_reopens_the_tax_code_copied_from_it(open_agent):
    turn = say(open_agent(), *UP_TO_TAX_CODE, "mst giống cccd", f"cccd đúng là {OTHER_CCCD} nhé")
    assert turn.state.values == {"cccd": OTHER_CCCD, "địa_chỉ": ADDRESS}


def test_a_deferred_field_is_left_alone_until_it_arrives(open_agent):
    agent = open_agent()
    assert say(agent, "Mình tên Lan", "cccd mai mình gửi").asked == "địa_chỉ"
    assert say(agent, ADDRESS, TAX_CODE).asked is None
    assert agent.resume("t").asked == "cccd"
    assert say(agent, CCCD).state.stage == "xác_nhận"


def test_a_repeated_question_is_put_differently(open_agent):
    agent = open_agent()
    say(agent, "Mình tên Lan")
    assert len({say(agent, "ok").reply for _ in range(3)}) == 3


@pytest.mark.parametrize(
    ("text", "expected"),
    [("Cô tên Hạnh", "cô Hạnh"), ("Anh tên Dũng", "anh Dũng"), ("Hello, my name is Sam Tran", "Hello, Sam Tran")],
)
def test_replies_follow_the_language_and_form_of_address(open_agent, text, expected):
    assert expected in say(open_agent(), text).reply


def test_a_secret_is_replaced_and_the_customer_warned(open_agent):
    turn = say(open_agent(), f"thẻ của mình {CARD}")
    assert turn.text == "thẻ của mình [card]" and "đừng gửi" in turn.reply


def test_a_visitor_is_linked_once_and_the_accounts_own_values_stay(open_agent):
    agent = open_agent()
    say(agent, "Mình tên Lan", CCCD, thread="account")
    visitor = say(agent, f"cccd {OTHER_CCCD}", f"Mình ở {ADDRESS}", "mình bị dị ứng tôm", customer=None).customer_id
    turn = say(agent, "mình vừa đăng nhập")
    assert turn.state.values == {"cccd": CCCD, "địa_chỉ": ADDRESS}
    assert visitor not in agent.customers() and "dị ứng tôm" in agent.recall("lan", "tôm")[0].text
    with pytest.raises(Conflict, match="another customer"):
        say(agent, "alo", customer="minh")


def test_results_are_frozen_values(open_agent):
    turn = say(open_agent(), *UP_TO_TAX_CODE)
    with pytest.raises(dataclasses.FrozenInstanceError):
        turn.reply = ""
    with pytest.raises(TypeError):
        turn.state.values["cccd"] = ""
    assert {turn} == {pickle.loads(pickle.dumps(turn))}


def test_messages_enter_through_send_alone(open_agent):
    agent = open_agent()
    say(agent, "Xin chào")
    with pytest.raises(Conflict, match="send"):
        agent.graph.update_state({"configurable": {"thread_id": "t"}}, {"stage": "hoàn_tất"}, as_node="persist")
    assert checkpoint(agent)["stage"] == "chờ_giấy_tờ"


def test_a_spaced_cccd_after_a_card_is_not_taken_for_its_cvv(open_agent):
    turn = say(open_agent(), "Mình tên Lan", f"thẻ {CARD}", f"đây nè {CCCD[:3]} {CCCD[3:]}")
    assert turn.state.values == {"cccd": CCCD}


def test_one_who_signs_up_again_is_told_that_it_is_done(open_agent):
    agent = open_agent()
    say(agent, *ONBOARDING)
    assert "đã hoàn tất" in say(agent, "mình muốn đăng ký ạ", thread="later").reply
    assert agent.export("lan")["notes"] == []


def test_a_guesthouses_owner_is_not_a_landlord(open_agent):
    assert say(open_agent(), f"Mình tên Lan, chủ nhà nghỉ. CCCD {CCCD}").state.values == {"cccd": CCCD}


def test_telling_something_worth_noting_is_not_a_failed_answer(open_agent):
    agent = open_agent()
    turn = say(agent, "Mình tên Lan", "mình bị dị ứng tôm", "mình mặc size L", "đừng gọi điện, cứ nhắn Zalo thôi")
    assert "ghi lại" in turn.reply and "chưa nhận ra" not in turn.reply and turn.asked == "cccd"
