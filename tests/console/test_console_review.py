"""A case's page and the overview, in Chromium."""

import re
from datetime import date

import pytest
from cards import NUMBER, card_photo
from console.staffroom import ADDRESS, KEY, Tab, hire, say, up_to_review
from playwright.sync_api import expect

from ghinho import Agent, Attachment
from ghinho.runtime.logbook import Logbook

CCCD = "001188004321"


def open_case(tab, agent):
    return tab.open("case", id=agent.cases()[0].id)


def reject(tab, reason, *fields):
    tab.button("Reject").click()
    tab.page.get_by_label("Reason").fill(reason)
    for field in fields:
        tab.page.get_by_role("checkbox", name=field).check()


@pytest.mark.parametrize("is_refreshed", [False, True])
def test_an_approval_is_stopped_by_a_colleagues_rejection(tab, agent, is_refreshed):
    up_to_review(agent, "a")
    hire(agent, An="reviewer", Binh="reviewer")
    tab.expected, other = ("409",), Tab(tab.page.context.new_page(), tab.origin)
    tab.sign_in("Binh")
    other.sign_in("An")
    page = open_case(tab, agent)
    tab.button("Approve").click()
    open_case(other, agent)
    reject(other, "CCCD giả")
    other.confirm("Reject")
    expect(other.page.locator("#decisions")).to_contain_text("CCCD giả")
    expect(other.page.locator("#happened")).to_have_count(0)
    if is_refreshed:
        tab.come_back()
        expect(page.locator("#happened")).to_contain_text("while this page was open")
    tab.confirm("Approve")
    expect(page.locator("#happened")).to_contain_text("was not saved")
    expect(page.locator("#happened")).to_contain_text("CCCD giả")
    expect(page.locator("#happened .tags strong")).to_have_text("An")
    expect(page.locator("#happened")).to_be_focused()
    assert agent.cases()[0].status == "rejected"

    tab.button("Approve after all").click()
    expect(page.get_by_role("dialog")).to_contain_text("CCCD giả")
    tab.confirm("Approve after all")
    expect(page.locator("#decisions .tags strong")).to_have_text(["Binh", "An"])
    expect(page.locator("#happened")).to_have_count(0)
    assert agent.cases()[0].status == "completed"
    logged = Logbook(agent._stores.db).entries(act="decision", limit=3)
    assert [(each.name, each.item) for each in logged] == [("Binh", "approved"), ("An", "rejected")]


def test_a_changed_value_stops_a_rejection_and_keeps_its_reason(tab, agent):
    up_to_review(agent, "a")
    tab.expected, page = ("409",), open_case(tab, agent)
    reject(tab, "Sai số")
    agent.update_customer("of-a", {"email": "moi@example.com"})
    tab.confirm("Reject")
    expect(page.locator("#happened tbody td")).to_have_text(["mau@example.com", "moi@example.com"])
    tab.button("Reject").click()
    expect(page.get_by_label("Reason")).to_have_value("Sai số")


def test_a_rejection_whose_response_is_lost_reaches_the_waiting_chat_once(tab, agent):
    up_to_review(agent, "a")
    say(agent, "b", "xong chưa em", customer="of-a")
    tab.expected, page = ("ERR_FAILED", "409"), open_case(tab, agent)
    reject(tab, "Mã OTP của chị là 482913")
    tab.confirm("Reject")
    expect(page.get_by_role("dialog")).to_contain_text("The customer would read")
    assert agent.cases()[0].status == "waiting"
    page.route("**/decision", lambda route: (route.fetch(), route.abort()), times=1)
    tab.confirm("Reject")
    expect(page.get_by_role("dialog")).to_contain_text("may or may not be saved")
    tab.confirm("Reject")
    expect(page.locator("#status")).to_have_text("Rejected.")
    expect(page.locator("#happened")).to_have_count(0)
    assert [sum(turn.author == "staff" for turn in agent.history(thread)) for thread in "ab"] == [0, 1]
    assert agent._stores.db.value("SELECT COUNT(*) FROM ghinho_staff_log WHERE act = 'decision'") == 1


def test_a_derived_tax_code_is_asked_as_the_cccd_and_cannot_return_unseen(tab, agent):
    up_to_review(agent, "a")
    page = open_case(tab, agent)
    reject(tab, "Sai mã số thuế", "Tax code")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("asked again for: CCCD")
    tab.confirm("Reject")
    expect(page.locator("#values")).to_contain_text("Still to come: CCCD")
    say(agent, "a", CCCD, "đúng rồi")
    tab.come_back()
    expect(page.locator("#changes tr", has_text="Tax code")).to_contain_text("came back the same")
    tab.button("Approve").click()
    expect(page.get_by_role("dialog")).to_contain_text("came back the same: CCCD, Tax code")


def test_the_overview_is_counted_once_until_staff_ask_again(tab, agent):
    page, counts = tab.open("overview", days=7), []
    expect(page.locator(".nothing")).to_have_count(5)
    page.on("request", lambda request: "/desk/overview" in request.url and counts.append(request))
    up_to_review(agent, "a")
    agent.review("a", approve=True)
    say(agent, "b", "xin chào", "đồng ý", "cho mình gặp nhân viên")
    with page.expect_response(lambda response: "/desk/overview" not in response.url):
        tab.come_back()
    tab.button("Count again").click()
    expect(page.locator("#funnel-0 td:not(.hint)")).to_have_text(["2", "2", "1", "1", "1"])
    expect(page.locator("#stuck-0 tbody th")).to_have_text("Name")
    expect(page.get_by_role("img", name="1 completed").locator("rect")).to_have_count(7)
    expect(page.locator("#handovers tr", has_text="Still waiting")).to_contain_text("100%")
    widths = page.locator("#funnel-0 .faint").evaluate_all("all => all.map((it) => it.getBBox().width)")
    assert widths[-1] == pytest.approx(widths[0] / 2, abs=1) and widths[0] > 100
    assert len(counts) == 1


