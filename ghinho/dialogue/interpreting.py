"""From what was read in a message to its commands. The question that is pending decides what a reply means."""

from collections.abc import Iterator, Mapping, Set
from typing import get_args

from ghinho.dialogue.scene import Scene
from ghinho.flow.progress import accepts
from ghinho.language.analysis import analyze
from ghinho.language.cues import DialogueCue
from ghinho.language.labels import Tags
from ghinho.language.lexicon import listed
from ghinho.language.text import fold
from ghinho.understanding import Reading, commands
from ghinho.understanding.commands import Command, No, StartFlow, Yes

Cues = Set[DialogueCue]


def picked(text: str, scene: Scene) -> list[Command]:
    """The commands of a message that is one of the last reply's options, and otherwise none."""
    typed, options = " ".join(text.lower().split()), scene.dialogue.options
    meant = [each for each in options if each.lower() == typed] or [each for each in options if fold(each) == typed]
    meant = meant or _topics(scene, typed)
    if len(meant) != 1 or scene.handed_over:
        return []
    command = commands.from_data(options[meant[0]])
    return [commands.Pick(meant[0]), _as_an_answer(command, scene)] if _still_fits(command, scene) else []


def interpret(reading: Reading, values: Mapping[str, str], cues: Cues, scene: Scene) -> list[Command]:
    """`values` are the reading's, with any that a chat model added. See `acts` for the rest of a message."""
    found = list(_of_the_speaker(reading, scene))
    if scene.handed_over:
        return found
    if removal := _removal(reading, values, cues, scene):
        return [*found, removal]
    found += _of_the_case(reading, values, cues, scene)
    found += _of_fields(reading, values, scene, leaves=commands.Pause() in found)
    found += _yes_or_no(reading, cues, scene)
    found += _questions(reading, cues, scene)
    found += (commands.SmallTalk(kind) for kind in get_args(commands.Courtesy) if kind in reading.acts)
    if reading.rest and commands.Pause() not in found:
        found.append(commands.Ask(reading.rest) if reading.is_question else commands.Tell(reading.rest))
        is_prompted = scene.dialogue.pending == "field" and scene.is_prompted
        if (
            scene.asked
            and is_prompted
            and not (reading.is_question or cues or reading.disputed or "wait" in reading.acts)
        ):
            found.append(commands.Unclear(scene.asked))
    return found


def _topics(scene: Scene, typed: str) -> list[str]:
    """The topic that a number or "the second" picks, or a yes when there is but one. Another question comes first."""
    topics = [text for text, command in scene.dialogue.options.items() if command["type"] == "show_topic"]
    if not topics or scene.dialogue.pending:
        return []
    read = analyze(typed, scene.flow.languages)
    idle: Tags = frozenset({"filler", "particle", "article", "number", "self", "this", "yes", "polite_yes"})
    places = [(word.text, i, i + 1) for i, word in enumerate(read.typed) if word.text in ("1", "2", "3")]
    places += (each[:3] for each in listed(scene.flow.languages, "numbers", "positions").longest(read.typed))
    others = [i for i, tags in enumerate(read.tags) if tags.isdisjoint(idle)]
    if not places:
        return topics if not others and any("yes" in tags for tags in read.tags) else []
    place, first, last = int(places[0][0]), *places[0][1:]
    is_alone = all(first <= i < last or i < first <= 2 for i in others)  # a word or two may lead it, as in "item 2"
    return [topics[place - (place > 0)]] if is_alone and place <= len(topics) and "?" not in typed else []


def _still_fits(command: Command, scene: Scene) -> bool:
    """The flow may have been edited since the option was shown."""
    match command:
        case commands.SetValue(field, value) if scene.dialogue.pending == "place":
            return field in scene.flow.fields and accepts(scene.flow, field, value)
        case commands.SetValue(field, value):
            spec = scene.flow.specs.get(field)
            return bool(spec and value in (("yes", "no") if spec.type == "yes_no" else spec.choices))
        case StartFlow(flow):
            return any(each.name == flow for each in scene.host.forms)
    return True


def _as_an_answer(command: Command, scene: Scene) -> Command:
    """A yes to an offer is a request for what was offered."""
    dialogue = scene.dialogue
    if isinstance(command, Yes) and dialogue.pending == "person":
        return commands.AskForPerson()
    if isinstance(command, Yes) and dialogue.pending == "start":
        return start if _still_fits(start := StartFlow(dialogue.shown["flow"]), scene) else command
    return command


def _of_the_speaker(reading: Reading, scene: Scene) -> Iterator[Command]:
    profile, form = scene.profile, reading.address_form
    is_unsure = profile.address_form and form in scene.flow.languages.merged("dialogue").get("unsure_forms", ())
    language = None if reading.language == profile.language else reading.language
    form = None if is_unsure or form == profile.address_form else form
    if language or form:
        yield commands.Speak(language, form)


