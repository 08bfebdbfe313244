"""Notes about customers: adding them, ranking them, and choosing those that a turn loads.

They are kept by `ghinho.stores.notes`. What is worth a note is decided earlier, in `ghinho.understanding.noting`.

    store     `Notes`, the way in: what is a repeat, and which note supersedes which
    index     what the ranking knows of each note: its thread, speaker, day and gist
    ranking   scores every note against a query; `recall` stops here
    context   picks what a turn loads: the standing notes, and the ranked ones with enough evidence
"""

from ghinho.retrieval.notes.store import Notes
from ghinho.stores.notes.store import Embedded

__all__ = ["Embedded", "Notes"]
