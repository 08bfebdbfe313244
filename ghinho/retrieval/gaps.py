"""Questions that were not answered at once, grouped by meaning for staff to answer."""

from datetime import datetime

from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.retrieval.answers import Answers
from ghinho.retrieval.search.paraphrases import grouped
from ghinho.retrieval.search.reader import clipped
from ghinho.state import Gap
from ghinho.stores.database import Database
from ghinho.stores.gaps import Asked, GapStore
from ghinho.stores.search.vectors import Embedder

RECENT_ROWS = 50_000  # a listing counts these
WORDINGS = 300  # and groups the commonest and newest of their wordings
EXAMPLES = 5
PICKS = 3


class Gaps(GapStore):
    def __init__(self, db: Database, embedder: Embedder, languages: Languages, answers: Answers) -> None:
        super().__init__(db)
        self._embedder, self._languages = embedder, languages
        self._answers = answers

    def add(self, customer_id: str, question: str, message_id: str | None = None) -> None:
        """Keeps the start and the end of a very long question."""
        super().add(customer_id, clipped(clean(question).strip()), message_id)

    def all(self) -> list[Gap]:
        """The commonest first, without those that a lesson or a document has answered since."""
        gaps = [
            Gap(
                group[0].id,
                group[0].question,
                sum(wording.times for wording in group),
                tuple(wording.question for wording in group[:EXAMPLES]),
                datetime.fromisoformat(max(wording.at for wording in group)),
                self._picked([wording.question for wording in group], PICKS),
            )
            for group in self._groups()
        ]
        return sorted(gaps, key=lambda gap: (gap.count, gap.at), reverse=True)

    def dismiss(self, id: int) -> None:
        """Drop the whole group. It comes back if it is asked again."""
        question = self.question(id)
        groups = ([wording.question for wording in group] for group in self._groups())
        self._delete(next((group for group in groups if question in group), [question]))

    def erase(self, customer_id: str) -> int:
        self._embedder.forget_queries()
        return super().erase(customer_id)

    def _groups(self) -> list[list[Asked]]:
        uncovered = [each for each in self._wordings(WORDINGS, RECENT_ROWS) if not self._covered(each)]
        uncovered.sort(key=lambda wording: (-wording.times, wording.id))  # so that a group keeps its id as it grows
        groups = grouped([wording.question for wording in uncovered], self._embedder, self._languages)
        return [[uncovered[number] for number in group] for group in groups]

    def _covered(self, asked: Asked) -> bool:
        return self._answers.answered_since(asked.question, asked.at)
