"""Asking the learned classifier what some clauses are: a kind of note, a retraction, or one of the ways to be neither.

It reads their labels beside their words. That is how it knows words that no example holds, a user's own among them.
"""

from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase
from typing import NamedTuple, get_args
from zlib import crc32

from ghinho.language.files import Languages
from ghinho.records import NoteKind
from ghinho.understanding.learned import classifier
from ghinho.understanding.noting.clauses import clauses

KINDS: dict[str, NoteKind] = {kind: kind for kind in get_args(NoteKind) if kind != "imported"}  # of a message's notes
LETTERS = 5  # of the made-up word that stands for a label


class Guess(NamedTuple):
    kind: NoteKind  # the likeliest, if it is a note at all
    of_kind: float  # the chance of that kind
    of_note: float  # of any kind
    of_retraction: float
    of_elsewhere: float  # that it is someone else's affair, or another company's
    of_supposition: float


def guess(text: str, labels: Iterable[str]) -> Guess:
    chances = classifier("notes").chances(_with_labels(text, labels))
    kind = max(KINDS, key=chances.__getitem__)
    others = (chances[label] for label in ("retraction", "elsewhere", "supposition"))
    return Guess(KINDS[kind], chances[kind], sum(chances[each] for each in KINDS), *others)


def as_example(text: str, languages: Languages) -> str:
    """A whole message as the classifier reads it, for training."""
    return _with_labels(text, {label for clause in clauses(text, languages) for label in clause.labels})


def _with_labels(text: str, labels: Iterable[str]) -> str:
    return " ".join([*map(_word_for, sorted(labels)), text])


@cache
def _word_for(label: str) -> str:
    """Scrambled, so that its n-grams are not those of a real word, or of a label with a similar name."""
    code, base = crc32(label.encode()), len(ascii_lowercase)
    return "".join(ascii_lowercase[code // base**place % base] for place in range(LETTERS))
