"""Talking to a customer as staff, in Chromium."""

from console.staffroom import hire, say
from playwright.sync_api import expect
from samples import CCCD

from ghinho.runtime.logbook import Logbook

REPLY, CODE = "Reply to the customer", "Mã kích hoạt POS của chị là 482913"
CLICK_WHAT_APPEARS = """head => {
    new MutationObserver(() => head.querySelector("button").click()).observe(head, {childList: true});
}"""


def staffs(agent, thread="a"):
    return [turn.reply for turn in agent.history(thread) if turn.author == "staff" and turn.reply]


def enter(page, *texts):
    for text in texts:
        page.get_by_label(REPLY).fill(text)
        page.keyboard.press("Enter")


def test_what_the_customer_gives_is_shown_and_offered_and_a_double_click_acts_once(tab, agent):
    say(agent, "a", "xin chào", "đồng ý")
    page = tab.open(thread="a")
    tab.button("Pause the agent").dblclick(delay=150)
    expect(tab.button("Hand back")).to_be_visible()
    say(agent, "a", f"cccd của mình là {CCCD}")
    tab.come_back()
    expect(page.get_by_role("region", name="To be confirmed")).to_contain_text(CCCD)

    expect(tab.button("Hand back")).to_be_enabled()
    page.locator(".talk-head").evaluate(CLICK_WHAT_APPEARS)
    tab.button("Hand back").click()
    expect(tab.button("Pause the agent")).to_be_enabled()
    [handed_back] = staffs(agent)
    assert CCCD in handed_back and agent.threads(waiting=True) == []
    say(agent, "a", "đúng rồi")
    tab.come_back()
    expect(page.get_by_role("region", name="To be confirmed")).to_have_count(0)
    expect(page.locator(".state")).to_contain_text(CCCD)


def test_a_reply_pauses_the_agent_so_that_the_answer_waits_for_staff(tab, agent):
    say(agent, "a", "xin chào")
    hire(agent, An="agent")
    tab.sign_in("An")
    page = tab.open(thread="a")
    expect(page.locator("#composer-hint")).to_contain_text("Sending pauses the agent")
    with page.expect_request("**/reply") as first:
        enter(page, "Số nào đã gọi cho chị ạ?", "Em đang kiểm tra ạ")
    expect(page.locator("[data-speaker=staff] .said")).to_have_count(2)
    expect(tab.button("Hand back")).to_be_visible()
    assert say(agent, "a", "số 0912000999").status == "silent"
    expect(page.get_by_role("link", name="Needs staff 1")).to_be_visible()
    logged = [(each.name, each.act) for each in Logbook(agent._stores.db).entries(limit=3)]
    assert logged == [("An", "reply"), ("An", "reply"), ("An", "take_over")]

    agent.hand_back("a")
    expect(page.locator(".row .author")).to_have_text("Agent:")
    expect(page.locator(".missing li").first).to_have_text("Name")
    assert page.request.fetch(first.value).ok  # sent again, as after a lost response
    assert say(agent, "a", "đồng ý").status == "answered"


def test_staff_are_told_before_the_guard_changes_their_words(tab, agent):
    say(agent, "a", "xin chào")
    page, tab.expected = tab.open(thread="a"), ("409",)
    enter(page, CODE)
    expect(page.locator(".unsent blockquote")).to_have_text("Mã kích hoạt POS của chị là [otp]")
    assert staffs(agent) == [] and "sent" not in page.locator("#status").inner_text()
    page.locator(".unsent").get_by_role("button", name="Edit").click()
    expect(page.get_by_label(REPLY)).to_have_value(CODE)

    enter(page, "Em gửi mã OTP ngay đây ạ", "771204")  # only the message before makes this one a secret
    expect(page.locator(".unsent blockquote")).to_have_text("[otp]")
    tab.button("Send it like this").click()
    expect(page.locator("[data-speaker=staff] .said")).to_have_text(["Em gửi mã OTP ngay đây ạ", "[otp]"])


def test_a_reply_and_a_hand_back_go_where_the_customer_waits_unless_staff_pick(tab, agent):
    say(agent, "old", "xin chào", customer="lan")
    say(agent, "new", "cho tôi gặp nhân viên", customer="lan")
    page = tab.open(thread="old")
    chats = page.get_by_role("group", name="This customer's chats").get_by_role("button")
    expect(chats.nth(1)).to_contain_text("Waiting here")
    expect(page.locator(".destination")).to_contain_text("goes there")
    enter(page, "Em nghe ạ")
    expect(chats.nth(1)).to_have_attribute("aria-pressed", "true")
    chats.nth(0).click()
    enter(page, "Chị xem cuộc chat kia nhé")
    expect(page.locator("[data-speaker=staff] .said")).to_have_text("Chị xem cuộc chat kia nhé")
    page.reload()
    tab.button("Hand back").click()
    expect(tab.button("Pause the agent")).to_be_visible()
    assert staffs(agent, "old") == ["Chị xem cuộc chat kia nhé"]
    assert [each[:9] for each in staffs(agent, "new")] == ["Em nghe ạ", "Trợ lý tự"]


def test_on_a_slow_link_nothing_can_be_typed_to_the_previous_customer(tab, agent):
    say(agent, "a", "xin chào")
    say(agent, "b", "xin chào")
    page, held = tab.open(thread="a"), []
    page.get_by_label(REPLY).fill("Dạ chị A")
    page.route("**/desk/conversations/b", lambda route: held.append(route))
    tab.open(thread="b")
    tab.last_of(held)
    expect(page.get_by_label(REPLY)).to_have_count(0)
    page.keyboard.type("Chào anh B\n")
    page.unroute("**/desk/conversations/b")
    expect(page.get_by_label(REPLY)).to_have_value("")
    tab.open(thread="a").reload()
    expect(page.get_by_label(REPLY)).to_have_value("Dạ chị A")
    assert staffs(agent) == staffs(agent, "b") == []


def test_messages_go_in_order_and_once_through_a_lost_answer_and_a_reload(tab, agent):
    say(agent, "a", "xin chào")
    page, tab.expected, held = tab.open(thread="a"), ("ERR_FAILED",), []
    expect(page.get_by_label(REPLY)).to_be_visible()
    page.route("**/reply", lambda route: held.append(route))
    enter(page, "một", "hai", "ba")
    expect(page.locator(".unsent .said")).to_have_text(["một", "hai", "ba"])
    first = tab.last_of(held)
    assert held == [first]
    with page.expect_request("**/reply"):  # the next goes once the transcript shows that this one arrived
        first.fetch()
        first.abort()
    expect(page.locator(".unsent .said")).to_have_text(["hai", "ba"])
    tab.last_of(held, 2).abort()
    expect(page.locator(".unsent")).to_contain_text("may not have been sent")
    page.unroute("**/reply")
    page.reload()
    page.locator(".unsent").get_by_role("button", name="Try again").click()
    expect(page.locator("[data-speaker=staff] .said")).to_have_text(["một", "hai", "ba"])
    assert staffs(agent) == ["một", "hai", "ba"]
