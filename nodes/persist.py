"""List what is worth keeping, with the slow work done. The runner commits it with the checkpoint and the reply."""

from dataclasses import replace
from datetime import datetime

from ghinho.dialogue.parts import Effect, KeepNotes, RecordGap
from ghinho.flow.cases import Announce
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState, Writes
from ghinho.inputs import StaffAction


def persist(state: GraphState, context: Context) -> GraphState:
    given, outcome, reply = state["input"], state["outcome"], state["reply"]
    effects: list[Effect] = []
    if reply.text:
        author = "staff" if isinstance(given, StaffAction) else "agent"
        effects.append(Announce("reply", {"text": reply.text, "author": author}))
    if state["gap"]:
        effects.append(RecordGap(state["query"].reading.rest))
    notes = [
        replace(note, at=datetime.fromisoformat(given.at), thread_id=given.thread_id, source=given.message_id)
        for effect in outcome.effects
        if isinstance(effect, KeepNotes)
        for note in effect.notes
    ]
    before, after = state["loaded"].profile, outcome.scene.profile
    return {"writes": Writes(before, after, (*effects, *outcome.effects), context.retrieval.notes.embed(notes))}
