"""The console's parts together: two named staff on a slow link, Postgres, and a chat model's stand-in."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import providers
import pytest
from console.staffroom import POLICY, Tab, hire, say, serving, up_to_review
from playwright.sync_api import expect
from server.support import PATIENCE

from ghinho.runtime.logbook import Logbook

pytestmark = pytest.mark.parametrize("location", ["postgres"], indirect=True)

SLOW = {"offline": False, "latency": 300, "downloadThroughput": 200_000, "uploadThroughput": 50_000}
FEE, REPLY = "Phí đóng gói là bao nhiêu?", "Reply to the customer"


class Model(providers.OpenAI):
    """It reads nothing into a message, and answers with `step` once `may_answer` is set."""

    def __init__(self):
        super().__init__()
        self.step = "Dạ, phí đóng gói là 4.000 đồng cho mỗi kiện hàng ạ. [1]"
        self.is_asked, self.may_answer = threading.Event(), threading.Event()
        self.may_answer.set()

    def answer(self, request):
        self.is_asked.set()
        self.may_answer.wait(PATIENCE)
        self.script.append("{}" if self.in_json_mode(request) else self.step)
        return super().answer(request)


@pytest.fixture
def model():
    with providers.serving(Model()) as model:
        yield model
    assert model.refusals == []


@pytest.fixture
def agent(open_agent, model):
    agent = open_agent("merchant", model=model.model())
    agent.add_document("phí.md", POLICY)
    hire(agent, An="reviewer", Binh="reviewer")
    return agent


@pytest.fixture
def staff(browser, agent):
    with ExitStack() as stack:
        origin, tabs = stack.enter_context(serving(agent)), []
        for name in ("An", "Binh"):
            context = stack.enter_context(browser.new_context(locale="en-GB", viewport={"width": 1360, "height": 800}))
            tabs.append(tab := Tab(context.new_page(), origin))
            tab.sign_in(name)
            link = context.new_cdp_session(tab.page)
            link.send("Network.enable")
            link.send("Network.emulateNetworkConditions", SLOW)
        yield tabs
        assert [tab.unexpected() for tab in tabs] == [[], []]


def logged(agent):
    entries = Logbook(agent._stores.db).entries(limit=100)
    return [(each.name, each.act) for each in reversed(entries) if each.name and each.act != "signed_in"]


def test_from_a_search_through_a_hanging_model_to_a_contested_decision(staff, agent, model):
    an, binh = staff
    up_to_review(agent, "a")
    an.page.get_by_role("searchbox").fill("mau tran")
    expect(an.page.locator(".found")).to_have_text("1 customer found")
    an.page.locator(".row").click()
    an.button("Assign to me").click()
    expect(binh.page.locator(".row")).to_contain_text("Taken by An")

    model.is_asked.clear()
    model.may_answer.clear()
    with ThreadPoolExecutor() as pool:
        try:
            asked = pool.submit(say, agent, "a", FEE)
            assert model.is_asked.wait(PATIENCE)
            an.button("Pause the agent").dblclick()
            expect(an.button("Hand back")).to_be_visible()
            for text in ("Em nghe ạ", "Phí là 4.000 đồng ạ"):
                an.page.get_by_label(REPLY).fill(text)
                an.page.keyboard.press("Enter")
            expect(an.page.locator("[data-speaker=staff] .said")).to_have_text(["Em nghe ạ", "Phí là 4.000 đồng ạ"])
            assert not asked.done()
        finally:
            model.may_answer.set()
        assert asked.result().status == "silent"
    an.button("Hand back").click()
    expect(an.button("Pause the agent")).to_be_visible()

    binh.expected = ("409",)
    binh.page.get_by_role("link", name="Open case 1").click()
    binh.button("Approve").click()
    an.page.get_by_role("link", name="Case 1 waits for review").click()
    an.button("Reject").click()
    an.page.get_by_label("Reason").fill("CCCD giả")
    an.page.get_by_role("dialog").get_by_role("button", name="Reject").dblclick()
    expect(an.page.locator("#decisions")).to_contain_text("CCCD giả")
    binh.confirm("Approve")
    expect(binh.page.locator("#happened[data-refused]")).to_contain_text("CCCD giả")
    assert agent.cases()[0].status == "rejected"
    assert logged(agent) == [("An", act) for act in ("take", "take_over", "reply", "reply", "hand_back", "decision")]

    binh.open("overview")
    expect(binh.page.locator("#funnel-0")).to_contain_text("1 rejected")


def test_a_models_reply_is_explained_and_what_it_failed_on_is_taught(staff, agent, model):
    an, binh = staff
    say(agent, "a", "xin chào", "đồng ý", FEE)
    model.step = providers.Failure(401)
    say(agent, "a", "Bãi đậu xe tải nằm ở đâu?")
    turns = an.open(thread="a").locator(".turn")
    expect(turns.nth(2).locator(".hits").last).to_contain_text("phí.md")
    expect(turns.nth(2)).to_contain_text("Calls to the chat model")
    expect(turns.nth(3)).to_contain_text("key or name was refused")
    expect(turns.nth(3)).not_to_contain_text("upstream detail")

    turns.nth(3).get_by_role("button", name="Teach a better answer").click()
    an.page.get_by_role("textbox", name="Answer").fill("Dạ ở cổng sau của kho ạ.")
    an.confirm("Save and try it")
    expect(an.page.locator(".rehearsals .badge")).to_have_text("Gets the taught answer")
    expect(binh.open("questions").locator("#lessons li")).to_contain_text("cổng sau của kho")
    assert logged(agent) == [("An", "lesson_taught")]
