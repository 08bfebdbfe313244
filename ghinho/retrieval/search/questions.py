"""A question as search sees it: what it is about, and what kind of answer it wants."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

MINOR_WEIGHT = 0.5  # of words that are not the subject, as without diacritics they may be
SYNONYM_WEIGHT = 0.6
CUE_WEIGHT = 0.25
SUBJECT_ROLES = ("", "synonyms", "understood", "vocabulary")
POLITE_ROLES = ("filler", "requests")

Spelled = tuple[str, str | None]  # a word's stem, and its diacritics if they are known
Phrase = tuple[Spelled, ...]


class Token(NamedTuple):
    text: str
    folded: str
    stem: str
    marks: str | None  # its diacritics; None when it may have been typed without them
    role: str  # the language's list that it is in, or empty
    listed: str  # its spelling there
    after_pause: bool
    gap: str  # what stands before it


class Subject(NamedTuple):
    """A word or a listed phrase that the question is about."""

    tokens: tuple[Token, ...]
    synonyms: tuple[Phrase, ...]
    understood: bool  # so general that it need not be said
    is_name: bool  # capitalized within a sentence

    @property
    def own(self) -> tuple[Token, ...]:
        """Its words, unless it is too general to tell two things apart."""
        return () if self.understood else self.tokens

    @property
    def is_number(self) -> bool:
        return any(map(str.isdigit, self.tokens[0].text))

    def phrases(self) -> list[Phrase]:
        """Each way to say it, its own first."""
        return [tuple((token.stem, token.marks) for token in self.tokens), *self.synonyms]


@dataclass(frozen=True)
class Question:
    tokens: tuple[Token, ...]  # with chat spellings written out
    subjects: tuple[Subject, ...]  # none in small talk
    asks: frozenset[str]  # the kinds of thing asked for or requested; none in a statement
    cues: tuple[Phrase, ...]  # what an answer of those kinds tends to say
    language: str | None
    accented: bool
    leans: bool  # it opens or ends with a word that points back

    def text(self) -> str:
        """For the models: in standard spelling, and without the politeness."""
        kept = [token for token in self.tokens if token.role not in POLITE_ROLES] or self.tokens
        text = "".join(token.gap + token.text for token in kept).lstrip(" ,.;!?\n")
        return f"{text}?" if self.asks and text else text

    def wording(self) -> "Wording":
        return Wording(tuple((token.stem, token.marks) for token in self.tokens))

    def weights(self) -> dict[str, float]:
        """Its own terms, for BM25."""
        weights = {token.stem: MINOR_WEIGHT for token in self.tokens if token.listed != token.text.lower()}
        weights |= {token.stem: 1.0 for subject in self.subjects for token in subject.tokens}
        for a, b in pairwise(self.tokens):
            if not b.after_pause and (about := (a.role in SUBJECT_ROLES) + (b.role in SUBJECT_ROLES)):
                weights[f"{a.stem} {b.stem}"] = 1.0 if about == 2 else MINOR_WEIGHT
        return weights or {token.stem: 1.0 for token in self.tokens}

    def related(self) -> dict[str, float]:
        """Terms that a passage may have instead."""
        related = {term: CUE_WEIGHT for cue in self.cues for term in phrase_terms(cue)}
        for subject in self.subjects:
            for terms in map(phrase_terms, subject.synonyms):
                related |= dict.fromkeys(terms, SYNONYM_WEIGHT * len(subject.tokens) / len(terms) ** 2)
        return related


def want_different_things(a: Question, b: Question) -> bool:
    ours, theirs = a.asks - {"other", "whether"}, b.asks - {"other", "whether"}
    return ("reason" in ours) != ("reason" in theirs) or bool(ours and theirs and not ours & theirs)


def phrase_terms(phrase: Phrase) -> list[str]:
    """The terms that a text has if it has the phrase."""
    stems = [stem for stem, _ in phrase]
    return [f"{a} {b}" for a, b in pairwise(stems)] or stems


class Wording:
    """A text's words, for looking phrases up. Diacritics must agree where both sides know theirs."""

    def __init__(self, words: Phrase, compounds: Container[tuple[str, ...]] = ()) -> None:
        self._words, self._compounds = words, compounds
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, (stem, _) in enumerate(words):
            self._places[stem].append(place)

    def has(self, phrase: Phrase) -> bool:
        starts = self._places.get(phrase[0][0], ())
        return any(all(self._is_at(start + i, word) for i, word in enumerate(phrase)) for start in starts)

    def mentioned(self, subjects: Sequence[Subject]) -> set[int]:
        """The numbers of the subjects that the text has, in any wording."""
        return {
            number
            for number, (own, *synonyms) in enumerate(subject.phrases() for subject in subjects)
            if self._has_loosely(own) or any(map(self._has_whole, synonyms))
        }

    def _has_whole(self, phrase: Phrase) -> bool:
        """A one-word synonym is not there when it only starts another word, as "giao" starts "giao dịch"."""
        if len(phrase) > 1:
            return self.has(phrase)
        pairs = (tuple(stem for stem, _ in self._words[place : place + 2]) for place in self._find(phrase[0]))
        return any(pair not in self._compounds for pair in pairs)

    def _has_loosely(self, phrase: Phrase) -> bool:
        """In any order, and with a word between, as "tiền được hoàn" has "hoàn tiền"."""
        first, *others = (self._find(word) for word in phrase)
        return any(all(any(abs(place - start) <= len(phrase) for place in each) for each in others) for start in first)

    def _find(self, word: Spelled) -> list[int]:
        return [place for place in self._places.get(word[0], ()) if self._is_at(place, word)]

    def _is_at(self, place: int, word: Spelled) -> bool:
        if place >= len(self._words):
            return False
        (stem, marks), (our_stem, our_marks) = word, self._words[place]
        return stem == our_stem and (marks == our_marks or None in (marks, our_marks))
