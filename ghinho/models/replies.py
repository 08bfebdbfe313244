"""Reading a chat model's reply: what it rests on, and what in it is for code to say or do."""

import re

from ghinho.language.text import sentences
from ghinho.models import Answered, Briefing
from ghinho.models.censoring import MIN_PAIRS, is_copy, is_not_its_to_say, without, without_staff
from ghinho.models.figures import figures
from ghinho.models.marks import marks_in, unmarked
from ghinho.models.vetting import Nonsense, runs, vet_reply
from ghinho.records import Found
from ghinho.understanding.commands import AskBack

_IN_QUOTES = re.compile(r'"([^"]*)"')
_TRUE_ONCE = ("noted_complaint", "urgent", "handed_over", "tool_done")


def read_reply(written: str, briefing: Briefing) -> Answered:
    """Raises `Nonsense`. A reply without marks is taken to cite the passages that it draws on."""
    marks, text = marks_in(written), unmarked(written).replace("**", "").strip()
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

    text, commands = without_staff(text, briefing, cited, marks)
    text = without(text, [each for each in sentences(text) if is_not_its_to_say(each, briefing, cited)])
    if questions := [each for each in sentences(text) if each.endswith("?")]:
        matters = briefing.tools or len(questions) == len(sentences(text))  # more than "anything else?"
        if not commands and (not briefing.question_follows or (briefing.question_yields and matters)):
            commands = [AskBack()]
        else:
            text = without(text, questions)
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
    if not is_copy(text, [each.text for each in briefing.messages if each.type == "ai"]):
        return False
    if not briefing.notes and is_copy(text, [voice.say(key) for key in _TRUE_ONCE]):
        return True
    if not found:
        return False
    if numbers := set(re.findall(r"\d+", text)):
        return numbers.isdisjoint(re.findall(r"\d+", found))
    return bool(briefing.results) and runs(text, 2).isdisjoint(runs(found, 2))
