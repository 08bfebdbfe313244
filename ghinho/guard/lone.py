"""Tokens that need no cue beside them: "otp482913" holds its own, and "Lotus@2031" can be little else."""

import re
from collections.abc import Iterator

from ghinho.guard.message import Message, Span, Token
from ghinho.guard.shapes import Fit, fit

_NAMED_NUMBER = re.compile(r"(?<![^\W\d_])([^\W\d_]{2,20})[-.#]?(\d{3,8}|\d\d/\d\d(?:\d\d)?)(?!\d)")
_PASSWORD = re.compile(r"(?=.*\d)(?=.*[A-Z])(?=.*[a-z])(?=.*[^\W_](?:[@$*]|!+\w))\w[\w@#$*!]{7,39}")


def find_lone(message: Message) -> list[Span]:
    spans: list[Span] = []
    for at, token in enumerate(message.tokens):
        if len(token.text) < 6 or len(token.text) > 40 or token.text.isalpha() or token.marker:
            continue
        if _PASSWORD.fullmatch(token.text) and fit(message, at, "password") == Fit.TYPICAL:
            host = token.text.partition("@")[2]  # an email address cut short
            if not message.label_before(at) and not message.vocabulary.labels(host) & {"account", "brand"}:
                spans.append(Span(token.start, token.end, "password"))
        else:
            spans += _named_numbers(message, token)
    return spans


def _named_numbers(message: Message, token: Token) -> Iterator[Span]:
    done = 0
    for match in _NAMED_NUMBER.finditer(token.text):
        if match.start() > done + 1:
            return
        done = match.end()
        labels = message.vocabulary.labels(match[1])
        kinds = [kind for kind in ("cvv", "otp", "pin", "password") if f"{kind} names" in labels]
        if "pin maybe" in labels and len(match[2]) in (4, 6) and not match[2].endswith("00"):
            kinds.append("pin")
        if "expiry names" in labels and "card" in message.markers:
            kinds.append("expiry")
        if kinds:
            yield Span(token.start + match.start(2), token.start + done, kinds[0])
