"""Find the passages and notes that bear on the message."""

from dataclasses import replace
from itertools import islice

from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.inputs import CustomerMessage
from ghinho.models import ROUTINE
from ghinho.records import Finding
from ghinho.retrieval import memories
from ghinho.retrieval.retractions import still_held
from ghinho.understanding.commands import ShowTopic


def recall(state: GraphState, context: Context) -> GraphState:
    message, scene, query, found = state["input"], state["loaded"].scene, state["query"], context.retrieval
    if not (isinstance(message, CustomerMessage) and message.text):
        return {"finding": Finding(), "memories": []}
    reading, finding = query.reading, Finding()
    if pick := next((each for each in state["commands"] if isinstance(each, ShowTopic)), None):
        finding = found.answers.picked(pick.kind, pick.id, pick.units)
    elif reading.rest and not scene.handed_over:
        theirs = (each for each in reversed(state["messages"]) if each.type == "human")
        said = [each.text for each in reversed(list(islice(theirs, 1, 3))) if not each.response_metadata.get(ROUTINE)]
        finding = found.answers.find(reading.rest, said)
        if scene.dialogue.pending and not reading.is_question:  # more likely meant as the answer to that
            finding = replace(finding, offers=())
    is_an_answer = reading.values or reading.refused or message.text in scene.dialogue.options
    chases = reading.is_question and query.cues & {"it", "chasing"} and context.tools.references(query.text)
    remembered = memories.choose(  # also while staff have the customer, as they see them too
        found.notes,
        scene.flow,
        scene.profile,
        reading,
        query.text if reading.rest or is_an_answer else message.text,
        context.tools.references if chases else None,
    )
    return {"finding": finding, "memories": still_held(remembered, state["commands"])}
