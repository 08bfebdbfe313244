"""Answers that staff taught, with the index that finds their questions."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from ghinho.errors import NotFound, because
from ghinho.records import Found, stamp
from ghinho.state import Lesson
from ghinho.stores.database import LARGEST_ID, NO_LIMIT, Database, Row, batches, marks
from ghinho.stores.gap_groups import GapGroups
from ghinho.stores.search.columns import COLUMNS, Analyzer, Columns
from ghinho.stores.search.index import Index
from ghinho.stores.search.vectors import Embedder

_FIELDS = "id, question, answer, at, as_is"


class Ready(NamedTuple):
    """A lesson with the slow work done, so that it can be written in a transaction."""

    wording: str
    question: str
    answer: str
    as_is: bool
    values: tuple[Any, ...]  # of the search columns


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
                raise _gone(id)

    def all(self, limit: int | None = None, offset: int = 0) -> list[Lesson]:
        return self._select(
            "WHERE id IN (SELECT id FROM lessons ORDER BY id LIMIT ? OFFSET ?)", limit or NO_LIMIT, offset
        )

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

    def one(self, id: int) -> Lesson:
        if abs(id) > LARGEST_ID or not (found := self._lessons("id", [id])):
            raise _gone(id)
        return found[0]

    def newest(self, limit: int, offset: int) -> list[tuple[Lesson, bool]]:
        """Each with whether it is to be checked. Those come first."""
        query = f"SELECT to_check, {_FIELDS} FROM lessons ORDER BY to_check DESC, id DESC LIMIT ? OFFSET ?"
        return [(_lesson(row[1:]), bool(row[0])) for row in self._db.rows(query, limit, offset)]

    def mark(self, ids: Collection[int], *, to_check: bool) -> int:
        """Returns how many of them exist."""
        query = "UPDATE lessons SET to_check = ? WHERE id IN ({})"
        return sum(self._db.execute(query.format(marks(batch)), int(to_check), *batch) for batch in batches(ids))

    def askers(self, id: int) -> list[str]:
        query = "SELECT customer_id FROM ghinho_lesson_askers WHERE lesson_id = ? ORDER BY customer_id"
        return [customer_id for (customer_id,) in self._db.rows(query, id)]

    def taught_from(self, customer_id: str) -> list[Lesson]:
        return self._select(
            "WHERE id IN (SELECT lesson_id FROM ghinho_lesson_askers WHERE customer_id = ?)", customer_id
        )

    def write(self, ready: Ready, replaces: int | None = None, askers: Collection[str] = ()) -> Lesson:
        """Store a lesson under a new id, so that old turns do not cite it.

        It takes the place of the one that it `replaces` and of any with its wording, with their askers and gaps.
        """
        db, at = self._db, stamp()
        with db.transaction():
            for customer_id in sorted(askers):  # first, as an erasure does
                if not db.execute("UPDATE customers SET active_at = active_at WHERE id = ?", customer_id):
                    raise because(NotFound("the customer who asked has been erased"), "asker_erased")
            version = self._columns.next_version()
            old = [each for each in (replaces and self.one(replaces).id, self._with_wording(ready.wording)) if each]
            among = f"IN ({marks(old)})"
            db.execute(f"UPDATE lessons SET wording = CAST(id AS TEXT) WHERE id {among}", *old)  # frees the key
            lesson = db.value(
                f"INSERT INTO lessons (wording, question, answer, at, as_is, version, {COLUMNS}) "
                f"VALUES ({marks(range(11))}) RETURNING id",
                *(ready.wording, ready.question, ready.answer, at, int(ready.as_is), version, *ready.values),
            )
            everyone = {*askers, *(asker for each in old for asker in self.askers(each))}
            db.execute_many("INSERT INTO ghinho_lesson_askers VALUES (?, ?)", [(lesson, each) for each in everyone])
            with GapGroups(db).writing():
                db.execute(f"UPDATE ghinho_gap_wordings SET lesson_id = ? WHERE lesson_id {among}", lesson, *old)
            db.execute(f"DELETE FROM lessons WHERE id {among}", *old)
        return Lesson(lesson, ready.question, ready.answer, datetime.fromisoformat(at), ready.as_is)

    def _ready(self, wording: str, question: str, answer: str, as_is: bool) -> Ready:
        source = question, answer
        return Ready(wording, question, answer, as_is, self._columns.values(source, self._columns.embed([source])[0]))

    def _with_wording(self, wording: str) -> int | None:
        lesson: int | None = self._db.value("SELECT id FROM lessons WHERE wording = ?", wording)
        return lesson

    def _lessons(self, column: Literal["id", "answer"], values: Sequence[int | str]) -> list[Lesson]:
        return self._select(f"WHERE {column} IN ({marks(values)})", *values) if values else []

    def _select(self, where: str, *values: int | str) -> list[Lesson]:
        return list(map(_lesson, self._db.rows(f"SELECT {_FIELDS} FROM lessons {where} ORDER BY id", *values)))


def _lesson(row: Row) -> Lesson:
    lesson, question, answer, at, as_is = row
    return Lesson(lesson, question, answer, datetime.fromisoformat(at), bool(as_is))


def _gone(id: int) -> NotFound:
    return because(NotFound(f"no lesson has the id {id}"), "lesson_gone")


def found_lesson(lesson: int, answer: str) -> Found:
    return Found(lesson, "lesson", answer, f"lesson {lesson}", quote=answer)
