"""Notes about customers: storing them, ranking them, and choosing those that a turn loads."""

from ghinho.stores.notes.store import Embedded, Notes

__all__ = ["Embedded", "Notes"]
