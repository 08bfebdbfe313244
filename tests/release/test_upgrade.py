"""Databases that the first release wrote on SQLite and on Postgres, with a thread in every state.

They are never regenerated. A customer has the name of their thread, and the details in `samples`.
"""

import gzip
import json
import multiprocessing
import os
import shutil
import signal
from collections import Counter
from itertools import count
from pathlib import Path

import pytest
from release.surface import HERE
from release.test_stored import includes
from samples import ADDRESS, CCCD, OTHER_ADDRESS, OTHER_CCCD, TAX_CODE, checkpoint, write

from ghinho import Agent, Conflict
from ghinho.state import to_json
from ghinho.stores import schema
from ghinho.stores.database import Database

COLLECTING, READ_BACK, REVIEW, DONE = "chờ_giấy_tờ", "xác_nhận", "chờ_duyệt", "hoàn_tất"
YES = "đúng rồi"
MOST_KILLS = 16


def unpacked(name, suffix):
    return gzip.decompress((HERE / f"{name}.{suffix}.gz").read_bytes())


def restore(location, name="v1-threads"):
    """Put the old database there, in place of any other. Returns what the release said that it held."""
    if not location.startswith("postgresql://"):
        path = Path(location)
        shutil.rmtree(path.parent, ignore_errors=True)
        path.parent.mkdir()
        path.write_bytes(unpacked(name, "db"))
        return json.loads(unpacked(name, "sqlite.json"))
    import psycopg

    with psycopg.connect(location) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        connection.execute(unpacked(name, "sql"))
    return json.loads(unpacked(name, "postgres.json"))


@pytest.fixture
def then(location):
    return restore(location)


@pytest.fixture
def onboarding(then, open_agent):
    return open_agent("onboarding")


@pytest.fixture
def merchant(then, open_agent):
    return open_agent("merchant")


def plain(result):
    return json.loads(to_json(result))


def differences(agent, then):
    """The names of the exports and listings that no longer include what they held."""
    now = {customer: agent.export(customer) for customer in agent.customers()}
    now |= {"threads": plain(agent.threads()), "events": plain(agent.events(limit=10_000))}
    was = then["exports"] | {"threads": then["threads"], "events": then["events"]}
    return sorted(now.keys() ^ was.keys()) or [name for name in was if not includes(now[name], was[name])]


def completions(agent):
    return Counter(event.thread_id for event in agent.events(types=["completed"]))


def waiting(agent, customer):
    [thread] = agent.threads(customer_id=customer)
    return thread.waiting


def test_it_opens_whole(onboarding, then, open_agent):
    assert differences(onboarding, then) == []
    assert onboarding.reindex() == 0
    for agent in (onboarding, open_agent("merchant"), open_agent("support")):
        threads = [each["thread_id"] for each in then["threads"] if each["flow"] == agent.overview().flow]
        assert threads
        assert [each for each in threads if not includes(plain(agent.state(each)), then["states"][each])] == []


# Each message, with the stage that it leads to and the field that is then asked for.
GOES_ON = {
    "mid-flow": [(TAX_CODE, READ_BACK, None), (YES, DONE, None)],
    "english": [(CCCD, COLLECTING, "địa_chỉ")],
    "deferred": [(ADDRESS, COLLECTING, "mã_số_thuế"), (TAX_CODE, COLLECTING, None), (CCCD, READ_BACK, None)],
    "read-back": [(YES, DONE, None)],
    "read-back-denied": [("địa chỉ", READ_BACK, None), (OTHER_ADDRESS, READ_BACK, None), (YES, DONE, None)],
    "queued": [(ADDRESS, COLLECTING, "mã_số_thuế")],
    "queued-first": [(CCCD, COLLECTING, "địa_chỉ")],
    "set-aside": [(CCCD, COLLECTING, "địa_chỉ")],
    "consent-refused": [("ok", "xin_đồng_ý", None), ("đồng ý", COLLECTING, "customer")],
    "rejected-fields": [(OTHER_CCCD, READ_BACK, None), (YES, REVIEW, None)],
    "two-flows/merchant": [("0912345678", COLLECTING, "email"), ("bỏ qua", READ_BACK, None), (YES, REVIEW, None)],
}


@pytest.mark.parametrize("thread", GOES_ON)
def test_a_form_goes_on(thread, then, open_agent):
    agent = open_agent(next(each["flow"] for each in then["threads"] if each["thread_id"] == thread))
    before = completions(agent)
    turns = [agent.send(thread, text) for text, _, _ in GOES_ON[thread]]
    assert [(turn.text, turn.state.stage, turn.asked) for turn in turns] == GOES_ON[thread]
    assert completions(agent) == before + Counter({thread: int(turns[-1].state.stage == DONE)})


