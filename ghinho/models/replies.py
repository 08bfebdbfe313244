"""Reading a chat model's reply: what it rests on, and what in it is for code to say or do."""

import re
from collections.abc import Sequence

from ghinho.language.text import sentences
from ghinho.models import Answered, Briefing
from ghinho.models.figures import figures
from ghinho.models.vetting import Nonsense, runs, says, vet_reply
from ghinho.records import Found
from ghinho.understanding import Situation, understand
from ghinho.understanding.commands import AskBack, AskForPerson, Command, ReportUrgent, SuggestPerson

COPIED = 0.75  # the share of a text's word pairs that makes it a copy of another
MIN_PAIRS = 3  # fewer agree by chance
_MARK = r"(?:\d{1,2}|uncovered|none|staff|urgent)"
_MARKS = re.compile(rf"[ \t]*\[({_MARK}(?:, ?{_MARK})*)\]", re.IGNORECASE)
_SEARCH = re.compile(r"\[search:\s*([^\]\n]{1,200})\]", re.IGNORECASE)
_IN_QUOTES = re.compile(r'"([^"]*)"')
# The language files' sentences on how a case stands, and the kind of stage at which each is true.
_TRUE_AT = {"done": "end", "approved": "end", "in_review": "review", "withdrawn": ""}
_TRUE_ONCE = ("noted_complaint", "urgent", "handed_over", "tool_done")
_ABOUT_A_FIELD = ("taken", "corrected", "kept", "deferred", "skipped", "unclear")


def search_in(written: str) -> str | None:
    """The words that the model wants the documents searched for."""
    return found[1].strip() if (found := _SEARCH.search(written)) else None


def read_reply(written: str, briefing: Briefing) -> Answered:
    """Raises `Nonsense`. A reply without marks is taken to cite the passages that it draws on."""
    marks = [mark.strip().lower() for each in _MARKS.findall(written) for mark in each.split(",")]
    text = _SEARCH.sub("", _MARKS.sub("", written)).replace("**", "").strip()
    text = quoted[1] if (quoted := _IN_QUOTES.fullmatch(text)) else text
    numbered = {str(number): each for number, each in enumerate(briefing.passages, 1)}
    cited = [numbered[mark] for mark in dict.fromkeys(marks) if mark in numbered]
    uncovered = "uncovered" in marks
    if not (cited or uncovered or "none" in marks):
        cited = _drawn_on(text, briefing)
        has_a_source = cited or briefing.documents or briefing.observations or briefing.recollected
        uncovered = briefing.reading.is_question and not (has_a_source or marks or text.endswith("?"))
    vet_reply(text, briefing, cited)
    if not marks and _is_stale(text, briefing):
        raise Nonsense("the reply repeated an earlier one")

    text, commands = _without_staff(text, briefing, cited, marks)
    text = _without(text, [each for each in sentences(text) if _is_not_its_to_say(each, briefing, cited)])
    if questions := [each for each in sentences(text) if each.endswith("?")]:
        matters = briefing.tools or len(questions) == len(sentences(text))  # more than "anything else?"
        if not commands and (not briefing.question_follows or (briefing.question_yields and matters)):
            commands = [AskBack()]
        else:
            text = _without(text, questions)
    if not (any(map(str.isalnum, text)) or commands):
        raise Nonsense("the reply held no answer")
    return Answered(text, cited, uncovered, commands=commands, is_models=True)


def _drawn_on(text: str, briefing: Briefing) -> list[Found]:
    """For each sentence, the passage that has its figures or much of its wording, beyond the customer's own."""
    languages, message = briefing.voice.flow.languages, briefing.messages[-1].text

    def amounts(text: str) -> set[object]:
        return {value for each in figures(text, languages) if each.is_claim for value in each.values}

    told = amounts(" ".join([message, *briefing.observed]))
    held = [(amounts(each.text), runs(each.text, 2)) for each in briefing.passages]
    found = []
    for sentence in sentences(text) if held else ():
        own, pairs = amounts(sentence) - told, runs(sentence, 2) - runs(message, 2)
        shares = [(len(own & its), len(pairs & worded)) for its, worded in held]
        if max(shares)[0] or max(shares)[1] >= max(MIN_PAIRS, len(pairs) / 3):
            found.append(briefing.passages[shares.index(max(shares))])
    return list(dict.fromkeys(found))


def _is_stale(text: str, briefing: Briefing) -> bool:
    """A weak model copies what code once said, or its own last answer in place of what was just found."""
    voice, found = briefing.voice, " ".join([*(each.text for each in briefing.documents), *briefing.observed])
    if text.startswith((voice.say("hello"), voice.say("hello_by_name"))):
        return True
    if not _is_copy(text, [each.text for each in briefing.messages if each.type == "ai"]):
        return False
    if not briefing.notes and _is_copy(text, [voice.say(key) for key in _TRUE_ONCE]):
        return True
    if not found:
        return False
    if numbers := set(re.findall(r"\d+", text)):
        return numbers.isdisjoint(re.findall(r"\d+", found))
    return bool(briefing.results) and runs(text, 2).isdisjoint(runs(found, 2))


def _without_staff(
    text: str, briefing: Briefing, cited: Sequence[Found], marks: list[str]
) -> tuple[str, list[Command]]:
    """Code words a handover, and makes it. It asks first, unless the model promised one and no form would stall."""
    sources = [*(each.text for each in cited), *briefing.observed]
    said = [each for each in sentences(text) if _brings_staff(each) and not _has_support(each, sources)]
    promised = any(not (each.endswith("?") or says("offering", each)) for each in said)
    commands: list[Command] = [ReportUrgent()] if "urgent" in marks else []
    if promised and not briefing.question_follows:
        commands.append(AskForPerson())
    elif said or "staff" in marks:
        commands.append(SuggestPerson())
    return _without(text, said), commands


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


def _is_not_its_to_say(sentence: str, briefing: Briefing, cited: Sequence[Found]) -> bool:
    """It claims a deed, echoes the customer, or does as only code may: asks for a field, or reports on the file."""
    voice, flow, asks = briefing.voice, briefing.voice.flow, sentence.endswith("?")
    sources = [*(each.text for each in cited), *briefing.observed]
    if not asks and _is_copy(sentence, sources):
        return False
    has_run_a_tool = briefing.observations or any(each.type == "tool" for each in briefing.messages)
    if says("acted", sentence) and not (has_run_a_tool or asks or says("offering", sentence)):
        return True
    echoed = (runs(each, 2) for each in sentences(briefing.messages[-1].text))
    if len(runs(sentence, 2)) >= MIN_PAIRS and runs(sentence, 2) in echoed:
        return asks or not _is_copy(sentence, [each.text for each in briefing.passages])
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
    return _is_copy(sentence, announced) or (not supposes and _is_copy(opening, announced))


def _is_copy(text: str, others: list[str]) -> bool:
    own = runs(text, 2)
    return len(own) >= MIN_PAIRS and len(own & {pair for each in others for pair in runs(each, 2)}) >= COPIED * len(own)


def _without(text: str, dropped: list[str]) -> str:
    for sentence in dropped:
        text = text.replace(sentence, "")
    return re.sub(" {2,}", " ", text).strip()
