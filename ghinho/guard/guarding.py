"""Runs the finders over a text, or over each value of a JSON document, and writes the markers."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from ghinho.guard.card_details import find_expiry_dates, find_unnamed_cvvs
from ghinho.guard.card_pieces import Pieces
from ghinho.guard.cards import find_cards
from ghinho.guard.claims import find_claimed
from ghinho.guard.expectations import ANY, Expected, form
from ghinho.guard.glued import find_glued
from ghinho.guard.identifiers import outside_ids
from ghinho.guard.keys import find_keys
from ghinho.guard.labels import cue_in_name, find_settings, is_value_key, kind_of_value, names_a_number
from ghinho.guard.logins import find_logins
from ghinho.guard.markers import merged, with_markers
from ghinho.guard.message import MARKER, Message, Span
from ghinho.guard.repeats import find_corrections, find_expected
from ghinho.guard.strays import find_strays
from ghinho.guard.tables import find_labelled, outside_harmless_columns
from ghinho.guard.vocabulary import Vocabulary, vocabulary
from ghinho.language.files import Languages
from ghinho.language.text import clean

_ROUNDS = 8  # a marker can bring a neighbour to light, such as a CVV; real messages settle in three
_SHORT_CODES = ("cvv", "pin", "otp")
# A CCCD, phone number or tax code in groups, none of which is the short code that was announced.
_ONLY_AN_ID = re.compile(r"\D*+0(?:[ .-]?\d){9}(?:(?:[ .-]?\d){2})?\D*+")
# Words and short numbers on one line. With no cue among them, no finder can match.
_ONLY_WORDS = re.compile(r"(?>(?:(?:[^\W\d_]{1,10}+|\d{1,3}+(?![ ,.!?]*+\d))[,.!?]*+(?: ++|\Z))*)")
_JSON_PART = re.compile(r'(?P<string>"(?>(?:[^"\\]|\\.)*)")(?P<is_key>\s*+:)?|-?\d[\d.eE+-]*|[\[\]{}]')

Removed = dict[str, str]  # each kind, with the `form` of its last value


@dataclass(frozen=True)
class Guarded:
    text: str  # each secret replaced by a marker such as [card]
    found: tuple[str, ...]  # the kinds removed, without repeats, in order
    expecting: str | None = None  # from `follow` alone: what the conversation expects after this text

    @property
    def marked(self) -> tuple[str, ...]:
        """The kinds of all its markers, with those that a host or an earlier pass left."""
        return tuple(dict.fromkeys(MARKER.findall(self.text)))


def guard(text: str, languages: Languages) -> Guarded:
    """Replace the secrets in a text that stands alone. A conversation's messages go through `follow`."""
    return guard_message(text, vocabulary(languages), None, [], Pieces())[0]


def guard_together(texts: Sequence[str], languages: Languages) -> list[Guarded]:
    """Each of several messages, without its part of any secret that they show when read as the lines of one."""
    whole, known, removed = clean("\n".join(texts)), vocabulary(languages), Removed()
    if _is_json(whole):
        whole = _guard_json(whole, known, removed)
    else:
        whole = _guard_prose(whole, known, None, removed, [], Pieces(), by_line=True)[0]
    lines = iter(whole.split("\n"))
    guarded = ["\n".join(islice(lines, text.count("\n") + 1)) for text in texts]
    return [Guarded(text, _found(text, removed)) for text in guarded]


def without_labelled(document: str, languages: Languages) -> str:
    """A JSON document without the values that its structure calls secrets. Its prose is not read."""
    return _guard_json(document, vocabulary(languages), {}, reads_prose=False)


