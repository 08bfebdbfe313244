"""Reply from passages, notes and tools, then return to the flow's next question."""

from dataclasses import asdict
from functools import partial

from langchain_core.messages import AIMessage, BaseMessage

from ghinho import tokens
from ghinho.flow.spec import variants
from ghinho.models import STAFF, Briefing
from ghinho.nodes import remarks
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import GraphState, Outcome, Recalled, Reply
from ghinho.nodes.questions import Prompt, next_prompt
from ghinho.profile import TIER
from ghinho.voice import Voice

OFFER_PERSON_AFTER = 3  # failures in a row


def answer(state: GraphState, context: Context) -> GraphState:
    recalled, outcome, action = state["recalled"], state["outcome"], context.entry.action
    voice = Voice(context.flow, recalled.profile, recalled.dialogue.replies)
    added: list[BaseMessage] = []
    if action:
        reply = _for_staff(context, recalled, outcome, voice)
    elif recalled.before.handed_over:
        reply = Reply("")
    else:
        briefing = _brief(state, context, voice)
        reply = _for_customer(context, recalled, outcome, briefing)
        added += briefing.observations
    if reply.text:
        name = STAFF if action and action["type"] == "reply" else None
        added.append(AIMessage(tokens.clip(reply.text, context.message_tokens), name=name))
        recalled.dialogue.replies += 1
    return {
        "reply": reply,
        "messages": [*state["messages"], *added],
        "tokens": state["tokens"] + sum(tokens.count(message.text) for message in added),
        "dialogue": asdict(recalled.dialogue),
    }


def _brief(state: GraphState, context: Context, voice: Voice) -> Briefing:
    recalled, outcome, entry = state["recalled"], state["outcome"], context.entry
    tier = {TIER: recalled.profile.values[TIER]} if TIER in recalled.profile.values else {}
    return Briefing(
        reading=recalled.reading,
        messages=state["messages"],
        observations=[],
        documents=recalled.documents,
        memories=recalled.memories,
        notes=outcome.notes,
        stage=outcome.progress.stage.name,
        values=outcome.progress.values | tier,
        question_follows=outcome.progress.stage.kind in ("collect", "consent", "confirm"),
        voice=voice,
        tools=context.tools.schemas,
        run_tools=partial(context.tools.run, entry.customer_id, entry.thread_id, entry.message_id, voice.language),
    )


def _for_customer(context: Context, recalled: Recalled, outcome: Outcome, briefing: Briefing) -> Reply:
    voice, reading = briefing.voice, recalled.reading
    opening = list(remarks.opening(context, recalled, outcome, voice))
    said = [*remarks.on_secrets(context, voice), *remarks.on_fields(context, recalled, outcome, voice)]
    if outcome.progress.handed_over:
        return _ending_with(Prompt(voice.say("handed_over")), [*opening, *said], recalled)

    explained = list(remarks.on_questions(context, recalled, outcome, voice))
    aside = reading.is_question or outcome.notes or not (said or outcome.unclear)
    body, gap = "", False
    if mapped := [call for _, call in context.tools.mapped(recalled.about)]:
        briefing.observations += briefing.run_tools(mapped)
    if mapped or (reading.rest and aside and (recalled.documents or not explained)):
        body = context.model.answer(briefing)
        known = recalled.documents or briefing.results or any(not each.standing for each in recalled.memories)
        gap = reading.is_question and not (known or outcome.notes)
    elif outcome.unclear and recalled.situation.asked:
        body = voice.say("unclear", label=voice.label(recalled.situation.asked))

    parts = [*said, *explained, body]
    prompt = _prompt(context, recalled, outcome, voice, answered=any(parts))
    moved = outcome.progress.stage != recalled.before.stage
    if moved or not recalled.dialogue.replies:
        parts.append(voice.own(outcome.progress.stage.say) if prompt.pending else "")
    elif not any(parts) and not outcome.denied:
        parts.append(remarks.small_talk(recalled, voice))
    return _ending_with(prompt, [*opening, *parts], recalled, gap)


def _prompt(context: Context, recalled: Recalled, outcome: Outcome, voice: Voice, answered: bool) -> Prompt:
    """The next question, or a word on where things stand when that is news."""
    dialogue, reading, progress = recalled.dialogue, recalled.reading, outcome.progress
    if dialogue.failures >= OFFER_PERSON_AFTER:
        dialogue.failures = 0
        return Prompt(voice.say("offer_person"), "person")
    if outcome.denied:
        return Prompt(voice.say("ask_which"), "which")
    prompt = next_prompt(context.flow, progress, recalled.profile, dialogue, voice)
    opens = not answered and (not dialogue.replies or bool(reading.acts & {"greeting", "start"}))
    if prompt.pending == "consent" and dialogue.pending != "consent" and _refused_before(recalled, outcome):
        return prompt if outcome.consent is None and (opens or reading.agrees) else Prompt("")
    if prompt.pending:
        return Prompt("") if outcome.consent is False else prompt
    if progress.stage != recalled.before.stage or outcome.taken or outcome.deferred:
        return prompt
    if progress.stage.kind == "end" and not progress.stage.say:
        return Prompt(voice.say("offer_help") if opens else "")
    return prompt if opens or (progress.stage.kind == "review" and not recalled.documents) else Prompt("")


def _refused_before(recalled: Recalled, outcome: Outcome) -> bool:
    return any(each["wording"] in variants(outcome.progress.stage.consent) for each in recalled.profile.case.consents)


def _for_staff(context: Context, recalled: Recalled, outcome: Outcome, voice: Voice) -> Reply:
    action, progress = context.entry.action or {}, outcome.progress
    recalled.dialogue.deferred = [name for name in recalled.dialogue.deferred if name not in outcome.reopened]
    prompt = next_prompt(context.flow, progress, recalled.profile, recalled.dialogue, voice)
    match action["type"]:
        case "hand_back":
            said, goes_on = voice.say("handed_back"), prompt.pending is not None
        case "review" if action["approve"]:
            said, goes_on = voice.say("approved"), not progress.handed_over
        case "review":
            reason = action["reason"] + ("" if action["reason"].endswith((".", "!", "?")) else ".")
            said, goes_on = voice.say("rejected", reason=reason), prompt.pending is not None
        case _:  # the customer's next "yes" answers the staff member, not the agent
            said, goes_on = action.get("text", ""), False
    return _ending_with(prompt if goes_on else Prompt(""), [said], recalled)


def _ending_with(prompt: Prompt, parts: list[str], recalled: Recalled, gap: bool = False) -> Reply:
    dialogue = recalled.dialogue
    dialogue.pending, dialogue.shown = prompt.pending, prompt.shown
    if prompt.pending != "person":  # the field stays asked while a person is on offer
        dialogue.asked = prompt.asked
    return Reply(" ".join(filter(None, [*parts, prompt.text])), prompt.asked, gap)
