"""The language files' cues and word lists, compiled for look-up."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ghinho.language.files import Languages
from ghinho.language.text import Phrases, Word, fold, words

Tags = frozenset[str]
TYPE = "type:"  # the prefix of a tag that names a field type
_STRETCHED = re.compile(r"(.)\1+$")


class Sense(NamedTuple):
    """What one word may mean, out of context."""

    folded: str  # of its standard spelling
    marks: str
    tags: Tags
    kinds: Tags  # the `vocabulary` lists that hold it; a cue is `ordinary` too


class _Table:
    """Labelled single words. One typed without diacritics matches any spelling, as in `Phrases`."""

    def __init__(self, needs_diacritics: Iterable[str]) -> None:
        self._strict = {word[1:3] for word in words(" ".join(needs_diacritics))}
        self._labels: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))

    def add(self, word: Word, label: str) -> None:
        for spelling in {word.folded, word.folded.replace("'", "")}:
            self._labels[spelling][word.marks].add(label)

    def exact(self, folded: str, marks: str) -> set[str]:
        return self._labels.get(folded, {}).get(marks, set())

    def loose(self, folded: str, marks: str) -> set[str]:
        if marks:
            return self.exact(folded, marks)
        spellings = self._labels.get(folded, {}).items()
        return {label for own, labels in spellings if (folded, own) not in self._strict for label in labels}


class _Language:
    def __init__(self, code: str, languages: Languages) -> None:
        spelling, vocabulary = languages.section(code, "spelling"), languages.section(code, "vocabulary")
        self.cues, self.kinds = _Table(spelling.get("needs_diacritics", ())), _Table(spelling.get("not_bare_names", ()))
        self.variants = {
            variant: words(standard)[0] for standard, group in spelling.get("variants", {}).items() for variant in group
        }
        self.possessive = tuple(spelling.get("possessive", ()))
        self.endings = tuple(spelling.get("endings", ()))
        self.verb_endings = tuple(spelling.get("verb_endings", ()))
        self.syllable = re.compile(spelling.get("syllable", "(?!)"))
        types = {TYPE + name: phrases for name, phrases in languages.section(code, "types").items()}
        for label, phrases in (languages.section(code, "cues") | types).items():
            for parts in map(words, phrases):
                if len(parts) == 1:
                    self.cues.add(parts[0], label)
                    self.kinds.add(parts[0], "ordinary")
        for kind, lines in vocabulary.items():
            for word in words(" ".join(lines)):
                self.kinds.add(word, kind)

    def sense(self, word: Word, accented: bool) -> Sense | None:
        lower = word.text.lower()
        spellings = [word] if lower not in self.variants else [self.variants[lower]]
        if (stretched := _STRETCHED.search(word.folded)) and lower.isalpha():
            short = lower[: stretched.start() + 1]
            spellings += [self.variants[short]] if short in self.variants else words(short)
        for _, folded, marks, *_ in spellings:
            if kinds := self.kinds.loose(folded, marks):
                tags = self.cues.exact(folded, marks)
                if not tags and not (accented and "ordinary" in self.kinds.exact(folded, marks)):
                    tags = self.cues.loose(folded, marks)
                return Sense(folded, marks, frozenset(tags), frozenset(kinds))
        if lower in self.variants:
            return Sense(spellings[0].folded, spellings[0].marks, frozenset(), frozenset({"ordinary"}))
        if ending := next((ending for ending in self.possessive if word.folded.endswith(ending)), None):
            tags = self.cues.exact(word.folded.removesuffix(ending), "") - {"self", "adviser"} or {"owner"}
            return Sense(word.folded, word.marks, frozenset(tags), frozenset({"ordinary"}))
        if any("ordinary" in self.kinds.exact(stem, word.marks) for stem in self._stems(word.folded)):
            return Sense(word.folded, word.marks, frozenset(), frozenset({"ordinary", "inflected"}))
        return None

    def _stems(self, folded: str) -> Iterable[str]:
        for ending in self.endings:
            suffix, _, restored = ending.partition(">")
            if folded.endswith(suffix) and len(stem := folded.removesuffix(suffix) + restored) > 2:
                yield stem
                yield _STRETCHED.sub(r"\1", stem)


class Lexicon:
    def __init__(self, languages: Languages) -> None:
        self._languages = {code: _Language(code, languages) for code in languages.codes}
        cues = languages.merged("cues") | {TYPE + name: group for name, group in languages.merged("types").items()}
        self.phrases = Phrases(
            {label: [p for p in _spellings(group) if len(words(p)) > 1] for label, group in cues.items()}
        )
        hints: dict[str, list[str]] = defaultdict(list)
        for code in languages.codes:
            selves = languages.section(code, "cues").get("self", [])
            for kind, group in languages.section(code, "hints").items():
                hints[kind] += [p.replace("{self}", who) for p in group for who in (selves if "{self}" in p else [""])]
        self.hints = Phrases({kind: _spellings(group) for kind, group in hints.items()})
        self.surnames = frozenset(fold(" ".join(languages.merged("vocabulary").get("family", ()))).split())
        self.short_areas = frozenset(languages.merged("addresses").get("short_areas", ()))
        self.sense = lru_cache(maxsize=20_000)(self._sense)
        self.speakers = lru_cache(maxsize=20_000)(self._speakers)

    def _speakers(self, text: str) -> tuple[str, ...]:
        """The languages in which this is an everyday word."""
        word = words(text)[0]
        senses = {code: language.sense(word, False) for code, language in self._languages.items()}
        return tuple(code for code, sense in senses.items() if sense and "ordinary" in sense.kinds)

    def _sense(self, text: str, code: str | None, accented: bool) -> Sense:
        """The message's language decides what a word means; the others lend it words, and names."""
        word = words(text)[0]
        senses = {
            each: sense for each, language in self._languages.items() if (sense := language.sense(word, accented))
        }
        kinds = frozenset().union(*(sense.kinds for sense in senses.values()))
        if code in senses:
            return senses[code]._replace(kinds=kinds)
        if not senses:
            native = any(language.syllable.fullmatch(word.folded) for language in self._languages.values())
            derived = any(word.folded.endswith(language.verb_endings) for language in self._languages.values())
            shape = {"syllable"} if native else {"derived"} if derived else set()
            return Sense(word.folded, word.marks, frozenset(), frozenset(shape))
        tags = frozenset().union(*(sense.tags for sense in senses.values()))
        respelled = next(iter(senses.values())) if len(senses) == 1 else word
        return Sense(respelled.folded, respelled.marks, tags, kinds)


def _spellings(phrases: Iterable[str]) -> list[str]:
    return [spelling for phrase in phrases for spelling in dict.fromkeys((phrase, phrase.replace("'", "")))]


@cache
def lexicon(languages: Languages) -> Lexicon:
    return Lexicon(languages)
