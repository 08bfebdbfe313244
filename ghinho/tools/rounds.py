"""The tool calls of one message: each round side by side, and all of them within one timeout."""

from collections.abc import Callable, Sequence
from functools import partial

from langchain_core.messages import AIMessage, BaseMessage, ToolCall

from ghinho.deadline import SharedTimeout, detached
from ghinho.tools import MAX_CALLS_A_ROUND

Run = Callable[[Sequence[ToolCall]], list[BaseMessage]]


def side_by_side(run: Run, budget: SharedTimeout, calls: Sequence[ToolCall]) -> list[BaseMessage]:
    """What `run` would make of the calls one after another: the request, then each result in its order."""
    with budget.spending():
        if len(calls) < 2:
            return run(calls)
        started = [detached(partial(run, [call])) for call in calls[:MAX_CALLS_A_ROUND]]
        messages = [message for each in started for message in each.result()]
    asked = [call for each in messages if isinstance(each, AIMessage) for call in each.tool_calls]
    return [AIMessage("", tool_calls=asked), *(each for each in messages if not isinstance(each, AIMessage))]
