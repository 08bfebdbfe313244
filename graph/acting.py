"""Which tools a turn calls, running one that the customer confirmed, and what is said when no model words it."""

import json
from dataclasses import replace

from langchain_core.messages import AIMessage, BaseMessage, ToolCall, ToolMessage

from ghinho.dialogue import actions
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.models import Answered, Briefing, is_unquoted, unquoted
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


def run_confirmed(state: GraphState, context: Context, language: str) -> list[BaseMessage]:
    """The call and its result. A turn that is run again takes them from the journal."""
    run = next((each for each in state["commands"] if isinstance(each, RunTool)), None)
    if run is None:
        return []
    given, noted = state["input"], state["loaded"].scene.dialogue.shown
    call = ToolCall(name=run.name, args=json.loads(run.arguments), id=None)
    if "started" in noted:
        call["id"] = noted.get("id", "call_cut_off")
        result = ToolMessage(noted.get("result", CUT_OFF), tool_call_id=call["id"], name=run.name, status="error")
        result.status = "success" if noted.get("status") == "success" else "error"
        round_ = [AIMessage("", tool_calls=[call]), result]
    else:
        context.journal.note(given.thread_id, started=given.message_id)
        ids = given.customer_id, given.thread_id, given.message_id
        round_ = context.tools.run(*ids, language, [call], confirmed=True)
        result = next(each for each in round_ if isinstance(each, ToolMessage))
        context.journal.note(given.thread_id, id=result.tool_call_id, result=result.text, status=result.status)
    return unquoted(round_) if run.by_model or result.status == "error" else round_


def with_outcome(answered: Answered, briefing: Briefing, state: GraphState) -> Answered:
    """Where the built-in model answered, it says how the calls that may not be quoted went, and no more."""
    results = [each for each in briefing.observations if isinstance(each, ToolMessage) and is_unquoted(each)]
    kinds, say = set(map(type, state["commands"])), briefing.voice.say
    if answered.is_models and (answered.text or RunTool not in kinds):
        return answered
    if RunTool in kinds and results and results[0] is briefing.observations[1]:
        said = say("tool_done" if results[0].status == "success" else "tool_not_done")
    elif results:
        said = say("tool_unsaid" if any(each.status == "success" for each in results) else "tool_failed")
    elif state["loaded"].scene.dialogue.pending == "open" and Yes in kinds and kinds.isdisjoint((No, Ask, Tell)):
        said = say("try_again")  # "all right" would claim to have done what the model offered
    else:
        return answered
    quoted = answered.text if answered.cited or briefing.results else ""
    return replace(answered, text=f"{quoted} {said}".strip(), uncovered=False)
