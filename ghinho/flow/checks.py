"""What makes a well-formed flow file a workable flow."""

import re
from collections.abc import Iterator

from ghinho.fields import TYPES
from ghinho.flow.spec import ANY_LANGUAGE, Condition, FieldSpec, FlowSpec, Wording, variants
from ghinho.flow.yamlfile import Place, unknown
from ghinho.guard import names_secret
from ghinho.language.files import Languages
from ghinho.profile import NAME, TIER

Problems = Iterator[tuple[Place, str]]
_ONLY_FOR = {"choices": "choice", "pattern": "pattern", "minimum": "number", "maximum": "number"}


def problems(flow: FlowSpec, languages: Languages) -> Problems:
    if flow.language not in languages.codes:
        yield ("language",), unknown("a known language", flow.language, languages.codes)
    yield from _wording(("purpose",), flow.purpose, languages)
    yield from _stages(flow, languages)
    order = [name for stage in flow.stages for name in stage.collect]
    for name, spec in flow.fields.items():
        place = ("fields", name)
        yield from _field(place, name, spec, languages)
        if name not in order:
            yield place, "no stage collects this field"
            continue
        earlier = {each: flow.fields[each] for each in order[: order.index(name)]}
        yield from _condition((*place, "when"), spec.when, earlier)
        if spec.derive:
            yield from _condition((*place, "derive", "when"), spec.derive.when, earlier)
            if spec.derive.source not in earlier:
                yield (*place, "derive", "from"), unknown("an earlier field", spec.derive.source, list(earlier))
    for i, tool in enumerate(flow.tools):
        yield from _pattern(("tools", i, "pattern"), tool.pattern)


def _stages(flow: FlowSpec, languages: Languages) -> Problems:
    names, collected = set(), set()
    for i, stage in enumerate(flow.stages):
        place, last = ("stages", i), i == len(flow.stages) - 1
        if stage.name in names:
            yield place, f"two stages are named '{stage.name}'"
        names.add(stage.name)
        if last and stage.kinds:
            yield place, "the last stage is where customers end up, so it has only a name and `say`; add one"
        if not last and len(stage.kinds) != 1:
            yield place, "a stage does exactly one of: collect, consent, confirm, review"
        for j, name in enumerate(stage.collect):
            if name not in flow.fields:
                yield (*place, "collect", j), unknown("a field", name, list(flow.fields))
            if name in collected:
                yield (*place, "collect", j), f"'{name}' is collected twice"
            collected.add(name)
        for key in ("consent", "say"):
            yield from _wording((*place, key), getattr(stage, key), languages)


def _field(place: Place, name: str, spec: FieldSpec, languages: Languages) -> Problems:
    for text in (name, *variants(spec.label), *variants(spec.ask), *spec.cues):
        if secret := names_secret(text, languages):
            yield place, f"this asks for a secret ({secret}), and ghinho never stores one"
    if spec.type not in TYPES:
        yield (*place, "type"), unknown("a field type", spec.type, list(TYPES))
    if name == NAME and spec.type != "name":
        yield (*place, "type"), f"'{NAME}' holds the customer's name, so its type is name"
    if name == TIER:
        yield place, f"'{TIER}' is set by the company, never by the customer; choose another name"
    for key, kind in _ONLY_FOR.items():
        if key in spec.model_fields_set and spec.type != kind:
            yield (*place, key), f"only a field of type {kind} has this"
    if spec.type == "choice" and len(spec.choices) < 2:
        yield place, "a choice needs two or more `choices`"
    if spec.type == "pattern" and not spec.pattern:
        yield place, "a field of type pattern needs a `pattern`"
    if spec.minimum is not None and spec.maximum is not None and spec.minimum > spec.maximum:
        yield (*place, "minimum"), "this is above the maximum"
    yield from _pattern((*place, "pattern"), spec.pattern)
    for key in ("label", "ask", "why"):
        yield from _wording((*place, key), getattr(spec, key), languages)
    for choice, wording in spec.choices.items():
        yield from _wording((*place, "choices", choice), wording, languages)


def _condition(place: Place, condition: Condition, earlier: dict[str, FieldSpec]) -> Problems:
    for name, wanted in condition.items():
        if name not in earlier:
            yield (*place, name), unknown("an earlier field", name, list(earlier))
            continue
        possible = ["yes", "no"] if earlier[name].type == "yes_no" else list(earlier[name].choices)
        for value in wanted:
            if possible and value not in possible:
                yield (*place, name), unknown("one of its values", value, possible)


def _wording(place: Place, wording: Wording, languages: Languages) -> Problems:
    for code in wording:
        if code != ANY_LANGUAGE and code not in languages.codes:
            yield (*place, code), unknown("a known language", code, languages.codes)


def _pattern(place: Place, pattern: str | None) -> Problems:
    try:
        if pattern and re.fullmatch(pattern, ""):
            yield place, "this pattern matches empty text"
    except (re.error, OverflowError, RecursionError) as error:
        yield place, f"not a regular expression: {error}"
