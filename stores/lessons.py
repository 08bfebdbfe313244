"""Answers that staff taught, with the index that finds their questions."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Literal

from ghinho.errors import NotFound
from ghinho.records import Found, stamp
from ghinho.state import Lesson
from ghinho.stores.database import LARGEST_ID, Database, marks
from ghinho.stores.search.columns import COLUMNS, Analyzer, Columns
from ghinho.stores.search.index import Index
from ghinho.stores.search.vectors import Embedder


class LessonStore:
    """A lesson's source is its question and its answer. Its `wording` is a key that no other lesson has."""

    def __init__(self, db: Database, embedder: Embedder, analyzer: Analyzer) -> None:
        self._db = db
        self._columns = Columns(db, embedder, "lessons", "question, answer", analyzer)
        self._index = Index(self._columns)

    def withdraw(self, id: int) -> None:
        with self._db.transaction():
            self._columns.next_version()
            if abs(id) > LARGEST_ID or not self._db.execute("DELETE FROM lessons WHERE id = ?", id):
                raise NotFound(f"no lesson has the id {id}")

    def all(self, limit: int | None = None, offset: int = 0) -> list[Lesson]:
        return self._select("WHERE id IN (SELECT id FROM lessons ORDER BY id LIMIT ? OFFSET ?)", limit or 2**62, offset)

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        """Those of the lessons that still exist."""
        sources = self._columns.sources(list(ids)) if ids else {}
        return {lesson: found_lesson(lesson, answer) for lesson, (_, answer) in sources.items()}

    def count(self) -> int:
        """Of the rows that can be searched."""
        return self._index.refresh()

    def reindex(self) -> int:
        """Embed the lessons that have no vector of this embedder, and return how many there were."""
        return self._columns.reindex()

    def _write(self, wording: str, question: str, answer: str, as_is: bool) -> Lesson:
        """Store a lesson under a new id, in place of any with that wording."""
        source = question, answer
        values, at = self._columns.values(source, self._columns.embed([source])[0]), stamp()
        with self._db.transaction():
            version = self._columns.next_version()
            self._db.execute("DELETE FROM lessons WHERE wording = ?", wording)
            lesson = self._db.value(
                f"INSERT INTO lessons (wording, question, answer, at, as_is, version, {COLUMNS}) "
                f"VALUES ({marks(range(11))}) RETURNING id",
                *(wording, question, answer, at, int(as_is), version, *values),
            )
        return Lesson(lesson, question, answer, datetime.fromisoformat(at), as_is)

    def _with_wording(self, wording: str) -> int | None:
        lesson: int | None = self._db.value("SELECT id FROM lessons WHERE wording = ?", wording)
        return lesson

    def _lessons(self, column: Literal["id", "answer"], values: Sequence[int | str]) -> list[Lesson]:
        return self._select(f"WHERE {column} IN ({marks(values)})", *values) if values else []

    def _select(self, where: str, *values: int | str) -> list[Lesson]:
        rows = self._db.rows(f"SELECT id, question, answer, at, as_is FROM lessons {where} ORDER BY id", *values)
        return [
            Lesson(lesson, question, answer, datetime.fromisoformat(at), bool(as_is))
            for lesson, question, answer, at, as_is in rows
        ]


def found_lesson(lesson: int, answer: str) -> Found:
    return Found(lesson, "lesson", answer, f"lesson {lesson}", quote=answer)
