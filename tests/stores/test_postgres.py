"""Postgres as it is really set up: each case works, or is refused on opening and leaves nothing behind."""

import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from langgraph.checkpoint.base import empty_checkpoint
from langgraph.checkpoint.postgres import PostgresSaver
from postgres_support import locks_held, refused, sql
from release.test_upgrade import restore
from samples import say

from ghinho import Agent, StorageError
from ghinho.stores import postgres_session, schema
from ghinho.stores.checkpoints import Checkpoints, config_for
from ghinho.stores.schema import open_database, own_tables

ENGLISH = "ENCODING UTF8 LOCALE_PROVIDER icu ICU_LOCALE 'en-US'"
IDS = ["B", "Z", "_x", "a", "a-c", "ab", "Đ"]  # by code point


def alter(url, *settings):
    for setting in settings:
        sql(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET {setting}")


def recreate(url, options):
    server, _, name = url.rpartition("/")
    sql(f"{server}/postgres", f"DROP DATABASE {name}")
    sql(f"{server}/postgres", f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' {options}")


def in_schema(url, path):
    return f"{url}?options=-csearch_path%3D{path}"


@pytest.fixture
def url(postgres_url):
    return postgres_url


@pytest.fixture
def role(url):
    """A role with no rights, and its URL."""
    name = f"test_{uuid.uuid4().hex}"
    sql(url, f"CREATE ROLE {name} LOGIN PASSWORD 'test'; REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    yield name, f"{url}?user={name}&password=test"
    sql(url, f"DROP OWNED BY {name}; DROP ROLE {name}")


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "WIN1252", "LATIN1"])
def test_another_encoding_is_refused(url, encoding):
    recreate(url, f"ENCODING {encoding}")
    refused(url, f"{encoding}, not UTF8.*createdb")


@pytest.mark.parametrize("source", ["url", "options", "role", "environment"])
def test_a_client_encoding_is_overridden(url, source, role, monkeypatch):
    name, given = role
    sql(url, f"GRANT CREATE ON SCHEMA public TO {name}")
    given += {"url": "&client_encoding=LATIN1", "options": "&options=-cclient_encoding%3DSQL_ASCII"}.get(source, "")
    if source == "role":
        sql(url, f"ALTER ROLE {name} SET client_encoding = WIN1252")
    if source == "environment":
        monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    with closing(open_database(given)) as db:
        db.execute("INSERT INTO counters VALUES (?, 7)", "Nguyễn 🙂")
        assert db.value("SELECT name FROM counters WHERE value = 7") == "Nguyễn 🙂"
    assert sql(url, "SELECT name FROM counters WHERE value = 7") == [("Nguyễn 🙂",)]


@pytest.mark.parametrize("is_released", [False, True])
def test_text_sorts_by_code_point_in_any_locale(url, is_released):
    recreate(url, ENGLISH)
    if is_released:
        restore(url)
        sql(url, "CREATE VIEW report AS SELECT question FROM gaps")
    with closing(open_database(url)) as db:
        db.execute_many("INSERT INTO customers (id, active_at) VALUES (?, '')", [(each,) for each in reversed(IDS)])
        paged = [""]
        while page := db.rows("SELECT id FROM customers WHERE id > ? ORDER BY id LIMIT 2", paged[-1]):
            paged += [each for (each,) in page]
        assert paged == sorted(paged) and [each for each in paged if each in IDS] == IDS
        assert len(paged) == 1 + db.value("SELECT COUNT(*) FROM customers")
        query = "SELECT table_name FROM information_schema.columns WHERE column_name IN ('thread_id', 'customer_id')"
        unlike = {table for (table,) in db.rows(f"{query} AND collation_name IS NULL")} & set(own_tables())
        assert unlike <= {"gaps"}  # a join across two collations uses no index


def test_timeouts_end_no_lock_transaction_or_statement(url):
    timeouts = ("idle_session_timeout", "idle_in_transaction_session_timeout", "statement_timeout", "lock_timeout")
    alter(url, *(f"{name} = 400" for name in timeouts))
    bump = "UPDATE counters SET value = value + 1 WHERE name = 'events'"
    with closing(open_database(url)) as db, ThreadPoolExecutor() as pool, db.lock("lan"):
        with db.transaction():
            db.execute(bump)
            waiter = pool.submit(db.execute, bump)
            time.sleep(1)
        assert waiter.result() == 1 and locks_held(url) == 1


def test_writers_queue_under_a_serializable_default_and_commits_are_durable(url):
    alter(url, "default_transaction_isolation = serializable", "synchronous_commit = off")

    def bump(_):
        with db.transaction():
            db.rows("SELECT * FROM counters")
            db.execute("UPDATE counters SET value = value + 1 WHERE name = 'events'")

    with closing(open_database(url)) as db, ThreadPoolExecutor(4) as pool:
        list(pool.map(bump, range(60)))
        assert db.value("SELECT value FROM counters WHERE name = 'events'") == 60
        assert db.value("SHOW synchronous_commit") == "on"


def test_a_read_only_database_is_refused(url):
    alter(url, "default_transaction_read_only = on")
    refused(url, "read-only.*default_transaction_read_only")


def test_an_old_server_is_refused(url, monkeypatch):
    monkeypatch.setattr(postgres_session, "OLDEST_SERVER", 99)
    refused(url, r"runs Postgres \d+.*upgrade to 99")


def test_a_malformed_timeout_is_refused(url):
    refused(url, "URL is malformed", f"{url}?connect_timeout=soon")


def test_only_a_migration_needs_the_right_to_create(url, role, instant):
    name, given = role
    refused(url, "permission denied.*CREATE on their schema", given)
    open_database(url).close()
    sql(url, f"GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO {name}")
    with Agent(db=given, embeddings=instant) as agent:
        assert say(agent, "Mình tên Lan").status == "answered"


@pytest.mark.parametrize(
    "theirs", ["TABLE customers (id int)", "VIEW events AS SELECT 1", "TYPE notes AS ENUM ()", "SEQUENCE cases_by_age"]
)
def test_a_name_that_another_program_has_is_refused(url, theirs):
    sql(url, f"CREATE {theirs}")
    refused(url, "another program.*its own database or schema")


def test_another_programs_checkpoints_table_is_left_alone(url, instant):
    sql(url, "CREATE TABLE checkpoints (gate text); INSERT INTO checkpoints VALUES ('north')")
    with Agent(db=url, embeddings=instant) as agent:
        assert say(agent, "Mình tên Lan", "alo").state.customer == "Lan"
        agent.forget("lan")
    assert sql(url, "SELECT * FROM checkpoints") == [("north",)]


def put_theirs(saver, thread_id):
    saver.setup()
    checkpoint = empty_checkpoint() | {"channel_values": {"theirs": [1]}, "channel_versions": {"theirs": 1}}
    saver.put(config_for(thread_id), checkpoint, {}, {"theirs": 1})


@pytest.mark.parametrize("they_came_first", [True, False])
def test_another_langgraph_application_may_use_the_same_thread_ids(url, instant, they_came_first):
    with PostgresSaver.from_conn_string(url) as saver:
        if they_came_first:
            put_theirs(saver, "t")
        with Agent(db=url, embeddings=instant) as agent:
            say(agent, "Mình tên Lan")
            if not they_came_first:
                put_theirs(saver, "t")
            ours = agent.graph.get_state(config_for("t")).values
            assert ours["customer"] == "Lan"
            agent.forget("lan")
        assert [each.checkpoint["channel_values"] for each in saver.list(None)] == [{"theirs": [1]}]


def test_a_released_database_takes_only_its_own_checkpoints_out_of_shared_tables(url):
    restore(url)
    with PostgresSaver.from_conn_string(url) as saver:
        before = {each.config["configurable"]["thread_id"]: each.checkpoint for each in saver.list(None)}
        put_theirs(saver, "theirs")
        with closing(open_database(url)) as db:
            after = {each.config["configurable"]["thread_id"]: each.checkpoint for each in Checkpoints(db).list(None)}
        assert before and after == before
        assert [each.checkpoint["channel_values"] for each in saver.list(None)] == [{"theirs": [1]}]
    assert sql(url, "SELECT DISTINCT thread_id FROM checkpoint_blobs") == [("theirs",)]


def test_a_search_path_with_no_schema_is_refused(url):
    refused(url, "search_path has no schema", in_schema(url, "nowhere"))


def test_the_first_schema_on_the_path_is_the_only_one_used(url):
    sql(url, 'CREATE SCHEMA "Shop\'s"; CREATE TABLE public.customers (theirs int)')
    alter(url, """search_path = nowhere, "Shop's", public""")
    with closing(open_database(url)) as db:
        assert db.rows("SELECT id FROM customers") == [] and db.value("SELECT current_schemas(false)") == ["Shop's"]
    assert sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [("customers",)]


def test_a_schema_that_would_hide_the_data_is_refused(url):
    open_database(url).close()
    sql(url, "CREATE SCHEMA newer")
    refused(url, "tables are in the schema public", in_schema(url, "newer,public"))


def test_installations_in_two_schemas_share_no_lock(url):
    sql(url, "CREATE SCHEMA one; CREATE SCHEMA two")

    def lock_too():
        with two.lock("lan"):
            return locks_held(url)

    with (
        closing(open_database(in_schema(url, "one"))) as one,
        closing(open_database(in_schema(url, "two"))) as two,
        ThreadPoolExecutor() as pool,
        one.lock("lan"),
    ):
        assert pool.submit(lock_too).result(60) == 2


@pytest.mark.parametrize("start", ["empty", "released", "current"])
def test_replicas_that_open_at_once_run_each_migration_once(url, start, monkeypatch):
    if start == "released":
        restore(url)
    if start == "current":
        open_database(url).close()
    later = [
        "ALTER TABLE checkpoints ADD COLUMN mood TEXT",
        "CREATE INDEX CONCURRENTLY checkpoints_by_mood ON checkpoints (mood)",
    ]
    monkeypatch.setattr(PostgresSaver, "MIGRATIONS", [*PostgresSaver.MIGRATIONS, *later])
    together = threading.Barrier(4, timeout=60)

    def open_one(_):
        together.wait()
        with closing(open_database(url)) as db:
            return db.value("SELECT COUNT(*) FROM ghinho_migrations")

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(open_one, range(4))) == {len(schema.MIGRATIONS)}
    assert sql(url, "SELECT COUNT(mood) FROM ghinho_checkpoints") == [(0,)]


