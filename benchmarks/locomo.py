"""Recalling past conversations, beside Mem0 and BM25."""

import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from statistics import mean, median
from time import perf_counter

import bm25s
import snowballstemmer
from langchain_core.embeddings import Embeddings
from pydantic import BaseModel, Field

from benchmarks.measuring import interleaved
from benchmarks.mem0_peer import VERSION, Mem0
from benchmarks.results import Chart, Figure, Invalid, Result, Setup, Skipped
from ghinho import Agent
from ghinho.embedder import LocalEmbeddings

TITLE = "Recall on LoCoMo, beside Mem0 and BM25"
METHOD = f"""
[LoCoMo](https://github.com/snap-research/locomo) (snap-research, CC BY-NC 4.0) has long English conversations, and
questions whose evidence its authors' annotators marked. These figures come from the half used in development: five of
its ten conversations, with the questions of categories 1 to 4. Recall@3 is the share of a question's evidence among
the three messages returned, averaged over the questions.

Each message is stored by one call. ghinho gets its speaker, time and session as arguments. Mem0 {VERSION} is the base
install in its own environment, on its default local Qdrant, with `infer=False`, telemetry off and the network refused.
BM25 is `bm25s` with English stop words and stemming, one index a conversation. Both get the date and the speaker in
the text, which gives each a higher recall than the bare text or the speaker alone.

ghinho and Mem0 call the same embedder object in the same process. A time is the side's own plus the embedder's; the
pipe to Mem0's process is not counted.
"""
LEAVES_OUT = """
Mem0 runs without its LLM extraction, which is its main feature, and its published scores measure answers, not
retrieval: they cannot be compared with these. Its base install also lacks the optional spaCy and fastembed, so it
ranks by vectors alone, without its keyword and entity signals. Its recall time grows with all that is stored,
as local Qdrant filters by user in Python; a Qdrant server would have other timings.
ghinho's ranking was tuned on these conversations, and neither peer was. BM25 keeps nothing on disk.
"""
K = 3


class Message(BaseModel):
    id: str
    thread: str
    at: datetime
    speaker: str
    text: str

    def in_full(self) -> str:
        return f"{self.at.day} {self.at:%B %Y} {self.speaker}: {self.text}"


class Question(BaseModel):
    question: str
    evidence: list[str] = Field(min_length=1)


class Conversation(BaseModel):
    id: str
    turns: list[Message] = Field(min_length=K)
    questions: list[Question] = Field(min_length=1)


@dataclass
class Tally:
    """One side's recall by question, and its milliseconds by call."""

    recall: list[float] = field(default_factory=list)
    storing: list[float] = field(default_factory=list)
    recalling: list[float] = field(default_factory=list)
    recalling_alone: list[float] = field(default_factory=list)  # less the embedder's

    def answered(self, question: Question, found: list[str], own: float, embedding: float) -> None:
        self.recall.append(mean(source in found for source in question.evidence))
        self.recalling.append(1000 * (own + embedding))
        self.recalling_alone.append(1000 * own)


class Timed(Embeddings):
    """The default embedder, with a stopwatch."""

    def __init__(self) -> None:
        self._embeddings, self._seconds = LocalEmbeddings(), 0.0
        self._embeddings.embed_query("load the model")

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        started = perf_counter()
        vectors = self._embeddings.embed_documents(texts)
        self._seconds += perf_counter() - started
        return vectors

    def embed_query(self, text: str) -> list[float]:
        return self.embed_documents([text])[0]

    def lap(self) -> float:
        """The seconds spent embedding since the last lap."""
        seconds, self._seconds = self._seconds, 0.0
        return seconds


def run(setup: Setup, folder: Path) -> Result:
    if setup.data is None or not (path := setup.data / "locomo.jsonl").is_file():
        raise Skipped("it needs --data, a folder with locomo.jsonl")
    try:
        talks = [Conversation(**json.loads(line)) for line in path.read_bytes().splitlines() if line.strip()]
    except (ValueError, TypeError) as error:
        raise Invalid(f"{path} is not in the format that docs/benchmarks.md gives: {str(error)[:300]}") from None
    if not talks:
        raise Invalid(f"{path} is empty")
    if setup.quick:
        turns = talks[0].turns[:120]
        questions = [each for each in talks[0].questions if set(each.evidence) <= {turn.id for turn in turns}]
        talks = [Conversation(id=talks[0].id, turns=turns, questions=questions or talks[0].questions)]
    return measure(folder, talks)


