"""The model that needs no key: it understands by rules, and answers by quoting its sources."""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage

from ghinho.languages import Languages
from ghinho.models import Briefing, Understood
from ghinho.models.extractive import extract
from ghinho.noting import take_notes
from ghinho.profile import TIER
from ghinho.state import Usage
from ghinho.understanding import Reading, Situation

RECENT_MESSAGES = 8  # an apology made this recently is not quoted again


class BuiltinModel:
    usage = Usage()

    def __init__(self, languages: Languages) -> None:
        self._languages = languages

    def understand(self, text: str, situation: Situation, reading: Reading) -> Understood:
        told = reading.rest if reading.values or reading.refused else text  # the profile keeps the values
        return Understood(dict(reading.values), take_notes(told, self._languages))

    def answer(self, briefing: Briefing) -> str:
        voice, reading = briefing.voice, briefing.reading
        complains = any(note.kind == "complaint" for note in briefing.notes)
        parts = [voice.say("noted_complaint")] if complains else []
        if briefing.results:
            parts += dict.fromkeys(
                voice.say("tool_failed")
                if result.status == "error"
                else voice.say("tool_result", result=_ended(result.text))
                for result in briefing.results
            )
        elif briefing.documents and (reading.is_question or not briefing.notes):
            best = briefing.documents[0]
            parts.append(
                best.quote
                if best.kind == "lesson"
                else voice.say("quote", source=_short(best.source), quote=best.quote)
            )
        elif not reading.is_question:
            return " ".join(parts) or (voice.say("noted") if briefing.notes else "")
        elif not complains:
            parts += _from_notes(briefing) or [voice.say("noted" if briefing.notes else "unknown")]
        return " ".join(parts if complains else _with_care(briefing, parts))

    def summarize(self, previous: str, messages: Sequence[BaseMessage], limit: int) -> str:
        return extract(previous, messages, limit, self._languages)


def _from_notes(briefing: Briefing) -> list[str]:
    """What the customer once told us, when nothing else answers. `_with_care` quotes a complaint."""
    relevant = [each for each in briefing.memories if each.kind not in ("profile", "tier") and each.score > 0]
    quoted = [briefing.voice.say("remembered", note=_bare(each.text)) for each in relevant if each.kind != "complaint"]
    return [*quoted[:2], briefing.voice.say("nothing_newer")] if relevant else []


def _with_care(briefing: Briefing, parts: list[str]) -> list[str]:
    """Acknowledge a past complaint that bears on this message, and their tier. Only the company's is stated as fact."""
    voice = briefing.voice
    complaint = next((_bare(each.text) for each in briefing.memories if each.kind == "complaint"), None)
    if complaint is None:
        return parts
    tier = briefing.values.get(TIER)
    said = any(complaint in each.text for each in briefing.messages[-RECENT_MESSAGES:] if each.type == "ai")
    noted_tier = [voice.say("remembered", note=_bare(each.text)) for each in briefing.memories if each.topic == TIER]
    opening = [voice.say("tier", tier=tier)] if tier else [] if said else noted_tier
    opening.append(voice.say("past_complaint_again") if said else voice.say("past_complaint", note=complaint))
    has_answer = briefing.documents or any(result.status == "success" for result in briefing.results)
    return [*opening, *parts, voice.say("careful")] if has_answer else [*opening, *parts]


def _short(source: str) -> str:
    """The file and its nearest heading."""
    file, *headings = source.split(" › ")
    return " › ".join([file, *headings[-1:]])


def _bare(text: str) -> str:
    return text.rstrip(". ")


def _ended(text: str) -> str:
    return text if text.endswith((".", "!", "?")) else f"{text}."
