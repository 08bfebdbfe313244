"""What a document calls itself. A wrong title would be shown to customers, so a doubtful one is none."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ghinho.language.files import Languages
from ghinho.language.text import fold

OPENING = 6  # lines and headings among which a title can stand
_LONGEST = 120
_NUMBERED = re.compile(r"\W*\s|(?:[^\W\d]+ )?(?:\d{1,2}(?:\.\d+)*|[IVX]+|[A-Za-z])[.):]\s")  # "- ", "2. ", "Điều 1. "
_NOT_A_NAME = re.compile(r"[.!?,;:]$|; |\. [^\W\d]|: .*\d|://|@|\.[a-z]{3,4}$|\d[.,]\d{3}")


class Candidate(NamedTuple):
    text: str
    marked: bool  # by a style, a tag or its size, and not just by standing first


def choose_title(candidates: Sequence[Candidate], languages: Languages) -> str:
    """The first that can be a title. One that is not marked must be the first line after any letterhead."""
    letterheads = tuple(f"{_words(each)} " for each in languages.merged("readers").get("not_titles", ()))
    first = True
    for text, marked in sorted(candidates, key=lambda each: not each.marked):
        if f"{_words(text)} ".startswith(letterheads) or not any(map(str.isalpha, text)):
            continue
        if len(text) <= _LONGEST and not _NUMBERED.match(text) and (marked or (first and reads_as_title(text))):
            return text
        first &= marked
    return ""


def reads_as_title(text: str) -> bool:
    """Whether a line is a name, and not a sentence, a fact or an address."""
    return 2 <= len(text.split()) <= 16 and not text[0].islower() and not _NOT_A_NAME.search(text)


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", fold(text[:_LONGEST])))
