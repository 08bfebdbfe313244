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
    expect(page.locator(".missing li")).to_have_text(["Name", "Colour"])
    expect(page.locator(".steps li")).to_have_count(len(agent._flow.served["card"].stages))
    assert [case.flow for case in agent.cases()] == ["card"]


def test_each_waiting_case_has_its_own_decision(tab, agent):
    say(agent, "I want a loan", "My name is Sam Example", "30 million", "yes", "I want a credit card", "red")
    loan, card = agent.cases()
    page = tab.open("case", id=card.id)
    page.locator("#other-cases").get_by_role("link", name=f"Case {loan.id}").click()
    expect(page.locator("#values")).to_contain_text("30,000,000")
    tab.button("Reject").click()
    expect(page.get_by_role("dialog")).to_contain_text("rejected for good")
    page.get_by_label("Reason").fill("Too much")
    tab.confirm("Reject")
    expect(page.locator(".verdict")).to_have_text("This case is closed, and cannot change.")
    assert [(case.flow, case.status) for case in agent.cases()] == [("loan", "rejected"), ("card", "waiting")]
