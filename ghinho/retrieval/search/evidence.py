"""What speaks for a unit being the answer to a question, as features for `weights`."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import log1p
from typing import NamedTuple

from ghinho.records import Found
from ghinho.retrieval.search.questions import Question, Wording
from ghinho.retrieval.search.reader import QuestionReader
from ghinho.retrieval.search.units import Unit, as_read, heading_of, name_of, units
from ghinho.retrieval.search.weights import Features

UNDERSTOOD_WEIGHT = 0.4  # of a subject so general that it need not be said
_FIGURE = re.compile(r"\d")


class Weighed(NamedTuple):
    """A question, with the rarity of each of its subjects."""

    question: Question
    rarity: Sequence[float]

    def share(self, numbers: Collection[int]) -> float:
        """How much of the question these subjects are."""
        subjects = zip(self.rarity, self.question.subjects, strict=True)
        weights = [rarity * (UNDERSTOOD_WEIGHT if subject.understood else 1) for rarity, subject in subjects]
        return sum(weights[number] for number in numbers) / (sum(weights) or 1)


@dataclass
class Candidate:
    passage: Found
    unit: Unit
    name: str  # see `units.name_of`
    features: Features
    said: set[int]  # the question's subjects that the unit or what it stands under mentions
    chance: float = 0.0

    @property
    def text(self) -> str:
        return self.passage.text[slice(*self.unit.span)]

    @property
    def places(self) -> dict[str, object]:
        """What it is part of, by the name of each level."""
        passage, unit = self.passage.id, self.unit
        return {
            "passage": passage,
            "paragraph": (passage, *unit.paragraph),
            "unit": (passage, unit),
        }

    @property
    def as_read(self) -> str:
        return as_read(heading_of(self.passage), self.passage.text, self.unit)


def leaning(question: Question) -> float:
    """From 0 to 1, how much it needs the question before: it says little, or it points back."""
    return (question.leans + 4 / (2 + len(question.subjects))) / 3


def candidates(reader: QuestionReader, asked: Weighed, passage: Found) -> list[Candidate]:
    """The passage's units, with the features that words give."""
    question, heading, text = asked.question, heading_of(passage), passage.text
    language, read = _read(reader, heading, text)
    is_foreign = len({question.language, language} - {None}) == 2
    typed = question.wording()
    wants_a_figure = bool(question.asks & {"amount", "time"}) or any(map(reader.is_price, question.subjects))
    found = []
    for unit, own, above in read:
        in_unit, name = own.mentioned(question.subjects), name_of(heading, text, unit)
        in_above, names = above.mentioned(question.subjects), reader.subjects(name)
        said = in_unit | in_above
        has_cue = any(map(own.has, question.cues))
        features = {
            "words": asked.share(in_unit),
            "words_with_headings": asked.share(said),
            "named": len(typed.mentioned(names)) / len(names) if names else 0.0,
            "has_name": float(bool(names)),
            "row_without_figure": float(
                unit.kind == "row" and len(said) < len(question.subjects) and not wants_a_figure
            ),
            "faq": float(name.endswith("?")),
            "no_figure": float(wants_a_figure and not has_cue and not _FIGURE.search(text, *unit.span)),
            "no_time": float("time" in question.asks and not has_cue),
            "foreign": float(is_foreign),
        }
        found.append(Candidate(passage, unit, name, features, said))
    return found


@lru_cache(maxsize=128)
def _read(reader: QuestionReader, heading: str, text: str) -> tuple[str | None, list[tuple[Unit, Wording, Wording]]]:
    """A passage's language, and each unit with its own words and those that it stands under."""
    wording = partial(reader.wording, accented=reader.is_accented(f"{heading}\n{text}"))
    read = [(it, wording(text[slice(*it.span)]), wording(f"{heading}\n{it.title}\n{it.lead}")) for it in units(text)]
    return reader.language(text), read


def weigh_following(
    found: Sequence[Candidate], before: Sequence[Candidate], lean: float, joined: Sequence[Features]
) -> None:
    """Add how near each is to what the question `before` was about. `joined` is its likeness to both as one."""
    chances = defaultdict[object, float](float)
    for each in before:
        for place in each.places.values():
            chances[place] += each.chance
    for each, meant in zip(found, joined, strict=True):
        own = each.features
        own |= {f"same_{name}": lean * chances[place] ** 0.5 for name, place in each.places.items()}
        own["words_if_leaning"] = lean * max(own["words"], own["named"])
        own["joined_meaning"] = lean * sum(value - own[name] for name, value in meant.items())


def without_following(features: Features) -> Features:
    return {name: value for name, value in features.items() if not re.search("same_|joined|leaning", name)}


def against(question: Question, found: Sequence[Candidate], *, follows: bool) -> Features:
    """What speaks for none of them answering."""
    said = {number for each in found for number in each.said}
    unsaid = [subject for number, subject in enumerate(question.subjects) if number not in said]
    return {
        "none": 1.0,
        "none_if_statement": float(not question.asks),
        "none_by_length": log1p(len(question.subjects)),
        "none_if_unknown_name": float(any(subject.is_name for subject in unsaid)),
        "none_if_leaning": follows * leaning(question),
    }
