"""A customer's page, while colleagues work on the same customer."""

import pytest
from console.staffroom import Tab, hire, say, up_to_review
from playwright.sync_api import expect


@pytest.fixture
def colleague(tab):
    return Tab(tab.page.context.new_page(), tab.origin)


def test_a_note_is_standing_and_staff_hear_of_a_repeat_or_a_secret(tab, agent):
    say(agent, "a", "xin chào")
    page, requests = tab.page, []
    page.on("request", lambda request: requests.append(request.url))
    tab.open("customer", id="of-a")
    for text, place, told in (
        ("dị ứng đậu phộng", "#notes li", "Recalled on every turn"),
        ("Dị ứng đậu phộng.", "#status", "noted already"),
        ("Mật khẩu cửa kho là Tre#Xanh88", "#notes .notice", "never stored"),
    ):
        expect(page.locator("#notes [aria-busy]")).to_have_count(0)
        page.get_by_label("New note").fill(text)
        page.keyboard.press("Enter")
        expect(page.locator(place)).to_contain_text(told)
    expect(page.locator("#notes li")).to_have_count(2)
    assert "dị ứng đậu phộng" in [each.text for each in say(agent, "a", "đồng ý").memories]
    assert not [url for url in requests if "/v1/customers/" in url]


@pytest.mark.parametrize("tab", [{"locale": "vi-VN"}], indirect=True)
def test_an_edit_is_explained_and_does_not_silently_replace_a_colleagues(tab, colleague, agent):
    up_to_review(agent, "a")
    tab.expected = ("409", "422")
    for each, number in ((tab, "0912"), (colleague, "0912 000 222")):
        each.open("customer", id="of-a").get_by_role("button", name="Sửa: Số điện thoại").click()
        each.page.get_by_role("dialog").get_by_role("textbox").fill(number)
        each.confirm("Lưu")
    dialog = tab.page.get_by_role("dialog")
    expect(dialog.get_by_role("alert")).to_have_text("Chưa lưu: số này có 4 chữ số, còn số di động có 10.")
    expect(colleague.page.locator("#status")).to_have_text("Đã lưu thành “0912000222”.")
    dialog.get_by_role("textbox").fill("0912000333")
    tab.confirm("Lưu")
    expect(dialog).to_contain_text("vừa đổi thông tin này thành “0912000222”")
    assert agent.state("a").values["số_điện_thoại"] == "0912000222"
    tab.confirm("Lưu")
    expect(dialog).to_have_count(0)
    assert agent.state("a").values["số_điện_thoại"] == "0912000333"


@pytest.mark.parametrize("what", ["values", "notes"])
def test_what_is_saved_as_the_customer_is_forgotten_recreates_nothing(tab, agent, what):
    up_to_review(agent, "a")
    page, tab.expected = tab.open("customer", id="of-a"), ("404",)

    def forget_on_the_way(route):
        if route.request.method == "POST":
            agent.forget("of-a")
        route.continue_()

    page.route(f"**/desk/records/of-a/{what}", forget_on_the_way)
    if what == "values":
        tab.button("Edit: Tier").click()
    page.get_by_role("textbox", name="Tier" if what == "values" else "New note").fill("VIP")
    page.keyboard.press("Enter")
    expect(page.locator("dialog, #alert").filter(has_text="has been erased")).to_be_visible()
    assert agent.customers() == {}


def test_an_agent_is_shown_only_what_they_may_do_and_their_note_names_them(tab, agent):
    hire(agent, Hoa="agent")
    say(agent, "a", "Bãi đậu xe tải nằm ở đâu?")
    agent.teach("Có gói quà không?", "Có gói quà miễn phí.")
    agent.add_document("phí.md", b"Phi dong goi")
    page = tab.sign_in("Hoa")
    for view, shown, buttons in (
        ("questions", "#lessons li", []),
        ("documents", "#stored li", ["Search"]),
        ("customer?id=of-a", "#values", ["Add"]),
    ):
        page.goto(f"{tab.origin}/console/#/{view}")
        page.wait_for_selector(shown)
        assert page.locator("main button").all_inner_texts() == buttons
    page.get_by_label("New note").fill("dị ứng đậu phộng")
    page.keyboard.press("Enter")
    expect(page.locator("#notes li")).to_contain_text("Hoa")
    page.get_by_role("link", name="Try it").click()
    page.get_by_label("Write as the customer").fill("xin chào")
    page.keyboard.press("Enter")
    expect(page.locator(".turn .evidence")).to_contain_text("Greets")
    expect(page.locator(".turn button")).to_have_count(0)
