"""Reply from passages, notes and tools, then return to the flow's next question."""

from dataclasses import asdict
from functools import partial

from langchain_core.messages import AIMessage, BaseMessage

from ghinho import tokens
from ghinho.dialogue.voice import Voice
from ghinho.models import STAFF, Briefing
from ghinho.nodes import remarks, staff
from ghinho.nodes.closing import closing
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import GraphState, Outcome, Recalled, Reply
from ghinho.nodes.questions import Prompt
from ghinho.profile import TIER


def answer(state: GraphState, context: Context) -> GraphState:
    recalled, outcome, action = state["recalled"], state["outcome"], context.entry.action
    dialogue, added, gap = recalled.dialogue, list[BaseMessage](), False
    voice = Voice(context.flow, recalled.profile, dialogue.replies)
    if action:
        parts, prompt = staff.tell(context, recalled, outcome, voice)
    elif recalled.before.handed_over:
        parts, prompt = [], Prompt("")
    else:
        briefing = _brief(state, context, voice)
        parts, prompt, gap = _tell(context, recalled, outcome, briefing)
        added += briefing.observations

    text = " ".join(filter(None, [*parts, prompt.text]))
    prompt.note_in(dialogue)
    if text:
        name = STAFF if action and action["type"] == "reply" else None
        added.append(AIMessage(tokens.clip(text, context.message_tokens), name=name))
        dialogue.replies += 1
    return {
        "reply": Reply(text, prompt.asked if prompt.pending == "field" else None, gap),
        "messages": [*state["messages"], *added],
        "tokens": state["tokens"] + sum(tokens.count(message.text) for message in added),
        "dialogue": asdict(dialogue),
    }


def _tell(context: Context, recalled: Recalled, outcome: Outcome, briefing: Briefing) -> tuple[list[str], Prompt, bool]:
    """The reply's sentences, how it ends, and whether the message was a question that nothing covered."""
    voice, reading = briefing.voice, recalled.reading
    opening = list(remarks.opening(context, recalled, outcome, voice))
    said = [*remarks.on_secrets(context, voice), *remarks.on_fields(context, recalled, outcome, voice)]
    if outcome.progress.handed_over:
        return [*opening, *said], Prompt(voice.say("handed_over")), False

    said += remarks.on_questions(context, recalled, outcome, voice)
    body, gap = "", False
    if mapped := [call for _, call in context.tools.mapped(recalled.about)]:
        briefing.observations += briefing.run_tools(mapped)
    if mapped or _calls_for_an_answer(context, recalled, outcome, remarked=any(said)):
        body = context.model.answer(briefing)
        covered = recalled.documents or briefing.results or outcome.notes or briefing.recollected
        gap = reading.is_question and not covered
    elif outcome.unclear and recalled.situation.asked:
        body = voice.say("unclear", label=voice.label(recalled.situation.asked))

    parts = [*said, body]
    prompt = closing(context, recalled, outcome, voice, answered=any(parts))
    if outcome.progress.stage != recalled.before.stage or not recalled.dialogue.replies:
        parts.append(voice.own(outcome.progress.stage.say) if prompt.pending else "")
    elif not any(parts) and prompt.pending not in ("which", "change", "person") and not outcome.asks_status:
        parts.append(remarks.small_talk(recalled, voice))
    return [*opening, *parts], prompt, gap


def _calls_for_an_answer(context: Context, recalled: Recalled, outcome: Outcome, *, remarked: bool) -> bool:
    """Whether the message holds more than code has already dealt with."""
    reading = recalled.reading
    if not reading.rest or outcome.asks_status:
        return False
    if reading.asks_why or reading.inquired:
        return bool(recalled.documents)
    if "needs_staff" in recalled.cues and not (recalled.documents or context.tools.schemas):
        return False
    complains = any(note.kind == "complaint" for note in outcome.notes)
    return reading.is_question or complains or not (remarked or outcome.unclear or recalled.dialogue.changing)


def _brief(state: GraphState, context: Context, voice: Voice) -> Briefing:
    recalled, outcome, entry = state["recalled"], state["outcome"], context.entry
    tier = {TIER: recalled.profile.values[TIER]} if TIER in recalled.profile.values else {}
    return Briefing(
        reading=recalled.reading,
        messages=state["messages"],
        observations=[],
        documents=recalled.documents,
        memories=recalled.memories,
        asks_recollection="recollection" in recalled.cues,
        notes=outcome.notes,
        stage=outcome.progress.stage.name,
        values=outcome.progress.values | tier,
        question_follows=outcome.progress.stage.kind in ("collect", "consent", "confirm"),
        voice=voice,
        tools=context.tools.schemas,
        run_tools=partial(context.tools.run, entry.customer_id, entry.thread_id, entry.message_id, voice.language),
    )