class TestWithACard:
    @pytest.fixture
    def agent(self, tmp_path, instant):
        with Agent("loan", db=tmp_path / "console.db", embeddings=instant) as agent:
            say(agent, "t", "I want a loan")
            agent.send("t", "", attachments=[Attachment(card_photo(), "front.jpg")])
            say(agent, "t", "yes", "0912000111", "my CCCD is 079190004321", "20 million", "30 million", "12 months")
            say(agent, "t", "skip", "Sam Example", "0912000222", "Kim Example", "0912000333", "yes")
            assert agent.cases()[0].status == "waiting"
            yield agent

    def test_the_photo_is_fetched_once_and_stands_beside_what_it_gave(self, tab, agent):
        fetched = []
        tab.page.on("request", lambda request: "/v1/files/" in request.url and fetched.append(request))
        page = open_case(tab, agent)
        expect(page.locator(".facts > div", has_text="Date of birth")).to_contain_text("From the card")
        expect(page.locator("#values")).to_contain_text(f"The card says: {NUMBER}")
        middle = "it => [it.width > it.height, it.getContext('2d').getImageData(it.width / 2, it.height / 2, 1, 1)]"
        is_drawn = f"it => {{ const [wide, pixel] = ({middle})(it); return [wide, pixel.data[1] > 150] }}"
        assert page.locator("canvas").evaluate(is_drawn) == [True, True]
        width = page.locator("canvas").bounding_box()["width"]
        tab.button("Rotate").click()
        tab.button("Enlarge").click()
        with page.expect_response("**/desk/cases/*"):
            tab.come_back()
        assert page.locator("canvas").evaluate(is_drawn) == [False, True]
        assert page.locator("canvas").bounding_box()["width"] > 1.4 * width

        reject(tab, "We cannot reach them", "all of them")
        expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("reference 2", ignore_case=True)
        tab.confirm("Reject")
        expect(page.locator("#decisions")).to_contain_text("Sent back")
        assert (len(agent.state("t").missing), len(fetched)) == (4, 1)

    def test_an_approval_needs_the_reviewer_to_have_seen_what_the_customer_told_staff(self, tab, agent):
        agent.take_over("t")
        tab.expected, page = ("409",), open_case(tab, agent)
        dialog = page.get_by_role("dialog")
        for text, cells in (
            (
                "anh chỉ cần vay 8 triệu thôi, không phải 30 triệu, kỳ hạn 6 tháng",
                ["30,000,000", "8,000,000", "12", "6"],
            ),
            ("số tiền vay 9 triệu", ["30,000,000", "9,000,000", "12", "6"]),
        ):
            tab.button("Approve").click()
            say(agent, "t", text)
            tab.confirm("Approve")
            expect(dialog).to_have_count(0)
            expect(page.locator("#happened")).to_contain_text("just given staff new values")
            expect(page.locator("main .offered td")).to_contain_text(cells)
            assert agent.cases()[0].status == "waiting"
        tab.button("Approve").click()
        expect(dialog.locator(".offered td")).to_contain_text(cells)
        tab.confirm("Approve")
        expect(page.locator("#status")).to_have_text("Approved.")
        assert (agent.cases()[0].status, agent.cases()[0].values["amount"]) == ("completed", "30000000")

    @pytest.mark.parametrize("rounds", [1, 2], ids=["given before", "skipped before"])
    def test_an_optional_photo_that_was_asked_for_and_not_given_is_flagged(self, tab, agent, rounds):
        for _ in range(rounds):
            agent.review("t", approve=False, reason="Please send these again", fields=["card", "address"])
            say(agent, "t", f"my address is {ADDRESS}")
            if "card" in agent.state("t").missing:
                say(agent, "t", "skip")
            assert say(agent, "t", "yes").state.stage == "approval"
        page = open_case(tab, agent)
        expect(page.locator("#changes tr", has_text="Asked for, not given")).to_contain_text("card")
        tab.button("Approve").click()
        expect(page.get_by_role("dialog").locator("strong", has_text="Asked for, and not given")).to_contain_text(
            "card"
        )

    def test_a_refused_edit_words_its_bound_as_people_write_it(self, tab, agent):
        def why(field, value):
            edit = {"field": field, "value": value, "seen": None, "language": "vi"}
            address, key = f"{tab.origin}/desk/records/of-t/values", {"Authorization": f"Bearer {KEY}"}
            answer = tab.page.request.post(address, data=edit, headers=key | {"Ghinho-Console": "1"})
            return answer.json()["error"]["places"]["why"]

        assert "500.000.000đ" in why("amount", "600000000")
        assert re.search(r"\d\d/\d\d/\d{4}", why("birth", f"{date.today().year - 5}-01-01"))

    def test_the_search_box_names_only_what_the_flow_has_fields_for(self, tab, agent):
        expect(tab.open().get_by_role("searchbox")).to_have_attribute("placeholder", "Search by name, phone or CCCD")

    def test_an_agent_gets_neither_the_photo_nor_the_buttons(self, tab, agent):
        hire(agent, Chi="agent")
        tab.sign_in("Chi")
        page = open_case(tab, agent)
        expect(page.locator(".verdict")).to_have_text("Only a reviewer can decide this case.")
        expect(page.locator("#values")).to_contain_text("Only reviewers see an ID photo")
        expect(page.locator("main :is(canvas, .photo, button)")).to_have_count(0)
