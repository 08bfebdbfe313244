import zlib

import numpy as np
import pytest
from langchain_core.embeddings import Embeddings

from ghinho.language.files import load
from ghinho.retrieval.notes import Notes
from ghinho.stores.search.vectors import Embedder
from ghinho.understanding.noting import take_notes


class WordEmbeddings(Embeddings):
    """Texts are as close as the words they share. Counts its calls, and can be taken down."""

    def __init__(self, model="words"):
        self.model, self.width, self.calls, self.down = model, 256, 0, False

    def embed_documents(self, texts):
        self.calls += 1
        if self.down:
            raise ConnectionError
        buckets = [[zlib.crc32(word.encode()) % self.width for word in text.lower().split()] for text in texts]
        return [np.bincount(each, minlength=self.width) for each in buckets]

    def embed_query(self, text):
        return self.embed_documents([text])[0]


class Desk:
    """A notes store, with the steps of a turn."""

    def __init__(self, db, model="words"):
        self.db, self.embeddings = db, WordEmbeddings(model)
        self.notes = Notes(db, Embedder(self.embeddings), load())

    def add(self, *notes, customer="lan"):
        self.db.execute("INSERT INTO customers (id, active_at) VALUES (?, '') ON CONFLICT DO NOTHING", customer)
        return self.notes.add(customer, self.notes.embed(notes))

    def hear(self, *messages, customer="lan"):
        return sum(self.add(*take_notes(text, load()), customer=customer) for text in messages)

    def context(self, query, customer="lan"):
        return [found.text for found in self.notes.context(customer, query)]

    def rank(self, query, k=10, customer="lan"):
        return [found.text for found in self.notes.rank(customer, query, k)]


@pytest.fixture
def open_desk(db):
    """Each desk has its own cache, as another process would."""
    return lambda model="words": Desk(db, model)


@pytest.fixture
def desk(open_desk):
    return open_desk()
