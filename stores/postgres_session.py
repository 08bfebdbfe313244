"""What ghinho needs of a Postgres session: set where a session can set it, and refused where it cannot."""

import secrets
import selectors
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

import psycopg
from psycopg.pq import ExecStatus
from psycopg.sql import Identifier

Connection = psycopg.Connection[Any]

OLDEST_SERVER = 10  # for identity columns
RESET_SECONDS = 5  # for a pooler to free the locks of a client that has left
# These override the server's, the database's, the role's and the URL's.
_SETTINGS = {
    # A session that ends gives up its locks, and an upgrade or an import may take long.
    "idle_session_timeout": "0",
    "idle_in_transaction_session_timeout": "0",
    "transaction_timeout": "0",
    "statement_timeout": "0",
    "lock_timeout": "0",
    "default_transaction_isolation": "read committed",  # writers queue on rows, where a stricter level fails them
    "standard_conforming_strings": "on",
    # The server gives up on a replica whose machine has vanished, which frees that replica's locks.
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
}
_APPLY = """SELECT set_config(name, wanted, false) FROM unnest(%s::text[], %s::text[]) AS given (name, wanted)
    WHERE current_setting(name, true) IS NOT NULL"""  # an older server lacks some
_BE_DURABLE = "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
_HOLDER = """SELECT pid = pg_backend_pid() FROM pg_locks
    WHERE locktype = 'advisory' AND classid = %s AND objid = %s AND objsubid = 2"""


class Unfit(psycopg.OperationalError):
    """The server cannot keep ghinho's promises as it is set up. The message gives the cure."""


@contextmanager
def closed_on_failure(connection: Connection) -> Iterator[None]:
    try:
        yield
    except BaseException:
        connection.close()
        raise


def is_alive(idle: Connection) -> bool:
    """A server that closes a connection says so or hangs up, so a quiet one costs no round trip."""
    try:
        if _has_input(idle):
            idle.execute("SELECT 1")
    except (psycopg.Error, OSError):  # OSError: another thread has just found it closed
        return False
    return True


def _has_input(connection: Connection, seconds: float = 0) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        return bool(selector.select(seconds))


def await_server(connection: Connection, seconds: float) -> None:
    """A pooler lets a client in at once, then keeps its first statement waiting for minutes if it has no server."""
    connection.pgconn.send_query(b";")
    if not _has_input(connection, seconds):
        raise Unfit(
            f"it let ghinho in, but did not answer in {seconds:g} seconds. Behind a pooler, check that Postgres is up "
            "and that the pool has room for 11 connections a replica"
        )
    while result := connection.pgconn.get_result():
        if result.status == ExecStatus.FATAL_ERROR:
            raise psycopg.OperationalError(result.error_message.decode(errors="replace"))


def configure(connection: Connection, schema: str) -> None:
    """With one schema on its path, a session never reaches another program's table of the same name."""
    connection.execute("SET statement_timeout = 0")
    settings = _SETTINGS | {"search_path": Identifier(schema).as_string(connection)}
    connection.execute(_APPLY, (list(settings), list(settings.values())))
    connection.execute(_BE_DURABLE)  # what is acknowledged must outlast a crash


def check_server(connection: Connection) -> None:
    info = connection.info
    if info.server_version < OLDEST_SERVER * 10_000:
        raise Unfit(f"it runs Postgres {info.parameter_status('server_version')}; upgrade to {OLDEST_SERVER} or later")
    if (encoding := info.parameter_status("server_encoding")) != "UTF8":
        raise Unfit(
            f"its encoding is {encoding}, not UTF8. Make one with: createdb --encoding=UTF8 --locale=C -T template0"
        )
    [(is_standby, read_only)] = connection.execute(
        "SELECT pg_is_in_recovery(), current_setting('transaction_read_only')"
    )
    if is_standby:
        raise Unfit("it is a read-only standby; connect to the primary")
    if read_only == "on":
        raise Unfit("it is read-only; turn default_transaction_read_only off for ghinho's role")


def choose_schema(connection: Connection) -> str:
    """The first on the search path."""
    path: list[tuple[str, bool]] = connection.execute(
        """SELECT name, to_regclass(quote_ident(name) || '.ghinho_migrations') IS NOT NULL
        FROM unnest(current_schemas(false)) WITH ORDINALITY AS path (name, place) ORDER BY place"""
    ).fetchall()
    if not path:
        raise Unfit("its search_path has no schema that this role may use; create one, or grant USAGE on it")
    first, used = path[0][0], [name for name, has_tables in path if has_tables]
    if used and used[0] != first:
        raise Unfit(
            f"ghinho's tables are in the schema {used[0]}, but search_path starts with {first}. "
            f"Set search_path to {used[0]} to use them, or to {first} alone to start anew"
        )
    return first


def is_pooled(connection: Connection) -> bool:
    """A pooler makes up the process id that a client is given on logging in."""
    return connection.execute("SELECT pg_backend_pid()").fetchone() != (connection.info.backend_pid,)


def check_pooler(watcher: Connection, connect: Callable[[], Connection]) -> None:
    """Try what ghinho relies on: a lock is one client's alone, lasts between statements, and goes when it does."""
    key = (secrets.randbits(31), secrets.randbits(31))

    def holder() -> tuple[bool] | None:
        return watcher.execute(_HOLDER, key, prepare=False).fetchone()

    with closing(connect()) as client:
        client.execute("SELECT pg_advisory_lock(%s::int, %s::int)", key)
        if holder() != (False,):
            client.execute("SELECT pg_advisory_unlock(%s::int, %s::int)", key)
            raise Unfit("its pooler shares sessions between clients, which breaks locks; set pool_mode = session")
    deadline = time.monotonic() + RESET_SECONDS
    while holder():
        if time.monotonic() > deadline:
            raise Unfit(
                "its pooler keeps the locks of a client that has left; "
                "set pool_mode = session and server_reset_query = DISCARD ALL"
            )
        time.sleep(0.01)
