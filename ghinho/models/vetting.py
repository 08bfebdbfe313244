"""Checks on what a chat model wrote, before a customer or the checkpoint gets it."""

import re
from collections.abc import Iterable

from ghinho.flow import Flow
from ghinho.guard import guard, names_secret
from ghinho.language.text import fold, sentences, words
from ghinho.models import Briefing
from ghinho.models.masking import has_placeholder
from ghinho.profile import NAME
from ghinho.understanding import Situation, understand

MAX_REPLY_CHARACTERS = 2000
COPIED = 0.75  # the share of a text's word pairs that makes it a copy of another
MIN_COPY_WORDS = 4  # shorter sentences agree by chance
# The language files' sentences about the customer's file. Code says them when they are true.
_ANNOUNCEMENTS = ("purpose", "taken", "kept", "deferred", "skipped", "reopened", "unclear", "handed_over")
_TRUE_AT_STAGE = {"done": "end", "approved": "end", "in_review": "review"}
_SLOT = re.compile(r"\{(\w+)\}")
_IN_QUOTES = re.compile(r'"([^"]*)"')
_JSON = re.compile(r'\{\s*"[^"\n]{1,40}"\s*:')
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_THOUSANDS = re.compile(r"[.,](?=\d{3}(?!\d))")
_LIST_MARK = re.compile(r"^\s*\d[.)]\s", re.MULTILINE)
_LINK = re.compile(r"(?:https?://|www\.)[^\s\"”)]*[\w/]|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


class Nonsense(Exception):
    """A model's output cannot be used. The message says why, without quoting it."""


def vet_reply(reply: str, briefing: Briefing, flow: Flow) -> str:
    """The reply, less any sentence that asks for a field or reports on the file: only code does those."""
    reply = quoted[1] if (quoted := _IN_QUOTES.fullmatch(reply)) else reply
    if len(reply) > MAX_REPLY_CHARACTERS or reply.startswith(("{", "[", "`", "<")) or _is_not_prose(reply):
        raise Nonsense("the reply was not a chat message")
    system, *conversation = briefing.messages
    sources: list[str] = [each.text for each in (*conversation, *briefing.observations)]
    sources += [f"{each.source} {each.text}" for each in (*briefing.documents, *briefing.memories)]
    _check_facts(reply, [*sources, *briefing.values.values(), flow.instructions], flow)
    situation = Situation(tuple(flow.fields.values()), known={})
    if understand(reply, situation, flow.languages).language not in (None, briefing.voice.language):
        raise Nonsense("the reply was in the wrong language")
    if _recites(reply, system.text.removesuffix(flow.instructions)):
        raise Nonsense("the reply recited its instructions")
    if _repeats_an_earlier_reply(reply, briefing):
        raise Nonsense("the reply repeated an earlier one")
    announced = _announcements(briefing, flow)
    for sentence in sentences(reply):
        reading = understand(sentence, situation, flow.languages)
        asks = sentence.endswith("?")
        requests = reading.is_question and not briefing.documents  # a passage may say where to type a password
        if (asks or requests) and names_secret(sentence, flow.languages):
            raise Nonsense("the reply asked for a secret")
        if _poses_as_customer(sentence, reading.values.get(NAME), briefing):
            raise Nonsense("the reply spoke as the customer")
        asks_instead = (asks and briefing.question_follows) or ((asks or reading.is_question) and reading.mentioned)
        if asks_instead or _announces(sentence, announced, flow) or _echoes(sentence, briefing):
            reply = reply.replace(sentence, "")
    if not any(map(str.isalpha, reply)):
        raise Nonsense("the reply held no answer")
    return re.sub(" {2,}", " ", reply).strip()


def vet_summary(summary: str, sources: list[str], flow: Flow) -> str:
    """A summary replaces history, so it must be about that history."""
    _check_facts(summary, sources, flow)
    own = set(_words(summary))
    if len(own.intersection(_words(" ".join(sources)))) < max(8, len(own) / 3) or _is_not_prose(summary):
        raise Nonsense("the summary was not about the conversation")
    return summary


def _announcements(briefing: Briefing, flow: Flow) -> set[tuple[str, ...]]:
    """The word pairs of what code alone may say at this stage. A tool's result may report the same."""
    voice = briefing.voice
    kind = next((stage.kind for stage in flow.stages if stage.name == briefing.stage), "end")
    keys = [*_ANNOUNCEMENTS, *(key for key, true_at in _TRUE_AT_STAGE.items() if true_at != kind)]
    say = flow.languages.section(voice.language, "replies").get("say", {})
    templates = [each for key in keys for each in _listed(say.get(key, []))]
    labels = [voice.label(name) for name in flow.fields] or [""]
    said = _pairs(*(_filled(template, voice.form, label) for template in templates for label in labels))
    return said - _pairs(*(each.text for each in briefing.results))


def _announces(sentence: str, announced: set[tuple[str, ...]], flow: Flow) -> bool:
    """The sentence, or its first clause unless that is a condition, says what only code may."""
    opening = sentence.partition(",")[0]
    conditions = flow.languages.merged("dialogue").get("conditions", ())
    supposes = not set(map(fold, conditions)).isdisjoint(_words(opening))
    return _is_copy(sentence, announced) or (not supposes and _is_copy(opening, announced))


def _listed(wording: str | list[str]) -> list[str]:
    return [wording] if isinstance(wording, str) else wording


def _filled(template: str, form: dict[str, str], label: str) -> str:
    return _SLOT.sub(lambda slot: form.get(slot[1].lower(), label), template)


def _repeats_an_earlier_reply(reply: str, briefing: Briefing) -> bool:
    """An answer may be given twice, but not the introduction, nor an old answer in place of what was just found."""
    if not _is_copy(reply, _pairs(*(each.text for each in briefing.messages if each.type == "ai"))):
        return False
    if reply.startswith((briefing.voice.say("hello"), briefing.voice.say("hello_by_name"))):
        return True
    found = " ".join([*(each.text for each in briefing.documents), *(each.text for each in briefing.results)])
    if numbers := _numbers(reply):
        return bool(found) and numbers.isdisjoint(_numbers(found))
    return bool(briefing.results) and _pairs(reply).isdisjoint(_pairs(found))


def _poses_as_customer(sentence: str, introduced: str | None, briefing: Briefing) -> bool:
    """It introduces the customer's name without addressing them."""
    voice = briefing.voice
    return introduced == voice.name and set(_words(voice.form["you"])).isdisjoint(_words(sentence))


def _echoes(sentence: str, briefing: Briefing) -> bool:
    """The customer's own sentence, word for word, and in no source."""
    own = _words(sentence)
    if len(own) < MIN_COPY_WORDS or own not in map(_words, sentences(briefing.messages[-1].text)):
        return False
    return not _is_copy(sentence, _pairs(*(each.text for each in briefing.documents)))


def _recites(reply: str, instructions: str) -> bool:
    return not _runs(reply, 12).isdisjoint(_runs(instructions, 12))


def _is_copy(text: str, pairs: set[tuple[str, ...]]) -> bool:
    own = _pairs(text)
    return len(own) >= MIN_COPY_WORDS - 1 and len(own & pairs) >= COPIED * len(own)


def _check_facts(text: str, sources: Iterable[str], flow: Flow) -> None:
    known = "\n".join(sources)
    if has_placeholder(text) or not _numbers(_LIST_MARK.sub("", text)) <= _numbers(known):
        raise Nonsense("it stated a number that no source has")
    if any(link not in known for link in _LINK.findall(text)):
        raise Nonsense("it gave a link or an email that no source has")
    if guard(text, flow.languages).found:
        raise Nonsense("it wrote something that looks like a secret")


def _numbers(text: str) -> set[str]:
    """Alike however they are written: 1.200 and 1,200; 1,2 and 1.2; 08 and 8."""
    return {_THOUSANDS.sub("", number).replace(",", ".").lstrip("0") for number in _NUMBER.findall(text)}


def _words(text: str) -> list[str]:
    return [word.folded for word in words(text)]


def _runs(text: str, length: int) -> set[tuple[str, ...]]:
    own = _words(text)
    return {tuple(own[i : i + length]) for i in range(len(own) - length + 1)}


def _pairs(*texts: str) -> set[tuple[str, ...]]:
    return {pair for text in texts for pair in _runs(text, 2)}


def _is_not_prose(text: str) -> bool:
    """It holds JSON, or goes round in circles."""
    triples = len(_words(text)) - 2
    return _JSON.search(text) is not None or (triples > 10 and len(_runs(text, 3)) < triples / 2)
