"""What a chat model makes of a message, as far as the message bears it out."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, get_args

from ghinho.dialogue.scene import Scene
from ghinho.fields import FILE_TYPES, Field, Invalid
from ghinho.language.analysis import analyze
from ghinho.language.labels import Act
from ghinho.language.text import clean, fold
from ghinho.models.masking import Mask
from ghinho.models.vetting import Nonsense
from ghinho.records import Note
from ghinho.understanding import Reading
from ghinho.understanding.acts import ActGuess
from ghinho.understanding.commands import Command, ProbableValue, SuggestFlow
from ghinho.understanding.noting import quoted_note
from ghinho.understanding.reading import spelling

MAX_COMMANDS = 8
MAX_NOTES = 2
_ACTS: tuple[Act, ...] = tuple(act for act in get_args(Act) if act != "other")
_INTERPRETED = ("number", "date", "choice", "yes_no")  # any other value must stand in the message
_NEEDS_A_PLAIN_YES = ("consent", "withdraw", "restart", "tool")  # these cannot be undone


@dataclass
class Proposal:
    """Empty when the model had no opinion, so that the rules' stands."""

    has_opinion: bool = False
    act: Act = "other"
    about: set[str] = field(default_factory=set)  # the fields that the act names
    asks: bool = False
    agrees: bool | None = None
    values: dict[str, str] = field(default_factory=dict)  # the rules could read these too
    probable: dict[str, str] = field(default_factory=dict)
    disputed: set[str] = field(default_factory=set)
    flow: str | None = None
    notes: list[Note] = field(default_factory=list)

    @property
    def is_an_answer(self) -> bool:
        return bool(self.values or self.probable or self.disputed or self.agrees is not None)

    def guess(self, classified: ActGuess) -> ActGuess:
        """The model overrules a classifier in doubt. One that is sure of a call for help is never overruled."""
        if not self.has_opinion or classified.act == self.act:
            return classified._replace(is_sure=classified.is_sure or self.has_opinion)
        if classified.is_sure and classified.act in ("urgent", "person"):
            return classified
        is_explained = self.act != "other" or self.asks or self.is_an_answer
        return ActGuess(self.act, is_sure=True) if is_explained or not classified.is_sure else classified

    def added_to(self, reading: Reading, text: str) -> Reading:
        """It never replaces a value or an answer that the rules read."""
        return replace(
            reading,
            values={**self.values, **reading.values},
            disputed=(reading.disputed | self.disputed) - {*self.probable, *self.values},
            mentioned=(reading.mentioned | self.about) - self.probable.keys(),
            inquired=reading.inquired | self.about if self.act == "held" else reading.inquired,
            agrees=self.agrees if reading.agrees is None else reading.agrees,
            rest=reading.rest or (text if self.asks else ""),
            is_question=self.asks or reading.is_question,
        )

    def beside(self, ruled: list[Note]) -> list[Note]:
        """The rules' notes, and the model's that say something else."""
        return [*ruled, *(n for n in self.notes if not any(n.text in it.text or it.text in n.text for it in ruled))]

    @property
    def commands(self) -> Iterator[Command]:
        """Those that the policy puts to the customer as a question."""
        yield from (ProbableValue(name, value) for name, value in self.probable.items())
        if self.flow:
            yield SuggestFlow(self.flow, wanted=True)


def read_proposal(written: str, text: str, scene: Scene, reading: Reading, mask: Mask) -> Proposal:
    """Raises `Nonsense` if it is not the JSON that was asked for. A command that makes no sense is left out."""
    proposal = Proposal()
    for command in mask.reveal(_commands(written)):
        kind, name, quote = command["type"], command.get("field", ""), command.get("quote", "")
        is_a_field = name in scene.flow.fields
        if kind in _ACTS:
            proposal.act = kind if proposal.act == "other" or kind == "urgent" else proposal.act
            proposal.about |= {name} if is_a_field else set()
        elif kind == "question":
            proposal.asks = True
        elif kind == "value" and is_a_field and scene.flow.fields[name].type in FILE_TYPES:
            continue
        elif kind == "value" and is_a_field and name not in reading.values:
            _take_value(proposal, scene.flow.fields[name], command.get("value", ""), quote, text, scene, reading)
        elif kind == "wrong" and is_a_field and name in scene.known:
            proposal.disputed.add(name)
        elif kind in ("yes", "no") and _stands_in(quote, text) and _can_be_answered(scene, reading, kind):
            proposal.agrees = kind == "yes"
        elif kind == "start" and any(each.name == command.get("flow") for each in scene.host.forms):
            proposal.flow = None if command["flow"] == scene.flow.name and scene.case else command["flow"]
        elif kind == "note" and len(proposal.notes) < MAX_NOTES:
            note = quoted_note(quote, command.get("kind", ""), reading.rest, scene.flow.languages)
            proposal.notes += [note] if note else []
        elif kind != "chat":
            continue
        proposal.has_opinion = True
    if proposal.agrees and (proposal.probable or proposal.disputed or proposal.act != "other"):
        proposal.agrees = None
    return proposal


def _commands(written: str) -> list[dict[str, str]]:
    try:
        data = json.loads(written[written.find("{") : written.rfind("}") + 1])
    except (ValueError, RecursionError):
        raise Nonsense("it did not answer in JSON") from None
    listed = _in_the_first_format(data) if data.keys() <= {"values", "notes"} else data.get("commands")
    if not (isinstance(listed, list) and all(isinstance(each, dict) for each in listed)):
        raise Nonsense("its JSON had the wrong shape")
    plain = ({k: clean(str(v)) for k, v in each.items() if isinstance(v, str | int | float)} for each in listed)
    return [each for each in plain if "type" in each][:MAX_COMMANDS]


def _in_the_first_format(data: dict[str, Any]) -> list[dict[str, Any]] | None:
    """What stand-ins for a model, written against the first release, still send."""
    values, notes = data.get("values") or {}, data.get("notes") or []
    if not (isinstance(values, dict) and isinstance(notes, list) and all(isinstance(each, dict) for each in notes)):
        return None
    given = [{"type": "value", "field": name, "value": value, "quote": value} for name, value in values.items()]
    return [*given, *({**note, "type": "note"} for note in notes)]


def _take_value(
    proposal: Proposal, target: Field, raw: str, quote: str, text: str, scene: Scene, reading: Reading
) -> None:
    languages, is_interpreted = scene.flow.languages, target.type in _INTERPRETED
    if not scene.case or not _stands_in(quote if is_interpreted else raw, text):
        return
    if value := reading.admit(target.name, raw):
        proposal.values[target.name] = value
        return
    is_of_another = any(tags & {"other", "relation"} for tags in analyze(text, languages).tags)
    if is_of_another and not (is_interpreted or target.member):
        return
    try:
        value = target.check(raw, languages)
    except Invalid:
        return
    if value != scene.known.get(target.name):
        proposal.probable[target.name] = value


def _stands_in(quote: str, text: str) -> bool:
    return bool(spelling(quote)) and fold(spelling(quote)) in fold(spelling(text))


def _can_be_answered(scene: Scene, reading: Reading, answer: str) -> bool:
    pending = scene.dialogue.pending
    if answer == "yes" and (pending in _NEEDS_A_PLAIN_YES or reading.is_question):
        return False
    return pending in (*_NEEDS_A_PLAIN_YES, "value", "card", "confirm", "person", "start", "open")
