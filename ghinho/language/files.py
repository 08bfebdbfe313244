"""Loading language files: cue words, grammar and reply wording as data. docs/languages.md has the format.

A language is the YAML files whose names start with its code: one `fr.yaml`, or parts such as `vi.guard.yaml`.
"""

import logging
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from ghinho.errors import InvalidInput
from ghinho.language.first_release import upgraded
from ghinho.language.format import VERSION, Entry, Shape, misfit, shape_at
from ghinho.language.languages import Languages
from ghinho.language.text import clean, spelled_out

__all__ = ["LOADER", "Languages", "load"]

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # strings only: "no" and "on" are words here
_DEEPEST = 4  # keys above a list or a text
_OWN_SELVES = ("address_forms", "around")  # where {self} stands for each form in turn
log = logging.getLogger("ghinho")


@cache
def load(*extra: Path) -> Languages:
    """The bundled languages, and those in the given files."""
    entries: dict[str, list[Entry]] = {}
    for path in [*sorted((Path(__file__).parent / "data").glob("*.yaml")), *extra]:
        entries.setdefault(path.name.partition(".")[0], []).extend(_checked(path))
    return Languages({code: _sections(own) for code, own in entries.items()})


def _checked(path: Path) -> Iterator[Entry]:
    """A file's entries, in the current format. One that names no format is only warned of a mild misfit."""
    try:
        root = yaml.compose(path.read_bytes(), LOADER)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise InvalidInput(f"{path}, line {line}: {error.problem}") from error
    except (OSError, yaml.YAMLError) as error:
        raise InvalidInput(f"cannot read the language file {path}: {error}") from error
    if not isinstance(root, yaml.MappingNode):
        raise InvalidInput(f"{path}, line 1: a language file must map section names to sections")
    entries = list(_entries(root, (), 1))
    version = next((entry for entry in entries if entry.keys == ("format",)), None)
    if version and version.value != VERSION:
        raise InvalidInput(f"{path}, line {version.line}: format: this release reads format {VERSION}")
    for written in (entry for entry in entries if entry is not version):
        current = [written] if version else upgraded(written)
        if wrong := misfit(current[0]):
            problem = f"{path}, line {written.line}: {'.'.join(written.keys)}: {wrong.problem}"
            if version or not wrong.mild:
                raise InvalidInput(problem)
            log.warning("%s", problem)
        for entry in current:
            is_alone = isinstance(entry.value, str) and shape_at(entry.keys) in (Shape.PHRASES, Shape.LIST)
            yield entry._replace(value=[str(entry.value)]) if is_alone else entry


def _entries(node: yaml.Node, keys: tuple[str, ...], line: int) -> Iterator[Entry]:
    """The lists and texts under a node. A key with nothing after it is left out, unless it empties a text."""
    if isinstance(node, yaml.ScalarNode):
        if node.value or shape_at(keys) in (Shape.TEXT, Shape.WORDING):
            yield Entry(keys, clean(node.value), line)
    elif isinstance(node, yaml.MappingNode) and len(keys) < _DEEPEST:
        for key, value in node.value:
            name = clean(key.value) if isinstance(key, yaml.ScalarNode) else "?"
            yield from _entries(value, (*keys, name), key.start_mark.line + 1)
    elif odd := [item for item in node.value if not isinstance(item, yaml.ScalarNode)]:
        yield Entry(keys, None, odd[0].start_mark.line + 1 if isinstance(node, yaml.SequenceNode) else line)
    elif node.value or shape_at(keys) == Shape.WORDING:
        yield Entry(keys, [clean(item.value) for item in node.value], line)


def _sections(entries: list[Entry]) -> dict[str, Any]:
    """One language, with its phrases spelled out. A later entry adds to a list, and replaces a text."""
    selves = spelled_out(who for entry in entries if entry.keys == ("cues", "self") for who in entry.value or ())
    sections: dict[str, Any] = {}
    for keys, value, _ in entries:
        if isinstance(value, list) and shape_at(keys) == Shape.PHRASES:
            value = spelled_out(value, ["{self}"] if keys == _OWN_SELVES else selves)
        group = sections
        for key in keys[:-1]:
            group = group[key] if isinstance(group.setdefault(key, {}), dict) else {}
        known = group.get(keys[-1])
        group[keys[-1]] = known + value if isinstance(known, list) and isinstance(value, list) else value
    return sections
