"""Comparing a result with its label. None of this is ghinho's own code, so a fault there cannot hide itself."""

import re
import unicodedata
from collections.abc import Iterable


def tidy(text: str) -> str:
    """In NFC, with single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def folded(text: str | None) -> str:
    """Tidy, in lower case and without diacritics."""
    letters = unicodedata.normalize("NFD", tidy(text or "").lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).replace("đ", "d")


def same(a: str | None, b: str | None) -> bool:
    return folded(a) == folded(b)


def same_words(a: str | None, b: str | None) -> bool:
    """Like `same`, whatever the punctuation."""
    return re.findall(r"\w+", folded(a)) == re.findall(r"\w+", folded(b))


def has_all(text: str, phrases: Iterable[str]) -> bool:
    return all(tidy(phrase).lower() in tidy(text).lower() for phrase in phrases)


def has_any(text: str, phrases: Iterable[str]) -> bool:
    return any(has_all(text, [phrase]) for phrase in phrases)
