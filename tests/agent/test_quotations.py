"""Erasure reaches what was made from the erased words."""

import pytest
from release.test_upgrade import restore
from samples import ADDRESS, ONBOARDING, OTHER_ADDRESS, bytes_under, checkpoint, say

from ghinho.records import stamp
from ghinho.runtime import erasure
from ghinho.runtime.quotations import Quotations, cut_values

COMPLAINT = "đơn DH5512 giao trễ quá, thùng móp hết"


def derived(agent, customer="lan"):
    """All that is held, but for the customer's own messages."""
    held = agent.export(customer)
    for thread in held["threads"].values():
        for turn in thread["turns"]:
            del turn["text"]
    return repr([held, agent.threads(customer_id=customer)])


@pytest.mark.parametrize("way", ["delete_note", "purge"])
def test_a_quoted_complaint_leaves_every_thread(open_agent, tmp_path, way):
    agent, replica = open_agent("support"), open_agent("support")
    say(agent, COMPLAINT)
    cutoff = stamp()
    say(agent, "mình bị dị ứng hải sản", thread="later")
    quoting = say(replica, "shop đang lưu những thông tin gì về mình?", thread="later")
    assert "thùng móp" in quoting.reply and "hải sản" in quoting.reply
    assert "thùng móp" in say(replica, "đơn hàng của mình giao tới đâu rồi?", thread="third").reply
    say(agent, "cho mình gặp nhân viên")
    assert "thùng móp" in agent.threads(customer_id="lan")[0].summary + repr(agent.events(types=["handover"]))
    agent.reply("t", f"Em thấy chị báo {COMPLAINT}. Em xin lỗi ạ.")
    if way == "purge":
        erasure.purge(agent._stores, agent._retrieval, cutoff)
        assert b"DH5512" not in bytes_under(tmp_path)
    else:
        agent.delete_note("lan", agent.export("lan")["notes"][0]["id"])
        assert agent.history("t")[0].text == COMPLAINT
    assert "móp" not in derived(agent) and "DH5512" not in derived(agent)
    assert agent.history("later")[1].reply == quoting.reply.replace(COMPLAINT, "[erased]")
    assert agent.history("t")[-1].reply == "Em thấy chị báo [erased]. Em xin lỗi ạ."
    agent.hand_back("t")
    for thread in ("third", "later", "t"):
        say(replica, "nhắc lại giúp mình", "đơn đó sao rồi?", thread=thread)
    say(replica, "cho mình gặp nhân viên")
    assert "móp" not in derived(agent) and "DH5512" not in derived(agent)


def test_a_pending_question_and_an_untouched_thread_outlive_a_deleted_note(open_agent):
    agent = open_agent()
    say(agent, "Xin chào", thread="other")
    say(agent, COMPLAINT, *ONBOARDING[1:-1])
    untouched = checkpoint(agent, "other")
    agent.delete_note("lan", agent.export("lan")["notes"][0]["id"])
    assert checkpoint(agent, "other") == untouched and len(checkpoint(agent)["messages"]) == 1
    assert say(agent, "đúng rồi").state.stage == "hoàn_tất"


def test_a_replaced_value_leaves_recent_turns_events_and_other_threads(open_agent, tmp_path):
    agent = open_agent()
    say(agent, *ONBOARDING[:-2])
    cutoff = stamp()
    read_back = say(agent, ONBOARDING[-2], thread="later")
    say(agent, "đúng rồi", thread="later")
    say(agent, f"đổi địa chỉ của mình thành {OTHER_ADDRESS}", thread="third")
    erasure.purge(agent._stores, agent._retrieval, cutoff)
    assert ADDRESS not in derived(agent) and ADDRESS.encode() not in bytes_under(tmp_path)
    assert agent.history("later")[0].reply == read_back.reply.replace(ADDRESS, "[erased]") != read_back.reply
    assert agent.state("later").values["địa_chỉ"] == OTHER_ADDRESS


def test_notes_of_the_first_release_can_be_deleted(open_agent, location):
    restore(location)
    agent = open_agent()
    notes = [(who, note) for who in agent.customers() for note in agent.export(who)["notes"] if not note["speaker"]]
    assert notes
    for who, note in notes:
        agent.delete_note(who, note["id"])
        assert note["text"].rstrip(".") not in derived(agent, who)
    for thread in agent.threads(flow="onboarding"):
        assert agent.send(thread.thread_id, "alo").status != "set_aside"


@pytest.mark.parametrize(
    ("value", "text", "left"),
    [
        ("30000000", "Vay 30.000.000đ, không phải 130.000.000đ", "Vay [erased]đ, không phải 130.000.000đ"),
        ("1990-03-05", "05/03/1990, 5 March 1990, 15/03/1990", "[erased], [erased], 15/03/1990"),
        ("Lan", "Chào Lan, à Lan Anh, lần sau", "Chào [erased], à Lan Anh, lần sau"),
        ("2", "trong 2 ngày", "trong 2 ngày"),
    ],
)
def test_a_value_is_found_as_replies_write_it(value, text, left):
    assert cut_values(text, [value], ["Lan Anh"]) == left


def test_parts_of_a_text_are_found_whatever_their_case():
    quotations = Quotations()
    quotations.add_parts(COMPLAINT)
    assert quotations.cut("Dạ, Giao trễ quá; thùng móp ạ. Không giao trễ.") == "Dạ, [erased] ạ. Không giao trễ."


def test_staffs_partial_and_unaccented_quotations_go(open_agent):
    agent = open_agent("support")
    say(agent, COMPLAINT)
    for text in ("Về việc “trễ quá, thùng móp hết” em đã báo quản lý", "Em thay ghi: giao tre qua thung mop het"):
        agent.reply("t", text)
    agent.delete_note("lan", agent.export("lan")["notes"][0]["id"])
    assert [turn.reply for turn in agent.history("t")[1:]] == [
        "Về việc “[erased]” em đã báo quản lý",
        "Em thay ghi: [erased]",
    ]
    assert "mop" not in derived(agent) and "móp" not in derived(agent)
