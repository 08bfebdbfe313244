"""Any LangChain chat model, with the built-in one behind it for when a call fails or returns nonsense."""

import json
import logging
import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolCall

from ghinho import tokens
from ghinho.deadline import within
from ghinho.errors import InvalidInput
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.models import Briefing, Understood, prompts
from ghinho.models.builtin import BuiltinModel, with_care
from ghinho.models.masking import Mask
from ghinho.models.vetting import Nonsense, vet_reply, vet_summary
from ghinho.state import Usage
from ghinho.understanding import Reading, Situation
from ghinho.understanding.noting import quoted_note

SECONDS = 30
MAX_OUTPUT_TOKENS = 1000
MAX_MESSAGE_TOKENS = 1000
MAX_TOOL_ROUNDS = 3
MAX_NOTES = 2
_HTTP_CAUSES = {
    401: "the API key was refused; check OPENAI_API_KEY",
    403: "the API key may not use this model",
    404: "the server knows no model of that name; check the name and OPENAI_BASE_URL",
    429: "the rate limit or quota is used up",
}
log = logging.getLogger("ghinho")


class Unreachable(Exception):
    """The call itself failed."""


def connect(name: str) -> BaseChatModel:
    """ChatOpenAI, set up from the usual OPENAI_* variables. A server of one's own needs no key."""
    key = os.environ.get("OPENAI_API_KEY")
    if not (key or os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE")):
        raise InvalidInput(f"the model {name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own")
    from langchain_openai import ChatOpenAI

    return ChatOpenAI(
        model=name,
        api_key=lambda: key or "none",
        timeout=SECONDS,
        max_retries=1,
        max_completion_tokens=MAX_OUTPUT_TOKENS,
    )


class ChatModel:
    def __init__(self, llm: BaseChatModel, flow: Flow) -> None:
        self.usage = Usage()
        self._llm, self._flow = llm, flow
        self._builtin = BuiltinModel(flow.languages)
        self._mask = Mask()
        self._outage: Unreachable | None = None  # after one, the rest of the turn does not wait for the model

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

    def answer(self, briefing: Briefing) -> str:
        if briefing.documents and briefing.documents[0].kind == "lesson":  # staff chose those words
            return self._builtin.answer(briefing)
        try:
            for _ in range(MAX_TOOL_ROUNDS + 1):
                response = self._call(prompts.conversation(briefing, self._mask), tools=briefing.tools)
                if not response.tool_calls or _rounds(briefing) >= MAX_TOOL_ROUNDS:
                    break
                briefing.observations += briefing.run_tools([self._vet_call(call) for call in response.tool_calls])
            if briefing.results and all(result.status == "error" for result in briefing.results):
                return self._builtin.answer(briefing)  # says so, where a model might make a result up
            reply = vet_reply(self._mask.reveal(clean(response.text).strip()), briefing, briefing.voice.flow)
            return " ".join(with_care(briefing, [reply]))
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
        return clean(self._call(prompt, as_json=as_json).text).strip()

    def _call(self, prompt: list[BaseMessage], *, as_json: bool = False, tools: Sequence[Any] = ()) -> AIMessage:
        if self._outage:
            raise self._outage
        self.usage = replace(self.usage, calls=self.usage.calls + 1)
        speaks_openai = hasattr(self._llm, "openai_api_base")
        options: dict[str, Any] = {"response_format": {"type": "json_object"}} if as_json and speaks_openai else {}
        try:
            llm = self._llm.bind_tools(tools) if tools else self._llm
            response = within(SECONDS, lambda: llm.invoke(prompt, **options))
        except Exception as error:  # a provider's client can raise anything
            if type(error).__name__ == "LengthFinishReasonError":
                raise Nonsense("it overran its output cap") from error
            self._outage = Unreachable(_cause(error))
            raise self._outage from error
        reported = response.usage_metadata and response.usage_metadata["total_tokens"]
        spent = reported or sum(tokens.count(message.text) for message in (*prompt, response))
        self.usage = replace(self.usage, model_tokens=self.usage.model_tokens + spent)
        if response.response_metadata.get("finish_reason") == "length":
            raise Nonsense("it overran its output cap")
        return response

    def _vet_call(self, call: ToolCall) -> ToolCall:
        written = json.dumps(call["args"], ensure_ascii=False)
        if len(written) > 2000 or guard(written, self._flow.languages).text != written:
            raise Nonsense("a tool call's arguments were too long or looked like a secret")
        return ToolCall(name=call["name"], args=self._mask.reveal(call["args"]), id=call["id"])

    def _fall_back(self, failure: Exception) -> None:
        if self.usage.failure != str(failure):
            log.warning("the chat model failed, so the built-in one stepped in: %s", failure)
        self.usage = replace(self.usage, fell_back=True, failure=str(failure))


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


def _cause(error: Exception) -> str:
    """Plain words for a failed call. The error's own text may quote the prompt or the key, so it is left out."""
    if isinstance(status := getattr(error, "status_code", None), int):
        return f"{_HTTP_CAUSES.get(status, 'the server refused the request')} (HTTP {status})"
    kind = type(error).__name__
    if "Timeout" in kind:
        return "it did not answer in time"
    return "its server cannot be reached" if "Connect" in kind else f"it raised {kind}"
