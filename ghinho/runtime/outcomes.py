"""What became of a customer's question, which the turn keeps so that it can be counted."""

from itertools import takewhile

from langchain_core.messages import ToolMessage

from ghinho.dialogue.parts import Answer
from ghinho.graph.state import GraphState
from ghinho.models import recollected
from ghinho.stores.figures import QuestionOutcome
from ghinho.understanding.commands import Ask, NeedStaff, RunTool, ShowTopic, Tell


def outcome_of(final: GraphState) -> QuestionOutcome | None:
    """None for a message that asks nothing, or only about the form, and for the pick of a topic or a yes to a tool."""
    kinds = {type(command) for command in final["commands"]}
    if kinds & {ShowTopic, RunTool} or not kinds & {Ask, Tell, NeedStaff} or not final["reply"].text:
        return None
    if final["gap"]:
        has_topics = any(each["type"] == "show_topic" for each in final["reply"].options.values())
        return "offered" if has_topics else "declined"
    of_this_turn = takewhile(lambda message: message.type != "human", reversed(final["messages"]))
    results = {message.status for message in of_this_turn if isinstance(message, ToolMessage)}
    if final["documents"] or "success" in results:
        return "answered"
    if results or NeedStaff in kinds:
        return "declined"
    was_sought = any(isinstance(part, Answer) for part in final["outcome"].parts)
    notes = recollected(final["memories"], final["query"].reading.rest, asked_for=True)
    return "answered" if Ask in kinds and was_sought and notes else None
