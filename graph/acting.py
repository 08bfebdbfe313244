"""Which tools a turn calls, running one that the customer confirmed, and what is said when no model words it."""

import json
from collections.abc import Mapping
from dataclasses import replace

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage

from ghinho.dialogue import actions
from ghinho.dialogue.scene import Scene
from ghinho.dialogue.voice import Voice
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.inputs import CustomerMessage
from ghinho.language.text import sentences
from ghinho.models import Answered, Briefing, is_unquoted, unquoted
from ghinho.models.builtin import quoted_result
from ghinho.tools import Toolbox
from ghinho.understanding.commands import Ask, No, RequestTool, RunTool, Tell, Yes

CUT_OFF = "The tool was started, and how it ended is not known."


def look_ups(text: str, tools: Toolbox) -> list[ToolCall]:
    """The calls of the flow's patterns that need no yes."""
    return [call for _, call in tools.mapped(text) if not tools.confirmation(call["name"])]


def requests(text: str, tools: Toolbox) -> list[RequestTool]:
    """The first that does, as one question is pending at a time."""
    calls = ((call, tools.confirmation(call["name"])) for _, call in tools.mapped(text))
    return [actions.request(call["name"], call["args"], ask, by_model=False) for call, ask in calls if ask][:1]


def matched(earlier: list[BaseMessage], scene: Scene, tools: Toolbox) -> str:
    """The words by which the customer last called for the tool that waits for their yes."""
    if scene.dialogue.pending != "tool":
        return ""
    name = actions.request_in(scene.dialogue.shown).name
    calls = (each for message in reversed(earlier) if message.type == "human" for each in tools.mapped(message.text))
    return next((words for words, call in calls if call["name"] == name), "")


def run_confirmed(state: GraphState, context: Context, language: str) -> list[BaseMessage]:
    """The call and its result. A turn that is run again takes them from the journal."""
    run = next((each for each in state["commands"] if isinstance(each, RunTool)), None)
    if run is None:
        return []
    given, dialogue = state["input"], state["loaded"].scene.dialogue
    if dialogue.unreported:
        round_ = _from_journal(dialogue.unreported)
    else:
        context.journal.note(given.thread_id, **dialogue.shown, started=given.message_id)
        ids = given.customer_id, given.thread_id, given.message_id
        call = ToolCall(name=run.name, args=json.loads(run.arguments), id=None)
        round_ = context.tools.run(*ids, language, [call], confirmed=True)
        result = _results(round_)[0]
        context.journal.note(given.thread_id, id=result.tool_call_id, result=result.text, status=result.status)
    return round_ if _may_be_quoted(_results(round_)[0], run.by_model) else unquoted(round_)


def is_answering(state: GraphState) -> bool:
    """Whether the turn speaks to the customer for the agent, and so tells them of any tool that was started."""
    return isinstance(state["input"], CustomerMessage) and not state["loaded"].scene.handed_over


def left_unreported(state: GraphState, voice: Voice) -> tuple[list[BaseMessage], str]:
    """The call and result of a turn that was set aside, and what the customer is told of them."""
    entry = state["loaded"].scene.dialogue.unreported
    if not (entry and is_answering(state)) or entry["started"] == state["input"].message_id:
        return [], ""
    round_ = _from_journal(entry)
    return unquoted(round_), _outcome(_results(round_)[0], actions.request_in(entry).by_model, voice)


def with_outcome(answered: Answered, briefing: Briefing, state: GraphState) -> Answered:
    """Code says how a confirmed call went, unless the answer does, and how the unquoted calls went."""
    dialogue, say = state["loaded"].scene.dialogue, briefing.voice.say
    results, kinds = _results(briefing.observations), set(map(type, state["commands"]))
    if run := next((each for each in state["commands"] if isinstance(each, RunTool)), None):
        said = _outcome(results[0], run.by_model, briefing.voice)
        if answered.is_models:
            tells = results[0].status == "success" and not all(it.endswith("?") for it in sentences(answered.text))
            return answered if tells else replace(answered, text=f"{said} {answered.text}".strip())
        if not is_unquoted(results[0]):
            return answered
    elif answered.is_models:
        return answered
    elif unsaid := [each for each in results[bool(dialogue.unreported) :] if is_unquoted(each)]:
        said = say("tool_unsaid" if any(each.status == "success" for each in unsaid) else "tool_failed")
    elif dialogue.pending == "open" and Yes in kinds and kinds.isdisjoint((No, Ask, Tell)):
        said = say("try_again")  # "all right" would claim to have done what the model offered
    else:
        return answered
    quoted = answered.text if answered.cited or briefing.results else ""
    return replace(answered, text=f"{quoted} {said}".strip(), uncovered=False)


def _from_journal(entry: Mapping[str, str]) -> list[BaseMessage]:
    asked, call_id = actions.request_in(entry), entry.get("id", "call_cut_off")
    status = "success" if entry.get("status") == "success" else "error"
    return [
        AIMessage("", tool_calls=[ToolCall(name=asked.name, args=json.loads(asked.arguments), id=call_id)]),
        ToolMessage(entry.get("result", CUT_OFF), tool_call_id=call_id, name=asked.name, status=status),
    ]


def _outcome(result: ToolMessage, by_model: bool, voice: Voice) -> str:
    if _may_be_quoted(result, by_model):
        return quoted_result(result, voice, has_acted=True)
    return voice.say("tool_done" if result.status == "success" else "tool_not_done")


def _may_be_quoted(result: ToolMessage, by_model: bool) -> bool:
    return result.status == "success" and not by_model


def _results(messages: list[BaseMessage]) -> list[ToolMessage]:
    return [each for each in messages if isinstance(each, ToolMessage)]
