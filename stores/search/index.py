"""Finding a table's rows by keywords and by vectors, in a cache that follows the table."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from ghinho.errors import StorageError
from ghinho.stores.database import Row
from ghinho.stores.search.columns import COLUMNS, Columns, holds_vectors
from ghinho.stores.search.keywords import holds_terms
from ghinho.stores.search.memory import Memory, Slots, Windows
from ghinho.stores.search.vectors import Vectors

EMBEDDED_PER_SEARCH = 16  # rows left unembedded that each search embeds
PAGE = 500


class Matches(NamedTuple):
    """The first half of a search. It keeps the memory that it read, which a refresh may replace."""

    memory: Memory
    scores: Vectors  # by slot
    best: Slots

    def ids(self) -> list[int]:
        """Of the best rows, best first."""
        return [self.memory.ids[slot] for slot in self.best]


class Candidates(NamedTuple):
    """Rows with both their scores, in no order."""

    ids: list[int | None]  # None for a row that has changed or gone
    keywords: Vectors
    cosines: Vectors  # NaN when the row or the query has no vector


class Index:
    """Safe to share between threads. It reads nothing before the first search."""

    def __init__(self, columns: Columns) -> None:
        self._columns = columns
        self._memory = Memory()
        self._lock = threading.Lock()
        self._embedding = threading.Lock()

    def refresh(self) -> int:
        """Catch up with the table before a search, and return its size. One small query if nothing has changed."""
        version = self._columns.version()
        with self._lock:
            if version != self._memory.version:
                memory, self._memory = self._memory, Memory()  # what a failure leaves half done is not kept
                self._memory = self._refreshed(memory)
            return len(self._memory.slots)

    def by_keywords(self, weights: Mapping[str, float], related: Mapping[str, float], count: int) -> Matches:
        """The `count` rows with the highest BM25. The terms are as `Keywords.scores` takes them."""
        with self._lock:
            memory = self._memory
            scores = memory.keywords.scores(weights, related)
        return Matches(memory, scores, _best(scores, count))

    def with_nearest(self, matches: Matches, vector: Vectors | None, count: int) -> Candidates:
        """Those rows, and the rows of the `count` windows nearest to the vector."""
        memory, keywords, slots = matches
        with self._lock:
            windows = memory.windows.get(len(vector)) if vector is not None else None
            if vector is not None and memory.windows.keys() - {len(vector)}:
                self._columns.embedder.warn_of_other_vectors()
            cosines = np.full(len(slots), np.nan, np.float32)
            if windows is not None and vector is not None:
                slots = np.union1d(slots, windows.nearest(vector, count))
                slots = slots[slots < len(keywords)]  # the others were added meanwhile
                cosines = windows.cosines(vector, slots)
            ids = [memory.ids[slot] if memory.slots.get(memory.ids[slot]) == slot else None for slot in slots.tolist()]
        if vector is not None and memory.unembedded:
            self._embed_some_missing(memory)
        return Candidates(ids, keywords[slots], cosines)

    def vectors(self, ids: Sequence[int], dimensions: int) -> dict[int, Vectors]:
        """The windows of those rows that have vectors of this length."""
        with self._lock:
            slots, windows = self._memory.slots, self._memory.windows.get(dimensions)
            found = {row_id: windows.of(slots[row_id]) for row_id in ids if windows and row_id in slots}
        return {row_id: rows for row_id, rows in found.items() if len(rows)}

    def rarity(self, terms: Sequence[str]) -> dict[str, float]:
        """Each term's IDF."""
        with self._lock:
            return dict(zip(terms, self._memory.keywords.rarity(terms).tolist(), strict=True))

    def _embed_some_missing(self, memory: Memory) -> None:
        """The embedder works again. A few rows at a time, so that no turn waits for them all."""
        if self._embedding.acquire(blocking=False):
            try:
                with self._lock:
                    ids = list(islice(memory.unembedded, EMBEDDED_PER_SEARCH))
                with suppress(StorageError):  # a database that cannot be written can still be searched
                    self._columns.refill(ids)
            finally:
                self._embedding.release()

    def _refreshed(self, memory: Memory) -> Memory:
        db, table, version = self._columns.db, self._columns.shown, self._columns.version()
        if version < memory.version:  # the database was restored from a backup
            memory = Memory()
        self._load_changes(memory)
        if db.value(f"SELECT COUNT(*) FROM {table}") != len(memory.slots):
            stored = {row_id for (row_id,) in db.rows(f"SELECT id FROM {table}")}
            memory.unembedded &= stored
            memory.drop([memory.slots.pop(row_id) for row_id in memory.slots.keys() - stored])
        if len(memory.ids) > 1.5 * len(memory.slots):  # too many slots are empty
            memory = Memory()
            self._load_changes(memory)
        memory.version = version
        return memory

    def _load_changes(self, memory: Memory) -> None:
        query = (
            f"SELECT version, id, {COLUMNS} FROM {self._columns.shown} "
            f"WHERE (version, id) > (?, ?) ORDER BY version, id LIMIT {PAGE}"
        )
        after, packed, left = (memory.version + 1, -1), [], []
        while rows := self._columns.db.rows(query, *after):
            after = rows[-1][:2]
            left += [memory.slots[row[1]] for row in rows if row[1] in memory.slots]
            packed += self._terms(rows)
            self._place(memory, rows)
        memory.keywords.extend(packed)
        memory.drop(left)

    def _terms(self, rows: list[Row]) -> list[bytes]:
        """As stored, unless they are damaged or were made for other stemmers."""
        columns = self._columns
        ids = [row_id for _, row_id, *_ in rows]
        packed = {
            row_id: terms
            for _, row_id, stemmers, _, _, terms, _ in rows
            if stemmers == columns.stemmers and holds_terms(len(terms))
        }
        if stale := [row_id for row_id in ids if row_id not in packed]:
            packed |= {row_id: columns.terms(source) for row_id, source in columns.sources(stale).items()}
        return [packed.get(row_id, b"") for row_id in ids]

    def _place(self, memory: Memory, rows: list[Row]) -> None:
        by_length: dict[int, dict[int, bytes]] = defaultdict(dict)
        for _, row_id, _, embedder, dimensions, _, vectors in rows:
            slot = memory.slots[row_id] = len(memory.ids)
            memory.ids.append(row_id)
            memory.unembedded.discard(row_id)
            if embedder not in (None, self._columns.embedder.id):
                self._columns.embedder.warn_of_other_vectors()
            elif holds_vectors(len(vectors or b""), dimensions):
                by_length[dimensions][slot] = vectors
            else:
                memory.unembedded.add(row_id)
        for dimensions, blobs in by_length.items():
            if dimensions not in memory.windows:
                memory.windows[dimensions] = Windows(dimensions)
            memory.windows[dimensions].add(list(blobs), list(blobs.values()))


def _best(scores: Vectors, count: int) -> Slots:
    """The slots with the highest scores above zero, best first."""
    least = np.partition(scores, -count)[-count] if len(scores) > count else 0
    slots = np.flatnonzero(scores >= max(least, 1e-9))
    return slots[np.argsort(-scores[slots], kind="stable")[:count]]
