"""Reading what a customer tells staff. It answers their questions, so its values are only ever probable."""

from collections.abc import Iterator
from dataclasses import replace

from ghinho import understanding
from ghinho.dialogue.scene import Scene
from ghinho.fields import FILE_TYPES
from ghinho.language.text import fold
from ghinho.understanding import Reading, Situation
from ghinho.understanding.commands import ProbableValue
from ghinho.understanding.requests import claims_as_own, request_in


def after_staff(scene: Scene, text: str) -> Scene:
    """With what that message of a staff member asks for in place of the last question."""
    fields = tuple({name: field for it in in_each_form(scene) for name, field in it.flow.fields.items()}.values())
    request, dialogue = request_in(text, fields, scene.host.languages) if fields else None, scene.dialogue
    requested, elsewhere = (request.fields, request.elsewhere) if request else (dialogue.awaited, dialogue.elsewhere)
    return replace(scene, dialogue=replace(dialogue, requested=list(requested), elsewhere=elsewhere))


def overheard(text: str, scene: Scene) -> list[ProbableValue]:
    """The values in a message to staff, read as if those that the customer gave them earlier were on file."""
    found = {name: value for each in in_each_form(scene) for name, value in _values(text, each.as_offered, scene)}
    return [ProbableValue(*each) for each in found.items()]


def with_bare_value(reading: Reading, text: str, scene: Scene) -> Reading:
    """In answer to the read-back, a value with no label corrects the one that it fits, or else is the next one."""
    if reading.values or reading.unplaced or reading.mentioned or reading.is_question or reading.agrees:
        return reading
    fields, situation = scene.flow.fields, scene.situation(text)
    for names in (scene.dialogue.shown, scene.as_offered.progress.askable[:1]):
        typed = (name for name in names if fields[name].type not in (*FILE_TYPES, "text", "yes_no"))
        asking = {name: replace(_asking_for(name, situation), prompted=fields[name].type != "name") for name in typed}
        readings = {name: understanding.understand(text, each, scene.flow.languages) for name, each in asking.items()}
        if fits := {name: each.values[name] for name, each in readings.items() if name in each.values}:
            first = readings[next(iter(fits))]
            return first if len(fits) == 1 else replace(first, values={}, unplaced=fits, agrees=None)
    return reading


def in_each_form(scene: Scene) -> list[Scene]:
    """With no form in hand, a value may be for any that the customer could start."""
    return [scene] if scene.flow.has_form else [scene.turned_to(flow) for flow in scene.host.forms]


def _values(text: str, scene: Scene, thread: Scene) -> Iterator[tuple[str, str]]:
    flow, dialogue = scene.flow, thread.dialogue
    fields = tuple(flow.fields.values())
    requested = [name for name in dialogue.awaited if name in flow.fields and name not in scene.progress.unwanted]
    asked = None if dialogue.elsewhere else scene.next_field
    situation = Situation(fields, scene.known, asked, prompted=False, recent=tuple(dialogue.recent))
    situations = [_asking_for(name, situation) for name in sorted(requested, key=scene.known.__contains__)]
    readings = (understanding.understand(text, each, flow.languages) for each in situations or [situation])
    reading = max(readings, key=lambda each: len(each.values))
    if dialogue.elsewhere == "person" and not claims_as_own(text, fields, flow.languages):
        return
    for name, value in (_only_place(reading) | dict(reading.values)).items():
        kind, held = flow.fields[name].type, thread.known.get(name, "")
        is_of_a_thing = dialogue.elsewhere and kind != "name" and name not in reading.mentioned
        is_a_short_name = kind == "name" and set(fold(value).split()) < set(fold(held).split())
        if not (kind in FILE_TYPES or is_of_a_thing or is_a_short_name):
            yield name, value


def _asking_for(name: str, situation: Situation) -> Situation:
    """A field that staff ask for reads as missing, so that a bare value can answer."""
    known = {each: value for each, value in situation.known.items() if each != name}
    return replace(situation, known=known, asked=name, prompted=True)


def _only_place(reading: Reading) -> dict[str, str]:
    return dict(reading.unplaced) if len(reading.unplaced) == 1 else {}
