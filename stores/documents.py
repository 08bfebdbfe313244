"""Company documents and their passages, with the index that finds them."""

from collections.abc import Collection, Iterable
from datetime import datetime

from ghinho.records import Found, stamp
from ghinho.state import Document
from ghinho.stores.database import Database, marks
from ghinho.stores.search.columns import COLUMNS, Analyzer, Columns, Source
from ghinho.stores.search.index import Index
from ghinho.stores.search.vectors import Embedder
from ghinho.stores.titles import readable_name, shared_heading


class DocumentStore:
    """A passage's source is its heading and its text."""

    def __init__(self, db: Database, embedder: Embedder, analyzer: Analyzer) -> None:
        self._db, self._embedder = db, embedder
        self._columns = Columns(db, embedder, "passages", "heading, text", analyzer)
        self._index = Index(self._columns)

    def all(self) -> list[Document]:
        rows = self._db.rows(
            "SELECT name, origin, (SELECT COUNT(*) FROM passages WHERE document_id = documents.id), at FROM documents"
        )
        return [Document(name, origin, count, datetime.fromisoformat(at)) for name, origin, count, at in sorted(rows)]

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        """Those of the passages that still exist."""
        rows = self._db.rows(
            "SELECT passages.id, name, heading, text, title, at FROM passages "
            f"JOIN documents ON documents.id = document_id WHERE passages.id IN ({marks(list(ids))})",
            *ids,
        )
        stored = {name: title for _, name, _, _, title, _ in rows}
        titles = {name: self._title(name, title) for name, title in stored.items()}
        return {
            passage: Found(
                passage, "passage", text, f"{name} › {heading}" if heading else name, at=at, title=titles[name]
            )
            for passage, name, heading, text, _, at in rows
        }

    def reindex(self) -> int:
        """Embed the passages that have no vectors of this embedder, and return how many there were."""
        return self._columns.reindex()

    def _title(self, name: str, stored: str | None) -> str:
        if stored is None:
            rows = self._db.rows(
                "SELECT DISTINCT heading FROM passages JOIN documents ON documents.id = document_id WHERE name = ?",
                name,
            )
            stored = shared_heading(heading for (heading,) in rows)
        return stored or readable_name(name)

    def _write(self, name: str, origin: str | None, title: str | None, passages: Iterable[Source]) -> tuple[int, int]:
        """Make these the document's passages. Returns how many it has, and how many were embedded now."""
        wanted = dict.fromkeys(passages)
        stored = self._stored(name)
        changed = [source for source in wanted if source not in stored or stored[source][1] != self._embedder.id]
        vectors = dict(zip(changed, self._columns.embed(changed), strict=True))
        values = {source: self._columns.values(source, each) for source, each in vectors.items()}

        with self._db.transaction():
            version = self._columns.next_version()
            stored = self._stored(name)  # another process may have replaced it meanwhile
            at = "documents.at" if stored.keys() == wanted.keys() else "excluded.at"  # the same text is no newer
            document = self._db.value(
                "INSERT INTO documents (name, origin, title, at) VALUES (?, ?, ?, ?) ON CONFLICT (name) "
                f"DO UPDATE SET origin = excluded.origin, title = excluded.title, at = {at} RETURNING id",
                name,
                origin,
                title,
                stamp(),
            )
            self._db.execute_many(
                "DELETE FROM passages WHERE id = ?", [row[:1] for source, row in stored.items() if source not in wanted]
            )
            embedded_again = {stored[s][0]: values[s] for s in changed if s in stored and vectors[s] is not None}
            self._columns.update(version, embedded_again)
            self._db.execute_many(
                f"INSERT INTO passages (document_id, heading, text, version, {COLUMNS}) VALUES ({marks(range(9))})",
                [
                    (document, *source, version, *(values.get(source) or self._columns.values(source, None)))
                    for source in wanted
                    if source not in stored
                ],
            )
        return len(wanted), sum(each is not None for each in vectors.values())

    def _delete(self, name: str) -> bool:
        """False when there is no such document."""
        with self._db.transaction():
            self._columns.next_version()
            document = self._db.value("SELECT id FROM documents WHERE name = ?", name)
            if document is None:
                return False
            self._db.execute("DELETE FROM passages WHERE document_id = ?", document)
            self._db.execute("DELETE FROM documents WHERE id = ?", document)
        return True

    def _stored(self, name: str) -> dict[Source, tuple[int, str | None]]:
        """The id and the embedder of each of a document's passages."""
        rows = self._db.rows(
            "SELECT heading, text, passages.id, embedder FROM passages "
            "JOIN documents ON documents.id = document_id WHERE name = ?",
            name,
        )
        return {(heading, text): (passage, embedder) for heading, text, passage, embedder in rows}
