"""A reviewer's decision, and what the customer is told of it."""

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.parts import Part, Say
from ghinho.dialogue.questions import next_question, status_of
from ghinho.dialogue.voice import Voice
from ghinho.flow.cases import Announce, changeable_cases
from ghinho.flow.progress import derived_from
from ghinho.inputs import Review
from ghinho.profile import Ruling
from ghinho.records import Note


def rule(draft: Draft, review: Review, by: str | None) -> list[Part]:
    """The reviewed case becomes the active one, unless that would interrupt another form for no question."""
    earlier, host = draft.now, draft.now.host
    cases = changeable_cases(host.forms, earlier.profile)
    meant = (flow for flow, case in cases.items() if case.id == review.case_id or (not review.case_id and flow is host))
    flow = next(meant, None)
    if flow is None:  # withdrawn while the decision waited in the inbox
        return []
    draft.now = earlier.turned_to(flow)
    _record(draft, review, by)
    said: list[Part] = [Say("about", flow=flow.name)] if len(cases) > 1 else []
    said.append(Say("approved") if review.approve else Say("rejected", reason=review.reason))
    if draft.now.handed_over:
        return said
    if question := next_question(draft.now):
        return [*said, *question]
    if flow is not earlier.flow and earlier.case and earlier.dialogue.pending:
        draft.now = draft.now.turned_to(earlier.flow)
        draft.set_dialogue(**vars(earlier.dialogue))
        return [*said, Say("about", flow=earlier.flow.name), *next_question(draft.now)]
    return [*said, status_of(draft.now)] if review.approve else said


def _record(draft: Draft, review: Review, by: str | None) -> None:
    """A value that is worked out from a reopened field loses its read-back too, and any copy that is on file."""
    case, fields = draft.now.profile.cases[draft.flow.name], review.fields
    derived = {k: v for k, v in review.values.items() if derived_from(draft.flow, k, review.values) in fields}
    copies = [name for name, value in derived.items() if _on_file(draft, name) == value]
    unchecked = {*fields, *derived}
    values = None if fields else review.values
    ruling = Ruling(approved=review.approve, reason=review.reason, values=values, by=by, at=draft.input.at)
    draft.set_case(
        reviews={**case.reviews, review.stage: ruling},
        confirmed={name: value for name, value in case.confirmed.items() if name not in unchecked},
        vouched={name: value for name, value in case.vouched.items() if name not in unchecked},
        skipped=tuple(name for name in case.skipped if name not in fields),
    )
    for name in (*fields, *copies):
        draft.set_value(name, None)
    draft.set_dialogue(deferred=[name for name in draft.dialogue.deferred if name not in fields])
    if not (review.approve or fields):
        draft.effects.append(Announce("rejected", {"reason": review.reason, "by": by}, draft.flow.name))
    key = "decision_approved" if review.approve else "decision_rejected"
    voice = Voice(draft.flow, draft.now.profile)
    name = f"“{voice.title(draft.flow)}”" if draft.flow.spec.label else draft.flow.name
    text = voice.say(key, flow=name, reason=review.reason)
    draft.notes = [Note(f"{text} {review.reason}".strip() if review.approve else text, "decision", speaker="staff")]


def _on_file(draft: Draft, name: str) -> str | None:
    profile = draft.now.profile
    fact = profile.cases[draft.flow.name].facts.get(name) or profile.facts.get(name)
    return fact.value if fact else None
