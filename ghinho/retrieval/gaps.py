"""Questions that no document or lesson covered, grouped by meaning for staff to answer."""

from datetime import datetime
from typing import NamedTuple

from ghinho.errors import NotFound
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.records import stamp
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.lessons import Lessons
from ghinho.retrieval.search.lexicon import clipped
from ghinho.retrieval.search.paraphrases import grouped
from ghinho.retrieval.search.vectors import Embedder
from ghinho.state import Gap
from ghinho.stores.database import LARGEST_ID, Database, marks

RECENT_ROWS = 50_000  # a listing counts these
WORDINGS = 300  # and groups the commonest and newest of their wordings
EXAMPLES = 5


class _Asked(NamedTuple):
    id: int
    question: str
    times: int
    at: str


class Gaps:
    def __init__(
        self, db: Database, embedder: Embedder, languages: Languages, lessons: Lessons, documents: Documents
    ) -> None:
        self._db, self._embedder, self._languages = db, embedder, languages
        self._lessons, self._documents = lessons, documents

    def add(self, customer_id: str, question: str) -> None:
        """Keeps the start and the end of a very long question."""
        self._db.execute(
            "INSERT INTO gaps (customer_id, question, at) VALUES (?, ?, ?)",
            customer_id,
            clipped(clean(question).strip()),
            stamp(),
        )

    def all(self) -> list[Gap]:
        """The commonest first, without those that a lesson or a document now covers."""
        gaps = [
            Gap(
                group[0].id,
                group[0].question,
                sum(wording.times for wording in group),
                tuple(wording.question for wording in group[:EXAMPLES]),
                datetime.fromisoformat(max(wording.at for wording in group)),
            )
            for group in self._groups()
        ]
        return sorted(gaps, key=lambda gap: (gap.count, gap.at), reverse=True)

    def question(self, id: int) -> str:
        question = self._db.value("SELECT question FROM gaps WHERE id = ?", id) if abs(id) <= LARGEST_ID else None
        if question is None:
            raise NotFound(f"no gap has the id {id}")
        return str(question)

    def dismiss(self, id: int) -> None:
        """Drop the whole group. It comes back if it is asked again."""
        question = self.question(id)
        groups = ([wording.question for wording in group] for group in self._groups())
        questions = next((group for group in groups if question in group), [question])
        self._db.execute(f"DELETE FROM gaps WHERE question IN ({marks(questions)})", *questions)

    def of(self, customer_id: str) -> list[str]:
        rows = self._db.rows("SELECT question FROM gaps WHERE customer_id = ? ORDER BY id", customer_id)
        return [question for (question,) in rows]

    def move(self, old_customer: str, new_customer: str) -> None:
        self._db.execute("UPDATE gaps SET customer_id = ? WHERE customer_id = ?", new_customer, old_customer)

    def erase(self, customer_id: str) -> int:
        self._embedder.forget_queries()
        return self._db.execute("DELETE FROM gaps WHERE customer_id = ?", customer_id)

    def purge(self, before: str) -> int:
        return self._db.execute("DELETE FROM gaps WHERE at < ?", before)

    def _groups(self) -> list[list[_Asked]]:
        rows = self._db.rows(
            "SELECT MIN(id), question, COUNT(*), MAX(at) "
            f"FROM (SELECT id, question, at FROM gaps ORDER BY id DESC LIMIT {RECENT_ROWS}) AS recent "
            f"GROUP BY question ORDER BY COUNT(*) DESC, MAX(id) DESC LIMIT {WORDINGS}"
        )
        uncovered = [_Asked(*row) for row in rows if not self._covered(row[1])]
        uncovered.sort(key=lambda wording: (-wording.times, wording.id))  # so that a group keeps its id as it grows
        groups = grouped([wording.question for wording in uncovered], self._embedder, self._languages)
        return [[uncovered[number] for number in group] for group in groups]

    def _covered(self, question: str) -> bool:
        return bool(self._lessons.match(question) or self._documents.covers(question))
