from contextlib import ExitStack

import pytest
from cards import NAME, NUMBER, card_photo
from channels.shop import Chat, shop
from channels.visiting import SECRET, identity
from console.conftest import browser  # noqa: F401 - a fixture
from playwright.sync_api import expect
from samples import CARD, write
from server import support
from server.support import eventually, running, thread
from standardwebhooks import Webhook

from ghinho import Agent
from ghinho.server.capacity import ChatLimits
from ghinho.server.serving import listen

HOOK_SECRET = "whsec_aW52ZW50ZWQtd2ViaG9vay1zZWNyZXQtZm9yLXRlc3Rz"
POSE_AS = """(sender) => {
  const key = Object.keys(localStorage).find((it) => it.endsWith("visitor"));
  localStorage[key] = localStorage[key].replace(/\\w+(?=\\.)/, sender);
}"""
PHONE = {"viewport": {"width": 375, "height": 667}, "is_mobile": True, "has_touch": True}


@pytest.fixture
def site():
    with shop() as site:
        yield site


@pytest.fixture
def serve(live, site):
    def serve(flow="onboarding", **limits):
        web = f"web: {{origins: ['{site.origin}'], identity_secret: {SECRET}}}"
        client = live(f"{web}\nwebhooks: [{{url: '{site.origin}/crm', secret: {HOOK_SECRET}}}]", flow, **limits)
        site.chat = str(client.base_url)
        return client

    return serve


@pytest.fixture
def visit(browser, site):  # noqa: F811
    """Opens the chat in a browser of its own."""
    with ExitStack() as stack:

        def visit(url=None, **options):
            chats.append(chat := Chat(stack.enter_context(browser.new_context(**options)).new_page()))
            chat.page.goto(url or site.origin)
            if not url:
                chat.launcher.click()
            return chat

        chats = []
        yield visit
        assert [problem for chat in chats for problem in chat.problems] == []


def test_a_visitor_gets_a_loan_and_the_crm_gets_the_case_and_another_visitor_nothing(serve, site, visit):
    client = serve("loan")
    chat = visit()
    chat.say("tôi muốn vay tiền")
    with chat.answered():
        chat.upload(card_photo())
    expect(chat.replies.last).to_contain_text(NUMBER)
    chat.pick(0)
    chat.say("0912345678", "20 triệu", "30 triệu")
    chat.pick(1)
    chat.pick(0)
    chat.say("Trần Văn Minh, 0987654321", "Lê Thị Hoa, 0903123456")
    chat.pick(0)
    (waiting,) = client.items("/v1/threads", waiting=True)
    assert waiting["waiting"] == "review" and site.posted == []

    with chat.answered():
        decided = client.post(f"{thread(waiting['thread_id'])}/review", json={"approve": True}).raise_for_status()
    expect(chat.replies.last).to_have_text(decided.json()["reply"])
    ((body, headers),) = eventually(lambda: site.posted)
    event = Webhook(HOOK_SECRET).verify(body, headers)
    values = event["data"]["values"]
    assert event["type"] == "completed" and values == client.agent.cases(status="completed")[0].values
    assert [values[name] for name in ("customer", "cccd", "amount", "term")] == [NAME, NUMBER, "30000000", "12"]

    other = visit()
    other.say("hồ sơ của tôi có những gì?")
    expect(other.own).to_have_count(1)
    assert not any(value in other.replies.inner_text() for value in (NAME, NUMBER, "0912345678"))
    sender = waiting["thread_id"].removeprefix("web:").removesuffix("@loan")
    other.page.evaluate(POSE_AS, sender)
    with other.page.expect_response(lambda response: response.status == 401):
        other.page.reload()
    expect(other.page.locator(".messages .message")).to_have_count(0)


def test_the_widget_keeps_to_itself_and_works_by_keyboard(serve, site, visit):
    client, site.lang = serve(), "en"
    chat = visit()
    page, markup = chat.page, "<img src=x onerror=alert(1)> & <b>bold</b>"
    expect(page.get_by_role("dialog").get_by_role("textbox", name="Message")).to_be_focused()
    style = chat.box.evaluate(
        "it => { const { color, letterSpacing } = getComputedStyle(it); return [color, letterSpacing] }"
    )
    assert style == ["rgb(27, 35, 34)", "normal"]
    assert page.evaluate("localStorage.length") == 0 and client.agent.threads() == []

    chat.box.fill("xin chao")
    for composing in ({"isComposing": True}, {"keyCode": 229}):
        chat.box.dispatch_event("keydown", {"key": "Enter", **composing})
    chat.box.press("Shift+Enter")
    expect(chat.box).to_have_value("xin chao\n")
    chat.say(f"{markup} {CARD}")
    expect(chat.own).to_have_text([f"{markup} [card]"])
    assert page.evaluate("keys") == [] and CARD not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    page.keyboard.press("Escape")
    expect(chat.launcher).to_be_focused()
    client.agent.reply(client.agent.threads()[0].thread_id, markup)
    expect(page.get_by_role("button", name="Open chat, 1 unread")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="Open chat, 1 unread").press("Enter")
    expect(page.locator(".staff .text")).to_have_text(markup)
    expect(chat.own).to_have_count(1)
    page.get_by_role("button", name="Close chat").click()
    expect(page.get_by_role("button", name="Open chat", exact=True)).to_be_visible()


