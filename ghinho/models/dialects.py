"""What differs between LangChain's classes for OpenAI-compatible servers, Anthropic, Gemini and Ollama."""

import weakref
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from langchain_core.language_models import BaseChatModel


@dataclass
class Dialect:
    """How to call one model, and what its server has been found to refuse."""

    llm: BaseChatModel | None = None  # a copy that does not retry, as a client sleeps through any Retry-After
    options: Mapping[str, Any] = field(default_factory=dict)
    json_mode: Mapping[str, Any] = field(default_factory=dict)
    speaks_openai: bool = False
    always_says_stop: bool = False  # so any other ending is a reply that was cut off
    checks_calls: bool = False  # takes only tool calls that it made, and only beside their tools
    refused: set[str] = field(default_factory=set)


_known: dict[int, Dialect] = {}  # by id, as models are not hashable


def dialect_of(llm: BaseChatModel) -> Dialect:
    if id(llm) not in _known:
        _known[id(llm)] = _recognized(llm)
        weakref.finalize(llm, _known.pop, id(llm), None)
    return _known[id(llm)]


def _recognized(llm: BaseChatModel) -> Dialect:
    if hasattr(llm, "openai_api_base"):
        json_mode = {"response_format": {"type": "json_object"}}
        return Dialect(_openai_without_retries(llm), json_mode=json_mode, speaks_openai=True)
    match getattr(llm, "_llm_type", None):
        case "anthropic-chat":  # its JSON mode needs a schema
            return Dialect(_anthropic_without_retries(llm), checks_calls=True)
        case "chat-google-generative-ai":  # its `max_retries` counts attempts
            json_type = {"response_mime_type": "application/json"}
            return Dialect(options={"max_retries": 1}, json_mode=json_type, always_says_stop=True)
        case "chat-ollama":
            return Dialect(json_mode={"format": "json"}, always_says_stop=True)
    return Dialect()


def _openai_without_retries(llm: object) -> BaseChatModel | None:
    root = getattr(llm, "root_client", None)
    if not isinstance(llm, BaseChatModel) or root is None or not root.max_retries:
        return None
    if getattr(llm, "client", None) is not root.chat.completions:  # the user's own
        return None
    root = root.with_options(max_retries=0)
    return llm.model_copy(update={"root_client": root, "client": root.chat.completions})


def _anthropic_without_retries(llm: object) -> BaseChatModel | None:
    if not isinstance(llm, BaseChatModel):  # a wrapper, such as `with_fallbacks` makes
        return None
    copy = llm.model_copy(update={"max_retries": 0})
    for cached in ("_client", "_client_params"):
        vars(copy).pop(cached, None)
    return copy
