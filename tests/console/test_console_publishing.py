"""The offer to publish as it is, after a warning."""

from playwright.sync_api import expect


def test_an_upload_that_lost_a_secret_can_be_published(tab, agent):
    page, data = tab.open("documents"), "## Mật khẩu wifi\n\nhoalan2026".encode()
    page.locator("#files").set_input_files({"name": "quán.md", "mimeType": "", "buffer": data})
    expect(page.locator("#upload li")).to_contain_text("Removed a password at “Mật khẩu wifi › [password]”")
    tab.button("Publish as it is…").click()
    tab.confirm("Publish as it is")
    expect(page.locator("#stored li")).to_contain_text("Published as it is")
    assert agent.search("wifi")[0].text == "hoalan2026"


def test_so_can_a_lesson(tab, agent):
    page = tab.open("questions")
    for choice, answer in (("Cancel", "[password]"), ("Publish as it is", "hoalan2026")):
        page.locator("#teach input").fill("Mật khẩu wifi là gì?")
        page.locator("#teach textarea").fill("hoalan2026")
        page.locator("#teach button").click()
        tab.confirm(choice)
        expect(page.locator("#lessons p.said")).to_have_text(answer)
    expect(page.locator("#lessons li")).to_contain_text("Published as it is")
    assert [each.as_is for each in agent.lessons()] == [True]
