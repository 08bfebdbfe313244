"""Values that no cue claimed. Where a secret is spoken of, whatever looks like it goes, unless named otherwise."""

import re
from bisect import bisect_left

from ghinho.guard.cues import is_pronoun, live_cues
from ghinho.guard.message import Message, Span
from ghinho.guard.shapes import Fit, fit, is_wordy, value_span

# "Lotus@2031" can be little else, so it needs no cue.
_UNMISTAKABLE = re.compile(
    r"(?=.*\d)(?=.*[A-Z])(?=.*[a-z])(?=.*[^\W_](?:[@$*]|[!#]+\w))\w[\w@#$*!]{7,39}|[a-z]{4,30}@\d{3,8}"
)
_REACH = 60  # tokens, so that one word does not colour a whole document
_STRENGTHS = {  # the cues that set the scene for each kind
    "password": ("names", "maybe"),
    "otp": ("names", "hints"),
    "key": ("names", "confirmed", "maybe", "hints"),
    "pin": ("names", "confirmed"),
    "cvv": ("names",),
}


def find_strays(message: Message, expecting: str | None) -> list[Span]:
    scenes: dict[str, list[int]] = {expecting: [0]} if expecting in _STRENGTHS else {}
    named = {expecting}  # the kinds that are surely meant
    of_goods = "goods" in message.roles
    for cue in live_cues(message):
        if cue.strength in _STRENGTHS[cue.kind]:
            scenes.setdefault(cue.kind, []).append(cue.first)
            if cue.strength != "hints" and not (cue.strength == "maybe" and (of_goods or is_pronoun(message, cue))):
                named.add(cue.kind)
    spans = []
    for at, token in enumerate(message.tokens):
        if token.text.isalpha() or token.marker or message.label_before(at):
            continue
        if _is_unmistakable(message, at):
            spans.append(Span(token.start, token.end, "password"))
        for kind, places in scenes.items():
            in_reach = bisect_left(places, at - _REACH) < bisect_left(places, at + _REACH)
            if in_reach and kind not in message.markers and _looks_like(message, at, kind, kind in named):
                spans.append(value_span(message, at, kind))
    return spans


def _is_unmistakable(message: Message, index: int) -> bool:
    text = message.tokens[index].text
    if not _UNMISTAKABLE.fullmatch(text) or fit(message, index, "password") < Fit.TYPICAL:
        return False
    return not message.vocabulary.labels(text.partition("@")[2]) & {"account", "brand"}  # an email address cut short


def _looks_like(message: Message, index: int, kind: str, named: bool) -> bool:
    token, shape = message.tokens[index], fit(message, index, kind)
    if shape < Fit.FAIR or token.text.startswith("#") or token.gap.endswith("://"):
        return False
    if message.is_aside(index):
        return False
    if kind == "password" and not token.text.isdigit():
        return shape == Fit.TYPICAL or is_wordy(message, index) or (named and shape == Fit.GOOD)
    if shape == Fit.TYPICAL or kind == "key":
        return shape >= Fit.GOOD and (named or not token.text.endswith("00"))
    # An unknown word beside a short number may be its name or its unit.
    beside = message.clause(index, index + 1, reach=1)
    return named and all(each.is_slight or each.roles & {"enter", "closer", f"{kind} hints"} for each in beside)
