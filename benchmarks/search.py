"""Searching many passages, beside an exact FAISS scan of the same vectors."""

import random
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import accumulate, product
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import perf_counter

import faiss
import numpy as np
import psutil

from benchmarks import workload
from benchmarks.measuring import DIMENSIONS, InstantEmbeddings, interleaved
from benchmarks.results import Chart, Figure, Invalid, Result, Setup
from ghinho import Agent, Flow
from ghinho.records import Section
from ghinho.retrieval.bundle import Retrieval
from ghinho.stores.schema import open_database

TITLE = "Search among many passages"
METHOD = """
Passages of 50 made-up Vietnamese syllables, drawn by Zipf's law, are stored through the stores' own code, each with
one random vector. A query is eight syllables in a row from one passage. `Agent.search` guards it, ranks by keywords
and vectors and reads the best three from SQLite. The other side is `IndexFlatIP.search` on the very same vectors.
Both embed the query instantly and use one thread.

Reopening runs in a new process that has already searched a tiny database, so imports are not counted. Memory is how
much that process's resident size grows. Nothing slow is taken to mean a tenth of the time that storing took, even
with the instant embedder.
"""
LEAVES_OUT = """
A real embedder, the reading of files, the choice of an answer, and the quality of the ranking. Real passages
are often longer and have several vectors each. An approximate index would beat both sides at this size.
"""
ONSETS = "b c ch d đ g h kh l m n ng nh ph r s t th tr v x"
VOWELS = "a á ạ â ầ e ê ế i ị o ò ô ộ ơ u ú ư oa iê uô ươ"
ENDINGS = ["", "c", "m", "n", "ng", "nh", "p", "t", "i"]
SYLLABLES = ["".join(parts) for parts in product(ONSETS.split(), VOWELS.split(), ENDINGS)]
PASSAGES_A_DOCUMENT = 1_000


class _Recorded(InstantEmbeddings):
    """Also gives FAISS every vector that it gives ghinho."""

    def __init__(self) -> None:
        super().__init__()
        self.index = faiss.IndexFlatIP(DIMENSIONS)

    def embed_documents(self, texts: list[str]) -> list[list[float]]:
        vectors = super().embed_documents(texts)
        self.index.add(np.array(vectors, np.float32))
        return vectors

    def scan(self, query: str) -> None:
        self.index.search(np.array([self.embed_query(query)], np.float32), 3)


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, [3_000], queries=50) if setup.quick else measure(folder, [10_000, 100_000], queries=200)


def measure(folder: Path, sizes: list[int], queries: int) -> Result:
    rng, embeddings, db = random.Random(0), _Recorded(), folder / "bench.db"
    words = rng.sample(SYLLABLES, len(SYLLABLES))
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    texts = [" ".join(rng.choices(words, cum_weights=weights, k=50)) + "." for _ in range(sizes[-1])]
    figures, remarks, searches, storing = [], [], [], 0.0
    faiss.omp_set_num_threads(1)
    for stored, size in zip([0, *sizes], sizes, strict=False):
        storing += _store(db, embeddings, texts, range(stored, size))
        asked = {" ".join(text.split()[20:28]): text for text in rng.sample(texts[:size], queries)}
        ours, scan, found = _time(db, embeddings, asked)
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            seconds, grown, embedded = fresh.submit(_reopen, db, next(iter(asked))).result()
        among, vectors = f"{size:,} passages", embeddings.index.ntotal
        searches.append(Figure(f"Median search, {among}", "ms", ours, "an exact FAISS scan", scan, at_most=3))
        figures += [
            searches[-1],
            Figure(f"Memory, {among}", "MB", grown / 1e6, "the vectors", vectors * DIMENSIONS * 4 / 1e6, at_most=3),
            Figure(f"Reopening and a first search, {among}", "s", seconds, "storing them", storing, at_most=0.1),
            Figure(f"Texts embedded on reopening, {among}", "", embedded, "storing them", vectors, at_most=0),
        ]
        remarks.append(f"Among {among}, {found} of {len(asked)} queries had their own passage in the best three.")
    series = {"ghinho": [each.value for each in searches], "FAISS scan": [each.baseline for each in searches]}
    return Result(
        figures, remarks, [Chart("Median milliseconds a search", "passages", [f"{n:,}" for n in sizes], series)]
    )


def _store(path: Path, embeddings: _Recorded, texts: list[str], numbers: range) -> float:
    """Returns the seconds that it took."""
    with closing(open_database(path)) as db:
        documents, started = Retrieval(db, embeddings, Flow("support").languages, False).documents, perf_counter()
        for start in range(0, len(numbers), PASSAGES_A_DOCUMENT):
            some = numbers[start : start + PASSAGES_A_DOCUMENT]
            documents.put(f"manual-{some[0]}.md", None, [Section("", texts[number]) for number in some])
        return perf_counter() - started


def _time(db: Path, embeddings: _Recorded, asked: dict[str, str]) -> tuple[float, float, int]:
    """Both sides' median milliseconds, and how many queries found their passage."""
    found: list[bool] = []
    with Agent("support", db=db, embeddings=embeddings) as agent:
        agent.search("mở chỉ mục")
        ours, scan = interleaved(
            asked,
            lambda query: found.append(asked[query] in [hit.text for hit in agent.search(query)]),
            embeddings.scan,
        )
    if sum(found) < len(asked) / 2:
        raise Invalid("most searches missed the passage that they were taken from")
    return median(ours), median(scan), sum(found)


def _reopen(db: Path, query: str) -> tuple[float, int, int]:
    """The seconds to a first result, the bytes of memory gained, and the passages embedded."""
    with Agent("support", db=db.with_name("tiny.db"), embeddings=_Recorded()) as tiny:
        tiny.ingest(workload.POLICIES)
        tiny.search(query)
    embeddings, process = _Recorded(), psutil.Process()
    before, started = process.memory_info().rss, perf_counter()
    with Agent("support", db=db, embeddings=embeddings) as agent:
        agent.search(query)
        return perf_counter() - started, process.memory_info().rss - before, embeddings.documents_embedded
