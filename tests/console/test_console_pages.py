"""The other views, in Chromium. Each test also fails on a console error, or a request that leaves the origin."""

import json
import re

import pytest
from console.staffroom import CHANNEL_KEY, KEY, POLICY, hire, say, up_to_review
from playwright.sync_api import expect

from ghinho.errors import NotFound

PHONE = {"viewport": {"width": 375, "height": 700}, "locale": "vi-VN", "color_scheme": "dark", "has_touch": True}
MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>"


def test_signing_in_and_out_and_changing_language(tab):
    page, tab.expected = tab.page, ("401", "403")
    page.goto(f"{tab.origin}/console/#/documents")
    for key, refusal in (("sai khóa", "not accepted"), (CHANNEL_KEY, "for a channel"), (KEY, None)):
        page.get_by_label("Access key").fill(key)
        page.keyboard.press("Enter")
        expect(page.locator("main")).to_contain_text(refusal or "No documents yet")
    tab.button("Tiếng Việt").click()
    expect(page.locator("main")).to_contain_text("Chưa có tài liệu nào")
    tab.button("Đăng xuất").click()
    expect(page.get_by_label("Khóa truy cập")).to_be_visible()
    assert page.evaluate("sessionStorage.length") == 0

    page.goto(f"{tab.origin}/console/#key=outdated")
    expect(page.locator("main")).to_contain_text("Khóa này không hợp lệ")
    page.goto(f"{tab.origin}/console/#key={KEY}")
    expect(page.locator("main")).to_contain_text("Chưa có khách nào nhắn tin")
    assert page.url.endswith("/console/#/threads")
    assert KEY not in page.evaluate("JSON.stringify(localStorage) + document.cookie")


def test_a_customers_record(tab, agent):
    up_to_review(agent, "a")
    for number in range(30):
        agent.remember("of-a", f"Ghi chú cũ số {number}")
    page, tab.expected = tab.open("customer", id="of-a"), ("422",)
    expect(page.locator("#consent")).to_contain_text("Given")
    tab.button("Edit: Email address").click()
    page.get_by_role("textbox", name="Email").fill("not an email")
    tab.confirm("Save")
    expect(page.get_by_role("dialog")).to_contain_text("Not saved: that is not in the form")
    page.get_by_role("textbox", name="Email").fill("moi@example.com")
    tab.confirm("Save")
    page.get_by_text("1 earlier value").click()
    expect(page.locator("#values s")).to_have_text("mau@example.com")
    assert agent.state("a").values["email"] == "moi@example.com"
    expect(page.locator("#cases li")).to_contain_text("Waiting for review")
    expect(page.locator("#cases a")).to_have_attribute("href", f"#/case?id={agent.cases()[0].id}")
    page.locator("#threads a").click()
    expect(page.locator(".steps [aria-current]")).to_have_text("In review")
    page.go_back()

    page.get_by_label("New note").fill("Chỉ gọi buổi sáng")
    tab.button("Add").click()
    expect(page.locator("#notes li").first).to_contain_text("Chỉ gọi buổi sáng")
    tab.button("Show more").click()
    expect(page.locator("#notes li")).to_have_count(31)
    with page.expect_download() as download:
        tab.button("Export").click()
    assert json.loads(download.value.path().read_bytes()) == agent.export("of-a")
    tab.button("Delete: Chỉ gọi buổi sáng").click()
    tab.confirm("Delete")
    expect(page.locator("#notes li")).to_have_count(30)

    tab.open(thread="a").get_by_label("Reply to the customer").fill("Chào chị Mẫu")
    page.go_back()
    tab.button("Forget customer").click()
    tab.confirm("Forget customer")
    expect(page.get_by_role("checkbox")).to_be_focused()
    assert agent.threads()
    page.get_by_role("checkbox").check()
    tab.confirm("Forget customer")
    expect(page.locator("#status")).to_contain_text("has been forgotten")
    assert "Mẫu" not in page.evaluate("JSON.stringify(sessionStorage)")
    with pytest.raises(NotFound):
        agent.export("of-a")


def test_a_doubtful_upload_says_why(tab, agent):
    agent.add_document("cũ.md", POLICY)
    page = tab.open("documents")
    page.locator("#files").set_input_files({"name": "mới.md", "mimeType": "", "buffer": POLICY})
    expect(page.locator("#upload li")).to_contain_text("“mới.md” and “cũ.md” are nearly the same")


