"""Company documents: cut into passages, searched by keywords and vectors, and quoted."""

from collections.abc import Sequence
from dataclasses import replace

from ghinho.errors import InvalidInput, NotFound
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.records import Found, Section
from ghinho.retrieval.search.evidence import Evidence
from ghinho.retrieval.search.keywords import analyzer
from ghinho.retrieval.search.questions import Question
from ghinho.retrieval.search.ranking import Ranker
from ghinho.retrieval.search.reader import question_reader
from ghinho.retrieval.search.splitting import passages, windows
from ghinho.stores.database import Database
from ghinho.stores.documents import DocumentStore
from ghinho.stores.search.vectors import Embedder

EXAMINED = 4  # passages read against a question, at least


class Documents(DocumentStore):
    def __init__(self, db: Database, embedder: Embedder, languages: Languages) -> None:
        super().__init__(db, embedder, analyzer(languages, "{}\n{}".format, windows))
        self._languages = languages
        self._ranker = Ranker(self._columns, self._index, languages)

    def put(
        self, name: str, origin: str | None, sections: Sequence[Section], title: str | None = None
    ) -> tuple[int, int]:
        """Add a document or replace it whole. Returns how many passages it has, and how many were embedded now."""
        name, origin = clean(name), origin and clean(origin)
        if not name.strip():
            raise InvalidInput("a document needs a name")
        sources = ((clean(each.heading).strip(), text) for each in sections for text in passages(clean(each.text)))
        return self._write(name, origin, title and clean(title), sources)

    def remove(self, name: str) -> None:
        with self._db.transaction():
            if not self._delete(clean(name)):
                raise NotFound(f"no document is named {name!r}")

    def rank(self, query: str, k: int) -> list[Found]:
        """The k best passages, however poor."""
        if k < 1 or not self._index.refresh():
            return []
        _, ranked = self._ranker.search(question_reader(self._languages).question(query), k)
        found = self.get([each.id for each in ranked])
        return [replace(found[each.id], score=each.score) for each in ranked if each.id in found]

    def relevant(self, query: str, k: int) -> list[Found]:
        """Up to k passages that answer, or none. The first has the sentences that answer as its `quote`."""
        if k < 1 or not self._index.refresh():
            return []
        for question in question_reader(self._languages).questions(query):
            answering = self._answering(question, max(k, EXAMINED))
            found = self.get([passage for _, passage, _ in answering])
            if kept := [(replace(found[p], score=score), evidence) for score, p, evidence in answering if p in found]:
                return [self._quoted(kept), *(each for each, _ in kept[1:k])]
        return []

    def covers(self, query: str) -> bool:
        """Whether `relevant` finds anything, without the work of quoting it."""
        questions = question_reader(self._languages).questions(query) if self._index.refresh() else ()
        return any(self._answering(question, EXAMINED) for question in questions)

    def _answering(self, question: Question, k: int) -> list[tuple[float, int, Evidence]]:
        """The score, id and evidence of the passages that pass the gate, best first."""
        question, ranked = self._ranker.search(question, k)
        if not question.subjects:
            return []
        sources, rarity = self._columns.sources([each.id for each in ranked]), self._ranker.rarity(question)
        read = [
            (each, Evidence(question_reader(self._languages), question, rarity, *sources[each.id]))
            for each in ranked
            if each.id in sources
        ]
        by_words_alone = bool(read) and read[0][1].lacks_the_row  # what the best table lacks, likeness will not find
        passed = [
            (each.score + evidence.support, each.id, evidence)
            for each, evidence in read
            if evidence.answers(None if by_words_alone else each.cosine)
        ]
        return sorted(passed, key=lambda each: (not each[2].has_every_subject, -each[0]))

    def _quoted(self, answering: Sequence[tuple[Found, Evidence]]) -> Found:
        """The best passage with its quote. With its twins in the same document, each is quoted under its heading."""
        best, evidence = answering[0]
        document = best.source.partition(" › ")[0]
        twins = [each for each, its in answering if each.source.startswith(f"{document} › ") and evidence.is_twin(its)]
        if not twins:
            return replace(best, quote=evidence.quote(self._embedder))
        ordered = sorted([best, *twins], key=lambda each: each.id)
        text = "\n".join(f"{each.source.rpartition(' › ')[2]}\n{each.text}" for each in ordered)
        return replace(best, text=text, source=document, quote=text)
