"""What a message does besides giving values: leaving, giving up, asking what is left, and so on.

A trained classifier decides, unless the message is nearly one of the examples in a user's language file.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple, cast

import numpy as np

from ghinho.language.analysis import analyze
from ghinho.language.labels import Act
from ghinho.language.languages import Languages
from ghinho.understanding.learned import Floats, classifier
from ghinho.understanding.learned.features import features, with_grammar
from ghinho.understanding.reading import Reading

Embed = Callable[[str], Floats | None]  # the default embedder's vector, if that is the one in use
LIKELY = 0.55  # below this the classifier abstains
SURE = 0.85
BRIEF = 5  # words
NEARLY = 0.75  # the cosine of n-grams at which a message counts as an example


class ActGuess(NamedTuple):
    act: Act = "other"
    is_sure: bool = False
    is_brief: bool = False
    nods: bool = False  # it opens with a yes, and neither asks nor denies


def act_in(text: str, reading: Reading, languages: Languages, embed: Embed, *, is_free_text: bool) -> ActGuess:
    """A plain answer is not classified. Free text could be anything, so it is, but without the embedder."""
    if (reading.values or reading.unplaced) and not reading.rest:
        guess = _classified(text, languages, lambda _: None) if is_free_text else ActGuess()
        return guess if guess.is_sure else ActGuess()
    if own := _nearest_example(text, languages):
        return ActGuess(own, is_sure=True)
    if not reading.rest and all(analyze(text, languages).tags) and not _is_a_repair(reading):
        return ActGuess()
    return _classified(reading.rest if reading.values else text, languages, embed)


def _is_a_repair(reading: Reading) -> bool:
    """Whether the rules saw more than a yes, a no, a value or a courtesy."""
    return bool(reading.deferred or reading.disputed or reading.inquired or reading.acts & {"start", "wait"})


def _classified(text: str, languages: Languages, embed: Embed) -> ActGuess:
    if not any(map(str.isalpha, text)) or analyze(text, languages).language not in (None, "vi", "en"):
        return ActGuess()
    chances = classifier("acts").chances(with_grammar(text, languages), embed(text))
    act = max(chances, key=chances.__getitem__)
    if chances[act] < LIKELY:
        return ActGuess()
    read = analyze(text, languages)
    nods = "yes" in read.tags[0] and not any(each.asks or each.denies or each.has("no") for each in read.clauses)
    return ActGuess(cast(Act, act), chances[act] >= SURE, len(read) <= BRIEF, nods)


def _nearest_example(text: str, languages: Languages) -> Act | None:
    examples = _examples(languages)
    own = set(features(text).tolist()) if examples else set()
    cosines = ((len(own & each) / np.sqrt(len(own) * len(each)), act) for each, act in examples)
    cosine, act = max(cosines, default=(0, None))
    return act if cosine >= NEARLY else None


@cache
def _examples(languages: Languages) -> list[tuple[set[int], Act]]:
    listed = languages.merged("dialogue", "examples")
    return [(set(features(text).tolist()), cast(Act, act)) for act, texts in listed.items() for text in texts]
