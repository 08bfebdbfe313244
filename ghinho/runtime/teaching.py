"""Teaching from what a customer asked: what staff start from, what they are warned of, and saving it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ghinho.errors import Conflict, NotFound, because
from ghinho.inputs import Reply
from ghinho.language.text import clean
from ghinho.limits import check_id, check_text
from ghinho.retrieval.bundle import Retrieval
from ghinho.runtime import personal
from ghinho.runtime.ingestion import guard_lesson, with_warnings
from ghinho.state import Lesson
from ghinho.stores.bundle import Stores
from ghinho.stores.customer_pages import CustomerPages
from ghinho.stores.inbox import Entry

ASKERS = 4  # the latest, of each of a gap's wordings
LATER_TURNS = 12  # in which a colleague's reply is looked for
REPLIES = 3
FOLLOWS = " › "  # in a gap, between an earlier question and the one that went on from it


@dataclass(frozen=True)
class Origin:
    """What a lesson is taught from."""

    wordings: Sequence[str] = ()
    askers: Sequence[str] = ()
    group: int | None = None  # the gap that it closes
    wording: int | None = None  # or the one wording


@dataclass(frozen=True)
class Start:
    origin: Origin
    picked: Sequence[str] = ()
    replies: Sequence[dict[str, str | None]] = ()  # what colleagues wrote to those who asked
    lesson: Lesson | None = None  # to correct
    others: Sequence[Lesson] = ()  # its other wordings
    cited: Sequence[Lesson] = ()  # that the reply came from
    follows_up: bool = False


@dataclass(frozen=True)
class Advice:
    question: str  # without the details
    answer: str
    details: list[dict[str, str]] = field(default_factory=list)  # each one's field, and its text as typed
    replaces: Lesson | None = None


class Teacher:
    def __init__(self, stores: Stores, retrieval: Retrieval) -> None:
        self._stores, self._pages = stores, CustomerPages(stores.db)
        self._lessons, self._gaps, self._languages = retrieval.lessons, retrieval.gaps, retrieval.languages

    def from_gap(self, gap_id: int) -> Start:
        wordings, picked = self._gaps.examples(gap_id)
        asked = [each for wording in wordings for each in self._gaps.askers(wording.id, ASKERS)]
        entries = (self._stores.inbox.of_customer(customer_id, message_id or "") for customer_id, message_id in asked)
        texts = [each.question.replace(FOLLOWS, " ") for each in wordings]
        origin = Origin(texts, sorted({customer_id for customer_id, _ in asked}), group=gap_id)
        return Start(origin, picked, self._replies(filter(None, entries)), follows_up=FOLLOWS in wordings[0].question)

    def from_turn(self, thread_id: str, message_id: str) -> Start:
        entry = self._stores.inbox.get(check_id(thread_id, "thread id"), check_id(message_id, "message id"))
        if not (entry and entry.text and entry.result):
            raise because(NotFound(f"thread {thread_id!r} has no answered message {message_id!r}"), "message_gone")
        wording, picked = self._gaps.left_by(entry.customer_id, message_id) or (None, None)
        cited = self._lessons.get([key for table, key, _ in entry.result["documents"] if table == "lesson"])
        return Start(
            Origin([entry.text], [entry.customer_id], wording=wording),
            [picked] if picked else [],
            self._replies([entry]),
            cited=list(map(self._lessons.one, cited)),
        )

    def from_lesson(self, lesson_id: int) -> Start:
        lesson = self._lessons.one(lesson_id)
        origin = Origin([lesson.question], self._lessons.askers(lesson_id))
        return Start(origin, lesson=lesson, others=self._lessons.other_wordings(lesson))

    def advise(self, question: str, answer: str, origin: Origin) -> Advice:
        texts = [clean(check_text(text, "lesson", may_be_empty=True)) for text in (question, answer)]
        held = (value for each in origin.askers for value in self._pages.values(check_id(each, "customer id")))
        details = personal.identifying(held)
        for text in dict.fromkeys((texts[0], *origin.wordings)):
            details += personal.read_details(text, self._languages)
        spans = [personal.find(text, details) for text in texts]
        found = {text[start:end]: name for text, each in zip(texts, spans, strict=True) for start, end, name in each}
        return Advice(
            personal.without(texts[0], spans[0], is_question=True),
            personal.without(texts[1], spans[1], is_question=False),
            [{"field": name, "text": text} for text, name in found.items()],
            self._lessons.worded(texts[0]),
        )

    def teach(
        self, question: str, answer: str, origin: Origin, corrects: Sequence[int], *, as_is: bool, with_details: bool
    ) -> list[Lesson]:
        """The first lesson that it `corrects` gets this question. The others keep theirs, and get the answer."""
        if self.advise(question, answer, origin).details and not with_details:
            raise because(Conflict("the lesson holds a customer's personal details"), "lesson_personal")
        lessons, languages = self._lessons, self._languages
        ready, removals = guard_lesson(lessons, languages, question, answer, as_is)
        others = {
            it: guard_lesson(lessons, languages, lessons.one(it).question, answer, as_is)[0] for it in corrects[1:]
        }
        with self._stores.db.transaction():
            for customer_id in sorted(origin.askers):
                self._stores.profiles.hold(customer_id)
            rest = [lessons.write(each, replaces) for replaces, each in others.items()]
            lesson = lessons.write(ready, corrects[0] if corrects else None, origin.askers)
            self._gaps.close(lesson.id, origin.group, origin.wording)
        rest = [each for each, its in zip(rest, others.values(), strict=True) if its.wording != ready.wording]
        return [with_warnings(lesson, removals), *rest]

    def keep(self, lesson_id: int) -> None:
        """Take a lesson off the list of those to check after an erasure."""
        self._lessons.mark([self._lessons.one(lesson_id).id], to_check=False)

    def _replies(self, asked: Iterable[Entry]) -> list[dict[str, str | None]]:
        later = (it for entry in asked for it in self._stores.inbox.page(entry.thread_id, entry.id, LATER_TURNS))
        written = {each.action.text: each.by for each in later if isinstance(each.action, Reply)}
        return [{"text": text, "by": by} for text, by in written.items()][:REPLIES]
