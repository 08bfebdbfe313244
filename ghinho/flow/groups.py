"""Spelling a group out as plain fields: `references.1.name`, `references.1.phone`, `references.2.name`, …"""

from collections.abc import Iterator

from ghinho.fields import Member
from ghinho.flow.spec import Condition, FieldSpec, variants

GROUP = "group"
MOST_ITEMS = 10


def size(group: FieldSpec) -> tuple[int, int]:
    """How many items the group needs, and how many it takes."""
    least = int(group.minimum) if group.minimum is not None else int(not group.optional)
    return 0 if group.optional else least, max(least, 1) if group.maximum is None else int(group.maximum)


def spelled_out(name: str, spec: FieldSpec) -> Iterator[tuple[str, FieldSpec, Member | None]]:
    """The field itself, or each field of each item of a group, with the group's scope and condition."""
    if spec.type != GROUP:
        yield name, spec, None
        return
    least, most = size(spec)
    cues = (*(variants(spec.label) or [name.replace("_", " ")]), *spec.cues)
    for number in range(1, most + 1):
        names = {key: f"{name}.{number}.{key}" for key in spec.fields}
        for key, inner in spec.fields.items():
            rule = inner.derive and inner.derive.model_copy(
                update={
                    "source": names.get(inner.derive.source, inner.derive.source),
                    "when": _renamed(inner.derive.when, names),
                }
            )
            inherited = {"scope": spec.scope, "when": spec.when | _renamed(inner.when, names), "derive": rule}
            inherited["why"] = inner.why or spec.why
            yield names[key], inner.model_copy(update=inherited), Member(name, number, key, number > least, cues)


def _renamed(condition: Condition, names: dict[str, str]) -> Condition:
    return {names.get(name, name): wanted for name, wanted in condition.items()}
