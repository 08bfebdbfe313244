"""A database that the first release wrote, with invented customers in mid-flow. It is never regenerated."""

import gzip
import json
from hashlib import sha256

import pytest
from release.surface import HERE
from samples import TAX_CODE, checkpoint, say

from ghinho import Agent
from ghinho.stores.copying import copy_database
from ghinho.stores.schema import MIGRATIONS

RELEASED_MIGRATIONS = {
    "001_conversations.sql": "645539bf31396444",
    "002_documents.sql": "4cc8985c6f126c09",
    "003_notes.sql": "1acf41bbfb517b53",
    "004_cases.sql": "37ffbcd1da1b2f0b",
    "005_publishing.sql": "0ae03d34db3f2cd5",
    "006_listings.sql": "6682e7b10f250772",
    "007_channels.sql": "c344b65f4eeb9edb",
    "008_files.sql": "af03a0311b76b555",
    "009_staff.sql": "fcb2caf0d20508ee",
    "010_inbox.sql": "aa8c4d6f4b59b285",
    "011_decisions.sql": "899aedb33016ce33",
    "012_teaching.sql": "22c132c24ac0e155",
    "013_handover.sql": "70649a9bc3529b83",
}


@pytest.fixture
def stored(tmp_path, location):
    """The old database as it is, and copied to Postgres."""
    path = tmp_path / "v1.db"
    path.write_bytes(gzip.decompress((HERE / "v1.db.gz").read_bytes()))
    if not location.startswith("postgresql://"):
        return path
    copy_database(path, location)
    return location


def includes(now, then):
    """A later release may add keys, and nothing else may differ."""
    if isinstance(then, dict):
        return all(key in now and includes(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(includes, now, then))
    return now == then


def test_released_migrations_are_unchanged():
    present = {path.name: sha256(path.read_text("utf-8").encode()).hexdigest()[:16] for path in MIGRATIONS}
    assert RELEASED_MIGRATIONS.items() <= present.items()


def test_it_opens_whole(stored):
    exports = json.loads(gzip.decompress((HERE / "v1.json.gz").read_bytes()))
    with Agent("merchant", db=stored) as agent:
        assert set(agent.customers()) == set(exports) == {"lan", "mai", "minh", "hoa", "tam"}
        assert [name for name, then in exports.items() if not includes(agent.export(name), then)] == []
        assert agent.reindex() == 0


def test_its_threads_go_on(stored):
    with Agent(db=stored) as agent:
        assert "DH7310" in checkpoint(agent, "collecting")["messages"][1].text
        assert "45 ngày" in say(agent, "doi tra trong bao lau?", thread="collecting").reply
        assert "miễn phí" in say(agent, "shop có gói quà không?", thread="collecting").reply
        assert agent.recall("lan", "trà sen")[0].source == "crm-1"
        assert say(agent, TAX_CODE, thread="collecting").state.stage == "xác_nhận"
        assert agent.send("confirming", "đúng rồi").state.stage == "hoàn_tất"
        resumed = agent.resume("queued")
        assert (resumed.message_id, resumed.asked) == ("open", "địa_chỉ")
        silent = agent.send("with staff", "482916")
        assert (silent.status, silent.text) == ("silent", "[otp]")
    with Agent("merchant", db=stored) as agent:
        assert agent.review("in review", approve=True).state.stage == "hoàn_tất"
