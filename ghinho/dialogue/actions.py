"""A tool that needs the customer's yes: the question, and what counts as its answer."""

import json
import re
from collections.abc import Mapping, Sequence

from ghinho.dialogue.parts import Prompt
from ghinho.dialogue.scene import Scene
from ghinho.dialogue.voice import Voice
from ghinho.flow.spec import ANY_LANGUAGE, Wording
from ghinho.language.analysis import Analysis, analyze
from ghinho.language.labels import Tags
from ghinho.language.text import words
from ghinho.understanding.commands import Ask, Command, NeedStaff, No, RequestTool, RunTool, Speak, Tell, Unclear, Yes

_SLOT = re.compile(r"\{(\w+)\}")
_IDLE: Tags = frozenset({"yes", "particle", "filler", "self", "request", "calling", "thanks", "this", "pointing"})
_HEDGES: Tags = frozenset({"but", "later", "wait", "no"})


def request(name: str, arguments: Mapping[str, object], wording: Wording | bool, *, by_model: bool) -> RequestTool:
    written = json.dumps(arguments, ensure_ascii=False, sort_keys=True, default=str)
    return RequestTool(name, written, {} if isinstance(wording, bool) else wording, by_model)


def question(asked: RequestTool, scene: Scene) -> Prompt:
    wording = Voice(scene.flow, scene.profile).variants(asked.wording)[0] if asked.wording else ""
    by = "model" if asked.by_model else "pattern"
    return Prompt("tool", shown={"tool": asked.name, "arguments": asked.arguments, "wording": wording, "by": by})


def worded(shown: Mapping[str, str], voice: Voice) -> str:
    """The flow's question with its slots filled, or a plain one. Every argument is shown either way."""
    arguments = {key: _plain(value, voice) for key, value in json.loads(shown["arguments"]).items()}
    slots = {slot.lower() for slot in _SLOT.findall(shown["wording"])}
    rest = [f"{_spaced(key)}: {value}" for key, value in arguments.items() if value and key.lower() not in slots]
    details = f" ({'; '.join(rest)})" if rest else ""
    if not shown["wording"]:
        return voice.say("ask_tool", action=_spaced(shown["tool"]), details=details)
    return voice.own({ANY_LANGUAGE: [shown["wording"]]}, **{k.lower(): v for k, v in arguments.items()}) + details


def with_answer(commands: Sequence[Command], text: str, exchange: str, scene: Scene, at: str) -> list[Command]:
    """A plain yes to the question runs the tool. One that is hedged, or typed before it was shown, is asked again.

    `exchange` is the customer's request and that question, whose words a yes may repeat: "yes, cancel it".
    """
    dialogue, shown = scene.dialogue, scene.dialogue.shown
    if dialogue.pending != "tool" or scene.handed_over or No() in commands:
        return list(commands)
    read = analyze(text, scene.flow.languages)
    nods, is_hedged = bool(read.tags) and "yes" in read.tags[0], _is_hedged(read, shown["arguments"])
    said = {word.folded for word, tags in zip(read.words, read.tags, strict=True) if tags.isdisjoint(_IDLE)}
    if nods and said and said <= {word.folded for word in words(exchange)} and not is_hedged:
        commands = [Yes(), *(each for each in commands if isinstance(each, Speak | RequestTool))]
    if not any(isinstance(each, Yes) for each in commands):
        if not (nods and any(isinstance(each, Tell | Ask) for each in commands)):
            return list(commands)
        is_hedged = True
    name, arguments, by_model = shown["tool"], shown["arguments"], shown["by"] == "model"
    others = [each for each in commands if isinstance(each, RequestTool)]
    others = [each for each in others if (each.name, each.arguments) != (name, arguments)]
    kept = [each for each in commands if not isinstance(each, Yes | RequestTool | Tell | Unclear | NeedStaff)]
    if "started" not in shown and (others or dialogue.shown_at >= at or is_hedged):
        wording = {ANY_LANGUAGE: [shown["wording"]]} if shown["wording"] else {}
        told = [each for each in commands if isinstance(each, Tell) and by_model]
        return [*kept, *told, RequestTool(name, arguments, wording, by_model), *others[:1]]
    return [*(each for each in kept if not isinstance(each, Ask)), RunTool(name, arguments, by_model)]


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
