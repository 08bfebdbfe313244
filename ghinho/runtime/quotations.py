"""Finding erased words in other texts, and cutting them out."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ghinho.language.text import fold
from ghinho.stores.notes.index import Stored

MARKER = "[erased]"
RUN = 4  # words in a row, which make a partial quotation
SHORTEST_CODE = 4
SHORTEST_VALUE = 3  # "2" in a reply is no quotation
_WORD = re.compile(r"\w+")
_NAMES = ("type", "kind", "field", "flow", "name", "group", "message_id")  # of a command; they are no one's words

Cut = Callable[[str], str]


class Value(NamedTuple):
    fact_id: int | None
    field: str
    text: str


class Erased(NamedTuple):
    notes: Sequence[Stored] = ()
    values: Sequence[Value] = ()


def words_of(text: str) -> tuple[str, ...]:
    return tuple(fold(word) for word in _WORD.findall(text))


def codes_in(text: str) -> set[str]:
    """Order numbers and the like, which give a note away by themselves."""
    return {word for word in words_of(text) if len(word) >= SHORTEST_CODE and any(map(str.isdigit, word))}


class Quotations:
    """Sequences of words, found whatever their case, diacritics and punctuation."""

    def __init__(self, texts: Iterable[str] = ()) -> None:
        self._phrases: set[tuple[str, ...]] = set()
        self._lengths: dict[str, set[int]] = defaultdict(set)  # by first word
        for text in texts:
            self._add(words_of(text))

    def add_parts(self, text: str) -> None:
        """Also find any few of its words in a row."""
        words = words_of(text)
        for start in range(max(len(words) - RUN, 0) + 1):
            self._add(words[start : start + RUN])

    def found_in(self, text: str) -> list[str]:
        return [text[start:end] for start, end in self.spans(text)]

    def cut(self, text: str) -> str:
        for start, end in reversed(self.spans(text)):
            text = text[:start] + MARKER + text[end:]
        return text

    def spans(self, text: str) -> list[tuple[int, int]]:
        """Quotations that touch or overlap are one."""
        found = list(_WORD.finditer(text)) if self._phrases else []
        words, runs = tuple(fold(each[0]) for each in found), list[list[int]]()
        for first, word in enumerate(words):
            for length in self._lengths.get(word, ()):
                if len(phrase := words[first : first + length]) == length and phrase in self._phrases:
                    if runs and first <= runs[-1][1]:
                        runs[-1][1] = max(runs[-1][1], first + length)
                    else:
                        runs.append([first, first + length])
        return [(found[first].start(), found[last - 1].end()) for first, last in runs]

    def _add(self, words: tuple[str, ...]) -> None:
        if words:
            self._phrases.add(words)
            self._lengths[words[0]].add(len(words))


def cut_values(text: str, values: Iterable[str], kept: Iterable[str]) -> str:
    """A value is found as replies write it, but not inside one that is `kept`: "Lan" stays in "Lan Anh"."""
    gone = sorted({each for each in values if len(each) >= SHORTEST_VALUE} - {"yes"}, key=len, reverse=True)
    if not gone:
        return text
    longer = [re.escape(each) for each in kept if any(value.casefold() in each.casefold() for value in gone)]
    pattern = "|".join([*longer, f"(?P<gone>{'|'.join(map(as_written, gone))})"])
    return re.sub(pattern, lambda found: MARKER if found["gone"] else found[0], text, flags=re.IGNORECASE)


def cut_data(data: Any, cut: Cut) -> Any:
    """Cut every string of JSON data, but for its keys and the names of things."""
    if isinstance(data, dict):
        return {key: each if "type" in data and key in _NAMES else cut_data(each, cut) for key, each in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(cut_data(each, cut) for each in data)
    return cut(data) if isinstance(data, str) else data


def as_written(value: str) -> str:
    if date := re.fullmatch(r"(\d{4})-0?(\d\d?)-0?(\d\d?)", value):
        year, month, day = date.groups()
        return rf"\b(?:{value}|0?{day}\W(?:0?{month}|[^\W\d]+)\W{year}|[^\W\d]+ {day},? {year})\b"
    if re.fullmatch(r"\d+(?:\.\d+)?", value):
        return rf"(?<!\w)(?<!\d[.,]){'[ .,]?'.join(value.replace('.', ''))}(?![.,]?\d)"
    return rf"(?<!\w){re.escape(value)}(?!\w)"
