"""Load the profile, and the notes and passages that bear on the message."""

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from ghinho import tokens
from ghinho.errors import StorageError
from ghinho.flow.progress import Progress, derive
from ghinho.models import ROUTINE
from ghinho.models.prompts import system_text
from ghinho.nodes import memories, subject
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import FORMAT, Dialogue, GraphState, Recalled
from ghinho.nodes.questions import next_field
from ghinho.records import Found
from ghinho.understanding import Reading, Situation, understand

PASSAGES = 3
_UNMISTAKABLE = ("cccd", "tax_code")  # put off and sent later with no label, such a value is still meant as the answer


def recall(state: GraphState, context: Context) -> GraphState:
    entry, flow = context.entry, context.flow
    if state.get("format", FORMAT) > FORMAT:
        raise StorageError("this thread was saved by a newer ghinho; upgrade to continue it")
    profile = context.stores.profiles.load(entry.customer_id, flow.name)
    before, dialogue = derive(flow, profile), Dialogue(**state.get("dialogue", {}))
    situation = _situation(context, before, dialogue)
    reading = understand(entry.text, situation, flow.languages)
    cues = subject.cues_in(context, entry.text)
    about = _with_subject(context, reading, cues, dialogue)

    documents = _documents(context, reading.rest) if reading.rest and not before.handed_over else []
    remembered = memories.choose(context, profile, reading, cues, about) if entry.text else []  # staff see them too

    messages, total = _under_system_message(state, system_text(flow))
    if entry.text:
        text = tokens.clip(entry.text, context.message_tokens)
        marks = {ROUTINE: True} if not (reading.rest or reading.refused or reading.wants_person) else {}
        messages.append(HumanMessage(text, response_metadata=marks))
        total += tokens.count(text)
    recalled = Recalled(profile, before, dialogue, situation, reading, cues, about, documents, remembered)
    return {"format": FORMAT, "messages": messages, "tokens": total, "recalled": recalled}


def _situation(context: Context, progress: Progress, dialogue: Dialogue) -> Situation:
    """A field that is being replaced reads as missing, so that a bare value can answer for it."""
    dialogue.changing = [name for name in dialogue.changing if name in progress.values and not progress.handed_over]
    candidates = [*dialogue.changing, next_field(progress, dialogue), *progress.askable]
    asked = None if progress.handed_over else next(filter(None, candidates), None)
    awaited = asked in dialogue.deferred and asked and context.flow.fields[asked].type in _UNMISTAKABLE
    return Situation(
        fields=tuple(context.flow.fields.values()),
        known={name: value for name, value in progress.values.items() if name not in dialogue.changing},
        asked=asked,
        prompted=bool(asked and (asked == dialogue.asked or awaited)),
        recent=tuple(dialogue.recent),
        confirming=dialogue.pending in ("confirm", "person") or progress.stage.kind == "consent",
    )


def _with_subject(context: Context, reading: Reading, cues: frozenset[str], dialogue: Dialogue) -> str:
    if named := subject.named_in(context, reading.rest):
        dialogue.subject = named
    elif dialogue.subject and reading.rest and "follow_up" in cues:
        return f"{reading.rest} {dialogue.subject}"
    return reading.rest


def _documents(context: Context, question: str) -> list[Found]:
    lesson = context.stores.lessons.match(question)
    return [lesson] if lesson else context.stores.documents.relevant(question, PASSAGES)


def _under_system_message(state: GraphState, text: str) -> tuple[list[BaseMessage], int]:
    """The thread's messages under today's system message, which an upgrade or an edit of the flow may change."""
    messages, total = list(state.get("messages", [])), state.get("tokens", 0)
    if messages and messages[0].content == text:
        return messages, total
    stale = tokens.count(messages[0].text) if messages else 0
    return [SystemMessage(text), *messages[1:]], total - stale + tokens.count(text)
