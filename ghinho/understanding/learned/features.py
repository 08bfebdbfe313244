"""A text as hashed n-grams of characters and words, the same with or without diacritics."""

import re
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from ghinho.language.analysis import analyze
from ghinho.language.languages import Languages
from ghinho.language.text import clean, fold

LONGEST = 400  # characters read
_WORD = re.compile(r"[^\W\d_]+|\d+|\?")


def features(text: str) -> NDArray[np.uint32]:
    """Sorted, each once. Every number counts as the same word."""
    words = ["0" if word.isdigit() else word for word in _WORD.findall(fold(clean(text[:LONGEST])))]
    line, edged = f" {' '.join(words)} ", ["^", *words, "$"]
    grams = [line[i : i + size] for size in (3, 4, 5) for i in range(len(line) - size + 1)]
    grams += [f"={word}" for word in words]
    grams += [f"{first}{gap}{second}" for gap in (1, 2) for first, second in zip(edged, edged[gap:], strict=False)]
    return np.unique(np.array([crc32(gram.encode()) for gram in grams], np.uint32))


def with_grammar(text: str, languages: Languages) -> str:
    """The text in standard spelling, each clause led by made-up words that say what it does and whom it is about."""
    read, words = analyze(text, languages), list[str]()
    for clause in read.clauses:
        marks = {"qa": clause.asks, "qr": clause.requests, "qd": clause.denies, "qs": clause.supposes}
        marks |= {"qm": clause.has("self"), "qo": clause.has("other", "relation"), "qp": clause.has("past")}
        words += [mark for mark, holds in marks.items() if holds] or ["qq"]
        words += [word.folded for i in clause.span for word in read.standard[i]]
    return " ".join(words)
