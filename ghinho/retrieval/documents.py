"""Company documents: stored as passages, searched by keywords and vectors, and quoted."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from ghinho.errors import InvalidInput, NotFound
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.records import Found, Section, stamp
from ghinho.retrieval.search.columns import COLUMNS, Columns, Source
from ghinho.retrieval.search.evidence import Evidence
from ghinho.retrieval.search.index import Index
from ghinho.retrieval.search.lexicon import lexicon
from ghinho.retrieval.search.questions import Question
from ghinho.retrieval.search.splitting import passages, windows
from ghinho.retrieval.search.vectors import Embedder
from ghinho.state import Document
from ghinho.stores.database import Database, marks

EXAMINED = 4  # passages read against a question, at least


class Documents:
    def __init__(self, db: Database, embedder: Embedder, languages: Languages) -> None:
        self._db, self._embedder, self._languages = db, embedder, languages
        self._columns = Columns(db, embedder, languages, "passages", "heading, text", "{}\n{}".format, windows)
        self._index = Index(self._columns)

    def put(self, name: str, origin: str | None, sections: Sequence[Section]) -> tuple[int, int]:
        """Add a document or replace it whole. Returns how many passages it has, and how many were embedded now."""
        name, origin = clean(name), origin and clean(origin)
        if not name.strip():
            raise InvalidInput("a document needs a name")
        wanted = dict.fromkeys((clean(s.heading).strip(), text) for s in sections for text in passages(clean(s.text)))
        stored = self._stored(name)
        changed = [source for source in wanted if source not in stored or stored[source][1] != self._embedder.id]
        vectors = dict(zip(changed, self._columns.embed(changed), strict=True))
        values = {source: self._columns.values(source, each) for source, each in vectors.items()}

        with self._db.transaction():
            version = self._columns.next_version()
            stored = self._stored(name)  # another process may have replaced it meanwhile
            document = self._db.value(
                "INSERT INTO documents (name, origin, at) VALUES (?, ?, ?) "
                "ON CONFLICT (name) DO UPDATE SET origin = excluded.origin, at = excluded.at RETURNING id",
                name,
                origin,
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

    def remove(self, name: str) -> None:
        with self._db.transaction():
            self._columns.next_version()
            document = self._db.value("SELECT id FROM documents WHERE name = ?", clean(name))
            if document is None:
                raise NotFound(f"no document is named {name!r}")
            self._db.execute("DELETE FROM passages WHERE document_id = ?", document)
            self._db.execute("DELETE FROM documents WHERE id = ?", document)

    def all(self) -> list[Document]:
        rows = self._db.rows(
            "SELECT name, origin, (SELECT COUNT(*) FROM passages WHERE document_id = documents.id), at FROM documents"
        )
        return [Document(name, origin, count, datetime.fromisoformat(at)) for name, origin, count, at in sorted(rows)]

    def rank(self, query: str, k: int) -> list[Found]:
        """The k best passages, however poor."""
        if k < 1 or not self._index.refresh():
            return []
        _, ranked = self._index.search(lexicon(self._languages).question(query), k)
        found = self.get([each.id for each in ranked])
        return [replace(found[each.id], score=each.score) for each in ranked if each.id in found]

    def relevant(self, query: str, k: int) -> list[Found]:
        """Up to k passages that answer, or none. The first has the sentences that answer as its `quote`."""
        if k < 1 or not self._index.refresh():
            return []
        for question in lexicon(self._languages).questions(query):
            answering = self._answering(question, max(k, EXAMINED))
            found = self.get([passage for _, passage, _ in answering])
            if kept := [(replace(found[p], score=score), evidence) for score, p, evidence in answering if p in found]:
                return [self._quoted(kept), *(each for each, _ in kept[1:k])]
        return []

    def covers(self, query: str) -> bool:
        """Whether `relevant` finds anything, without the work of quoting it."""
        questions = lexicon(self._languages).questions(query) if self._index.refresh() else ()
        return any(self._answering(question, EXAMINED) for question in questions)

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        """Those of the passages that still exist."""
        rows = self._db.rows(
            "SELECT passages.id, name, heading, text FROM passages JOIN documents ON documents.id = document_id "
            f"WHERE passages.id IN ({marks(list(ids))})",
            *ids,
        )
        return {
            passage: Found(passage, "passage", text, f"{name} › {heading}" if heading else name)
            for passage, name, heading, text in rows
        }

    def reindex(self) -> int:
        """Embed the passages that have no vectors of this embedder, and return how many there were."""
        return self._columns.reindex()

    def _answering(self, question: Question, k: int) -> list[tuple[float, int, Evidence]]:
        """The score, id and evidence of the passages that pass the gate, best first."""
        question, ranked = self._index.search(question, k)
        if not question.subjects:
            return []
        sources, rarity = self._columns.sources([each.id for each in ranked]), self._index.rarity(question)
        read = [
            (each, Evidence(lexicon(self._languages), question, rarity, *sources[each.id]))
            for each in ranked
            if each.id in sources
        ]
        by_words_alone = bool(read) and read[0][1].lacks_the_row  # what the best table lacks, likeness will not find
        passed = [
            (each.score + evidence.support, each.id, evidence)
            for each, evidence in read
            if evidence.answers(None if by_words_alone else each.cosine)
        ]
        return sorted(passed, key=lambda each: (not each[2].has_every_subject, -each[0]))

    def _quoted(self, answering: Sequence[tuple[Found, Evidence]]) -> Found:
        """The best passage with its quote. With its twins in the same document, each is quoted under its heading."""
        best, evidence = answering[0]
        document = best.source.partition(" › ")[0]
        twins = [each for each, its in answering if each.source.startswith(f"{document} › ") and evidence.is_twin(its)]
        if not twins:
            return replace(best, quote=evidence.quote(self._embedder))
        ordered = sorted([best, *twins], key=lambda each: each.id)
        text = "\n".join(f"{each.source.rpartition(' › ')[2]}\n{each.text}" for each in ordered)
        return replace(best, text=text, source=document, quote=text)

    def _stored(self, name: str) -> dict[Source, tuple[int, str | None]]:
        """The id and the embedder of each of a document's passages."""
        rows = self._db.rows(
            "SELECT heading, text, passages.id, embedder FROM passages "
            "JOIN documents ON documents.id = document_id WHERE name = ?",
            name,
        )
        return {(heading, text): (passage, embedder) for heading, text, passage, embedder in rows}
