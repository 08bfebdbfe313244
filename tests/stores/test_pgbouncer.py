"""A real PgBouncer on loopback, before a cluster that these tests may stop."""

import os
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from postgres_support import locks_held, refused, sql
from samples import say
from server.support import eventually

from benchmarks.results import Skipped
from benchmarks.soak.cluster import free_port, scratch_cluster, unprivileged
from ghinho import Agent, StorageError
from ghinho.stores import postgres_locks, postgres_session
from ghinho.stores.schema import open_database


@pytest.fixture(scope="module")
def running_cluster():
    try:
        with scratch_cluster() as cluster:
            yield cluster
    except Skipped as reason:
        pytest.skip(str(reason))


@pytest.fixture
def cluster(running_cluster):
    sql(running_cluster.url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    return running_cluster


@pytest.fixture
def pgbouncer(cluster):
    """Starts one with the given settings, and returns its URL."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed; on Debian, apt-get install pgbouncer")

    def start(**given):
        folder, port = Path(stack.enter_context(tempfile.TemporaryDirectory())), free_port()
        settings = {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": "", "auth_type": "any"}
        lines = [f"{name} = {value}" for name, value in (settings | {"server_login_retry": 1} | given).items()]
        target = f"postgres = host=127.0.0.1 port={cluster.port} user=postgres"
        config, log = folder / "pgbouncer.ini", folder / "log"
        config.write_text("\n".join(["[databases]", target, "[pgbouncer]", *lines, ""]))
        config.chmod(0o644)
        folder.chmod(0o755)
        with log.open("w") as output:
            process = stack.enter_context(subprocess.Popen([program, config], stderr=output, **unprivileged()))
        stack.callback(process.kill)
        eventually(lambda: "process up" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        return f"postgresql://postgres@127.0.0.1:{port}/postgres"

    with ExitStack() as stack:
        yield start


def once_it_is_back(call):
    def attempt():
        try:
            return call()
        except StorageError as error:
            print(error)

    return eventually(attempt)


def test_two_replicas_in_session_mode_answer_each_message_once(pgbouncer, instant):
    url = pgbouncer(pool_mode="session")
    with Agent(db=url, embeddings=instant) as one, Agent(db=url, embeddings=instant) as two:
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lambda n: (one, two)[n % 2].send("t", "alo", message_id=str(n // 2)), range(24)))
        ids = [turn.message_id for turn in one.history("t")]
        assert sorted(map(int, ids)) == list(range(12))
        assert [event.message_id for event in two.events(types=["reply"])] == ids


@pytest.mark.parametrize(
    "settings",
    [
        {"pool_mode": "transaction"},
        {"pool_mode": "transaction", "server_round_robin": 1},
        {"pool_mode": "transaction", "server_reset_query_always": 1},
        {"pool_mode": "statement"},
        {"pool_mode": "session", "server_reset_query": ""},
    ],
    ids=lambda settings: "-".join(map(str, [settings["pool_mode"], *list(settings)[1:]])),
)
def test_a_pooler_that_breaks_locks_is_refused(pgbouncer, cluster, settings, monkeypatch):
    monkeypatch.setattr(postgres_session, "RESET_SECONDS", 0.3)
    url = pgbouncer(**settings)
    for _ in range(2):  # with no server connection yet, then with several
        refused(cluster.url, "pool_mode = session", url)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: sql(url, "SELECT pg_sleep(0.1)"), range(4)))
    assert sql(url, "SHOW search_path") == sql(cluster.url, "SHOW search_path")


def test_startup_options_are_refused_with_the_cure(pgbouncer, cluster):
    refused(cluster.url, "ALTER ROLE", f"{pgbouncer()}?options=-csearch_path%3Dpublic")


def test_a_pool_of_one_is_refused(pgbouncer, cluster):
    refused(cluster.url, "pool has room", f"{pgbouncer(default_pool_size=1)}?connect_timeout=2")


def test_a_lock_outlasts_the_limit_on_idle_clients(pgbouncer, cluster, monkeypatch):
    monkeypatch.setattr(postgres_locks, "HEARTBEAT_SECONDS", 0.1)
    with closing(open_database(pgbouncer(client_idle_timeout=2))) as db, db.lock("lan"):
        time.sleep(3)
        with db.transaction():
            assert db.execute("DELETE FROM counters") and locks_held(cluster.url) == 1


@pytest.mark.parametrize("mode", ["fast", "immediate"])
@pytest.mark.parametrize("is_pooled", [True, False])
def test_a_restart_is_a_storage_error_and_passes(request, cluster, instant, mode, is_pooled):
    """Behind a pool of two, one place must go to the locks."""
    url = request.getfixturevalue("pgbouncer")(default_pool_size=2) if is_pooled else cluster.url
    with Agent(db=f"{url}?connect_timeout=2", embeddings=instant) as agent:
        with ThreadPoolExecutor(4) as pool:
            assert {turn.status for turn in pool.map(lambda name: agent.send(name, "alo"), "abcd")} == {"answered"}
        agent.send("t", "Mình tên Lan", customer_id="lan", wait=False)
        cluster.stop(mode)
        try:
            for _ in range(2):
                with pytest.raises(StorageError):
                    agent.resume("t")
        finally:
            cluster.start()
        assert once_it_is_back(lambda: agent.resume("t")).state.customer == "Lan"
        assert say(agent, "alo").status == "answered"


def test_the_locks_win_their_place_back_in_a_small_pool(pgbouncer, cluster):
    def lock():
        with db.lock("lan"):
            return True

    with closing(open_database(f"{pgbouncer(default_pool_size=2)}?connect_timeout=2")) as db:
        with ThreadPoolExecutor() as pool, db.connection(), db.lock("lan"):
            second = pool.submit(db.value, "SELECT 1")
            time.sleep(0.5)  # until it waits at the pooler
            sql(cluster.url, "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'")
            second.exception()
        assert once_it_is_back(lock)


def test_a_standby_is_refused(cluster):
    cluster.stop("fast")
    (cluster.data / "standby.signal").touch()
    cluster.start()
    try:
        refused(cluster.url, "standby; connect to the primary")
    finally:
        sql(cluster.url, "SELECT pg_promote()")
