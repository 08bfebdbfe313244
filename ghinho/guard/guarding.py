"""Runs the finders over a text, or over each value of a JSON document, and writes the markers."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from ghinho.guard.announcements import announced
from ghinho.guard.card_details import find_expiry_dates, find_unnamed_cvvs
from ghinho.guard.cards import find_cards
from ghinho.guard.claims import find_claimed
from ghinho.guard.glued import find_glued
from ghinho.guard.keys import find_keys
from ghinho.guard.labels import cue_in_name, find_settings, is_harmless_name, kind_of_value
from ghinho.guard.logins import find_logins
from ghinho.guard.message import MARKER, Message, Span
from ghinho.guard.strays import find_strays
from ghinho.guard.vocabulary import Vocabulary, vocabulary
from ghinho.language.files import Languages
from ghinho.language.text import clean

_ROUNDS = 8  # a marker can bring a neighbour to light, such as a CVV; real messages settle in three
# A CCCD, phone number or tax code in groups, none of which is the short code that was announced.
_ONLY_AN_ID = re.compile(r"\D*+0(?:[ .-]?\d){9}(?:(?:[ .-]?\d){2})?\D*+")
_JSON_PART = re.compile(r'(?P<string>"(?>(?:[^"\\]|\\.)*)")(?P<is_key>\s*+:)?|-?\d[\d.eE+-]*|[\[\]{}]')


@dataclass(frozen=True)
class Guarded:
    text: str  # each secret replaced by a marker such as [card]
    found: tuple[str, ...]  # the kinds removed, without repeats, in order
    expecting: str | None  # the kind that this message announces for the next one


def guard(text: str, languages: Languages, expecting: str | None = None) -> Guarded:
    """Replace the secrets in a text. `expecting` is that of the message before it."""
    text, known = clean(text), vocabulary(languages)
    removed: set[str] = set()
    if expecting in ("cvv", "pin", "otp") and _ONLY_AN_ID.fullmatch(text):
        expecting = None
    if _is_json(text):
        text, expecting = _guard_json(text, known, removed), None
    else:
        text, message = _guard_prose(text, known, expecting, removed)
        expecting = announced(message)
    found = tuple(kind for kind in dict.fromkeys(MARKER.findall(text)) if kind in removed)
    return Guarded(text, found, expecting)


def _guard_prose(text: str, known: Vocabulary, expecting: str | None, removed: set[str]) -> tuple[str, Message]:
    """Repeats until nothing changes, so that guarding the result again changes nothing."""
    finders: list[Callable[[Message], list[Span]]] = [  # the surest first
        find_keys,
        find_settings,
        lambda message: find_cards(message, expecting),
        lambda message: find_expiry_dates(message, expecting),
        find_logins,
        lambda message: find_claimed(message, expecting),
        find_glued,
        lambda message: find_unnamed_cvvs(message, expecting),
        lambda message: find_strays(message, expecting),
    ]
    message = Message(text, known)
    for _ in range(_ROUNDS):
        before = text
        for find in finders:
            if spans := find(message):
                text = _replace(text, spans, removed)
                message = Message(text, known)
        if text == before:
            break
    return text, message


def _replace(text: str, spans: list[Span], removed: set[str]) -> str:
    """Spans that overlap become one marker."""
    pieces, done = [], 0
    for start, end, kind in sorted(spans):
        if start >= done:
            pieces += [text[done:start], f"[{kind}]"]
            removed.add(kind)
        done = max(done, end)
    return clean("".join(pieces) + text[done:])


def _is_json(text: str) -> bool:
    if not text.lstrip().startswith(("{", "[")):
        return False
    try:
        json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        return False
    return True


def _guard_json(text: str, known: Vocabulary, removed: set[str]) -> str:
    """Only the strings and numbers that hold a secret are rewritten; the layout stays as it is."""
    names = [""]  # the key in force at each depth
    holds_card = False
    cue_in = cache(lambda name, after_card: cue_in_name(name, known, after_card))  # a long list shares one key
    is_harmless = cache(lambda name: is_harmless_name(name, known))

    def rewrite(part: re.Match[str]) -> str:
        nonlocal holds_card
        source = part["string"] or part[0]
        if source in "[{":
            names.append(names[-1])
        elif source in "]}":
            names.pop()
        if source in "[{]}" or not (part["string"] or source.isdigit()):
            return source
        value = clean(json.loads(source)) if part["string"] else source
        kind = None if part["is_key"] else kind_of_value(value, cue_in(names[-1], holds_card))
        if kind:
            removed.add(kind)
            guarded = f"[{kind}]"
        elif len(value) < 6:
            guarded = value
        elif _is_json(value):
            guarded = _guard_json(value, known, removed)
        elif value.isdigit() and not part["is_key"] and is_harmless(names[-1]):
            guarded = value
        else:
            guarded = _guard_prose(value, known, None, removed)[0]
        if part["is_key"]:
            names[-1] = guarded[:100]
        holds_card |= guarded == "[card]"
        return part[0] if guarded == value else json.dumps(guarded, ensure_ascii=False) + (part["is_key"] or "")

    return _JSON_PART.sub(rewrite, text)
