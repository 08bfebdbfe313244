"""Values typed in one piece with their name: "otp482913", "mypinis4410"."""

import re
from collections.abc import Iterator

from ghinho.guard.message import Message, Span, Token

_NAMED = re.compile(
    r"(?<![^\W\d_])([^\W\d_]{2,24}?)[-.#]?(\d{3,8}(?!\d)|\d\d/\d\d(?:\d\d)?(?!\d)|(?<=[a-z])[A-Z][a-z]{2,}\S?\d.*)"
)


def find_glued(message: Message, expects_password: bool = False) -> list[Span]:
    """Where a password is expected or was just given, the name is a part of it: "password124"."""
    is_whole = expects_password or "password" in message.markers
    mixed = (token for token in message.tokens if 6 <= len(token.text) <= 48 and not token.text.isalpha())
    return [span for token in mixed for span in _values(message, token, is_whole)]


def _values(message: Message, token: Token, is_whole: bool) -> Iterator[Span]:
    done = 0
    for match in _NAMED.finditer(token.text):
        if match.start() > done + 1:
            return
        done = match.end()
        labels = message.vocabulary.glued_labels(match[1])
        possible = ("cvv", "otp", "pin", "password") if match[2][0].isdigit() else ("password",)
        kinds = [kind for kind in possible if f"{kind} names" in labels]
        if "pin maybe" in labels and match[2].isdigit() and len(match[2]) in (4, 6) and not match[2].endswith("00"):
            kinds.append("pin")
        if "expiry names" in labels and "card" in message.markers:
            kinds.append("expiry")
        if kinds:
            if is_whole and kinds[0] == "password" and not match.start():
                yield Span(token.start, token.end, "password")
                return
            yield Span(token.start + match.start(2), token.start + done, kinds[0])
