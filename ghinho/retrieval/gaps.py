"""Questions that were not answered at once, grouped by meaning for staff to answer.

Groups are stored, so a listing reads only the wordings that are new since the last one, and those on its page.
"""

from datetime import datetime

from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.retrieval.answers import Answers
from ghinho.retrieval.search.paraphrases import Asked, grouped, read
from ghinho.retrieval.search.reader import clipped
from ghinho.state import Gap
from ghinho.stores.database import Database
from ghinho.stores.gap_groups import GapWording, Group
from ghinho.stores.gaps import GapStore, gone
from ghinho.stores.search.vectors import Embedder

WORDINGS = 300  # that one listing groups by meaning, compares them with, and looks for answers to
EXAMPLES = 5
PICKS = 3


class Gaps(GapStore):
    def __init__(self, db: Database, embedder: Embedder, languages: Languages, answers: Answers) -> None:
        super().__init__(db)
        self._embedder, self._languages, self._answers = embedder, languages, answers
        self._read: dict[int, Asked] = {}  # the wordings last compared, by id

    def add(self, customer_id: str, question: str, message_id: str | None = None) -> None:
        """Keeps the start and the end of a very long question."""
        super().add(customer_id, clipped(clean(question).strip()), message_id)

    def all(self, limit: int | None = None, offset: int = 0) -> list[Gap]:
        """The commonest first, without those that a lesson or a document has answered since."""
        self._group_new_wordings()
        groups = self._unanswered(limit, offset)
        ids = [group.id for group in groups]
        wordings, picks = self._groups.wordings(ids, EXAMPLES), self._groups.picks(ids, PICKS)
        return [
            Gap(id, examples[0], times, examples, datetime.fromisoformat(at), tuple(picks[id]))
            for id, times, at, _ in groups
            if (examples := tuple(wording.question for wording in wordings[id]))
        ]

    def examples(self, id: int) -> tuple[list[GapWording], list[str]]:
        """A group's commonest wordings, and what its customers picked most."""
        if not (wordings := self._groups.wordings([id], EXAMPLES)[id]):
            raise gone(id)
        return wordings, self._groups.picks([id], PICKS)[id]

    def dismiss(self, id: int) -> None:
        self._group_new_wordings()
        super().dismiss(id)

    def forget_wordings(self) -> None:
        """Drop those held in memory."""
        self._read = {}

    def _group_new_wordings(self) -> None:
        """Past the limit, each wording makes a group of its own."""
        store = self._groups
        if not (new := store.waiting(WORDINGS)):
            return
        known = {group: firsts[0] for group, firsts in store.wordings(store.likeliest(WORDINGS), 1).items()}
        compared, earlier = [*known.values(), *new], self._read
        unread = {each.id: each.question for each in compared if each.id not in earlier}
        spellers = [each.question for each in reversed(compared)]
        earlier = earlier | dict(
            zip(unread, read([*unread.values()], spellers, self._embedder, self._languages), strict=True)
        )
        self._read = asked = {each.id: earlier[each.id] for each in compared}
        ids = [*known, *(each.id for each in new)]
        firsts = grouped([asked[each.id] for each in compared], len(known))
        store.place({ids[number]: ids[firsts[number]] for number in range(len(known), len(ids))})
        while len(new) >= WORDINGS and (rest := store.waiting(WORDINGS)):
            store.place({each.id: each.id for each in rest})

    def _unanswered(self, limit: int | None, offset: int) -> list[Group]:
        """A page, once the examples that it shows have been put to any lessons and documents that are new."""
        store, version, left = self._groups, self._groups.knowledge_version(), WORDINGS
        while True:
            groups = store.page(limit, offset)
            due = [group.id for group in groups if version and group.checked != version][:left]
            if not due:
                return groups
            left -= len(due)
            examples = store.wordings(due, EXAMPLES)
            answers = {
                each.id: found
                for group in due
                for each in examples[group]
                if (found := self._answers.answer_since(each.question, each.at))
            }
            changed = {group for group in due if any(each.id in answers for each in examples[group])}
            store.close(answers, changed)
            store.mark_checked(set(due) - changed, version)
