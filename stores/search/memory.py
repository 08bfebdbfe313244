"""What an index keeps in memory: ids, keywords and vectors, but no text."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ghinho.stores.search.keywords import Keywords
from ghinho.stores.search.vectors import Vectors

Slots = NDArray[np.int64]


class Memory:
    """Each row has a slot, which is its number in `keywords`. A changed row leaves its slot and takes a new one."""

    def __init__(self) -> None:
        self.version = -1
        self.ids: list[int] = []  # by slot
        self.slots: dict[int, int] = {}  # by id, of the rows that still exist
        self.unembedded: set[int] = set()  # ids
        self.keywords = Keywords()
        self.windows: dict[int, Windows] = {}  # by the vectors' length, which only a query can confirm

    def drop(self, slots: Iterable[int]) -> None:
        if slots := list(slots):
            self.keywords.remove(slots)
            for windows in self.windows.values():
                windows.erase(np.array(slots))


class Windows:
    """An exact FAISS index with one or more vectors a slot, added in the order of the slots."""

    def __init__(self, dimensions: int) -> None:
        import faiss

        self._faiss: Any = faiss
        self._index = faiss.IndexFlatIP(dimensions)
        self._owners: Slots = np.empty(0, np.int64)

    def add(self, slots: list[int], blobs: list[bytes]) -> None:
        counts = [len(blob) // (4 * self._index.d) for blob in blobs]
        self._index.add(np.frombuffer(b"".join(blobs), "<f4").reshape(-1, self._index.d))
        self._owners = np.concatenate([self._owners, np.repeat(slots, counts)])

    def erase(self, slots: Slots) -> None:
        """Zeroed rather than removed, which would renumber the rest."""
        self._matrix()[np.isin(self._owners, slots)] = 0

    def nearest(self, vector: Vectors, count: int) -> Slots:
        self._faiss.omp_set_num_threads(1)  # a setting of the calling thread; OpenMP's own do not survive a fork
        found: Slots = self._index.search(vector[None], min(count, self._index.ntotal))[1][0]
        return self._owners[found[found >= 0]]

    def cosines(self, vector: Vectors, slots: Slots) -> Vectors:
        """That of each slot's best window; NaN for a slot with no vectors."""
        firsts = self._owners.searchsorted(slots)
        counts = self._owners.searchsorted(slots, "right") - firsts
        starts = counts.cumsum() - counts
        rows = np.repeat(firsts - starts, counts) + np.arange(counts.sum())
        best = np.full(len(slots), np.nan, np.float32)
        if len(rows):
            best[counts > 0] = np.maximum.reduceat(np.einsum("ij,j", self._matrix()[rows], vector), starts[counts > 0])
        return best

    def of(self, slot: int) -> Vectors:
        first, last = self._owners.searchsorted([slot, slot + 1])
        return self._matrix()[first:last].copy()

    def _matrix(self) -> Vectors:
        """A view of FAISS's own storage, valid until the next `add`."""
        index = self._index
        matrix: Vectors = self._faiss.rev_swig_ptr(index.get_xb(), index.ntotal * index.d).reshape(-1, index.d)
        return matrix
