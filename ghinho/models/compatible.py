"""ChatOpenAI for other makers' servers, which want back the reasoning and signatures that it drops."""

from typing import Any

from langchain_core.language_models import LanguageModelInput
from langchain_core.outputs import ChatResult
from langchain_openai import ChatOpenAI

_OF_MESSAGE = ("reasoning_content", "reasoning_details")  # DeepSeek and Kimi; OpenRouter
_OF_CALL = ("extra_content",)  # Gemini
_KEPT = "as_received"


class Compatible(ChatOpenAI):
    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        result = super()._create_chat_result(response, generation_info)
        for generation, choice in zip(result.generations, getattr(response, "choices", ()), strict=False):
            if calls := choice.message.tool_calls:
                kept = _extras(choice.message, _OF_MESSAGE), [_extras(call, _OF_CALL) for call in calls]
                generation.message.additional_kwargs[_KEPT] = kept
        return result

    def _get_request_payload(
        self, input_: LanguageModelInput, *, stop: list[str] | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        payload = super()._get_request_payload(input_, stop=stop, **kwargs)
        for message, sent in zip(self._convert_input(input_).to_messages(), payload.get("messages", ()), strict=False):
            of_message, of_calls = message.additional_kwargs.get(_KEPT, ({}, ()))
            sent.update(of_message)
            for call, extras in zip(sent.get("tool_calls", ()), of_calls, strict=False):
                call.update(extras)
        return payload


def _extras(received: object, keys: tuple[str, ...]) -> dict[str, Any]:
    return {key: value for key in keys if (value := getattr(received, key, None)) is not None}
