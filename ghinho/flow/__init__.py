"""Flows: what to collect from a customer, and in which stages."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ghinho.errors import FlowError, InvalidInput
from ghinho.fields import Field
from ghinho.flow.checks import problems
from ghinho.flow.code import resolve
from ghinho.flow.spec import FlowSpec, variants
from ghinho.flow.yamlfile import Place, YamlFile
from ghinho.language import files

BUNDLED = Path(__file__).parent.parent / "flows"


class Flow:
    """A flow, read and validated: `Flow("onboarding")` or `Flow("clinic.yaml")`. Only `name` is public."""

    def __init__(self, source: str | Path) -> None:
        self._file = YamlFile(_locate(source))
        self.spec = self._file.parse(FlowSpec)
        self.name = self.spec.name
        try:
            folder = self._file.path.parent
            self.languages = files.load(*((folder / name).resolve() for name in self.spec.language_files))
        except InvalidInput as error:
            raise self.error(("language_files",), str(error)) from error
        for place, problem in problems(self.spec, self.languages):
            raise self.error(place, problem)
        self.fields = {name: self._field(name) for stage in self.spec.stages for name in stage.collect}
        self.derivers = {
            name: self._function(("fields", name, "derive", "using"), spec.derive.using)
            for name, spec in self.spec.fields.items()
            if spec.derive and spec.derive.using
        }

    def __repr__(self) -> str:
        return f"Flow({str(self._file.path)!r})"

    def error(self, place: Place, problem: str) -> FlowError:
        return self._file.error(place, problem)

    def load(self, place: Place, reference: str) -> object:
        """The Python object that the flow names at that place."""
        try:
            return resolve(reference, self._file.path.parent)
        except LookupError as error:
            raise self.error(place, str(error)) from error

    def _function(self, place: Place, reference: str) -> Callable[[str], Any]:
        if not callable(function := self.load(place, reference)):
            raise self.error(place, f"{reference} is not a function")
        return function

    def _field(self, name: str) -> Field:
        spec = self.spec.fields[name]
        return Field(
            name,
            spec.type,
            cues=(*variants(spec.label), *spec.cues),
            choices=tuple((value, tuple(variants(wording))) for value, wording in spec.choices.items()),
            pattern=spec.pattern,
            minimum=spec.minimum,
            maximum=spec.maximum,
            validator=self._function(("fields", name, "validator"), spec.validator) if spec.validator else None,
        )


def _locate(source: str | Path) -> Path:
    bundled = {path.stem: path for path in sorted(BUNDLED.glob("*.yaml"))}
    if isinstance(source, str) and source in bundled:
        return bundled[source]
    try:
        if Path(source).is_file():
            return Path(source)
    except OSError as error:
        raise FlowError(f"cannot read the flow file: {error.strerror}") from error
    raise FlowError(f"there is no flow file {source}; the bundled flows are {', '.join(bundled)}")