def guard_message(
    text: str, known: Vocabulary, announced: str | None, expected: list[Expected], pieces: Pieces
) -> tuple[Guarded, Message, Removed]:
    """The result, which expects nothing yet, and what decides that: its tokens, and what was removed."""
    text = clean(text)
    removed: Removed = {}
    if expected and _ONLY_AN_ID.fullmatch(text):
        announced = None if announced in _SHORT_CODES else announced
        expected = [each for each in expected if each.kind not in _SHORT_CODES]
    if _is_json(text):
        text, message = _guard_json(text, known, removed), Message("", known)
    else:
        text, message = _guard_prose(text, known, announced, removed, expected, pieces)
    return Guarded(text, _found(text, removed)), message, removed


def _found(text: str, removed: Removed) -> tuple[str, ...]:
    return tuple(kind for kind in dict.fromkeys(MARKER.findall(text)) if kind in removed) if removed else ()


def _guard_prose(
    text: str,
    known: Vocabulary,
    expecting: str | None,
    removed: Removed,
    expected: list[Expected],
    pieces: Pieces,
    *,
    by_line: bool = False,
) -> tuple[str, Message]:
    """Repeats until nothing changes, so that guarding the result again changes nothing."""
    message = Message(text, known)
    if not (message.cues or expecting or expected) and _ONLY_WORDS.fullmatch(text):
        return text, message
    finders: list[Callable[[Message], list[Span]]] = [  # the surest first
        find_keys,
        find_settings,
        lambda _: find_labelled(text, known),
        lambda message: find_cards(message, expecting),
        pieces.find,
        lambda message: find_expiry_dates(message, expecting),
        find_logins,
        lambda message: outside_harmless_columns(text, known, find_claimed(message, expecting)),
        lambda message: find_glued(message, any(each.kind == "password" for each in expected)),
        lambda message: find_unnamed_cvvs(message, expecting),
        lambda message: outside_harmless_columns(text, known, find_strays(message, expecting)),
        find_corrections,
        lambda message: find_expected(message, expected),
    ]
    for _ in range(_ROUNDS):
        before = text
        for find in finders:
            if (spans := find(message)) and (spans := outside_ids(message.text, spans)):
                removed |= {kind: form(text[start:end], kind) for start, end, kind in merged(spans)}
                text = clean(with_markers(text, spans, by_line=by_line))
                message = Message(text, known)
        if text == before:
            break
    return text, message


def _is_json(text: str) -> bool:
    if not text.lstrip().startswith(("{", "[")):
        return False
    try:
        json.loads(text, parse_int=str)
    except (ValueError, RecursionError):
        return False
    return True


def _guard_json(text: str, known: Vocabulary, removed: Removed, *, reads_prose: bool = True) -> str:
    """Only the strings and numbers that hold a secret are rewritten; the layout stays as it is."""
    names = [""]  # the key in force at each depth
    holds_card = False
    labelled = {span.start: span.kind for span in find_labelled(text, known)}
    is_bare = cache(lambda name: is_value_key(name, known, or_slight=True))
    cue_in = cache(lambda name, after_card: cue_in_name(name, known, after_card))  # a long list shares one key
    is_number = cache(lambda name: names_a_number(name, known))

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
        if not (kind or part["is_key"]):
            kind = labelled.get(part.start() + bool(part["string"]))
        if kind:
            removed[kind] = ANY
            guarded = f"[{kind}]"
        elif len(value) < 6:
            guarded = value
        elif _is_json(value):
            guarded = _guard_json(value, known, removed, reads_prose=reads_prose)
        elif not reads_prose or (value.isdigit() and not part["is_key"] and is_number(names[-1])):
            guarded = value
        else:
            guarded = _guard_prose(value, known, None, removed, [], Pieces())[0]
        if part["is_key"]:
            inherits = cue_in(names[-2], holds_card) and is_bare(guarded[:100])  # "password": {"new": …}
            names[-1] = names[-2] if inherits else guarded[:100]
        holds_card |= guarded == "[card]"
        return part[0] if guarded == value else json.dumps(guarded, ensure_ascii=False) + (part["is_key"] or "")

    return _JSON_PART.sub(rewrite, text)
