"""A tool that needs the customer's yes: the question, and what counts as its answer."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ghinho.dialogue.parts import Prompt
from ghinho.dialogue.scene import Scene
from ghinho.dialogue.voice import Voice
from ghinho.flow.spec import ANY_LANGUAGE, Wording
from ghinho.inputs import CustomerMessage
from ghinho.language.analysis import Analysis, analyze
from ghinho.language.labels import Tags
from ghinho.language.text import words
from ghinho.understanding.commands import Ask, Command, NeedStaff, No, RequestTool, RunTool, Speak, Tell, Unclear, Yes

_SLOT = re.compile(r"\{(\w+)\}")
_IDLE: Tags = frozenset(
    {
        "yes",
        "polite_yes",
        "acknowledging",
        "particle",
        "filler",
        "self",
        "request",
        "calling",
        "thanks",
        "this",
        "pointing",
    }
)
_HEDGES: Tags = frozenset({"but", "later", "wait", "no"})


def request(name: str, arguments: Mapping[str, object], wording: Wording | bool, *, by_model: bool) -> RequestTool:
    written = json.dumps(arguments, ensure_ascii=False, sort_keys=True, default=str)
    return RequestTool(name, written, {} if isinstance(wording, bool) else wording, by_model)


def question(asked: RequestTool, scene: Scene) -> Prompt:
    """It keeps the request, with the one wording that the customer is shown."""
    if asked.wording:
        asked = replace(asked, wording={ANY_LANGUAGE: Voice(scene.flow, scene.profile).variants(asked.wording)[:1]})
    return Prompt("tool", shown={"request": json.dumps(vars(asked), ensure_ascii=False)})


def request_in(kept: Mapping[str, str]) -> RequestTool:
    """That of a question's `shown`, or of the journal's entry."""
    return RequestTool(**json.loads(kept["request"]))


def worded(shown: Mapping[str, str], voice: Voice) -> str:
    """The flow's question with its slots filled, or a plain one. Every argument is shown either way."""
    asked = request_in(shown)
    arguments = {key: _plain(value, voice) for key, value in json.loads(asked.arguments).items()}
    slots = {slot.lower() for each in asked.wording.get(ANY_LANGUAGE, ()) for slot in _SLOT.findall(each)}
    rest = [f"{_spaced(key)}: {value}" for key, value in arguments.items() if value and key.lower() not in slots]
    details = f" ({'; '.join(rest)})" if rest else ""
    if not asked.wording:
        return voice.say("ask_tool", action=_spaced(asked.name), details=details)
    return voice.own(asked.wording, **{key.lower(): value for key, value in arguments.items()}) + details


def with_answer(commands: Sequence[Command], message: CustomerMessage, matched: str, scene: Scene) -> list[Command]:
    """A plain yes to the question runs the tool. One that says more, or was typed before it was shown, is asked again.

    A yes may repeat the question, and the words of the request that a pattern `matched`: "yes, cancel it".
    """
    dialogue = scene.dialogue
    if dialogue.unreported and not scene.handed_over:
        return _after_a_start(commands, message, scene)
    if dialogue.pending != "tool" or scene.handed_over or No() in commands:
        return list(commands)
    asked, read = request_in(dialogue.shown), analyze(message.text, scene.flow.languages)
    nods, is_hedged = bool(read.tags) and "yes" in read.tags[0], _is_hedged(read, asked.arguments)
    said = {word.folded for word, tags in zip(read.words, read.tags, strict=True) if tags.isdisjoint(_IDLE)}
    repeatable = words(f"{matched} {worded(dialogue.shown, Voice(scene.flow, scene.profile))}")
    new = said - {word.folded for word in repeatable}
    if nods and said and not (new or is_hedged):
        commands = [Yes(), *(each for each in commands if isinstance(each, Speak | RequestTool))]
    says_more = any(isinstance(each, Tell | Ask) for each in commands)
    if not (any(isinstance(each, Yes) for each in commands) or (nods and says_more)):
        return list(commands)
    others = [each for each in commands if isinstance(each, RequestTool) and not _is_same(each, asked)]
    kept = [each for each in commands if not isinstance(each, Yes | RequestTool | Tell | Unclear | NeedStaff)]
    if others or dialogue.shown_at >= message.at or is_hedged or says_more or new:
        told = [each for each in commands if isinstance(each, Tell) and asked.by_model]
        return [*kept, *told, asked, *others[:1]]
    return [*kept, RunTool(asked.name, asked.arguments, asked.by_model)]


def _after_a_start(commands: Sequence[Command], message: CustomerMessage, scene: Scene) -> list[Command]:
    """The tool was started by a turn that did not finish. Neither that question nor that request is open any more."""
    entry = scene.dialogue.unreported
    asked, is_run_again = request_in(entry), entry["started"] == message.message_id
    kept = [each for each in commands if not (scene.dialogue.pending == "tool" and isinstance(each, Yes | No))]
    if is_run_again or any(_is_same(each, asked) for each in kept):
        kept = [it for it in kept if not (isinstance(it, Ask | Tell | Unclear | NeedStaff) or _is_same(it, asked))]
    return [*kept, RunTool(asked.name, asked.arguments, asked.by_model)] if is_run_again else kept


def _is_same(command: Command, asked: RequestTool) -> bool:
    return isinstance(command, RequestTool) and (command.name, command.arguments) == (asked.name, asked.arguments)


def _is_hedged(read: Analysis, arguments: str) -> bool:
    doubts = any(each.asks or each.denies or each.supposes or each.has(*_HEDGES) for each in read.clauses)
    return doubts or not set(re.findall(r"\d+", read.text)) <= set(re.findall(r"\d+", arguments))


def _plain(value: object, voice: Voice) -> str:
    match value:
        case None:
            return ""
        case bool():
            return voice.say("yes" if value else "no")
        case int():
            return voice.number(str(value)) if value % 1000 == 0 else str(value)  # an amount, or else maybe an id
        case list():
            return ", ".join(_plain(each, voice) for each in value)
        case dict():
            return ", ".join(f"{_spaced(key)} {_plain(each, voice)}" for key, each in value.items())
    return " ".join(str(value).split())


def _spaced(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]+", " ", name).lower()