def measure(folder: Path, talks: list[Conversation]) -> Result:
    ours, theirs, keywords, embedder = Tally(), Tally(), Tally(), Timed()
    with (
        closing(Mem0(folder, embedder)) as mem0,
        Agent("support", db=folder / "bench.db", embeddings=embedder) as agent,
    ):

        def store_ours(user: str, said: Message) -> None:
            started, thread = perf_counter(), f"{user}-{said.thread}"
            agent.remember(user, said.text, speaker=said.speaker, at=said.at, thread_id=thread, source=said.id)
            ours.storing.append(1000 * (perf_counter() - started))
            embedder.lap()

        def store_theirs(user: str, said: Message) -> None:
            own = mem0.add(user, said.in_full(), said.id)
            theirs.storing.append(1000 * (own + embedder.lap()))

        def ask_ours(user: str, question: Question) -> None:
            started = perf_counter()
            found = [hit.source for hit in agent.recall(user, question.question, K)]
            seconds, embedding = perf_counter() - started, embedder.lap()
            ours.answered(question, found, seconds - embedding, embedding)

        def ask_theirs(user: str, question: Question) -> None:
            theirs.answered(question, *mem0.search(user, question.question, K), embedder.lap())

        for talk in talks:
            interleaved(talk.turns, partial(store_ours, talk.id), partial(store_theirs, talk.id))
            ask_bm25 = _bm25(talk, keywords)
            interleaved(talk.questions, partial(ask_ours, talk.id), partial(ask_theirs, talk.id), ask_bm25)
    return _result(ours, theirs, keywords)


def _bm25(talk: Conversation, tally: Tally) -> Callable[[Question], None]:
    stemmer, index, started = snowballstemmer.stemmer("english"), bm25s.BM25(), perf_counter()
    terms = partial(bm25s.tokenize, stopwords="en", stemmer=stemmer, return_ids=False, show_progress=False)
    texts = [said.in_full() for said in talk.turns]
    index.index(terms(texts), show_progress=False)
    tally.storing.append(1000 * (perf_counter() - started) / len(texts))

    def ask(question: Question) -> None:
        started = perf_counter()
        rows, _ = index.retrieve(terms([question.question]), k=K, show_progress=False)
        tally.answered(question, [talk.turns[row].id for row in rows[0]], perf_counter() - started, 0)

    return ask


def _result(ours: Tally, theirs: Tally, keywords: Tally) -> Result:
    sides = {"ghinho": ours, "Mem0": theirs, "BM25": keywords}
    recall = {name: mean(side.recall) for name, side in sides.items()}
    recalling = {name: median(side.recalling) for name, side in sides.items()}
    storing = {name: median(side.storing) for name, side in sides.items()}
    if not all(recall.values()):
        raise Invalid("a side found no evidence at all; check that `evidence` holds the ids of `turns`")
    alone, theirs_alone = median(ours.recalling_alone), median(theirs.recalling_alone)
    return Result(
        [
            Figure("LoCoMo recall@3", "", recall["ghinho"], "Mem0", recall["Mem0"], at_least=1.9),
            Figure("LoCoMo recall@3", "", recall["ghinho"], "BM25", recall["BM25"]),
            Figure("Median time to recall", "ms", recalling["ghinho"], "Mem0", recalling["Mem0"], at_most=0.5),
            Figure("Median time to recall, less embedding", "ms", alone, "Mem0", theirs_alone),
            Figure("Median time to recall", "ms", recalling["ghinho"], "BM25", recalling["BM25"]),
            Figure("Median time to store a message", "ms", storing["ghinho"], "Mem0", storing["Mem0"]),
            Figure("Median time to store a message", "ms", storing["ghinho"], "BM25, in bulk", storing["BM25"]),
        ],
        [f"The run stored {len(ours.storing):,} messages and asked {len(ours.recall):,} questions."],
        [
            Chart("Recall@3", "", ["LoCoMo"], {name: [value] for name, value in recall.items()}),
            Chart("Median milliseconds", "", ["store", "recall"], {n: [storing[n], recalling[n]] for n in sides}),
        ],
    )
