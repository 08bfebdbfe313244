"""One customer's notes in memory, with their keywords and an exact FAISS index of their vectors."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ghinho.records import Found
from ghinho.stores.database import Row
from ghinho.stores.search.keywords import Keywords, pack
from ghinho.stores.search.vectors import Embedder, Vectors

STORED_FLOAT = np.dtype("<f2")


class Stored(NamedTuple):
    """A row of the notes table."""

    id: int
    text: str
    kind: str
    topic: str | None
    standing: int
    is_current: int
    speaker: str | None
    at: str
    thread_id: str | None
    source: str | None

    def found(self, score: float = 0.0) -> Found:
        source = f"note {self.id}" if self.source is None else self.source
        return Found(self.id, self.kind, self.text, source, score, "", self.topic, bool(self.standing), self.at)


COLUMNS = ", ".join(Stored._fields)


class IndexedNotes(ABC):
    """Notes are numbered from 0 in the order of their ids, superseded ones too. The caller locks it."""

    def __init__(self, version: int, embedder: Embedder) -> None:
        self.version = version
        self.notes: list[Stored] = []
        self.keywords = Keywords()
        self._vectors: Any = None  # a faiss index; made with the first vector
        self._embedded = np.empty(0, np.int64)  # the number of the note in each of its rows
        self._embedder = embedder

    def __len__(self) -> int:
        return len(self.notes)

    def intact(self) -> bool:
        rows = 0 if self._vectors is None else self._vectors.ntotal
        return len(self.keywords) == len(self) and rows == len(self._embedded)

    def extend(self, rows: Sequence[Row]) -> None:
        """Add rows of COLUMNS, then embedder and vector."""
        first = len(self)
        self.notes += [Stored(*row[:-2]) for row in rows]
        self.keywords.extend([pack(self._terms(note.text)) for note in self.notes[first:]])
        self._add_vectors({number: row[-2:] for number, row in enumerate(rows, first) if row[-1] is not None})

    def cosines(self, query: Vectors | None) -> Vectors:
        """Each note's; 0 for a note with no vector of this embedder."""
        found = np.zeros(len(self), np.float32)
        if query is None or self._vectors is None:
            return found
        if len(query) != self._vectors.d:
            self._embedder.warn_of_other_vectors()
            return found
        import faiss

        # The ranking needs every score, so this is the index's own scan, without the sorting and OpenMP of `search`.
        index, query = self._vectors, np.ascontiguousarray(query, np.float32)
        scores = np.empty(index.ntotal, np.float32)
        faiss.fvec_inner_products_ny(  # type: ignore[attr-defined]
            faiss.swig_ptr(scores), faiss.swig_ptr(query), index.get_xb(), index.d, index.ntotal
        )
        found[self._embedded] = scores
        return found

    @abstractmethod
    def _terms(self, text: str) -> list[str]:
        """The terms that a note is found by."""

    def _add_vectors(self, stored: dict[int, Row]) -> None:
        ours = {number: blob for number, (embedder, blob) in stored.items() if embedder == self._embedder.id}
        if ours and self._vectors is None:
            import faiss

            sizes = Counter(len(blob) // STORED_FLOAT.itemsize for blob in ours.values())
            self._vectors = faiss.IndexFlatIP(max(sizes.most_common(1)[0][0], 1))
        usable = {number: blob for number, blob in ours.items() if len(blob) == self._vectors.d * STORED_FLOAT.itemsize}
        if len(usable) < len(stored):
            self._embedder.warn_of_other_vectors()
        if usable:
            vectors = np.frombuffer(b"".join(usable.values()), STORED_FLOAT).astype(np.float32)
            vectors[~np.isfinite(vectors)] = 0  # damaged bytes must not spoil the other notes' scores
            self._vectors.add(vectors.reshape(len(usable), -1))
            self._embedded = np.append(self._embedded, list(usable))
