"""A real server on loopback, a browser tab on its console, and invented customers."""

import socket
import threading
import time
from contextlib import contextmanager
from urllib.parse import quote, urlencode

import uvicorn

from ghinho.runtime.accounts import Accounts
from ghinho.server import create_app
from ghinho.server.capacity import Capacity
from ghinho.stores.staff_log import Actor

KEY = "staff+key/for=tests"
CHANNEL_KEY = "channel-key-for-tests"
PASSWORD = "ba con mèo tam thể"
CHROMIUM_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
ADDRESS = "12 Đường Mẫu, phường Bến Thành, TP Hồ Chí Minh"
POLICY = "# Phí đóng gói\n\nPhí đóng gói là 4.000 đồng cho mỗi kiện hàng.".encode()


@contextmanager
def serving(agent):
    """Yields the origin. The server does not look for queued messages, so one that a test queues stays queued."""
    app = create_app(agent, api_key=KEY, channel_key=CHANNEL_KEY, capacity=Capacity(sweep_seconds=3600))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=2))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started:
            assert thread.is_alive(), "the server did not start"
            time.sleep(0.01)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


class Tab:
    """Notes every console error, and every request that would leave the origin."""

    def __init__(self, page, origin):
        self.page, self.origin, self.problems, self.expected = page, origin, [], ()
        page.set_default_timeout(10_000)
        page.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("request", self._note_request)

    def _note_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.origin}/"):
            self.problems.append(f"left the origin: {request.url}")

    def unexpected(self):
        """Chromium logs each refused request; a test that causes one names its status in `expected`."""
        return [problem for problem in self.problems if not any(each in problem for each in self.expected)]

    def open(self, view="threads", **values):
        if self.page.url == "about:blank":
            self.page.goto(f"{self.origin}/console/#key={quote(KEY)}")
            self.page.wait_for_selector(".inbox")
        self.page.goto(f"{self.origin}/console/#/{view}{'?' * bool(values)}{urlencode(values)}")
        return self.page

    def sign_in(self, name, password=PASSWORD):
        if self.page.url == "about:blank":
            self.page.goto(f"{self.origin}/console/")
        self.page.locator("[name=username]").fill(name)
        self.page.locator("[name=password]").fill(password)
        self.page.keyboard.press("Enter")
        if password == PASSWORD:
            self.page.locator(".me", has_text=name).wait_for()
        return self.page

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def confirm(self, name):
        self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()

    def come_back(self):
        """As when staff return to the tab: it refreshes now rather than in a few seconds."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def last_of(self, held, count=1):
        """The request that makes `count` held ones. A handler gets it some time after the page has drawn."""
        for _ in range(300):
            if len(held) >= count:
                return held[count - 1]
            self.page.wait_for_timeout(50)
        raise AssertionError("the request was never made")

    def tab_to(self, locator):
        element = locator.element_handle()
        for _ in range(60):
            if element.evaluate("element => element === document.activeElement"):
                assert element.evaluate("element => getComputedStyle(element).outlineStyle") == "solid"
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {locator}")


def hire(agent, **roles):
    """Accounts with PASSWORD, such as `Lan="reviewer"`."""
    accounts = Accounts(agent._stores.db)
    for name, role in roles.items():
        accounts.add(Actor(None, "command"), name, role, PASSWORD)
    return accounts


def say(agent, thread, *texts, customer=None):
    return [agent.send(thread, text, customer_id=customer or f"of-{thread}") for text in texts][-1]


def up_to_review(agent, thread, name="Trần Thị Mẫu", customer=None):
    """A case with all its values from the company, agreed to and confirmed by the customer."""
    customer = customer or f"of-{thread}"
    values = {"customer": name, "loại_hình": "hộ kinh doanh", "cccd": "001188004321", "địa_chỉ": ADDRESS}
    agent.update_customer(customer, values | {"số_điện_thoại": "0912000111", "email": "mau@example.com"})
    turn = say(agent, thread, "xin chào", "đồng ý", "đúng rồi", customer=customer)
    assert turn.state.stage == "chờ_duyệt"
