"""The language files' lists, compiled for look-up: what a word or a phrase may mean, and in which language."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, cast

from ghinho.language.labels import ROLE_TAGS, Role, Tag, Tags, WordKind, type_tag
from ghinho.language.languages import Languages
from ghinho.language.text import Phrases, Word, fold, has_diacritics, words

ROLE = "role:"  # the prefix of a label that names a list under `grammar`
_STRETCHED = re.compile(r"(.)\1+$")
_ORDINARY: frozenset[WordKind] = frozenset({"ordinary"})
_LONGEST_WORD = 40
_SHORT = 6  # words, too few to show a language one by one


class Sense(NamedTuple):
    """What one word may mean, out of context."""

    standard: tuple[Word, ...]  # what a chat spelling stands for; empty for a word that stands as typed
    tags: Tags
    roles: frozenset[Role]
    kinds: frozenset[WordKind]  # the `vocabulary` lists that hold it; a cue is `ordinary` too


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
        spelling, grammar = languages.section(code, "spelling"), languages.merged("grammar", code=code)
        self.cues, self.kinds = _Table(spelling.get("needs_diacritics", ())), _Table(spelling.get("not_bare_names", ()))
        self.possessive = tuple(spelling.get("possessive", ()))
        self.endings = tuple(spelling.get("endings", ()))
        self.verb_endings = tuple(spelling.get("verb_endings", ()))
        self.syllable = re.compile(spelling.get("syllable", "(?!)"))
        self.phrases: dict[str, list[str]] = defaultdict(list)  # of several words
        lists = [*languages.merged("cues", code=code).items()]
        lists += [(type_tag(name), group) for name, group in languages.merged("types", code=code).items()]
        lists += [(tag, grammar.get(role, [])) for role, tag in ROLE_TAGS.items()]
        for label, phrases in [*lists, *((ROLE + role, group) for role, group in grammar.items())]:
            for phrase in phrases:
                if len(parts := words(phrase)) == 1:
                    self.cues.add(parts[0], label)
                    self.kinds.add(parts[0], "ordinary")
                else:
                    self.phrases[label] += _spellings([phrase])
        vocabulary = [*languages.merged("vocabulary", code=code).items()]
        for kind, lines in vocabulary:
            for word in words(" ".join(lines)):
                self.kinds.add(word, kind)
        self.has_diacritics = has_diacritics(" ".join(each for _, group in lists + vocabulary for each in group))
        self.variants: dict[tuple[str, ...], tuple[Word, ...]] = {
            tuple(word.text.lower() for word in words(variant)): tuple(words(standard))
            for standard, group in languages.merged("spelling", "variants", code=code).items()
            for variant in group
        }

    def sense(self, word: Word, accented: bool, respell: bool, phrases: Phrases) -> Sense | None:
        lower = word.text.lower()
        stretched = _STRETCHED.search(word.folded) if lower.isalpha() else None
        short = lower[: stretched.start() + 1] if stretched else lower
        for spelling in dict.fromkeys((lower, short)):
            typed = word if spelling == lower else words(spelling)[0]
            labels, kinds = self._listed(typed, accented)
            standard = self.variants.get((spelling,), ()) if respell else ()
            if len(standard) == 1:
                labels, kinds = self._listed(standard[0], accented)
                labels = labels | self.cues.exact(typed.folded, typed.marks)
            elif standard and not labels:
                labels = {match.label for match in phrases.find(standard) if match.last == len(standard)}
            if kinds or standard:
                surely = typed is not word and (word.marks or len(lower) - len(short) > 1)  # "inn" is not "in"
                return _sense(standard or ((typed,) if surely else ()), labels, kinds or _ORDINARY)
        if ending := next((ending for ending in self.possessive if word.folded.endswith(ending)), None):
            owner = {each for each in self.cues.exact(word.folded.removesuffix(ending), "") if ROLE not in each}
            return _sense((), owner - {"self", "adviser"} or {"owner"}, _ORDINARY)
        if any("ordinary" in self.kinds.exact(stem, word.marks) for stem in self._stems(word.folded)):
            return _sense((), (), ("ordinary", "inflected"))
        return None

    def _listed(self, word: Word, accented: bool) -> tuple[set[str], set[str]]:
        """A word's labels and kinds. Who types diacritics means an everyday word without them as typed."""
        labels, kinds = self.cues.exact(word.folded, word.marks), self.kinds.loose(word.folded, word.marks)
        if kinds and not labels and not (accented and "ordinary" in self.kinds.exact(word.folded, word.marks)):
            labels = self.cues.loose(word.folded, word.marks)
        return labels, kinds

    def _stems(self, folded: str) -> Iterable[str]:
        for ending in self.endings:
            suffix, _, restored = ending.partition(">")
            if folded.endswith(suffix) and len(stem := folded.removesuffix(suffix) + restored) > 2:
                yield stem
                yield _STRETCHED.sub(r"\1", stem)


