"""List what is worth keeping, with the slow work done. The runner commits it with the checkpoint and the reply."""

from dataclasses import replace
from datetime import datetime

from ghinho.dialogue.parts import Effect, KeepNotes, RecordGap, RecordPick
from ghinho.dialogue.voice import Voice
from ghinho.flow.cases import Announce
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState, Writes
from ghinho.inputs import StaffAction
from ghinho.models.quoting import told
from ghinho.understanding.commands import ShowTopic


def persist(state: GraphState, context: Context) -> GraphState:
    given, outcome, reply = state["input"], state["outcome"], state["reply"]
    effects: list[Effect] = []
    if reply.text:
        author = "staff" if isinstance(given, StaffAction) else "agent"
        effects.append(Announce("reply", {"text": reply.text, "author": author}))
    if state["gap"]:
        effects.append(RecordGap(state["gap"]))
    for pick in (each for each in state["commands"] if isinstance(each, ShowTopic)):
        voice = Voice(outcome.scene.flow, outcome.scene.profile)
        effects += (RecordPick(pick.message_id, told(each, voice)) for each in state["finding"].answers)
    notes = [
        replace(note, at=datetime.fromisoformat(given.at), thread_id=given.thread_id, source=given.message_id)
        for effect in outcome.effects
        if isinstance(effect, KeepNotes)
        for note in effect.notes
    ]
    before, after = state["loaded"].profile, outcome.scene.profile
    return {"writes": Writes(before, after, (*effects, *outcome.effects), context.retrieval.notes.embed(notes))}
