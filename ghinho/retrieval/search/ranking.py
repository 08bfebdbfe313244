"""Ranking a table's rows against a question, by keywords and vectors together."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from ghinho.embedder import DEFAULT_ID
from ghinho.language.files import Languages
from ghinho.retrieval.search.questions import Question, phrase_terms
from ghinho.retrieval.search.reader import question_reader
from ghinho.stores.search.columns import Columns
from ghinho.stores.search.index import Index
from ghinho.stores.search.vectors import Vectors

KEYWORD_WEIGHT = 1.25
CANDIDATES = 24  # from each of the two searches, beyond those asked for
SPELLERS = 4  # rows that a question without diacritics takes its spelling from


class Ranked(NamedTuple):
    id: int
    score: float
    keywords: float


class Ranker:
    """Safe to share between threads. Refresh the index before a search."""

    def __init__(self, columns: Columns, index: Index, languages: Languages) -> None:
        self._columns, self._index, self._languages = columns, index, languages
        self.embedder_is_default = columns.embedder.id == DEFAULT_ID

    def search(self, question: Question, k: int) -> tuple[Question, list[Ranked]]:
        """The question with its diacritics restored, and the k best rows."""
        matches = self._index.by_keywords(question.weights(), question.related(), k + CANDIDATES)
        question = self._respelled(question, matches.ids()[:SPELLERS])
        vector = self._columns.embedder.query(question.text()) if question.tokens else None
        ids, keywords, cosines = self._index.with_nearest(matches, vector, 2 * k + CANDIDATES)
        missing = np.isnan(cosines)
        typical = 0.0 if missing.all() else cosines[~missing].mean()
        scores = np.where(missing, typical, cosines) + KEYWORD_WEIGHT * keywords
        ranked = (
            Ranked(row_id, float(scores[i]), float(keywords[i]))
            for i in np.argsort(-scores, kind="stable")
            if (row_id := ids[i]) is not None
        )
        return question, list(islice(ranked, k))

    def vectors(self, text: str, ids: Sequence[int]) -> tuple[Vectors | None, dict[int, Vectors]]:
        """The text's, and those of each row that has any."""
        vector = self._columns.embedder.query(text)
        return vector, {} if vector is None else self._index.vectors(ids, len(vector))

    def rarity(self, question: Question) -> list[float]:
        """The IDF of each of the question's subjects, which is that of its commonest wording."""
        wordings = [[phrase_terms(phrase) for phrase in subject.phrases()] for subject in question.subjects]
        idf = self._index.rarity(list({term for each in wordings for wording in each for term in wording}))
        return [min(max(idf[term] for term in wording) for wording in each) for each in wordings]

    def _respelled(self, question: Question, ids: list[int]) -> Question:
        sources = self._columns.sources(ids) if ids and not question.accented else {}
        texts = [text for row_id in ids for text in sources.get(row_id, ())]
        return question_reader(self._languages).respelled(question, texts)
