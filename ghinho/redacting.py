"""The guard alone."""

from ghinho.guard import guard
from ghinho.language.files import load
from ghinho.limits import check_text


def redact(text: str) -> str:
    """The text with its cards, passwords, PINs, OTPs and keys replaced by markers such as [card]."""
    guarded = guard(check_text(text, "text", may_be_empty=True), load())
    return guarded.text if guarded.found else text
