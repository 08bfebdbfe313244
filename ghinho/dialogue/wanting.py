"""Which files a message may bring, and the commands for those that it brought."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from ghinho import understanding
from ghinho.dialogue.card_talk import with_card_talk
from ghinho.dialogue.files import REFUSED_CARD
from ghinho.dialogue.scene import Scene
from ghinho.dialogue.starting import wish_in
from ghinho.fields import FILE_TYPES, Invalid
from ghinho.flow.cards import card_field, filled_by_card
from ghinho.inputs import Admitted
from ghinho.language.cues import dialogue_cues
from ghinho.understanding import Reading
from ghinho.understanding.commands import (
    BadValue,
    Command,
    Defer,
    Dispute,
    OfferCard,
    Received,
    SetValue,
    StartFlow,
    Tell,
    Unclear,
)

_TAKE_ANYTHING = (*FILE_TYPES, "text", "yes_no")  # or nothing that is typed


@dataclass(frozen=True)
class Wanted:
    fields: tuple[str, ...] = ()  # of type `file`, in the order that files fill them
    card: str | None = None  # the field that takes a photo of an ID card
    lacks_card: bool = False  # so a photo with no code was probably meant for it
    awaits_card: bool = False  # it has not been passed over, so a file of any kind probably was
    staff: bool = False

    @property
    def takes_any(self) -> bool:
        return bool(self.fields or self.staff)

    def __bool__(self) -> bool:
        return bool(self.takes_any or self.card)


def wanted_in(scene: Scene, caption: str, at: str) -> Wanted:
    """A card is known by its code, so it may come at any time. Any other file could be anything, so it must be due."""
    if scene.handed_over:
        is_open = scene.case and card_field(scene.flow) not in scene.progress.unwanted | scene.progress.behind_consent
        return Wanted(card=card_field(scene.flow) if is_open else None)
    wish = wish_in(caption, dialogue_cues(caption, scene.flow.languages), scene, lambda *_: 0.0)
    if start := next((each for each in wish.commands if isinstance(each, StartFlow)), None):
        scene = scene.turned_to(scene.host.served[start.flow], at)
    has_begun = scene.flow.name in scene.profile.cases
    if scene.flow.has_form and not has_begun:  # a card begins the form, as a typed value does
        scene = scene.turned_to(scene.flow, at)
    progress, changing = scene.progress, scene.dialogue.changing
    if not (scene.case and (progress.status == "open" or changing)):
        return Wanted()
    closed = progress.unwanted | progress.behind_consent
    fields = tuple(name for name in _due(scene, caption) if name not in closed) if has_begun else ()
    card = card_field(scene.flow)
    if not card or card in closed or (fields and card not in progress.missing):
        return Wanted(fields)
    lacks = has_begun and not scene.dialogue.card and (card not in scene.known or card in changing)
    return Wanted(fields, card, lacks, awaits_card=lacks and card in (*progress.missing, *changing))


def _due(scene: Scene, caption: str) -> list[str]:
    """Those that the caption names, or the one being asked for and those right after it, or those put off."""
    files = [name for name, field in scene.flow.fields.items() if field.type == "file"]
    if not files:
        return []
    unchecked = tuple(replace(field, validator=None) for field in scene.flow.fields.values())  # those run in the turn
    situation = replace(scene.situation(caption), fields=unchecked)
    named = understanding.understand(caption, situation, scene.flow.languages).mentioned
    dialogue, askable = scene.dialogue, scene.progress.askable
    ahead = [*dialogue.changing] or [name for name in askable if name not in dialogue.deferred]
    asked = list(takewhile(files.__contains__, ahead))
    meant = [name for name in files if name in named]
    if meant and not named.intersection(asked):
        return [name for name in meant if name not in scene.known] or meant
    asked.sort(key=lambda name: name not in named)
    return asked or [name for name in dialogue.deferred if name in files and name in askable]


def read_beside_files(text: str, scene: Scene, *, is_caption: bool) -> Reading:
    """Typing never fills a file's field. Asked for a card, the customer may answer the next question instead."""
    fields, situation = scene.flow.fields, scene.situation(text)
    kind = fields[situation.asked].type if situation.asked else None
    if is_caption and kind in ("text", "name"):
        situation = replace(situation, prompted=False)
    reading = understanding.understand(text, situation, scene.flow.languages)
    if kind == "id_card" and not (reading.deferred or is_caption):
        later = (name for name in scene.progress.askable if name not in (situation.asked, *scene.dialogue.deferred))
        if (instead := next(later, None)) and fields[instead].type not in _TAKE_ANYTHING:
            typed = understanding.understand(text, replace(situation, asked=instead), scene.flow.languages)
            reading = typed if len(typed.values) > len(reading.values) else reading
    reading = reading if is_caption else with_card_talk(reading, text, scene)
    typable = {name for name, field in fields.items() if field.type not in FILE_TYPES}
    return replace(
        reading,
        values={name: value for name, value in reading.values.items() if name in typable},
        refused={name: why for name, why in reading.refused.items() if name in typable},
        unplaced={name: value for name, value in reading.unplaced.items() if name in typable},
    )


def with_files(commands: Sequence[Command], files: Sequence[Admitted], scene: Scene, at: str) -> list[Command]:
    """The caption's commands, less those that only introduce a file, and then the files' own."""
    start = next((each for each in commands if isinstance(each, StartFlow)), None)
    flow, filled = scene.host.served[start.flow] if start else scene.flow, {each.field for each in files}
    if any(each.is_a_file for each in files):
        commands = [each for each in commands if not isinstance(each, Unclear | Tell)]
    commands = [each for each in commands if not (isinstance(each, Defer | Dispute) and each.field in filled)]
    if not start and filled & flow.fields.keys() and flow.name not in scene.profile.cases:
        commands.append(start := StartFlow(flow.name))
    scene = scene.turned_to(flow, at) if start else scene
    return [*commands, *(command for each in files for command in _commands(each, scene))]


def _commands(file: Admitted, scene: Scene) -> Iterator[Command]:
    """The case may have moved on since the file was admitted."""
    field, progress = scene.flow.fields.get(file.field), scene.progress
    if not file.field:
        yield Received(file.verdict)
    elif not (scene.case and field and field.type in FILE_TYPES) or file.field in progress.behind_consent:
        yield Received("unasked")
    elif file.verdict == "kept":
        yield SetValue(file.field, file.file)
    else:
        yield from _of_a_card(file, scene)


def _of_a_card(file: Admitted, scene: Scene) -> Iterator[Command]:
    """A card is one person's. If the flow refuses who that is, it has no use for the rest; an address can change."""
    values, is_refused = {}, False
    for part, name in filled_by_card(scene.flow).items():
        if part in file.card and name not in scene.progress.unwanted | scene.progress.behind_consent:
            try:
                values[name] = scene.flow.fields[name].check(file.card[part], scene.flow.languages)
            except Invalid as why:
                is_refused |= part != "address"
                yield BadValue(name, why.reason, why.details)
    yield REFUSED_CARD if is_refused else OfferCard({**values, file.field: file.file})
