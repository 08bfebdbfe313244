import pytest
from langchain_core.embeddings import Embeddings

from ghinho.language.files import load
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.lessons import Lessons
from ghinho.stores.search import vectors
from ghinho.stores.search.vectors import Embedder


class Watched(Embeddings):
    """Records what it embeds, and fails while `down`."""

    def __init__(self, inner):
        self.inner, self.texts, self.queries, self.calls, self.down = inner, [], [], 0, False

    def embed_documents(self, texts):
        self._call(texts)
        self.texts += texts
        return self.inner.embed_documents(texts)

    def embed_query(self, text):
        self._call(text)
        self.queries.append(text)
        return self.inner.embed_query(text)

    def _call(self, given):
        self.calls += 1
        if self.down:
            raise ConnectionError(f"cannot embed {given}")


@pytest.fixture
def watched(instant):
    return Watched(instant)


@pytest.fixture
def no_pause(monkeypatch):
    monkeypatch.setattr(vectors, "FIRST_PAUSE_SECONDS", 1e-9)


@pytest.fixture
def embedder(watched):
    return Embedder(watched)


@pytest.fixture
def documents(db, embedder):
    return Documents(db, embedder, load())


@pytest.fixture
def lessons(db, embedder):
    return Lessons(db, embedder, load())
