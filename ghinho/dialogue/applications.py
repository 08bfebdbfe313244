"""Starting an application, drifting away from it, restarting it and withdrawing it."""

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.parts import Prompt
from ghinho.dialogue.scene import Pending
from ghinho.understanding.commands import (
    Ask,
    AskStatus,
    AskWhy,
    Dispute,
    No,
    OfferCard,
    Restart,
    SetValue,
    StartFlow,
    TurnTo,
    Withdraw,
    Yes,
)


def start(draft: Draft) -> None:
    """Open a case or go back to one. Fields that were put off are asked for again."""
    for turn in draft.all(TurnTo):
        draft.before = draft.now = draft.now.turned_to(draft.now.host.served[turn.flow])
    for command in draft.all(StartFlow)[:1]:
        flow = draft.now.host.served[command.flow]
        draft.before = draft.now = draft.now.turned_to(flow, draft.input.at)
        draft.opened = draft.now.on_request and draft.now.profile.cases[flow.name].id is None
        draft.set_dialogue(deferred=[])


def is_about_the_form(draft: Draft) -> bool:
    gives = draft.moved_on or draft.refused or (draft.dialogue.held and draft.has(SetValue))
    gives = gives or draft.offer_dropped
    return bool(gives) or draft.restarted or draft.has(StartFlow, AskStatus, AskWhy, Dispute, OfferCard)


def count_asides(draft: Draft) -> None:
    is_aside = draft.now.on_request and draft.has(Ask) and not is_about_the_form(draft)
    draft.set_dialogue(asides=draft.dialogue.asides + 1 if is_aside else 0)


def withdraw(draft: Draft) -> None:
    if _is_confirmed(draft, "withdraw", Withdraw):
        progress, at = draft.progress, draft.input.at
        draft.set_case(status="withdrawn", final=True, closed=at, stage=progress.stage.name, values=progress.values)
        draft.withdrawn = True
        draft.set_dialogue(changing=[], deferred=[], held={}, card={})
        if draft.flow is not draft.now.host:
            draft.now = draft.now.turned_to(draft.now.host)


def restart(draft: Draft) -> None:
    """Forget what the customer gave in this case. A value that another case relies on is only set aside."""
    if not (_is_confirmed(draft, "restart", Restart) and (case := draft.now.case)):
        return
    profile, declined = draft.now.profile, dict(case.declined)
    others = [each for each in profile.cases.values() if each is not case]
    for name in draft.flow.fields:
        fact = case.facts.get(name) or (profile.facts.get(name) if draft.now.is_profiles(name) else None)
        if not fact or fact.origin != "customer" or (fact.at and fact.at < case.opened):
            continue
        if name not in case.facts and any(other.values.get(name) == fact.value for other in others):
            declined[name] = fact.value
        else:
            draft.set_value(name, None)
    draft.set_case(declined=declined, confirmed={}, skipped=())
    draft.set_dialogue(changing=[], deferred=[], held={}, recent=[])
    draft.restarted = True


def _is_confirmed(draft: Draft, kind: Pending, request: type[Withdraw | Restart]) -> bool:
    """What loses something is done only on a yes to the question."""
    if not (draft.now.case and draft.now.case.is_undecided):
        return False
    if draft.answers(kind) and draft.has(Yes) and not draft.has(No):
        return True
    if draft.has(request):
        draft.question = Prompt(kind)
    draft.kept |= draft.dialogue.pending == kind and draft.has(No)
    return False
