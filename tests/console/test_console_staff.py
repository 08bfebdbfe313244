"""The frame: signing in, roles, the end of a session, and the admin's pages."""

import json
import re

import pytest
from console.staffroom import KEY, PASSWORD, hire, say, up_to_review
from playwright.sync_api import expect

from ghinho import Agent
from ghinho.server.app import CONSOLE
from ghinho.server.errors import CODES
from ghinho.stores.staff_log import Actor

OTHER = "hai con vịt xiêm"
ADMIN = Actor(None, "command")


def fill(page, **boxes):
    for name, text in boxes.items():
        page.get_by_role("dialog").locator(f"[name={name}]").fill(text)


def refusing(status, error):
    return lambda route: route.fulfill(status=status, json={"error": error})


def test_the_first_admin_is_made_with_the_key_and_reads_the_log(tab, agent):
    tab.expected = ("401", "409")
    say(agent, "t", "xin chào")
    page = tab.open("team")
    tab.button("Add a person").click()
    fill(page, name="Hà", password=PASSWORD, again=OTHER)
    page.get_by_role("radio", name="Admin").check()
    tab.confirm("Add a person")
    expect(page.get_by_role("dialog")).to_contain_text("The two passwords differ.")
    fill(page, again=PASSWORD)
    tab.confirm("Add a person")
    expect(page.locator(".people li")).to_contain_text("HàAdmin")
    tab.button("Sign out").click()

    tab.sign_in("Hà", OTHER)
    expect(page.locator("main .notice")).to_have_text("That name or password is wrong.")
    tab.sign_in("Hà")
    page.get_by_role("link", name="Staff", exact=True).click()
    tab.button("Remove: Hà").click()
    tab.confirm("Remove")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_have_text(re.compile("^This is the last admin.*first.$"))
    tab.confirm("Cancel")

    page.request.delete(f"{tab.origin}/v1/customers/of-t", headers={"Authorization": f"Bearer {KEY}"})
    page.get_by_role("link", name="Log", exact=True).click()
    expect(page.locator(".log .what")).to_have_text(
        [re.compile(r"^Erased a customer · erased customer \w{8}$"), "Signed in", "Added an admin · Hà"]
    )
    page.get_by_label("Person").select_option(label="Access key")
    page.get_by_label("Act", exact=True).select_option(label="Added an admin")
    expect(page.locator(".log li")).to_have_text([re.compile("Access keyAdded an admin · Hà$")])

    token = page.evaluate("sessionStorage.getItem('ghinho.key')")
    tab.button("Sign out").click()
    expect(page.get_by_label("Password")).to_be_visible()
    assert page.request.get(f"{tab.origin}/desk/me", headers={"Authorization": f"Bearer {token}"}).status == 401


def test_a_role_applies_at_once_and_staff_change_their_own_password(tab, agent):
    tab.expected = ("401", "403")
    accounts = hire(agent, Lan="admin")
    tab.sign_in("Lan")
    page = tab.open("team")
    expect(page.locator(".people")).to_be_visible()
    accounts.set_role(ADMIN, "Lan", "agent")
    tab.come_back()
    expect(page.locator(".tabs a")).to_have_count(3)
    expect(page.locator("main")).to_contain_text("Your role does not allow that.")

    tab.button("Lan: Change password").click()
    fill(page, current=PASSWORD, password=OTHER, again=OTHER)
    tab.confirm("Change password")
    expect(page.locator("main")).to_contain_text("Your password is changed.")
    tab.sign_in("Lan", OTHER)
    expect(page.locator(".me")).to_have_text("LanAgent")


def test_a_dead_session_leaves_nothing_and_drafts_wait_only_for_their_writer(tab, agent):
    tab.expected = ("401",)
    accounts = hire(agent, Lan="admin", Minh="admin")
    up_to_review(agent, "t", customer="0912000111")
    tab.sign_in("Lan")
    page = tab.open("customer", id="0912000111")
    note = page.locator("#notes [name=text]")
    note.fill("Chị Mẫu hẹn gọi lại")
    reply = tab.open(thread="t").get_by_label("Reply to the customer")
    reply.fill("Chào chị Mẫu")
    tab.open("customer", id="0912000111")

    def end_session():
        accounts.sign_out(ADMIN, "Lan")
        tab.come_back()
        expect(page.locator("main")).to_contain_text("Your session has ended.")

    tab.button("Lan: Change password").click()
    end_session()
    expect(page.get_by_role("dialog")).to_have_count(0)
    left = page.content() + page.url + page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    assert not re.findall("Mẫu|0912000111|001188004321", left)

    tab.sign_in("Lan")
    expect(note).to_have_value("Chị Mẫu hẹn gọi lại")
    tab.open(thread="t")
    expect(reply).to_have_value("Chào chị Mẫu")
    end_session()
    tab.sign_in("Minh")
    tab.open("customer", id="0912000111")
    expect(note).to_have_value("")
    tab.open(thread="t")
    expect(reply).to_have_value("")


