"""A message's analysis as one flow reads it: words whose tags can be overruled, and the values taken from them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from ghinho.fields import Field, Invalid
from ghinho.fields.field import LONGEST_VALUE, MARKER
from ghinho.language.analysis import analyze
from ghinho.language.clauses import Clause, cut
from ghinho.language.files import Languages
from ghinho.language.labels import Tag, Tags, WordKind, type_tag
from ghinho.language.text import fold, outermost
from ghinho.understanding.form import field_tag, form
from ghinho.understanding.reading import Situation, spelling

VALUE: Tags = frozenset({"value"})
DOUBT: Tags = frozenset({"hedge", "supposed"})  # words that make a statement less than sure
# Words that carry nothing to search for.
IDLE: Tags = frozenset({
    "self", "is", "this", "filler", "and", "but", "of", "yes", "polite_yes", "no", "greeting", "thanks", "goodbye",
    "wait", "secret",
})  # fmt: skip
# Words that can stand around a value without casting doubt on it.
PLAIN: Tags = IDLE - {"no"} | {
    "business", "neutral", "number", "details", "wrong", "change", "new", "give", "have", "same", "above", "start",
    "question_end", "held", "value", "proprietor", "card",
}  # fmt: skip
_MOST_DENIALS = 4  # looked at in one message
_NAMES: frozenset[WordKind] = frozenset({"family", "middle", "given"})


@dataclass
class Candidate:
    """A span that could be a value of one of `types`."""

    types: tuple[str, ...]
    first: int  # it is words[first:last]
    last: int
    raw: str
    field: str | None = None  # set when the span can belong to one field only
    hint: int | None = None  # where the hint that leads up to it starts
    convincing: bool = True  # it looks like its type even when nobody asked for one
    among: frozenset[str] | None = None  # the only fields that it can fill, by its unit or its place in a period
    flaw: Invalid | None = None  # why no field can take it as it stands
    scale: int = 1  # of an amount: 1000 for "5k"
    has_unit: bool = False  # of an amount, as "500đ" has
    is_in_own_unit: bool = False  # of an amount: some field is counted in its unit
    is_a_rate: bool = False  # of an amount: it is by the month, or by another period
    relative: bool = False  # of a date: it is counted from today
    replaces: str | None = None  # the field whose old value the message names beside it

    def suits(self, field: Field) -> bool:
        return field.type in self.types and (self.among is None or field.name in self.among)


class Message:
    """One message, as the parallel lists that `Tokens` describes. Methods take a word's index, `i`.

    The flow's fields add their own `tags`, and a word's neighbours and the candidates overrule them.
    """

    def __init__(self, text: str, situation: Situation, languages: Languages) -> None:
        self._analysis = analysis = analyze(text, languages)
        self.text, self.situation, self.languages = analysis.text, situation, languages
        self.folded, self._shouted = fold(self.text), self.text.isupper()
        self.lexicon, self.form = analysis.lexicon, form(situation.fields, languages)
        self.asked: Field | None = self.form.by_name.get(situation.asked or "")
        self.typed, self.words, self.language = analysis.typed, analysis.words, analysis.language
        self.senses = analysis.senses
        self.gaps, self.breaks, self.kinds = analysis.gaps, list(analysis.breaks), list(analysis.kinds)
        self.tags, self.in_phrase, self.joined = analysis.tagged(analysis.find(self.form.phrases))
        self._word_at = {word.start: i for i, word in enumerate(self.typed)}
        for marker in MARKER.finditer(self.text):
            for i in self.words_in(*marker.span()):
                self.tags[i], self.kinds[i] = frozenset({"secret"}), frozenset({"ordinary"})
        self.all_tags: Tags = frozenset().union(*self.tags)
        self.items: dict[int, tuple[str, int]] = {}  # the group and number that a word names; see `groups`
        self.candidates: list[Candidate] = []
        self.clauses: list[Clause] = []
        self.clause_at: list[int] = []

    def __len__(self) -> int:
        return len(self.words)

    def words_in(self, start: int, end: int) -> list[int]:
        return [self._word_at[position] for position in range(start, end) if position in self._word_at]

    def quote(self, first: int, last: int) -> str:
        return self.text[self.words[first].start : self.words[last - 1].end]

    def tags_in(self, span: Iterable[int]) -> Tags:
        return frozenset().union(*(self.tags[i] for i in span))

    def has(self, i: int, *tags: Tag) -> bool:
        """The word has one of these tags."""
        return not self.tags[i].isdisjoint(tags)

    def has_in(self, span: Iterable[int], *tags: Tag) -> bool:
        return not self.tags_in(span).isdisjoint(tags)

    def has_anywhere(self, *tags: Tag) -> bool:
        return not self.all_tags.isdisjoint(tags)

    def names_a_field(self, i: int) -> bool:
        return not self.tags[i].isdisjoint(self.form.cue_tags)

    def is_plain(self, i: int) -> bool:
        return not self.tags[i].isdisjoint(PLAIN) or self.names_a_field(i)

    def unexplained(self, span: Iterable[int], harmless: Tags = frozenset()) -> list[int]:
        """The words that are neither plain nor of a harmless kind."""
        return [i for i in span if not self.is_plain(i) and self.tags[i].isdisjoint(harmless)]

    def is_in_name_list(self, i: int) -> bool:
        return not self.kinds[i].isdisjoint(_NAMES)

    def is_only_a_name(self, i: int) -> bool:
        return self.is_in_name_list(i) and "ordinary" not in self.kinds[i]

    def clause_of(self, i: int) -> Clause:
        return self.clauses[self.clause_at[i]]

    def is_free(self, i: int) -> bool:
        """There is such a word, and no value or secret has claimed it."""
        return 0 <= i < len(self.words) and "value" not in self.tags[i] and "secret" not in self.tags[i]

    def opens(self, i: int) -> bool:
        return i == 0 or self.breaks[i] or "value" in self.tags[i - 1]

    def closes(self, i: int) -> bool:
        """Nothing of the same clause stands at `i`."""
        return not self.is_free(i) or self.breaks[i]

    def is_capitalized(self, i: int) -> bool:
        return self.typed[i].text[0].isupper() and not self._shouted

    def is_stressed(self, i: int) -> bool:
        """It has a capital that its place in the sentence does not explain."""
        return self.is_capitalized(i) and not self.opens(i) and len(self.typed[i].text) > 1

    @cached_property
    def hints(self) -> dict[tuple[str, int], int]:
        """(type, the word after a hint) → the hint's first word."""
        return {(match.label, match.last): match.first for match in outermost(self._analysis.find(self.lexicon.hints))}

    def wants(self, kind: str) -> bool:
        """A bare value of this type would make sense: it was asked for, or may be being corrected."""
        if self.asked and self.asked.type == kind:
            return True
        recent = (self.form.by_name.get(name) for name in self.situation.recent)
        return self.corrects and any(field and field.type == kind for field in recent)

    def expects(self, field: Field) -> bool:
        """The field is named, was asked for, or may be being corrected."""
        named = self.has_anywhere(field_tag(field), type_tag(field.type))
        return named or field == self.asked or (self.corrects and field.name in self.situation.recent)

    def continues_digits(self, start: int, end: int) -> bool:
        """text[start:end] is one group of a longer number."""
        before, after = self.text[max(0, start - 2) : start], self.text[end : end + 6]
        return bool(re.fullmatch(r"\d ", before) or re.match(r" \d{2,4}\b", after))

    @property
    def corrects(self) -> bool:
        """It refuses a read-back, speaks of a mistake or a change, or takes back "that last one" or a value."""
        refuses = self.situation.confirming and bool(self.tags) and "no" in self.tags[0]
        retracts = "above" in self.all_tags and self.has_anywhere("former", "not", "other")
        denies = "not" in self.all_tags and self._denies_stored
        return refuses or retracts or denies or self.has_anywhere("wrong", "change")

    @cached_property
    def _denies_stored(self) -> bool:
        """It quotes a value on file right after "not"."""
        negations = [word for word, tags in zip(self.typed, self.tags, strict=True) if "not" in tags][:_MOST_DENIALS]
        denied = [spelling(self.text[word.end : word.end + LONGEST_VALUE]) for word in negations]
        stored = tuple(spelling(value) for value in self.situation.known.values() if len(value) > 3)
        return any(text.startswith(stored) for text in denied)

    def offer(self, candidate: Candidate) -> None:
        if candidate.first in self.items and "number" in candidate.types and candidate.last == candidate.first + 1:
            return  # an item's number is no amount
        self.candidates.append(candidate)
        for i in range(candidate.first, candidate.last):
            self.tags[i] = VALUE

    def detach(self, i: int) -> None:
        """A value starts at the word, so the listed phrase that runs into it was none."""
        while i and self.joined[i] and self.is_free(i - 1):
            self.joined[i], self.tags[i - 1] = False, frozenset({"neutral"})
            i -= 1

    def offer_text(self, types: tuple[str, ...], start: int, end: int) -> None:
        """Offer text[start:end], unless it starts inside a word or some of it is taken."""
        covered = self.words_in(start, end)
        if not covered or (start and self.text[start].isalnum() and self.words[covered[0]].start != start):
            return
        if all(map(self.is_free, covered)):
            self.offer(Candidate(types, covered[0], covered[-1] + 1, self.text[start:end]))

    def cut(self) -> None:
        """Once the candidates are in: cut at punctuation and conjunctions, never inside a value."""
        self.candidates.sort(key=lambda candidate: candidate.first)
        self.all_tags = frozenset().union(*self.tags)
        inside = {i for candidate in self.candidates for i in range(candidate.first + 1, candidate.last)}
        # A field's name is no grammar either, and a title's point ends nothing.
        named = {i for i in range(len(self)) if self.in_phrase[i] and self.names_a_field(i)}
        values = named | {i for i, tags in enumerate(self.tags) if "value" in tags}
        whole = inside | {i for i, breaks in enumerate(self._analysis.breaks) if breaks and not self.breaks[i]}
        for clause in cut(self._analysis, whole, values) if whole or values else self._analysis.clauses:
            self.clause_at += [len(self.clauses)] * len(clause.span)
            self.clauses.append(replace(clause, tags=self.tags_in(clause.span)))
