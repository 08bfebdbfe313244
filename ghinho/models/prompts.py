"""Building what a chat model is sent."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from ghinho import tokens
from ghinho.dialogue.scene import Scene
from ghinho.dialogue.voice import Voice
from ghinho.fields import FILE_TYPES
from ghinho.flow import Flow
from ghinho.models import Briefing
from ghinho.models.masking import Mask
from ghinho.records import Found

MAX_HIT_TOKENS = 400
MAX_PASSAGE_TOKENS = 1200
LAST_TURNS = 4  # messages
MAX_TURN_TOKENS = 120
MAX_MESSAGE_TOKENS = 1000
_PENDING = {  # what a model is told of the questions whose wording may not show it
    "confirm": "yes or no: are the details that were read back right?",
    "card": "yes or no: are the details that were read from the ID card right?",
    "open": "the assistant's own last question",
}


@cache
def _texts() -> dict[str, str]:
    texts: dict[str, str] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return texts


def system_text(flow: Flow) -> str:
    return "\n\n".join(filter(None, (_texts()["system"], flow.instructions)))


def for_a_host() -> str:
    return _texts()["host"]


def task(name: str, data: dict[str, Any], mask: Mask) -> list[BaseMessage]:
    return [SystemMessage(_texts()[name]), _as_data(mask.hide(data))]


def understanding(text: str, earlier: Sequence[BaseMessage], scene: Scene, mask: Mask) -> list[BaseMessage]:
    voice, dialogue = Voice(scene.flow, scene.profile), scene.dialogue
    said = [each for each in earlier if each.type in ("human", "ai") and each.text][-LAST_TURNS:]
    names = [name for name in scene.flow.fields if name not in scene.progress.unwanted] if scene.case else []
    pending = f"the field {dialogue.asked}" if dialogue.pending in ("field", "change") else dialogue.pending
    data = {
        "fields": {name: _field(name, scene, voice) for name in names},
        "forms": {each.name: voice.title(each) for each in scene.host.forms if each is not scene.flow or not names},
        "last_turns": [[_speaker(each), tokens.clip(mask.hide(each.text), MAX_TURN_TOKENS)] for each in said],
        "pending": _PENDING.get(pending or "", pending),
        "message": tokens.clip(mask.hide(text), MAX_MESSAGE_TOKENS),
    }
    if dated := next((scene.flow.fields[name] for name in names if scene.flow.specs[name].type == "date"), None):
        data["today"] = f"{dated.today():%A %Y-%m-%d}"
    return task("understand", data, mask)


def _field(name: str, scene: Scene, voice: Voice) -> dict[str, Any]:
    spec, held = scene.flow.specs[name], scene.known.get(name)
    held = held and (voice.value(name, held) if spec.type in FILE_TYPES else held)
    options = {choice: voice.value(name, choice) for choice in spec.choices}
    told = {"label": voice.label(name), "type": spec.type, "unit": voice.own(spec.unit), "options": options}
    return {key: value for key, value in told.items() if value} | ({"held": tokens.clip(held, 50)} if held else {})


def _speaker(message: BaseMessage) -> str:
    return "customer" if message.type == "human" else message.name or "assistant"


def conversation(briefing: Briefing, mask: Mask, *, can_search: bool) -> list[BaseMessage]:
    system, *earlier, latest = briefing.messages
    voice = briefing.voice
    private = {
        "stage": briefing.stage.replace("_", " "),
        "profile": {name: tokens.clip(value, MAX_HIT_TOKENS // 4) for name, value in briefing.profile.items()},
        "memories": memories_as_data(briefing.memories),
        "message": latest.text,
    }
    passages = [
        {"n": number, "source": _source(each), "text": tokens.clip(each.text, MAX_PASSAGE_TOKENS)}
        for number, each in enumerate(briefing.passages, 1)
    ]
    data = {"language": voice.language_name, **voice.form, "passages": passages, "can_search": can_search}
    data |= mask.hide(private)
    return [system, *_masked(earlier, mask), _as_data(data), *_masked(briefing.observations, mask)]


def memories_as_data(memories: Sequence[Found]) -> list[dict[str, str]]:
    return [
        {
            "kind": "internal" if each.second_hand else each.kind,
            "date": each.at[:10],
            "text": tokens.clip(each.text, MAX_HIT_TOKENS // 2),
        }
        for each in memories
        if each.kind != "profile"
    ]


def _source(found: Found) -> str:
    """The document's title and the headings, or the question that staff answered."""
    if found.kind == "lesson":
        return f"staff's answer to: {found.title}" if found.title else "an answer that staff wrote"
    name, *headings = found.source.split(" › ")
    return " › ".join(dict.fromkeys([found.title or name, *headings]))


def _as_data(data: dict[str, Any]) -> HumanMessage:
    return HumanMessage(json.dumps(data, ensure_ascii=False))


def _masked(messages: Sequence[BaseMessage], mask: Mask) -> list[BaseMessage]:
    masked: list[BaseMessage] = []
    for message in messages:
        text = mask.hide(message.text)
        if message.type == "system":  # the summary quotes the customer, so it does not speak as the system
            masked.append(HumanMessage(text))
        elif isinstance(message, AIMessage):
            calls = [{**call, "args": mask.hide(call["args"])} for call in message.tool_calls]
            masked.append(AIMessage(text, tool_calls=calls))
        else:
            masked.append(message.model_copy(update={"content": text}))
    return masked
