"""Long-term notes about customers. SQL holds the text and the vector; indexes are built from it on demand."""

import secrets
from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple

from ghinho.errors import NotFound, because
from ghinho.records import Found, Note, stamp
from ghinho.stores.database import LARGEST_ID, Database, Row, marks
from ghinho.stores.notes.cache import IndexCache, IndexT
from ghinho.stores.notes.index import COLUMNS, STORED_FLOAT, Stored
from ghinho.stores.search.vectors import Embedder

BATCH = 256


class Embedded(NamedTuple):
    note: Note
    vector: bytes | None  # None while the embedder is down


class NoteStore(Generic[IndexT]):
    """Safe to share between threads and processes. Every write may join the caller's transaction."""

    def __init__(self, db: Database, embedder: Embedder, new_index: Callable[[int], IndexT]) -> None:
        self._db, self._embedder = db, embedder
        self._indexes = IndexCache(db, new_index)

    def embed(self, notes: Sequence[Note]) -> list[Embedded]:
        """The slow part of adding, to do before the transaction."""
        vectors = self._embedder.texts([note.text for note in notes]) if notes else None
        if vectors is None:
            return [Embedded(note, None) for note in notes]
        return [Embedded(note, row.tobytes()) for note, row in zip(notes, vectors.astype(STORED_FLOAT), strict=True)]

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        """Those that still exist, superseded or not."""
        wanted, found = list(ids), {}
        for start in range(0, len(wanted), BATCH):
            batch = wanted[start : start + BATCH]
            for row in self._db.rows(f"SELECT {COLUMNS} FROM notes WHERE id IN ({marks(batch)})", *batch):
                found[row[0]] = Stored(*row).found()
        return found

    def of(self, customer_id: str) -> list[dict[str, Any]]:
        """Every note on the customer, ready for JSON, in the order they were stored."""
        rows = self._db.rows(f"SELECT {COLUMNS} FROM notes WHERE customer_id = ? ORDER BY id", customer_id)
        return list(map(_as_data, rows))

    def newest(self, customer_id: str, limit: int, offset: int) -> list[dict[str, Any]]:
        """A page of the same, the last first."""
        query = f"SELECT {COLUMNS} FROM notes WHERE customer_id = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        return list(map(_as_data, self._db.rows(query, customer_id, limit, offset)))

    def retire(self, customer_id: str, topic: str) -> None:
        """Take the topic's note out of the context, as the profile now holds a newer value."""
        query = "SELECT id FROM notes WHERE customer_id = ? AND topic = ? AND is_current = 1"
        if self._db.row(query, customer_id, topic):
            with self._db.transaction():
                self._change_version(customer_id)
                self._supersede_by_topic(customer_id, topic)

    def retire_these(self, customer_id: str, ids: Collection[int]) -> None:
        """Take notes out of the context. They stay in the customer's export."""
        with self._db.transaction():
            self._change_version(customer_id)
            query = "UPDATE notes SET is_current = 0 WHERE customer_id = ? AND id = ?"
            self._db.execute_many(query, [(customer_id, note_id) for note_id in ids])

    def one(self, customer_id: str, note_id: int) -> Stored:
        query = f"SELECT {COLUMNS} FROM notes WHERE customer_id = ? AND id = ?"
        if abs(note_id) > LARGEST_ID or not (row := self._db.row(query, customer_id, note_id)):
            raise because(NotFound(f"the customer has no note {note_id}"), "note_gone")
        return Stored(*row)

    def has_source(self, customer_id: str, thread_id: str | None, source: str) -> bool:
        query = "SELECT 1 FROM notes WHERE customer_id = ? AND source = ? AND COALESCE(thread_id, '') = ?"
        return self._db.row(query, customer_id, source, thread_id or "") is not None

    def older(self, customer_id: str, before: str) -> list[Stored]:
        """The notes dated before that stamp."""
        query = f"SELECT {COLUMNS} FROM notes WHERE customer_id = ? AND at < ? ORDER BY id"
        return [Stored(*row) for row in self._db.rows(query, customer_id, before)]

    def delete(self, customer_id: str, note_id: int) -> None:
        """What the note had superseded stays superseded."""
        with self._db.transaction():
            self._change_version(customer_id)
            self._db.execute("DELETE FROM notes WHERE id = ?", self.one(customer_id, note_id).id)

    def move(self, old_customer: str, new_customer: str) -> None:
        """Give a visitor's notes to the customer they turned out to be. Of two that clash, the later stays current."""
        with self._db.transaction():
            if old_customer == new_customer or not self._change_version(old_customer):
                return
            self._lock_version(new_customer)
            self._change_version(new_customer)
            self._db.execute("UPDATE notes SET customer_id = ? WHERE customer_id = ?", new_customer, old_customer)
            self._db.execute("DELETE FROM note_versions WHERE customer_id = ?", old_customer)
            query = "SELECT id, topic, digest FROM notes WHERE customer_id = ? AND is_current = 1 ORDER BY at, id"
            rows = self._db.rows(query, new_customer)
            latest = {topic or digest: note_id for note_id, topic, digest in rows}
            stale = [(note_id,) for note_id, topic, digest in rows if latest[topic or digest] != note_id]
            self._db.execute_many("UPDATE notes SET is_current = 0 WHERE id = ?", stale)

    def erase(self, customer_id: str) -> int:
        """Returns how many notes there were."""
        with self._db.transaction():
            self._db.execute("DELETE FROM note_versions WHERE customer_id = ?", customer_id)
            erased = self._db.execute("DELETE FROM notes WHERE customer_id = ?", customer_id)
        self._indexes.drop(customer_id)
        return erased

    def purge(self, customer_id: str, before: str) -> int:
        """Delete the notes dated before that stamp, and return how many."""
        with self._db.transaction():
            self._change_version(customer_id)
            purged = self._db.execute("DELETE FROM notes WHERE customer_id = ? AND at < ?", customer_id, before)
            if not self._db.row("SELECT 1 FROM notes WHERE customer_id = ? LIMIT 1", customer_id):
                self._db.execute("DELETE FROM note_versions WHERE customer_id = ?", customer_id)
        return purged

    def reindex(self) -> int:
        """Embed the notes that have no vector of this embedder, and return how many. Each batch is kept."""
        if (sample := self._db.value("SELECT text FROM notes LIMIT 1")) is None:
            return 0
        size = self._embedder.require([sample]).astype(STORED_FLOAT).nbytes
        query = (
            "SELECT id, customer_id, text FROM notes WHERE id > ? "
            "AND (vector IS NULL OR embedder <> ? OR LENGTH(vector) <> ?) ORDER BY id LIMIT ?"
        )
        done = last = 0
        while rows := self._db.rows(query, last, self._embedder.id, size, BATCH):
            ids, owners, texts = zip(*rows, strict=True)
            vectors = self._embedder.require(texts).astype(STORED_FLOAT)
            self._db.write_each(zip(owners, ids, (row.tobytes() for row in vectors), strict=True), self._set_vector)
            done, last = done + len(ids), ids[-1]
        return done

    def _set_vector(self, embedded: tuple[str, int, bytes]) -> None:
        """A note that has moved to another customer meanwhile waits for the next reindex."""
        customer_id, note_id, vector = embedded
        self._change_version(customer_id)
        query = "UPDATE notes SET embedder = ?, vector = ? WHERE id = ? AND customer_id = ?"
        self._db.execute(query, self._embedder.id, vector, note_id, customer_id)

    def _lock_version(self, customer_id: str) -> None:
        """Lock the customer's version row until the commit, so that their notes' ids commit in order."""
        self._db.execute(
            "INSERT INTO note_versions VALUES (?, ?) "
            "ON CONFLICT (customer_id) DO UPDATE SET version = note_versions.version",
            customer_id,
            secrets.randbits(63),
        )

    def _change_version(self, customer_id: str) -> bool:
        """Make every process rebuild the customer's index. False when they never had a note."""
        self._indexes.drop(customer_id)
        query = "UPDATE note_versions SET version = ? WHERE customer_id = ?"
        return self._db.execute(query, secrets.randbits(63), customer_id) > 0

    def _has_current(self, customer_id: str, digest: int) -> bool:
        query = "SELECT 1 FROM notes WHERE customer_id = ? AND digest = ? AND is_current = 1"
        return self._db.row(query, customer_id, digest) is not None

    def _has_had(self, customer_id: str, digest: int) -> bool:
        return self._db.row("SELECT 1 FROM notes WHERE customer_id = ? AND digest = ?", customer_id, digest) is not None

    def _has_later(self, customer_id: str, note: Note) -> bool:
        query = "SELECT 1 FROM notes WHERE customer_id = ? AND topic = ? AND is_current = 1 AND at > ?"
        return self._db.row(query, customer_id, note.topic, stamp(note.at)) is not None

    def _current_topics(self, customer_id: str, prefix: str) -> list[tuple[str, str]]:
        """The topic and the text of each current note whose topic starts so."""
        query = "SELECT topic, text FROM notes WHERE customer_id = ? AND is_current = 1 AND topic LIKE ?"
        return self._db.rows(query, customer_id, prefix + "%")

    def _latest(self, customer_id: str, kinds: Sequence[str], most: int) -> list[Stored]:
        """The current notes of these kinds that are not standing, newest first."""
        query = (
            f"SELECT {COLUMNS} FROM notes WHERE customer_id = ? AND is_current = 1 AND standing = 0 "
            f"AND kind IN ({marks(kinds)}) ORDER BY id DESC LIMIT ?"
        )
        return [Stored(*row) for row in self._db.rows(query, customer_id, *kinds, most)]

    def _supersede(self, customer_id: str, note_id: int) -> None:
        self._db.execute("UPDATE notes SET is_current = 0 WHERE id = ?", note_id)
        self._change_version(customer_id)

    def _supersede_by_topic(self, customer_id: str, topic: str) -> None:
        query = "UPDATE notes SET is_current = 0 WHERE customer_id = ? AND topic = ? AND is_current = 1"
        self._db.execute(query, customer_id, topic)

    def _insert(self, customer_id: str, note: Note, digest: int, vector: bytes | None, *, current: bool = True) -> None:
        """Call `_lock_version` first. Notes with one digest are repeats of each other."""
        self._db.execute(
            "INSERT INTO notes (customer_id, text, kind, topic, standing, is_current, speaker, at, thread_id, source, "
            "digest, embedder, vector) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(customer_id, note.text, note.kind, note.topic, int(note.standing), int(current), note.speaker),
            *(
                stamp(note.at),
                note.thread_id,
                note.source,
                digest,
                None if vector is None else self._embedder.id,
                vector,
            ),
        )


def _as_data(row: Row) -> dict[str, Any]:
    note = Stored(*row)._asdict()
    current = note.pop("is_current")
    return note | {"standing": bool(note["standing"]), "current": bool(current)}
