"""Choosing the notes that a turn loads."""

from itertools import islice

import numpy as np

from ghinho.languages import Languages
from ghinho.noting.relevance import gist
from ghinho.stores.note_index import NoteIndex
from ghinho.stores.search.vectors import Vectors

MOST_STANDING = MOST_RELEVANT = 3


def best(index: NoteIndex, scores: Vectors, k: int) -> list[int]:
    """The current notes with the highest scores; the newer of two that tie."""
    current = np.flatnonzero(index.facts["current"])
    if 0 < k < len(current):
        kept = scores[current]
        current = current[kept >= np.partition(kept, -k)[-k]]
    return list(current[np.lexsort((-current, -scores[current]))[: max(k, 0)]].tolist())


def standing(index: NoteIndex) -> list[int]:
    return list(islice(reversed(index.standing), MOST_STANDING))


def relevant(
    index: NoteIndex, query: str, cosines: Vectors, scores: Vectors, loaded: list[int], languages: Languages
) -> list[int]:
    asked = gist(query, languages)
    found = [
        n
        for n in best(index, scores, 12)
        if n not in loaded
        and (cosines[n] > 0.5 or asked.words & index.gist(n).words or asked.subjects & index.gist(n).subjects)
    ]
    return found[:MOST_RELEVANT]
