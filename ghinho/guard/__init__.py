"""Replaces cards, passwords, PINs, OTPs and keys with typed markers, before a text is stored or sent."""

from ghinho.guard.guarding import Guarded, guard
from ghinho.guard.labels import names_secret

__all__ = ["Guarded", "guard", "names_secret"]