def test_a_dialog_and_its_values_go_when_the_key_changes(tab, agent):
    up_to_review(agent, "t")
    page, tab.expected = tab.open("case", id=1), ("401",)
    tab.button("Approve").click()
    expect(page.get_by_role("dialog")).to_contain_text("001188004321")
    page.route("**/desk/**", lambda it: it.continue_(headers=it.request.headers | {"authorization": "Bearer old"}))
    tab.come_back()
    expect(page.get_by_label("Access key")).to_be_visible()
    assert not re.findall("Mẫu|0912000111|001188004321|<dialog", page.content())


@pytest.mark.parametrize("tab", [{"locale": "vi-VN"}], indirect=True)
def test_every_refusal_is_in_plain_vietnamese(tab, agent):
    say(agent, "t", "xin chào")
    page, tab.expected = tab.open(thread="t"), ("Failed to load resource",)
    words = {key: it for part in CONSOLE.glob("words/vi/*.json") for key, it in json.loads(part.read_bytes()).items()}
    alert = page.locator("#alert .failure")
    for status, code in CODES.items():
        if status != 401:  # which ends the session
            error = {"code": code, "reason": "one_with_no_wording", "message": "developer English"}
            page.route("**/take-over", refusing(status, error), times=1)
            expect(page.locator("[aria-busy]")).to_have_count(0)
            tab.button("Tạm dừng trợ lý").click()
            expect(alert).to_have_text(words[f"error.{code}"])

    page.route("**/take-over", lambda route: (agent.forget("of-t"), route.continue_()))
    tab.button("Tạm dừng trợ lý").click()
    expect(alert).to_have_text(words["error.not_found"])


def test_polling_does_not_count_as_use(tab, agent):
    hire(agent, Lan="agent")
    page = tab.page
    page.clock.install()
    tab.sign_in("Lan")
    page.clock.fast_forward("02:00")
    for touch, is_use in ((lambda: None, False), (lambda: page.keyboard.press("Shift"), True)):
        touch()
        with page.expect_request(re.compile("/desk/|/v1/")) as polled:
            tab.come_back()
        assert ("ghinho-in-use" in polled.value.headers) == is_use


def test_the_old_view_is_gone_before_the_new_one_loads(tab, agent):
    for thread in ("a", "b"):
        say(agent, thread, "xin chào")
    page, held = tab.open(thread="a"), []
    expect(page.locator(".composer")).to_be_visible()
    page.route(re.compile("/desk/|/v1/"), lambda route: held.append(route))
    tab.open(thread="b")
    tab.last_of(held)
    expect(page.locator(".composer")).to_have_count(0)


@pytest.mark.parametrize("tab", [{"viewport": {"width": 375, "height": 667}, "locale": "vi"}], indirect=True)
def test_on_a_phone_the_frame_fits_and_a_toast_is_clear_of_the_reply_box(tab, agent):
    hire(agent, **{"Nguyễn Thị Phương Thảo Mẫu": "admin"})
    say(agent, "t", "xin chào")
    tab.sign_in("Nguyễn Thị Phương Thảo Mẫu")
    page = tab.open(thread="t")
    page.locator(".composer textarea").focus()
    page.evaluate("import('./feedback.js').then((it) => it.announce('Đã gửi.'))")
    toast, box = page.locator(".toast").bounding_box(), page.locator(".composer").bounding_box()
    assert toast["y"] + toast["height"] < box["y"]
    assert page.evaluate("document.documentElement.scrollWidth") == 375


class TestATeamsOwnFlow:
    @pytest.fixture
    def agent(self, tmp_path, instant):
        (tmp_path / "own.yaml").write_text(
            """
            name: pet_hotel
            label: {vi: gửi thú cưng, en: pet hotel}
            fields:
              customer: {type: name, label: {vi: tên chủ nuôi, en: owner}}
              pet_kind: {type: choice, label: {vi: loài, en: animal}, choices: {k9: {vi: chó, en: dog}, cat: mèo}}
              deposit: {type: number, unit: {vi: đ, en: VND}, label: {vi: tiền cọc, en: deposit}}
              refs: {type: group, label: {vi: người liên hệ, en: contact}, fields: {tel: {type: phone}}}
            stages: [{name: s_1, collect: [customer, pet_kind]}, {name: s_2, collect: [deposit, refs]}, {name: s_3}]
            """,
            encoding="utf-8",
        )
        with Agent(tmp_path / "own.yaml", db=tmp_path / "own.db", embeddings=instant) as agent:
            yield agent

    def test_is_worded_from_its_labels(self, tab):
        words = """import('./wording.js').then(({ named, shown }) => [
            named('field', 'customer'), named('field', 'refs.1.tel'), shown('pet_kind', 'k9'),
            shown('deposit', '1500000'), named('stage', 's_2'), named('stage', 's_3')].join('|'))"""
        page = tab.open()
        expect(page.locator(".flow")).to_have_text("Pet hotel")
        assert page.evaluate(words) == "Owner|Contact 1's phone number|Dog|1,500,000 VND|Collecting (2/2)|Complete"
        tab.button("Tiếng Việt").click()
        expect(page.locator(".flow")).to_have_text("Gửi thú cưng")
        assert page.evaluate(words) == (
            "Tên chủ nuôi|Số điện thoại người liên hệ 1|Chó|1.500.000đ|Thu thập thông tin (2/2)|Hoàn tất"
        )
