"""A text as words, each with its standard spelling and what the language files say of it."""

import re
from collections.abc import Iterable
from typing import NamedTuple, cast

from ghinho.language.labels import Role, Tag, Tags
from ghinho.language.languages import Languages
from ghinho.language.lexicon import ROLE, Sense, lexicon
from ghinho.language.text import Match, Phrases, Word, clean, outermost, words

_BREAK = re.compile(r"[,;!?\n|…()=]|\.\s|\.\.|\s[-–—/+]|[-–—]\s|--|[\u2600-\U0010ffff]")
_JOINING = {ROLE + role for role in ("and", "but", "opens_clause")}  # these phrases leave their words' roles alone
_GLUED = re.compile(r"(\D{2,12})\d{9,}")


class Tagging(NamedTuple):
    tags: list[Tags]
    in_phrase: list[bool]  # the word is one of a listed phrase of several
    joined: list[bool]  # and not its first


class Tokens:
    """Parallel lists with an entry for each word. They are shared, so copy one before changing it.

    typed: the word as it was written.
    standard: the words that it stands for, with chat spellings written out.
    words: that word where it is just one, with the typed `text`; else as typed.
    gaps: what stands before it, and last what ends the text. `breaks` says whether that can end a clause.
    tags: the `cues` and `types` lists that hold it, or the longest phrase round it.
    roles: the same for the `grammar` lists.
    kinds: the `vocabulary` lists that hold it.
    senses: what it would mean alone.
    """

    def __init__(self, text: str, languages: Languages) -> None:
        self.text, self.lexicon = clean(text), lexicon(languages)
        self.typed = typed = [part for word in words(self.text) for part in self._unglued(word)]
        self.language, _ = self.lexicon.language(typed)
        marked = sum(bool(word.marks) for word in typed)
        self.accented = marked > 0 and 3 * marked >= sum(word.text.isalpha() for word in typed)  # typed with diacritics
        edges = [0, *(edge for word in typed for edge in (word.start, word.end)), len(self.text)]
        self.gaps = [self.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
        self.breaks = [gap != " " and _BREAK.search(gap) is not None for gap in self.gaps[:-1]]
        self.standard: list[tuple[Word, ...]] = [(word,) for word in typed]
        self.words = list(typed)
        self.senses = [self._spell(i) for i in range(len(typed))]
        self._spell_phrases()
        self.kinds = [sense.kinds for sense in self.senses]
        found = self.find(self.lexicon.phrases)
        self._cues = [match for match in found if not match.label.startswith(ROLE)]
        self.roles = self._roles([match for match in found if match.label.startswith(ROLE)])
        self.tags, self.in_phrase, self.joined = self._tagging(self._cues)

    def __len__(self) -> int:
        return len(self.typed)

    def find(self, phrases: Phrases) -> list[Match]:
        """Every match of the words as typed or in standard spelling, in order of their first word."""
        found = phrases.find(self.typed)
        if self.words == self.typed:
            return found
        both = {match[:3]: match for match in sorted(found + phrases.find(self.words), key=lambda match: match.exact)}
        return sorted(both.values(), key=lambda match: match.first)

    def tagged(self, more: list[Match]) -> Tagging:
        """The tags, in new lists, had the language also held these matches' phrases."""
        if more:
            return self._tagging(self._cues + more)
        return Tagging(list(self.tags), list(self.in_phrase), list(self.joined))

    def _unglued(self, word: Word) -> tuple[Word, ...]:
        """Part a field's name from a number typed against it, as in "mst0101234565"."""
        glued = len(word.text) > 10 and _GLUED.fullmatch(word.text)
        if not glued or not any(tag.startswith("type:") for tag in self.lexicon.sense(glued[1], None, False).tags):
            return (word,)
        cut = len(glued[1])
        label = word._replace(text=glued[1], folded=word.folded[:cut], end=word.start + cut)
        return label, Word(word.text[cut:], word.text[cut:], "", label.end, word.end, False)

    def _spell(self, i: int) -> Sense:
        respell = not self.lexicon.is_label(self.typed, i)
        sense = self.lexicon.sense(self.typed[i].text, self.language, self.accented, respell)
        if sense.standard and not self.gaps[i].endswith(("/", ".")):  # as in "đ/c"
            self._stands_for(i, sense.standard)
        return sense

    def _spell_phrases(self) -> None:
        """Write out the chat spellings of several words. The last word takes what is left of a longer standard."""
        for first, word in enumerate(self.typed):
            for code, variant, standard in self.lexicon.long_variants.get(word.text.lower(), ()):
                last = first + len(variant)
                if self.language in (code, None) and variant == tuple(w.text.lower() for w in self.typed[first:last]):
                    for n, i in enumerate(range(first, last)):
                        self._stands_for(i, own := standard[n : None if i == last - 1 else n + 1])
                        if len(own) == 1:
                            self.senses[i] = self.lexicon.sense(own[0].text, code, True, False)

    def _stands_for(self, i: int, standard: tuple[Word, ...]) -> None:
        word, self.standard[i] = self.typed[i], standard
        if len(standard) == 1:
            self.words[i] = word._replace(folded=standard[0].folded, marks=standard[0].marks)

    def _tagging(self, matches: Iterable[Match]) -> Tagging:
        tags, in_phrase, joined = [sense.tags for sense in self.senses], [False] * len(self), [False] * len(self)
        for match in outermost(matches):
            several = match.last - match.first > 1
            label: Tags = frozenset(() if match.label == "everyday" else [cast(Tag, match.label)])
            for i in range(match.first, match.last):
                tags[i] = tags[i] | label if in_phrase[i] or not several else label
                in_phrase[i] = several
                joined[i] |= i > match.first
        return Tagging(tags, in_phrase, joined)

    def _roles(self, matches: list[Match]) -> list[frozenset[Role]]:
        """As with tags, the longest phrase wins. No word of an idiom, or of a phrase that overlaps one, has a role."""
        roles, placed = [sense.roles for sense in self.senses], set[int]()
        # Who types diacritics means an idiom as typed: "mấy chi nhánh" does not start with "mấy chị".
        matches = [match for match in matches if match.exact or not self.accented or match.label != ROLE + "idiom"]
        phrases = outermost(match for match in matches if match.label not in _JOINING)
        idioms = {i for match in phrases if match.label == ROLE + "idiom" for i in range(match.first, match.last)}
        for match in phrases:
            span = range(match.first, match.last)
            role = cast(Role, match.label.removeprefix(ROLE)) if idioms.isdisjoint(span) else "idiom"
            for i in span:
                roles[i] = roles[i] | {role} if i in placed else frozenset({role})
            placed.update(span)
        for match in matches:
            if match.label == ROLE + "opens_clause" and match.first not in idioms:
                roles[match.first] |= {"opens_clause"}
        return roles
