"""One customer's notes in memory: an exact FAISS index, keywords, and what the ranking needs to know of each."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ghinho.languages import Languages
from ghinho.noting.relevance import Gist, gist
from ghinho.records import Found
from ghinho.stores.search.keywords import Keywords, pack, terms
from ghinho.stores.search.vectors import Embedder, Vectors

STORED_FLOAT = np.dtype("<f2")
FACTS = np.dtype(
    [
        ("current", "?"),
        ("thread", "i4"),
        ("before", "i4"),
        ("speaker", "i4"),
        ("day", "M8[D]"),
        ("words", "f4"),
        ("asks", "?"),
    ]
)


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


class NoteIndex:
    """Notes are numbered from 0 in the order of their ids, superseded ones too. The caller locks it."""

    def __init__(self, version: int, embedder: Embedder, languages: Languages) -> None:
        self.version = version
        self.notes: list[Stored] = []
        self.standing: dict[str, dict[int, None]] = defaultdict(dict)  # the current ones by kind, oldest first
        self.speakers: dict[str | None, int] = {None: 0}
        self.years: set[int] = set()
        self.keywords = Keywords()
        self._facts = np.zeros(0, FACTS)  # with room to grow
        self._threads: dict[str, int] = {}  # each one's latest note
        self._topics: dict[str, int] = {}  # each one's current note
        self._gists: dict[int, Gist] = {}
        self._vectors: Any = None  # a faiss index; made with the first vector
        self._embedded = np.empty(0, np.int64)  # the number of the note in each of its rows
        self._embedder, self._languages = embedder, languages

    def __len__(self) -> int:
        return len(self.notes)

    @property
    def facts(self) -> NDArray[Any]:
        return self._facts[: len(self)]

    def intact(self) -> bool:
        rows = 0 if self._vectors is None else self._vectors.ntotal
        return len(self.keywords) == len(self) and rows == len(self._embedded)

    def gist(self, number: int) -> Gist:
        if number not in self._gists:
            self._gists[number] = gist(self.notes[number].text, self._languages)
        return self._gists[number]

    def extend(self, rows: Sequence[tuple[Any, ...]]) -> None:
        """Add rows of COLUMNS, then embedder and vector."""
        first = len(self)
        if first + len(rows) > len(self._facts):
            self._facts = np.concatenate([self._facts, np.zeros(first + len(rows), FACTS)])
        for row in rows:
            self._append(Stored(*row[:-2]))
        self.keywords.extend([pack(terms(note.text, self._languages)) for note in self.notes[first:]])
        self._add_vectors({number: row[-2:] for number, row in enumerate(rows, first) if row[-1] is not None})

    def cosines(self, query: Vectors | None) -> Vectors:
        """Each note's; 0 for a note with no vector of this embedder."""
        found = np.zeros(len(self), np.float32)
        if query is None or self._vectors is None:
            return found
        if len(query) != self._vectors.d:
            self._embedder.warn_of_other_vectors()
            return found
        _, scores, rows = self._vectors.range_search(query[None], -2.0)  # all of them, unsorted
        found[self._embedded[rows]] = scores
        return found

    def _append(self, note: Stored) -> None:
        number = len(self)
        self.notes.append(note)
        before = self._threads.get(note.thread_id, -1) if note.thread_id else -1
        thread = number if before < 0 else self._facts["thread"][before]
        speaker = self.speakers.setdefault(note.speaker, len(self.speakers))
        self._facts[number] = (
            note.is_current,
            thread,
            before,
            speaker,
            note.at[:10],
            len(note.text.split()),
            "?" in note.text,
        )
        if note.thread_id:
            self._threads[note.thread_id] = number
        if note.is_current and note.topic:
            if (older := self._topics.get(note.topic)) is not None:
                self._facts["current"][older] = False
                self.standing[self.notes[older].kind].pop(older, None)
            self._topics[note.topic] = number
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
            self._vectors.add(np.nan_to_num(vectors, posinf=0, neginf=0).reshape(len(usable), -1))
            self._embedded = np.append(self._embedded, list(usable))
