"""Write what is worth keeping, keyed by the message id. It commits with the checkpoint and the reply."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import GraphState
from ghinho.stores.events import Happening


def persist(state: GraphState, context: Context) -> GraphState:
    entry, stores, flow = context.entry, context.stores, context.flow
    profile, outcome = state["recalled"].profile, state["outcome"]
    progress = outcome.progress

    context.on_commit(stores.profiles.save_values, profile, "customer", entry.thread_id)
    for name in outcome.taken + outcome.corrected:
        if [each.type for each in flow.fields.values()].count(flow.fields[name].type) == 1:
            context.on_commit(stores.notes.retire, entry.customer_id, flow.fields[name].type)
    if outcome.notes:
        at = datetime.fromisoformat(entry.at)
        notes = [replace(note, at=at, thread_id=entry.thread_id, source=entry.message_id) for note in outcome.notes]
        context.on_commit(stores.notes.add, entry.customer_id, stores.notes.embed(notes))
    if state["reply"].gap:
        context.on_commit(stores.gaps.add, entry.customer_id, state["recalled"].reading.rest)

    completes = progress.stage.kind == "end" and len(flow.spec.stages) > 1 and not profile.case.completed_at
    if completes:
        profile.case.completed_at = entry.at
    context.on_commit(stores.profiles.save_case, profile, flow.name, progress.stage.name, progress.waiting)
    context.on_commit(stores.events.add, entry, list(_happenings(state, context, completes)))
    return {}


def _happenings(state: GraphState, context: Context, completes: bool) -> Iterator[Happening]:
    profile, progress, action = state["recalled"].profile, state["outcome"].progress, context.entry.action
    if state["reply"].text:
        yield "reply", {"text": state["reply"].text, "author": "staff" if action else "agent"}
    if progress.stage.name != profile.stage:
        yield "stage", {"from": profile.stage, "to": progress.stage.name}
    if completes:
        yield "completed", {"flow": context.flow.name}
    if progress.waiting == "review" and (profile.waiting, profile.stage) != ("review", progress.stage.name):
        yield "review", {"stage": progress.stage.name}
    if profile.case.handover and profile.waiting != "handover":
        yield "handover", {"summary": profile.case.handover["summary"], "by": "staff" if action else "customer"}
