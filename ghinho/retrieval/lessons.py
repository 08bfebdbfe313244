"""Answers that staff taught, which every customer who asks the same thing then gets."""

from dataclasses import replace
from hashlib import sha256

from ghinho.errors import InvalidInput
from ghinho.language.files import Languages
from ghinho.language.text import clean, words
from ghinho.limits import MAX_TEXT
from ghinho.records import Found
from ghinho.retrieval.search.keywords import analyzer
from ghinho.retrieval.search.paraphrases import likeness
from ghinho.retrieval.search.questions import Question, Wording
from ghinho.retrieval.search.ranking import Ranker
from ghinho.retrieval.search.reader import clipped, question_reader
from ghinho.retrieval.search.spelling import respelled
from ghinho.state import Lesson
from ghinho.stores.database import Database
from ghinho.stores.lessons import LessonStore, found_lesson
from ghinho.stores.search.vectors import Embedder

COMPARED = 5  # of the lessons nearest to a question


class Lessons(LessonStore):
    def __init__(self, db: Database, embedder: Embedder, languages: Languages) -> None:
        super().__init__(db, embedder, analyzer(languages, self._searched, self._windows))
        self._languages = languages
        self._ranker = Ranker(self._columns, self._index, languages)

    def teach(self, question: str, answer: str) -> Lesson:
        """A lesson with the same question is replaced. The new one has a new id, so old turns do not cite it."""
        if max(len(question), len(answer)) > MAX_TEXT:
            raise InvalidInput(f"a lesson's question and answer can each have {MAX_TEXT:,} characters at most")
        question, answer = clean(question).strip(), clean(answer).strip()
        if not words(question) or not answer:
            raise InvalidInput("a lesson needs a question and an answer")
        return self._write(_wording(question), question, answer)

    def match(self, query: str) -> Found | None:
        """The lesson that answers this very question, however it is worded."""
        if not self._index.refresh():
            return None
        if found := self._with_wording(_wording(clean(query))):
            return replace(found, score=2.0)
        return next(filter(None, map(self._paraphrased, question_reader(self._languages).questions(query))), None)

    def _paraphrased(self, asked: Question) -> Found | None:
        asked, nearest = self._ranker.search(asked, COMPARED)
        known, sources, matches = (
            question_reader(self._languages),
            self._columns.sources([each.id for each in nearest]),
            [],
        )
        for each in nearest:
            if each.id in sources:
                question, answer = sources[each.id]
                said = Wording(known.phrase(clipped(answer), accented=known.is_accented(answer)))
                if score := likeness(asked, self._read(question, answer), each.cosine, said):
                    matches.append(replace(found_lesson(each.id, answer), score=score))
        return max(matches, key=lambda found: found.score, default=None)

    def _searched(self, question: str, answer: str) -> str:
        return self._windows(question, answer)[0]

    def _windows(self, question: str, answer: str) -> list[str]:
        """A question copied from a customer may lack the diacritics that its answer has."""
        return [self._read(question, answer).text()]

    def _read(self, question: str, answer: str) -> Question:
        return respelled(
            question_reader(self._languages), question_reader(self._languages).question(question), [answer]
        )


def _wording(question: str) -> str:
    return sha256(" ".join(word.text.lower() for word in words(question)).encode()).hexdigest()
