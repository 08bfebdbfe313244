"""What is worth remembering about a customer, decided by rules over the language files' cues."""

from ghinho.noting.taking import quoted_note, take_notes

__all__ = ["quoted_note", "take_notes"]
