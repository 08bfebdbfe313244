"""A handover loses nothing, and waits for nothing."""

import signal
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from agent.test_durability import die, exit_code, in_child
from cards import NAME, NUMBER, card_photo
from samples import ADDRESS, CCCD, ONBOARDING, OTHER_ADDRESS, OTHER_CCCD, bytes_under, checkpoint, say, two_forms
from server.support import ASYNC, QUESTION, Hold, running, thread

from ghinho import Agent, Attachment
from ghinho.models.builtin import BuiltinModel
from ghinho.stores.events import Events
from ghinho.stores.offers import Offers

pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
PHONE = "0912345678"
OPENINGS = {"onboarding": ["xin chào"], "merchant": ["xin chào", "đồng ý"], "loan": ["tôi muốn vay tiền"]}


def offered(agent):
    return Offers(agent._stores.db, agent._flow.name).of("lan")


def with_staff(agent, *texts):
    """A text that starts with ">" is a staff member's."""
    agent.take_over("t")
    for text in texts:
        agent.reply("t", text[1:]) if text.startswith(">") else say(agent, text)


@pytest.fixture
def offering(open_agent):
    agent = open_agent()
    say(agent, "Mình tên Lan")
    with_staff(agent, f"cccd {CCCD}")
    say(agent, f"địa chỉ {ADDRESS}", thread="another")
    turn = agent.hand_back("t")
    assert CCCD in turn.reply and ADDRESS in turn.reply and len(turn.options) == 2
    assert (turn.asked, turn.state.values) == (None, {})
    return agent


@pytest.mark.parametrize(
    ("flow", "texts", "values"),
    [
        ("onboarding", [CCCD, f"à nhầm, {OTHER_CCCD}"], {"cccd": OTHER_CCCD}),
        ("onboarding", [">cho em xin ho ten va so cccd", "tran van binh", ">em chờ nhé", CCCD],
         {"customer": "Tran Van Binh", "cccd": CCCD}),
        ("onboarding", [">May I have your full name?", "one moment", "John Smith"], {"customer": "John Smith"}),
        ("onboarding", [">cho em xin mã đơn hàng", CCCD], {}),
        ("onboarding", [">cho em xin cccd của chồng chị", f"cccd là {CCCD}"], {}),
        ("onboarding", [">cho em xin cccd của chồng chị", f"cccd của em là {CCCD}"], {"cccd": CCCD}),
        ("onboarding", [f"my wife's ID is {CCCD}", f"mã đơn hàng {CCCD}", "máy in bị hỏng"], {}),
        ("onboarding", [">địa chỉ giao hàng là gì ạ?", ADDRESS], {}),
        ("merchant", [">Cho em xin số điện thoại để em kiểm tra đơn hàng", PHONE], {"số_điện_thoại": PHONE}),
        ("merchant", [">sđt người nhận là gì ạ", PHONE], {}),
        ("merchant", [">hộ kinh doanh hay công ty ạ?", "công ty", ">tên công ty là gì ạ", "dạ vâng", "Sao Mai Xanh"],
         {"loại_hình": "công_ty", "tên_công_ty": "Sao Mai Xanh"}),
        ("loan", [">How much do you earn a month?", "20 million", ">vay bao nhieu", "30tr"],
         {"income": "20000000", "amount": "30000000"}),
        ("loan", [">Chị đã chuyển khoản bao nhiêu tiền?", "5 triệu"], {}),
        ("loan", [">sđt người tham chiếu thứ hai là gì ạ", PHONE], {"references.2.phone": PHONE}),
    ],
)  # fmt: skip
def test_what_is_offered(tmp_path, instant, flow, texts, values):
    with Agent(flow, db=tmp_path / "test.db", embeddings=instant) as agent:
        say(agent, *OPENINGS[flow])
        with_staff(agent, *texts)
        assert offered(agent) == values and agent.export("lan")["value_history"] == []


