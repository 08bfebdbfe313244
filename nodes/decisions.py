"""A customer's yes or no. It counts only as an answer to what this thread last showed them."""

from ghinho.flow.progress import derive, has_consent
from ghinho.flow.spec import variants
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import Outcome, Recalled
from ghinho.profile import Consent


def take_consent(context: Context, recalled: Recalled, outcome: Outcome) -> None:
    entry, dialogue, case = context.entry, recalled.dialogue, recalled.profile.case
    given = [stage for stage in context.flow.spec.stages if stage.consent and has_consent(stage, case)]
    if given and "withdraws_consent" in recalled.cues:
        wordings, outcome.consent = [variants(stage.consent)[0] for stage in given], False
    elif _answers_consent(context, recalled):
        wordings, outcome.consent = [dialogue.shown["wording"]], recalled.reading.agrees
    else:
        return
    case.consents += [
        Consent(
            wording=each,
            given=bool(outcome.consent),
            at=entry.at,
            thread_id=entry.thread_id,
            message_id=entry.message_id,
        )
        for each in wordings
    ]
    if not outcome.consent:
        dialogue.held = {}
    outcome.progress = derive(context.flow, recalled.profile)


def _answers_consent(context: Context, recalled: Recalled) -> bool:
    dialogue, reading = recalled.dialogue, recalled.reading
    is_shown = dialogue.pending == "consent" and dialogue.shown["wording"] in variants(recalled.before.stage.consent)
    about_a_field = reading.agrees is False and reading.mentioned  # "I have no insurance"
    return is_shown and _written_after(context, recalled) and reading.agrees is not None and not about_a_field


def _written_after(context: Context, recalled: Recalled) -> bool:
    """In a burst, an "ok" can be typed before the question is shown."""
    return recalled.dialogue.shown_at < context.entry.at


def take_confirmation(context: Context, recalled: Recalled, outcome: Outcome) -> None:
    dialogue, agrees = recalled.dialogue, recalled.reading.agrees
    objected = outcome.corrected or outcome.refused or outcome.reopened or dialogue.changing
    if dialogue.pending not in ("confirm", "which") or objected or agrees is None:
        return
    if agrees and dialogue.pending == "confirm" and (_written_after(context, recalled) or "vouches" in recalled.cues):
        unchanged = dialogue.shown.items() & recalled.before.values.items()  # another thread may have moved on
        recalled.profile.case.confirmed.update(unchanged)
    outcome.denied = not agrees


def wants_person(recalled: Recalled) -> bool:
    reading = recalled.reading
    accepts_offer = recalled.dialogue.pending == "person" and reading.agrees is True and not reading.values
    return not recalled.before.handed_over and (reading.wants_person or accepts_offer)
