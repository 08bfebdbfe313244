"""Documents that are nearly the same text, such as two versions of a policy under two names.

The keyword index names a few candidates, so the work for one document does not grow with the others' text.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ghinho.language.text import fold
from ghinho.stores.documents import DocumentStore

SHARED = 0.75  # of the shorter document's runs of three words
SHARED_DESPITE_TITLES = 0.97
OWN = 0.1  # the share of lines with no counterpart that makes each a document of its own
_TOKEN = re.compile(r"\d+(?:[.,]\d+)*|\w+")
_Run = tuple[str, ...]


class _Text(NamedTuple):
    title: str
    lines: list[list[str]]


def near_copies(store: DocumentStore, name: str) -> list[str]:
    """The names of the other documents that say nearly what this one does."""
    others = store.resembling(name)
    text = _read(store, name) if others else None
    return [other for other in others if text and _are_copies(text, _read(store, other))]


def titles_agree(*titles: str) -> bool:
    """Whether one has all the words of the other, as "New policy" has and "Huế branch" has not."""
    one, other = ({word for word in _TOKEN.findall(fold(title)) if word.isalpha()} for title in titles)
    return one <= other or other <= one


def _read(store: DocumentStore, name: str) -> _Text:
    title, passages = store.text(name)
    headings = {part for heading, _ in passages for part in heading.split(" › ") if not re.fullmatch(r"page \d+", part)}
    lines = fold("\n".join([*headings, *(text for _, text in passages)])).split("\n")
    return _Text(title, [tokens for line in lines if (tokens := _TOKEN.findall(line))])


def _are_copies(one: _Text, other: _Text) -> bool:
    """Figures are what a new version changes, so they are not compared, unless there is little else."""
    exact = [[_runs(line) for line in text.lines] for text in (one, other)]
    masked = [
        [_runs(["0" if each[0].isdigit() else each for each in line]) for line in text.lines] for text in (one, other)
    ]
    lines = masked if 2 * len(_all(masked[0])) >= len(_all(exact[0])) else exact
    first, second = map(_all, lines)
    shorter, longer = sorted((len(first), len(second)))
    least = SHARED if titles_agree(one.title, other.title) else SHARED_DESPITE_TITLES
    if not shorter or 2 * shorter < longer or len(first & second) < least * shorter:
        return False
    return min(_own(lines[0], second) / len(first), _own(lines[1], first) / len(second)) < OWN


def _runs(words: list[str]) -> set[_Run]:
    return {tuple(words[at : at + 3]) for at in range(max(1, len(words) - 2))}


def _all(lines: Iterable[set[_Run]]) -> set[_Run]:
    return set[_Run]().union(*lines)


def _own(lines: list[set[_Run]], other: set[_Run]) -> int:
    return len(_all(line for line in lines if 3 * len(line & other) < len(line)))