@pytest.mark.parametrize(
    ("answers", "values", "asked"),
    [
        (["đúng rồi"], {"cccd": CCCD, "địa_chỉ": ADDRESS}, "mã_số_thuế"),
        (["không"], {}, "cccd"),
        ([OTHER_CCCD, "ok"], {"cccd": OTHER_CCCD, "địa_chỉ": ADDRESS}, "mã_số_thuế"),
        ([f"đúng rồi nhưng địa chỉ là {OTHER_ADDRESS}"], {"cccd": CCCD, "địa_chỉ": OTHER_ADDRESS}, "mã_số_thuế"),
        (["sai địa chỉ", "phí bao nhiêu?", "ừ"], {"cccd": CCCD}, "địa_chỉ"),
    ],
)
def test_the_answer_to_the_read_back(offering, answers, values, asked):
    turn = say(offering, *answers)
    assert (turn.state.values, turn.asked, offered(offering)) == (values, asked, {})


def test_the_offer_follows_the_customer_to_a_new_thread_and_yields_to_an_edit(offering):
    offering.update_customer("lan", {"cccd": OTHER_CCCD})
    reply = say(offering, "ok", thread="new").reply
    assert ADDRESS in reply and CCCD not in reply
    assert say(offering, "ok", thread="new").state.values == {"cccd": OTHER_CCCD, "địa_chỉ": ADDRESS}


def test_the_offer_is_exported_and_goes_with_its_turns(offering, tmp_path):
    assert {"type": "probable_value", "field": "cccd", "value": CCCD} in [
        command for each in offering.export("lan")["threads"]["t"]["commands"].values() for command in each
    ]
    offering.purge(timedelta(0))
    assert offering._stores.db.rows("SELECT * FROM ghinho_offers") == [] and CCCD.encode() not in bytes_under(tmp_path)


def test_a_correction_of_a_completed_file_waits_for_a_yes(open_agent):
    agent = open_agent()
    say(agent, *ONBOARDING)
    with_staff(agent, ">Chị đọc lại số CCCD giúp em", OTHER_CCCD)
    turn = agent.hand_back("t")
    assert CCCD in turn.reply and OTHER_CCCD in turn.reply and turn.state.values["cccd"] == CCCD
    assert say(agent, "đúng").state.values["cccd"] == OTHER_CCCD


@pytest.mark.parametrize(("answer", "is_offered"), [("đồng ý", True), ("không đồng ý", False)])
def test_consent_comes_first(open_agent, answer, is_offered):
    agent = open_agent("merchant")
    say(agent, "xin chào")
    with_staff(agent, "đồng ý", f"cccd {CCCD}")
    assert CCCD not in agent.hand_back("t").reply
    turn = say(agent, answer)
    assert (CCCD in turn.reply, bool(offered(agent)), turn.state.values) == (is_offered, is_offered, {})


def test_with_no_form_in_hand_the_offer_waits_for_one(open_agent, tmp_path):
    agent = open_agent(two_forms(tmp_path))
    say(agent, "alo")
    with_staff(agent, ">Chị tên gì ạ?", "nguyen thi lan")
    assert "Lan" not in agent.hand_back("t").reply and agent.cases() == []
    assert say(agent, "tôi muốn vay tiền", "đúng").state.customer == "Nguyen Thi Lan"


@pytest.mark.parametrize("answer", ["đúng rồi", "không"])
def test_a_cards_photo_is_kept_until_the_answer(open_agent, answer):
    agent = open_agent("loan")
    say(agent, "tôi muốn vay tiền")
    with_staff(agent, f"sđt {PHONE}")
    agent.send("another", "", customer_id="lan", attachments=[Attachment(card_photo(), "a.jpg")])
    say(agent, "gửi rồi nhé")
    reply = agent.hand_back("t").reply
    assert all(each in reply for each in (NAME, NUMBER, PHONE))
    values, files = say(agent, answer).state.values, [each["id"] for each in agent.export("lan")["files"]]
    assert (files, values.get("cccd")) == (([values["card"]], NUMBER) if answer == "đúng rồi" else ([], None))


