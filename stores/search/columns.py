"""The search columns that the passages and lessons tables share, and keeping them filled."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from ghinho.stores.database import Database, marks
from ghinho.stores.search.keywords import holds_terms, pack
from ghinho.stores.search.vectors import Embedder, Vectors

COLUMNS = "stemmers, embedder, dimensions, terms, vectors"
BATCH = 64  # rows embedded in one call

Source = tuple[str, str]  # a row's two text columns


class Analyzer(NamedTuple):
    """How a row's two text columns are read. The caller supplies it, as the stores know no language."""

    stemmers: str  # stored with the terms, which are stale when it changes
    terms: Callable[[str, str], list[str]]
    windows: Callable[[str, str], list[str]]  # the texts to embed


class Columns:
    """`source` names the table's two text columns. `shown` is SQL for the rows that readers see, if not all."""

    def __init__(
        self, db: Database, embedder: Embedder, table: str, source: str, analyzer: Analyzer, shown: str = ""
    ) -> None:
        self.db, self.embedder, self.table, self.stemmers = db, embedder, table, analyzer.stemmers
        self.shown = shown or table
        self._source, self._analyzer = source, analyzer

    def version(self) -> int:
        return int(self.db.value("SELECT value FROM counters WHERE name = ?", self.table))

    def next_version(self) -> int:
        """Call this first in a transaction that changes the table: it also makes other writers wait."""
        self.db.execute("UPDATE counters SET value = value + 1 WHERE name = ?", self.table)
        return self.version()

    def sources(self, ids: Sequence[int]) -> dict[int, Source]:
        rows = self.db.rows(f"SELECT id, {self._source} FROM {self.shown} WHERE id IN ({marks(ids)})", *ids)
        return {row[0]: (row[1], row[2]) for row in rows}

    def terms(self, source: Source) -> bytes:
        return pack(self._analyzer.terms(*source))

    def values(self, source: Source, vectors: Vectors | None) -> tuple[Any, ...]:
        """In the order of COLUMNS."""
        if vectors is None:
            return self.stemmers, None, None, self.terms(source), None
        return self.stemmers, self.embedder.id, vectors.shape[1], self.terms(source), vectors.astype("<f4").tobytes()

    def update(self, version: int, rows: Mapping[int, tuple[Any, ...]]) -> None:
        """Store new `values` for rows, given by their ids."""
        query = f"UPDATE {self.table} SET (version, {COLUMNS}) = (?, ?, ?, ?, ?, ?) WHERE id = ?"
        self.db.execute_many(query, [(version, *values, row_id) for row_id, values in rows.items()])

    def embed(self, sources: Sequence[Source], *, required: bool = False) -> list[Vectors | None]:
        """Each row's vectors. Unless they are required, None while the embedder is down."""
        embedded: list[Vectors | None] = []
        for start in range(0, len(sources), BATCH):
            windows = [self._analyzer.windows(*source) for source in sources[start : start + BATCH]]
            texts = [text for each in windows for text in each]
            rows = self.embedder.require(texts) if required else self.embedder.texts(texts)
            ends = np.cumsum([len(each) for each in windows])
            embedded += [None] * len(windows) if rows is None else np.split(rows, ends[:-1])
        return embedded

    def refill(self, ids: Sequence[int], *, required: bool = False) -> int:
        """Embed these rows again, committing batch by batch, and return how many were."""
        done = 0
        for start in range(0, len(ids), BATCH):
            sources = self.sources(ids[start : start + BATCH])
            embedded = self.embed(list(sources.values()), required=required)
            rows = {
                row_id: self.values(source, vectors)
                for (row_id, source), vectors in zip(sources.items(), embedded, strict=True)
                if vectors is not None
            }
            if rows:
                with self.db.background():
                    self.update(self.next_version(), rows)
            done += len(rows)
        return done

    def reindex(self) -> int:
        """Embed every row that has no vector of this embedder for each of its windows."""
        rows = self.db.rows(
            f"SELECT id, stemmers, embedder, dimensions, length(vectors), length(terms), {self._source} "
            f"FROM {self.shown} ORDER BY id"
        )
        if not rows:
            return 0
        dimensions = self.embedder.require(["ghinho"]).shape[1]  # an embedder can change its size and keep its name
        wanted = [self.stemmers, self.embedder.id, dimensions]
        stale = [
            row_id
            for row_id, *made_by, vectors, packed, first, second in rows
            if made_by != wanted
            or vectors != 4 * dimensions * len(self._analyzer.windows(first, second))
            or not holds_terms(packed)
        ]
        return self.refill(stale, required=True)


def holds_vectors(size: int | None, dimensions: int | None) -> bool:
    return bool(size and dimensions and size % (4 * dimensions) == 0)
