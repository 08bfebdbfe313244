"""SQLite: one file that threads and processes share."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from filelock import FileLock
from langgraph.checkpoint.sqlite import SqliteSaver

from ghinho.errors import StorageError
from ghinho.stores.database import SERDE, Database

BUSY_SECONDS = 60
SCRUB_SECONDS = 10
SMALLEST_FILE = 512
LONGEST_REST = 0.12  # seconds; a writer that waits in SQLite's busy handler tries at least every 0.1


class _JoiningSaver(SqliteSaver):
    """SqliteSaver without its own commits."""

    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        with closing(self.conn.cursor()) as cursor:
            yield cursor


class Sqlite(Database):
    lock_keys = 2**16  # each is an empty file, which says nothing about a customer
    burst_seconds = 0.008

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.name = str(path)
        self._path = path.expanduser().resolve()
        self._idle: list[sqlite3.Connection] = []
        self._writer = threading.Lock()  # threads queue here, as SQLite's own wait sleeps in long steps
        self._rested = 0.0  # when the next background transaction may begin
        self._closed = False
        with self._explained():
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)
            if 0 < self._path.stat().st_size < SMALLEST_FILE:  # SQLite would take one byte for an empty database
                raise sqlite3.DatabaseError("file is not a database")

    def tables(self) -> set[str]:
        return {name for (name,) in self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")}

    def prepare(self) -> None:
        with self.connection() as connection:
            SqliteSaver(connection).setup()  # also turns on write-ahead logging

    def saver(self, connection: sqlite3.Connection) -> SqliteSaver:
        return _JoiningSaver(connection, serde=SERDE)

    @contextmanager
    def background(self) -> Iterator[None]:
        """SQLite has no queue: a writer that waits tries again after about as long as it has waited so far.

        So bulk work stays away for as long as it last took, its own wait included, and every waiter gets a try.
        """
        if getattr(self._local, "writing", False):
            yield
            return
        while (rest := self._rested - time.monotonic()) > 0:
            time.sleep(rest)
        began = time.monotonic()
        try:
            with self.transaction():
                yield
        finally:
            ended = time.monotonic()
            self._rested = ended + min(ended - began + 0.002, LONGEST_REST)

    def owe_scrub(self) -> None:
        self.execute("INSERT INTO counters VALUES ('erasures', 1) ON CONFLICT (name) DO UPDATE SET value = value + 1")

    def scrub(self) -> None:
        """secure_delete misses the copies of a row that page splits leave behind, so the file is rewritten."""
        if not self._owed():
            return
        with self._lock_processes(self.lock_keys):  # a key that no name has
            if not (erasures := self._owed()):  # the scrub that this one waited for has covered it
                return
            with self._explained(), closing(self._connect()) as connection:
                connection.execute("PRAGMA wal_autocheckpoint = 0")
                with self._writer:
                    connection.execute("VACUUM")
                self._empty_log(connection)
            with self.transaction():
                self.execute("REPLACE INTO counters VALUES ('scrubbed', ?)", erasures)

    def continue_ids(self, table: str, last_id: int) -> None:
        self.execute("DELETE FROM sqlite_sequence WHERE name = ?", table)
        self.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last_id)

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().close()

    def _owed(self) -> int:
        """How many erasures there have been, or 0 when all of them are scrubbed."""
        counts = dict[str, int](self.rows("SELECT name, value FROM counters WHERE name IN ('erasures', 'scrubbed')"))
        return counts["erasures"] if counts.get("erasures", 0) > counts.get("scrubbed", 0) else 0

    def _empty_log(self, connection: sqlite3.Connection) -> None:
        """The log is copied into the file while others write. Only cutting it off keeps them out."""
        connection.execute("PRAGMA busy_timeout = 50")

        def is_busy(mode: str) -> bool:
            return bool(connection.execute(f"PRAGMA wal_checkpoint({mode})").fetchall()[0][0])

        deadline = time.monotonic() + BUSY_SECONDS
        while is_busy("PASSIVE") and time.monotonic() < deadline:  # the first writer after VACUUM is copying it
            time.sleep(0.05)
        deadline = time.monotonic() + SCRUB_SECONDS
        while is_busy("TRUNCATE"):
            if time.monotonic() > deadline:
                raise StorageError(f"another program is reading {self.name}, so its log cannot be emptied")
            time.sleep(LONGEST_REST)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except (sqlite3.DatabaseError, OSError) as error:
            raise StorageError(f"cannot use the database {self.name}: {error}") from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            for pragma in ("secure_delete = ON", "synchronous = FULL", "foreign_keys = ON"):
                connection.execute(f"PRAGMA {pragma}")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    @contextmanager
    def _borrow(self) -> Iterator[sqlite3.Connection]:
        if self._closed:
            raise StorageError(f"the database {self.name} is closed")
        with self._explained():
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                self._idle.append(connection)

    @contextmanager
    def _begin(self, connection: sqlite3.Connection) -> Iterator[None]:
        with self._writer:
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield
                connection.commit()
            finally:
                connection.rollback()

    @contextmanager
    def _lock_processes(self, key: int) -> Iterator[None]:
        lock = FileLock(Path(f"{self._path}.locks") / f"{key:04x}")
        with self._explained():
            lock.acquire(poll_interval=0.005)
        try:
            yield
        finally:
            lock.release()
