"""The guard and the memory, for an agent that LangChain's `create_agent` made. Needs the `langchain` extra."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, SystemMessage, ToolMessage
from langgraph.config import get_config
from langgraph.types import Command
from pydantic import TypeAdapter

from ghinho.errors import missing_extra
from ghinho.hosting.ids import ids_in
from ghinho.hosting.messages import M, guarded, text_of, with_text
from ghinho.language.files import Languages
from ghinho.models.masking import Mask
from ghinho.models.prompts import for_a_host
from ghinho.runtime.lending import Lender

try:
    from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
except ImportError as error:
    raise missing_extra("The middleware", "langchain") from error

Request = ModelRequest[Any]
Response = ModelResponse[Any]


class Ghinho(AgentMiddleware[Any, Any, Any]):
    def __init__(self, lender: Lender, languages: Languages) -> None:
        self._lender, self._languages = lender, languages

    def before_agent(self, state: Any, runtime: Any) -> dict[str, Any] | None:
        """Take secrets out of the state, and notes from the messages that have no answer yet."""
        messages, (thread_id, customer_id) = guarded(state["messages"], self._languages), ids_in(get_config())
        if customer_id := self._lender.customer(customer_id, thread_id):
            answered = max((i + 1 for i, each in enumerate(messages) if each.type == "ai"), default=0)
            for i in range(answered, len(messages)):
                if messages[i].type == "human":
                    self._lender.note(customer_id, thread_id, messages[i].id, text_of(messages[i]), messages[:i])
        changed = [new for new, old in zip(messages, state["messages"], strict=True) if new != old]
        return {"messages": changed} if changed else None

    async def abefore_agent(self, state: Any, runtime: Any) -> dict[str, Any] | None:
        return await asyncio.to_thread(self.before_agent, state, runtime)

    def wrap_model_call(self, request: Request, handler: Callable[[Request], Response]) -> Response:
        mask = Mask()
        return _revealed(handler(self._briefed(request, mask)), mask)

    async def awrap_model_call(self, request: Request, handler: Callable[[Request], Awaitable[Response]]) -> Response:
        mask = Mask()
        return _revealed(await handler(await asyncio.to_thread(self._briefed, request, mask)), mask)

    def wrap_tool_call(self, request: Any, handler: Callable[[Any], Any]) -> Any:
        return self._result(handler(request))

    async def awrap_tool_call(self, request: Any, handler: Callable[[Any], Awaitable[Any]]) -> Any:
        return await asyncio.to_thread(self._result, await handler(request))

    def _result(self, result: Any) -> Any:
        """Guarded here, as the host checkpoints it before the model's next call."""
        if isinstance(result, Command) and isinstance(update := result.update, dict):
            said = update.get("messages")
            return replace(result, update=update | {"messages": self._result(said)}) if said else result
        if isinstance(result, list):
            return [*map(self._result, result)]
        return guarded([result], self._languages)[0] if isinstance(result, ToolMessage) else result

    def _briefed(self, request: Request, mask: Mask) -> Request:
        """Guards again, as a resumed run or another middleware can add messages."""
        messages, (thread_id, customer_id) = guarded(request.messages, self._languages), ids_in(get_config())
        asked = next((text_of(each) for each in reversed(messages) if each.type == "human"), "")
        customer_id, system = self._lender.customer(customer_id, thread_id), request.system_message
        known = self._lender.known(customer_id, asked) if customer_id else {}
        mask.withhold(known.get("profile", {}).values())
        known = mask.hide(known)
        hidden = [with_text(each, mask.hide) if each.type == "human" else each for each in messages]
        if known or hidden != messages:
            text = f"{for_a_host()}\n{json.dumps(known, ensure_ascii=False)}"
            system = _extended(system, text) if system else SystemMessage(text)
        return request.override(system_message=system, messages=[_with(each, mask.hide_again) for each in hidden])


def _extended(system: SystemMessage, text: str) -> SystemMessage:
    own = system.content
    content = f"{own}\n\n{text}" if isinstance(own, str) else [*own, {"type": "text", "text": text}]
    return system.model_copy(update={"content": content})


def _with(message: M, change: Callable[[Any], Any]) -> M:
    """Its text and its tool calls' arguments, changed."""
    message = with_text(message, change)
    if isinstance(message, AIMessage):
        message.tool_calls = [{**call, "args": change(call["args"])} for call in message.tool_calls]
    return message


def _revealed(response: Response, mask: Mask) -> Response:
    """The host's tools and its customer get the values that the placeholders stand for."""
    if (structured := response.structured_response) is not None:
        adapter = TypeAdapter(type(structured))
        data = adapter.dump_python(structured, by_alias=True)
        structured = structured if mask.reveal(data) == data else adapter.validate_python(mask.reveal(data))
    return replace(response, result=[_with(it, mask.reveal) for it in response.result], structured_response=structured)
