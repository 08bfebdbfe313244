"""Scoring one customer's notes against a query: each note's own fit, and its place in the history.

The weights are in units of cosine. They were fitted on LoCoMo, checked leaving one conversation out, and rounded.
"""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import NamedTuple

import numpy as np

from ghinho.language.files import Languages
from ghinho.language.text import clean, fold, words
from ghinho.retrieval.notes.index import LONGEST_READ, NoteIndex, searched_terms
from ghinho.retrieval.search.keywords import stemmer
from ghinho.stores.search.vectors import Embedder, Vectors
from ghinho.understanding.noting.cues import Labelling, filler_words, read
from ghinho.understanding.noting.dates import named_days
from ghinho.understanding.noting.relevance import Gist, gist

KEYWORDS = 1.2
WEAK_TERM = 0.3  # a filler word or a pair of words, beside a telling word
BARE_TRUST = 0.3  # in the vector of a query that lacks its diacritics
ANSWER = 0.5  # of the fit of the question that a note follows
EARLIER, LATER = 0.55, 0.25  # of the keywords of the same speaker's last message, and of the next message
THREAD = 1.0  # of the best fit in its thread
OPENING = 0.25  # a thread's first message says why the customer came
SPEAKER = 0.55
ON_THE_DAY, SOON_AFTER, SOON = 0.95, 0.45, timedelta(7)
LENGTH = 0.25  # of the logarithm of its words
TELLS_WHEN, RECHECKED = 0.4, 30  # for a question that asks when; so many of the best notes are read for it


class Scored(NamedTuple):
    asked: Gist
    cosines: Vectors
    scores: Vectors


def score(index: NoteIndex, query: str, embedder: Embedder, languages: Languages) -> Scored:
    query, speakers = _without_speakers(index, clean(query[:LONGEST_READ]))
    labelling, traits = read(query, languages), index.traits
    asked = gist(query, languages)
    cosines = index.cosines(embedder.query(query) if labelling.words else None)
    meaning = cosines * (BARE_TRUST if asked.bare else 1)
    weak = _filler_terms(languages)
    weights = {term: WEAK_TERM if " " in term or term in weak else 1 for term in searched_terms(query, languages)}
    wording = KEYWORDS * index.keywords.scores(weights)

    scores = meaning + wording + _from_thread(index, meaning, wording) + LENGTH * np.log1p(traits["words"])
    if len(speakers) == 1:
        scores += SPEAKER * (traits["speaker"] == speakers[0])
    scores += _from_dates(index, query, labelling)
    if "asks_when" in asked.labels:
        scores[[n for n in index.best(scores, RECHECKED) if "tells_when" in index.gist(n).labels]] += TELLS_WHEN
    return Scored(asked, cosines, scores)


def _without_speakers(index: NoteIndex, query: str) -> tuple[str, list[int]]:
    """Take out the speakers' names: a message that holds someone's name is said to them, not by them."""
    if len(index.speakers.keys() - {None}) < 2:
        return query, []
    names = {name: {word.text for word in words(name)} for name in index.speakers if name}
    named: set[int] = set()
    kept, position = [], 0
    for word in words(query):
        stem = word.text.replace("’", "'").partition("'")[0]
        if bearers := {index.speakers[name] for name, parts in names.items() if stem in parts}:
            kept.append(query[position : word.start])
            position, named = word.end, named | bearers
    return " ".join("".join([*kept, query[position:]]).split()), sorted(named)


def _from_thread(index: NoteIndex, meaning: Vectors, wording: Vectors) -> Vectors:
    """An answer seldom repeats the words of its question, so a note gains from its neighbours and its thread."""
    traits = index.traits
    before, thread = traits["before"], traits["thread"]
    # Each array ends with the value for "no neighbour", which -1 picks.
    questions, near = np.append((meaning + wording) * traits["asks"], 0), np.append(wording, 0)
    gain = ANSWER * questions[before] + EARLIER * near[np.append(before, -1)[before]] + LATER * near[traits["after"]]
    for fit in (meaning, wording):
        best = fit.copy()
        np.maximum.at(best, thread, fit)
        gain += THREAD * best[thread]
    return np.asarray(gain + OPENING * (before < 0), np.float32)


def _from_dates(index: NoteIndex, query: str, labelling: Labelling) -> Vectors:
    """People tell of a day on that day, or soon after."""
    gain, days, today = np.zeros(len(index), np.float32), index.traits["day"], datetime.now(UTC).date()
    for first, last in named_days(query, labelling, index.years, today):
        since_first, since_last = days - np.datetime64(first), days - np.datetime64(last)
        worth = np.where(since_last <= timedelta(0), ON_THE_DAY, SOON_AFTER * (since_last <= SOON))
        np.maximum(gain, worth * (since_first >= timedelta(0)), out=gain)
    return gain


@cache
def _filler_terms(languages: Languages) -> frozenset[str]:
    return frozenset(map(stemmer(languages), map(fold, filler_words(languages))))
