"""Scoring one customer's notes against a query."""

from ghinho.languages import Languages
from ghinho.stores.note_index import NoteIndex
from ghinho.stores.search.keywords import terms
from ghinho.stores.search.vectors import Vectors


def scores(index: NoteIndex, query: str, cosines: Vectors, languages: Languages) -> Vectors:
    return cosines + 1.5 * index.keywords.scores(terms(query, languages))
