"""What the stores need from a database. Queries use `?` and SQL that both databases accept."""

import json
import threading
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from hashlib import sha256
from itertools import islice
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

Row = tuple[Any, ...]
T = TypeVar("T")
R = TypeVar("R")
READ_AHEAD = 128  # items that `write_each` takes between transactions
LARGEST_ID = 2**63 - 1  # SQLite raises for a larger parameter, where "not found" is meant
NO_LIMIT = 2**62  # for a LIMIT that takes every row, with room to add an OFFSET
SERDE = JsonPlusSerializer(allowed_msgpack_modules=None)  # strict: plain data and messages, no other classes


def marks(values: Sequence[object]) -> str:
    """The placeholders for an `IN (…)` list."""
    return ", ".join("?" * len(values)) or "NULL"


def batches(items: Iterable[T], size: int = 500) -> Iterator[list[T]]:
    """By default, as many as suit an `IN (…)` list."""
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def equalities(columns: Collection[str], *, few: bool = False) -> list[str]:
    """A test of each column against a parameter, for a listing.

    When a customer's id or another test leaves `few` rows, the || keeps SQLite from the other columns' indexes.
    """
    few = few or "customer_id" in columns
    return [f"{name} || '' = ?" if few and name != "customer_id" else f"{name} = ?" for name in columns]


def dump(data: object) -> str | None:
    """JSON for a text column, or NULL for None."""
    return None if data is None else json.dumps(data, ensure_ascii=False, separators=(",", ":"))


class Database(ABC):
    """Safe to share between threads. A statement joins its thread's transaction, or else commits at once."""

    name: str  # for messages; never holds a password
    server_run = "''"  # SQL for a text that changes when the server restarts
    lock_keys = 2**63  # how many locks the names are spread over
    burst_seconds = 0.0  # how long `write_each` adds items to one transaction; with one item each, it cannot deadlock

    def __init__(self) -> None:
        self._local = threading.local()
        self._locks: WeakValueDictionary[int, threading.Lock] = WeakValueDictionary()
        self._locks_guard = threading.Lock()

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        with self.connection() as connection:
            return list(connection.execute(self.translate(sql), parameters).fetchall())

    def row(self, sql: str, *parameters: object) -> Row | None:
        return next(iter(self.rows(sql, *parameters)), None)

    def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        row = self.row(sql, *parameters)
        return row[0] if row else None

    def execute(self, sql: str, *parameters: object) -> int:
        """Run a statement, and return how many rows it changed."""
        with self.connection() as connection:
            return int(connection.execute(self.translate(sql), parameters).rowcount)

    def execute_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self.transaction(), self.connection() as connection:
            connection.cursor().executemany(self.translate(sql), rows)

    @contextmanager
    def connection(self) -> Iterator[Any]:
        """This thread's connection, borrowed from the pool unless the thread already has one."""
        if (held := getattr(self._local, "connection", None)) is not None:
            yield held
            return
        with self._borrow() as self._local.connection:
            try:
                yield self._local.connection
            finally:
                self._local.connection = None

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing; a nested one joins the outer. On SQLite it blocks other writers, so keep it short."""
        if getattr(self._local, "writing", False):
            yield
            return
        with self.connection() as connection, self._begin(connection):
            self._local.writing = True
            try:
                yield
            finally:
                self._local.writing = False

    def background(self) -> AbstractContextManager[None]:
        """A transaction of bulk work. Between two of them, the other writers get their turn."""
        return self.transaction()

    def write_each(self, items: Iterable[T], write: Callable[[T], R]) -> list[R]:
        """Write every item, in short background transactions, and return the results. An item is all or nothing.

        `items` is read outside the transactions, so slow work belongs in a generator.
        """
        results, remaining = list[R](), iter(items)
        while ready := deque(islice(remaining, READ_AHEAD)):
            while ready:
                with self.background():
                    deadline = time.monotonic() + self.burst_seconds
                    results.append(write(ready.popleft()))
                    while ready and time.monotonic() < deadline:
                        results.append(write(ready.popleft()))
        return results

    @contextmanager
    def lock(self, *names: str) -> Iterator[None]:
        """Exclude other threads and processes. A process that dies gives up its locks."""
        keys = {int.from_bytes(sha256(name.encode()).digest()[:8]) % self.lock_keys for name in names}
        with ExitStack() as held:
            for key in sorted(keys):  # one order for everyone, so no deadlock
                with self._locks_guard:
                    within_process = self._locks.setdefault(key, threading.Lock())
                held.enter_context(within_process)
                held.enter_context(self._lock_processes(key))
            yield

    def translate(self, sql: str) -> str:
        return sql

    @abstractmethod
    def tables(self) -> set[str]: ...

    @abstractmethod
    def prepare(self) -> None:
        """Set up what the migrations do not own, such as LangGraph's tables."""

    @abstractmethod
    def saver(self, connection: Any) -> BaseCheckpointSaver[str]:
        """LangGraph's checkpointer, working inside the connection's transaction."""

    def owe_scrub(self) -> None:  # noqa: B027 - only a database that can scrub keeps the mark
        """Mark, in the transaction that erases rows, that their bytes are still to be removed."""

    @abstractmethod
    def scrub(self) -> None:
        """Remove the bytes of erased rows, as far as this database allows. It costs nothing unless it is owed."""

    @abstractmethod
    def continue_ids(self, table: str, last_id: int) -> None:
        """Number new rows after `last_id`, so that the id of a deleted row is never given out again."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _borrow(self) -> AbstractContextManager[Any]: ...

    @abstractmethod
    def _begin(self, connection: Any) -> AbstractContextManager[object]: ...

    @abstractmethod
    def _lock_processes(self, key: int) -> AbstractContextManager[object]: ...
