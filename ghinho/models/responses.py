"""Reading what a provider sent back: whether the reply is whole, its text without reasoning, or why a call failed."""

import re
from collections.abc import Iterator, Mapping

from langchain_core.messages import AIMessage

OVERRAN = "it overran its output cap"
STOPPED = "its provider stopped or refused the reply"
SHORT_WAIT = 2.0
_ENDINGS = ("finish_reason", "normalized_finish_reason", "stop_reason", "stopReason", "done_reason", "status")
_TOO_LONG = {"length", "max_tokens", "max_output_tokens", "model_length", "model_context_window_exceeded"}
_BROKEN_OFF = {
    "content_filter", "content_filtered", "guardrail_intervened", "safety", "sensitive", "recitation", "refusal",
    "incomplete", "failed", "error", "abort", "cancelled", "pause_turn", "insufficient_system_resource",
}  # fmt: skip
_REASONING_ENDS = re.compile(r"</(?:think|thinking|thought)>|\[/THINK\]", re.IGNORECASE)
_REASONING_STARTS = re.compile(r"<(?:think|thinking|thought)>|\[THINK\]", re.IGNORECASE)
_HTTP_CAUSES = {
    401: "the API key was refused",
    403: "the API key may not use this model",
    404: "the server knows no model of that name",
    429: "the rate limit or quota is used up",
}
_OPENAI_HINTS = {401: "; check OPENAI_API_KEY", 404: "; check the name and OPENAI_BASE_URL"}


def flaw(response: AIMessage, *, always_says_stop: bool) -> str | None:
    """Why a reply is not whole."""
    endings = {str(ending).lower() for key in _ENDINGS if (ending := response.response_metadata.get(key))}
    if endings & _TOO_LONG:
        return OVERRAN
    if endings & _BROKEN_OFF or response.additional_kwargs.get("refusal"):
        return STOPPED
    if always_says_stop and endings.isdisjoint(("stop", "tool_call")):
        return STOPPED
    return "a tool call's arguments were not JSON" if response.invalid_tool_calls else None


def spoken(response: AIMessage) -> str:
    """The text without reasoning, whose opening tag may have been part of the server's own prompt."""
    return _REASONING_STARTS.split(_REASONING_ENDS.split(response.text)[-1])[0].strip()


def status(error: BaseException) -> int | None:
    codes = (getattr(each, name, None) for each in _chain(error) for name in ("status_code", "code"))
    return next((code for code in codes if isinstance(code, int) and code >= 400), None)


def pause(error: Exception) -> float | None:
    """The seconds after which a failed call is worth making again, if a customer can wait that long."""
    code = status(error)
    if not (_is(error, "Connect") if code is None else code in (408, 409, 429) or code >= 500):
        return None
    responses = (getattr(each, "response", None) for each in _chain(error))
    headers: Mapping[str, str] = next(
        (each.headers for each in responses if each is not None and hasattr(each, "headers")), {}
    )
    if "retry-after" not in headers:
        return None if code == 429 else SHORT_WAIT / 4
    try:
        seconds = float(headers["retry-after"])
    except ValueError:  # a date
        return None
    return seconds if 0 <= seconds <= SHORT_WAIT else None


def cause(error: Exception, *, speaks_openai: bool) -> str:
    """Plain words for a failed call. The error's own text may quote the prompt or the key, so it is left out."""
    if code := status(error):
        hint = _OPENAI_HINTS.get(code, "") if speaks_openai else ""
        return f"{_HTTP_CAUSES.get(code, 'the server refused the request')}{hint} (HTTP {code})"
    if _is(error, "Timeout"):
        return "it did not answer in time"
    return "its server cannot be reached" if _is(error, "Connect") else f"it raised {type(error).__name__}"


def _is(error: Exception, kind: str) -> bool:
    return kind in type(error).__name__


def _chain(error: BaseException) -> Iterator[BaseException]:
    """The error, and the client's own that LangChain wrapped in it."""
    yield error
    if error.__cause__:
        yield error.__cause__
