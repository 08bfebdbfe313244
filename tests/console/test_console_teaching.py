"""Teaching from a gap or a wrong reply, and what a transcript says of each turn."""

import json
from typing import get_args

import pytest
from console.staffroom import ADDRESS, POLICY, say
from playwright.sync_api import expect

from ghinho.inputs import ACTIONS
from ghinho.runtime import failures
from ghinho.server.app import CONSOLE
from ghinho.understanding.commands import _NAMES, Courtesy

VIETNAMESE = {"locale": "vi-VN"}
PERSONAL = f"Tôi là Trần Thị Mẫu ở {ADDRESS}, có giao hàng chủ nhật không?"


def stored(agent):
    tables = ("customers", "threads", "turns", "gaps", "events", "checkpoints")
    return [agent._stores.db.value(f"SELECT COUNT(*) FROM {table}") for table in tables]


def test_a_gap_is_reworded_taught_from_a_colleagues_reply_and_seen_to_work(tab, agent):
    say(agent, "a", "Bãi đậu xe tải nằm ở đâu?")
    agent.reply("a", "Dạ ở cổng sau của kho ạ.", by="Hoa")
    page, before = tab.open("questions"), stored(agent)
    tab.button("Teach: Bãi đậu xe tải nằm ở đâu?").click()
    expect(page.locator(".suggestions li")).to_contain_text("Hoa replied")
    tab.button("Use: Dạ ở cổng sau của kho ạ.").click()
    page.get_by_role("textbox", name="Question").fill("Lối vào cho container thế nào?")
    tab.confirm("Save and try it")
    tried = page.locator(".rehearsals li")
    expect(tried.locator(".badge")).not_to_have_text("Gets the taught answer")
    assert agent.gaps() == []

    tab.button("Teach this wording too").click()
    tab.confirm("Save and try it")
    expect(tried).to_contain_text("Gets the taught answer")
    page.get_by_label("Try another wording").fill("cho tôi gặp nhân viên")
    page.keyboard.press("Enter")
    expect(tried.last).to_contain_text("It was understood as “Asks for a person”")
    assert stored(agent) == before
    assert (
        tried.first.locator("[data-speaker=agent]").inner_text() == say(agent, "b", "Bãi đậu xe tải nằm ở đâu?").reply
    )


def test_a_wrong_reply_leads_to_its_lesson_and_every_wording_is_corrected(tab, agent):
    for question in ("Kho mở cửa mấy giờ?", "Khi nào nhận hàng được?"):
        agent.teach(question, "Kho mở cửa từ 7 giờ sáng.")
    say(agent, "a", "Kho mở cửa mấy giờ?")
    page = tab.open(thread="a")
    page.get_by_role("button", name="Correct this answer").click()
    tab.confirm("Correct that answer")
    expect(page.get_by_role("checkbox", name="Khi nào nhận hàng được?")).to_be_checked()
    page.get_by_role("textbox", name="Answer").fill("Kho mở cửa từ 9 giờ sáng.")
    tab.confirm("Save and try it")
    expect(page.locator(".rehearsals")).to_contain_text("9 giờ sáng")
    tab.confirm("Done")
    assert [each.answer for each in agent.lessons()] == ["Kho mở cửa từ 9 giờ sáng."] * 2
    page.locator(".evidence summary").click()
    expect(page.locator(".evidence")).to_contain_text("since been corrected or withdrawn")


