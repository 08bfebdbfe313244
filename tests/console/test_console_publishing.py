"""The offer to publish as it is, after a warning."""

from playwright.sync_api import expect


def test_an_upload_that_lost_a_secret_can_be_published(tab, agent):
    page, data = tab.open("documents"), "## Mật khẩu wifi\n\nhoalan2026".encode()
    page.locator("#files").set_input_files({"name": "quán.md", "mimeType": "", "buffer": data})
    expect(page.locator("#upload li")).to_contain_text("Removed a password at “Mật khẩu wifi › •••”")
    tab.button("Publish as it is…").click()
    tab.confirm("Publish as it is")
    expect(page.locator("#stored li")).to_contain_text("Published as it is")
    assert agent.search("wifi")[0].text == "hoalan2026"


def test_so_can_a_lesson(tab, agent):
    page = tab.open("questions")
    tab.button("Teach a new answer").click()
    page.get_by_role("textbox", name="Question").fill("Mật khẩu wifi là gì?")
    page.get_by_role("textbox", name="Answer").fill("hoalan2026")
    tab.confirm("Save and try it")
    expect(page.get_by_role("dialog")).to_contain_text("Removed a password")
    expect(page.locator(".rehearsals .badge")).to_have_text("Does not get it")
    assert [each.answer for each in agent.lessons()] == ["[password]"]
    tab.button("Publish as it is…").click()
    tab.confirm("Publish as it is")
    expect(page.locator(".rehearsals")).to_contain_text("hoalan2026")
    expect(page.locator("#lessons li")).to_contain_text("Published as it is")
    assert [each.as_is for each in agent.lessons()] == [True]