@pytest.mark.parametrize(
    "condition",
    [
        *("disk_full", "out_of_memory", "too_many_connections", "io_error", "data_corrupted", "internal_error"),
        *("deadlock_detected", "serialization_failure", "query_canceled", "lock_not_available", "protocol_violation"),
        *("idle_in_transaction_session_timeout", "read_only_sql_transaction", "crash_shutdown", "undefined_table"),
    ],
)
def test_a_failure_in_a_turns_commit_leaves_its_message_queued(url, instant, condition):
    with Agent(db=url, embeddings=instant) as agent:
        sql(
            url,
            f"CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE {condition}; END';"
            "CREATE TRIGGER fail BEFORE INSERT ON ghinho_checkpoints FOR EACH ROW EXECUTE FUNCTION fail()",
        )
        with pytest.raises(StorageError, match=condition):
            say(agent, "Mình tên Lan")
        sql(url, "DROP FUNCTION fail CASCADE")
        assert [turn.status for turn in agent.history("t")] == ["queued"]
        assert agent.resume("t").state.customer == "Lan"


@pytest.mark.parametrize(
    "fault",
    [
        lambda db, _: db.execute("SELECT pg_terminate_backend(pg_backend_pid())"),
        lambda db, _: db.execute("SELECT pg_cancel_backend(pg_backend_pid()), pg_sleep(60)"),
        lambda db, connection: connection.close() or db.execute_many("SELECT ?", [(1,)]),
    ],
    ids=["terminated", "cancelled", "closed"],
)
def test_a_transaction_that_was_cut_off_never_passes_for_committed(url, fault):
    with closing(open_database(url)) as db:
        with pytest.raises(StorageError, match="cut off"), db.transaction(), db.connection() as connection:
            db.execute("DELETE FROM counters")
            with pytest.raises(StorageError):
                fault(db, connection)
        assert db.rows("SELECT * FROM counters")


def test_nothing_is_committed_under_a_lock_that_was_lost(url):
    with closing(open_database(url)) as db:
        with pytest.raises(StorageError, match="lock was lost"), db.lock("lan"), db.transaction():
            db.execute("DELETE FROM counters")
            sql(
                url,
                "SELECT pg_terminate_backend(pid, 60000) FROM pg_locks JOIN pg_stat_activity USING (pid)"
                " WHERE locktype = 'advisory' AND datname = current_database()",
            )
        with db.lock("lan"), db.transaction():
            assert db.rows("SELECT * FROM counters")


def test_a_broken_constraint_is_no_outage(url):
    with closing(open_database(url)) as db, pytest.raises(psycopg.IntegrityError):
        db.execute("INSERT INTO counters VALUES ('events', 0)")


def test_too_many_connections_are_named(url, role):
    name, given = role
    sql(url, f"ALTER ROLE {name} CONNECTION LIMIT 0")
    refused(url, "too many connections", given)