def test_personal_details_are_kept_out_of_a_lesson(tab, agent):
    say(agent, "a", "xin chào", "đồng ý", PERSONAL)
    page, tab.expected = tab.open(thread="a"), ("409",)
    page.get_by_role("button", name=f"Teach a better answer: {PERSONAL[:20]}").click()
    page.get_by_role("textbox", name="Answer").fill("Dạ chị Mẫu, bên em giao cả chủ nhật.")
    tab.confirm("Save and try it")
    expect(page.get_by_role("dialog")).to_contain_text("Not saved")
    expect(page.locator(".advice li")).to_have_text(["Name: Trần Thị Mẫu", f"Address: {ADDRESS}", "Name: Mẫu"])
    assert agent.lessons() == []
    tab.confirm("Use this wording")
    tab.confirm("Save and try it")
    expect(page.locator(".rehearsals .badge")).to_have_text("Gets the taught answer")
    (lesson,) = agent.lessons()
    assert (lesson.question, lesson.answer) == ("Có giao hàng chủ nhật không?", "Dạ chị, bên em giao cả chủ nhật.")
    assert agent.gaps() == []


def test_forgetting_tells_what_became_of_the_lessons(tab, agent):
    say(agent, "a", "xin chào", "đồng ý", PERSONAL)
    agent.teach(PERSONAL, "Bên em giao cả chủ nhật.")
    page = tab.open("customer", id="of-a")
    tab.button("Forget customer").click()
    page.get_by_role("checkbox").check()
    tab.confirm("Forget customer")
    expect(page.get_by_role("dialog")).to_contain_text("taken out of 1 taught answer")
    tab.confirm("See the taught answers")
    expect(page.locator("#lessons h3")).to_have_text("Tôi là … ở …, có giao hàng chủ nhật không?")
    expect(page.locator("#lessons .notice")).to_be_visible()
    page.get_by_role("button", name="Keep").click()
    expect(page.locator("#lessons .notice")).to_have_count(0)


@pytest.mark.parametrize("tab", [VIETNAMESE], indirect=True)
def test_a_transcript_explains_each_turn_in_the_consoles_language(tab, agent, monkeypatch):
    agent.add_document("phí.md", POLICY)
    say(agent, "a", "xin chào", "đồng ý", "Tôi tên Trần Thị Mẫu", "Phí đóng gói là bao nhiêu?")
    with monkeypatch.context() as broken:
        broken.setattr(agent._runner, "_run", None)
        say(agent, "a", "còn đó không")
    agent.take_over("a", by="Hoa")
    agent.reply("a", "Dạ em đây ạ.", by="Hoa", message_id="hoa")
    page = tab.open(thread="a")
    turns = page.locator(".turn")
    expect(turns.nth(2).locator("summary")).to_contain_text("Cung cấp Họ tên: Trần Thị Mẫu")
    expect(turns.nth(3).locator("summary")).to_contain_text("Đặt câu hỏi")
    expect(turns.nth(3).locator(".hits").last).to_contain_text("phí.md")
    expect(turns.nth(4)).to_contain_text("Chương trình gặp lỗi")
    expect(turns.nth(5)).to_contain_text("Hoa đã tiếp nhận")
    expect(turns.nth(6).locator(".by")).to_contain_text("Hoa")

    reason = "messenger: the 24-hour window is closed; the customer must write first (Meta's error 10/2018278)"
    with page.expect_response("**/turns?*") as refreshed:
        agent._stores.db.execute("UPDATE turns SET undelivered = ? WHERE message_id = 'hoa'", reason)
        tab.come_back()
    assert [each["message_id"] for each in refreshed.value.json()["items"]] == ["hoa"]
    expect(turns.nth(6)).to_contain_text("kênh chỉ cho gửi khi khách nhắn lại. (messenger, mã 10/2018278)")


def test_every_command_deed_and_failure_has_wording():
    words = json.loads((CONSOLE / "words/en/teaching.json").read_bytes())
    commands = {*_NAMES.values(), *(f"small_talk.{kind}" for kind in get_args(Courtesy))}
    wanted = {f"understood.{name}" for name in commands - {"small_talk", "want_reminders"}}
    wanted |= {f"deed.{name}" for name in ACTIONS.keys() - {"reply", "review"}}
    for group in ("set_aside", "undelivered", "fell_back"):
        wanted |= {f"failure.{group}.{kind}" for kind in getattr(failures, f"_{group.upper()}")}
    assert wanted - words.keys() == set()
