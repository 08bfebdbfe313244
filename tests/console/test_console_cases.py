"""Options and several cases, in Chromium."""

import pytest
from playwright.sync_api import expect
from samples import say, two_forms

from ghinho import Agent


@pytest.fixture
def agent(tmp_path, instant):
    with Agent(two_forms(tmp_path), db=tmp_path / "console.db", embeddings=instant) as agent:
        yield agent


def test_try_it_shows_options_and_a_click_picks_one(tab, agent):
    page = tab.open("try")
    page.get_by_label("Write as the customer").fill("hello")
    page.keyboard.press("Enter")
    options = page.get_by_role("group", name="Quick replies").get_by_role("button")
    expect(options).to_have_text(["I want a loan", "I want a credit card"])
    options.last.dblclick()
    expect(page.locator(".turn")).to_have_count(2)
    expect(page.locator(".missing")).to_have_text("Colour")
    assert [case.flow for case in agent.cases()] == ["card"]


def test_each_waiting_case_has_its_own_decision(tab, agent):
    say(agent, "I want a loan", "My name is Sam Example", "30 million", "yes", "I want a credit card", "red")
    page = tab.open(thread="t")
    page.locator(".reason .buttons", has_text="loan").get_by_role("button", name="Approve").click()
    expect(page.get_by_role("dialog")).to_contain_text("30000000")
    tab.confirm("Approve")
    expect(page.locator(".reason .buttons")).to_have_count(1)
    assert [(case.flow, case.status) for case in agent.cases()] == [("loan", "completed"), ("card", "waiting")]
