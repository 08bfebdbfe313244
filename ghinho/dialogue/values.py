"""What happens to the form's values: given, refused, checked together, disputed or put off."""

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.parts import RetireNotes
from ghinho.flow.checks import objection
from ghinho.inputs import CustomerMessage
from ghinho.profile import Fact
from ghinho.understanding.commands import Ask, BadValue, Defer, Dispute, No, SetValue, SmallTalk, Unclear

RECENT = 3
OFFER_PERSON_AFTER = 3  # failures in a row


def take(draft: Draft) -> None:
    """In flow order, since one value can decide whether a later field applies."""
    given = {each.field: [each.value, draft.input.message_id] for each in draft.all(SetValue)}
    offered, known, held = {**draft.dialogue.held, **given}, draft.now.known, {}
    for name in (name for name in draft.flow.fields if name in offered):
        value, source = offered[name]
        if name in draft.progress.unwanted or known.get(name) == value or not _may_change(draft, name):
            continue
        if name in draft.progress.behind_consent:
            held[name] = offered[name]
            continue
        draft.set_value(name, Fact(value, "customer", source))
        (draft.corrected if name in known else draft.taken).append(name)
    refused = (each for each in draft.all(BadValue) if each.field not in draft.progress.unwanted)
    draft.refused = {each.field: each for each in refused if _may_change(draft, each.field)}
    recent = list(dict.fromkeys([*given, *draft.refused, *draft.dialogue.recent]))
    draft.set_dialogue(held=held, recent=recent[:RECENT])


def check(draft: Draft) -> None:
    """Run the flow's checks, then act on the values that passed.

    A value that fails is not stored. One already on record is only declined by this case, as others may rely on it.
    """
    is_due = draft.before.progress.status in ("open", "waiting") or draft.taken or draft.corrected
    while is_due and (case := draft.now.case) and (found := objection(draft.flow, draft.progress)):
        name, before = found.field, draft.before.profile
        if name in draft.progress.behind_consent:
            break
        if name in draft.taken + draft.corrected:
            draft.set_value(name, before.cases[draft.flow.name].facts.get(name) or before.facts.get(name))
        else:
            draft.set_case(declined={**case.declined, name: draft.progress.values[name]})
        draft.taken = [each for each in draft.taken if each != name]
        draft.corrected = [each for each in draft.corrected if each != name]
        draft.refused[name] = BadValue(name, "fails_check", {"wording": found.reason})
    _reopen_copies(draft)
    own_types = [each.type for each in draft.flow.fields.values() if not each.member]
    for field in (draft.flow.fields[name] for name in draft.taken + draft.corrected):
        if not field.member and own_types.count(field.type) == 1:
            draft.effects.append(RetireNotes(field.type))


def dispute(draft: Draft) -> None:
    """A value that is called wrong is asked for anew, and stays until a good one comes."""
    dialogue, given = draft.dialogue, {each.field for each in draft.all(SetValue)}
    disputed = {each.field for each in draft.all(Dispute) if _may_change(draft, each.field)}
    if dialogue.pending == "change" and dialogue.asked and dialogue.asked in dialogue.changing:
        disputed.discard(dialogue.asked)
        goes_on = draft.has(Ask) or SmallTalk("wait") in draft.commands
        if dialogue.asked not in {*given, *draft.refused} and not goes_on:
            draft.unchanged = [dialogue.asked]
    wanted = disputed.union(dialogue.changing) - {*given, *draft.unchanged, *draft.progress.unwanted}
    draft.set_dialogue(changing=[name for name in draft.now.known if name in wanted and name in draft.flow.fields])


def put_off(draft: Draft) -> None:
    """A required field waits for this thread's customer to bring it up; an optional one is dropped for good."""
    dialogue, progress, case = draft.dialogue, draft.progress, draft.now.case
    if not case or draft.question:
        return
    declined = {each.field for each in draft.all(Defer)}
    if dialogue.pending == "field" and draft.before.asked and draft.has(No) and not (draft.taken or draft.corrected):
        declined.add(draft.before.asked)
    draft.deferred = [name for name in progress.missing if name in declined and name not in draft.refused]
    waiting = [name for name in dialogue.deferred if name in progress.missing and name not in draft.refused]
    waiting += [name for name in draft.deferred if name not in progress.optional and name not in waiting]
    draft.set_dialogue(deferred=waiting)
    if skipped := [name for name in draft.deferred if name in progress.optional]:
        draft.set_case(skipped=(*case.skipped, *skipped))


def count_failures(draft: Draft) -> None:
    recalled, failures = draft.recalled, draft.dialogue.failures
    is_answered = recalled.documents or recalled.look_up
    explained = draft.moved_on or draft.refused or draft.notes or draft.question or is_answered
    held_a_secret = isinstance(draft.input, CustomerMessage) and draft.input.secrets
    draft.unclear = draft.has(Unclear) and not (explained or held_a_secret)
    failures += bool(draft.refused or draft.unclear)
    draft.keeps_failing = failures >= OFFER_PERSON_AFTER
    draft.set_dialogue(failures=0 if draft.keeps_failing or (draft.moved_on and not draft.refused) else failures)


def _may_change(draft: Draft, name: str) -> bool:
    """Beside a final case, only the profile's values can."""
    if draft.now.is_final and not draft.now.is_profiles(name):
        draft.too_late = True
        return False
    return bool(draft.now.case or draft.now.is_final)


def _reopen_copies(draft: Draft) -> None:
    """A later field that was given as "the same as" a corrected one is in doubt."""
    fields, known, given = draft.flow.fields, draft.before.known, {each.field for each in draft.all(SetValue)}
    order = [name for name, field in fields.items() if not field.member and draft.now.case]
    for name in (name for name in draft.corrected if name in order):
        if fields[name].type in ("choice", "yes_no", "number", "date"):  # these agree by chance
            continue
        for later in order[order.index(name) + 1 :]:
            if known.get(later) == known[name] and later not in given and later not in draft.progress.unwanted:
                draft.set_value(later, None)
                draft.reopened.append(later)
