"""Keyword search: terms as they are stored, and BM25 over them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

K1, B = 1.2, 0.75
_PACKED = np.dtype([("term", "<u4"), ("count", "u1")])
_CHUNK = 500  # texts unpacked at once


def pack(terms: Iterable[str]) -> bytes:
    """A text's terms as hashes with their counts: what a store keeps, to rebuild `Keywords` without the texts."""
    counts = Counter(crc32(term.encode()) for term in terms)
    return np.array([(term, min(count, 255)) for term, count in counts.items()], _PACKED).tobytes()


def holds_terms(size: int) -> bool:
    """Whether `pack` can have made this many bytes."""
    return size % _PACKED.itemsize == 0


class Keywords:
    """BM25 over texts numbered from 0 in the order they were added. The caller locks it.

    A posting is one integer (term's hash, text's number, count), so a sorted array is an inverted index.
    New postings go to a second, short array, which keeps adding cheap however long the first is.
    """

    def __init__(self) -> None:
        self._settled = self._recent = np.empty(0, np.uint64)
        self._lengths = np.empty(0, np.float32)
        self._present = np.empty(0, np.bool_)
        self._damping: NDArray[np.float32] | None = None  # of each text, for its length
        self._count = 0  # of the texts present

    def __len__(self) -> int:
        return len(self._lengths)

    def add(self, terms: Iterable[str]) -> None:
        self.extend([pack(terms)])

    def extend(self, packed: Sequence[bytes]) -> None:
        """Add many texts at once, each as `pack` gave it."""
        sizes = np.array([len(each) // _PACKED.itemsize for each in packed], np.int64)
        filled, lengths = len(self._recent), [self._lengths]
        postings = np.empty(filled + sizes.sum(), np.uint64)
        postings[:filled] = self._recent
        for start in range(0, len(packed), _CHUNK):
            part, pairs = (
                sizes[start : start + _CHUNK],
                np.frombuffer(b"".join(packed[start : start + _CHUNK]), _PACKED),
            )
            numbers = np.repeat(np.arange(len(part)), part)
            lengths.append(np.bincount(numbers, pairs["count"], len(part)).astype(np.float32))
            texts = (numbers + len(self) + start).astype(np.uint64)
            postings[filled : filled + len(pairs)] = pairs["term"].astype(np.uint64) << 32 | texts << 8 | pairs["count"]
            filled += len(pairs)
        postings.sort()
        if len(postings) > 16 * len(self._settled) ** 0.5 + 1024:
            if len(self._settled):
                postings = np.concatenate([self._settled, postings])
                postings.sort(kind="stable")  # merges the two runs
            self._settled, postings = postings, np.empty(0, np.uint64)
        self._recent, self._lengths, self._damping = postings, np.concatenate(lengths), None
        self._present = np.concatenate([self._present, np.ones(len(packed), np.bool_)])
        self._count += len(packed)

    def remove(self, numbers: Iterable[int]) -> None:
        """These texts score 0 from now on. No number changes."""
        self._present[list(numbers)] = False
        self._count, self._damping = int(self._present.sum()), None

    def scores(
        self, query: Iterable[str] | Mapping[str, float], related: Mapping[str, float] | None = None
    ) -> NDArray[np.float32]:
        """Each text's BM25 ÷ the sum of the query's IDF: about 1 when it has every term once, and 0 with none.

        A mapping weighs the query's terms. `related` terms add to the score but not to that sum.
        """
        weights = query if isinstance(query, Mapping) else dict.fromkeys(query, 1.0)
        if not weights or not self._count:
            return np.zeros(len(self), np.float32)
        if self._damping is None:
            average = max(float(self._lengths[self._present].mean()), 1)
            self._damping = np.asarray(K1 * (1 - B + B * self._lengths / average), np.float32)
        every = {**weights, **{term: weight for term, weight in (related or {}).items() if term not in weights}}
        texts, counts, holders = self._postings(every)
        worth = self._idf(holders) * np.fromiter(every.values(), np.float32)
        gains = np.repeat(worth * ((K1 + 1) / max(worth[: len(weights)].sum(), 1e-9)), holders) * counts
        gains /= counts + self._damping.take(texts)
        return np.bincount(texts, gains, len(self)).astype(np.float32)

    def rarity(self, terms: Iterable[str]) -> NDArray[np.float32]:
        """Each term's IDF."""
        return self._idf(self._postings(terms)[2])

    def _idf(self, holders: NDArray[np.int64]) -> NDArray[np.float32]:
        """Lucene's. A term that no text has counts as if one had it, or a small store would never score well."""
        return np.log((max(self._count, 1) + 1) / (np.maximum(holders, 1) + 0.5)).astype(np.float32)

    def _postings(self, terms: Iterable[str]) -> tuple[NDArray[np.int64], NDArray[np.float32], NDArray[np.int64]]:
        """The texts that hold each term in turn, its count in each, and how many texts hold each term."""
        firsts = np.array([crc32(term.encode()) << 32 for term in terms], np.uint64)
        lasts, runs = firsts | 0xFFFFFFFF, []
        for array in (self._settled, self._recent):
            spans = zip(array.searchsorted(firsts).tolist(), array.searchsorted(lasts).tolist(), strict=True)
            runs.append([array[a:b] for a, b in spans])
        by_term = list(zip(*runs, strict=True))
        holders = np.array([len(settled) + len(recent) for settled, recent in by_term], np.int64)
        low = np.concatenate([firsts[:0], *(run for pair in by_term for run in pair if len(run))]).astype(np.uint32)
        texts, counts = (low >> 8).astype(np.int64), low.astype(np.uint8).astype(np.float32)
        if self._count < len(self):
            kept = self._present[texts]
            holders = np.bincount(np.repeat(np.arange(len(holders)), holders)[kept], minlength=len(holders))
            texts, counts = texts[kept], counts[kept]
        return texts, counts, holders
