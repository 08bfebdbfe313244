"""Answers that staff taught, which every customer who asks the same thing then gets."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache, partial
from hashlib import sha256

from ghinho.encoders.reranker import Reranker
from ghinho.errors import InvalidInput, because
from ghinho.language.files import Languages
from ghinho.language.text import clean, words
from ghinho.limits import MAX_TEXT
from ghinho.records import Lookup, Topic, stamp
from ghinho.retrieval.search.doubts import doubts_lesson
from ghinho.retrieval.search.evidence import Weighed
from ghinho.retrieval.search.keywords import analyzer
from ghinho.retrieval.search.questions import Question
from ghinho.retrieval.search.ranking import Ranker
from ghinho.retrieval.search.reader import clipped, question_reader
from ghinho.retrieval.search.taught import Nearest, Taught, label, meaning_features, shared_words
from ghinho.retrieval.withheld import shown, shown_topic
from ghinho.state import Lesson
from ghinho.stores.database import Database
from ghinho.stores.lessons import LessonStore, Ready, found_lesson
from ghinho.stores.search.vectors import Embedder

COMPARED = 12  # of the lessons nearest to a question
WORDINGS = 12  # of one answer
SURE = 0.68  # the chance from which a lesson is given at once
SURE_UNAIDED = 0.72  # without the reranker
WORTH_RERANKING = 0.05
TOPICS = 4
SPECIFIC = 2  # subjects in an answer: a mere "yes" does not make two questions wordings of one


class Lessons(LessonStore):
    def __init__(
        self, db: Database, embedder: Embedder, languages: Languages, reranker: Reranker | None = None
    ) -> None:
        super().__init__(db, embedder, analyzer(languages, self._searched, self._windows))
        self._languages, self._reranker = languages, reranker
        self._ranker = Ranker(self._columns, self._index, languages)
        self._read = lru_cache(maxsize=2048)(partial(_read, languages))

    def teach(self, question: str, answer: str, as_is: bool = False) -> Lesson:
        """A lesson with the same question is replaced."""
        return self.write(self.ready(question, answer, as_is))

    def ready(self, question: str, answer: str, as_is: bool) -> Ready:
        if max(len(question), len(answer)) > MAX_TEXT:
            raise InvalidInput(f"a lesson's question and answer can each have {MAX_TEXT:,} characters at most")
        question, answer = clean(question).strip(), clean(answer).strip()
        if not words(question) or not answer:
            raise because(InvalidInput("a lesson needs a question and an answer"), "lesson_empty")
        return self._ready(_wording(question), question, answer, as_is)

    def worded(self, question: str) -> Lesson | None:
        """The lesson that teaching this question would replace."""
        found = self._with_wording(_wording(clean(question)))
        return next(iter(self._lessons("id", [found] if found else [])), None)

    def other_wordings(self, lesson: Lesson) -> list[Lesson]:
        """The lessons that count together with it."""
        if len(question_reader(self._languages).subjects(lesson.answer)) < SPECIFIC:
            return []
        return [each for each in self._lessons("answer", [lesson.answer]) if each.id != lesson.id]

    def match(self, query: str, *, carefully: bool = True) -> Lookup:
        """The lessons that could answer, however the question is worded. The reranker reads only `carefully`."""
        if not self._index.refresh():
            return Lookup()
        if exact := self._with_wording(_wording(clean(query))):
            return shown(Lookup(self._whole(exact, 1.0)), query, self._languages)
        found = self.shortlist(query).weigh()
        if self._reranker and carefully and sum(each.chance for each in found.answers) >= WORTH_RERANKING:
            found = found.rerank(self._reranker).weigh()
        topics = [_topic(each.lesson, each.chance, self._languages) for each in found.answers[:TOPICS]]
        answer = topics[0] if topics and self._is_sure(found.question, found.answers[0]) else None
        return shown(Lookup(answer, topics), query, self._languages)

    def forget_wordings(self) -> None:
        """Drop those held in memory."""
        self._read.cache_clear()

    def has(self, question: str) -> bool:
        """Whether a lesson is worded just so."""
        return self._with_wording(_wording(clean(question))) is not None

    def topic(self, id: int, chance: float = 0.0) -> Topic | None:
        whole = self._whole(id, chance)
        return whole and shown_topic(whole)

    def _whole(self, id: int, chance: float) -> Topic | None:
        return next((_topic(each, chance, self._languages) for each in self._lessons("id", [id])), None)

    def shortlist(self, query: str) -> Nearest:
        """The answers of the nearest lessons, not weighed yet."""
        reader = question_reader(self._languages)
        question = reader.question(query)
        if not question.subjects or not self._index.refresh():
            return Nearest(question, [])
        question, nearest = self._ranker.search(question, COMPARED)
        rank = {each.id: place for place, each in enumerate(nearest)}
        groups: dict[str | int, list[Lesson]] = defaultdict(list)
        near = self._lessons("id", list(rank))
        shared = {each.answer for each in near if len(reader.subjects(each.answer)) >= SPECIFIC}
        for lesson in sorted(
            {*near, *self._lessons("answer", list(shared))}, key=lambda it: (rank.get(it.id, len(rank)), it.id)
        ):
            group = groups[lesson.answer if lesson.answer in shared else lesson.id]
            group += [lesson][: WORDINGS - len(group)]
        asked, found = Weighed(question, self._ranker.rarity(question)), []
        vector, vectors = self._ranker.vectors(question.text(), [it.id for each in groups.values() for it in each])
        stacks = [[vectors[each.id][0] for each in group if each.id in vectors] for group in groups.values()]
        for group, meant in zip(
            groups.values(), meaning_features(vector, stacks, self._ranker.embedder_is_default), strict=True
        ):
            wordings = [self._read(each.question, each.answer) for each in group]
            answer = reader.wording(clipped(group[0].answer), accented=False)
            found.append(Taught(group[0], wordings, shared_words(asked, wordings, answer) | meant))
        return Nearest(question, found)

    def _is_sure(self, question: Question, best: Taught) -> bool:
        answer = question_reader(self._languages).wording(clipped(best.lesson.answer), accented=False)
        bar = SURE if "reranker" in best.features else SURE_UNAIDED
        return best.chance >= bar and not doubts_lesson(question, best, answer)

    def _searched(self, question: str, answer: str) -> str:
        return self._windows(question, answer)[0]

    def _windows(self, question: str, answer: str) -> list[str]:
        """A question copied from a customer may lack the diacritics that its answer has."""
        return [self._read(question, answer).text()]


def _read(languages: Languages, question: str, answer: str) -> Question:
    reader = question_reader(languages)
    return reader.respelled(reader.question(question), [answer])


def _topic(lesson: Lesson, chance: float, languages: Languages) -> Topic:
    title = label(lesson, languages)
    found = replace(found_lesson(lesson.id, lesson.answer), score=chance, at=stamp(lesson.at), title=title)
    return Topic(found, (), title)


def _wording(question: str) -> str:
    return sha256(" ".join(word.text.lower() for word in words(question)).encode()).hexdigest()
