"""Lessons and the customers whose questions they came from, and staff's edits beside an erasure."""

import json
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from langchain_core.language_models.fake_chat_models import FakeListChatModel

from ghinho.channels import messenger, zalo
from ghinho.errors import InvalidInput, NotFound, reason_of
from ghinho.runtime import failures, personal
from ghinho.runtime.editing import Editor
from ghinho.runtime.rehearsing import Rehearser
from ghinho.runtime.teaching import Teacher
from ghinho.server import create_app
from ghinho.server.app import CONSOLE

ADDRESS = "12 Đường Mẫu, phường Bến Thành"
ASKED = f"Tôi là Trần Thị Mẫu ở {ADDRESS}, có giao hàng chủ nhật không?"
ANSWER = "Bên em giao cả chủ nhật."
KEY = "a-key-for-these-tests"


def teach_from(agent, turn, question, answer=ANSWER, corrects=()):
    teacher = Teacher(agent._stores, agent._retrieval)
    origin = teacher.from_turn(turn.thread_id, turn.message_id).origin
    return teacher.teach(question, answer, origin, corrects, as_is=False, with_details=True)[0]


def marked(agent):
    return [lesson.question for lesson, to_check in agent._retrieval.lessons.newest(10, 0) if to_check]


@pytest.mark.parametrize("erase", [lambda it: it.forget("mau"), lambda it: it.purge(timedelta(0))])
def test_a_lesson_copied_from_a_message_loses_details_that_no_field_holds(open_agent, erase, caplog):
    agent = open_agent("support")
    agent.send("t", ASKED, customer_id="mau")
    agent.teach(ASKED, ANSWER)
    counts = erase(agent)
    (lesson,) = agent.lessons()
    assert (lesson.question, lesson.answer) == ("Tôi là … ở …, có giao hàng chủ nhật không?", ANSWER)
    assert (counts["lessons"], counts["lessons_to_check"]) == (1, 1)
    assert caplog.messages[-1].endswith(f": {lesson.id}")


def test_a_lesson_follows_its_asker_through_a_login_and_a_correction(open_agent):
    agent = open_agent("merchant")
    turn = agent.send("t", "Bãi đậu xe tải nằm ở đâu?")
    teacher, first = Teacher(agent._stores, agent._retrieval), teach_from(agent, turn, "Đậu xe ở đâu?")
    agent.send("t", "xin chào", customer_id="mau")
    agent.update_customer("mau", {"số_điện_thoại": "0912000111"})
    origin = teacher.from_lesson(first.id).origin
    teacher.teach("Xe đậu đâu?", "Hỏi số +84 912 000 111 nhé.", origin, [first.id], as_is=False, with_details=True)
    assert agent.gaps() == []
    assert agent.forget("mau")["lessons"] == 1
    assert [each.answer for each in agent.lessons()] == ["Hỏi số … nhé."]


def test_a_customer_cannot_damage_the_companys_own_lesson(open_agent):
    agent = open_agent("merchant")
    own = agent.teach("Cửa hàng ở đâu?", f"Cửa hàng ở {ADDRESS}.")
    other = agent.teach("Có gói quà không?", "Có gói quà miễn phí.")
    agent.update_customer("mau", {"địa_chỉ": ADDRESS})
    agent.send("t", other.question, customer_id="mau")
    counts = agent.forget("mau")
    assert (counts["lessons"], counts["lessons_to_check"]) == (0, 1)
    assert agent.lessons() == [own, other] and marked(agent) == [own.question]


def test_words_are_named_only_if_they_are_one_customers_own(open_agent):
    agent, story = open_agent("support"), "Mẹ tôi vừa mổ tim thì có được đổi lịch giao không?"
    common = "Có giao ra đảo không?"
    agent.send("other", common, customer_id="other")
    for asked, taught in ((story, story), (common, common), ("Bãi đậu xe tải nằm ở đâu?", "Chỗ để ô tô?")):
        teach_from(agent, agent.send("t", asked, customer_id="mau"), taught, f"Đáp số {len(asked)}.")
    assert agent.forget("mau")["lessons"] == 0 and marked(agent) == [story]


def test_nothing_is_taught_from_a_customer_who_was_erased_meanwhile(open_agent):
    agent = open_agent("support")
    agent.send("t", ASKED, customer_id="mau")
    teacher = Teacher(agent._stores, agent._retrieval)
    origin = teacher.from_gap(agent.gaps()[0].id).origin
    agent.forget("mau")
    with pytest.raises(NotFound):
        teacher.teach(ASKED, ANSWER, origin, (), as_is=False, with_details=True)
    assert agent.lessons() == []


