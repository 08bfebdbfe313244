"""Questions that were not answered at once, one row each time one was asked."""

from collections.abc import Sequence
from typing import NamedTuple

from ghinho.errors import NotFound
from ghinho.records import stamp
from ghinho.stores.database import LARGEST_ID, Database, marks


class Asked(NamedTuple):
    """The rows with one wording."""

    id: int  # the first one's
    question: str
    times: int
    at: str  # the last one's


class GapStore:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, customer_id: str, question: str, message_id: str | None = None) -> None:
        values = customer_id, question, message_id, stamp()
        self._db.execute("INSERT INTO gaps (customer_id, question, message_id, at) VALUES (?, ?, ?, ?)", *values)

    def pick(self, customer_id: str, message_id: str, answer: str) -> None:
        """Keep what the customer chose, of the topics that were offered for that message."""
        query = "UPDATE gaps SET picked = ? WHERE customer_id = ? AND message_id = ?"
        self._db.execute(query, answer, customer_id, message_id)

    def question(self, id: int) -> str:
        question = self._db.value("SELECT question FROM gaps WHERE id = ?", id) if abs(id) <= LARGEST_ID else None
        if question is None:
            raise NotFound(f"no gap has the id {id}")
        return str(question)

    def of(self, customer_id: str) -> list[str]:
        rows = self._db.rows("SELECT question FROM gaps WHERE customer_id = ? ORDER BY id", customer_id)
        return [question for (question,) in rows]

    def move(self, old_customer: str, new_customer: str) -> None:
        self._db.execute("UPDATE gaps SET customer_id = ? WHERE customer_id = ?", new_customer, old_customer)

    def erase(self, customer_id: str) -> int:
        return self._db.execute("DELETE FROM gaps WHERE customer_id = ?", customer_id)

    def purge(self, customer_id: str, before: str) -> int:
        return self._db.execute("DELETE FROM gaps WHERE customer_id = ? AND at < ?", customer_id, before)

    def _wordings(self, most: int, recent_rows: int) -> list[Asked]:
        """The commonest wordings among the recent rows; of two as common, the newer first."""
        rows = self._db.rows(
            "SELECT MIN(id), question, COUNT(*), MAX(at) "
            "FROM (SELECT id, question, at FROM gaps ORDER BY id DESC LIMIT ?) AS recent "
            "GROUP BY question ORDER BY COUNT(*) DESC, MAX(id) DESC LIMIT ?",
            recent_rows,
            most,
        )
        return [Asked(*row) for row in rows]

    def _picked(self, questions: Sequence[str], most: int) -> tuple[str, ...]:
        rows = self._db.rows(
            f"SELECT picked FROM gaps WHERE picked IS NOT NULL AND question IN ({marks(questions)}) "
            "GROUP BY picked ORDER BY COUNT(*) DESC, MAX(id) DESC LIMIT ?",
            *questions,
            most,
        )
        return tuple(answer for (answer,) in rows)

    def _delete(self, questions: Sequence[str]) -> None:
        self._db.execute(f"DELETE FROM gaps WHERE question IN ({marks(questions)})", *questions)
