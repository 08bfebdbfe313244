"""Asking the learned classifier what some clauses are: a kind of note, a retraction, or one of the ways to be neither.

It reads their labels beside their words. That is how it knows words that no example holds, a user's own among them.
"""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from ghinho.language.files import Languages
from ghinho.records import NoteKind
from ghinho.understanding.learned import classifier
from ghinho.understanding.learned.features import with_labels
from ghinho.understanding.noting.clauses import clauses

KINDS: dict[str, NoteKind] = {kind: kind for kind in get_args(NoteKind) if kind != "imported"}  # of a message's notes


class Guess(NamedTuple):
    kind: NoteKind  # the likeliest, if it is a note at all
    of_kind: float  # the chance of that kind
    of_note: float  # of any kind
    of_retraction: float
    of_elsewhere: float  # that it is someone else's affair, or another company's
    of_supposition: float


def guess(text: str, labels: Iterable[str]) -> Guess:
    chances = classifier("notes").chances(with_labels(labels, text))
    kind = max(KINDS, key=chances.__getitem__)
    others = (chances[label] for label in ("retraction", "elsewhere", "supposition"))
    return Guess(KINDS[kind], chances[kind], sum(chances[each] for each in KINDS), *others)


def as_example(text: str, languages: Languages) -> str:
    """A whole message as the classifier reads it, for training."""
    return with_labels({label for clause in clauses(text, languages) for label in clause.labels}, text)
