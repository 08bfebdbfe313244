"""A text as hashed n-grams of characters and words, the same with or without diacritics."""

import re
from collections.abc import Iterable
from functools import cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ghinho.language.analysis import Analysis, analyze
from ghinho.language.clauses import Clause
from ghinho.language.languages import Languages
from ghinho.language.text import clean, fold

LONGEST = 400  # characters read
_CONSONANTS, _LETTERS = "bcdfghjklmnpqrstvwxz", 4  # of the made-up word that stands for a label
_WORD = re.compile(r"[^\W\d_]+|\d+|\?")


def features(text: str) -> NDArray[np.uint32]:
    """Sorted, each once. Every number counts as the same word."""
    words = ["0" if word.isdigit() else word for word in _WORD.findall(fold(clean(text[:LONGEST])))]
    edged, grams = ["^", *words, "$"], [f"={word}" for word in words]
    grams += [f"{first}{gap}{second}" for gap in (1, 2) for first, second in zip(edged, edged[gap:], strict=False)]
    found = set(map(crc32, map(str.encode, grams)))
    letters = list(map(str.encode, f" {' '.join(words)} "))
    hashes: Iterable[int] = map(crc32, letters[1:], map(crc32, letters))
    for size in (3, 4, 5):  # an n-gram's hash continues that of the shorter one at the same place
        hashes = list(map(crc32, letters[size - 1 :], hashes))
        found.update(hashes)
    return np.sort(np.fromiter(found, np.uint32, len(found)))


def with_labels(labels: Iterable[str], text: str) -> str:
    """The text after a made-up word for each label. That is how a classifier knows words that no example holds."""
    return " ".join([*map(_word_for, sorted(labels)), text])


def with_grammar(text: str, languages: Languages) -> str:
    """The text in standard spelling, each clause labelled with what it does and whom it is about."""
    read = analyze(text, languages)
    return " ".join(with_labels(traits(clause), spelled(read, clause.span)) for clause in read.clauses)


def traits(clause: Clause) -> set[str]:
    found = {"asks": clause.asks, "requests": clause.requests, "denies": clause.denies, "supposes": clause.supposes}
    found |= {"own": clause.has("self"), "others": clause.has("other", "relation"), "over": clause.has("past")}
    return {trait for trait, holds in found.items() if holds} or {"states"}


def spelled(read: Analysis, span: range) -> str:
    return " ".join(word.folded for i in span for word in read.standard[i])


@cache
def _word_for(label: str) -> str:
    """Scrambled, so that its n-grams are not those of a real word, or of a label with a similar name."""
    code, base = crc32(label.encode()), len(_CONSONANTS)
    return "".join(_CONSONANTS[code // base**place % base] for place in range(_LETTERS))
