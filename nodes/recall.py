"""Find the passages and notes that bear on the message."""

from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.inputs import CustomerMessage
from ghinho.retrieval import memories
from ghinho.retrieval.retractions import still_held

PASSAGES = 3


def recall(state: GraphState, context: Context) -> GraphState:
    message, scene, query, found = state["input"], state["loaded"].scene, state["query"], context.retrieval
    if not isinstance(message, CustomerMessage):
        return {"documents": [], "passages": [], "memories": []}
    reading, documents, passages = query.reading, [], []
    if reading.rest and not scene.handed_over:
        lesson = found.lessons.match(reading.rest)
        documents = [lesson] if lesson else found.documents.relevant(reading.rest, PASSAGES)
        passages = found.search(reading.rest)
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
    return {"documents": documents, "passages": passages, "memories": still_held(remembered, state["commands"])}
