"""Checks on what a chat model wrote, before a customer or the checkpoint gets it."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import yaml

from ghinho.flow import Flow
from ghinho.guard import guard, names_secret
from ghinho.language.text import sentences, words
from ghinho.models import Briefing
from ghinho.models.figures import invented
from ghinho.models.masking import has_placeholder
from ghinho.records import Found
from ghinho.understanding import Situation, understand

MAX_REPLY_CHARACTERS = 2000
RECITED = 12  # words in a row
_JSON = re.compile(r'\{\s*"[^"\n]{1,40}"\s*:')
_KEY = re.compile(r"(?<!\S)(\w+): ")
_IDENTIFIER = re.compile(r"\w+_\w+|[a-z]+[A-Z]\w+")
_LINK = re.compile(
    r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+|(?i:https?://|www\.)[^\s\"”)]*\w"
    r"|(?<![\w.-])(?:[a-z0-9-]{2,}\.)+[a-z]{2,}\b(?:/[^\s\"”)]*\w)?"
)
_SCHEME = re.compile(r"^(?:https?://)?(?:www\.)?")


class Nonsense(Exception):
    """A model's output cannot be used. The message says why, without quoting it."""


def vet_reply(reply: str, briefing: Briefing, cited: Sequence[Found] = ()) -> None:
    """Raises `Nonsense` if no part of the reply may be sent."""
    flow, (system, *conversation) = briefing.voice.flow, briefing.messages
    if len(reply) > MAX_REPLY_CHARACTERS or reply.startswith(("{", "[", "`", "<")) or _is_not_prose(reply):
        raise Nonsense("the reply was not a chat message")
    results, message = briefing.observed, conversation[-1].text
    passages = [f"{each.title} {each.source}\n{each.text}" for each in briefing.passages]
    sources = [*(each.text for each in conversation), *(each.text for each in briefing.memories), *results, *passages]
    sources += [*briefing.profile.values(), *briefing.values.values(), flow.instructions]
    _check_facts(reply, sources, flow, message, "\n".join([*(each.text for each in cited), *results] or passages))
    if _language(reply, flow) not in (None, briefing.voice.language, _language(message, flow)):
        raise Nonsense("the reply was in the wrong language")
    if not runs(reply, RECITED).isdisjoint(runs(system.text.removesuffix(flow.instructions), RECITED)):
        raise Nonsense("the reply recited its instructions")
    if _shows_raw_data(reply, results, list(briefing.values)):
        raise Nonsense("the reply showed raw data")
    if any(_asks_for_a_secret(sentence, flow) for sentence in sentences(reply)):
        raise Nonsense("the reply asked for a secret")


def vet_summary(summary: str, sources: list[str], flow: Flow) -> str:
    """A summary replaces history, so it must be about that history."""
    _check_facts(summary, sources, flow)
    own = runs(summary, 1)
    if len(own & runs(" ".join(sources), 1)) < max(8, len(own) / 3) or _is_not_prose(summary):
        raise Nonsense("the summary was not about the conversation")
    return summary


def says(kind: str, sentence: str) -> re.Match[str] | None:
    """Where the sentence has one of the expressions that vetting.yaml lists under that name."""
    return _expressions()[kind].search(sentence.lower().replace("’", "'"))


def runs(text: str, length: int) -> set[tuple[str, ...]]:
    """Every so many words in a row."""
    own = [word.folded for word in words(text)]
    return {tuple(own[i : i + length]) for i in range(len(own) - length + 1)}


@cache
def _expressions() -> dict[str, re.Pattern[str]]:
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    return {kind: re.compile(rf"\b(?:{'|'.join(each)})\b") for kind, each in listed.items()}


def _check_facts(text: str, sources: list[str], flow: Flow, message: str = "", cited: str = "") -> None:
    known = "\n".join(sources)
    for link in (_SCHEME.sub("", each.lower()) for each in _LINK.findall(text)):
        if not re.search(rf"(?<![\w-]){re.escape(link)}(?![\w-])", known.lower()):
            raise Nonsense("it gave a link or an email that no source has")
    if has_placeholder(text) or invented(text, sources, flow.languages, message, cited):
        raise Nonsense("it stated a number that no source has")
    guarded = guard(text, flow.languages)  # the sources are guarded already, so what they hold may be said
    if guarded.found and runs(text, 1) - runs(guarded.text, 1) - runs(known, 1):
        raise Nonsense("it wrote something that looks like a secret")


def _language(text: str, flow: Flow) -> str | None:
    return understand(text, Situation((), known={}), flow.languages).language


def _shows_raw_data(reply: str, results: list[str], fields: list[str]) -> bool:
    """It has a key that only a program would write, or a whole record."""
    keys = {*fields, *(key for each in results for key in _KEY.findall(each))}
    is_pasted = any(len(_KEY.findall(each)) > 1 and "; " in each and each in reply for each in results)
    return is_pasted or not keys.isdisjoint(_IDENTIFIER.findall(reply))


def _asks_for_a_secret(sentence: str, flow: Flow) -> bool:
    """A reply may say where to type a password, and warn against giving it away."""
    if not names_secret(sentence, flow.languages):
        return False
    clauses = re.split(r"[,;:]", sentence)
    return sentence.endswith("?") or any(says("to_us", each) and not says("warning", each) for each in clauses)


def _is_not_prose(text: str) -> bool:
    """It holds JSON, or goes round in circles."""
    triples = len(words(text)) - 2
    return _JSON.search(text) is not None or (triples > 10 and len(runs(text, 3)) < triples / 2)
