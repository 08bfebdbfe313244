"""Changing a document's passages in short transactions, while readers see all of the old ones or all of the new.

New passages are written hidden, batch by batch. One small transaction shows them and hides the old ones, which are
then deleted batch by batch. What a crash leaves hidden is deleted by the next change.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from typing import Any

from ghinho.errors import StorageError
from ghinho.stores.database import Database, batches, marks
from ghinho.stores.search.columns import COLUMNS, Analyzer, Columns, Source
from ghinho.stores.search.vectors import Embedder

SHOWN = (
    "(SELECT * FROM passages WHERE NOT EXISTS (SELECT 1 FROM ghinho_hidden_passages WHERE passage_id = passages.id))"
    " AS passages"
)
BATCH = 32  # passages, which with their vectors are under a megabyte
_AHEAD = 2**20  # hidden rows get a version that the counter reaches only when they are shown, so indexes load them then


class Passages(Columns):
    """The search columns of the passages that are shown."""

    def __init__(self, db: Database, embedder: Embedder, analyzer: Analyzer) -> None:
        super().__init__(db, embedder, "passages", "heading, text", analyzer, SHOWN)

    @contextmanager
    def changing(self, count: int) -> Iterator[None]:
        """One writer at a time. A change of up to a batch of passages is one transaction."""
        with self.db.lock("ghinho documents"):
            self._sweep()
            with self.db.transaction() if count <= BATCH else nullcontext():
                yield
                self._sweep()

    def stage(self, document: int, rows: Mapping[Source, tuple[Any, ...]]) -> int:
        """Write hidden passages, and return their version."""
        version = self.version() + _AHEAD
        for batch in batches(rows.items(), BATCH):
            with self.db.background():
                last = self.db.value("SELECT MAX(id) FROM passages") or 0
                self.db.execute_many(
                    f"INSERT INTO passages (document_id, heading, text, version, {COLUMNS}) VALUES ({marks(range(9))})",
                    [(document, *source, version, *values) for source, values in batch],
                )
                self.db.execute("INSERT INTO ghinho_hidden_passages SELECT id FROM passages WHERE id > ?", last)
        return version

    def swap(self, version: int, staged: int, old: Sequence[int]) -> None:
        """Show the staged passages and hide the old. Call it within a transaction."""
        is_in_time = self.next_version() <= version or not staged
        if self.db.execute("DELETE FROM ghinho_hidden_passages") != staged or not is_in_time:
            raise StorageError("the documents changed while this one was being written; store it again")
        if staged:
            self.db.execute("UPDATE counters SET value = ? WHERE name = 'passages'", version)
        self.db.execute_many("INSERT INTO ghinho_hidden_passages VALUES (?)", [(each,) for each in old])

    def renew(self, rows: Mapping[int, tuple[Any, ...]]) -> None:
        """Store new vectors for passages whose text stays."""
        for batch in batches(rows.items(), BATCH):
            with self.db.background():
                self.update(self.next_version(), dict(batch))

    def _sweep(self) -> None:
        for ids in batches([each for (each,) in self.db.rows("SELECT passage_id FROM ghinho_hidden_passages")], BATCH):
            hidden = f"FROM ghinho_hidden_passages WHERE passage_id IN ({marks(ids)})"
            with self.db.background():
                self.db.execute(f"DELETE FROM passages WHERE id IN (SELECT passage_id {hidden})", *ids)
                self.db.execute(f"DELETE {hidden}", *ids)
        if self.db.row("SELECT 1 FROM documents WHERE at = ''"):
            self.db.execute("DELETE FROM documents WHERE at = ''")
