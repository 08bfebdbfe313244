import random
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
from samples import ADDRESS, CARD, CCCD, OTHER_CCCD, UP_TO_REVIEW, UP_TO_TAX_CODE, bytes_under, checkpoint, say

from ghinho import Agent, NotFound, StorageError
from ghinho.records import stamp
from ghinho.runtime import erasure, runner
from ghinho.stores import sqlite


@pytest.fixture
def on_disk(tmp_path, instant):
    with Agent(db=tmp_path / "shop.db", embeddings=instant) as agent:
        yield agent


def test_no_way_in_lets_a_secret_reach_the_disk(on_disk, tmp_path):
    say(on_disk, f"thẻ {CARD}", "mật khẩu của mình là Tre#Xanh88")
    on_disk.remember("lan", f"trả bằng thẻ {CARD}")
    on_disk.reply("t", f"thẻ {CARD} ạ")
    on_disk.teach("wifi là gì?", "mật khẩu là Tre#Xanh88")
    on_disk.add_document("noi-bo.txt", f"Thẻ công ty là {CARD}.".encode())
    disk = bytes_under(tmp_path)
    assert b"[card]" in disk and CARD.encode() not in disk and b"Tre#Xanh88" not in disk


def test_forget_erases_what_export_shows_and_counts_it(open_agent):
    agent = open_agent()
    say(agent, *UP_TO_TAX_CODE, "đơn DH55 giao trễ quá", "có bán diều sáo không?")
    say(agent, "Mình tên Minh", thread="kept", customer="minh")
    held = agent.export("lan")
    assert held["values"]["cccd"] == CCCD and held["gaps"] and held["threads"]["t"]["short_term"]
    counts = agent.forget("lan")
    expected = {"customers": 1, "values": 3, "notes": 1, "threads": 1, "turns": 6, "gaps": 1, "cases": 1}
    assert counts == {**expected, "files": 0, "lessons": 0, "lessons_to_check": 0, "events": len(held["events"])}
    with pytest.raises(NotFound):
        agent.export("lan")
    assert checkpoint(agent) == {} and agent.gaps() == [] and agent.recall("lan", "DH55") == []
    assert {event.customer_id for event in agent.events()} == {"minh"}
    assert say(agent, "Xin chào").asked == "customer" and agent.state("kept").customer == "Minh"


def test_forget_leaves_no_byte_among_many_customers(on_disk, tmp_path):
    rng = random.Random(5)
    for i in range(300):
        who = f"khach{rng.randrange(12):02}x"
        say(on_disk, f"đơn của {who} giao trễ {i} ngày {'rồi ' * rng.randrange(60)}", thread=who, customer=who)
    for who in ("khach03x", "khach07x"):
        assert who.encode() in bytes_under(tmp_path)
        on_disk.forget(who)
        assert who.encode() not in bytes_under(tmp_path)


def nothing_to_erase(agent, way):
    if way == "delete_note":
        with pytest.raises(NotFound):
            agent.delete_note("lan", 999)
    else:
        assert not any((agent.forget("nobody") if way == "forget" else agent.purge(timedelta(days=1))).values())


@pytest.mark.parametrize("way", ["forget", "purge", "delete_note"])
def test_any_later_erasure_finishes_a_scrub_that_failed(on_disk, tmp_path, instant, monkeypatch, way):
    say(on_disk, *UP_TO_TAX_CODE)
    monkeypatch.setattr(sqlite, "SCRUB_SECONDS", 0)
    with closing(sqlite3.connect(tmp_path / "shop.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM facts").fetchall()
        with pytest.raises(StorageError, match="bytes may remain"):
            on_disk.forget("lan")
    assert ADDRESS.encode() in bytes_under(tmp_path)
    with Agent(db=tmp_path / "shop.db", embeddings=instant) as restarted:
        nothing_to_erase(restarted, way)
    assert ADDRESS.encode() not in bytes_under(tmp_path)


@pytest.mark.parametrize("way", ["forget", "purge", "delete_note"])
def test_erasing_nothing_needs_no_write_lock(on_disk, tmp_path, instant, monkeypatch, way):
    say(on_disk, "Mình tên Minh", thread="gone", customer="minh")
    on_disk.forget("minh")
    say(on_disk, *UP_TO_TAX_CODE)
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0)
    with Agent(db=tmp_path / "shop.db", embeddings=instant) as other, on_disk._stores.db.transaction():
        nothing_to_erase(other, way)


def test_purge_erases_the_idle_and_trims_the_active(open_agent):
    agent = open_agent()
    say(agent, "Mình tên Minh", thread="idle", customer="minh")
    say(agent, "Mình tên Lan", "đơn DH55 giao trễ quá")
    agent.send("unanswered", "alo", customer_id="hoa", wait=False)
    cutoff = datetime.now(UTC)
    say(agent, CCCD)
    counts = erasure.purge(agent._stores, agent._retrieval, stamp(cutoff))
    assert (counts["customers"], counts["turns"], counts["notes"]) == (1, 3, 1)
    assert set(agent.customers()) == {"lan", "hoa"} and "DH55" not in repr(agent.export("lan"))
    assert say(agent, "alo").asked == "địa_chỉ"
    assert not any(agent.purge(timedelta(days=1)).values())


def test_purge_reaches_handover_summaries_and_reviewed_values(open_agent):
    agent = open_agent("merchant")
    say(agent, *UP_TO_REVIEW)
    agent.review("t", approve=True)
    say(agent, f"sửa cccd của mình thành {OTHER_CCCD}", "máy in bị vỡ nắp", "cho mình gặp nhân viên")
    cutoff = datetime.now(UTC)
    say(agent, "alo")
    erasure.purge(agent._stores, agent._retrieval, stamp(cutoff))
    held = repr(agent.export("lan"))
    assert OTHER_CCCD in held and CCCD not in held and "vỡ nắp" not in held


def test_an_erased_message_cannot_be_finished(open_agent):
    agent = open_agent()
    agent.send("t", "Mình tên Lan", customer_id="lan", message_id="m1", wait=False)
    agent.forget("lan")
    with pytest.raises(NotFound):
        agent.resume("t", message_id="m1")
    assert agent.customers() == {}


def test_logs_hold_no_message_text(open_agent, caplog):
    caplog.set_level("DEBUG", "ghinho")
    say(open_agent(), "Mình tên Lan, có bán diều sáo không?")
    [record] = [record for record in caplog.records if record.name == runner.turn_log.name]
    assert set(record.turn["seconds"]) == {"understand", "recall", "collect", "answer", "persist", "turn"}
    assert "diều" not in repr([vars(record) for record in caplog.records])
