"""A page of each listing among many, beside the same page among few."""

from collections.abc import Callable, Sized
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.measuring import InstantEmbeddings, interleaved
from benchmarks.results import Figure, Invalid, Result, Setup
from ghinho import Agent
from ghinho.profile import Profile
from ghinho.stores.bundle import Stores
from ghinho.stores.gaps import GapStore
from ghinho.stores.schema import open_database

TITLE = "A page among 30,000"
METHOD = """
One customer goes through `merchant` as far as its review. The stores' own code copies that record to every other
customer, each with a thread that waits for staff and a question of their own that nothing answered. Each listing's
first ten are read from a large SQLite database and from one of 20 customers, turn about.

Gaps are also read with a new question arriving before each page, since a listing groups what is new.
"""
LEAVES_OUT = "Postgres, HTTP, a real embedder, and later pages, which skip one index entry for each row before them."
FLOW, FEW, PAGE = "merchant", 20, 10
SAID = ["Chào shop", "đồng ý", "Mình tên Lan", "hộ kinh doanh", "048195007731"]
SAID += ["18 Hàng Trống, phường Hoàn Kiếm, Hà Nội", "0912345678", "bỏ qua", "đúng rồi"]
LISTINGS: dict[str, Callable[[Agent], Sized]] = {
    "customers": lambda agent: agent.customers(limit=PAGE),
    "gaps": lambda agent: agent.gaps(limit=PAGE),
    "cases": lambda agent: agent.cases(flow=FLOW, status="waiting", limit=PAGE),
    "threads": lambda agent: agent.threads(flow=FLOW, limit=PAGE),
}


def run(setup: Setup, folder: Path) -> Result:
    many, rounds = (400, 5) if setup.quick else (30_000, 50)
    with _filled(folder / "large.db", many) as large, _filled(folder / "small.db", FEW) as small:
        started = perf_counter()
        large.gaps(limit=PAGE)
        first, figures = perf_counter() - started, []
        for name, listing in LISTINGS.items():
            if any(len(listing(agent)) != PAGE for agent in (large, small)):
                raise Invalid(f"a page of {name} is not full")
            times = interleaved([listing] * rounds, lambda read: read(large), lambda read: read(small))
            figures.append(Figure(f"A page of {name}", "ms", median(times[0]), f"among {FEW}", median(times[1]), 5))
        times = [[], []]
        for number in range(5):
            for agent, taken in zip((large, small), times, strict=True):
                agent.send("asker", f"Mẫu mới z{number} còn hàng không?", customer_id="asker")
                taken += interleaved([agent], LISTINGS["gaps"])[0]
        figures.append(
            Figure("A page of gaps, one of them new", "ms", median(times[0]), f"among {FEW}", median(times[1]))
        )
    remark = f"Among {many:,}; medians of {rounds}. The first page of gaps, which grouped them all, took {first:.1f} s."
    return Result(figures, [remark])


def _filled(path: Path, customers: int) -> Agent:
    agent = Agent(FLOW, db=path, embeddings=InstantEmbeddings())
    for text in SAID:
        agent.send("first", text, customer_id="first")
    with closing(open_database(path)) as db, db.transaction():
        stores, gaps = Stores(db), GapStore(db)
        model = stores.profiles.load("first", FLOW)
        model = replace(model, cases={flow: replace(case, id=None) for flow, case in model.cases.items()})
        for who in (f"customer-{number:06}" for number in range(1, customers)):
            stores.profiles.touch(who)
            stores.threads.hold(who, who, FLOW)
            stores.profiles.save(Profile(who), replace(model, customer_id=who), FLOW)
            gaps.add(who, f"Mẫu k{who[-6:]} còn hàng không?")
    return agent
