"""The inbox, in Chromium. Its slow refresh takes longer than any test waits, so what appears came live."""

import re

import pytest
from console.staffroom import Tab, hire, say, up_to_review
from playwright.sync_api import expect

from benchmarks import inbox
from ghinho import Agent

PERSON = "cho tôi gặp nhân viên"


def chip(page, name):
    return page.get_by_role("navigation", name="Filter the inbox").get_by_role("link", name=name)


def test_a_search_among_300_threads_tells_namesakes_apart(tab, agent):
    inbox.filled(agent._stores.db.name, 300).close()
    for customer, phone in (("one", "0912000111"), ("two", "0912000222"), ("imported", "0912000333")):
        agent.update_customer(customer, {"customer": "Đỗ Thị Mẫu", "số_điện_thoại": phone})
    say(agent, "a", "xin chào", customer="one")
    say(agent, "b", "xin chào", customer="two")
    page, addresses = tab.open(), []
    page.on("request", lambda request: addresses.append(request.url))
    rows, box = page.locator(".row"), page.get_by_role("searchbox")
    expect(rows).to_have_count(30)
    tab.button("Show more").click()
    expect(rows).to_have_count(60)

    box.fill("mau do")
    expect(rows).to_contain_text(["Phone ···0222", "Phone ···0111", re.compile("No conversation.*0333")])
    expect(page.locator(".found")).to_have_text("3 customers found")
    box.fill("+84 912.000.111")
    expect(rows).to_have_count(1)
    box.press("Enter")
    expect(rows).to_be_focused()
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile(r"\?thread=a$"))
    box.fill("<b>nobody")
    expect(page.locator(".rows")).to_contain_text("Nobody found")
    box.fill("0333")
    rows.click()
    expect(page).to_have_url(re.compile(r"#/customer\?id=imported$"))
    assert not [each for each in addresses if re.search("mau|912", each.removeprefix(tab.origin))]


def test_a_customer_has_one_row_which_shows_what_they_write_to_staff(tab, agent, instant):
    say(agent, "web", "xin chào", customer="lan")
    say(agent, "zalo", PERSON, customer="lan")
    say(agent, "trial", PERSON, customer="try-1")
    page = tab.open()
    row = page.locator(".customer")
    expect(row).to_contain_text(re.compile(f"Unread.*Waiting.*Customer: {PERSON}.*Handed to staff"))
    row.click()
    expect(page).to_have_url(re.compile(r"\?thread=zalo$"))
    expect(chip(page, "Unread")).to_have_text("Unread 0")
    page.go_back()

    with Agent("merchant", db=agent._stores.db.name, embeddings=instant) as replica:
        replica.reply("zalo", "Em đây ạ")
        expect(row).to_contain_text("Staff: Em đây ạ")
        expect(row).not_to_contain_text("Waiting")
        say(replica, "web", "<i>đơn</i> của tôi đâu?", customer="lan")
        expect(row).to_contain_text(re.compile("Unread.*Waiting.*Customer: <i>đơn</i> của tôi đâu"))
        expect(row.get_by_role("link")).to_have_attribute("href", "#/threads?thread=web")
        page.clock.set_fixed_time(replica.history("web")[-1].at.timestamp() + 7 * 60 + 5)
        replica.send("web", "alo", wait=False)
        expect(row).to_contain_text(re.compile("Waiting 7 min.*Customer: alo.*1 queued"))
        replica.forget("lan")
        expect(row).to_have_count(0)


def test_a_case_rejected_with_no_field_is_listed_as_rejected_also_when_it_comes_back(tab, agent):
    up_to_review(agent, "a")
    page = tab.open()
    row, to_case = page.locator(".customer"), page.get_by_role("link", name="Open case 1")
    expect(to_case).to_have_attribute("href", "#/case?id=1")
    agent.review("a", approve=False, reason="Giấy tờ giả")
    expect(row.locator(".badge")).to_have_text("Rejected")
    expect(row).not_to_contain_text("In review")
    page.get_by_text("By stage").click()
    expect(chip(page, "In review")).to_have_text("In review 0")
    chip(page, "Rejected 1").click()
    expect(row).to_have_count(1)

    chip(page, "To review").click()
    expect(row).to_have_count(0)
    say(agent, "a", "số điện thoại của tôi là 0912000222", "đúng rồi")
    expect(row.locator(".badge")).to_have_text("Rejected, back for review")
    expect(row).not_to_contain_text("In review")
    expect(to_case).to_be_visible()


def test_on_a_slow_link_the_last_conversation_goes_at_once_and_without_the_poll_the_list_still_follows(tab, agent):
    say(agent, "a", "xin chào")
    say(agent, "b", "xin chào")
    tab.expected, held = ("ERR_FAILED",), []
    tab.page.route("**/desk/changes*", lambda route: route.abort())
    page = tab.open(thread="a")
    expect(page.locator(".opened textarea")).to_be_visible()
    say(agent, "c", "xin chào")
    expect(page.locator(".row")).to_have_count(3)

    page.route("**/desk/inbox/threads/b", lambda route: held.append(route))
    page.locator(".row").nth(1).click()
    expect(page.locator(".inbox > .empty")).to_have_text("Loading…")
    expect(page.locator("textarea")).to_have_count(0)
    expect(page.locator(".row").nth(1)).to_have_attribute("aria-current", "true")
    tab.last_of(held).continue_()
    expect(page.locator(".opened textarea")).to_be_visible()


def test_of_two_staff_who_take_a_customer_at_once_one_wins_and_the_other_is_told_who(tab, agent, browser):
    hire(agent, An="agent", Binh="agent")
    say(agent, "a", PERSON)
    with browser.new_context(locale="en-GB") as context:
        other, held = Tab(context.new_page(), tab.origin), []
        for each, name in ((tab, "An"), (other, "Binh")):
            each.sign_in(name).locator(".row").click()
        other.page.route("**/take", lambda route: held.append(route), times=1)
        other.button("Assign to me").click()
        tab.button("Assign to me").dblclick(delay=150)
        expect(chip(tab.page, "Mine")).to_have_text("Mine 1")
        expect(other.page.locator(".row")).to_contain_text("Taken by An")
        tab.last_of(held).continue_()
        expect(other.page.locator("#alert")).to_contain_text("An has already taken this customer.")

        other.button("Take from An").click()
        other.confirm("Assign to me")
        expect(tab.page.locator(".taking")).to_contain_text("Taken by Binh")
        other.button("Release").click()
        expect(tab.page.locator(".taking")).to_contain_text("Nobody has taken")
        other.expected = ("409",)
        assert other.unexpected() == []


class TestWithNoForm:
    @pytest.fixture
    def agent(self, tmp_path, instant):
        with Agent("support", db=tmp_path / "console.db", embeddings=instant) as agent:
            yield agent

    def test_a_row_names_the_channel_and_shortens_a_made_up_id(self, tab, agent):
        sender = "0123456789abcdef0123cdef"
        agent._reception.from_channel("web", sender, "m", "xin chào", (), 0)
        agent.resume(agent._reception.thread_id("web", sender))
        expect(tab.open().locator(".row .hint")).to_contain_text("Visitor ···cdef · Web chat")
