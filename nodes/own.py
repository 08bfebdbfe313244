"""A step of the user's own, between the answer and its storing."""

import logging
from dataclasses import replace
from datetime import datetime
from functools import partial

from langchain_core.messages import AIMessage

from ghinho import tokens
from ghinho.dialogue.parts import Effect, Repeat
from ghinho.dialogue.scene import Dialogue
from ghinho.dialogue.voice import Voice
from ghinho.dialogue.wording import Worded, word
from ghinho.flow.cases import Announce
from ghinho.graph.context import Context
from ghinho.graph.state import GraphState
from ghinho.guard import guard
from ghinho.inputs import CustomerMessage
from ghinho.limits import MAX_TEXT
from ghinho.nodes.collect import collect
from ghinho.retrieval.hits import as_hit
from ghinho.state import HandOver, Step, Turn
from ghinho.understanding.commands import AskForPerson

log = logging.getLogger("ghinho")


def own(name: str, step: Step, state: GraphState, context: Context) -> GraphState:
    """It runs only when the agent is about to answer a customer's message with something new."""
    given, is_repeat = state["input"], any(isinstance(part, Repeat) for part in state["outcome"].parts)
    if not (isinstance(given, CustomerMessage) and state["reply"].text) or is_repeat:
        return {}
    try:
        verdict = context.tools.call(partial(step, _as_turn(given, state, context)))
        text = verdict.reply if isinstance(verdict, HandOver) else verdict
        if text is not None and not (isinstance(text, str) and text.strip() and len(text) <= MAX_TEXT):
            return _failed(state, f"the step {name} returned neither None, a HandOver nor a usable text")
    except Exception as error:  # noqa: BLE001 - its text may quote the message
        return _failed(state, f"the step {name} failed with {type(error).__name__}")
    text = text and _guarded(text, state["reply"].text, context)
    if isinstance(verdict, HandOver):
        return _handed_over(state, context, given.at, text)
    return _saying(state, context, replace(state["reply"], text=text)) if text else {}


def _as_turn(given: CustomerMessage, state: GraphState, context: Context) -> Turn:
    reply = state["reply"]
    return Turn(
        *(given.thread_id, given.customer_id, given.message_id, datetime.fromisoformat(given.at), "agent", "answered"),
        *(given.text, reply.text, reply.asked, state["outcome"].scene.progress.state, context.model.usage),
        documents=tuple(map(as_hit, state["documents"])),
        memories=tuple(map(as_hit, state["memories"])),
        options=tuple(reply.options),
    )


def _failed(state: GraphState, cause: str) -> GraphState:
    log.warning("%s; the turn went on without it", cause)
    return {"failures": [*state.get("failures", ()), cause]}


def _guarded(text: str, draft: str, context: Context) -> str:
    """The draft may quote a password that its owner published, so only the words around it are guarded."""
    return draft.join(guard(each, context.flow.languages).text for each in text.split(draft))


def _handed_over(state: GraphState, context: Context, at: str, text: str | None) -> GraphState:
    """The policy decides again, as if the customer had also asked for a person. What they gave is kept."""
    decided = collect({**state, "commands": [*state["commands"], AskForPerson()]}, context)
    outcome, drafted = decided["outcome"], Dialogue(**state["dialogue"])
    scene = outcome.scene
    reply = word(outcome.parts, scene, Voice(scene.flow, scene.profile, scene.dialogue.replies))
    dialogue = replace(reply.shown_in(scene.dialogue, at), replies=drafted.replies, unreported=drafted.unreported)
    return {
        **decided,
        **_saying(state, context, replace(reply, text=text or reply.text)),
        "outcome": replace(outcome, effects=tuple(map(_by_a_step, outcome.effects))),
        "dialogue": dict(vars(dialogue)),
        "documents": state["documents"] if text and state["reply"].text in text else [],
    }


def _by_a_step(effect: Effect) -> Effect:
    if isinstance(effect, Announce) and effect.type == "handover":
        return replace(effect, data={**effect.data, "by": "step"})
    return effect


def _saying(state: GraphState, context: Context, reply: Worded) -> GraphState:
    *earlier, draft = state["messages"]
    said = AIMessage(tokens.clip(reply.text, context.message_tokens))
    total = state["tokens"] - tokens.count(draft.text) + tokens.count(said.text)
    return {"reply": reply, "messages": [*earlier, said], "tokens": total}