def test_no_completion_fires_again(then, open_agent):
    done = {
        "onboarding": ["completed", "changing", "two-flows/onboarding"],
        "merchant": ["approved"],
        "support": ["support"],
    }
    for flow, threads in done.items():
        agent = open_agent(flow)
        for thread in threads:
            agent.resume(thread)
            turn = agent.send(thread, "cảm ơn em")
            again = agent.send(f"{thread} again", "Chào shop", customer_id=turn.customer_id)
            assert turn.state.stage == again.state.stage == then["states"][thread]["stage"]
    fired = Counter(event["thread_id"] for event in then["events"] if event["type"] == "completed")
    assert completions(agent) == fired and fired["completed"] == fired["approved"] == 1


@pytest.mark.parametrize(("thread", "texts"), [("changing", [OTHER_ADDRESS, YES]), ("reopened", [YES])])
def test_a_change_after_completion_is_confirmed_and_completes_nothing_twice(onboarding, thread, texts):
    state = [onboarding.send(thread, text) for text in texts][-1].state
    assert (state.stage, state.values["địa_chỉ"]) == (DONE, OTHER_ADDRESS)
    assert completions(onboarding)[thread] == 1


def test_a_change_after_approval_is_reviewed_and_completes_nothing_twice(merchant):
    assert merchant.send("approved-reopened", YES).state.stage == REVIEW
    state = merchant.review("approved-reopened", approve=True).state
    assert (state.stage, state.values["mã_số_thuế"]) == (DONE, OTHER_CCCD)
    assert completions(merchant)["approved-reopened"] == 1


def test_values_held_for_consent_are_taken_with_it(merchant):
    turn = merchant.send("consent", "đồng ý")
    assert (turn.state.customer, turn.state.values, turn.asked) == ("Lan", {"cccd": CCCD}, "loại_hình")


@pytest.mark.parametrize(
    ("thread", "stage", "asked"),
    [("queued", COLLECTING, "địa_chỉ"), ("queued-first", COLLECTING, "cccd"), ("queued-yes", DONE, None)],
)
def test_a_queued_message_is_answered_once(onboarding, thread, stage, asked):
    turn = onboarding.resume(thread)
    assert (turn.message_id, turn.status, turn.state.stage, turn.asked) == ("open", "answered", stage, asked)
    assert onboarding.send(thread, turn.text, message_id="open") == turn
    assert completions(onboarding)[thread] == (stage == DONE)


def test_a_queued_approval_is_carried_out_once(merchant):
    turn = merchant.resume("queued-review")
    assert (turn.author, turn.status, turn.state.stage) == ("staff", "answered", DONE)
    with pytest.raises(Conflict):
        merchant.review("queued-review", approve=True)
    assert completions(merchant)["queued-review"] == 1


def test_a_queued_staff_reply_is_sent_once(onboarding):
    turn = onboarding.resume("queued-reply")
    assert (turn.author, turn.message_id, turn.reply) == ("staff", "open", "Em đang kiểm tra ạ")
    assert onboarding.reply("queued-reply", turn.reply, message_id="open") == turn
    assert waiting(onboarding, "queued-reply") == "handover"


@pytest.mark.parametrize(("thread", "waits"), [("in-review", "review"), ("rejected", None)])
def test_only_staff_move_a_case_at_review(merchant, thread, waits):
    assert merchant.send(thread, "alo").state.stage == REVIEW
    assert waiting(merchant, thread) == waits
    assert merchant.review(thread, approve=True).state.stage == DONE
    assert completions(merchant)[thread] == 1


def test_a_rejection_keeps_its_reason(merchant):
    assert "Ngành hàng bị cấm" in merchant.resume("rejected").reply
    assert "Số không khớp" in merchant.send("rejected-fields", "sao lại bị từ chối?").reply


@pytest.mark.parametrize(("thread", "asked"), [("asked-for-staff", "cccd"), ("taken-over", "địa_chỉ")])
def test_a_thread_stays_with_staff_until_handed_back(onboarding, thread, asked):
    assert onboarding.send(thread, "alo").status == "silent"
    assert waiting(onboarding, thread) == "handover"
    assert onboarding.hand_back(thread).asked == asked
    assert waiting(onboarding, thread) is None


def test_a_secret_that_staff_asked_for_is_still_expected(onboarding):
    assert onboarding.send("taken-over", "771204").text == "[otp]"


def test_an_offer_of_staff_can_be_accepted(onboarding):
    onboarding.send("staff-offered", "có")
    assert waiting(onboarding, "staff-offered") == "handover"


