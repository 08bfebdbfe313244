"""What lessons hold of a customer who is being erased.

A lesson is the company's knowledge, so it stays. One that was taught from the customer's question loses their
details. Any other is only named: what the customer gave as their address may be the shop's.
"""

import logging
from collections import defaultdict
from contextlib import suppress

from ghinho.errors import NotFound
from ghinho.records import stamp
from ghinho.retrieval.bundle import Retrieval
from ghinho.runtime import personal
from ghinho.runtime.quotations import Quotations, words_of
from ghinho.state import Lesson
from ghinho.stores.bundle import Stores
from ghinho.stores.customer_pages import CustomerPages
from ghinho.stores.lessons import Ready

log = logging.getLogger("ghinho")


class AllLessons:
    """Every lesson, read once for any number of erasures."""

    def __init__(self, retrieval: Retrieval) -> None:
        self.lessons = retrieval.lessons.all()
        self.by_wording: dict[tuple[str, ...], list[Lesson]] = defaultdict(list)
        for lesson in self.lessons:
            self.by_wording[words_of(lesson.question)].append(lesson)


class Traces:
    """Found under the customer's lock and outside a transaction, since a changed lesson is embedded again."""

    def __init__(
        self, stores: Stores, retrieval: Retrieval, customer_id: str, taught: AllLessons, *, in_every_lesson: bool
    ) -> None:
        self._retrieval, self._customer_id = retrieval, customer_id
        self._cleared: dict[int, Ready | None] = {}  # None when nothing is left of it
        self._to_check: set[int] = set()
        self._seen: set[int] = set()
        if not taught.lessons:
            return
        pages = CustomerPages(stores.db)
        held, said = personal.identifying(pages.values(customer_id)), pages.said(customer_id)
        copied = (it for text, at in said for it in taught.by_wording.get(words_of(text), ()) if at < stamp(it.at))
        theirs = {each.id: each for each in (*copied, *retrieval.lessons.taught_from(customer_id))}
        self._seen = set(theirs)
        for lesson in theirs.values():
            self._look_at(lesson, held, [text for text, _ in said])
        for lesson in taught.lessons if in_every_lesson and held else ():
            if lesson.id not in theirs and personal.find(f"{lesson.question}\n{lesson.answer}", held, loosely=False):
                self._to_check.add(lesson.id)

    def clear(self) -> dict[str, int]:
        """Call it in the erasure's transaction. Counts the lessons that lost details, and those for staff to check."""
        lessons, cleared = self._retrieval.lessons, 0
        to_check = self._to_check | {each.id for each in lessons.taught_from(self._customer_id)} - self._seen
        for lesson_id, ready in self._cleared.items():
            with suppress(NotFound):  # staff were quicker
                if ready:
                    to_check.add(lessons.write(ready, replaces=lesson_id).id)
                else:
                    lessons.withdraw(lesson_id)
                cleared += 1
        if marked := lessons.mark(to_check, to_check=True):
            log.warning(
                "check these lessons, which may still hold an erased customer's words or values: %s",
                ", ".join(map(str, sorted(to_check))),
            )
        return {"lessons": cleared, "lessons_to_check": marked}

    def _look_at(self, lesson: Lesson, held: list[personal.Detail], said: list[str]) -> None:
        retrieval, texts = self._retrieval, (lesson.question, lesson.answer)
        read = personal.read_details(lesson.question, retrieval.languages)
        details = [*held, *(each for each in read if any(personal.find(text, [each], loosely=False) for text in said))]
        question, answer = (personal.cut(text, personal.find(text, details)) for text in texts)
        if (question, answer) != texts:
            is_usable = words_of(question) and words_of(answer) and retrieval.lessons.worded(question) in (None, lesson)
            self._cleared[lesson.id] = retrieval.lessons.ready(question, answer, lesson.as_is) if is_usable else None
        elif not retrieval.gaps.is_asked_by_others(lesson.question, self._customer_id):
            quotations = Quotations()
            quotations.add_parts(lesson.question)
            if any(map(quotations.spans, said)):
                self._to_check.add(lesson.id)
