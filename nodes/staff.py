"""What staff do to a case, what the customer is told of it, and what staff are told on a handover."""

from collections.abc import Sequence
from typing import Any

from langchain_core.messages import BaseMessage

from ghinho.dialogue.voice import Voice, ended
from ghinho.flow.progress import Progress, derive
from ghinho.models import SUMMARY_PREFIX
from ghinho.models.extractive import extract
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import Outcome, Recalled
from ghinho.nodes.questions import Prompt, next_prompt
from ghinho.profile import Profile
from ghinho.records import Note

SUMMARY_TOKENS = 200


def apply(context: Context, recalled: Recalled, outcome: Outcome) -> None:
    action, case = context.entry.action or {}, recalled.profile.case
    match action["type"]:
        case "take_over":
            case.handover = case.handover or {"at": context.entry.at, "summary": None}
        case "hand_back":
            case.handover, recalled.dialogue.failures = None, 0
        case "review":
            _review(context, recalled, outcome, action)


def tell(context: Context, recalled: Recalled, outcome: Outcome, voice: Voice) -> tuple[list[str], Prompt]:
    """What the customer is told of the action, and how that ends."""
    action, progress = context.entry.action or {}, outcome.progress
    prompt = next_prompt(context.flow, progress, recalled.profile, recalled.dialogue, voice)
    match action["type"]:
        case "hand_back":
            said, goes_on = voice.say("handed_back"), prompt.pending is not None
        case "review" if action["approve"]:
            said, goes_on = voice.say("approved"), not progress.handed_over
        case "review":
            said, goes_on = voice.say("rejected", reason=ended(action["reason"])), prompt.pending is not None
        case _:  # the customer's next "yes" answers the staff member, not the agent
            said, goes_on = action.get("text", ""), False
    return [said], prompt if goes_on else Prompt("")


def hand_over(context: Context, profile: Profile, messages: Sequence[BaseMessage]) -> Progress:
    """Stop answering, and leave staff the customer's standing and the gist of the thread."""
    state = derive(context.flow, profile).state
    missing = f"? {', '.join(state.missing)}" if state.missing else None
    standing = " · ".join(filter(None, (state.customer, state.stage, missing)))
    earlier = next((each.text for each in messages[1:2] if each.type == "system"), "").removeprefix(SUMMARY_PREFIX)
    gist = extract(earlier, messages, SUMMARY_TOKENS, context.flow.languages)
    profile.case.handover = {"at": context.entry.at, "summary": f"{standing}\n{gist}".strip()}
    return derive(context.flow, profile)


def _review(context: Context, recalled: Recalled, outcome: Outcome, action: dict[str, Any]) -> None:
    """The decision holds for the values that stood when it was made, which travel with it."""
    profile, approved, reason = recalled.profile, action["approve"], action["reason"]
    values = None if action["fields"] else action["values"]
    profile.case.reviews[action["stage"]] = {"approved": approved, "reason": reason, "values": values}
    for name in action["fields"]:
        profile.change(name, None)
        profile.case.confirmed.pop(name, None)
        outcome.reopened.append(name)
    profile.case.skipped = [name for name in profile.case.skipped if name not in action["fields"]]
    recalled.dialogue.deferred = [name for name in recalled.dialogue.deferred if name not in action["fields"]]
    wording = "decision_approved" if approved else "decision_rejected"
    text = Voice(context.flow, profile).say(wording, flow=context.flow.name, reason=reason)
    outcome.notes = [Note(f"{text} {reason}".strip() if approved else text, "decision", speaker="staff")]
