"""Company documents and their passages, with the index that finds them."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import datetime
from functools import lru_cache

from ghinho.pacing import paced
from ghinho.records import Found, stamp
from ghinho.state import Document
from ghinho.stores.database import NO_LIMIT, Database, marks
from ghinho.stores.passages import SHOWN, Passages
from ghinho.stores.search.columns import Analyzer, Source
from ghinho.stores.search.index import Index
from ghinho.stores.search.vectors import Embedder
from ghinho.stores.titles import readable_name, shared_heading

_PROBES, _PROBE_TERMS, _CANDIDATES = 3, 60, 3


class DocumentStore:
    """A passage's source is its heading and its text. A document with no time is not published yet, or removed."""

    def __init__(self, db: Database, embedder: Embedder, analyzer: Analyzer) -> None:
        self._db, self._embedder, self._terms = db, embedder, analyzer.terms
        self._columns = Passages(db, embedder, analyzer)
        self._index = Index(self._columns)
        self._title = lru_cache(maxsize=1024)(self._find_title)

    def all(self, limit: int | None = None, offset: int = 0) -> list[Document]:
        rows = self._db.rows(
            f"SELECT name, origin, (SELECT COUNT(*) FROM {SHOWN} WHERE document_id = documents.id), at, as_is "
            "FROM documents WHERE at <> '' ORDER BY name LIMIT ? OFFSET ?",
            *(limit or NO_LIMIT, offset),
        )
        return [
            Document(name, origin, count, datetime.fromisoformat(at), bool(as_is))
            for name, origin, count, at, as_is in rows
        ]

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        """Those of the passages that still exist."""
        rows = self._db.rows(
            f"SELECT passages.id, name, heading, text, title, at FROM {SHOWN} "
            f"JOIN documents ON documents.id = document_id WHERE passages.id IN ({marks(list(ids))})",
            *ids,
        )
        titles = {name: self._title(name, title, at) for _, name, _, _, title, at in rows}
        return {
            passage: Found(
                passage, "passage", text, f"{name} › {heading}" if heading else name, at=at, title=titles[name]
            )
            for passage, name, heading, text, _, at in rows
        }

    def text(self, name: str) -> tuple[str, list[Source]]:
        """A document's own title, if it has one, and its passages."""
        return self._db.value("SELECT title FROM documents WHERE name = ?", name) or "", list(self._stored(name))

    def resembling(self, name: str) -> list[str]:
        """The few other documents that best match the rarest words of some of this one's passages."""
        passages, votes = sorted(self._stored(name)), Counter[str]()
        self._index.refresh()
        for source in passages[:: max(1, len(passages) // _PROBES)]:
            rarity = self._index.rarity(list(dict.fromkeys(self._terms(*source))))
            rarest = sorted(rarity, key=lambda term: -rarity[term])[:_PROBE_TERMS]
            ids = self._index.by_keywords(dict.fromkeys(rarest, 1.0), {}, 2 * _CANDIDATES).ids()
            query = "SELECT passages.id, name FROM passages JOIN documents ON documents.id = document_id"
            names = dict[int, str](self._db.rows(f"{query} WHERE passages.id IN ({marks(ids)})", *ids)) if ids else {}
            others = dict.fromkeys(names[each] for each in ids if names.get(each, name) != name)
            votes.update({other: 2 * _CANDIDATES - rank for rank, other in enumerate(others)})
        return [other for other, _ in votes.most_common(_CANDIDATES)]

    def changed_at(self, name: str) -> str:
        """Empty when there is no such document."""
        return self._db.value("SELECT at FROM documents WHERE name = ?", name) or ""

    def touch(self, name: str) -> None:
        """Make it the newest document."""
        with self._db.transaction():
            self._db.execute("UPDATE documents SET at = ? WHERE name = ? AND at <> ''", stamp(), name)

    def count(self) -> int:
        """Of the rows that can be searched."""
        return self._index.refresh()

    def reindex(self) -> int:
        """Embed the passages that have no vectors of this embedder, and return how many there were."""
        return self._columns.reindex()

    def _find_title(self, name: str, stored: str | None, _at: str) -> str:
        """Cached by the document's time."""
        if stored is None:
            rows = self._db.rows(
                f"SELECT DISTINCT heading FROM {SHOWN} JOIN documents ON documents.id = document_id WHERE name = ?",
                name,
            )
            stored = shared_heading(heading for (heading,) in rows)
        return stored or readable_name(name)

    def _write(
        self, name: str, origin: str | None, title: str | None, passages: Iterable[Source], as_is: bool
    ) -> tuple[int, int]:
        """Make these the document's passages. Returns how many it has, and how many were embedded now."""
        wanted, columns = dict.fromkeys(paced(passages)), self._columns
        stored = self._stored(name)
        changed = [source for source in wanted if source not in stored or stored[source][1] != self._embedder.id]
        vectors = dict(zip(changed, columns.embed(changed), strict=True))
        values = {source: columns.values(source, each) for source, each in paced(vectors.items())}

        with columns.changing(max(len(changed), len(stored.keys() - wanted.keys()))):
            stored = self._stored(name)  # another process may have replaced it meanwhile
            new = {it: values.get(it) or columns.values(it, None) for it in wanted if it not in stored}
            self._db.execute("INSERT INTO documents (name, at) VALUES (?, '') ON CONFLICT (name) DO NOTHING", name)
            document, at = self._db.rows("SELECT id, at FROM documents WHERE name = ?", name)[0]
            version = columns.stage(document, new)
            old = [passage for source, (passage, _) in stored.items() if source not in wanted]
            with self._db.transaction():
                columns.swap(version, len(new), old)
                self._db.execute(
                    "UPDATE documents SET origin = ?, title = ?, as_is = ?, at = ? WHERE id = ?",
                    *(origin, title, int(as_is), stamp() if new or old or not at else at, document),
                )  # the same text is no newer
            columns.renew({stored[s][0]: values[s] for s in changed if s in stored and vectors[s] is not None})
        return len(wanted), sum(each is not None for each in vectors.values())

    def _delete(self, name: str) -> bool:
        """False when there is no such document."""
        with self._columns.changing(len(self._stored(name))), self._db.transaction():
            self._columns.swap(0, 0, [passage for passage, _ in self._stored(name).values()])
            return bool(self._db.execute("UPDATE documents SET at = '' WHERE name = ?", name))

    def _stored(self, name: str) -> dict[Source, tuple[int, str | None]]:
        """The id and the embedder of each of a document's passages."""
        rows = self._db.rows(
            f"SELECT heading, text, passages.id, embedder FROM {SHOWN} "
            "JOIN documents ON documents.id = document_id WHERE name = ?",
            name,
        )
        return {(heading, text): (passage, embedder) for heading, text, passage, embedder in rows}
