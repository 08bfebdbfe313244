"""Any LangChain chat model, with the built-in one behind it for when a call fails or returns nonsense."""

import json
import logging
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import BaseMessage, ToolCall

from ghinho import tokens
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.models import Answered, Briefing, Understood, prompts
from ghinho.models.builtin import BuiltinModel, with_care
from ghinho.models.calling import Provider, Unreachable
from ghinho.models.masking import Mask
from ghinho.models.vetting import Nonsense, vet_reply, vet_summary
from ghinho.state import Usage
from ghinho.understanding import Reading, Situation
from ghinho.understanding.noting import quoted_note

MAX_MESSAGE_TOKENS = 1000
MAX_TOOL_ROUNDS = 3
MAX_NOTES = 2
log = logging.getLogger("ghinho")


class ChatModel:
    def __init__(self, llm: BaseChatModel, flow: Flow) -> None:
        self._provider, self._flow = Provider(llm), flow
        self._builtin = BuiltinModel(flow.languages)
        self._mask = Mask()
        self._failure: str | None = None

    @property
    def usage(self) -> Usage:
        return replace(self._provider.usage, fell_back=self._failure is not None, failure=self._failure)

    def understand(self, text: str, situation: Situation, reading: Reading) -> Understood:
        """The model may add to what the rules found. It never replaces a value."""
        ruled = self._builtin.understand(text, situation, reading)
        settled = {*situation.known, *ruled.values, *reading.refused, *reading.deferred}
        wanted = {each.name: each.type for each in situation.fields if each.name not in settled}
        if not reading.rest or (reading.is_question and not wanted):
            return ruled
        data = {"fields": wanted, "asked": situation.asked, "message": tokens.clip(text, MAX_MESSAGE_TOKENS)}
        try:
            values, notes = _proposals(self._text(prompts.task("understand", data, self._mask), as_json=True))
        except (Nonsense, Unreachable) as failure:
            self._fall_back(failure)
            return ruled
        for name, raw in self._mask.reveal(values).items():
            if name in wanted and isinstance(raw, str) and (value := reading.admit(name, clean(raw))):
                ruled.values[name] = value
        for proposed in self._mask.reveal(notes[:MAX_NOTES]):
            quote, kind = clean(str(proposed.get("quote"))), str(proposed.get("kind"))
            note = quoted_note(quote, kind, reading.rest, self._flow.languages)
            if note and not any(note.text in each.text or each.text in note.text for each in ruled.notes):
                ruled.notes.append(note)
        return ruled

    def answer(self, briefing: Briefing) -> Answered:
        if briefing.documents and briefing.documents[0].kind == "lesson":  # staff chose those words
            return self._builtin.answer(briefing)
        try:
            for _ in range(MAX_TOOL_ROUNDS + 1):
                response = self._provider.call(prompts.conversation(briefing, self._mask), tools=briefing.tools)
                if not response.tool_calls or _rounds(briefing) >= MAX_TOOL_ROUNDS:
                    break
                briefing.observations += briefing.run_tools([self._vet_call(call) for call in response.tool_calls])
            if briefing.results and all(result.status == "error" for result in briefing.results):
                return self._builtin.answer(briefing)  # says so, where a model might make a result up
            reply = vet_reply(self._mask.reveal(clean(response.text).strip()), briefing, briefing.voice.flow)
            return replace(self._builtin.answer(briefing), text=" ".join(with_care(briefing, [reply])))
        except (Nonsense, Unreachable) as failure:
            self._fall_back(failure)
            return self._builtin.answer(briefing)

    def summarize(self, previous: str, messages: Sequence[BaseMessage], limit: int) -> str:
        said = [[message.name or message.type, message.text] for message in messages if message.text]
        data = {"previous": previous, "messages": said, "words": limit // 3}
        try:
            summary = self._mask.reveal(self._text(prompts.task("summarize", data, self._mask)))
            return tokens.clip(vet_summary(summary, [previous, *(text for _, text in said)], self._flow), limit)
        except (Nonsense, Unreachable) as failure:
            self._fall_back(failure)
            return self._builtin.summarize(previous, messages, limit)

    def _text(self, prompt: list[BaseMessage], *, as_json: bool = False) -> str:
        return clean(self._provider.call(prompt, as_json=as_json).text).strip()

    def _vet_call(self, call: ToolCall) -> ToolCall:
        written = json.dumps(call["args"], ensure_ascii=False)
        if len(written) > 2000 or guard(written, self._flow.languages).text != written:
            raise Nonsense("a tool call's arguments were too long or looked like a secret")
        return ToolCall(name=call["name"], args=self._mask.reveal(call["args"]), id=call["id"])

    def _fall_back(self, failure: Exception) -> None:
        if self._failure != str(failure):
            log.warning("the chat model failed, so the built-in one stepped in: %s", failure)
        self._failure = str(failure)


def _rounds(briefing: Briefing) -> int:
    return len(briefing.observations) - len(briefing.results)


def _proposals(text: str) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    try:
        data = json.loads(text[text.find("{") : text.rfind("}") + 1])
    except (ValueError, RecursionError):
        raise Nonsense("it did not answer in JSON") from None
    values, notes = data.get("values") or {}, data.get("notes") or []
    typed = isinstance(values, dict) and isinstance(notes, list) and all(isinstance(note, dict) for note in notes)
    if not typed or (data and data.keys().isdisjoint(("values", "notes"))):
        raise Nonsense("its JSON had the wrong shape")
    return values, notes
