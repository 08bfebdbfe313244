"""Giving a question its diacritics back, since the models make little of Vietnamese without them.

Each word takes its likeliest spelling beside its neighbours, by how everyday text and the texts searched spell them.
"""

import gzip
import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from math import log
from pathlib import Path

from ghinho.language.text import fold, words

EVERYDAY = Path(__file__).with_name("spellings.json.gz")  # `python -m training.answers` counts them
OWN_WEIGHT = 6  # of a word in the texts searched, against one in everyday text
PAIR_SHARE = 0.85
EDGE = "."  # stands before the first word of a clause, and after the last


class Spellings:
    """Counts of words and of pairs, which are two words joined by a space."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self.counts = counts
        self.by_folded: dict[str, list[str]] = defaultdict(list)
        for word in (each for each in counts if " " not in each):
            self.by_folded[fold(word)].append(word)


def counted(texts: Iterable[str]) -> Counter[str]:
    counts = Counter[str]()
    for text in texts:
        previous = EDGE
        for word in words(text.lower()):
            if word.after_pause and previous != EDGE:
                counts.update((EDGE, f"{previous} {EDGE}"))
                previous = EDGE
            counts.update((word.text, f"{previous} {word.text}"))
            previous = word.text
        counts.update((EDGE, f"{previous} {EDGE}"))
    return counts


@cache
def everyday() -> Spellings:
    return Spellings(json.loads(gzip.decompress(EVERYDAY.read_bytes())))


@lru_cache(maxsize=256)
def _own(text: str) -> Spellings:
    return Spellings(counted([text]))


def respelled(text: str, texts: Sequence[str]) -> str:
    """The text with diacritics on the words that have none. `texts` are those that it is about to be compared with."""
    sources = [(everyday(), 1), *((_own(each), OWN_WEIGHT) for each in texts if not each.isascii())]

    @cache
    def count(key: str) -> int:
        return sum(weight * source.counts.get(key, 0) for source, weight in sources)

    def chance(previous: str, word: str) -> float:
        alone = (count(word) + 0.1) / (count(EDGE) * 10)
        return log(PAIR_SHARE * count(f"{previous} {word}") / (count(previous) + 1) + (1 - PAIR_SHARE) * alone)

    typed = words(text)
    steps: list[list[str]] = []
    for word in typed:
        known = {each for source, _ in sources for each in source.by_folded.get(word.folded, ())}
        steps += [[EDGE]] * word.after_pause + [sorted(known) if known and not word.marks else [word.text.lower()]]
    paths: dict[str, tuple[float, tuple[str, ...]]] = {EDGE: (0.0, ())}
    for options in (*steps, [EDGE]):
        paths = {
            each: max((score + chance(last, each), (*path, each)) for last, (score, path) in paths.items())
            for each in options
        }
    letters = list(text)
    for word, spelling in zip(typed, (each for each in paths[EDGE][1] if each != EDGE), strict=True):
        if len(spelling) == len(word.text):
            cased = (new.upper() if old.isupper() else new for old, new in zip(word.text, spelling, strict=True))
            letters[word.start : word.end] = cased
    return "".join(letters)
