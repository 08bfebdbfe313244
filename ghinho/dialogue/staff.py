"""What a staff member's action says to the customer, and handing a customer over."""

from ghinho.dialogue import offers
from ghinho.dialogue.draft import Draft
from ghinho.dialogue.parts import Part, Say, Verbatim
from ghinho.dialogue.questions import next_question
from ghinho.dialogue.rulings import rule
from ghinho.flow.cases import Announce
from ghinho.inputs import HandBack, Reply, Review, StaffAction, TakeOver
from ghinho.profile import Handover
from ghinho.understanding.commands import AskForPerson, ReportUrgent


def act(draft: Draft, given: StaffAction) -> list[Part]:
    match given.action:
        case Reply(text):  # asks nothing, so the customer's next "yes" answers the staff member
            return [Verbatim(text)]
        case TakeOver():  # only an earlier release queued one
            _pass_to_staff(draft, None, {"by": "staff", "staff": given.by})
            return []
        case HandBack():
            draft.set_standing(handover=None)
            draft.set_dialogue(failures=0)
            offers.gather(draft)
            return [Say("handed_back"), *next_question(draft.now)]
        case Review() as review:
            return rule(draft, review, given.by)


def flag_urgent(draft: Draft) -> None:
    """Staff see it at once, whether or not the customer then asks for them."""
    if draft.has(ReportUrgent):
        draft.effects.append(Announce("urgent", {}))


def hand_over(draft: Draft) -> None:
    """Stop answering, and leave staff the customer's standing and the gist of the thread."""
    if draft.has(AskForPerson):
        state = draft.progress.state
        missing = f"? {', '.join(state.missing)}" if state.missing and draft.now.case else None
        heading = " · ".join(filter(None, (state.customer, state.stage, missing)))
        _pass_to_staff(draft, f"{heading}\n{draft.recalled.gist}".strip(), {"by": "customer"})


def _pass_to_staff(draft: Draft, summary: str | None, who: dict[str, str | None]) -> None:
    if not draft.now.handed_over:
        draft.set_standing(handover=Handover(at=draft.input.at, summary=summary))
        draft.effects.append(Announce("handover", {"summary": summary, **{k: v for k, v in who.items() if v}}))
