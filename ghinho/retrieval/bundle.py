"""All that can be searched in one database."""

import os
from collections.abc import Sequence
from pathlib import Path

from langchain_core.embeddings import Embeddings

from ghinho.embedder import DEFAULT_ID
from ghinho.encoders.reranker import Reranker
from ghinho.language.files import Languages
from ghinho.records import Found
from ghinho.retrieval.answers import Answers
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.gaps import Gaps
from ghinho.retrieval.lessons import Lessons
from ghinho.retrieval.notes import Notes
from ghinho.stores.database import Database
from ghinho.stores.search.vectors import Embedder, Vectors


class Retrieval:
    def __init__(
        self, db: Database, embeddings: Embeddings, languages: Languages, reranker: bool | str | Path | None
    ) -> None:
        self.embedder, self.languages = Embedder(embeddings), languages
        self.notes = Notes(db, self.embedder, languages)
        self._cross_encoder = cross_encoder = self._reranker(reranker)
        self.documents = Documents(db, self.embedder, languages, cross_encoder)
        self.lessons = Lessons(db, self.embedder, languages, cross_encoder)
        self.answers = Answers(self.lessons, self.documents, languages)
        self.gaps = Gaps(db, self.embedder, languages, self.answers)

    def warm_up(self, text: str) -> None:
        self.documents.rank(text, 1)
        if self._cross_encoder:  # a search would load it only if it found something
            self._cross_encoder.scores(text, [text])

    def search(self, query: str) -> list[Found]:
        """The three best passages and lessons, however poor."""
        return list(self.answers.find(query).passages)

    def default_vector(self, text: str) -> Vectors | None:
        """The text's vector if the embedder is the default one, which classifiers are trained on."""
        return self.embedder.query(text) if self.embedder.id == DEFAULT_ID else None

    def likeness(self, text: str, others: Sequence[str]) -> float:
        """The best cosine of a text with some others, or 0 while the embedder is down."""
        vector = self.embedder.query(text) if others else None
        if vector is None:
            return 0.0
        return max((float(vector @ each) for each in map(self.embedder.query, others) if each is not None), default=0.0)

    def _reranker(self, wanted: bool | str | Path | None) -> Reranker | None:
        if wanted is None and (setting := os.environ.get("GHINHO_RERANKER")):
            wanted = False if setting == "off" else setting
        if isinstance(wanted, str | Path):
            return Reranker(wanted)
        return Reranker() if wanted or (wanted is None and self.embedder.id == DEFAULT_ID) else None
