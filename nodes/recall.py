"""Load the profile, and the notes and passages that bear on the message."""

import re
from functools import cache

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage

from ghinho import tokens
from ghinho.errors import StorageError
from ghinho.flow.progress import Progress, derive
from ghinho.languages import Languages
from ghinho.models import ONLY_AN_ANSWER
from ghinho.models.prompts import system_text
from ghinho.nodes.context import Context
from ghinho.nodes.graph_state import FORMAT, Dialogue, GraphState, Recalled
from ghinho.nodes.questions import next_field
from ghinho.profile import TIER, Profile
from ghinho.records import Found
from ghinho.stores.profiles import as_found
from ghinho.text import Phrases
from ghinho.understanding import Reading, Situation, understand

EACH = 3  # standing notes, relevant notes, and passages
_REFERENCE = re.compile(r"#\w{2,30}|\b[A-Za-z]{1,5}-?\d{3,20}\b")


def recall(state: GraphState, context: Context) -> GraphState:
    entry, flow = context.entry, context.flow
    if state.get("format", FORMAT) > FORMAT:
        raise StorageError("this thread was saved by a newer ghinho; upgrade to continue it")
    profile = context.stores.profiles.load(entry.customer_id, flow.name)
    before, dialogue = derive(flow, profile), Dialogue(**state.get("dialogue", {}))
    situation = _situation(context, before, dialogue)
    reading = understand(entry.text, situation, flow.languages)
    about = _with_subject(context, reading, dialogue)

    replying = not entry.action and not before.handed_over
    documents = _documents(context, reading.rest) if replying and reading.rest else []
    memories = _memories(context, profile, reading, about) if replying else []

    messages, total = _under_system_message(state, system_text(flow))
    if entry.text:
        text = tokens.clip(entry.text, context.message_tokens)
        marks = {ONLY_AN_ANSWER: True} if reading.values and not reading.rest else {}
        messages.append(HumanMessage(text, response_metadata=marks))
        total += tokens.count(text)
    recalled = Recalled(profile, before, dialogue, situation, reading, about, documents, memories)
    return {"format": FORMAT, "messages": messages, "tokens": total, "recalled": recalled}


def _situation(context: Context, progress: Progress, dialogue: Dialogue) -> Situation:
    asked = None if progress.handed_over else next_field(progress, dialogue) or next(iter(progress.askable), None)
    return Situation(
        fields=tuple(context.flow.fields.values()),
        known=progress.values,
        asked=asked,
        prompted=asked is not None and asked == dialogue.asked,
        recent=tuple(dialogue.recent),
        confirming=dialogue.pending in ("confirm", "person") or progress.stage.kind == "consent",
    )


def _with_subject(context: Context, reading: Reading, dialogue: Dialogue) -> str:
    """A message names its own subject, or like "nó tới đâu rồi?" goes on about the last one."""
    text = reading.rest
    if named := [words for words, _ in context.tools.mapped(text)] or _REFERENCE.findall(text)[:EACH]:
        dialogue.subject = " ".join(named)[:200]
    elif dialogue.subject and "follow_up" in dialogue_cues(context.flow.languages).labels(text):
        return f"{text} {dialogue.subject}"
    return text


@cache
def dialogue_cues(languages: Languages) -> Phrases:
    return Phrases(languages.merged("dialogue"))


def _documents(context: Context, question: str) -> list[Found]:
    lesson = context.stores.lessons.match(question)
    return [lesson] if lesson else context.stores.documents.relevant(question, EACH)


def _memories(context: Context, profile: Profile, reading: Reading, about: str) -> list[Found]:
    def facts(names: list[str]) -> list[Found]:
        return [
            as_found(profile.fact_ids[name], name, profile.values[name]) for name in names if name in profile.values
        ]

    notes = context.stores.notes.context(profile.customer_id, about)
    tier = facts([TIER])
    standing = tier + [note for note in notes if note.standing and not (tier and note.kind == "tier")]
    named = (reading.inquired | reading.mentioned) - {*reading.values, *reading.disputed}
    relevant = facts(sorted(named)) + [note for note in notes if not note.standing]
    return standing[:EACH] + relevant[:EACH]


def _under_system_message(state: GraphState, text: str) -> tuple[list[BaseMessage], int]:
    """The thread's messages under today's system message, which an upgrade or an edit of the flow may change."""
    messages, total = list(state.get("messages", [])), state.get("tokens", 0)
    if messages and messages[0].content == text:
        return messages, total
    stale = tokens.count(messages[0].text) if messages else 0
    return [SystemMessage(text), *messages[1:]], total - stale + tokens.count(text)
