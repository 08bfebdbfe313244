"""A user name and its password, given as a pair: "user/pass: binh7/Lotus2031"."""

import re
from collections.abc import Iterator

from ghinho.guard.message import Message, Span, Token
from ghinho.guard.shapes import Fit, fit, is_strange, is_wordy, value_span

_SEPARATOR = re.compile(r" ?[/|:] ?| - ")
_JOINED = re.compile(r"[\w.@+-]{3,80}/([^\s/]{4,})")


def find_logins(message: Message) -> list[Span]:
    spans: list[Span] = []
    for cue in message.cues:
        if cue.kind == "password" and cue.strength != "hints" and message.is_pair(cue):
            spans += _second_value(message, cue.last, named=True)
    for at, token in enumerate(message.tokens):
        if "account" in token.roles or "password hints" in token.roles:
            spans += _second_value(message, at + 1, named=False)
        elif "@" in token.text and "." in token.text:
            spans += _second_value(message, at, named=False)
    return spans


def _second_value(message: Message, start: int, named: bool) -> Iterator[Span]:
    """`named`: the words said that a password is coming, so any separator and shape will do."""
    tokens = message.tokens
    first = next((at for at in range(start, min(start + 6, len(tokens))) if not _leads_in(tokens[at])), None)
    if first is None or tokens[first].marker or (tokens[first].is_label and tokens[first].text.isalpha()):
        return
    user = tokens[first]
    if "cue" in user.roles or "password maybe" in user.roles or user.gap.endswith("//"):
        return
    if joined := _JOINED.fullmatch(user.text):
        alone = Message(joined[1], message.vocabulary)
        if alone.tokens and _is_password(alone, 0, named):
            yield Span(user.start + joined.start(1), user.end, "password")
        return
    second = first + 1 + (message.has(first + 1, "joiner") or message.has(first + 1, "enter"))
    if second >= len(tokens) or (user.text.isalpha() and not is_strange(message, first) and tokens[second].gap == " "):
        return
    separated = _SEPARATOR.fullmatch(tokens[second].gap) and not (user.text.isalpha() and tokens[second].gap == ": ")
    follows = tokens[second].gap == " " and is_wordy(message, second) and not message.label_before(second, reach=1)
    if (named or separated or follows) and _is_password(message, second, named):
        yield value_span(message, second, "password")


def _leads_in(token: Token) -> bool:
    return token.is_slight or "enter" in token.roles


def _is_password(message: Message, index: int, named: bool) -> bool:
    shape = fit(message, index, "password")
    return shape >= Fit.FAIR or (named and (shape >= Fit.DOUBTFUL or is_strange(message, index)))
