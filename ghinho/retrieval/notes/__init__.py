"""Notes about customers: storing them, ranking them, and choosing those that a turn loads.

SQL is the only record. A customer's index is a copy in memory, extended as notes are added and built again when
their row in `note_versions` changes. What is worth a note is decided earlier, in `ghinho.understanding.noting`.

    store     `Notes`, the way in: every write, and which note supersedes which
    cache     keeps the indexes of recent customers in step with SQL
    index     one customer's vectors, keywords and threads
    ranking   scores every note against a query; `recall` stops here
    context   picks what a turn loads: the standing notes, and the ranked ones with enough evidence
"""

from ghinho.retrieval.notes.store import Embedded, Notes

__all__ = ["Embedded", "Notes"]
