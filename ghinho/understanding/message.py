"""A message as tagged words, from which values are taken and what remains is cut into clauses."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ghinho.fields import Field
from ghinho.fields.field import LONGEST_VALUE, MARKER
from ghinho.language.files import Languages
from ghinho.language.text import Word, clean, fold, words
from ghinho.understanding.form import form
from ghinho.understanding.lexicon import Lexicon, Tags, lexicon
from ghinho.understanding.reading import Situation, spelling

VALUE = frozenset({"value"})
DOUBT = frozenset({"hedge", "supposed"})  # words that make a statement less than sure
# Words that carry nothing to search for.
IDLE = frozenset(
    {"self", "is", "this", "filler", "and", "but", "of", "yes", "polite_yes", "no", "greeting", "thanks", "goodbye"}
    | {"wait", "secret"}
)
# Words that can stand around a value without casting doubt on it.
PLAIN = IDLE - {"no"} | {
    "business", "neutral", "number", "details", "wrong", "change", "new", "give", "have", "same", "above", "start",
    "question_end", "held", "value", "proprietor", "card",
}  # fmt: skip
_MOST_DENIALS = 4  # looked at in one message
_NAMES = frozenset({"family", "middle", "given"})
_BREAK = re.compile(r"[,;!?\n|…()=]|\.\s|\.\.|\s[-–—/+]|[-–—]\s|--|[\u2600-\U0010ffff]")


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


@dataclass
class Clause:
    first: int
    last: int
    tags: Tags
    asks: bool

    @property
    def span(self) -> range:
        return range(self.first, self.last)

    def has(self, *tags: str) -> bool:
        """Some word of the clause has one of these tags."""
        return not self.tags.isdisjoint(tags)


def language_of(typed: Iterable[Word], known: Lexicon) -> tuple[str | None, int]:
    """The language with the most everyday words of its own, and its lead. Capitalized names do not count."""
    votes = Counter(
        codes[0]
        for i, word in enumerate(typed)
        if len(word.text) < 30
        and len(codes := known.speakers(word.text)) == 1
        and (not i or word.after_pause or not word.text.istitle() or len(word.text) == 1)
    ).most_common(2)
    lead = votes[0][1] - sum(count for _, count in votes[1:]) if votes else 0
    return (votes[0][0] if lead else None), lead


class Message:
    """One message, as parallel lists with an entry for each word. Methods take a word's index, `i`.

    typed: the word as the customer wrote it.
    words: the same word in standard spelling, with teencode written out.
    tags: what it does here, such as "not", "self" or a field's name. Neighbours and candidates overrule these.
    kinds: the vocabulary lists that hold it, such as "family", "unit" or "ordinary", whatever stands around it.
    """

    def __init__(self, text: str, situation: Situation, languages: Languages) -> None:
        self.text, self.situation, self.languages = clean(text), situation, languages
        self.folded, self._shouted = fold(self.text), self.text.isupper()
        self.lexicon, self.form = lexicon(languages), form(situation.fields, languages)
        self.asked: Field | None = self.form.by_name.get(situation.asked or "")
        self.typed = typed = [part for word in words(self.text) for part in self._unglued(word)]
        self.language, _ = language_of(typed, self.lexicon)
        accented = sum(bool(word.marks) for word in typed) * 3 > len(typed)
        senses = [self.lexicon.sense(word.text[:40], self.language, accented) for word in typed]
        self.words = [
            word
            if word.folded == sense.folded or self.text[word.start - 1 : word.start] in ("/", ".")
            else word._replace(folded=sense.folded, marks=sense.marks)
            for word, sense in zip(typed, senses, strict=True)
        ]
        self.kinds = [sense.kinds for sense in senses]
        self.tags = [sense.tags for sense in senses]
        self.gaps = [
            self.text[a.end : b.start] for a, b in zip([Word("", "", "", 0, 0, False), *typed], typed, strict=False)
        ]
        self.breaks = [gap != " " and _BREAK.search(gap) is not None for gap in self.gaps]  # before each word
        self.joined = [False] * len(typed)  # the word continues a phrase
        self.in_phrase = [False] * len(typed)
        self._tag_phrases()
        self._word_at = {word.start: i for i, word in enumerate(typed)}
        for marker in MARKER.finditer(self.text):
            for i in self.words_in(*marker.span()):
                self.tags[i], self.kinds[i] = frozenset({"secret"}), frozenset({"ordinary"})
        self.all_tags: Tags = frozenset().union(*self.tags)
        self.candidates: list[Candidate] = []
        self.clauses: list[Clause] = []
        self.clause_at: list[int] = []

    def _unglued(self, word: Word) -> tuple[Word, ...]:
        """Part a field's name from a number typed against it, as in "mst0101234565"."""
        glued = len(word.text) > 10 and re.fullmatch(r"(\D{2,12})\d{9,}", word.text)
        if not glued or self.form.cue_tags.isdisjoint(self.lexicon.sense(glued[1], None, False).tags):
            return (word,)
        cut = len(glued[1])
        label = word._replace(text=glued[1], folded=word.folded[:cut], end=word.start + cut)
        return label, Word(word.text[cut:], word.text[cut:], "", label.end, word.end, False)

    def _tag_phrases(self) -> None:
        found = self.lexicon.phrases.find(self.words) + self.form.phrases.find(self.words)
        reach = (0, 0)
        for match in sorted(found, key=lambda match: (match.first, -match.last)):
            if match.last > reach[1] or (match.first, match.last) == reach:
                reach, several = (match.first, match.last), match.last - match.first > 1
                for i in range(*reach):
                    kept = self.tags[i] if self.in_phrase[i] or not several else frozenset()
                    self.tags[i], self.in_phrase[i] = kept | {match.label} - {"everyday"}, several
                    self.joined[i] |= i > match.first

    def __len__(self) -> int:
        return len(self.words)

    def words_in(self, start: int, end: int) -> list[int]:
        return [self._word_at[position] for position in range(start, end) if position in self._word_at]

    def quote(self, first: int, last: int) -> str:
        return self.text[self.words[first].start : self.words[last - 1].end]

    def tags_in(self, span: Iterable[int]) -> Tags:
        return frozenset().union(*(self.tags[i] for i in span))

    def has(self, i: int, *tags: str) -> bool:
        """The word has one of these tags."""
        return not self.tags[i].isdisjoint(tags)

    def has_in(self, span: Iterable[int], *tags: str) -> bool:
        return not self.tags_in(span).isdisjoint(tags)

    def has_anywhere(self, *tags: str) -> bool:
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

    @cached_property
    def hints(self) -> dict[tuple[str, int], int]:
        """(type, the word after a hint) → the hint's first word."""
        return {(match.label, match.last): match.first for match in self.lexicon.hints.longest(self.words)}

    def wants(self, kind: str) -> bool:
        """A bare value of this type would make sense: it was asked for, or may be being corrected."""
        if self.asked and self.asked.type == kind:
            return True
        recent = (self.form.by_name.get(name) for name in self.situation.recent)
        return self.corrects and any(field and field.type == kind for field in recent)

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
        self.candidates.append(candidate)
        for i in range(candidate.first, candidate.last):
            self.tags[i] = VALUE

    def cut(self) -> None:
        """Once the candidates are in: cut at punctuation and conjunctions, never inside a value."""
        self.candidates.sort(key=lambda candidate: candidate.first)
        self.all_tags = frozenset().union(*self.tags)
        inside = {i for candidate in self.candidates for i in range(candidate.first + 1, candidate.last)}
        starts = [
            i
            for i, tags in enumerate(self.tags)
            if i == 0
            or (self.breaks[i] and i not in inside)
            or (not self.joined[i] and tags & {"and", "but"} and not self.closes(i + 1))
        ]
        for first, last in zip(starts, [*starts[1:], len(self)], strict=False):
            tags = frozenset().union(*self.tags[first:last])
            self.clause_at += [len(self.clauses)] * (last - first)
            self.clauses.append(Clause(first, last, tags, self._asks(range(first, last), tags)))

    def after(self, last: int) -> str:
        """The punctuation that follows words[:last]."""
        return self.gaps[last] if last < len(self) else self.text[self.words[-1].end :]

    def _asks(self, span: Sequence[int], tags: Tags) -> bool:
        if "?" in self.after(span[-1] + 1) or tags & {"question", "why"}:
            return True
        said = [i for i in span if not self.has(i, "filler", "and", "but", "greeting", "yes")]
        if len(said) > 1 and "question_start" in self.tags[said[0]] and not self.has(said[0] + 1, "not", "value"):
            return True
        for i in reversed(span[1:]):
            if "question_end" in self.tags[i]:
                return any(self.tags[j].isdisjoint(IDLE) for j in range(span[0], i))
            if not self.has(i, "filler", "self"):
                break
        return False
