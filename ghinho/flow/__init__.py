"""Flows: what to collect from a customer, and in which stages.

`spec` is the file's shape, `yamlfile` reads it and `problems` validates it. `progress` derives where a case stands,
`checks` runs the flow's rules across fields, and `cases` keeps the stored cases in step with the values.
"""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

from ghinho.errors import FlowError, InvalidInput
from ghinho.fields import FILE_TYPES, Field, Member
from ghinho.flow.code import resolve
from ghinho.flow.groups import spelled_out
from ghinho.flow.guarding import giving_a_reason, giving_a_value
from ghinho.flow.problems import problems
from ghinho.flow.spec import FieldSpec, FlowSpec, variants
from ghinho.flow.yamlfile import Place, YamlFile
from ghinho.language import files

BUNDLED = Path(__file__).parent.parent / "flows"


class Flow:
    """A flow, read and validated: `Flow("onboarding")` or `Flow("clinic.yaml")`. Only `name` is public."""

    def __init__(self, source: str | Path) -> None:
        self._read(_locate(source, Path()), ())
        instructions = "\n\n".join(filter(None, (each.spec.instructions for each in self.served.values())))
        for flow in self.served.values():  # a thread has one system message, whichever case is active
            flow.instructions = instructions

    @classmethod
    @lru_cache(maxsize=64)
    def recorded(cls, definition: str) -> Self:
        """Another agent's flow, from its `definition`: enough to derive a stage, without running its Python."""
        flow = cls.__new__(cls)
        flow.spec, flow.languages, flow.runs_code = FlowSpec.model_validate_json(definition), files.load(), False
        flow._compile()
        return flow

    def __repr__(self) -> str:
        return f"Flow({str(self._file.path) if self.runs_code else self.name!r})"

    @property
    def definition(self) -> str:
        keys = {"name", "fields", "stages", "repeatable"}
        return self.spec.model_dump_json(include=keys, by_alias=True, exclude_unset=True)

    @property
    def folder(self) -> Path:
        """Where the files that it names are looked for."""
        return self._file.path.parent

    @property
    def has_form(self) -> bool:
        return len(self.stages) > 1

    @property
    def reminds(self) -> bool:
        return any(flow.spec.remind_after for flow in self.served.values())

    @property
    def steps(self) -> list[Callable[[Any], Any]]:
        """Those that it and its offered flows name, each once."""
        named = ((flow, ("steps", i), it) for flow in self.served.values() for i, it in enumerate(flow.spec.steps))
        return list(dict.fromkeys(flow._callable(place, reference) for flow, place, reference in named))

    @property
    def forms(self) -> list["Flow"]:
        """The flows in which an agent that serves this one can open a case."""
        return [flow for flow in self.served.values() if flow.has_form]

    def error(self, place: Place, problem: str) -> FlowError:
        return self._file.error(place, problem)

    def load(self, place: Place, reference: str) -> object:
        """The Python object that the flow names at that place."""
        try:
            return resolve(reference, self.folder)
        except LookupError as error:
            raise self.error(place, str(error)) from error

    def _read(self, path: Path, hosts: tuple["Flow", ...]) -> None:
        """`hosts` are the flows through which this one is offered, outermost first."""
        self._file, self.runs_code, self.instructions = YamlFile(path), True, ""
        self.spec = self._file.parse(FlowSpec)
        self._language_files: list[Path] = [*(hosts[-1]._language_files if hosts else ())]
        self._language_files += [(path.parent / name).resolve() for name in self.spec.language_files]
        try:
            self.languages = files.load(*dict.fromkeys(self._language_files))
        except InvalidInput as error:
            raise self.error(("language_files",), str(error)) from error
        for place, problem in problems(self.spec, self.languages):
            raise self.error(place, problem)
        self._compile()
        self.checks = {("checks", i): self._function(("checks", i), each) for i, each in enumerate(self.spec.checks)}
        self.served: dict[str, Flow] = {self.name: self}  # itself and all that it offers
        for i, source in enumerate(self.spec.offers):
            for name, flow in self._offered(("offers", i), source, (*hosts, self)).served.items():
                if not self.served.setdefault(name, flow)._file.path.samefile(flow._file.path):
                    raise self.error(("offers", i), f"two different flows are named '{name}'")

    def _offered(self, place: Place, source: str, hosts: tuple["Flow", ...]) -> "Flow":
        try:
            path = _locate(source, self.folder)
        except FlowError as error:
            raise self.error(place, str(error)) from error
        for i, host in enumerate(hosts):
            if path.samefile(host._file.path):
                circle = " → ".join(each.name for each in (*hosts[i:], host))
                raise self.error(place, f"flows cannot offer each other: {circle}")
        flow = Flow.__new__(Flow)
        flow._read(path, hosts)
        if not flow.forms:
            raise self.error(place, f"'{flow.name}' has no form to offer")
        return flow

    def _compile(self) -> None:
        """From here on a group is its plain fields, in `specs`, `fields` and `stages` alike."""
        self.name, self.stages = self.spec.name, []
        self.specs: dict[str, FieldSpec] = {}
        self.fields: dict[str, Field] = {}
        self.derivers: dict[str, Callable[[str], Any]] = {}
        for stage in self.spec.stages:
            plain = [each for name in stage.collect for each in spelled_out(name, self.spec.fields[name])]
            self.stages.append(stage.model_copy(update={"collect": [name for name, *_ in plain]}))
            for name, spec, member in plain:
                self._add_field(name, spec, member)
        self.takes_files = any(field.type in FILE_TYPES for field in self.fields.values())

    def _add_field(self, name: str, spec: FieldSpec, member: Member | None) -> None:
        place: Place = ("fields", member.group, "fields", member.key) if member else ("fields", name)
        validator = self._function((*place, "validator"), spec.validator) if spec.validator and self.runs_code else None
        if spec.derive and spec.derive.using and self.runs_code:
            self.derivers[name] = self._function((*place, "derive", "using"), spec.derive.using)
        self.specs[name] = spec
        self.fields[name] = Field(
            name,
            spec.type,
            cues=(*variants(spec.label), *spec.cues),
            choices=tuple((value, tuple(variants(wording))) for value, wording in spec.choices.items()),
            pattern=spec.pattern,
            minimum=spec.minimum if isinstance(spec.minimum, float) else None,
            maximum=spec.maximum if isinstance(spec.maximum, float) else None,
            earliest=spec.minimum if isinstance(spec.minimum, str) else None,
            latest=spec.maximum if isinstance(spec.maximum, str) else None,
            units=tuple(variants(spec.unit)),
            member=member,
            validator=validator,
            timezone=self.spec.timezone,
        )

    def _function(self, place: Place, reference: str) -> Callable[[Any], Any]:
        guarding = giving_a_reason if place[0] == "checks" else giving_a_value
        return guarding(self._callable(place, reference), self.languages)

    def _callable(self, place: Place, reference: str) -> Callable[[Any], Any]:
        if not callable(function := self.load(place, reference)):
            raise self.error(place, f"{reference} is not a function")
        return function


def _locate(source: str | Path, folder: Path) -> Path:
    bundled = {path.stem: path for path in sorted(BUNDLED.glob("*.yaml"))}
    if isinstance(source, str) and source in bundled:
        return bundled[source]
    try:
        if (folder / source).is_file():
            return folder / source
        is_stem = (folder / f"{source}.yaml").is_file()
    except OSError as error:
        raise FlowError(f"cannot read the flow file: {error.strerror}") from error
    hint = f"did you mean {source}.yaml?" if is_stem else f"the bundled flows are {', '.join(bundled)}"
    raise FlowError(f"there is no flow file {source}; {hint}")
