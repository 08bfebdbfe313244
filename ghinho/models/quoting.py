"""Putting what was found into words: a quote with its source, a row's cells as a sentence, or topics to pick from."""

import re
from collections.abc import Sequence

from ghinho.dialogue.voice import Voice, capital, ended
from ghinho.language.text import fold, shortened
from ghinho.records import Cells, Topic

SOURCE_CHARACTERS = 70  # of a title or a heading
WORTH_SPARING = 20  # characters: "Yes." may answer many questions
_BARE_AMOUNT = re.compile(r"[1-9]\d+000")


def told(topic: Topic, voice: Voice) -> str:
    """What the topic says, without its source."""
    return " ".join(_sentence(row, voice) for row in topic.rows) or topic.found.quote


def with_source(topic: Topic, voice: Voice) -> str:
    """A lesson is in staff's own words, and needs none."""
    if topic.found.kind == "lesson":
        return topic.found.quote
    title, section = (shortened(each, SOURCE_CHARACTERS) for each in (topic.found.title, topic.section))
    if topic.rows or fold(section[:30]) in fold(title):
        section = ""
    names = [voice.say(key, name=name) for key, name in (("title", title), ("section", section)) if name]
    source = ", ".join(names) if title else f"{voice.say('untitled')}{''.join(f', {each}' for each in names)}"
    if topic.rows:
        return voice.say("sourced", source=source, sentence=_lowered(told(topic, voice)))
    return voice.say("quote", source=source, quote=topic.found.quote)


def once(topic: Topic, voice: Voice, said: Sequence[str]) -> str:
    """Beside the latest replies: the topic if it is new, else the part of it that is asked for, else nothing."""
    text = told(topic, voice)
    if len(text) < WORTH_SPARING or not any(text[1:] in each for each in said):
        return with_source(topic, voice)
    again = voice.say("as_above", quote=topic.crux)
    return again if topic.crux and not any(again in each for each in said) else ""


def offer(topics: Sequence[Topic], voice: Voice, key: str, *, numbered: bool) -> str:
    """They are not `numbered` when a question follows, since a number would then answer that."""
    lines = [f"{f'{number}.' if numbered else '-'} {capital(each.label)}" for number, each in enumerate(topics, 1)]
    return "\n".join([voice.say(key), *lines, ""])


def _sentence(row: Cells, voice: Voice) -> str:
    (column, name), *asked = row
    named = name if fold(column.split()[-1]) in fold(name) else f"{_lowered(column)} {name}"
    facts = [voice.say("cell", column=_lowered(each), value=_amount(value, voice)) for each, value in asked]
    return ended(voice.say("row", row=named, cells=voice.join(facts)))


def _lowered(text: str) -> str:
    """For use within a sentence. An abbreviation keeps its capitals."""
    return text[0].lower() + text[1:] if text[1:2].islower() else text


def _amount(cell: str, voice: Voice) -> str:
    return voice.number(cell) if _BARE_AMOUNT.fullmatch(cell) else cell.rstrip(".")