def _sense(standard: tuple[Word, ...], labels: Iterable[str], kinds: Iterable[str]) -> Sense:
    tags = frozenset(cast(Tag, label) for label in labels if not label.startswith(ROLE))
    roles = frozenset(cast(Role, label.removeprefix(ROLE)) for label in labels if label.startswith(ROLE))
    return Sense(standard, tags, roles, frozenset(cast(Iterable[WordKind], kinds)))


class Lexicon:
    def __init__(self, languages: Languages) -> None:
        self._languages = {code: _Language(code, languages) for code in languages.codes}
        own = [language.phrases for language in self._languages.values()]
        self.phrases = Phrases(
            {label: [p for each in own for p in each.get(label, ())] for one in own for label in one}
        )
        self._sayings = Phrases(
            {code: [p for group in each.phrases.values() for p in group] for code, each in self._languages.items()}
        )
        self.hints = Phrases({kind: _spellings(group) for kind, group in languages.merged("hints").items()})
        self.surnames = frozenset(fold(" ".join(languages.merged("vocabulary").get("family", ()))).split())
        self.short_areas = frozenset(languages.merged("addresses").get("short_areas", ()))
        self.with_diacritics = frozenset(code for code, each in self._languages.items() if each.has_diacritics)
        # The chat spellings of several words, by their first: each with its language and what it stands for.
        self.long_variants: dict[str, list[tuple[str, tuple[str, ...], tuple[Word, ...]]]] = defaultdict(list)
        for code, language in self._languages.items():
            for variant in (variant for variant in language.variants if len(variant) > 1):
                self.long_variants[variant[0]].append((code, variant, language.variants[variant]))
        self.sense = lru_cache(maxsize=20_000)(self._sense)
        self._speakers = lru_cache(maxsize=20_000)(self._spoken_in)

    def language(self, typed: Sequence[Word]) -> tuple[str | None, int]:
        """The language with the most everyday words of its own, and its lead. Names and labels do not count."""
        votes = Counter(
            codes[0]
            for i, word in enumerate(typed)
            if len(word.text) < _LONGEST_WORD
            and (not i or word.after_pause or not word.text.istitle() or len(word.text) == 1)
            and len(codes := self._speakers(word.text, not self.is_label(typed, i))) == 1
        )
        if len(typed) <= _SHORT and not any(word.marks for word in typed):  # "hang on" is two Vietnamese syllables too
            votes.update(match.label for match in self._sayings.longest(typed) if match.exact)
        best = votes.most_common(2)
        lead = best[0][1] - sum(count for _, count in best[1:]) if best else 0
        return (best[0][0] if lead else None), lead

    def is_label(self, typed: Sequence[Word], i: int) -> bool:
        """Whether a word that could be a chat spelling is meant as it stands, as in "size M" and "30 k"."""
        text = typed[i].text
        if not i or len(text) > 2 or typed[i].after_pause:
            return False
        if typed[i - 1].text.isdigit() and len(typed[i - 1].text) < 5:
            return "unit" in self.sense(text, None, False, False).kinds
        return len(text) == 1 and text.isupper() and not typed[i - 1].text.isupper()

    def _spoken_in(self, text: str, respell: bool) -> tuple[str, ...]:
        """The languages in which this is an everyday word; none for one that they all borrow."""
        senses = self._senses(text, False, respell)
        borrowed = any("borrowed" in sense.kinds for sense in senses.values())
        return () if borrowed else tuple(code for code, sense in senses.items() if "ordinary" in sense.kinds)

    def _senses(self, text: str, accented: bool, respell: bool) -> dict[str, Sense]:
        word = words(text[:_LONGEST_WORD])[0]
        senses = {code: each.sense(word, accented, respell, self.phrases) for code, each in self._languages.items()}
        return {code: sense for code, sense in senses.items() if sense}

    def _sense(self, text: str, code: str | None, accented: bool, respell: bool = True) -> Sense:
        """The message's language decides what a word means; the others lend it words, and names."""
        senses = self._senses(text, accented, respell)
        kinds = frozenset().union(*(sense.kinds for sense in senses.values()))
        if code in senses:
            return senses[code]._replace(kinds=kinds)
        if not senses:
            native = any(language.syllable.fullmatch(fold(text)) for language in self._languages.values())
            derived = any(fold(text).endswith(language.verb_endings) for language in self._languages.values())
            return _sense((), (), ["syllable"] if native else ["derived"] if derived else [])
        standard, tags, roles, _ = zip(*senses.values(), strict=True)
        respelled = standard[0] if len(senses) == 1 and (code is None or len(text) > 2) else ()
        return Sense(respelled, frozenset().union(*tags), frozenset().union(*roles), kinds)


def _spellings(phrases: Iterable[str]) -> list[str]:
    return [spelling for phrase in phrases for spelling in dict.fromkeys((phrase, phrase.replace("'", "")))]


@cache
def lexicon(languages: Languages) -> Lexicon:
    return Lexicon(languages)


@cache
def listed(languages: Languages, *keys: str) -> Phrases:
    """The lists under some keys in every language, each phrase labelled with its list's name."""
    return Phrases(languages.merged(*keys))
