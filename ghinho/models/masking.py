"""Placeholders for CCCDs, tax codes, phone numbers and emails, as a hosted model is usually abroad."""

import re
from collections.abc import Iterable
from typing import Any

_PERSONAL = re.compile(
    r"(?P<email>(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+)"
    r"|(?P<number>\+?\d(?:[\s.()_\u200b-\u200d–-]{0,3}\d){8,}|(?<![\d,])(?:\d{1,3}(?:,\d{3}){3,}|\d{3},\d{3},\d{3})(?!\d))"
)
_AMOUNT = re.compile(r"(?!84)(?:[1-9]\d{0,2}(?:[.,]\d{3})+[.,]000|[1-9]\d{3,}00000)")  # a round sum names nobody
_PLACEHOLDER = re.compile(r"<(?:email|number)_\d+>")


class Mask:
    """One turn's placeholders. Works on text, and on the text within JSON data."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}
        self._withheld: set[str] = set()  # runs of digits

    def withhold(self, values: Iterable[str]) -> None:
        """A stored value's long numbers are hidden even when round, and however their digits are grouped."""
        numbers = (match["number"] for value in values for match in _PERSONAL.finditer(value))
        self._withheld.update(re.sub(r"\D", "", each) for each in numbers if each)

    def hide(self, data: Any) -> Any:
        data = _rewrite(data, _PERSONAL, lambda it: it[0] if _AMOUNT.fullmatch(it[0]) else self._placeholder(it))
        if not self._withheld:
            return data
        grouped = "|".join(r"\W?".join(digits) for digits in sorted(self._withheld, key=len, reverse=True))
        return _rewrite(data, re.compile(rf"(?<!\d)(?P<number>{grouped})(?!\d)"), self._placeholder)

    def hide_again(self, data: Any) -> Any:
        """Only what `hide` has hidden before, however it is now spaced or dialled."""
        known = {_essence(original): placeholder for original, placeholder in reversed(self._placeholders.items())}
        return _rewrite(data, _PERSONAL, lambda match: known.get(_essence(match[0]), match[0]))

    def _placeholder(self, match: re.Match[str]) -> str:
        return self._placeholders.setdefault(match[0], f"<{match.lastgroup}_{len(self._placeholders) + 1}>")

    def reveal(self, data: Any) -> Any:
        originals = {placeholder: original for original, placeholder in self._placeholders.items()}
        return _rewrite(data, _PLACEHOLDER, lambda match: originals.get(match[0], match[0]))


def _essence(value: str) -> str:
    return value.lower() if "@" in value else re.sub(r"\D", "", re.sub(r"^(\+?84\W*0?|0)", "", value))


def has_placeholder(text: str) -> bool:
    return _PLACEHOLDER.search(text) is not None


def _rewrite(data: Any, pattern: re.Pattern[str], replacement: Any) -> Any:
    if isinstance(data, dict):
        return {key: _rewrite(value, pattern, replacement) for key, value in data.items()}
    if isinstance(data, list):
        return [_rewrite(value, pattern, replacement) for value in data]
    return pattern.sub(replacement, data) if isinstance(data, str) else data
