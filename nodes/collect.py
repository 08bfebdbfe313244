"""Take the values and decisions in the message, and derive where the customer now stands."""

from ghinho.flow.progress import derive
from ghinho.nodes import decisions, staff
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import GraphState, Outcome, Recalled

RECENT = 3
OFFER_PERSON_AFTER = 3  # failures in a row


def collect(state: GraphState, context: Context) -> GraphState:
    recalled = state["recalled"]
    outcome = Outcome(recalled.before)
    if context.entry.action:
        staff.apply(context, recalled, outcome)
    else:
        _listen(context, recalled, outcome)
    outcome.progress = derive(context.flow, recalled.profile)
    if not context.entry.action and decisions.wants_person(recalled):
        outcome.progress = staff.hand_over(context, recalled.profile, state["messages"])
    now = outcome.progress.state
    return {
        "outcome": outcome,
        "customer": now.customer,
        "stage": now.stage,
        "collected": list(now.collected),
        "missing": list(now.missing),
        "values": dict(now.values),
    }


def _listen(context: Context, recalled: Recalled, outcome: Outcome) -> None:
    reading, dialogue = recalled.reading, recalled.dialogue
    _follow_the_speaker(context, recalled)
    understood = context.model_for(recalled.before).understand(context.entry.text, recalled.situation, reading)
    if not recalled.before.handed_over:  # what is said to staff answers their questions, not the flow's
        decisions.take_consent(context, recalled, outcome)
        _take_values(context, recalled, outcome, understood.values)
        outcome.refused = {name: why for name, why in reading.refused.items() if name not in outcome.progress.unwanted}
        dialogue.recent = list(dict.fromkeys([*understood.values, *outcome.refused, *dialogue.recent]))[:RECENT]
        outcome.asks_status = len(context.flow.spec.stages) > 1 and _asks_status(recalled)
        _note_disputes(recalled, outcome, understood.values)
        _put_off(context, recalled, outcome)
        decisions.take_confirmation(context, recalled, outcome)
    if outcome.progress.stage.kind != "consent" and not outcome.asks_status:
        outcome.notes = understood.notes
    if not recalled.before.handed_over:
        _count_failures(context, recalled, outcome)  # after the notes: a message that left one was understood


def _asks_status(recalled: Recalled) -> bool:
    has_applied, asks = recalled.before.stage.kind in ("review", "end"), "?" in recalled.reading.rest
    return "status" in recalled.cues or (has_applied and "signing_up" in recalled.cues and not asks)


def _follow_the_speaker(context: Context, recalled: Recalled) -> None:
    profile, form = recalled.profile, recalled.reading.address_form
    profile.language = recalled.reading.language or profile.language
    if form and not (
        profile.address_form and form in context.flow.languages.merged("dialogue").get("unsure_forms", ())
    ):
        profile.address_form = form


def _take_values(context: Context, recalled: Recalled, outcome: Outcome, values: dict[str, str]) -> None:
    """In flow order, since one value can decide whether a later field applies."""
    profile, dialogue, known = recalled.profile, recalled.dialogue, recalled.before.values
    offered = dialogue.held | {name: [value, context.entry.message_id] for name, value in values.items()}
    dialogue.held = {}
    for name in (name for name in context.flow.fields if name in offered):
        value, source = offered[name]
        if name in outcome.progress.unwanted or known.get(name) == value:
            continue
        if name in outcome.progress.behind_consent:
            dialogue.held[name] = offered[name]
            continue
        profile.change(name, value, source)
        (outcome.corrected if name in known else outcome.taken).append(name)
        outcome.progress = derive(context.flow, profile)
    for name in outcome.corrected:
        for copy in _copies(context, name, known):
            if copy not in offered and copy not in outcome.progress.unwanted:
                profile.change(copy, None)
                outcome.reopened.append(copy)


def _copies(context: Context, name: str, known: dict[str, str]) -> list[str]:
    """The later fields that were given as "the same as" this one, and so are in doubt once it is corrected."""
    fields = context.flow.fields
    if fields[name].type in ("choice", "yes_no", "number", "date"):  # these agree by chance
        return []
    order = list(fields)
    return [later for later in order[order.index(name) + 1 :] if known.get(later) == known[name]]


def _note_disputes(recalled: Recalled, outcome: Outcome, values: dict[str, str]) -> None:
    """A value that is called wrong is asked for anew, and stays until a good one comes."""
    reading, dialogue, progress = recalled.reading, recalled.dialogue, outcome.progress
    disputed = set(reading.disputed)
    if dialogue.pending in ("confirm", "which") and not (values or reading.is_question or reading.agrees):
        disputed |= reading.mentioned - reading.inquired  # naming a field is how one says which is wrong
    if dialogue.pending == "change" and dialogue.asked in dialogue.changing:
        disputed.discard(dialogue.asked)
        if dialogue.asked not in {*values, *outcome.refused} and not (reading.is_question or "wait" in reading.acts):
            outcome.unchanged = [dialogue.asked]
    settled = {*values, *outcome.unchanged, *progress.unwanted}
    wanted = disputed.union(dialogue.changing)
    dialogue.changing = [name for name in progress.values if name in wanted - settled]


def _put_off(context: Context, recalled: Recalled, outcome: Outcome) -> None:
    """A required field waits for this thread's customer to bring it up; an optional one is dropped for good."""
    dialogue, reading, asked = recalled.dialogue, recalled.reading, recalled.situation.asked
    declined = set(reading.deferred)
    if asked and dialogue.pending == "field" and reading.agrees is False and not (outcome.taken or outcome.corrected):
        declined.add(asked)
    outcome.deferred = [name for name in outcome.progress.missing if name in declined and name not in outcome.refused]
    still_deferred = [name for name in dialogue.deferred if name in outcome.progress.missing]
    dialogue.deferred = [name for name in still_deferred if name not in outcome.refused and "start" not in reading.acts]
    for name in outcome.deferred:
        waiting = recalled.profile.case.skipped if context.flow.spec.fields[name].optional else dialogue.deferred
        if name not in waiting:
            waiting.append(name)


def _count_failures(context: Context, recalled: Recalled, outcome: Outcome) -> None:
    reading, dialogue = recalled.reading, recalled.dialogue
    moved_on = outcome.taken or outcome.corrected or outcome.deferred or outcome.reopened
    said_something_else = (
        reading.is_question or outcome.notes or recalled.documents or context.entry.secrets or recalled.cues
    )
    outcome.unclear = bool(
        dialogue.pending == "field"
        and recalled.situation.prompted
        and reading.rest
        and not (moved_on or outcome.refused or said_something_else or context.tools.mapped(recalled.about))
    )
    if outcome.refused or outcome.unclear:
        dialogue.failures += 1
    outcome.keeps_failing = dialogue.failures >= OFFER_PERSON_AFTER
    if outcome.keeps_failing or (moved_on and not outcome.refused):
        dialogue.failures = 0
