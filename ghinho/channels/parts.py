"""Fitting a reply to a channel: its options as buttons or as text, and its length in parts."""

import re
from collections.abc import Sequence

from ghinho.channels.interface import Channel

_BREAKS = (r"\n", r"[.!?…]\s", r"\s")  # the best first


def parts_for(channel: Channel, text: str, options: Sequence[str]) -> list[tuple[str, Sequence[str]]]:
    """Each part's text and buttons. Only the last has any."""
    if options and not channel.shows(options):
        text, options = "\n".join([text, "", *(f"• {option}" for option in options)]), ()
    *first, last = split(text, channel.text_limit)
    return [*((each, ()) for each in first), (last, options)]


def cut(text: str, limit: int) -> str:
    """At most `limit` UTF-16 units, which is how the strictest provider counts."""
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def split(text: str, limit: int) -> list[str]:
    parts, text = [], text.strip()
    while (fits := cut(text, limit)) != text:
        ends = (each.end() for pattern in _BREAKS for each in reversed(list(re.finditer(pattern, fits))))
        end = next((end for end in ends if end > len(fits) // 2), len(fits))
        parts.append(text[:end].rstrip())
        text = text[end:].lstrip()
    return [*parts, text]
