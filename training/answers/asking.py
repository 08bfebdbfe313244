"""Putting the invented businesses' questions to the real search, for the features of what it finds."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from ghinho.embedder import LocalEmbeddings
from ghinho.encoders.reranker import Reranker
from ghinho.language.analysis import analyze
from ghinho.language.files import load
from ghinho.readers.documents import read_document
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.lessons import Lessons
from ghinho.retrieval.search.shortlist import Shortlist
from ghinho.retrieval.search.taught import Nearest
from ghinho.retrieval.search.weights import Features, meaning
from ghinho.stores.schema import open_database
from ghinho.stores.search.vectors import Embedder
from training.answers.fitting import Choice
from training.examples import examples

FOLDER = Path(__file__).parent
CHANGES_SUBJECT = 0.2  # the share of lone questions that are put after an unrelated one
FIRST_TOPICS = 3
STATEMENTS = 6  # for each business: things that customers tell, which nothing answers


class _Asked(NamedTuple):
    business: str
    found: Shortlist
    expected: list[str]

    def choice(self) -> Choice:
        found = self.found.candidates
        right = [any(words.lower() in each.text.lower() for words in self.expected) for each in found]
        return Choice(
            self.business, [dict(each.features) for each in found], self.found.none, right, bool(self.expected)
        )


class _Taught(NamedTuple):
    business: str
    found: Nearest
    answer: str | None

    def choice(self) -> Choice:
        found = self.found.answers
        right = [each.lesson.answer == self.answer for each in found]
        return Choice(self.business, [dict(each.features) for each in found], self.found.none, right, bool(self.answer))


def unit_choices(folder: Path) -> Iterator[list[Choice]]:
    """For each set of weights in turn. A follow-up's features, and what is reranked, depend on those fitted before."""
    businesses, reranker = _files("businesses"), Reranker()
    yield [each.choice() for name, data in businesses for each in _ask(folder, name, data, alone=True)]
    asked = [each for name, data in businesses for each in _ask(folder, name, data, alone=False)]
    yield (choices := [each.choice() for each in asked])
    yield _with_another_embedder(choices)
    yield (choices := [each._replace(found=each.found.weigh().rerank(reranker)).choice() for each in asked])
    yield _with_another_embedder(choices)


def lesson_choices(folder: Path) -> Iterator[list[Choice]]:
    taught, reranker = [each for name, topics in _files("lessons") for each in _teach(folder, name, topics)], Reranker()
    yield (choices := [each.choice() for each in taught])
    yield _with_another_embedder(choices)
    yield (choices := [each._replace(found=each.found.weigh().rerank(reranker)).choice() for each in taught])
    yield _with_another_embedder(choices)


def _files(kind: str) -> list[tuple[str, Any]]:
    return [
        (path.stem, yaml.load(path.read_bytes(), yaml.BaseLoader)) for path in sorted(FOLDER.glob(f"{kind}/*.yaml"))
    ]


def _ask(folder: Path, business: str, data: Any, *, alone: bool) -> Iterator[_Asked]:
    db, random = open_database(folder / f"{business}.db"), Random(business)
    documents = Documents(db, Embedder(LocalEmbeddings()), load())
    for name, text in data["documents"].items():
        documents.put(name, None, read_document(name, text.encode(), load()).sections)
    cases = [(case["turns"], case["expect"]) for case in data["questions"] if len(case["expect"]) < 2]
    for (*before, text), expected in cases + [([text], list[str]()) for text in _statements(business)]:
        if alone and before:
            continue
        before = before or (random.choice(cases)[0][:1] if random.random() < CHANGES_SUBJECT and not alone else [])
        if (found := documents.shortlist(text, before)) and found.candidates:
            yield _Asked(business, found, expected)
    db.close()


def _teach(folder: Path, business: str, topics: Any) -> Iterator[_Taught]:
    """Questions are put once the first few topics are taught, as in a company's first week, and again at the end."""
    db, taught = open_database(folder / f"{business}.db"), set[str]()
    lessons = Lessons(db, Embedder(LocalEmbeddings()), load())
    for count in (FIRST_TOPICS, len(topics)):
        for number, topic in enumerate(topics[:count]):
            taught.update(lessons.teach(question, f"leaflet {number:03}").answer for question in topic["taught"])
        cases = [(text, f"leaflet {n:03}") for n, topic in enumerate(topics[: 2 * count]) for text in topic["asked"]]
        for text, answer in cases + [(text, "") for text in _statements(f"{business} {count}")]:
            if (found := lessons.shortlist(text)).answers:
                yield _Taught(business, found, answer if answer in taught else None)
    db.close()


def _statements(seed: str) -> list[str]:
    drawn = (text for text, _ in Random(seed).sample(examples("notes"), 5 * STATEMENTS))
    return [text for text in drawn if not any(each.asks for each in analyze(text, load()).clauses)][:STATEMENTS]


def _with_another_embedder(choices: list[Choice]) -> list[Choice]:
    """Each twice: as if the embedder were as good but on a scale of its own, and as if it were down."""

    def unscaled(candidates: list[Features], works: bool) -> list[Features]:
        meant = meaning([each["cosine"] if works else None for each in candidates], is_default=False)
        dropped = ("cosine", "above_rivals", "wordings_agree", *(() if works else ["joined_meaning"]))
        kept = [{name: value for name, value in each.items() if name not in dropped} for each in candidates]
        return [each | own for each, own in zip(kept, meant, strict=True)]

    return [each._replace(candidates=unscaled(each.candidates, works)) for works in (True, False) for each in choices]
