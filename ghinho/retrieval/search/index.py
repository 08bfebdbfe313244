"""Ranking a table's rows by keywords and vectors together, from a cache that follows the table."""

import threading
from collections import defaultdict
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import numpy as np

from ghinho.errors import StorageError
from ghinho.retrieval.search.columns import COLUMNS, Columns, holds_vectors
from ghinho.retrieval.search.keywords import holds_terms
from ghinho.retrieval.search.lexicon import lexicon
from ghinho.retrieval.search.memory import Memory, Slots, Windows
from ghinho.retrieval.search.questions import Question, phrase_terms
from ghinho.retrieval.search.spelling import respelled
from ghinho.retrieval.search.vectors import Vectors
from ghinho.stores.database import Row

KEYWORD_WEIGHT = 1.25
CANDIDATES = 24  # from each of the two searches, beyond those asked for
SPELLERS = 4  # rows that a question without diacritics takes its spelling from
EMBEDDED_PER_SEARCH = 16  # rows left unembedded that each search embeds
PAGE = 500


class Ranked(NamedTuple):
    id: int
    score: float
    cosine: float | None  # None when the row or the question has no vector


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

    def search(self, question: Question, k: int) -> tuple[Question, list[Ranked]]:
        """The question with its diacritics restored, and the k best rows."""
        with self._lock:
            memory = self._memory
            keywords = memory.keywords.scores(question.weights(), question.related())
        slots = _best(keywords, k + CANDIDATES)
        question = self._respelled(question, [memory.ids[slot] for slot in slots[:SPELLERS]])
        vector = self._columns.embedder.query(question.text()) if question.tokens else None
        with self._lock:
            windows = memory.windows.get(len(vector)) if vector is not None else None
            if vector is not None and memory.windows.keys() - {len(vector)}:
                self._columns.embedder.warn_of_other_vectors()
            cosines = np.full(len(slots), np.nan, np.float32)
            if windows is not None and vector is not None:
                slots = np.union1d(slots, windows.nearest(vector, 2 * k + CANDIDATES))
                slots = slots[slots < len(keywords)]  # the others were added meanwhile
                cosines = windows.cosines(vector, slots)
            missing = np.isnan(cosines)
            typical = 0.0 if missing.all() else cosines[~missing].mean()
            scores = np.where(missing, typical, cosines) + KEYWORD_WEIGHT * keywords[slots]
            ranked = (
                Ranked(memory.ids[slots[i]], float(scores[i]), None if missing[i] else float(cosines[i]))
                for i in np.argsort(-scores, kind="stable")
                if memory.slots.get(memory.ids[slots[i]]) == slots[i]
            )
            found = list(islice(ranked, k))
        if vector is not None and memory.unembedded:
            self._embed_some_missing(memory)
        return question, found

    def rarity(self, question: Question) -> list[float]:
        """The IDF of each of the question's subjects, which is that of its commonest wording."""
        wordings = [[phrase_terms(phrase) for phrase in subject.phrases()] for subject in question.subjects]
        terms = list({term for each in wordings for wording in each for term in wording})
        with self._lock:
            idf = dict(zip(terms, self._memory.keywords.rarity(terms).tolist(), strict=True))
        return [min(max(idf[term] for term in wording) for wording in each) for each in wordings]

    def _respelled(self, question: Question, ids: list[int]) -> Question:
        sources = self._columns.sources(ids) if ids and not question.accented else {}
        texts = [text for row_id in ids for text in sources.get(row_id, ())]
        return respelled(lexicon(self._columns.languages), question, texts)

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
        db, table, version = self._columns.db, self._columns.table, self._columns.version()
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
            f"SELECT version, id, {COLUMNS} FROM {self._columns.table} "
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
        """As stored, unless they are damaged or were made for other languages."""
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
