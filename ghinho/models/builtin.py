"""The model that needs no key: it understands by rules, and answers by quoting its sources."""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage

from ghinho.dialogue.voice import ended
from ghinho.language.files import Languages
from ghinho.models import Answered, Briefing, Understood
from ghinho.models.extractive import extract
from ghinho.profile import TIER
from ghinho.state import Usage
from ghinho.understanding import Reading, Situation
from ghinho.understanding.noting import take_notes


class BuiltinModel:
    usage = Usage()

    def __init__(self, languages: Languages) -> None:
        self._languages = languages

    def understand(self, text: str, situation: Situation, reading: Reading) -> Understood:
        is_about_the_flow = reading.values or reading.refused or reading.deferred or "start" in reading.acts
        told = reading.rest if is_about_the_flow else text
        return Understood(dict(reading.values), take_notes(told, self._languages))

    def answer(self, briefing: Briefing) -> Answered:
        covered = briefing.documents or briefing.results or briefing.notes or briefing.recollected
        return Answered(self._text(briefing), briefing.documents, briefing.reading.is_question and not covered)

    def _text(self, briefing: Briefing) -> str:
        voice = briefing.voice
        if any(note.kind == "complaint" for note in briefing.notes):
            return " ".join([voice.say("noted_complaint"), *_looked_up(briefing)])
        if parts := _looked_up(briefing) or _from_memory(briefing):
            return " ".join(with_care(briefing, parts))
        if briefing.notes:
            return voice.say("noted")
        return " ".join(with_care(briefing, [voice.say("unknown")])) if briefing.reading.is_question else ""

    def summarize(self, previous: str, messages: Sequence[BaseMessage], limit: int) -> str:
        return extract(previous, messages, limit, self._languages)


def _looked_up(briefing: Briefing) -> list[str]:
    """What the tools or the documents say."""
    voice = briefing.voice
    if briefing.results:
        said = [
            voice.say("tool_failed")
            if result.status == "error"
            else voice.say("tool_result", result=ended(result.text))
            for result in briefing.results
        ]
        return list(dict.fromkeys(said))
    only_tells = briefing.notes and not briefing.reading.is_question
    if not briefing.documents or only_tells or (briefing.asks_recollection and briefing.recollected):
        return []
    best = briefing.documents[0]
    return [best.quote if best.kind == "lesson" else voice.say("quote", source=_short(best.source), quote=best.quote)]


def _from_memory(briefing: Briefing) -> list[str]:
    """What the customer once told us. `with_care` quotes a complaint."""
    voice, found = briefing.voice, briefing.recollected if briefing.reading.is_question else []
    quoted = [
        _tier(briefing) if each.topic == TIER else voice.say("remembered", note=_bare(each.text))
        for each in found
        if each.kind != "complaint" and (each.topic == TIER or not each.second_hand)
    ][:2]
    settles_it = briefing.asks_recollection and quoted
    return quoted if settles_it or not found else [*quoted, voice.say("nothing_newer")]


def with_care(briefing: Briefing, parts: list[str]) -> list[str]:
    """Acknowledge a past complaint that bears on the message: in full once, then briefly while an order is chased."""
    voice = briefing.voice
    complaint = next((each for each in briefing.memories if each.kind == "complaint"), None)
    if complaint is None or (briefing.asks_recollection and voice.say("nothing_newer") not in parts):
        return parts
    apology = (
        voice.say("past_trouble") if complaint.second_hand else voice.say("past_complaint", note=_bare(complaint.text))
    )
    if not any(apology in each.text for each in briefing.messages if each.type == "ai"):
        has_answer = any(result.status == "success" for result in briefing.results) or briefing.documents
        parts = [_tier(briefing), apology, *parts, voice.say("careful") if has_answer else ""]
    elif briefing.results or not briefing.documents:
        parts = [_tier(briefing), voice.say("past_complaint_again"), *parts]
    return [part for part in parts if part]


def _tier(briefing: Briefing) -> str:
    """Only the company's tier is stated as fact; a claimed one is quoted as the customer's words."""
    if tier := briefing.values.get(TIER):
        return briefing.voice.say("tier", tier=tier)
    noted = next((each for each in briefing.memories if each.topic == TIER), None)
    if noted and noted.second_hand:
        return briefing.voice.say("valued")
    return briefing.voice.say("remembered", note=_bare(noted.text)) if noted else ""


def _short(source: str) -> str:
    """The file and its nearest heading."""
    file, *headings = source.split(" › ")
    return " › ".join([file, *headings[-1:]])


def _bare(text: str) -> str:
    return text.rstrip(". ")
