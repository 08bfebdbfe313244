"""Starting an application, drifting away from it, and withdrawing it."""

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.parts import Prompt
from ghinho.understanding.commands import (
    Ask,
    AskStatus,
    AskWhy,
    Dispute,
    No,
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
    return bool(gives) or draft.has(StartFlow, AskStatus, AskWhy, Dispute)


def count_asides(draft: Draft) -> None:
    is_aside = draft.now.on_request and draft.has(Ask) and not is_about_the_form(draft)
    draft.set_dialogue(asides=draft.dialogue.asides + 1 if is_aside else 0)


def withdraw(draft: Draft) -> None:
    """Only on a yes to the question, as it cannot be undone."""
    case = draft.now.case
    if not (case and case.is_undecided):
        return
    if draft.answers("withdraw") and draft.has(Yes, Withdraw) and not draft.has(No):
        progress, at = draft.progress, draft.input.at
        draft.set_case(status="withdrawn", final=True, closed=at, stage=progress.stage.name, values=progress.values)
        draft.withdrawn = True
        draft.set_dialogue(changing=[], deferred=[], held={})
        if draft.flow is not draft.now.host:
            draft.now = draft.now.turned_to(draft.now.host)
    elif draft.has(Withdraw):
        draft.question = Prompt("withdraw")
    elif draft.dialogue.pending == "withdraw" and draft.has(No):
        draft.withdrawn = False
