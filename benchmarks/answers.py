"""A question's whole turn with both real models, beside one embedding of it; and a server's memory with them."""

import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil

from benchmarks.measuring import interleaved
from benchmarks.results import Figure, Invalid, Result, Setup
from ghinho import Agent
from ghinho.embedder import LocalEmbeddings

TITLE = "Answering a question"
METHOD = """
The questions and documents are those of the first businesses in `evals/data/businesses.jsonl`. Each message is sent in
its own conversation's thread with the default embedder and reranker, on SQLite, and then embedded once more by itself.
The reranker's pairs run side by side on up to four cores, so one core alone gives a higher ratio.

Memory is the resident size of a new process that has built the HTTP app and answered those questions, with the models
already converted.
"""
LEAVES_OUT = "The download and conversion, which happen once; a chat model; and a large store."
BUSINESSES = Path(__file__).parents[1] / "evals" / "data" / "businesses.jsonl"
ALLOWED_MEGABYTES = 900


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, businesses=1, questions=10) if setup.quick else measure(folder, businesses=3, questions=30)


def measure(folder: Path, businesses: int, questions: int) -> Result:
    chosen = [json.loads(line) for line in BUSINESSES.read_text(encoding="utf-8").splitlines()[:businesses]]
    turns, embeddings = list[float](), list[float]()
    for business in chosen:
        with Agent("support", db=folder / f"{business['id']}.db") as agent:
            ours, theirs = _time(agent, business, questions)
        turns, embeddings = turns + ours, embeddings + theirs
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        held = fresh.submit(_served, folder / "served.db", chosen[0], questions).result()
    alone = "one embedding of it"
    figures = [
        Figure("Median turn of a question", "ms", median(turns), alone, median(embeddings), at_most=20),
        Figure("90th percentile", "ms", quantiles(turns, n=10)[-1], alone, median(embeddings)),
        Figure("A server with both models", "MB", held / 1e6, "the allowance", ALLOWED_MEGABYTES, at_most=1),
    ]
    return Result(figures, [f"{len(turns)} messages were timed."])


def _time(agent: Agent, business: dict[str, Any], questions: int) -> list[list[float]]:
    for name, text in business["documents"].items():
        agent.add_document(name, text.encode())
    agent.send("warming", business["questions"][-1]["turns"][0])
    cases, cited = business["questions"][:questions], list[bool]()
    sent = [(f"thread-{number}", text) for number, case in enumerate(cases) for text in case["turns"]]
    times = interleaved(
        sent,
        lambda each: cited.append(bool(agent.send(*each).documents)),
        lambda each: LocalEmbeddings().embed_query(each[1]),
    )
    if not any(cited):
        raise Invalid("no question was answered")
    return times


def _served(db: Path, business: dict[str, Any], questions: int) -> int:
    from ghinho.encoders import RERANKER, network
    from ghinho.server import create_app

    with Agent("support", db=db) as agent:
        create_app(agent, api_key="not a secret, as nothing listens")
        _time(agent, business, questions)
        network.network(RERANKER)  # raises if the turns had to do without it
        return int(psutil.Process().memory_info().rss)
