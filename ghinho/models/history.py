"""A conversation in the shape that every provider accepts: one system message, then user and assistant by turns."""

import json
from collections.abc import Iterator, Sequence
from uuid import uuid4

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, SystemMessage, ToolCall, ToolMessage

from ghinho.models.aliases import Aliases

SILENCE = "(no message)"
NOT_RUN = "Not run: it has run already, or there were too many calls at once."


class History:
    """Keeps one turn's tool calls as the provider made them, with their thinking blocks and signatures."""

    def __init__(self) -> None:
        self._rounds: dict[str | None, tuple[AIMessage, list[str]]] = {}  # by each of the ids that the caller got

    def keep(self, response: AIMessage, prompt: Sequence[BaseMessage]) -> list[ToolCall]:
        """The response's calls, under ids of their own: some servers give none, or the same one every time."""
        taken = {None, "", *self._rounds, *(call["id"] for call in _calls(prompt))}
        ids: list[str] = []
        for call in response.tool_calls:
            ids.append(f"call_{uuid4().hex[:24]}" if call["id"] in {*taken, *ids} else str(call["id"]))
            call["id"] = call["id"] or ids[-1]
        self._rounds |= dict.fromkeys(ids, (response, ids))
        return [ToolCall(name=c["name"], args=c["args"], id=i) for c, i in zip(response.tool_calls, ids, strict=True)]

    def has_own_calls(self, prompt: Sequence[BaseMessage]) -> bool:
        return any(call["id"] in self._rounds for call in _calls(prompt))

    def has_other_calls(self, prompt: Sequence[BaseMessage]) -> bool:
        """Whether code made calls in this turn, as a flow's pattern does."""
        return any(call["id"] not in self._rounds for call in _calls(prompt[_latest(prompt) :]))

    def shaped(self, prompt: Sequence[BaseMessage], aliases: Aliases, *, own: bool, others: bool) -> list[BaseMessage]:
        """`own` and `others` say which of this turn's calls travel as calls. The rest, and earlier turns', are data."""
        start = next((i for i, message in enumerate(prompt) if message.type != "system"), len(prompt))
        system = "\n\n".join(message.text for message in prompt[:start])
        latest, replayed = _latest(prompt), set[str]()
        shaped: list[BaseMessage] = []
        for i, message in enumerate(prompt[start:], start):
            if i == latest and shaped and shaped[-1].type == "human":
                shaped.append(AIMessage(SILENCE))  # joined to it, a customer's words could pass for the turn's data
            if isinstance(message, AIMessage) and message.tool_calls:
                parts = self._round(message, prompt[i + 1 :], aliases, replayed, own, others and i > latest)
            else:
                parts = iter(() if isinstance(message, ToolMessage) else _said(message))
            for part in parts:
                _append(shaped, part)
        if not shaped or shaped[0].type != "human":
            shaped.insert(0, HumanMessage(SILENCE))
        if shaped[-1].type == "ai":
            shaped.append(HumanMessage(SILENCE))
        return [SystemMessage(system), *shaped] if system else shaped

    def _round(
        self, asked: AIMessage, later: Sequence[BaseMessage], aliases: Aliases, done: set[str], own: bool, others: bool
    ) -> Iterator[BaseMessage]:
        unsigned = []
        for call in asked.tool_calls:
            if not own or call["id"] not in self._rounds:
                unsigned.append(aliases.sent(call))
            elif call["id"] not in done:
                original, ids = self._rounds[call["id"]]
                done.update(ids)
                yield original
                yield from (_result(made, i, later) for made, i in zip(original.tool_calls, ids, strict=True))
        results = [_result(call, call["id"], later) for call in unsigned]
        if unsigned and others and not any(call["id"] in self._rounds for call in unsigned):
            yield AIMessage(asked.text, tool_calls=unsigned)
            yield from results
            return
        for call, result in zip(unsigned, results, strict=True):
            outcome = "error" if result.status == "error" else "result"
            data = {"called": call["name"], "arguments": call["args"], outcome: result.text}
            yield HumanMessage(json.dumps(data, ensure_ascii=False, default=str))


def _calls(messages: Sequence[BaseMessage]) -> list[ToolCall]:
    return [call for message in messages if isinstance(message, AIMessage) for call in message.tool_calls]


def _latest(prompt: Sequence[BaseMessage]) -> int:
    return max((i for i, message in enumerate(prompt) if message.type == "human"), default=0)


def _said(message: BaseMessage) -> list[BaseMessage]:
    if not message.text.strip():
        return []
    return [AIMessage(message.text) if message.type == "ai" else HumanMessage(message.text)]


def _result(call: ToolCall, known_as: str | None, later: Sequence[BaseMessage]) -> ToolMessage:
    """Providers want a result for every call, also for one that was left out."""
    found = next((each for each in later if isinstance(each, ToolMessage) and each.tool_call_id == known_as), None)
    text, status = (found.text or "-", found.status) if found else (NOT_RUN, "error")
    return ToolMessage(text, tool_call_id=call["id"], name=call["name"], status=status)


def _append(shaped: list[BaseMessage], message: BaseMessage) -> None:
    if not shaped or message.type != shaped[-1].type or message.type == "tool":
        shaped.append(message)
    elif _calls([message]):
        shaped += [HumanMessage(SILENCE), message]
    else:
        shaped[-1] = type(message)(content=f"{shaped[-1].text}\n\n{message.text}")
