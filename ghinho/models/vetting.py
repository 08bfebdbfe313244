"""Checks on what a chat model wrote, before a customer or the checkpoint gets it."""

import re
from collections.abc import Iterable

from ghinho.flow import Flow
from ghinho.guard import guard, names_secret
from ghinho.models import Briefing
from ghinho.models.masking import has_placeholder
from ghinho.text import fold, sentences
from ghinho.understanding import Situation, understand

MAX_REPLY_CHARACTERS = 2000
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_THOUSANDS = re.compile(r"[.,](?=\d{3}(?!\d))")
_LIST_MARK = re.compile(r"^\s*\d[.)]\s", re.MULTILINE)
_LINK = re.compile(r"(?:https?://|www\.)[^\s\"”)]*[\w/]|(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")


class Nonsense(Exception):
    """A model's output cannot be used. The message says why, without quoting it."""


def vet_reply(reply: str, briefing: Briefing, flow: Flow) -> str:
    """The reply, less any sentence that asks for a field: only code picks the next question."""
    if len(reply) > MAX_REPLY_CHARACTERS or reply.startswith(("{", "[", "`", "<")) or _loops(reply):
        raise Nonsense("the reply was not a chat message")
    sources: list[str] = [each.text for each in (*briefing.messages[1:], *briefing.observations)]
    sources += [f"{each.source} {each.text}" for each in (*briefing.documents, *briefing.memories)]
    _check_facts(reply, [*sources, *briefing.values.values(), flow.spec.instructions or ""], flow)
    situation = Situation(tuple(flow.fields.values()), known={})
    if understand(reply, situation, flow.languages).language not in (None, briefing.voice.language):
        raise Nonsense("the reply was in the wrong language")
    for sentence in sentences(reply):
        reading = understand(sentence, situation, flow.languages)
        asks = sentence.endswith("?")
        if asks and names_secret(sentence, flow.languages):
            raise Nonsense("the reply asked for a secret")
        if (asks and briefing.question_follows) or ((asks or reading.is_question) and reading.mentioned):
            reply = reply.replace(sentence, "")
    if not any(map(str.isalpha, reply)):
        raise Nonsense("the reply held no answer")
    return reply.strip()


def vet_summary(summary: str, sources: list[str], flow: Flow) -> str:
    """A summary replaces history, so it must be about that history."""
    _check_facts(summary, sources, flow)
    words = set(_words(summary))
    if len(words.intersection(_words(" ".join(sources)))) < max(8, len(words) / 3) or _loops(summary):
        raise Nonsense("the summary was not about the conversation")
    return summary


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
    return re.findall(r"\w+", fold(text))


def _loops(text: str) -> bool:
    words = _words(text)
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return len(triples) > 10 and len(set(triples)) < len(triples) / 2
