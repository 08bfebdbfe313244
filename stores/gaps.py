"""Questions that were not answered at once, one row each time one was asked."""

from collections.abc import Iterable

from ghinho.errors import NotFound, because
from ghinho.records import stamp
from ghinho.stores.database import LARGEST_ID, Database, batches, marks
from ghinho.stores.gap_groups import GapGroups

INDEXED = 200  # characters of a wording


class GapStore:
    def __init__(self, db: Database) -> None:
        self._db, self._groups = db, GapGroups(db)

    def add(self, customer_id: str, question: str, message_id: str | None = None) -> None:
        """A wording that a lesson or a passage had answered is open again."""
        db, at = self._db, stamp()
        with self._groups.writing():
            wording, group = db.row(
                "UPDATE ghinho_gap_wordings SET times = times + 1, at = ?, lesson_id = NULL, passage_id = NULL"
                f" WHERE substr(question, 1, {INDEXED}) = ? AND question = ? RETURNING id, group_id",
                *(at, question[:INDEXED], question),
            ) or (None, None)
            gap = db.value(
                "INSERT INTO gaps (customer_id, question, message_id, at, wording_id) VALUES (?, ?, ?, ?, ?)"
                " RETURNING id",
                *(customer_id, question, message_id, at, wording),
            )
            if group:
                db.execute("UPDATE ghinho_gap_groups SET times = times + 1, at = ? WHERE id = ?", at, group)
            elif not wording:
                query = "INSERT INTO ghinho_gap_wordings (id, question, times, at) VALUES (?, ?, 1, ?)"
                db.execute(query, gap, question, at)
                db.execute("UPDATE gaps SET wording_id = id WHERE id = ?", gap)

    def pick(self, customer_id: str, message_id: str, answer: str) -> None:
        """Keep what the customer chose, of the topics that were offered for that message."""
        with self._groups.writing():
            query = "UPDATE gaps SET picked = ? WHERE customer_id = ? AND message_id = ?"
            self._db.execute(query, answer, customer_id, message_id)

    def of(self, customer_id: str) -> list[str]:
        rows = self._db.rows("SELECT question FROM gaps WHERE customer_id = ? ORDER BY id", customer_id)
        return [question for (question,) in rows]

    def move(self, old_customer: str, new_customer: str) -> None:
        """Their questions, also those that lessons were taught from."""
        with self._groups.writing():
            self._db.execute("UPDATE gaps SET customer_id = ? WHERE customer_id = ?", new_customer, old_customer)
            self._db.execute(
                "INSERT INTO ghinho_lesson_askers SELECT lesson_id, ? FROM ghinho_lesson_askers WHERE customer_id = ?"
                " ON CONFLICT DO NOTHING",
                *(new_customer, old_customer),
            )

    def askers(self, wording: int, most: int) -> list[tuple[str, str | None]]:
        """The latest to ask it so: each one's id, and their message's."""
        query = "SELECT customer_id, message_id FROM gaps WHERE wording_id = ? ORDER BY id DESC LIMIT ?"
        return self._db.rows(query, wording, most)

    def left_by(self, customer_id: str, message_id: str) -> tuple[int, str | None] | None:
        """The wording of that message's gap, and what the customer then picked."""
        query = "SELECT wording_id, picked FROM gaps WHERE customer_id = ? AND message_id = ? ORDER BY id DESC LIMIT 1"
        return self._db.row(query, customer_id, message_id)

    def is_asked_by_others(self, question: str, customer_id: str) -> bool:
        query = (
            "SELECT 1 FROM ghinho_gap_wordings w JOIN gaps g ON g.wording_id = w.id"
            f" WHERE substr(w.question, 1, {INDEXED}) = ? AND w.question = ? AND g.customer_id != ? LIMIT 1"
        )
        return self._db.row(query, question[:INDEXED], question, customer_id) is not None

    def close(self, lesson_id: int, group: int | None, wording: int | None) -> None:
        """Take a group or a wording off the list for as long as the lesson exists, or until it is missed again."""
        db, theirs = self._db, "WHERE group_id = ? OR id = ?"
        with self._groups.writing():
            groups = db.rows(f"SELECT DISTINCT group_id FROM ghinho_gap_wordings {theirs}", group, wording)
            db.execute(
                f"UPDATE ghinho_gap_wordings SET group_id = NULL, lesson_id = ? {theirs}", lesson_id, group, wording
            )
            self._groups.recount(each for (each,) in groups if each)

    def dismiss(self, id: int) -> None:
        """Drop the whole group. It comes back if it is asked again."""
        where = "wording_id IN (SELECT id FROM ghinho_gap_wordings WHERE group_id = ?)"
        if abs(id) > LARGEST_ID or not self._delete(where, id):
            raise gone(id)

    def erase(self, customer_id: str) -> int:
        return self._delete("customer_id = ?", customer_id)

    def purge(self, customer_id: str, before: str) -> int:
        return self._delete("customer_id = ? AND at < ?", customer_id, before)

    def delete(self, ids: Iterable[int]) -> int:
        return sum(self._delete(f"id IN ({marks(batch)})", *batch) for batch in batches(ids))

    def _delete(self, where: str, *parameters: object) -> int:
        db, theirs = self._db, "FROM gaps WHERE wording_id = ghinho_gap_wordings.id"
        with self._groups.writing():
            gone = db.rows(f"DELETE FROM gaps WHERE {where} RETURNING wording_id", *parameters)
            for batch in batches({wording for (wording,) in gone}):
                touched = f"id IN ({marks(batch)})"
                groups = db.rows(
                    f"UPDATE ghinho_gap_wordings SET times = (SELECT COUNT(*) {theirs}),"
                    f" at = COALESCE((SELECT MAX(at) {theirs}), at) WHERE {touched} RETURNING group_id",
                    *batch,
                )
                db.execute(f"DELETE FROM ghinho_gap_wordings WHERE times = 0 AND {touched}", *batch)
                self._groups.recount(group for (group,) in groups if group)
        return len(gone)


def gone(id: int) -> NotFound:
    return because(NotFound(f"no gap has the id {id}"), "gap_gone")
