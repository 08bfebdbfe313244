"""From a question to the units that could answer it, each with its chance."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ghinho.encoders.reranker import Reranker
from ghinho.language.text import words
from ghinho.records import Found
from ghinho.retrieval.copies import titles_agree
from ghinho.retrieval.search.evidence import (
    Candidate,
    Weighed,
    against,
    candidates,
    leaning,
    weigh_following,
    without_following,
)
from ghinho.retrieval.search.questions import Question
from ghinho.retrieval.search.ranking import Ranker
from ghinho.retrieval.search.reader import QuestionReader
from ghinho.retrieval.search.units import heading_of, units
from ghinho.retrieval.search.weights import Features, add_scores, meaning, weighed
from ghinho.stores.search.vectors import Vectors

WEIGHED = 8  # passages
PASSAGES_BEFORE = 3  # more, of those found for the question before
RERANKED = 8  # units: each costs about two embeddings of the question
READ_TOGETHER = 0.4  # the leaning from which the reranker reads both questions
WORTH_RERANKING = 0.1  # the chance that a statement needs
COPY = 0.8  # the share of their words, figures aside, that makes two passages versions of one


class Shortlist(NamedTuple):
    question: Question
    before: "Shortlist | None"  # that of the question before, weighed
    candidates: list[Candidate]  # the likeliest first
    none: Features  # see `weights.weighed`

    @property
    def text(self) -> str:
        """The question, after those that it leans on."""
        if self.before and leaning(self.question) >= READ_TOGETHER:
            return f"{self.before.text} {self.question.text()}"
        return self.question.text()

    def weigh(self) -> "Shortlist":
        return self._replace(candidates=weighed("units", self.candidates, self.none))

    def rerank(self, reranker: Reranker) -> "Shortlist":
        """The best few, with its scores. Just as it was if the reranker cannot be had."""
        best = self.candidates[:RERANKED]
        if not add_scores(best, reranker.scores(self.text, [each.as_read for each in best])):
            return self
        for each in best if self.text != self.question.text() else ():
            each.features["reranker_if_joined"] = each.features["reranker"]
        return self._replace(candidates=best)

    def alone(self) -> "Shortlist | None":
        """Weighed as if nothing had been asked before, for a question that can stand by itself."""
        if not self.before or self.text != self.question.text():
            return None
        own = [replace(each, features=without_following(each.features)) for each in self.candidates]
        return Shortlist(self.question, None, own, without_following(self.none)).weigh()

    @property
    def is_worth_reranking(self) -> bool:
        return bool(self.question.asks) or sum(each.chance for each in self.candidates) >= WORTH_RERANKING


class Shortlister:
    def __init__(self, ranker: Ranker, reader: QuestionReader, get: Callable[[list[int]], dict[int, Found]]) -> None:
        self._ranker, self._reader, self._get = ranker, reader, get

    def shortlist(self, text: str, said: Sequence[str] = ()) -> Shortlist:
        """Not weighed yet. `said` are the customer's last messages."""
        ranker, reader = self._ranker, self._reader
        question, ranked = ranker.search(reader.question(text), WEIGHED)
        said = [each for each in said if (read := reader.question(each)).subjects or read.asks]
        before = self.shortlist(said[-1], said[:-1]).weigh() if said else None
        near = list(dict.fromkeys(each.passage.id for each in before.candidates))[:PASSAGES_BEFORE] if before else []
        keywords = dict.fromkeys(near, 0.0) | {each.id: each.keywords for each in ranked}
        passages = self._newest(question, self._get(list(keywords)).values())
        question = reader.placed(question, [each.text for each in passages])
        asked = Weighed(question, ranker.rarity(question))
        found = [each for passage in passages for each in candidates(reader, asked, passage)]

        def meant(text: str) -> list[Features]:
            vector, vectors = ranker.vectors(text, list(keywords))
            cosines = _by_unit(passages, {} if vector is None else {id: each @ vector for id, each in vectors.items()})
            return meaning(cosines, is_default=ranker.embedder_is_default)

        shortlist = Shortlist(question, before, found, against(question, found, follows=bool(before)))
        for each, own in zip(found, meant(question.text()), strict=True):
            each.features |= own | {"passage_words": keywords[each.passage.id]}
        if before:
            weigh_following(found, before.candidates, leaning(question), meant(f"{before.text} {question.text()}"))
        return shortlist

    def _newest(self, question: Question, passages: Collection[Found]) -> list[Found]:
        """Without those that another document has a newer version of, unless the question names the older one."""
        own = {each.id: {word.folded for word in words(each.text) if word.text.isalpha()} for each in passages}

        things = [each for each in question.subjects if not each.tokens[0].text[0].isdigit()]

        def named(passage: Found) -> int:
            """A figure in the text does not count: a customer may be quoting the old one."""
            source = self._reader.wording(f"{passage.title}\n{heading_of(passage)}", accented=False)
            text = self._reader.wording(passage.text, accented=False)
            return len(source.mentioned(question.subjects)) + len(text.mentioned(things))

        def gives_way(old: Found, new: Found) -> bool:
            ours, theirs = own[old.id], own[new.id]
            if new.at <= old.at or len(ours & theirs) <= COPY * len(ours | theirs):
                return False
            return titles_agree(old.title, new.title) and named(new) >= named(old)

        return [each for each in passages if not any(gives_way(each, other) for other in passages)]


def _by_unit(passages: Sequence[Found], cosines: Mapping[int, Vectors]) -> list[float | None]:
    """The first release embedded runs of sentences, so until `reindex` each unit takes the run at its place."""
    found: list[float | None] = []
    for passage in passages:
        count, own = len(units(passage.text)), cosines.get(passage.id)
        found += (None if own is None else float(own[number * len(own) // count]) for number in range(count))
    return found
