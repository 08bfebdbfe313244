"""Normalizing, folding and phrase matching for text typed with or without diacritics."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_WORD = re.compile(r"[^\W_]+(?:['’][^\W\d_]+)*")
_PAUSE = re.compile(r"[,;!?\n]|\.\s")
_SENTENCE_END = re.compile(r"(?<=[^\s\d.][.!?…])\s+|(?<=\d\d[.!?…])\s+|(?<=[!?])\s+|\n\s*")


def clean(text: str) -> str:
    """Compose to NFC. NUL and lone surrogates, which databases refuse, become U+FFFD."""
    return unicodedata.normalize("NFC", _UNSTORABLE.sub("\ufffd", text))


class _Folding(dict[int, str]):
    def __missing__(self, code: int) -> str:
        base = unicodedata.normalize("NFD", chr(code).lower())[0]
        self[code] = {"đ": "d", "ð": "d", "’": "'"}.get(base, base)
        return self[code]


_FOLDING = _Folding()


def fold(text: str) -> str:
    """Lower case without diacritics. Each character of NFC text keeps its position."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)


@lru_cache(maxsize=20_000)
def _marks(word: str) -> str:
    """A word's diacritics in a fixed order, so that "hóa" and "hoá" agree."""
    decomposed = unicodedata.normalize("NFD", word.lower())
    return "".join(sorted(c for c in decomposed if c == "đ" or unicodedata.combining(c)))


def has_diacritics(text: str) -> bool:
    return not text.isascii() and fold(text) != text.lower().replace("’", "'")


class Word(NamedTuple):
    text: str
    folded: str
    marks: str  # empty when the word has no diacritics
    start: int
    end: int
    after_pause: bool  # a comma, a full stop or a new line comes before it


def words(text: str) -> list[Word]:
    """The runs of letters and digits in NFC text."""
    folded, found, previous = fold(text), [], 0
    for match in _WORD.finditer(text):
        word, (start, end) = match[0], match.span()
        pause = text[previous:start] != " " and _PAUSE.search(text, previous, start) is not None
        found.append(Word(word, folded[start:end], "" if word.isascii() else _marks(word), start, end, pause))
        previous = end
    return found


def sentences(text: str) -> list[str]:
    """Split at sentence ends and line breaks. A list number such as "1." stays with its item."""
    return [sentence for part in _SENTENCE_END.split(text) if (sentence := part.strip())]


def shortened(text: str, most: int) -> str:
    """On one line, and cut between words."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0].rstrip(",;:(") + "…"


def spelled_out(phrases: Iterable[str], selves: Sequence[str] = ()) -> list[str]:
    """Every phrase that those of a language file stand for. "a|b c" is "a c" and "b c"; {self} is each of `selves`."""
    found: list[str] = []
    for phrase in phrases:
        for form in (
            map(" ".join, product(*(word.split("|") for word in phrase.split()))) if "|" in phrase else [phrase]
        ):
            found += [form.replace("{self}", who) for who in selves] if "{self}" in form else [form]
    return found


class Match(NamedTuple):
    label: str
    first: int  # the phrase is words[first:last]
    last: int
    start: int  # and text[start:end]
    end: int
    exact: bool  # typed with the very diacritics that the phrase has
    listed: Sequence[Word] = ()  # the phrase as its list spells it


def _spells(typed: Sequence[Word], phrase: Sequence[Word]) -> bool:
    return all(
        a.folded == b.folded and a.marks in ("", b.marks) and (not place or b.after_pause or not a.after_pause)
        for place, (a, b) in enumerate(zip(typed, phrase, strict=True))
    )


def outermost(matches: Iterable[Match]) -> list[Match]:
    """The matches that no longer match contains, in order."""
    kept: list[Match] = []
    for match in sorted(matches, key=lambda match: (match.first, -match.last)):
        if not kept or match.last > kept[-1].last or (match.first, match.last) == (kept[-1].first, kept[-1].last):
            kept.append(match)
    return kept


class Phrases:
    """Labelled phrases, found in time linear in the text.

    A word typed without diacritics matches any spelling, and one typed with them only its own:
    "the" and "thẻ" match the phrase "thẻ", and "thế" does not. No phrase spans a pause.
    """

    def __init__(self, groups: Mapping[str, Iterable[str]]) -> None:
        self._by_opening: dict[str, dict[str | None, list[tuple[str, list[Word]]]]] = {}  # first word, then second
        for label, phrases in groups.items():
            for phrase in dict.fromkeys(phrases):
                if parts := words(clean(phrase)):
                    second = parts[1].folded if parts[1:] else None
                    self._by_opening.setdefault(parts[0].folded, {}).setdefault(second, []).append((label, parts))

    def find(self, typed: Sequence[Word]) -> list[Match]:
        """Every match, overlapping ones too, in order of their first word."""
        found = []
        for first, word in enumerate(typed):
            if not (by_second := self._by_opening.get(word.folded)):
                continue
            for label, (part,) in by_second.get(None, ()):
                if word.marks in ("", part.marks):
                    found.append(
                        Match(label, first, first + 1, word.start, word.end, word.marks == part.marks, (part,))
                    )
            for label, parts in by_second.get(typed[first + 1].folded, ()) if first + 1 < len(typed) else ():
                last = first + len(parts)
                if last > len(typed) or typed[last - 1].folded != parts[-1].folded:
                    continue
                if _spells(typed[first:last], parts):
                    exact = all(a.marks == b.marks for a, b in zip(typed[first:last], parts, strict=True))
                    found.append(Match(label, first, last, word.start, typed[last - 1].end, exact, parts))
        return found

    def longest(self, typed: Sequence[Word]) -> list[Match]:
        return outermost(self.find(typed))

    def labels(self, text: str) -> set[str]:
        return {match.label for match in self.longest(words(text))}
