"""What is worth remembering about a customer, decided by rules over the language files' cues."""

from ghinho.noting.taking import filed, quoted_note, take_notes

__all__ = ["filed", "quoted_note", "take_notes"]
