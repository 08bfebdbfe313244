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


class _JoiningSaver(SqliteSaver):
    """SqliteSaver without its own commits."""

    @contextmanager
    def cursor(self, transaction: bool = True) -> Iterator[sqlite3.Cursor]:
        with closing(self.conn.cursor()) as cursor:
            yield cursor


class Sqlite(Database):
    lock_keys = 2**16  # each is an empty file, which says nothing about a customer

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.name = str(path)
        self._path = path.expanduser().resolve()
        self._idle: list[sqlite3.Connection] = []
        self._writer = threading.Lock()  # threads queue here, as SQLite's own wait sleeps in long steps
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

    def scrub(self) -> None:
        # secure_delete misses the copies of a row that page splits leave behind, so the file is rewritten.
        with self._writer:
            self.execute("VACUUM")
            deadline = time.monotonic() + SCRUB_SECONDS
            with self._explained(), closing(sqlite3.connect(self._path, timeout=1)) as connection:
                while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                    if time.monotonic() > deadline:
                        raise StorageError(f"another program is reading {self.name}, so its log cannot be emptied")
                    time.sleep(0.05)

    def continue_ids(self, table: str, last_id: int) -> None:
        self.execute("DELETE FROM sqlite_sequence WHERE name = ?", table)
        self.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", table, last_id)

    def close(self) -> None:
        self._closed = True
        while self._idle:
            self._idle.pop().close()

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
