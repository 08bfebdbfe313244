"""Building what a chat model is sent."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage

from ghinho import tokens
from ghinho.flow import Flow
from ghinho.models import Briefing
from ghinho.models.masking import Mask

MAX_HIT_TOKENS = 400


@cache
def _texts() -> dict[str, str]:
    texts: dict[str, str] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return texts


def system_text(flow: Flow) -> str:
    return "\n\n".join(filter(None, (_texts()["system"], flow.instructions)))


def task(name: str, data: dict[str, Any], mask: Mask) -> list[BaseMessage]:
    return [SystemMessage(_texts()[name]), _as_data(mask.hide(data))]


def conversation(briefing: Briefing, mask: Mask) -> list[BaseMessage]:
    system, *earlier, latest = briefing.messages
    voice = briefing.voice
    private = {
        "stage": briefing.stage,
        "profile": {name: tokens.clip(value, MAX_HIT_TOKENS // 4) for name, value in briefing.values.items()},
        "memories": [
            {
                "kind": "internal" if each.second_hand else each.kind,
                "date": each.at[:10],
                "text": tokens.clip(each.text, MAX_HIT_TOKENS // 2),
            }
            for each in briefing.memories
            if each.kind != "profile"
        ],
        "message": latest.text,
    }
    passages = [{"source": each.source, "text": tokens.clip(each.text, MAX_HIT_TOKENS)} for each in briefing.documents]
    data = {"language": voice.language_name, **voice.form, "passages": passages, **mask.hide(private)}
    return [system, *_masked(earlier, mask), _as_data(data), *_masked(briefing.observations, mask)]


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