def test_a_withdrawn_lessons_gap_comes_back(open_agent):
    agent = open_agent("support")
    lesson = teach_from(agent, agent.send("t", "Bãi đậu xe tải nằm ở đâu?"), "Lối vào cho container?")
    assert agent.gaps() == []
    agent.withdraw_lesson(lesson.id)
    assert [each.question for each in agent.gaps()] == ["Bãi đậu xe tải nằm ở đâu?"]


def test_a_rehearsal_goes_through_the_chat_model(open_agent):
    agent = open_agent("support", model=FakeListChatModel(responses=["Dạ phí là 987.654 đồng ạ."]))
    lesson, rehearser = (
        agent.teach("Có gói quà không?", ANSWER),
        Rehearser(agent._flow, agent._retrieval, agent._runner._new_context),
    )
    assert rehearser.ask(lesson.question, lesson.id).outcome == "taught"
    missed = rehearser.ask("Phí lắp đặt bao nhiêu?", lesson.id)
    assert (missed.outcome, missed.failure.kind) == ("missed", "unfounded")
    assert agent.threads() == [] and agent.gaps() == []


def test_an_edit_checks_under_the_lock_that_the_customer_is_still_there(open_agent, monkeypatch):
    agent = open_agent("merchant")
    agent.update_customer("mau", {"customer": "Trần Thị Mẫu"})
    editor = Editor(agent._flow, agent._stores, agent._importer._ledger, "Hoa")
    editor.set("mau", "tier", "VIP", None, "en")
    assert editor.record("mau")["fields"][-1]["current"]["by"] == "Hoa"
    update = editor.update
    monkeypatch.setattr(editor, "update", lambda *given: (agent.forget("mau"), update(*given)))
    with pytest.raises(NotFound):
        editor.set("mau", "email", "mau@example.com", None, "en")
    assert agent.customers() == {}


def test_a_trial_touches_only_trial_ids(open_agent):
    agent = open_agent("merchant")
    agent.send("real", "xin chào", customer_id="mau")
    agent.send("try-visitors", "xin chào")
    with TestClient(create_app(agent, api_key=KEY), headers={"Authorization": f"Bearer {KEY}"}) as client:
        statuses = [
            client.post(f"/desk/trials/{who}/messages", json={"text": "hi", "thread_id": thread, "message_id": "m"})
            for who, thread in (("mau", "try-1"), ("try-1", "real"), ("try-1", "try-visitors"), ("try-1", "try-1"))
        ]
        assert [each.status_code for each in statuses] == [422, 422, 422, 204]
        assert [each["number"] for each in client.get("/desk/transcripts/try-1").json()["items"]] == [3]
        assert list(client.get("/desk/transcripts/try-1/revisions").json()) == ["3"]
        assert client.get("/desk/records/try-1/threads").json()["items"][0]["turns"] == 1
        assert [client.delete(f"/desk/trials/{who}").status_code for who in ("mau", "try-1")] == [422, 200]
    assert len(agent.customers()) == 2


@pytest.mark.parametrize(
    ("text", "proposed"),
    [
        ("toi la tran thi mai, nha o 12 duong mau, co giao toi khong", "Co giao toi khong"),
        ("Giao cho chị Mai trước 5 giờ được không? SĐT 0912.000.111", "Giao cho chị trước 5 giờ được không?"),
        ("Mai có giao ở Hoàng Mai cho hộ kinh doanh 30000000 đồng không?", None),
    ],
)
def test_a_wording_is_proposed_without_what_tells_who_asked(text, proposed):
    held = {"customer": "Trần Thị Mai", "a": ADDRESS, "p": "0912000111", "k": "hộ_kinh_doanh", "n": "30000000"}
    spans = personal.find(text, personal.identifying(held.items()))
    assert personal.without(text, spans, is_question=True) == (proposed or text)


def test_each_providers_own_reasons_have_a_kind():
    reasons = [*messenger._REFUSALS.values(), *zalo._FINAL.values(), *zalo._PASSING.values()]
    assert [each for each in reasons if failures.undelivered(f"chat: {each}").kind == "other"] == []


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.doc", b"x", "old_format"),
        ("a.txt", b"", "empty"),
        ("a.pdf", b"x", "corrupt"),
        ("a.csv", b'a,"b\nc', "quotation"),
    ],
)
def test_a_refused_file_names_a_reason_that_the_console_words(open_agent, name, data, reason):
    with pytest.raises(InvalidInput) as refusal:
        open_agent().add_document(name, data)
    assert reason_of(refusal.value)["reason"] == f"file_{reason}"
    assert f"error.file_{reason}" in json.loads((CONSOLE / "words/vi/teaching.json").read_bytes())
