"""What a text is about, and how much two texts have in common.

A customer has too few notes for word statistics to tell, so this uses the language files' subjects and filler words.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from ghinho.languages import Languages
from ghinho.noting.cues import Reading, named, number_words, read
from ghinho.noting.values import Reference

REPLACEABLE = ("preference", "decision")  # the kinds that a change of mind supersedes without a topic
WORD, PAIR, SUBJECT = 0.6, 0.5, 1.0  # what sharing one is worth; 1 is enough to be related
STEM = 5  # letters that two forms of a long word must share


class Gist(NamedTuple):
    words: frozenset[str]  # in lower case, without filler
    folded: frozenset[str]
    pairs: frozenset[str]  # folded neighbours, at least one of them among `words`
    subjects: frozenset[str]
    references: tuple[Reference, ...]
    labels: frozenset[str]
    bare: bool  # it lacks its language's diacritics, so its vector means little


def gist(text: str, languages: Languages) -> Gist:
    return gist_of(read(text, languages), languages)


def gist_of(reading: Reading, languages: Languages) -> Gist:
    filler, labels = number_words(languages).filler, frozenset(match.label for match in reading.matches)
    telling = {word for word in reading.words if word.text.lower() not in filler and not _is_count(word.text)}
    return Gist(
        frozenset(_stem(word.folded) + word.marks for word in telling),
        frozenset(_stem(word.folded) for word in telling),
        frozenset(
            f"{a.folded} {b.folded}"
            for a, b in pairwise(reading.words)
            if not b.after_pause and (a in telling or b in telling)
        ),
        frozenset(named("subject", labels)),
        tuple(reading.references),
        labels,
        reading.bare,
    )


def in_common(one: Gist, other: Gist) -> float:
    """How much wording and subject two texts share."""
    bare = one.bare or other.bare
    words = one.folded & other.folded if bare else one.words & other.words
    return WORD * len(words) + PAIR * len(one.pairs & other.pairs) + SUBJECT * len(one.subjects & other.subjects)


def gives_up(text: str, languages: Languages) -> bool:
    """Whether the customer drops an earlier preference or decision for another."""
    return any(match.label == "switch" for match in read(text, languages).matches)


def replaced(text: str, earlier: Mapping[int, str], languages: Languages) -> int | None:
    """The key of the earlier text that a change of mind is about, if any is."""
    new = gist(text, languages)
    shared = {key: in_common(new, gist(old, languages)) for key, old in earlier.items()}
    return max((key for key in shared if shared[key] >= 1), key=shared.__getitem__, default=None)


def _is_count(word: str) -> bool:
    return word.isdigit() and len(word) <= 2


def _stem(word: str) -> str:
    return word[:STEM] if word.isalpha() else word
