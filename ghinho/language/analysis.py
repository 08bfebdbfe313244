"""The one reading of a text that understanding, notes and search share."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import TypeVar

from ghinho.language.clauses import Clause, cut
from ghinho.language.languages import Languages
from ghinho.language.tokens import Tokens

T = TypeVar("T")
_forgetters: list[Callable[[], None]] = []


class Analysis(Tokens):
    """A text's words, spelling and language (see `Tokens`), and its clauses."""

    @cached_property
    def clauses(self) -> list[Clause]:
        return cut(self)


def per_text(read: Callable[[str, Languages], T]) -> Callable[[str, Languages], T]:
    """Cache a reading of the latest texts, until `forget_texts`."""
    cached = lru_cache(maxsize=32)(read)
    _forgetters.append(cached.cache_clear)
    return cached


def forget_texts() -> None:
    """Drop every cached reading, so that an erased message does not stay in memory."""
    for forget in _forgetters:
        forget()


@per_text
def analyze(text: str, languages: Languages) -> Analysis:
    """Cached, so that a turn reads its message once. Callers share the result, and do not change it."""
    return Analysis(text, languages)
