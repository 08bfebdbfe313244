"""Taking out of a chat model's reply the sentences that only code may say."""

import re
from collections.abc import Sequence

from langchain_core.messages import AIMessage, ToolMessage

from ghinho.language.text import sentences
from ghinho.models import Briefing
from ghinho.models.vetting import runs, says
from ghinho.records import Found
from ghinho.understanding import Situation, understand
from ghinho.understanding.commands import AskForPerson, Command, ReportUrgent, SuggestPerson

COPIED = 0.75  # the share of a text's word pairs that makes it a copy of another
MIN_PAIRS = 3  # fewer agree by chance
# The language files' sentences on how a case stands, and the kind of stage at which each is true.
_TRUE_AT = {"done": "end", "approved": "end", "in_review": "review", "withdrawn": ""}
_ABOUT_A_FIELD = ("taken", "corrected", "kept", "deferred", "skipped", "unclear")
_REFERENCE = re.compile(r"(?:#|\b[A-Za-z]{1,5}-?)(\d{3,})")


def without_staff(text: str, briefing: Briefing, cited: Sequence[Found], marks: list[str]) -> tuple[str, list[Command]]:
    """Code words a handover, and makes it. It asks first, unless the model promised one and no form would stall."""
    sources = [*(each.text for each in cited), *briefing.observed]
    said = [each for each in sentences(text) if _brings_staff(each) and not _has_support(each, sources)]
    promised = any(not (each.endswith("?") or says("offering", each)) for each in said)
    commands: list[Command] = [ReportUrgent()] if "urgent" in marks else []
    if promised and not briefing.question_follows:
        commands.append(AskForPerson())
    elif said or "staff" in marks:
        commands.append(SuggestPerson())
    return without(text, said), commands


def _brings_staff(sentence: str) -> bool:
    fetching, staff = says("fetching", sentence), says("staff", sentence)
    if fetching and says("staff", sentence[fetching.end() :]):
        return True
    return bool(staff and (sentence.endswith("?") or says("coming", sentence[staff.end() :])))


def _has_support(sentence: str, sources: list[str]) -> bool:
    """It tells what a source says, such as that staff call back within a day."""
    known = " ".join(sources)
    has_its_figure = not set(re.findall(r"\d+", sentence)).isdisjoint(re.findall(r"\d+", known))
    return has_its_figure or len(runs(sentence, 2) & runs(known, 2)) >= max(MIN_PAIRS, len(runs(sentence, 2)) / 3)


def is_not_its_to_say(sentence: str, briefing: Briefing, cited: Sequence[Found]) -> bool:
    """It claims a deed, echoes the customer, or does as only code may: asks for a field, or reports on the file."""
    voice, flow, asks = briefing.voice, briefing.voice.flow, sentence.endswith("?")
    sources = [*(each.text for each in cited), *briefing.observed]
    if not asks and is_copy(sentence, sources):
        return False
    if says("acted", sentence) and not (asks or says("offering", sentence) or _was_done(sentence, briefing)):
        return True
    echoed = (runs(each, 2) for each in sentences(briefing.messages[-1].text))
    if len(runs(sentence, 2)) >= MIN_PAIRS and runs(sentence, 2) in echoed:
        return asks or not is_copy(sentence, [each.text for each in briefing.passages])
    reading = understand(sentence, Situation(tuple(flow.fields.values()), known={}), flow.languages)
    wanted = reading.mentioned - briefing.values.keys() if briefing.question_follows else ()
    if wanted and (asks or (not cited and says("to_us", sentence))):
        return True
    kind = next((stage.kind for stage in flow.stages if stage.name == briefing.stage), "end")
    announced = [voice.say(key) for key, true_at in _TRUE_AT.items() if true_at != kind]
    for label in map(voice.label, reading.mentioned):
        announced += (each for key in _ABOUT_A_FIELD for each in voice.wordings(key, label=label, labels=label))
    opening = sentence.partition(",")[0]
    supposes = any(
        runs(each, 1) <= runs(opening, 1) for each in flow.languages.merged("dialogue").get("conditions", ())
    )
    return is_copy(sentence, announced) or (not supposes and is_copy(opening, announced))


def _was_done(sentence: str, briefing: Briefing) -> bool:
    """A tool succeeded, on any order that the sentence names. Where some tools need a yes, only those do deeds."""
    thread = [*briefing.messages, *briefing.observations]
    results = [each for each in thread if isinstance(each, ToolMessage) and each.status == "success"]
    if not any(briefing.confirmation(each["function"]["name"]) for each in briefing.tools):
        return bool(results)
    deeds = {each.tool_call_id: each.text for each in results if briefing.confirmation(each.name or "")}
    calls = (call for each in thread if isinstance(each, AIMessage) for call in each.tool_calls)
    about = " ".join([*deeds.values(), *(str(call["args"]) for call in calls if call["id"] in deeds)])
    return bool(deeds) and set(_REFERENCE.findall(sentence)) <= set(re.findall(r"\d+", about))


def is_copy(text: str, others: list[str]) -> bool:
    own = runs(text, 2)
    return len(own) >= MIN_PAIRS and len(own & {pair for each in others for pair in runs(each, 2)}) >= COPIED * len(own)


def without(text: str, dropped: list[str]) -> str:
    for sentence in dropped:
        text = text.replace(sentence, "")
    return re.sub(" {2,}", " ", text).strip()