def test_documents_and_unanswered_questions(tab, agent):
    say(agent, "a", "Kho có mở cửa chủ nhật không?", "Bãi đậu xe tải nằm ở đâu?")
    page, tab.expected = tab.open("documents"), ("422",)

    def upload(files):
        with page.expect_file_chooser() as chooser:
            tab.button("Upload files").click()
        chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])

    upload({"ảnh.png": b"\x89PNG", "phí 100%.md": POLICY})
    expect(page.locator("#upload li")).to_contain_text(["This kind of file is not read", "Stored"])
    expect(page.locator("#stored li")).to_contain_text("1 passage")
    upload({"phí 100%.md": POLICY.replace(b"4.000", b"5.000")})
    tab.confirm("Replace")
    page.get_by_role("dialog").wait_for(state="detached")
    page.get_by_role("textbox", name="Question").fill("phi dong goi")
    tab.button("Search").click()
    expect(page.locator(".hits")).to_contain_text("5.000 đồng")
    tab.button("Remove: phí 100%.md").click()
    tab.confirm("Cancel")
    assert len(agent.documents()) == 1
    tab.button("Remove: phí 100%.md").click()
    tab.confirm("Remove")
    expect(page.locator("#stored")).to_contain_text("No documents yet")

    page.get_by_role("link", name="Questions").click()
    gap = page.locator("#gaps li", has_text="chủ nhật")
    gap.get_by_role("button", name="Teach").click()
    page.get_by_role("textbox", name="Answer").fill("Kho nghỉ chủ nhật.")
    tab.confirm("Save and try it")
    tab.confirm("Done")
    expect(gap).to_have_count(0)
    assert "Kho nghỉ chủ nhật." in say(agent, "b", "Kho có mở cửa chủ nhật không?").reply
    page.get_by_role("button", name="Dismiss").click()
    tab.confirm("Dismiss")
    expect(page.locator("#gaps")).to_contain_text("Nothing unanswered")
    page.get_by_role("button", name="Withdraw").click()
    tab.confirm("Withdraw")
    expect(page.locator("#lessons li")).to_have_count(0)


def test_trying_the_flow(tab, agent):
    page = tab.open("try")
    turns, state = page.locator(".turn"), page.locator(".state")

    def write(*texts):
        for count, text in enumerate(texts, 1):
            page.get_by_label("Write as the customer").fill(text)
            page.keyboard.press("Enter")
            expect(turns).to_have_count(count)

    write("xin chào", "đồng ý", "Tôi tên Phạm Thị Thử")
    expect(state.locator("[aria-current]")).to_have_text("Collecting")
    expect(state.locator("[data-new]")).to_contain_text("Phạm Thị Thử")
    page.reload()
    expect(turns).to_have_count(3)
    tab.button("New thread").click()
    expect(turns).to_have_count(0)
    write("xin chào")
    assert [thread.customer for thread in agent.threads()] == ["Phạm Thị Thử"] * 2
    tab.button("New customer").click()
    expect(state).to_contain_text("Nothing yet")
    write("xin chào")
    page.get_by_role("button", name="Erase").click()
    tab.confirm("Erase")
    expect(turns).to_have_count(0)
    assert len(agent.threads()) == 2


@pytest.mark.parametrize("tab", [{}, PHONE], ids=["desktop-en", "phone-vi"], indirect=True)
def test_every_view_keeps_markup_as_text_fits_the_screen_and_names_its_controls(tab, agent):
    odd = f"{MARKUP}/../%2F?a=b&c#d+ " + "w" * 120
    up_to_review(agent, odd, customer=odd)
    say(agent, odd, f"{MARKUP} có giao ra đảo không?", f"{MARKUP} {'x' * 300}", "cho tôi gặp nhân viên", customer=odd)
    agent.reply(odd, MARKUP)
    agent.review(odd, approve=False, reason=odd, by=MARKUP)
    hire(agent, Hoa="agent")
    agent.remember(odd, odd)
    agent.teach(f"{MARKUP} bảo hành bao lâu?", odd)
    agent.add_document(f"{odd}.txt", POLICY)
    page = tab.open()
    page.locator(".row").click()
    page.locator(".state a").click()
    expect(page.locator(".page-head")).to_contain_text(odd)
    for view, values, shown, text in (
        ("threads", {}, ".row", MARKUP),
        ("threads", {"thread": odd}, ".transcript", MARKUP),
        ("customer", {"id": odd}, "#notes", MARKUP),
        ("case", {"id": 1}, "#decisions", MARKUP),
        ("overview", {}, "#funnel-0", "100"),
        ("team", {}, ".people", "Hoa"),
        ("documents", {}, "#stored", MARKUP),
        ("questions", {}, "#lessons", MARKUP),
        ("try", {}, ".trial", "try-"),
    ):
        tab.open(view, **values)
        expect(page.locator(shown)).to_contain_text(text)
        expect(page.locator(shown)).to_be_visible()
        assert page.locator("body script, main img").count() == 0
        assert page.evaluate(TOO_WIDE) == [], view
        assert not re.findall(r"- (?:button|link|textbox|checkbox)(?::|$)", page.locator("body").aria_snapshot(), re.M)


TOO_WIDE = """[...document.querySelectorAll("html, main, .rows, .transcript, .state, .tabs, .card")]
    .filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className || box.tagName)"""


def test_what_a_customer_picked_is_taught_without_typing(tab, agent):
    agent.add_document(
        "cn.md", "## Chi nhánh Huế\nĐịa chỉ: 3 Bến Nghé.\n## Chi nhánh Vinh\nĐịa chỉ: 60 Lê Mao.".encode()
    )
    say(agent, "a", "Địa chỉ chi nhánh ở đâu?", "Chi nhánh Vinh")
    page = tab.open()
    page.get_by_role("link", name="Questions").click()
    expect(page.locator("#gaps li")).to_contain_text("60 Lê Mao")
    page.locator("#gaps").get_by_role("button", name="Teach").click()
    tab.confirm("Save and try it")
    tab.confirm("Done")
    expect(page.locator("#lessons li")).to_contain_text("60 Lê Mao")
    expect(page.locator("#gaps")).to_contain_text("Nothing unanswered")
