"""What the ranking needs to know of each of a customer's notes, beside their keywords and vectors."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ghinho.language.analysis import per_text
from ghinho.language.files import Languages
from ghinho.retrieval.search.keywords import terms
from ghinho.stores.database import Row
from ghinho.stores.notes.index import IndexedNotes, Stored
from ghinho.stores.search.vectors import Embedder, Vectors
from ghinho.understanding.noting.relevance import Gist, gist

LONGEST_READ = 2_000  # characters of a query or an imported note that are read for cues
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


@per_text
def searched_terms(text: str, languages: Languages) -> list[str]:
    """With the digits of each code apart, as customers leave the letters out."""
    return terms(text, languages) + _DIGITS_OF_CODE.findall(text)


class NoteIndex(IndexedNotes):
    def __init__(self, version: int, embedder: Embedder, languages: Languages) -> None:
        super().__init__(version, embedder)
        self.standing: dict[str, dict[int, None]] = defaultdict(dict)  # the current ones by kind, oldest first
        self.by_kind: dict[str, list[int]] = defaultdict(list)
        self.speakers: dict[str | None, int] = {None: 0}
        self.by_number: dict[str, list[int]] = defaultdict(list)  # the notes that hold each run of digits
        self.years: set[int] = set()
        self._traits = np.zeros(0, TRAITS)  # with room to grow
        self._threads: dict[str, int] = {}  # each one's latest note
        self.topics: dict[str, int] = {}  # each one's current note
        self._gists: dict[int, Gist] = {}
        self._languages = languages

    @property
    def traits(self) -> NDArray[Any]:
        return self._traits[: len(self)]

    def gist(self, number: int) -> Gist:
        if number not in self._gists:
            self._gists[number] = gist(self.notes[number].text[:LONGEST_READ], self._languages)
        return self._gists[number]

    def extend(self, rows: Sequence[Row]) -> None:
        first = len(self)
        super().extend(rows)
        if len(self) > len(self._traits):
            self._traits = np.concatenate([self._traits, np.zeros(len(self), TRAITS)])
        for number, note in enumerate(self.notes[first:], first):
            self._describe(number, note)
        if first and len(rows) == 1:  # most likely the last turn's note, whose reading is still cached
            self.gist(first)

    def best(self, scores: Vectors, k: int) -> list[int]:
        """The k current notes with the highest scores; the newer first of two that tie."""
        current = np.flatnonzero(self.traits["current"])
        if 0 < k < len(current):
            kept = scores[current]
            current = current[kept >= np.partition(kept, -k)[-k]]
        return list(current[np.lexsort((-current, -scores[current]))[: max(k, 0)]].tolist())

    def _terms(self, text: str) -> list[str]:
        return searched_terms(text, self._languages)

    def _describe(self, number: int, note: Stored) -> None:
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
