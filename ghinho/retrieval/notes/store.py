"""Adding notes, with which one supersedes which, and finding those that bear on a query."""

import string
from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b

from ghinho.language.files import Languages
from ghinho.records import Found, Note
from ghinho.retrieval.notes.context import relevant, standing
from ghinho.retrieval.notes.index import NoteIndex
from ghinho.retrieval.notes.ranking import score
from ghinho.stores.database import Database
from ghinho.stores.notes.store import Embedded, NoteStore
from ghinho.stores.search.vectors import Embedder
from ghinho.understanding.noting.relevance import LOOSE_TOPICS, REPLACEABLE, replaced, same_matter, tells_of_change
from ghinho.understanding.noting.retracting import meant
from ghinho.understanding.noting.rules import CONTACT_TOPICS

RIVALS = 20  # the latest notes that a change of mind may refer to
MOST_LISTED, MOST_RETRACTABLE = 8, 100


class Notes(NoteStore[NoteIndex]):
    def __init__(self, db: Database, embedder: Embedder, languages: Languages) -> None:
        super().__init__(db, embedder, lambda version: NoteIndex(version, embedder, languages))
        self._languages = languages

    def add(self, customer_id: str, embedded: Sequence[Embedded]) -> int:
        """Store what is not a repeat of a current note, superseding by topic. Returns how many were stored."""
        if not embedded:
            return 0
        with self._db.transaction():
            self._lock_version(customer_id)
            return sum(self._add_one(customer_id, note, vector) for note, vector in embedded)

    def add_past(self, customer_id: str, embedded: Sequence[Embedded]) -> None:
        """Store notes for the record alone: none is ever loaded."""
        with self._db.transaction():
            self._lock_version(customer_id)
            for note, vector in embedded:
                self._insert(customer_id, note, _digest(note), vector, current=False)

    def rank(self, customer_id: str, query: str, k: int) -> list[Found]:
        """The k current notes that fit the query best, however poorly."""
        with self._indexes.using(customer_id) as index:
            if not index:
                return []
            scores = score(index, query, self._embedder, self._languages).scores
            return [index.notes[number].found(float(scores[number])) for number in index.best(scores, k)]

    def context(self, customer_id: str, query: str) -> list[Found]:
        """What a turn loads: the standing notes, then up to 3 that bear on the query."""
        with self._indexes.using(customer_id) as index:
            if not index:
                return []
            loaded = standing(index)
            found = [index.notes[number].found() for number in loaded]
            if query.strip() and index.traits["current"].sum() > len(loaded):
                scored = score(index, query, self._embedder, self._languages)
                found += [index.notes[n].found(float(scored.scores[n])) for n in relevant(index, scored, loaded)]
            return found

    def about(self, customer_id: str) -> list[Found]:
        """What the customer has told us that still holds: the standing notes, then the newest, up to 8."""
        return self._own(customer_id, MOST_LISTED)

    def retracted(self, customer_id: str, retraction: str, just_said: str) -> list[Found]:
        """The customer's own notes that a retraction may mean. `just_said` is the exchange before it."""
        return meant(retraction, self._own(customer_id, MOST_RETRACTABLE), just_said, self._languages)

    def _own(self, customer_id: str, most: int) -> list[Found]:
        with self._indexes.using(customer_id) as index:
            current = [index.notes[n] for n in index.traits["current"].nonzero()[0][::-1]] if index else []
        own = [note for note in current if note.kind != "imported" and note.speaker is None]
        own.sort(key=lambda note: (not note.standing, note.kind != "constraint"))
        return [note.found() for note in own[:most]]

    def _add_one(self, customer_id: str, note: Note, vector: bytes | None) -> bool:
        digest = _digest(note)
        if self._has_current(customer_id, digest):
            return False
        if note.topic and note.topic.startswith(LOOSE_TOPICS):
            note = self._qualified(customer_id, note, note.topic)
        if note.kind == "imported" and note.topic and self._has_later(customer_id, note):
            if is_new := not self._has_had(customer_id, digest):
                self._insert(customer_id, note, digest, vector, current=False)
            return is_new
        if note.topic:
            self._supersede_by_topic(customer_id, note.topic)
        if note.kind in REPLACEABLE and tells_of_change(note.text, self._languages):
            self._supersede_by_meaning(customer_id, note)
        self._insert(customer_id, note, digest, vector)
        return True

    def _supersede_by_meaning(self, customer_id: str, note: Note) -> None:
        """Retire the note that news of a change refers to, when no topic links them."""
        # Only a new value retires a phone number, an email or an address.
        rivals = {
            older.id: older.text
            for older in self._latest(customer_id, REPLACEABLE, RIVALS)
            if not older.topic or not (note.topic or older.topic.startswith(CONTACT_TOPICS))
        }
        if (note_id := replaced(note.text, rivals, self._languages)) is not None:
            self._supersede(customer_id, note_id)

    def _qualified(self, customer_id: str, note: Note, topic: str) -> Note:
        """Give the note the topic of the one that it follows on, if it can mean only one."""
        rows = self._current_topics(customer_id, topic.partition(":")[0])
        meant = [older for older, text in rows if same_matter(topic, note.text, text, self._languages)]
        return replace(note, topic=meant[0]) if len(meant) == 1 else note


def _digest(note: Note) -> int:
    """Equal for repeats: the same words, whatever their case and the punctuation between them."""
    if note.kind == "imported":
        identity = repr((note.source, note.thread_id, note.text))
    else:
        identity = " ".join(word.strip(string.punctuation) for word in note.text.lower().split())
    return int.from_bytes(blake2b(identity.encode(), digest_size=8).digest(), signed=True)
