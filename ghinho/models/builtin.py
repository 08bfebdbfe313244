"""The model that needs no key: it answers by quoting its sources."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from langchain_core.messages import BaseMessage, ToolMessage

from ghinho.dialogue.voice import Voice, ended
from ghinho.language.files import Languages
from ghinho.models import Answered, Briefing
from ghinho.models.extractive import extract
from ghinho.models.quoting import offer, once
from ghinho.profile import TIER
from ghinho.state import Usage

LIKELIER_THAN_A_NOTE = 0.15  # the chance of a topic
LATEST_REPLIES = 2  # what these said is not pasted again
_KEY = re.compile(r"(?:^|(?<=[;,:] ))\w+(?=: )", re.MULTILINE)


class BuiltinModel:
    usage = Usage()

    def __init__(self, languages: Languages) -> None:
        self._languages = languages

    def answer(self, briefing: Briefing) -> Answered:
        voice, asks = briefing.voice, briefing.reading.is_question
        if briefing.results or (briefing.asks_recollection and briefing.recollected):
            found = Answered(" ".join(_from_tools(briefing) or _from_memory(briefing)))
        else:
            found = _from_documents(briefing)
            is_likely = found.cited or any(each.found.score >= LIKELIER_THAN_A_NOTE for each in found.offers)
            found = found if is_likely or not (kept := _from_memory(briefing)) else Answered(" ".join(kept))
        if any(note.kind == "complaint" for note in briefing.notes):
            known = found.text if found.cited or found.offers or briefing.results else ""
            return replace(
                found,
                text=f"{voice.say('sorry')} {known}" if known else voice.say("noted_complaint"),
                uncovered=found.uncovered and asks,
            )
        noted = [voice.say("noted")] if briefing.notes and not briefing.results else []
        parts = with_past_complaint(briefing, [found.text]) if found.text else []
        return replace(
            found, text=" ".join([*noted, *parts]), uncovered=found.uncovered and (asks or bool(found.offers))
        )

    def summarize(self, previous: str, messages: Sequence[BaseMessage], limit: int) -> str:
        return extract(previous, messages, limit, self._languages)


def quoted_result(result: ToolMessage, voice: Voice, *, has_acted: bool) -> str:
    """A record's keys are said as words."""
    return voice.say(
        "tool_acted" if has_acted else "tool_result",
        result=ended(_KEY.sub(lambda key: key[0].replace("_", " "), result.text)),
    )


def _from_tools(briefing: Briefing) -> list[str]:
    voice = briefing.voice
    said = (
        voice.say("tool_failed")
        if it.status == "error"
        else quoted_result(it, voice, has_acted=bool(briefing.confirmation(it.name or "")))
        for it in briefing.results
    )
    return list(dict.fromkeys(said))


def _from_documents(briefing: Briefing) -> Answered:
    """Answer, offer or decline. Who only tells us something is at most offered a document."""
    voice, finding, asks = briefing.voice, briefing.finding, briefing.reading.is_question
    answers, offers = finding.answers, finding.offers

    def listed(key: str) -> str:
        return offer(offers, voice, key, numbered=not briefing.question_follows)

    if briefing.notes and not asks and not any(each.found.kind == "lesson" for each in answers):
        offers = answers or offers
        return Answered(listed("other_topics") if offers else "", offers=offers)
    replies = (each.text for each in reversed(briefing.messages) if each.type == "ai")
    latest = list(islice(filter(None, replies), LATEST_REPLIES))
    given = {each.found: text for each in answers if (text := once(each, voice, latest))}
    said = list(given.values())
    if given and not finding.unanswered:
        return Answered(" ".join(said), list(given))
    if answers and not given:
        said = [voice.say("nothing_more"), *([listed("other_topics")] if offers else [])]
    elif offers:
        said.append(listed("rest_topics" if given else "topics"))
    elif asks or not briefing.reading.rest:
        said.append(voice.say("rest_unknown" if given else "unknown"))
    return Answered(" ".join(said), list(given), uncovered=True, offers=offers)


def _from_memory(briefing: Briefing) -> list[str]:
    """What the customer once told us. `with_past_complaint` quotes a complaint."""
    voice, found = briefing.voice, briefing.recollected if briefing.reading.is_question else []
    quoted = [
        _tier(briefing) if each.topic == TIER else voice.say("remembered", note=_bare(each.text))
        for each in found
        if each.kind != "complaint" and (each.topic == TIER or not each.second_hand)
    ][:2]
    settles_it = briefing.asks_recollection and quoted
    return quoted if settles_it or not found else [*quoted, voice.say("nothing_newer")]


def with_past_complaint(briefing: Briefing, parts: list[str]) -> list[str]:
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


def _bare(text: str) -> str:
    return text.rstrip(". ")
