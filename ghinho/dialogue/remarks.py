"""The parts of a reply that say who is speaking, and what became of the message."""

from collections.abc import Iterator

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.files import on_files
from ghinho.dialogue.parts import Option, Part, Redacted, Refusal, Say
from ghinho.fields import FILE_TYPES
from ghinho.flow.cases import changeable_cases
from ghinho.flow.progress import derive
from ghinho.inputs import CustomerMessage
from ghinho.profile import NAME
from ghinho.understanding.commands import (
    Ask,
    AskAbilities,
    AskAllHeld,
    AskHeld,
    AskIdentity,
    AskStatus,
    AskWhy,
    CannotGive,
    ReportUrgent,
    Retract,
    StartFlow,
    Tell,
    WantReminders,
)

_INTERPRETED = ("number", "date", "choice")  # so they are said back


def opening(draft: Draft) -> Iterator[Part]:
    """A thread's first reply says that this is an automated assistant. A form's first says why it asks."""
    now, is_first = draft.now, not draft.dialogue.replies
    if is_first:
        yield Say("hello_by_name" if NAME in now.profile.values else "hello")
    if (draft.opened or (is_first and not now.on_request)) and now.progress.missing and not now.handed_over:
        yield Say("purpose")


def on_message(draft: Draft, message: CustomerMessage) -> list[Part]:
    parts: list[Part] = [Redacted(message.secrets)] if message.secrets else []
    parts += _on_decisions(draft)
    parts += _on_values(draft)
    parts += on_files(draft)
    parts += dict.fromkeys(Say("retracted" if each.note_ids else "retract_which") for each in draft.all(Retract))
    return parts if draft.now.handed_over else [*parts, *_on_questions(draft)]


def _on_decisions(draft: Draft) -> Iterator[Part]:
    if draft.consent is not None:
        yield Say("consent_given" if draft.consent else "consent_refused")
    if draft.withdrawn or draft.restarted or draft.kept:
        yield Say("withdrawn" if draft.withdrawn else "restarted" if draft.restarted else "not_withdrawn")
    if draft.has(ReportUrgent):
        yield Say("urgent")
    for wish in draft.all(WantReminders):
        yield Say("reminders_on" if wish.wanted else "no_reminders" if wish.is_sure else "reminders_off")
    if draft.offer_dropped:
        yield Say("offer_dropped")
    if draft.too_late:
        yield Say("case_closed")


def _on_values(draft: Draft) -> Iterator[Part]:
    specs, known = draft.flow.specs, draft.now.known
    measured = tuple(name for name in draft.taken if specs[name].type in _INTERPRETED and name in known)
    replaced = [name for name in draft.corrected if specs[name].type in FILE_TYPES]
    taken = tuple(name for name in (*draft.taken, *replaced) if name not in measured)
    if taken == (NAME,):
        yield from [Say("taken_name")] if draft.dialogue.replies else []
    elif [specs[name].type for name in taken] == ["yes_no"]:  # naming the field would sound like a yes
        yield Say("okay")
    elif taken:
        yield Say("taken", taken)
    if measured:
        yield Say("taken_values", measured)
    yield from (Say("corrected", (name,), known[name]) for name in draft.corrected if name in known.keys() - replaced)
    yield from _on_other_cases(draft) if draft.corrected else ()
    if draft.removed:
        yield Say("removed", (draft.removed,))
    for name, refused in draft.refused.items():
        yield Refusal(refused)
        if name in known:
            yield Say("kept", (name,))
    yield from (Say("kept", (name,)) for name in draft.unchanged)
    is_acted_on = draft.moved_on or draft.refused or draft.dialogue.changing or draft.question
    has_a_number = any(char.isdigit() for each in draft.all(Tell) for char in each.text)
    if draft.dialogue.pending == "confirm" and has_a_number and not (draft.notes or is_acted_on):
        yield Say("unchanged")
    only_noted = draft.notes and draft.progress == draft.before.progress and not draft.dialogue.changing
    if draft.dialogue.pending == "confirm" and only_noted and not draft.has(Ask):
        yield Say("noted_only")
    lacking = [each.field for each in draft.all(CannotGive) if each.field in draft.dialogue.deferred]
    if lacking:
        yield from (Say("cannot_go_on", tuple(lacking)), Say("other_ways"))
    required = [name for name in draft.deferred if name in draft.dialogue.deferred and name not in lacking]
    optional = [name for name in draft.deferred if name not in draft.dialogue.deferred]
    if draft.card_dropped:  # which is said in its own words
        required = optional = []
    for key, names in (("skipped", optional), ("deferred", required), ("reopened", draft.reopened)):
        if names:
            yield Say(key, tuple(names))


def _on_other_cases(draft: Draft) -> Iterator[Part]:
    """A shared value that changes sends a submitted case of another flow back to its read-back."""
    for flow, case in changeable_cases(draft.now.host.forms, draft.now.profile).items():
        if flow is not draft.flow and case.status != "open" and derive(flow, draft.now.profile).status == "open":
            yield from (Say("to_check_again", flow=flow.name), Option(StartFlow(flow.name), "option_go_on_with"))


def _on_questions(draft: Draft) -> Iterator[Part]:
    """Who is speaking, what we hold, how the application stands, and why we ask."""
    now = draft.now
    if draft.has(AskIdentity) and draft.dialogue.replies:  # a first reply says so anyway
        yield Say("identity")
    if draft.has(AskAbilities):
        yield from (Say("abilities"), *([Say("abilities_forms")] if now.host.forms else []))
    if draft.has(AskAllHeld) and not draft.recalled.recollected:
        yield from _all_held(draft)
    for name in (each.field for each in draft.all(AskHeld)):
        yield Say("on_file", (name,), now.known[name]) if name in now.known else Say("not_on_file", (name,))
    if now.case and now.next_field and draft.has(AskStatus, AskWhy):  # staff may be why it is asked for again
        refusals = (each for each in now.case.reviews.values() if not each["approved"])
        yield from (Say("rejected", reason=each["reason"]) for each in refusals)
    if not draft.has(AskStatus):
        yield from (Say("why", (each.field,)) for each in draft.all(AskWhy))
    elif now.case and now.next_field:  # past the collecting stages, the reply's closing says where things stand
        yield Say("missing", now.progress.askable)
    elif now.case and now.progress.stage.kind == "confirm":
        yield Say("only_to_confirm")


def _all_held(draft: Draft) -> Iterator[Part]:
    held, notes = tuple(draft.now.on_file), tuple(draft.recalled.notes)
    if held:
        yield Say("all_on_file", held)
    if notes:
        yield Say("all_noted", notes=notes)
    if not (held or notes):
        yield Say("nothing_on_file")
