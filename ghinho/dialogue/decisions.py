"""A customer's yes or no. It counts only as an answer to what this thread last showed them."""

from ghinho.dialogue.draft import Draft
from ghinho.flow.progress import has_consent
from ghinho.flow.spec import variants
from ghinho.profile import Consent
from ghinho.understanding.commands import No, WithdrawConsent, Yes


def take_consent(draft: Draft) -> None:
    message, case, shown = draft.input, draft.now.case, draft.dialogue.shown
    if not case:
        return
    given = [stage for stage in draft.flow.stages if stage.consent and has_consent(stage, case)]
    if given and draft.has(WithdrawConsent):
        wordings, draft.consent = [variants(stage.consent)[0] for stage in given], False
    elif draft.answers("consent") and draft.has(Yes, No) and shown["wording"] in variants(draft.progress.stage.consent):
        wordings, draft.consent = [shown["wording"]], draft.has(Yes)
    else:
        return
    answers = (
        Consent(
            wording=each, given=draft.consent, at=message.at, thread_id=message.thread_id, message_id=message.message_id
        )
        for each in wordings
    )
    draft.set_case(consents=(*case.consents, *answers))
    if not draft.consent:
        draft.set_dialogue(held={})


def take_confirmation(draft: Draft) -> None:
    """A yes covers the values that were shown and still stand: staff or another thread may have changed one."""
    dialogue, case = draft.dialogue, draft.now.case
    objected = draft.corrected or draft.refused or draft.reopened or dialogue.changing or draft.question
    if not case or dialogue.pending not in ("confirm", "which") or objected or draft.now.offer:
        return
    if any(draft.answers("confirm") or (yes.explicit and dialogue.pending == "confirm") for yes in draft.all(Yes)):
        draft.set_case(confirmed={**case.confirmed, **dict(dialogue.shown.items() & draft.progress.values.items())})
    draft.denied = draft.has(No)