def test_the_page_to_try_it_fits_a_phone_in_the_dark(serve, site, visit):
    serve(chat=ChatLimits(messages=1))
    chat = visit(f"{site.chat}/chat", locale="vi-VN", color_scheme="dark", **PHONE)
    chat.say("a" * 300)
    assert chat.page.get_by_role("main").bounding_box() == {"x": 0, "y": 0, "width": 375, "height": 667}
    assert chat.page.locator(".scroller").evaluate("it => it.scrollWidth <= it.clientWidth")
    expect(chat.page.get_by_role("main")).to_have_css("background-color", "rgb(27, 32, 33)")
    chat.upload(bytes(10 * 2**20 + 1))
    expect(chat.notice).to_contain_text("10 MB")
    chat.type("alo")
    expect(chat.notice).to_contain_text("Vui lòng chờ")
    expect(chat.page.locator(".unsent .text")).to_have_text("alo")


def test_nothing_is_lost_or_doubled_by_a_cut_a_reload_or_a_restart(site, visit, tmp_path, instant, monkeypatch):
    channels = write(tmp_path / "channels.yaml", f"burst_seconds: 0\nweb: {{origins: ['{site.origin}']}}")

    def lose_the_answer(route):
        if route.request.method != "POST":
            return route.fallback()
        route.fetch()
        return route.abort()

    with Agent("onboarding", db=tmp_path / "shop.db", embeddings=instant) as agent:
        with running(agent, channels=channels) as client:
            site.chat, port = str(client.base_url), client.base_url.port
            chat = visit()
            chat.page.route("**/messages", lose_the_answer, times=1)
            chat.say("một")
        for text in ("hai", "ba"):
            chat.type(text)
        expect(chat.notice).to_contain_text("Mất kết nối")
        agent.reply(agent.threads()[0].thread_id, "trong lúc máy chủ tắt")
        monkeypatch.setattr(support, "listen", lambda host, _: listen(host, port))
        with running(agent, channels=channels) as client:
            expect(chat.page.locator(".staff .text")).to_have_text("trong lúc máy chủ tắt")
            expect(chat.page.locator(".unsent")).to_have_count(0)
            expect(chat.notice).to_be_empty()
            chat.page.route("**/messages", lambda route: route.abort())
            chat.type("bốn")
            chat.page.reload()
            chat.page.unroute("**/messages")
            expect(chat.own).to_have_text(["một", "hai", "ba", "bốn"])
            expect(chat.page.locator(".unsent")).to_have_count(0)
        assert [it.text for it in agent.history(agent.threads()[0].thread_id) if it.text] == ["một", "hai", "ba", "bốn"]


def test_one_browser_through_a_login_an_expiry_a_logout_and_another_customer(serve, site, visit):
    client = serve()
    chat = visit()
    page, identify = chat.page, "(signed) => ghinho.identify(signed)"
    chat.say("Mình tên Lan")
    page.evaluate(identify, identity("42", -120))
    chat.type("alo")
    expect(chat.notice).to_contain_text("hết hạn")
    page.evaluate(identify, identity("42"))
    expect(chat.replies).to_have_count(2)
    expect(chat.notice).to_be_empty()
    assert [(it.customer_id, it.customer) for it in client.agent.threads()] == [("42", "Lan")]

    chat.box.fill("chưa gửi")
    page.evaluate(identify, None)
    expect(page.locator(".messages .message")).to_have_count(0)
    expect(chat.box).to_be_empty()
    site.identity = identity("43")
    page.reload()
    chat.say("Mình tên Minh")
    expect(chat.own).to_have_text(["Mình tên Minh"])
    assert site.identity not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    site.identity = identity("42")
    expect(visit(**PHONE).own).to_have_text(["Mình tên Lan", "alo"])
    assert len(client.agent.threads()) == 2


def test_a_page_of_another_origin_gets_nowhere(live, site, browser):  # noqa: F811
    site.chat = str((client := live("web: {origins: ['https://shop.example']}")).base_url)
    with browser.new_context() as context:
        chat = Chat(context.new_page())
        chat.page.goto(site.origin)
        chat.launcher.click()
        chat.type("alo")
        expect(chat.notice).not_to_be_empty()
        assert eventually(lambda: chat.problems) and client.agent.threads() == []
