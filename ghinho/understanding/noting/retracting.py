"""Which notes a retraction is about. Retiring the wrong one is worse than retiring none, above all on health."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ghinho.language.files import Languages
from ghinho.records import Found
from ghinho.understanding.noting.cues import HEALTH_CUES, named, positions, read
from ghinho.understanding.noting.relevance import stem

# A retraction may name a note's topic, or its kind, in place of its words: "I don't live at that address any more".
NAMING = {
    "address": {"subject:address", "address"},
    "phone": {"subject:phone"},
    "email": {"subject:email"},
    "size": {"size"},
    "tier": {"tier"},
    "complaint": {"grievance"},
}
_IDLE = frozenset({"retracting", "recounting", "forgetting", "negation", "self"})
_CLOSING = frozenset({"particle", "filler", "and"})
_COURTEOUS = _CLOSING | {"self", "but", "request", "neutral", "thanks"}


class _Matter(NamedTuple):
    """What a text speaks of, without filler and the words of retracting."""

    words: dict[int, str]  # folded, by position
    ailments: frozenset[str]  # those that name a condition, and not what causes it: "allergic", but not "eggs"
    conditions: int  # how many those words name
    joiners: frozenset[int]
    labels: frozenset[str]

    @property
    def all(self) -> frozenset[str]:
        return frozenset(self.words.values())

    @property
    def is_of_others(self) -> bool:
        return "other" in self.labels or bool({"child", "parents", "partner"}.intersection(named("owner", self.labels)))


def meant(retraction: str, notes: Sequence[Found], just_said: str, languages: Languages) -> list[Found]:
    """The notes that fit best. One that names nothing ("that wasn't true") means those quoted in `just_said`."""
    taken_back = _matter(retraction, languages)
    if not taken_back.words and not any(taken_back.labels & labels for labels in NAMING.values()):
        return [note for note in notes if note.text.rstrip("…") in " ".join(just_said.split())]
    fits = [_fit(taken_back, note, _matter(note.text, languages)) for note in notes]
    return [note for note, fit in zip(notes, fits, strict=True) if fit and fit == max(fits)]


def points_at_the_clause_before(retraction: str, languages: Languages) -> bool:
    """Whether it is just "don't write that down", which names neither a matter nor something said earlier."""
    labelling = read(retraction, languages)
    cued = positions(match for match in labelling.matches if match.label == "forgetting")
    is_denial = any(match.label == "negation" for match in labelling.matches)
    return (
        is_denial
        and bool(cued)
        and all(i in cued or tags & _COURTEOUS for i, tags in enumerate(labelling.analysis.tags))
    )


def are_one_matter(notes: Sequence[Found], languages: Languages) -> bool:
    """Whether the notes only repeat one another, at more or less length."""
    told = sorted((_matter(note.text, languages).all for note in notes), key=len)
    return all(shorter <= longer for shorter, longer in pairwise(told))


def leaves_some(retraction: str, note: Found, languages: Languages) -> bool:
    """Whether a note on health lists more than is taken back, as "allergic to eggs and nuts" does."""
    taken_back, noted = _matter(retraction, languages), _matter(note.text, languages)
    if not noted.ailments or not taken_back.words:
        return False
    causes = [i for i, word in noted.words.items() if word in taken_back.all - noted.ailments]
    left = {i for i, word in noted.words.items() if word not in taken_back.all}
    beside = {i + step * (1 + (i + step in noted.joiners)) for i in causes for step in (-1, 1)}
    return bool(beside & left) or bool(taken_back.ailments and noted.conditions > 1 and noted.ailments - taken_back.all)


def _fit(taken_back: _Matter, note: Found, noted: _Matter) -> float:
    """The share of the retraction that the note accounts for, or 0 if it is about something else."""
    shared = taken_back.all & noted.all
    share = len(shared) / max(len(taken_back.all), 1)
    if taken_back.is_of_others and not noted.is_of_others:
        return 0
    if taken_back.labels & {"now", "switch"} and (note.kind == "complaint" or _both_deny(taken_back, noted)):
        return 0  # "don't be late any more" bears the note out
    if noted.ailments or note.kind == "constraint":  # "soy milk" is not "cow's milk"
        of_themself = "self" in taken_back.labels and not taken_back.is_of_others
        retells = of_themself and shared == noted.all
        return share / (1 + (of_themself and noted.is_of_others)) if share == 1 or retells else 0
    names_it = taken_back.labels & NAMING.get((note.topic or note.kind).partition(":")[0], set())
    has_other_value = any(word[0].isdigit() for word in taken_back.all - shared)
    if has_other_value or taken_back.ailments:
        return 0
    return share if share > 1 / 2 else 1 / 2 * bool(names_it and len(taken_back.all - shared) <= 2)


def _both_deny(one: _Matter, other: _Matter) -> bool:
    return "negation" in one.labels & other.labels and not (other.ailments and "denied" in one.labels)


def _matter(text: str, languages: Languages) -> _Matter:
    labelling = read(text, languages)
    tags, matches = labelling.analysis.tags, labelling.matches
    conditions = [match for match in (*matches, *labelling.denied) if match.label in HEALTH_CUES]
    ailing = positions(conditions)
    idle = positions(match for match in matches if match.label in _IDLE)
    # Without diacritics a food can look like filler, as "cua" does.
    causes = {i for i in range(len(tags)) if labelling.bare and i - 1 in ailing and tags[i].isdisjoint(_CLOSING)}
    words = {
        i: stem(word.folded).removesuffix("s")
        for i, word in enumerate(labelling.words)
        if i not in idle and len(word.text) > word.text.isalpha() and (labelling.telling[i] or i in causes)
    }
    return _Matter(
        words,
        frozenset(word for i, word in words.items() if i in ailing),
        len({match.last for match in conditions}),
        frozenset(i for i, own in enumerate(tags) if "and" in own),
        frozenset(match.label for match in matches),
    )
