"""What a text is about, and whether a note bears on a message.

A customer has too few notes for word statistics to tell, so this uses the language files' subjects and filler words.
"""

from itertools import pairwise
from typing import NamedTuple

from ghinho.languages import Languages
from ghinho.noting.cues import named, number_words, read
from ghinho.noting.values import Reference


class Gist(NamedTuple):
    words: frozenset[str]  # in lower case, without filler
    pairs: frozenset[str]  # folded neighbours, at least one of them among `words`
    subjects: frozenset[str]
    references: tuple[Reference, ...]
    recalls: frozenset[str]  # the kinds of note that it points back at
    changes: bool  # it replaces something said before


def gist(text: str, languages: Languages) -> Gist:
    typed, matches, references = read(text, languages)
    filler, labels = number_words(languages).filler, {match.label for match in matches}
    words = frozenset(word.text.lower() for word in typed) - filler
    pairs = frozenset(
        f"{a.folded} {b.folded}"
        for a, b in pairwise(typed)
        if not b.after_pause and (a.text.lower() in words or b.text.lower() in words)
    )
    recalls = frozenset(label.removeprefix("recalls_") for label in labels if label.startswith("recalls_"))
    return Gist(words, pairs, frozenset(named("subject", labels)), tuple(references), recalls, "change" in labels)
