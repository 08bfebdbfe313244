"""A turn on a large database, beside the same turn on an empty one."""

import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks import workload
from benchmarks.measuring import InstantEmbeddings, interleaved, megabytes
from benchmarks.results import Chart, Figure, Invalid, Result, Setup
from ghinho import Agent, Flow
from ghinho.records import Note
from ghinho.retrieval.bundle import Retrieval
from ghinho.retrieval.notes import Embedded
from ghinho.stores.bundle import Stores
from ghinho.stores.notes.index import STORED_FLOAT
from ghinho.stores.schema import open_database

TITLE = "A turn among a million notes"
METHOD = """
A SQLite database is filled through the stores' own code. Each customer has a thread and ten notes with random
vectors, written far apart as they would be over time. Every timed turn is a different customer's and leaves a note.

New customers write to that database and to one that starts empty. Returning customers, drawn at random, write to it
and to one that holds only them; their notes are read from SQL, as none is in ghinho's cache.
"""
LEAVES_OUT = """
Postgres, a real embedder, the other customers' transcripts and checkpoints, and a cold disk: the file has just been
written, so the operating system has it in memory.
"""
NOTES_EACH = 10
BLOCK = 5_000  # customers a transaction


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, customers=2_000, turns=50) if setup.quick else measure(folder, customers=100_000, turns=300)


def measure(folder: Path, customers: int, turns: int) -> Result:
    returning = random.Random(0).sample(range(customers), turns)
    notes = _fill(folder / "large" / "bench.db", range(customers))
    _fill(folder / "small" / "bench.db", returning)
    size, figures = megabytes(folder / "large"), []
    for seed, (who, numbers, other, beside) in enumerate(
        [
            ("new", range(customers, customers + turns), "empty", "an empty database"),
            ("returning", returning, "small", f"a database of those {turns} alone"),
        ]
    ):
        messages = dict(zip(map(_customer, numbers), workload.noted(turns, seed + 1), strict=True))
        large, small = _time(folder / "large" / "bench.db", folder / other / "bench.db", messages)
        figures.append(Figure(f"A {who} customer's turn, among {notes:,} notes", "ms", large, beside, small, 1.5))
    series = {f"{notes:,} notes": [each.value for each in figures], "no one else": [each.baseline for each in figures]}
    return Result(
        figures,
        [f"{customers:,} customers and {notes:,} notes take {size:,.0f} MB. Medians of {turns} turns."],
        [Chart("Median milliseconds a turn", "", ["new customer", "returning customer"], series)],
    )


def _time(first: Path, second: Path, messages: dict[str, str]) -> tuple[float, float]:
    with (
        Agent("support", db=first, embeddings=InstantEmbeddings()) as one,
        Agent("support", db=second, embeddings=InstantEmbeddings()) as other,
    ):
        times = interleaved(
            messages,
            lambda who: one.send(who, messages[who], customer_id=who, message_id="timed"),
            lambda who: other.send(who, messages[who], customer_id=who, message_id="timed"),
        )
        for who in messages:
            workload.check_noted(one, who, ["timed"])
    return median(times[0]), median(times[1])


def _customer(number: int) -> str:
    return f"customer-{number:07}"


def _fill(path: Path, numbers: Sequence[int]) -> int:
    """Returns how many notes it stored. A customer gets the same ones in any database."""
    notes = [Note(text, "complaint") for text in workload.noted(997)]
    rows = np.array(InstantEmbeddings().embed_documents([note.text for note in notes]), STORED_FLOAT)
    embedded = [Embedded(note, row.tobytes()) for note, row in zip(notes, rows, strict=True)]
    stored = 0
    with closing(open_database(path)) as db:
        stores, retrieval = Stores(db), Retrieval(db, InstantEmbeddings(), Flow("support").languages, False)
        for start in range(0, len(numbers), BLOCK):
            block = {_customer(number): number * NOTES_EACH for number in numbers[start : start + BLOCK]}
            with db.transaction():
                for who in block:
                    stores.profiles.touch(who)
                    stores.threads.hold(who, who, "support")
                for nth in range(NOTES_EACH):
                    for who, first in block.items():
                        stored += retrieval.notes.add(who, [embedded[(first + nth) % len(embedded)]])
    if stored != len(numbers) * NOTES_EACH:
        raise Invalid(f"only {stored} notes of {len(numbers) * NOTES_EACH} were stored")
    return stored
