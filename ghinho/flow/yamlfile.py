"""Reading a YAML file into a pydantic model, with errors that name the line."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from ghinho.errors import FlowError
from ghinho.language.files import LOADER
from ghinho.language.text import clean

MAX_BYTES = 256_000
MAX_NODES = 20_000  # counted with aliases expanded, which stops an alias bomb
MAX_DEPTH = 20

Place = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)


class YamlFile:
    """Scalars stay strings until the model types them, so `no` and `012` keep their spelling."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {(): 1}
        self._nodes = 0
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
            root = self._compose(data)
        except OSError as error:
            raise FlowError(f"cannot read {path}: {error.strerror}") from error
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            begun = f" ({error.context}, from line {error.context_mark.line + 1})" if error.context_mark else ""
            raise FlowError(f"{path}, line {line}: {error.problem}{begun}") from error
        except (yaml.YAMLError, UnicodeError) as error:
            raise FlowError(f"{path} is not YAML text; save it as UTF-8") from error
        if root is None:
            raise self.error((), "the file is empty")
        self.content = self._plain(root, ())

    def parse(self, model: type[M]) -> M:
        return self.validate(model, self.content)

    def validate(self, model: type[M], content: object, place: Place = ()) -> M:
        """`parse`, for what stands at one place or was made from it."""
        try:
            return model.model_validate(content)
        except ValidationError as error:
            first = min(error.errors(), key=lambda each: each["type"] == "missing")  # a typo explains a missing key
            problem = {
                "extra_forbidden": "this key is unknown",
                "missing": "this key is required",
                "model_type": "expected keys and values here",
            }.get(first["type"], first["msg"].removeprefix("Value error, "))
            raise self.error((*place, *first["loc"]), problem) from None

    def line(self, place: Place) -> int:
        """The line of a key or item, or of the nearest one round it."""
        return next(self._lines[place[:size]] for size in range(len(place), -1, -1) if place[:size] in self._lines)

    def error(self, place: Place, problem: str) -> FlowError:
        keys = ".".join(key for key in place if isinstance(key, str))
        return FlowError(f"{self.path}, line {self.line(place)}: {keys + ': ' if keys else ''}{problem}")

    def _compose(self, data: bytes) -> yaml.Node | None:
        if len(data) > MAX_BYTES:
            raise FlowError(f"{self.path} is larger than {MAX_BYTES:,} bytes")
        depth = 0
        for event in yaml.parse(data, LOADER):  # checked first, as deep nesting would overflow libyaml's stack
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise FlowError(f"{self.path} is nested too deeply")
        root: yaml.Node | None = yaml.compose(data, LOADER)
        return root

    def _plain(self, node: yaml.Node, place: Place) -> object:
        self._lines.setdefault(place, node.start_mark.line + 1)
        self._nodes += 1
        if self._nodes > MAX_NODES or len(place) > MAX_DEPTH:
            raise self.error(place[:1], "too many or too deeply nested items, once aliases are expanded")
        if isinstance(node, yaml.ScalarNode):
            return clean(node.value)
        if isinstance(node, yaml.SequenceNode):
            return [self._plain(item, (*place, i)) for i, item in enumerate(node.value)]
        mapping: dict[str, object] = {}
        for key_node, value in node.value:
            if not isinstance(key_node, yaml.ScalarNode):
                raise self.error(place, "a key must be plain text; put quotes round text that starts with {")
            key = clean(key_node.value)
            self._lines[*place, key] = key_node.start_mark.line + 1
            if key in mapping:
                raise self.error((*place, key), "this key appears twice")
            mapping[key] = self._plain(value, (*place, key))
        return mapping


def unknown(what: str, name: str, known: Sequence[str]) -> str:
    """Say that a name is unknown, and what was probably meant."""
    close = get_close_matches(name, known, n=1)
    hint = f"did you mean '{close[0]}'?" if close else f"choose from: {', '.join(known) or '(none)'}"
    return f"'{name}' is not {what}; {hint}"
