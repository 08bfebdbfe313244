"""Answer from passages, notes and tools where the policy left a place for that, and put the reply into words."""

from dataclasses import replace
from functools import partial

from langchain_core.messages import AIMessage, BaseMessage

from ghinho import tokens
from ghinho.deadline import SharedTimeout
from ghinho.dialogue.parts import Answer, KeepNotes, Option, Prompt, Verbatim
from ghinho.dialogue.voice import Voice
from ghinho.dialogue.wording import word
from ghinho.graph.acting import is_answering, left_unreported, look_ups, run_confirmed, with_outcome
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.inputs import Timer
from ghinho.models import STAFF, Answered, Briefing
from ghinho.nodes.collect import collect
from ghinho.profile import TIER
from ghinho.records import stamp
from ghinho.tools.rounds import side_by_side
from ghinho.understanding.commands import NeedStaff, ShowTopic, SuggestPerson
from ghinho.understanding.noting.relevance import asks_own_health

_YIELDING = ("field", "confirm", "consent", "person")  # questions that can as well be asked next time


def answer(state: GraphState, context: Context) -> GraphState:
    scene, parts = state["outcome"].scene, state["outcome"].parts
    is_reminder = isinstance(state["input"], Timer)  # worded alike every time, and kept out of short-term memory
    voice = Voice(scene.flow, scene.profile, 0 if is_reminder else scene.dialogue.replies)
    answered, (added, report) = Answered(), left_unreported(state, voice)
    if any(isinstance(part, Answer) for part in parts):
        briefing = _brief(state, context, voice, added)
        answered = with_outcome(context.model.answer(briefing), briefing, state)
        added = list(briefing.observations)
        if answered.is_models:
            state = _decided_again(state, context, answered, briefing)
            scene, parts = state["outcome"].scene, state["outcome"].parts

    asked, message_id = state["query"].reading.rest, state["input"].message_id
    topics = [
        Option(ShowTopic(it.found.kind, it.found.id, list(it.units), message_id), text=it.label)
        for it in answered.offers
    ]
    reply = word(parts, scene, voice, answered.text, topics, unanswered=answered.uncovered)
    reply = replace(reply, text=f"{report} {reply.text}".strip()) if report else reply
    unanswered = asked if answered.is_models else state["finding"].unanswered or asked
    dialogue = reply.shown_in(scene.dialogue, stamp())
    dialogue = replace(dialogue, unreported={} if is_answering(state) else state["loaded"].scene.dialogue.unreported)
    if reply.text and not is_reminder:
        name = STAFF if parts and isinstance(parts[0], Verbatim) else None
        added.append(AIMessage(tokens.clip(reply.text, context.message_tokens), name=name))
        dialogue = replace(dialogue, replies=dialogue.replies + 1)
    return {
        "reply": reply,
        "commands": state["commands"],
        "outcome": state["outcome"],
        "gap": unanswered if answered.uncovered else "",
        "documents": list(answered.cited),
        "messages": [*state["messages"], *added],
        "tokens": state["tokens"] + sum(tokens.count(message.text) for message in added),
        "dialogue": dict(vars(dialogue)),
    }


def _decided_again(state: GraphState, context: Context, answered: Answered, briefing: Briefing) -> GraphState:
    """The policy hears what the model's answer calls for, and that it has dealt with what seemed to need staff."""
    is_dealt_with = answered.cited or any(getattr(each, "status", "") == "success" for each in briefing.observations)
    kept = [each for each in state["commands"] if not (is_dealt_with and each == NeedStaff())]
    commands = [*kept, *(each for each in answered.commands if each not in kept)]
    if commands == state["commands"]:
        return state
    outcome = collect({**state, "commands": commands}, context)["outcome"]
    parts = list(outcome.parts)
    if not any(isinstance(part, Answer) for part in parts):
        parts.insert(next((i for i, part in enumerate(parts) if isinstance(part, Prompt)), -1), Answer())
    return {**state, "commands": commands, "outcome": replace(outcome, parts=tuple(parts))}


def _brief(state: GraphState, context: Context, voice: Voice, unreported: list[BaseMessage]) -> Briefing:
    """The tools that the flow's patterns call for have run by the time a model reads this."""
    outcome, query, given = state["outcome"], state["query"], state["input"]
    scene = outcome.scene
    run = partial(context.tools.run, given.customer_id, given.thread_id, given.message_id, voice.language)
    budget = SharedTimeout()
    run_tools = partial(side_by_side, run, budget)
    tier = {TIER: scene.profile.values[TIER]} if TIER in scene.profile.values else {}
    asked, passages = (
        next((part.kind for part in outcome.parts if isinstance(part, Prompt)), None),
        state["finding"].passages,
    )
    if scene.dialogue.pending == "open" and not query.reading.rest:  # a bare yes is about the last exchange
        passages = context.retrieval.search(" ".join(each.text for each in state["messages"][1:][-3:-1]))
    with budget.spending():  # first and alone, so that it has the whole timeout and look-ups see what it did
        acted = run_confirmed(state, context, voice.language)
    return Briefing(
        reading=query.reading,
        messages=state["messages"],
        observations=[*unreported, *acted, *run_tools(look_ups(query.text, context.tools))],
        finding=state["finding"],
        passages=passages,
        search=context.retrieval.search,
        memories=state["memories"],
        asks_recollection="recollection" in query.cues or asks_own_health(query.reading.rest, scene.flow.languages),
        notes=[note for effect in outcome.effects if isinstance(effect, KeepNotes) for note in effect.notes],
        stage=scene.progress.stage.name,
        values=scene.known | tier,
        question_follows=asked is not None,
        question_yields=asked in _YIELDING and SuggestPerson() not in state["commands"],
        confirmation=context.tools.confirmation,
        voice=voice,
        tools=context.tools.schemas,
        run_tools=run_tools,
    )
