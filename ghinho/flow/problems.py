"""What makes a well-formed flow file a workable flow."""

import re
from collections.abc import Iterator
from datetime import date

from ghinho.fields import FILE_TYPES, TYPES
from ghinho.fields.bounds import day_of
from ghinho.flow.groups import GROUP, MOST_ITEMS, size, spelled_out
from ghinho.flow.spec import ANY_LANGUAGE, Condition, FieldSpec, FlowSpec, ServerSpec, Tools, Wording, variants
from ghinho.flow.yamlfile import Place, unknown
from ghinho.guard import names_secret
from ghinho.language.files import Languages
from ghinho.profile import NAME, TIER

Problems = Iterator[tuple[Place, str]]
_ONE_CARD = "a flow has one id_card, the customer's own; for any other photo use the type file"
_ONLY_FOR = {
    "choices": ("choice",),
    "pattern": ("pattern",),
    "minimum": ("number", "date", GROUP),
    "maximum": ("number", "date", GROUP),
    "unit": ("number",),
    "fields": (GROUP,),
}


def problems(flow: FlowSpec, languages: Languages) -> Problems:
    if flow.language not in languages.codes:
        yield ("language",), unknown("a known language", flow.language, languages.codes)
    for key in ("label", "purpose"):
        yield from _wording((key,), getattr(flow, key), languages)
    for key in ("starts_with", "repeatable", "checks"):
        if getattr(flow, key) and len(flow.stages) == 1:
            yield (key,), "only a flow with a form has this, and this one has a single stage"
    yield from _stages(flow, languages)
    order = [name for stage in flow.stages for name in stage.collect]
    for name, spec in flow.fields.items():
        place = ("fields", name)
        yield from _field(place, name, spec, languages)
        if name not in order:
            yield place, "no stage collects this field"
            continue
        earlier = {each: flow.fields[each] for each in order[: order.index(name)] if flow.fields[each].type != GROUP}
        yield from _dependencies(place, spec, earlier)
        if spec.type == GROUP:
            yield from _group(place, spec, earlier, languages)
            if taken := next((each for each, *_ in spelled_out(name, spec) if each in flow.fields), None):
                yield ("fields", taken), f"the group '{name}' stores a value under this name; choose another"
    for name in [name for name, spec in flow.fields.items() if spec.type == "id_card"][1:]:
        yield ("fields", name), _ONE_CARD
    yield from _tools(("tools",), flow.tools, languages)
    for i, server in enumerate(flow.mcp):
        yield from _server(("mcp", i), server)
        yield from _tools(("mcp", i, "tools"), server.tools, languages)


def _tools(place: Place, tools: Tools, languages: Languages) -> Problems:
    for i, tool in enumerate(tools):
        yield from _pattern((*place, i, "pattern"), tool.pattern)
        if isinstance(tool.confirm, dict):
            yield from _wording((*place, i, "confirm"), tool.confirm, languages)


def _server(place: Place, server: ServerSpec) -> Problems:
    if bool(server.command) == bool(server.url):
        yield place, "a server has either a `command` or a `url`"
    for key, needed in (("env", "command"), ("headers", "url")):
        if getattr(server, key) and not getattr(server, needed):
            yield (*place, key), f"only a server with a `{needed}` has this"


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
    if spec.type not in (*TYPES, GROUP):
        yield (*place, "type"), unknown("a field type", spec.type, [*TYPES, GROUP])
    if name == NAME and spec.type != "name":
        yield (*place, "type"), f"'{NAME}' holds the customer's name, so its type is name"
    if name == TIER:
        yield place, f"'{TIER}' is set by the company, never by the customer; choose another name"
    if name == NAME and spec.scope == "case":
        yield (*place, "scope"), "the customer's name belongs to their profile"
    for key, kinds in _ONLY_FOR.items():
        if key in spec.model_fields_set and spec.type not in kinds:
            yield (*place, key), f"only a field of type {' or '.join(kinds)} has this"
    for key in ("derive", "validator"):
        if getattr(spec, key) and spec.type in FILE_TYPES:
            yield (*place, key), "a file comes only from the customer's attachment, so its field does not have this"
    if spec.type == "choice" and len(spec.choices) < 2:
        yield place, "a choice needs two or more `choices`"
    if spec.type == "pattern" and not spec.pattern:
        yield place, "a field of type pattern needs a `pattern`"
    yield from _range(place, spec)
    yield from _pattern((*place, "pattern"), spec.pattern)
    for key in ("label", "ask", "why", "unit"):
        yield from _wording((*place, key), getattr(spec, key), languages)
    for choice, wording in spec.choices.items():
        yield from _wording((*place, "choices", choice), wording, languages)


def _range(place: Place, spec: FieldSpec) -> Problems:
    bounds = []
    for key in ("minimum", "maximum"):
        bound = getattr(spec, key)
        if bound is None:
            continue
        if spec.type == "date":
            try:
                bound = day_of(str(bound), date.today()).toordinal()
            except (ValueError, OverflowError):
                yield (*place, key), "write a day as 2027-04-23, today, today + 30d or today - 18y (d, w, m or y)"
        elif spec.type == GROUP and bound not in range(key == "maximum", MOST_ITEMS + 1):
            yield (*place, key), f"a group has from 1 to {MOST_ITEMS} items, or a minimum of 0"
        elif isinstance(bound, str):
            yield (*place, key), "expected a number"
        bounds.append(bound)
    if bounds != sorted(bounds):
        yield (*place, "minimum"), "this is above the maximum"


def _group(place: Place, group: FieldSpec, earlier: dict[str, FieldSpec], languages: Languages) -> Problems:
    if not group.fields:
        yield place, "a group needs `fields`"
    for key in sorted({"ask", "derive", "validator"} & group.model_fields_set):
        yield (*place, key), "put this on one of the group's fields"
    for key, spec in group.fields.items():
        within = (*place, "fields", key)
        if spec.type == GROUP:
            yield within, "a group cannot hold another group"
        if spec.type == "id_card":
            yield within, _ONE_CARD
        if "scope" in spec.model_fields_set:
            yield (*within, "scope"), "put this on the group"
        if key == next(iter(group.fields)) and (spec.when or spec.derive) and len(set(size(group))) > 1:
            yield within, "the first field asks whether there is one more item, so it has no `when` or `derive`"
        yield from _field(within, f"{place[-1]}.{key}", spec, languages)
        yield from _dependencies(within, spec, earlier)
        earlier = earlier | {key: spec}


def _dependencies(place: Place, spec: FieldSpec, earlier: dict[str, FieldSpec]) -> Problems:
    yield from _condition((*place, "when"), spec.when, earlier)
    if spec.derive:
        yield from _condition((*place, "derive", "when"), spec.derive.when, earlier)
        if spec.derive.source not in earlier:
            yield (*place, "derive", "from"), unknown("an earlier field", spec.derive.source, list(earlier))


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
