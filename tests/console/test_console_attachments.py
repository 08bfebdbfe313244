"""Files, bursts and failed turns, in Chromium."""

import pytest
from cards import card_photo
from playwright.sync_api import expect
from samples import say

from ghinho import Agent, Attachment
from ghinho.inputs import Media


@pytest.fixture
def agent(tmp_path, instant):
    with Agent("loan", db=tmp_path / "console.db", embeddings=instant) as agent:
        yield agent


def test_a_file_is_downloaded_from_its_turn_and_from_its_value(tab, agent):
    files = [Attachment(card_photo(), "front.jpg"), Attachment(b"text", "<b>notes</b>.txt")]
    agent.send("t", "", customer_id="lan", attachments=files)
    file = agent.file(say(agent, "yes").state.values["card"])
    page = tab.open(thread="t")
    expect(page.locator(".attached").last).to_contain_text("Not kept")
    for place in (".transcript", ".state"):
        with page.expect_download() as download:
            page.locator(place).get_by_role("button", name="Download the photo").click()
        assert (download.value.suggested_filename, download.value.path().read_bytes()) == (file.name, file.data)


def test_a_burst_has_no_badge_and_a_failed_turn_can_be_tried_again(tab, agent, monkeypatch):
    for number, (text, media) in enumerate([("hello", ()), ("", (Media("sticker"),))]):
        agent._reception.from_channel("pager", "7", f"m{number}", text, media, 0)
    thread = agent.resume(agent._reception.thread_id("pager", "7")).thread_id
    with monkeypatch.context() as patch:
        patch.setattr(agent._runner, "_run", None)
        assert agent.send(thread, "I want a loan").status == "set_aside"
    page = tab.open(thread=thread)
    expect(page.locator(".turn .badge")).to_have_count(1)
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".turn .badge")).to_have_count(0)
    assert agent.history(thread)[-1].asked == "card"

    agent._stores.db.execute("UPDATE turns SET undelivered = 'the customer blocked the bot' WHERE message_id = 'm1'")
    with agent._stores.db.transaction():
        agent._stores.threads.restate("pager:7")
    expect(page.locator(".reason")).to_contain_text("Not delivered")
    expect(page.locator(".outcome", has_text="Not delivered").get_by_role("button")).to_have_text("Try again")


def test_a_retry_after_the_conversation_moved_on_says_what_to_do(tab, agent, monkeypatch):
    say(agent, "I want a loan")
    with monkeypatch.context() as patch:
        patch.setattr(agent._runner, "_run", None)
        assert say(agent, "yes").status == "set_aside"
    say(agent, "skip", "Sam Example")
    page, tab.expected = tab.open(thread="t"), ("409",)
    tab.button("Try again").click()
    expect(page.locator("#alert")).to_contain_text("Reply to the customer yourself")