def test_a_message_set_aside_is_not_tried_again_and_waits_for_staff(onboarding):
    assert onboarding.resume("set-aside", message_id="poison").status == "set_aside"
    assert waiting(onboarding, "set-aside") == "set_aside"
    onboarding.reply("set-aside", "Em xin lỗi ạ")
    assert waiting(onboarding, "set-aside") is None


def test_a_visitor_can_log_in(onboarding):
    visitor = onboarding.history("visitor")[0].customer_id
    turn = onboarding.send("visitor", ADDRESS, customer_id="account")
    assert (turn.state.customer, turn.state.values) == ("Lan", {"cccd": CCCD, "địa_chỉ": ADDRESS})
    assert visitor not in onboarding.customers()
    assert "dị ứng tôm" in onboarding.recall("account", "tôm")[0].text


def test_an_imported_customer_is_asked_only_what_is_missing(onboarding):
    turn = onboarding.send("first", "Chào shop", customer_id="imported")
    assert (turn.state.customer, turn.asked) == ("Vũ Thị Hoa", "mã_số_thuế")


def test_support_keeps_its_notes_summary_documents_and_lessons(then, open_agent):
    agent = open_agent("support")
    assert any("giao chậm" in hit.text for hit in agent.send("support", "đơn DH7310 sao rồi?").memories)
    assert "45 ngày" in agent.send("support", "doi tra trong bao lau?").reply
    assert "miễn phí" in agent.send("support", "shop có gói quà không?").reply
    summary = checkpoint(agent, "summarized")["messages"][1]
    agent.send("summarized", "cảm ơn em")
    assert summary.type == "system" and checkpoint(agent, "summarized")["messages"][1].text == summary.text


def test_every_customer_can_be_forgotten(onboarding, then):
    for customer in then["exports"]:
        onboarding.forget(customer)
    assert (onboarding.customers(), onboarding.threads(), onboarding.events()) == ({}, [], [])


# It runs after any real ones, and would lose every event if it could be left half done.
RISKY_MIGRATION = """
CREATE TABLE events_aside AS SELECT * FROM events;
DELETE FROM events;
INSERT INTO events SELECT * FROM events_aside;
DROP TABLE events_aside;
"""


def after_each_statement(patch, act):
    """Call `act` with the number of each statement of the migration, once it has run."""
    migrate, numbers = schema._migrate, count(1)

    def counted(run):
        def statement(*arguments):
            result = run(*arguments)
            act(next(numbers))
            return result

        return statement

    def watched(*arguments):
        with patch.context() as during:
            for name in ("execute", "execute_many", "rows"):
                during.setattr(Database, name, counted(getattr(Database, name)))
            return migrate(*arguments)

    patch.setattr(schema, "_migrate", watched)


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_during_the_migration_loses_nothing(then, location, instant, tmp_path, monkeypatch):
    def open_and_die(after):
        after_each_statement(monkeypatch, lambda number: number == after and os.kill(os.getpid(), signal.SIGKILL))
        Agent(db=location, embeddings=instant)

    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, write(tmp_path / "999_risky.sql", RISKY_MIGRATION)])
    numbers = []
    with monkeypatch.context() as patch:
        after_each_statement(patch, numbers.append)
        Agent(db=location, embeddings=instant).close()
    assert len(numbers) > RISKY_MIGRATION.count(";")

    last = numbers[-RISKY_MIGRATION.count(";") - 1 :]
    for after in sorted({*numbers[:: len(numbers) // MOST_KILLS + 1], *last}):
        restore(location)
        child = multiprocessing.get_context("fork").Process(target=open_and_die, args=(after,))
        child.start()
        child.join(60)
        assert child.exitcode == -signal.SIGKILL
        with Agent(db=location, embeddings=instant) as agent:
            assert differences(agent, then) == [], f"killed after statement {after}"
            assert agent.resume("queued-yes").state.stage == DONE


def test_each_case_gets_its_status_and_values_once_its_flow_opens(onboarding, open_agent):
    assert {case.flow for case in onboarding.cases()} == {"onboarding"}
    open_agent("merchant"), open_agent("support")
    cases = {(case.flow, case.customer_id): case for case in onboarding.cases()}
    assert {key[1]: case.status for key, case in cases.items() if case.status != "open"} == {
        "completed": "completed",
        "changing": "completed",
        "two-flows": "completed",
        "approved": "completed",
        "in-review": "waiting",
        "queued-review": "waiting",
        "rejected": "rejected",
    }
    done = cases["onboarding", "completed"]
    assert done.values == {"customer": "Lan", "cccd": CCCD, "địa_chỉ": ADDRESS, "mã_số_thuế": TAX_CODE}
    assert done.opened < done.closed and "support" not in {flow for flow, _ in cases}
    open_agent("merchant").send("rejected", "alo")
    assert onboarding.events(types=["rejected"]) == []
