"""What a text is about, and how much two texts have in common.

A customer has too few notes for word statistics to tell, so this uses the language files' subjects and filler words.
"""

from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

from ghinho.languages import Languages
from ghinho.noting.cues import named, read
from ghinho.noting.values import Reference

REPLACEABLE = ("preference", "decision")  # the kinds that a change of mind supersedes without a topic
LOOSE_TOPICS = ("size", "email", "email:office")  # customers change these without repeating what they are for
WORD, PAIR, SUBJECT = 0.7, 0.35, 1.0  # what sharing one is worth; 1 is enough to be related
STEM = 5  # letters that two forms of a long word must share


class Gist(NamedTuple):
    words: frozenset[str]  # in lower case, without filler
    folded: frozenset[str]
    pairs: dict[tuple[str, str], int]  # folded neighbours, and how many of the two are among `words`
    subjects: frozenset[str]
    references: tuple[Reference, ...]
    labels: frozenset[str]
    bare: bool  # it lacks its language's diacritics, so its vector means little
    unrelated_cosine: float


def gist(text: str, languages: Languages) -> Gist:
    reading = read(text, languages)
    labels = frozenset(match.label for match in reading.matches)
    typed = [
        (word, telling and not _is_count(word.text))
        for word, telling in zip(reading.words, reading.telling, strict=True)
    ]
    return Gist(
        frozenset(_stem(word.folded) + word.marks for word, telling in typed if telling),
        frozenset(_stem(word.folded) for word, telling in typed if telling),
        {(a.folded, b.folded): one + two for (a, one), (b, two) in pairwise(typed) if not b.after_pause},
        frozenset(named("subject", labels)),
        tuple(reading.references),
        labels,
        reading.bare,
        reading.unrelated_cosine,
    )


def in_common(one: Gist, other: Gist) -> float:
    """How much wording and subject two texts share."""
    words = one.folded & other.folded if one.bare or other.bare else one.words & other.words
    # Without diacritics a telling word can pass for filler, so either text may vouch for a pair.
    pairs = sum(max(one.pairs[pair], other.pairs[pair]) for pair in one.pairs.keys() & other.pairs.keys())
    return WORD * len(words) + PAIR * pairs + SUBJECT * len(one.subjects & other.subjects)


def gives_up(text: str, languages: Languages) -> bool:
    """Whether the customer drops an earlier preference or decision for another."""
    labels = {match.label for match in read(text, languages).matches}
    # A new instruction for the company ("from now on, ring first") adds to the older ones.
    new_taste = "now" in labels and labels & {"habit", "liking", "negation"} and not labels & {"receive", "reach"}
    return "switch" in labels or bool(new_taste)


def replaced(text: str, earlier: Mapping[int, str], languages: Languages) -> int | None:
    """The key of the earlier text that a change of mind is about, if any is."""
    new = gist(text, languages)
    shared = {key: in_common(new, gist(old, languages)) for key, old in earlier.items()}
    return max((key for key in shared if shared[key] >= 1), key=shared.__getitem__, default=None)


def same_matter(topic: str, new: str, old: str, languages: Languages) -> bool:
    """Whether a new value follows on an older one whose topic is qualified differently.

    "Now it is 39" follows on a shoe size, and "send invoices to…" on the office's email for invoices.
    """
    now, then = gist(new, languages), gist(old, languages)
    if topic == "size":
        return "number" in now.labels & then.labels and not named("owner", then.labels) and "other" not in then.labels
    return "change" in now.labels and "invoice" in now.subjects & then.subjects


def _is_count(word: str) -> bool:
    return word.isdigit() and len(word) <= 2


def _stem(word: str) -> str:
    return word[:STEM] if word.isalpha() else word
