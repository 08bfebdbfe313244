"""Answer from passages, notes and tools where the policy left a place for that, and put the reply into words."""

from dataclasses import replace
from functools import partial

from langchain_core.messages import AIMessage, BaseMessage

from ghinho import tokens
from ghinho.dialogue.parts import Answer, KeepNotes, Prompt, Verbatim
from ghinho.dialogue.voice import Voice
from ghinho.dialogue.wording import word
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.inputs import Timer
from ghinho.models import STAFF, Answered, Briefing
from ghinho.profile import TIER
from ghinho.records import stamp
from ghinho.understanding.noting.relevance import asks_own_health


def answer(state: GraphState, context: Context) -> GraphState:
    scene, parts = state["outcome"].scene, state["outcome"].parts
    is_reminder = isinstance(state["input"], Timer)  # worded alike every time, and kept out of short-term memory
    voice = Voice(scene.flow, scene.profile, 0 if is_reminder else scene.dialogue.replies)
    answered, added = Answered(), list[BaseMessage]()
    if any(isinstance(part, Answer) for part in parts):
        briefing = _brief(state, context, voice)
        answered, added = context.model.answer(briefing), list(briefing.observations)

    reply = word(parts, scene, voice, answered.text, unanswered=answered.uncovered)
    dialogue = reply.shown_in(scene.dialogue, stamp())
    if reply.text and not is_reminder:
        name = STAFF if isinstance(parts[0], Verbatim) else None
        added.append(AIMessage(tokens.clip(reply.text, context.message_tokens), name=name))
        dialogue = replace(dialogue, replies=dialogue.replies + 1)
    return {
        "reply": reply,
        "gap": answered.uncovered,
        "documents": list(answered.cited),
        "messages": [*state["messages"], *added],
        "tokens": state["tokens"] + sum(tokens.count(message.text) for message in added),
        "dialogue": dict(vars(dialogue)),
    }


def _brief(state: GraphState, context: Context, voice: Voice) -> Briefing:
    """The tools that the flow's patterns call for have run by the time a model reads this."""
    outcome, query, given = state["outcome"], state["query"], state["input"]
    scene = outcome.scene
    run_tools = partial(context.tools.run, given.customer_id, given.thread_id, given.message_id, voice.language)
    tier = {TIER: scene.profile.values[TIER]} if TIER in scene.profile.values else {}
    return Briefing(
        reading=query.reading,
        messages=state["messages"],
        observations=run_tools([call for _, call in context.tools.mapped(query.text)]),
        documents=state["documents"],
        passages=state["passages"],
        search=context.retrieval.search,
        memories=state["memories"],
        asks_recollection="recollection" in query.cues or asks_own_health(query.reading.rest, scene.flow.languages),
        notes=[note for effect in outcome.effects if isinstance(effect, KeepNotes) for note in effect.notes],
        stage=scene.progress.stage.name,
        values=scene.known | tier,
        question_follows=any(isinstance(part, Prompt) for part in outcome.parts),
        voice=voice,
        tools=context.tools.schemas,
        run_tools=run_tools,
    )
