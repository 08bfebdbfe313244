import sqlite3
from contextlib import closing

import pytest
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.checkpoint.sqlite import SqliteSaver
from samples import CCCD, UP_TO_TAX_CODE, say, two_forms, write

from ghinho import Agent, Conflict, InvalidInput, StorageError
from ghinho.stores import schema
from ghinho.stores.checkpoints import config_for
from ghinho.stores.copying import copy_database


def test_migrations_are_numbered_without_a_gap():
    """They are counted, so one put into a gap later would never run."""
    assert [int(path.name[:3]) for path in schema.MIGRATIONS] == list(range(1, len(schema.MIGRATIONS) + 1))


def test_a_new_migration_runs_once_and_keeps_the_data(open_agent, location, tmp_path, monkeypatch):
    say(open_agent(), "Mình tên Lan")
    later = write(tmp_path / "999_later.sql", "ALTER TABLE customers ADD COLUMN mood TEXT;")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
    for _ in range(2):
        with closing(schema.open_database(location)) as db:
            assert db.rows("SELECT id, mood FROM customers") == [("lan", None)]


def test_a_database_from_a_newer_release_is_refused(db, location):
    db.execute("INSERT INTO ghinho_migrations VALUES ('999_future', '')")
    with pytest.raises(StorageError, match="newer ghinho"):
        schema.open_database(location)


def newer(path):
    with closing(schema.open_database(path)) as db:
        db.execute("INSERT INTO ghinho_migrations VALUES ('999_future', '')")


def foreign(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE invoices (id)")


def langgraphs(path):
    with SqliteSaver.from_conn_string(str(path)) as saver:
        saver.put(config_for("t"), empty_checkpoint(), {}, {})


def truncated(path):
    schema.open_database(path).close()
    path.write_bytes(path.read_bytes()[:9000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer ghinho"),
        (foreign, "another program"),
        (langgraphs, "another program"),
        (truncated, "malformed"),
        (lambda path: path.write_text("name,phone\n" * 50), "not a database"),
        (lambda path: path.write_text("x"), "not a database"),
    ],
)
def test_a_refused_file_is_left_untouched(tmp_path, make, cause):
    make(tmp_path / "shop.db")
    before = (tmp_path / "shop.db").read_bytes()
    with pytest.raises(StorageError, match=cause):
        Agent(db=tmp_path / "shop.db")
    assert (tmp_path / "shop.db").read_bytes() == before


@pytest.mark.parametrize("location", ["mysql://localhost/shop", ":memory:", ""])
def test_other_locations_are_refused(location):
    with pytest.raises(InvalidInput, match="postgresql://"):
        Agent(db=location)


def test_the_file_is_private(tmp_path):
    Agent(db=tmp_path / "new" / "shop.db").close()
    assert (tmp_path / "new" / "shop.db").stat().st_mode & 0o077 == 0


def test_a_copy_keeps_every_case_and_numbers_new_ones_after_them(tmp_path, instant, location, open_agent):
    source, flow = tmp_path / "source.db", two_forms(tmp_path)
    with Agent(flow, db=source, embeddings=instant) as agent:
        say(agent, "tôi muốn vay 30 triệu", "Mình tên Lan", "đúng rồi")
        agent.review("t", approve=True)
        say(agent, "tôi muốn vay 10 triệu")
        cases = agent.cases()
    assert copy_database(source, location)["cases"] == 2
    agent = open_agent(flow)
    assert agent.cases() == cases and say(agent, "đúng rồi").state.values == {"amount": "10000000"}
    say(agent, "tôi muốn mở thẻ")
    assert [case.id for case in agent.cases()] == [1, 2, 3]


def test_a_copy_goes_on_where_the_original_stopped(tmp_path, instant, location, open_agent):
    source = tmp_path / "source.db"
    with Agent(db=source, embeddings=instant) as agent:
        agent.ingest(write(tmp_path / "phi.md", "Phí giao dịch là 2%."))
        say(agent, *UP_TO_TAX_CODE[:2], "mình bị dị ứng tôm", "phí giao dịch bao nhiêu?")
        agent.send("t", CCCD, wait=False)
        exported = agent.export("lan")
    assert copy_database(source, location)["turns"] == 5
    agent = open_agent()
    assert agent.export("lan") == exported
    assert agent.resume("t").asked == "địa_chỉ"
    assert "2%" in say(agent, "đơn DH12 giao trễ quá", "phí giao dịch bao nhiêu?").reply
    with pytest.raises(Conflict, match="already holds data"):
        copy_database(source, location)


def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"needs 3\.35"):
        schema.open_database(tmp_path / "shop.db")
    assert list(tmp_path.iterdir()) == []


def test_a_new_migration_of_langgraphs_sqlite_saver_is_applied(tmp_path):
    with closing(schema.open_database(tmp_path / "shop.db")) as db:
        db.execute("ALTER TABLE writes DROP COLUMN task_path")  # as an older saver made it
    with closing(schema.open_database(tmp_path / "shop.db")) as db:
        assert db.rows("SELECT task_path FROM writes") == []
