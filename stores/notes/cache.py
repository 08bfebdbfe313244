"""The indexes of recently active customers, checked against SQL on every use.

Writers never touch an index. A reader brings it up to date, so it follows other processes and rollbacks alike.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from ghinho.stores.database import Database, Row
from ghinho.stores.notes.index import COLUMNS, IndexedNotes, Stored

MOST_CUSTOMERS = 1_000
MOST_NOTES = 50_000  # about 3 kB each; the customer in use stays, however many they have

IndexT = TypeVar("IndexT", bound=IndexedNotes)


@dataclass
class _Entry(Generic[IndexT]):
    index: IndexT | None = None
    counted: int = 0  # its share of the cache's total
    lock: threading.Lock = field(default_factory=threading.Lock)


class IndexCache(Generic[IndexT]):
    """`new_index` makes an empty index for a version."""

    def __init__(self, db: Database, new_index: Callable[[int], IndexT]) -> None:
        self._db, self._new_index = db, new_index
        self._entries: OrderedDict[str, _Entry[IndexT]] = OrderedDict()
        self._notes = 0
        self._lock = threading.Lock()

    @contextmanager
    def using(self, customer_id: str) -> Iterator[IndexT | None]:
        """The customer's index as SQL has it now, locked; None when they never had a note."""
        version = self._db.value("SELECT version FROM note_versions WHERE customer_id = ?", customer_id)
        if version is None:
            self.drop(customer_id)
            yield None
            return
        with self._lock:
            entry = self._entries.get(customer_id) or self._entries.setdefault(customer_id, _Entry())
            self._entries.move_to_end(customer_id)
        with entry.lock:
            index, entry.index = entry.index, None  # put back only if nothing fails
            if not (index and index.version == version and index.intact() and self._catch_up(customer_id, index)):
                index = self._new_index(version)
                index.extend(self._rows(customer_id, 0))
            self._count(customer_id, entry, len(index))
            yield index
            entry.index = index

    def drop(self, customer_id: str) -> None:
        with self._lock:
            if entry := self._entries.pop(customer_id, None):
                self._notes -= entry.counted

    def _catch_up(self, customer_id: str, index: IndexT) -> bool:
        """Add the newer notes. False when the last one indexed is not in SQL: it was read before a rollback."""
        last = index.notes[-1]
        rows = self._rows(customer_id, last.id)
        if not rows or Stored(*rows[0][:-2])._replace(is_current=last.is_current) != last:
            return False
        if len(rows) > 1:
            index.extend(rows[1:])
        return True

    def _rows(self, customer_id: str, first_id: int) -> list[Row]:
        query = f"SELECT {COLUMNS}, embedder, vector FROM notes WHERE customer_id = ? AND id >= ? ORDER BY id"
        return self._db.rows(query, customer_id, first_id)

    def _count(self, customer_id: str, entry: _Entry[IndexT], notes: int) -> None:
        with self._lock:
            if self._entries.get(customer_id) is entry:
                self._notes += notes - entry.counted
                entry.counted = notes
            while len(self._entries) > MOST_CUSTOMERS or (self._notes > MOST_NOTES and len(self._entries) > 1):
                self._notes -= self._entries.popitem(last=False)[1].counted
