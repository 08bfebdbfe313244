"""Company documents: cut into passages, searched by keywords and vectors, and quoted."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from ghinho.encoders.reranker import Reranker
from ghinho.errors import InvalidInput, NotFound, because
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.records import Found, Lookup, Section, Topic
from ghinho.retrieval.search.doubts import doubts_unit
from ghinho.retrieval.search.evidence import Candidate
from ghinho.retrieval.search.keywords import analyzer
from ghinho.retrieval.search.pointing import asked_columns, crux
from ghinho.retrieval.search.ranking import Ranker
from ghinho.retrieval.search.reader import QuestionReader, question_reader
from ghinho.retrieval.search.shortlist import Shortlist, Shortlister
from ghinho.retrieval.search.splitting import passages
from ghinho.retrieval.search.topics import told_apart, topic, topics
from ghinho.retrieval.search.units import windows
from ghinho.retrieval.withheld import shown, shown_topic
from ghinho.stores.database import Database
from ghinho.stores.documents import DocumentStore
from ghinho.stores.search.vectors import Embedder

SURE = 0.46  # the chance from which a quote is given at once
SURE_UNAIDED = 0.55  # without the reranker
TOPICS = 5


class Documents(DocumentStore):
    def __init__(
        self, db: Database, embedder: Embedder, languages: Languages, reranker: Reranker | None = None
    ) -> None:
        super().__init__(db, embedder, analyzer(languages, "{}\n{}".format, windows))
        self._languages = languages
        self._ranker = Ranker(self._columns, self._index, languages)
        self._reranker = reranker

    @cached_property
    def _reader(self) -> QuestionReader:
        return question_reader(self._languages)

    @cached_property
    def _shortlister(self) -> Shortlister:
        return Shortlister(self._ranker, self._reader, self.get)

    def put(
        self, name: str, origin: str | None, sections: Sequence[Section], title: str | None = None, as_is: bool = False
    ) -> tuple[int, int]:
        """Add a document or replace it whole. Returns how many passages it has, and how many were embedded now."""
        name, origin = clean(name), origin and clean(origin)
        if not name.strip():
            raise InvalidInput("a document needs a name")
        sources = ((clean(each.heading).strip(), text) for each in sections for text in passages(clean(each.text)))
        return self._write(name, origin, title and clean(title), sources, as_is)

    def remove(self, name: str) -> None:
        if not self._delete(clean(name)):
            raise because(NotFound(f"no document is named {name!r}"), "document_gone")

    def rank(self, query: str, k: int) -> list[Found]:
        """The k best passages, however poor."""
        if k < 1 or not self._index.refresh():
            return []
        _, ranked = self._ranker.search(self._reader.question(query), k)
        found = self.get([each.id for each in ranked])
        return [replace(found[each.id], score=each.score) for each in ranked if each.id in found]

    def shortlist(self, query: str, said: Sequence[str] = ()) -> Shortlist | None:
        """None in small talk, or with no documents."""
        question = self._reader.question(query)
        has_a_point = (
            question.subjects
            or (question.asks and not question.accented)
            or (said and (question.asks or question.leans))
        )
        if not has_a_point or not self._index.refresh():  # respelling may turn a particle into a subject
            return None
        found = self._shortlister.shortlist(query, said)
        return found if found.question.subjects or found.before else None

    def match(self, query: str, said: Sequence[str] = (), *, carefully: bool = True) -> Lookup:
        """`said` are the messages that it may go on from. The reranker reads only `carefully`."""
        if not (found := self.shortlist(query, said)) or not found.candidates:
            return Lookup()
        found = every = found.weigh()
        if self._reranker and carefully and found.is_worth_reranking:
            found = every.rerank(self._reranker).weigh()
        alone = found.alone()
        answer = (self._sure(alone) if alone else None) or self._sure(found)
        offers = told_apart([self._pointed(*it, found) for it in islice(topics(found.candidates, wide=True), TOPICS)])
        passages = {each.passage.id: each.passage for each in (*found.candidates, *every.candidates)}
        return shown(Lookup(answer, offers, list(passages.values())), query, self._languages)

    def topic(self, id: int, units: Sequence[int]) -> Topic | None:
        passage = self.get([id]).get(id)
        return shown_topic(topic(passage, units)) if passage else None

    def _sure(self, found: Shortlist) -> Topic | None:
        quote, best = max(islice(topics(found.candidates), TOPICS), key=lambda pair: pair[0].found.score)
        is_likely = quote.found.score >= (SURE if "reranker" in best.features else SURE_UNAIDED)
        is_sure = is_likely and not doubts_unit(self._reader, found.question, best, found.candidates)
        return self._pointed(quote, best, found) if is_sure else None

    def _pointed(self, found: Topic, best: Candidate, asked: Shortlist) -> Topic:
        """With the part of it that was asked for."""
        if best.unit.kind != "row":
            if asked.before and asked.before.question.text() == asked.question.text():
                return found
            return replace(found, crux=crux(self._reader, best.text, found.found.quote, asked.question))
        asked_for = asked_columns(
            self._reader, best.text, asked.question, *([asked.before.question] if asked.before else [])
        )
        rows = ((name, *([each for each in others if each[0] in asked_for] or others)) for name, *others in found.rows)
        return replace(found, rows=tuple(rows))
