"""The loaded language files, for look-up."""

from collections import defaultdict
from typing import Any


class Languages:
    """Each language's sections. Hashed by identity, so that what is compiled from them can be cached."""

    def __init__(self, sections: dict[str, dict[str, Any]]) -> None:
        self._sections = sections
        self.codes = tuple(sections)

    def section(self, code: str, name: str) -> dict[str, Any]:
        """One language's section; empty when the language leaves it out."""
        return self._sections.get(code, {}).get(name) or {}

    def merged(self, name: str, *keys: str, code: str | None = None) -> dict[str, list[str]]:
        """The word lists under a section, or under keys within it: one language's, or joined across all."""
        joined: dict[str, list[str]] = defaultdict(list)
        for each in [code] if code else self.codes:
            group = self.section(each, name)
            for key in keys:
                group = group.get(key) or {}
            for label, phrases in group.items():
                if isinstance(phrases, list):
                    joined[label] += phrases
        return dict(joined)
