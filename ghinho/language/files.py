"""Language knowledge as data: cue words, particles and reply wording.

A language is the YAML files whose names start with its code: one `fr.yaml`, or parts such as
`vi.guard.yaml`. Each top-level key is a section, read by one mechanism. Every scalar is a string.
"""

from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ghinho.errors import InvalidInput

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # strings only: "no" and "on" are words here


class Languages:
    """The loaded languages. Hashed by identity, so that what is compiled from them can be cached."""

    def __init__(self, sections: dict[str, dict[str, Any]]) -> None:
        self._sections = sections
        self.codes = tuple(sections)

    def section(self, code: str, name: str) -> dict[str, Any]:
        """One language's section; empty when the language leaves it out."""
        return self._sections.get(code, {}).get(name) or {}

    def merged(self, name: str, *keys: str) -> dict[str, list[str]]:
        """The word lists under a section, or under keys within it, joined across languages."""
        joined: dict[str, list[str]] = defaultdict(list)
        for code in self.codes:
            group = self.section(code, name)
            for key in keys:
                group = group.get(key) or {}
            for label, phrases in group.items():
                if isinstance(phrases, list):
                    joined[label] += phrases
        return dict(joined)


@cache
def load(*extra: Path) -> Languages:
    """The bundled languages, and those in the given files."""
    sections: dict[str, dict[str, Any]] = defaultdict(dict)
    for path in [*sorted((Path(__file__).parent / "data").glob("*.yaml")), *extra]:
        try:
            content = yaml.load(path.read_bytes(), LOADER)
        except (OSError, yaml.YAMLError) as error:
            raise InvalidInput(f"cannot read the language file {path}: {error}") from error
        if not isinstance(content, dict) or not all(isinstance(section, dict) for section in content.values()):
            raise InvalidInput(f"the language file {path} must map section names to sections")
        _extend(sections[path.name.partition(".")[0]], content)
    return Languages(dict(sections))


def _extend(known: dict[str, Any], more: dict[str, Any]) -> None:
    """A later file adds to a language's lists and replaces its single strings."""
    for key, value in more.items():
        if isinstance(value, dict) and isinstance(known.get(key), dict):
            _extend(known[key], value)
        elif isinstance(value, list) and isinstance(known.get(key), list):
            known[key] = known[key] + value
        else:
            known[key] = value
