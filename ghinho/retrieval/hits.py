"""A found text as callers see it."""

from ghinho.records import Found
from ghinho.state import Hit

CLAIM = "[the customer's claim] "


def as_hit(found: Found, score: float | None = None) -> Hit:
    text = CLAIM + found.text if found.kind == "tier" else found.text
    return Hit(text, found.source, float(found.score) if score is None else score)
