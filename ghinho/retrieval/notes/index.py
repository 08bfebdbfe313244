"""One customer's notes in memory: an exact FAISS index, keywords, and what the ranking needs to know of each."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghinho.language.files import Languages
from ghinho.records import Found
from ghinho.retrieval.search.keywords import Keywords, pack, terms
from ghinho.retrieval.search.vectors import Embedder, Vectors
from ghinho.understanding.noting.relevance import Gist, gist

LONGEST_READ = 2_000  # characters of a query or an imported note that are read for cues
STORED_FLOAT = np.dtype("<f2")
# What the ranking knows of each note, in one array so that it can score them all at once.
TRAITS = np.dtype(
    [
        ("current", "?"),
        ("thread", "i8"),  # the number of its thread's first note
        ("before", "i8"),  # its neighbours in the thread, or -1
        ("after", "i8"),
        ("speaker", "i8"),
        ("day", "M8[D]"),
        ("words", "f4"),
        ("asks", "?"),
    ],
    align=True,
)
DIGITS = re.compile(r"\d{3,}")
_DIGITS_OF_CODE = re.compile(r"(?<=[^\W\d])\d{3,}")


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


def searched_terms(text: str, languages: Languages) -> list[str]:
    """With the digits of each code apart, as customers leave the letters out."""
    return terms(text, languages) + _DIGITS_OF_CODE.findall(text)


class NoteIndex:
    """Notes are numbered from 0 in the order of their ids, superseded ones too. The caller locks it."""

    def __init__(self, version: int, embedder: Embedder, languages: Languages) -> None:
        self.version = version
        self.notes: list[Stored] = []
        self.standing: dict[str, dict[int, None]] = defaultdict(dict)  # the current ones by kind, oldest first
        self.by_kind: dict[str, list[int]] = defaultdict(list)
        self.speakers: dict[str | None, int] = {None: 0}
        self.by_number: dict[str, list[int]] = defaultdict(list)  # the notes that hold each run of digits
        self.years: set[int] = set()
        self.keywords = Keywords()
        self._traits = np.zeros(0, TRAITS)  # with room to grow
        self._threads: dict[str, int] = {}  # each one's latest note
        self.topics: dict[str, int] = {}  # each one's current note
        self._gists: dict[int, Gist] = {}
        self._vectors: Any = None  # a faiss index; made with the first vector
        self._embedded = np.empty(0, np.int64)  # the number of the note in each of its rows
        self._embedder, self._languages = embedder, languages

    def __len__(self) -> int:
        return len(self.notes)

    @property
    def traits(self) -> NDArray[Any]:
        return self._traits[: len(self)]

    def intact(self) -> bool:
        rows = 0 if self._vectors is None else self._vectors.ntotal
        return len(self.keywords) == len(self) and rows == len(self._embedded)

    def gist(self, number: int) -> Gist:
        if number not in self._gists:
            self._gists[number] = gist(self.notes[number].text[:LONGEST_READ], self._languages)
        return self._gists[number]

    def extend(self, rows: Sequence[tuple[Any, ...]]) -> None:
        """Add rows of COLUMNS, then embedder and vector."""
        first = len(self)
        if first + len(rows) > len(self._traits):
            self._traits = np.concatenate([self._traits, np.zeros(first + len(rows), TRAITS)])
        for row in rows:
            self._append(Stored(*row[:-2]))
        self.keywords.extend([pack(searched_terms(note.text, self._languages)) for note in self.notes[first:]])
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

    def best(self, scores: Vectors, k: int) -> list[int]:
        """The k current notes with the highest scores; the newer first of two that tie."""
        current = np.flatnonzero(self.traits["current"])
        if 0 < k < len(current):
            kept = scores[current]
            current = current[kept >= np.partition(kept, -k)[-k]]
        return list(current[np.lexsort((-current, -scores[current]))[: max(k, 0)]].tolist())

    def _append(self, note: Stored) -> None:
        number = len(self)
        self.notes.append(note)
        before = self._threads.get(note.thread_id, -1) if note.thread_id else -1
        thread = number if before < 0 else self._traits["thread"][before]
        speaker = self.speakers.setdefault(note.speaker, len(self.speakers))
        day, words = note.at[:10], len(note.text.split())
        self._traits[number] = (note.is_current, thread, before, -1, speaker, day, words, "?" in note.text)
        if before >= 0:
            self._traits["after"][before] = number
        self.by_kind[note.kind].append(number)
        for digits in set(DIGITS.findall(note.text)):
            self.by_number[digits].append(number)
        self.years.add(int(day[:4]))
        if note.thread_id:
            self._threads[note.thread_id] = number
        if note.is_current and note.topic:
            if (older := self.topics.get(note.topic)) is not None:
                self._traits["current"][older] = False
                self.standing[self.notes[older].kind].pop(older, None)
            self.topics[note.topic] = number
        if note.is_current and note.standing:
            self.standing[note.kind][number] = None

    def _add_vectors(self, stored: dict[int, tuple[Any, ...]]) -> None:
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
