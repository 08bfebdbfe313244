"""Write what is worth keeping, keyed by the message id. It commits with the checkpoint and the reply."""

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

    context.on_commit(stores.profiles.save_case, profile, flow.name, progress.stage.name, progress.waiting)
    context.on_commit(stores.events.add, entry, _announce(state, context))
    return {}


def _announce(state: GraphState, context: Context) -> list[Happening]:
    """The turn's events. The case notes what has been announced, so that nothing is announced twice."""
    case, progress, action = state["recalled"].profile.case, state["outcome"].progress, context.entry.action
    stage, happenings = progress.stage.name, list[Happening]()
    if state["reply"].text:
        happenings.append(("reply", {"text": state["reply"].text, "author": "staff" if action else "agent"}))
    if stage != case.announced_stage:
        happenings.append(("stage", {"from": case.announced_stage, "to": stage}))
    if progress.stage.kind == "end" and len(context.flow.spec.stages) > 1 and not case.completed_at:
        case.completed_at = context.entry.at
        happenings.append(("completed", {"flow": context.flow.name}))
    if progress.waiting == "review" and (case.announced_waiting, case.announced_stage) != ("review", stage):
        happenings.append(("review", {"stage": stage}))
    if case.handover and case.announced_waiting != "handover":
        happenings.append(("handover", {"summary": case.handover["summary"], "by": "staff" if action else "customer"}))
    case.announced_stage, case.announced_waiting = stage, progress.waiting
    return happenings
