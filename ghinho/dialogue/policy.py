"""The policy: the record, the thread's dialogue and a turn's commands in; new ones, reply parts and effects out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ghinho.dialogue import applications, closing, decisions, doubts, files, items, offers, remarks, staff, values
from ghinho.dialogue.draft import Draft, Recalled
from ghinho.dialogue.parts import Effect, KeepNotes, Part, Repeat
from ghinho.dialogue.questions import nudge, recap
from ghinho.dialogue.scene import Scene
from ghinho.flow.cases import Announce, Flows, announce, settle
from ghinho.inputs import CustomerMessage, Input, StaffAction
from ghinho.profile import Profile
from ghinho.understanding.commands import (
    AskAgain,
    AskStatus,
    Command,
    Refer,
    Remember,
    Retract,
    Speak,
    SuggestFlow,
    WantReminders,
    Withdraw,
)

__all__ = ["Outcome", "Recalled", "decide"]


@dataclass(frozen=True)
class Outcome:
    scene: Scene  # with the new profile and dialogue
    parts: tuple[Part, ...]
    effects: tuple[Effect, ...]


def decide(
    flows: Flows, stored: Profile, scene: Scene, given: Input, commands: Sequence[Command], recalled: Recalled
) -> Outcome:
    """Pure: it reads no store, model or message text, and changes none of its arguments."""
    draft = Draft(flows, given, commands, recalled, scene, scene)
    if isinstance(given, CustomerMessage):
        parts = _hear(draft, given)
    elif isinstance(given, StaffAction):
        parts = staff.act(draft, given)
    else:
        return Outcome(scene, tuple(nudge(scene) if given.is_nudge else recap(scene)), ())
    if draft.notes:
        draft.effects.append(KeepNotes(draft.notes))
    draft.effects += (*draft.all(Retract), *draft.all(WantReminders))
    events = _settle(draft, stored)
    return Outcome(draft.now, tuple(parts), (*events, *draft.effects))


def _hear(draft: Draft, message: CustomerMessage) -> list[Part]:
    for each in draft.all(Speak):
        profile = draft.now.profile
        language, form = each.language or profile.language, each.address_form or profile.address_form
        draft.set_profile(replace(profile, language=language, address_form=form))
    for reference in draft.all(Refer):
        draft.set_dialogue(subject=reference.subject)
    if draft.before.handed_over:  # what is said to staff answers their questions, not the flow's
        offers.keep(draft)
        _take_notes(draft)
        return []
    only_asks_again = all(isinstance(each, AskAgain | Speak) for each in draft.commands)
    if (
        draft.recalled.last_reply and only_asks_again and draft.dialogue.pending != "confirm"
    ):  # a read-back is made afresh
        return [Repeat(draft.recalled.last_reply)]
    for pattern in (
        applications.start,
        applications.withdraw,
        applications.restart,
        decisions.take_consent,
        doubts.take_answer,
        files.take_lack_of_card,
        files.take_card,
        offers.take_answer,
        values.take,
        items.remove,
        values.check,
        doubts.ask,
        values.dispute,
        files.go_on_by_typing,
        values.put_off,
        files.ask_again,
        decisions.take_confirmation,
        _take_notes,
        values.count_failures,  # after the notes: a message that left one was understood
        applications.count_asides,
        staff.flag_urgent,
        staff.hand_over,
    ):
        pattern(draft)
    said = remarks.on_message(draft, message)
    return [*remarks.opening(draft), *said, *closing.rest_of_reply(draft, remarked=bool(said))]


def _take_notes(draft: Draft) -> None:
    """None while a form waits for consent, and none of a request about a case."""
    now = draft.now
    is_asking = not now.on_request or draft.opened or now.dialogue.pending == "consent"
    is_request = draft.kept or draft.has(AskStatus, Withdraw) or any(each.wanted for each in draft.all(SuggestFlow))
    if not (now.case and now.progress.stage.kind == "consent" and is_asking) and not is_request:
        draft.notes = [each.note for each in draft.all(Remember)]


def _settle(draft: Draft, stored: Profile) -> list[Announce]:
    """Bring every case in step with the values, and return the events that are owed."""
    profile, events = settle(draft.flows, stored, draft.now.profile, draft.input.at), list[Announce]()
    for name, case in profile.cases.items():
        if name in draft.flows and (name == draft.flow.name or case != stored.cases.get(name)):
            case, owed = announce(case, draft.input.at)
            profile, events = profile.with_case(case), events + owed
    draft.set_profile(profile)
    standing, stage = profile.standing, draft.progress.stage.name
    if not standing.active and standing.stage != stage:
        events.append(Announce("stage", {"from": standing.stage, "to": stage}))
        draft.set_standing(stage=stage)
    return events
