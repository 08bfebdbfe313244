"""Calling a chat model, as its provider expects to be called."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage

from ghinho import tokens
from ghinho.deadline import within
from ghinho.errors import InvalidInput
from ghinho.models.vetting import Nonsense
from ghinho.state import Usage

SECONDS = 30
MAX_OUTPUT_TOKENS = 1000
_HTTP_CAUSES = {
    401: "the API key was refused; check OPENAI_API_KEY",
    403: "the API key may not use this model",
    404: "the server knows no model of that name; check the name and OPENAI_BASE_URL",
    429: "the rate limit or quota is used up",
}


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


class Provider:
    """One turn's calls. A failed one raises `Unreachable`, and a reply that was cut off `Nonsense`."""

    def __init__(self, llm: BaseChatModel) -> None:
        self.usage = Usage()
        self._llm = llm
        self._outage: Unreachable | None = None  # after one, the rest of the turn does not wait for the model

    def call(self, prompt: list[BaseMessage], *, as_json: bool = False, tools: Sequence[Any] = ()) -> AIMessage:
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


def _cause(error: Exception) -> str:
    """Plain words for a failed call. The error's own text may quote the prompt or the key, so it is left out."""
    if isinstance(status := getattr(error, "status_code", None), int):
        return f"{_HTTP_CAUSES.get(status, 'the server refused the request')} (HTTP {status})"
    kind = type(error).__name__
    if "Timeout" in kind:
        return "it did not answer in time"
    return "its server cannot be reached" if "Connect" in kind else f"it raised {kind}"
