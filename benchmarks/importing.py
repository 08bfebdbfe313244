"""The slowest turn while customers are imported, beside a turn with nothing else going on."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from itertools import count, cycle
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from benchmarks import workload
from benchmarks.measuring import InstantEmbeddings
from benchmarks.results import Figure, Invalid, Result, Setup
from ghinho import Agent

TITLE = "Chat during an import"
METHOD = """
One agent on SQLite answers support messages, 20 ms apart, ten from each customer. First it is alone, which gives the
median idle turn. Then a CSV file of new customers, each with a name, a CCCD and an address, is imported into the same
database: by another process, as `ghinho import` is beside a server, and in a second run by a thread of the agent's own
process. Every turn is timed, from before the file is read until its last row is stored.
"""
LEAVES_OUT = """
Postgres, HTTP, XLSX files, and a real embedder, which would make the idle turn slower and the ratio smaller.
"""
PAUSE_SECONDS = 0.02
TURNS_EACH = 10
TARGET = 50


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, rows=3_000, idle_turns=50) if setup.quick else measure(folder, rows=30_000, idle_turns=200)


def measure(folder: Path, rows: int, idle_turns: int) -> Result:
    sheet = folder / "customers.csv"
    lines = (f'crm-{n},Nguyễn Thị Lan,048195{n:06},"{n + 1} Hàng Trống, phường Hoàn Kiếm, Hà Nội"' for n in range(rows))
    sheet.write_text("\n".join(["customer_id,Họ tên,CCCD,Địa chỉ", *lines]), "utf-8")
    pools: dict[str, Executor] = {
        "another process": ProcessPoolExecutor(1, multiprocessing.get_context("spawn")),
        "a thread": ThreadPoolExecutor(1),
    }
    figures, remarks = [], []
    for number, (where, pool) in enumerate(pools.items()):
        path = folder / str(number) / "bench.db"
        with pool, Agent("support", db=path, embeddings=InstantEmbeddings()) as agent:
            turn = _timed_turns(agent)
            pool.submit(_open, path).result()  # so that starting up is not timed
            idle = median([turn() for _ in range(idle_turns + TURNS_EACH)][TURNS_EACH:])
            started, job = perf_counter(), pool.submit(_import, path, sheet)
            times = [turn()]
            while not job.done():
                times.append(turn())
            seconds = perf_counter() - started
        if job.result() != rows:
            raise Invalid(f"only {job.result()} rows of {rows} were imported")
        measure = f"The slowest turn while {where} imports {rows:,} rows"
        figures.append(Figure(measure, "ms", max(times), "the median idle turn", idle, TARGET))
        remarks.append(
            f"In {where}, the import took {seconds:.1f} s, and the median of the {len(times):,} turns beside it "
            f"{median(times):.1f} ms."
        )
    return Result(figures, remarks)


def _timed_turns(agent: Agent) -> Callable[[], float]:
    """Each call pauses, sends the next message, and returns its milliseconds."""
    messages = zip(count(), cycle(workload.support(1_000)))

    def turn() -> float:
        sleep(PAUSE_SECONDS)
        number, text = next(messages)
        who, started = f"chat-{number // TURNS_EACH}", perf_counter()
        if agent.send(who, text, customer_id=who).status != "answered":
            raise Invalid(f"message {number} was not answered")
        return 1000 * (perf_counter() - started)

    return turn


def _open(path: Path) -> None:
    Agent("onboarding", db=path, embeddings=InstantEmbeddings()).close()


def _import(path: Path, sheet: Path) -> int:
    with Agent("onboarding", db=path, embeddings=InstantEmbeddings()) as agent:
        return agent.import_customers(sheet).stored
