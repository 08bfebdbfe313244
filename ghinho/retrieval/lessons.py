"""Answers that staff taught, which every customer who asks the same thing then gets."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime
from hashlib import sha256

from ghinho.errors import InvalidInput, NotFound
from ghinho.language.files import Languages
from ghinho.language.text import clean, words
from ghinho.limits import MAX_TEXT
from ghinho.records import Found, stamp
from ghinho.retrieval.search.columns import COLUMNS, Columns
from ghinho.retrieval.search.index import Index
from ghinho.retrieval.search.lexicon import clipped, lexicon
from ghinho.retrieval.search.paraphrases import likeness
from ghinho.retrieval.search.questions import Question, Wording
from ghinho.retrieval.search.spelling import respelled
from ghinho.retrieval.search.vectors import Embedder
from ghinho.state import Lesson
from ghinho.stores.database import LARGEST_ID, Database, marks

COMPARED = 5  # of the lessons nearest to a question


class Lessons:
    def __init__(self, db: Database, embedder: Embedder, languages: Languages) -> None:
        self._db, self._languages = db, languages
        self._columns = Columns(db, embedder, languages, "lessons", "question, answer", self._searched, self._windows)
        self._index = Index(self._columns)

    def teach(self, question: str, answer: str) -> Lesson:
        """A lesson with the same question is replaced. The new one has a new id, so old turns do not cite it."""
        if max(len(question), len(answer)) > MAX_TEXT:
            raise InvalidInput(f"a lesson's question and answer can each have {MAX_TEXT:,} characters at most")
        source = question, answer = clean(question).strip(), clean(answer).strip()
        if not words(question) or not answer:
            raise InvalidInput("a lesson needs a question and an answer")
        values, at = self._columns.values(source, self._columns.embed([source])[0]), stamp()
        with self._db.transaction():
            version = self._columns.next_version()
            self._db.execute("DELETE FROM lessons WHERE wording = ?", _wording(question))
            lesson = self._db.value(
                f"INSERT INTO lessons (wording, question, answer, at, version, {COLUMNS}) "
                f"VALUES ({marks(range(10))}) RETURNING id",
                *(_wording(question), question, answer, at, version, *values),
            )
        return Lesson(lesson, question, answer, datetime.fromisoformat(at))

    def withdraw(self, id: int) -> None:
        with self._db.transaction():
            self._columns.next_version()
            if abs(id) > LARGEST_ID or not self._db.execute("DELETE FROM lessons WHERE id = ?", id):
                raise NotFound(f"no lesson has the id {id}")

    def all(self) -> list[Lesson]:
        rows = self._db.rows("SELECT id, question, answer, at FROM lessons ORDER BY id")
        return [Lesson(lesson, question, answer, datetime.fromisoformat(at)) for lesson, question, answer, at in rows]

    def get(self, ids: Collection[int]) -> dict[int, Found]:
        """Those of the lessons that still exist."""
        sources = self._columns.sources(list(ids)) if ids else {}
        return {lesson: _found(lesson, answer) for lesson, (_, answer) in sources.items()}

    def match(self, query: str) -> Found | None:
        """The lesson that answers this very question, however it is worded."""
        if not self._index.refresh():
            return None
        if row := self._db.row("SELECT id, answer FROM lessons WHERE wording = ?", _wording(clean(query))):
            return replace(_found(*row), score=2.0)
        return next(filter(None, map(self._paraphrased, lexicon(self._languages).questions(query))), None)

    def reindex(self) -> int:
        """Embed the lessons that have no vector of this embedder, and return how many there were."""
        return self._columns.reindex()

    def _paraphrased(self, asked: Question) -> Found | None:
        asked, nearest = self._index.search(asked, COMPARED)
        known, sources, matches = lexicon(self._languages), self._columns.sources([each.id for each in nearest]), []
        for each in nearest:
            if each.id in sources:
                question, answer = sources[each.id]
                said = Wording(known.phrase(clipped(answer), accented=known.is_accented(answer)))
                if score := likeness(asked, self._read(question, answer), each.cosine, said):
                    matches.append(replace(_found(each.id, answer), score=score))
        return max(matches, key=lambda found: found.score, default=None)

    def _searched(self, question: str, answer: str) -> str:
        return self._windows(question, answer)[0]

    def _windows(self, question: str, answer: str) -> list[str]:
        """A question copied from a customer may lack the diacritics that its answer has."""
        return [self._read(question, answer).text()]

    def _read(self, question: str, answer: str) -> Question:
        return respelled(lexicon(self._languages), lexicon(self._languages).question(question), [answer])


def _found(lesson: int, answer: str) -> Found:
    return Found(lesson, "lesson", answer, f"lesson {lesson}", quote=answer)


def _wording(question: str) -> str:
    return sha256(" ".join(word.text.lower() for word in words(question)).encode()).hexdigest()
