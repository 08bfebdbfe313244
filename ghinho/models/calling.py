"""Calling a chat model, as its provider expects to be called. docs/providers.md lists the rules."""

import logging
import os
import re
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, SystemMessage

from ghinho import tokens
from ghinho.deadline import within
from ghinho.errors import InvalidInput
from ghinho.models import responses
from ghinho.models.aliases import Aliases
from ghinho.models.dialects import dialect_of
from ghinho.models.history import History
from ghinho.models.vetting import Nonsense
from ghinho.state import Usage

SECONDS = 30
MAX_OUTPUT_TOKENS = 8192  # a reasoning model's thinking counts too
SMALL_OUTPUT_TOKENS = 1000
_CAP_VARIABLE = "GHINHO_MAX_OUTPUT_TOKENS"
_CUT_OFF = {"LengthFinishReasonError": responses.OVERRAN, "ContentFilterFinishReasonError": responses.STOPPED}
_ABOUT_CAP = re.compile(r"max_\w*tokens|maximum context length")
log = logging.getLogger("ghinho")

# What a server may refuse, and a call can do without.
_JSON = "JSON mode"
_OTHER_CALLS = "tool calls that it did not make"
_OWN_CALLS = "its own tool calls"
_TOOLS = "tools"
_CAP = "the output cap"


class Unreachable(Exception):
    """The call itself failed."""


def connect(name: str) -> BaseChatModel:
    """ChatOpenAI, set up from the usual OPENAI_* variables. A server of one's own needs no key."""
    key = os.environ.get("OPENAI_API_KEY")
    if not (key or os.environ.get("OPENAI_BASE_URL") or os.environ.get("OPENAI_API_BASE")):
        raise InvalidInput(f"the model {name} needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own")
    cap = os.environ.get(_CAP_VARIABLE, "").strip() or str(MAX_OUTPUT_TOKENS)
    if not re.fullmatch(r"[1-9][0-9]{0,8}", cap):
        raise InvalidInput(f"{_CAP_VARIABLE} must be a whole number above 0, such as {MAX_OUTPUT_TOKENS}")
    from ghinho.models.compatible import Compatible

    return Compatible(
        model=name, api_key=lambda: key or "none", timeout=SECONDS, max_retries=0, max_completion_tokens=int(cap)
    )


class Provider:
    """One turn's calls. A failed one raises `Unreachable`, and a reply that was cut off `Nonsense`."""

    def __init__(self, llm: BaseChatModel) -> None:
        self.usage = Usage()
        self._dialect = dialect_of(llm)
        self._llm = self._dialect.llm or llm
        cap = getattr(llm, "max_tokens", None) if self._dialect.speaks_openai else None
        self._has_large_cap = (cap or 0) > SMALL_OUTPUT_TOKENS
        self._history = History()
        self._outage: Unreachable | None = None  # after one, the rest of the turn does not wait for the model

    def call(self, prompt: list[BaseMessage], *, as_json: bool = False, tools: Sequence[Any] = ()) -> AIMessage:
        """The reply's text and tool calls. `as_json` is for a call without tools, whose text may still be prose."""
        if self._outage:
            raise self._outage
        self.usage = replace(self.usage, calls=self.usage.calls + 1)
        if as_json and not any("json" in message.text.lower() for message in prompt):  # OpenAI insists on the word
            prompt = [SystemMessage("Answer with one JSON object."), *prompt]
        try:
            aliases = Aliases(tools)
            response = self._negotiate(prompt, aliases, as_json)
        except Exception as error:  # a provider's client can raise anything
            if flaw := _CUT_OFF.get(type(error).__name__):
                raise Nonsense(flaw) from error
            failure = Unreachable(responses.cause(error, speaks_openai=self._dialect.speaks_openai))
            self._outage = None if _is_refusal(error) else failure
            raise failure from error
        reported = response.usage_metadata and response.usage_metadata["total_tokens"]
        spent = reported or sum(tokens.count(message.text) for message in (*prompt, response))
        self.usage = replace(self.usage, model_tokens=self.usage.model_tokens + spent)
        if flaw := responses.flaw(response, always_says_stop=self._dialect.always_says_stop):
            raise Nonsense(flaw)
        text = responses.spoken(response)
        calls = [aliases.received(call) for call in self._history.keep(response, prompt)]
        return AIMessage(text, tool_calls=calls)

    def _negotiate(self, prompt: list[BaseMessage], aliases: Aliases, as_json: bool) -> AIMessage:
        """Ask again without whatever the server may have refused, and once more after a passing failure."""
        deadline, has_paused = time.monotonic() + SECONDS, False
        known = self._dialect.refused - {_TOOLS}  # offered every time, as some servers answer 400 to one garbled call
        dropped: list[str] = []
        while True:
            used = self._features(prompt, aliases, as_json, {*known, *dropped})
            try:
                response = self._send(prompt, aliases, used, deadline - time.monotonic())
            except Exception as error:
                if suspect := _suspect(error, used):
                    dropped.append(suspect)
                elif not has_paused and (seconds := responses.pause(error)) is not None:
                    has_paused = True
                    time.sleep(seconds)
                else:
                    raise
                continue
            if dropped and dropped[-1] not in self._dialect.refused:
                self._dialect.refused.add(dropped[-1])
                log.warning("the chat model's server refused %s, so the call was made another way", dropped[-1])
            return response

    def _features(self, prompt: list[BaseMessage], aliases: Aliases, as_json: bool, without: set[str]) -> list[str]:
        """What a request uses, likeliest to be refused first."""
        dialect = self._dialect
        has_tools = bool(aliases.schemas) and _TOOLS not in without
        takes_calls = _TOOLS not in without and (has_tools or not dialect.checks_calls)
        wanted = {
            _JSON: as_json and dialect.json_mode,
            _OTHER_CALLS: takes_calls and not dialect.checks_calls and self._history.has_other_calls(prompt),
            _OWN_CALLS: takes_calls and self._history.has_own_calls(prompt),
            _TOOLS: has_tools,
            _CAP: self._has_large_cap,
        }
        return [feature for feature, is_wanted in wanted.items() if is_wanted and feature not in without]

    def _send(self, prompt: list[BaseMessage], aliases: Aliases, used: list[str], seconds: float) -> AIMessage:
        if seconds <= 0:
            raise TimeoutError
        messages = self._history.shaped(prompt, aliases, own=_OWN_CALLS in used, others=_OTHER_CALLS in used)
        options = {**self._dialect.options, **(self._dialect.json_mode if _JSON in used else {})}
        if self._has_large_cap and _CAP not in used:
            options["max_tokens"] = SMALL_OUTPUT_TOKENS
        llm = self._llm.bind_tools(aliases.schemas) if _TOOLS in used else self._llm
        return within(seconds, lambda: llm.invoke(messages, **options))


def _is_refusal(error: Exception) -> bool:
    """Whether the request was at fault, and not the server."""
    return responses.status(error) in (400, 422) or isinstance(error, NotImplementedError)


def _suspect(error: Exception, used: list[str]) -> str | None:
    """The feature to give up next. Tools and the cap are worth too much to be given up on a guess."""
    if not _is_refusal(error):
        return None
    said = str(error).lower()
    if _CAP in used and _ABOUT_CAP.search(said):
        return _CAP
    kept = {_CAP} if "tool" in said or isinstance(error, NotImplementedError) else {_CAP, _TOOLS}
    return next((feature for feature in used if feature not in kept), None)