def _removal(reading: Reading, values: Mapping[str, str], cues: Cues, scene: Scene) -> Command | None:
    """An item is taken out, or one more is declined. With a value or one of its fields, it is a correction."""
    if values or reading.refused:
        return None
    if "removes" in cues and reading.item:
        members = [name for name, each in scene.flow.fields.items() if each.member and each.member[:2] == reading.item]
        if reading.mentioned <= {members[0]} or reading.mentioned >= set(members):
            return commands.Remove(*reading.item) if any(name in scene.known for name in members) else None
    asked = scene.asked if scene.is_prompted and not reading.is_question else None
    if "no_more" in cues and asked in scene.progress.optional and asked and scene.flow.fields[asked].member:
        return commands.Defer(asked)
    return None


def _of_the_case(reading: Reading, values: Mapping[str, str], cues: Cues, scene: Scene) -> Iterator[Command]:
    case, is_about_a_field = scene.case, values or reading.refused or reading.mentioned
    if "withdraws_consent" in cues:
        yield commands.WithdrawConsent() if case else commands.NeedStaff()
    if "needs_staff" in cues:
        yield commands.NeedStaff()
    elif case and case.status == "open" and "goodbye" in reading.acts and not is_about_a_field:
        yield commands.Pause()
    if reading.wants_person:
        yield commands.AskForPerson()
    has_begun = scene.flow.name in scene.profile.cases
    if ("start" in reading.acts and case) or (values and not has_begun and not reading.is_question):
        yield StartFlow(scene.flow.name)


def _of_fields(reading: Reading, values: Mapping[str, str], scene: Scene, *, leaves: bool) -> Iterator[Command]:
    yield from (commands.SetValue(name, value) for name, value in values.items())
    yield from (commands.BadValue(name, why.reason, why.details) for name, why in reading.refused.items())
    if leaves:
        return
    if reading.unplaced:
        yield commands.Unplaced(dict(reading.unplaced))
    disputed, shown = set(reading.disputed), scene.dialogue.shown
    named = (reading.mentioned - reading.inquired) & shown.keys()
    if scene.dialogue.pending == "place" and len(named) == 1 and not (values or reading.is_question):
        yield from (commands.SetValue(name, shown[name]) for name in named)
        return
    is_read_back = scene.dialogue.pending in ("confirm", "which", "card") or scene.is_offering
    if is_read_back and not (values or reading.unplaced or reading.is_question or reading.agrees):
        disputed |= reading.singled_out - reading.inquired  # naming a field is how one says which is wrong
        if _leaves_the_item_open(disputed, scene):
            disputed = set()
            yield No()
    yield from (commands.Dispute(name) for name in scene.flow.fields if name in disputed)
    yield from (commands.Defer(name) for name in scene.flow.fields if name in reading.deferred)


def _leaves_the_item_open(names: Set[str], scene: Scene) -> bool:
    """Whether they are one field of several items, as "my mother's phone" is of every reference."""
    members = [scene.flow.fields[name].member for name in names]
    return len(members) > 1 and all(members) and len({each.key for each in members if each}) == 1


def _yes_or_no(reading: Reading, cues: Cues, scene: Scene) -> Iterator[Command]:
    pending = scene.dialogue.pending
    takes_leave = scene.dialogue.brief and reading.acts & {"thanks", "goodbye"} and "vouches" not in cues
    accepts_an_offer = reading.nods and pending in ("person", "start")  # these lose nothing
    if (reading.agrees or accepts_an_offer) and not takes_leave:  # after an aside, "ok thanks" is for the aside
        yes = Yes(explicit="vouches" in cues)
        yield yes if reading.values else _as_an_answer(yes, scene)
    elif reading.agrees is False:
        is_of_a_field = pending == "consent" and reading.mentioned  # "I have no insurance"
        if not is_of_a_field:
            yield No()


def _questions(reading: Reading, cues: Cues, scene: Scene) -> Iterator[Command]:
    fields = scene.flow.fields
    if "identity" in reading.acts:
        yield commands.AskIdentity()
    yield from (commands.AskHeld(name) for name in fields if name in reading.inquired)
    if reading.asks_why:
        named = [name for name in fields if name in reading.mentioned] or [scene.asked or ""]
        yield from (commands.AskWhy(name) for name in named if name)
    has_applied = scene.case and scene.progress.status != "open"
    signs_up_again = has_applied and "signing_up" in cues and "?" not in reading.rest
    if (scene.case or scene.is_final) and ("status" in cues or signs_up_again):
        yield commands.AskStatus()