def test_a_yes_to_staff_confirms_nothing_and_their_words_reach_short_term_memory(open_agent):
    agent = open_agent()
    say(agent, *ONBOARDING[:-1])
    say(agent, "alo", thread="another")
    agent.take_over("another")
    agent.reply("t", "Em gọi lại chị sau nhé?")
    agent.hand_back("another")
    assert say(agent, "ok").state.stage == "xác_nhận"
    assert [each.text for each in checkpoint(agent)["messages"][-3:-1]] == ["Em gọi lại chị sau nhé?", "ok"]


def test_a_repeated_take_over_adds_no_turn(open_agent):
    agent = open_agent()
    say(agent, "cho mình gặp nhân viên")
    with ThreadPoolExecutor(4) as pool:
        turns = list(pool.map(lambda _: agent.take_over("t", by="hoa"), range(4)))
    assert len({turn.message_id for turn in turns}) == 1 and len(agent.history("t")) == 2
    assert agent.take_over("t", by="minh").message_id != turns[0].message_id


def test_another_replica_takes_over_while_a_model_hangs(open_agent):
    hold = Hold()
    agent, replica = open_agent(model=hold.model), open_agent()
    say(agent, "Mình tên Lan")
    with ThreadPoolExecutor() as pool:
        try:
            in_flight = pool.submit(say, agent, f"cccd {CCCD}. {QUESTION}")
            hold.await_calls()
            replica.send("t", f"Mình ở {ADDRESS}", wait=False)
            replica.take_over("t")
            replica.reply("t", "Em nghe ạ")
            assert not in_flight.done()
        finally:
            hold.release()
    assert (in_flight.result().status, agent.state("t").values) == ("silent", {})
    assert [event.data["author"] for event in agent.events(types=["reply"])] == ["agent", "staff"]
    replica.hand_back("t")
    assert say(replica, "đúng rồi").state.values == {"cccd": CCCD, "địa_chỉ": ADDRESS}


def test_a_turn_that_fails_during_a_take_over_does_not_apologize_over_staff(open_agent, monkeypatch):
    agent = open_agent("support")
    say(agent, "alo")
    monkeypatch.setattr(BuiltinModel, "answer", lambda *_: agent.take_over("t") and 1 / 0)
    assert say(agent, QUESTION).reply == ""


def test_take_overs_racing_with_turns_lose_nothing_and_silence_the_agent(open_agent):
    agent, replica = open_agent(), open_agent()
    with ThreadPoolExecutor() as pool:
        for name in map(str, range(12)):
            say(agent, "Mình tên Lan", thread=name, customer=name)
            sending = pool.submit(say, agent, f"cccd {CCCD}", f"Mình ở {ADDRESS}", thread=name, customer=name)
            for _ in range(int(name)):
                replica.history(name)
            replica.take_over(name)
            sending.result()
            types = [event.type for event in agent.events(limit=1000) if event.thread_id == name]
            assert types[-1] == "handover"
            replica.hand_back(name)
            assert say(agent, "ok", thread=name, customer=name).state.values == {"cccd": CCCD, "địa_chỉ": ADDRESS}


def test_a_kill_leaves_no_half_of_a_take_over(location, open_agent):
    def killed(agent):
        say(agent, "Mình tên Lan")
        Events.add = die
        agent.take_over("t")

    assert exit_code(in_child(killed, location)) == -signal.SIGKILL
    agent = open_agent()
    assert len(agent.history("t")) == 1 and agent.threads(waiting=True) == []


def test_over_http_staff_wait_for_neither_a_worker_nor_a_lane(open_agent):
    hold = Hold()
    with running(open_agent("support", model=hold.model), workers=1) as client, ThreadPoolExecutor() as pool:
        try:
            client.say("t", headers=ASYNC)
            hold.await_calls()
            resuming = pool.submit(client.post, f"{thread('t')}/resume")
            client.post(f"{thread('t')}/take-over").raise_for_status()
            client.post(f"{thread('t')}/reply", json={"text": "Em nghe ạ"}).raise_for_status()
            assert client.turns("t")[0]["status"] == "queued" and not resuming.done()
        finally:
            hold.release()
        client.await_empty_queue()
        assert [turn["reply"] for turn in client.turns("t")] == ["", "", "Em nghe ạ"]
