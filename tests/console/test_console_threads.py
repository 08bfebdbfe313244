"""Working threads, in Chromium. Each test also fails on a console error, or a request that leaves the origin."""

import re

from console.staffroom import ADDRESS, POLICY, say, up_to_review
from playwright.sync_api import expect

from ghinho.models.builtin import BuiltinModel


def test_the_list_puts_staff_work_first_and_every_place_has_an_address(tab, agent):
    up_to_review(agent, "review")
    say(agent, "person", "xin chào", "cho tôi gặp nhân viên")
    for number in range(30):
        say(agent, f"idle-{number}", "xin chào")
    page, tab.expected = tab.open(), ("404",)
    rows = page.locator(".row")
    expect(rows).to_have_count(30)
    expect(rows.nth(0)).to_contain_text("Needs review")
    expect(rows.nth(1)).to_contain_text(re.compile("cho tôi gặp nhân viên.*Handed to staff"))
    page.get_by_text("By stage").click()
    expect(page.locator(".chip")).to_contain_text(["All 32", "Needs staff 2", "Consent 31", "In review 1"])
    expect(page).to_have_title("(2) Inbox · ghinho")
    tab.button("Show more").click()
    rows.nth(31).click()
    expect(page.locator(".who")).to_contain_text("idle-0")
    expect(rows.nth(31)).to_be_in_viewport()

    page.get_by_role("link", name="In review 1").click()
    expect(rows).to_have_count(1)
    rows.click()
    page.reload()
    expect(page.locator(".state")).to_contain_text(ADDRESS)
    page.go_back()
    expect(page.locator("main")).to_contain_text("Choose a customer")
    expect(rows).to_have_count(1)

    tab.open(thread="..")
    expect(page.locator("main")).to_contain_text("dots")
    tab.open(thread="gone")
    expect(page.locator("main")).to_contain_text("It may have been erased")


def test_a_case_is_linked_with_its_true_status(tab, agent):
    up_to_review(agent, "a")
    [case], page = agent.cases(), tab.open(thread="a")
    link = page.locator(".conversation").get_by_role("link", name=f"Case {case.id}")
    expect(link).to_contain_text("waits for review")
    expect(link).to_have_attribute("href", f"#/case?id={case.id}")
    agent.review("a", approve=False, reason="Chưa đủ điều kiện")
    tab.come_back()
    expect(link).to_contain_text("was rejected")


def test_a_case_can_be_worked_with_the_keyboard_alone(tab, agent):
    up_to_review(agent, "a")
    page = tab.open()

    def press(locator):
        tab.tab_to(locator)
        page.keyboard.press("Enter")

    press(tab.button("Skip to content"))
    press(page.locator(".row"))
    expect(page.locator("#thread-title")).to_be_focused()
    press(tab.button("Pause the agent"))
    expect(page.get_by_label("Reply to the customer")).to_be_focused()
    for key in ("H", "i", "Shift+Enter", "!", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-speaker=staff] .said")).to_have_text("Hi !")
    assert agent.history("a")[-1].reply == "Hi\n!"
    expect(page.locator("#status")).to_have_text("Reply sent.")
    expect(tab.button("Hand back")).to_be_enabled()
    press(tab.button("Hand back"))
    expect(tab.button("Pause the agent")).to_be_visible()
    assert agent.threads()[0].waiting == "review"
    press(page.get_by_role("link", name="Open the customer's record"))
    expect(page.get_by_role("heading", level=1, name="Trần Thị Mẫu")).to_be_focused()


def test_a_refresh_keeps_the_focus_the_scroll_and_a_half_typed_reply(tab, agent):
    say(agent, "long", "xin chào")
    agent.take_over("long")
    for number in range(108):
        agent.send("long", f"tin số {number}", wait=False)
    agent.resume("long")
    page = tab.open(thread="long")
    turns, log, box = page.locator(".turn"), page.get_by_role("log"), page.get_by_label("Reply to the customer")
    expect(turns).to_have_count(30)
    expect(turns.last).to_contain_text("tin số 107")
    expect(turns.last).to_be_in_viewport()
    tab.button("Show earlier turns (80)").click()
    expect(turns).to_have_count(60)
    expect(turns.nth(30)).to_be_in_viewport()

    box.fill("Dạ, em đang")
    page.keyboard.press("ArrowLeft")
    scrolled = log.evaluate("log => log.scrollTop")
    say(agent, "long", "còn đó không")
    say(agent, "other", "cho tôi gặp nhân viên")
    expect(turns).to_have_count(61)  # by itself
    expect(page.locator("#status")).to_have_text("2 customers need staff.")
    expect(box).to_be_focused()
    assert box.evaluate("box => [box.value, box.selectionStart]") == ["Dạ, em đang", 10]
    assert log.evaluate("log => log.scrollTop") == scrolled

    page.locator(".row[href$='thread=other']").click()
    expect(turns).to_have_count(1)
    expect(box).to_have_value("")
    page.locator(".row").first.focus()
    agent.reply("long", "Em đây ạ")
    expect(page.locator(".row").last).to_be_focused()
    page.keyboard.press("Enter")
    expect(box).to_have_value("Dạ, em đang")


def test_turns_are_shown_for_what_they_are(tab, agent, monkeypatch):
    agent.add_document("phí.md", POLICY)
    say(agent, "a", "xin chào", "đồng ý", "Tôi bị dị ứng đậu phộng")
    cited = say(agent, "a", "Phí đóng gói là bao nhiêu?")
    with monkeypatch.context() as broken:
        broken.setattr(BuiltinModel, "answer", lambda *_: 1 / 0)
        say(agent, "a", "Kho có mở cửa chủ nhật không?")
    page = tab.open(thread="a")
    turns = page.locator(".turn")
    expect(page.locator(".reason")).to_contain_text("Message failed")
    expect(turns.nth(4)).to_contain_text("Set aside")
    turns.nth(3).get_by_text(f"1 source · {cited.usage.tokens} tokens").click()
    expect(turns.nth(3).locator(".hits")).to_contain_text(["đậu phộng", "phí.md"])

    agent.take_over("a")
    say(agent, "a", "có ai không")
    agent.reply("a", "Có em đây ạ")
    agent.send("a", "may quá", wait=False)
    tab.come_back()
    expect(turns).to_contain_text(["Staff took over", "No reply from the agent", "Có em đây ạ", "Queued"])
    expect(turns.nth(7).locator(".by")).to_contain_text("Staff")
    expect(turns.nth(3).locator(".hits").first).to_be_visible()
    agent.resume("a")
    tab.come_back()
    expect(turns.last).to_contain_text("No reply from the agent")
