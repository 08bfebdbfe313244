"""The console's inbox and its search among many customers, beside the same among few."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

from fastapi.testclient import TestClient

from benchmarks.measuring import InstantEmbeddings, interleaved
from benchmarks.pages import FEW, FLOW, SAID
from benchmarks.results import Figure, Invalid, Result, Setup
from ghinho import Agent
from ghinho.profile import NAME, Fact, Profile
from ghinho.server import create_app

TITLE = "The inbox among 20,000"
METHOD = """
One customer goes through `merchant` as far as its review. The product's own code copies that record and its last turn
to every other customer, under an invented name and a phone of their own, so that all of them wait for staff. Two in
five are called Nguyễn. The server's application is called in process, on a large SQLite database and on one of 20
customers, turn about.

The inbox is all that the console requests to show it: the counts, and the first page. A page has 30 rows among many,
and at most 20 among few.
"""
LEAVES_OUT = "Postgres, the network, the browser, an open conversation, and the poll that waits for changes."
KEY, TARGET = "a-key-for-the-benchmark", 5
FAMILIES = ("Nguyễn", "Trần", "Nguyễn", "Lê", "Phạm")
MIDDLES = ("Thị", "Văn", "Ngọc", "Minh")
GIVEN = "An Bình Châu Dũng Đạt Giang Hà Hải Hạnh Hiếu Hoa Hùng Khoa Lan Linh Long Mai Nam Oanh Phúc Quân Sơn Thảo Tuấn"


def _inbox(client: TestClient) -> Any:
    client.get("/desk/inbox/counts").raise_for_status()
    return client.get("/desk/inbox", params={"limit": 30}).raise_for_status().json()["items"]


def _search(query: str) -> Callable[[TestClient], Any]:
    return lambda client: client.post("/desk/inbox/search", json={"query": query}).raise_for_status().json()["items"]


# With how many rows it must give, at least, among few.
LOADS: dict[str, tuple[Callable[[TestClient], Any], int]] = {
    "The inbox": (_inbox, FEW),
    "A search for a common family name": (_search("nguyen"), 7),
    "A search for a full name": (_search("nguyen thi lan"), 1),
    "A search for a phone": (_search("+84 903 000 007"), 1),
}


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, customers=1_500, rounds=10) if setup.quick else measure(folder, customers=20_000, rounds=50)


def measure(folder: Path, customers: int, rounds: int) -> Result:
    figures = []
    with _serving(folder / "large.db", customers) as large, _serving(folder / "small.db", FEW) as small:
        for name, (load, rows) in LOADS.items():
            if any(len(load(client)) < rows for client in (large, small)):
                raise Invalid(f"{name.lower()} gave too few rows")
            times = interleaved([load] * rounds, lambda each: each(large), lambda each: each(small))
            figures.append(Figure(name, "ms", median(times[0]), f"among {FEW}", median(times[1]), TARGET))
    return Result(figures, [f"Among {customers:,}; medians of {rounds}."])


@contextmanager
def _serving(path: Path, customers: int) -> Iterator[TestClient]:
    with filled(path, customers) as agent:
        app = create_app(agent, api_key=KEY)
        with TestClient(app, headers={"Authorization": f"Bearer {KEY}"}) as client:
            yield client


def filled(path: Path | str, customers: int) -> Agent:
    agent, rng = Agent(FLOW, db=path, embeddings=InstantEmbeddings()), random.Random(0)
    for text in SAID:
        agent.send("first", text, customer_id="first")
    stores, ledger = agent._stores, agent._importer._ledger
    model, last = stores.profiles.load("first", FLOW), stores.inbox.recent("first", 1)[0]
    model = replace(model, cases={flow: replace(case, id=None) for flow, case in model.cases.items()})
    with stores.db.transaction():
        for number in range(1, customers):
            who = f"customer-{number:06}"
            name = f"{FAMILIES[number % 5]} {rng.choice(MIDDLES)} {rng.choice(GIVEN.split())}"
            own = {NAME: Fact("Nguyễn Thị Lan" if number == 5 else name), "số_điện_thoại": Fact(f"0903{number:06}")}
            stores.profiles.touch(who)
            stores.threads.hold(who, who, FLOW)
            stores.inbox.add(who, last.message_id, last.text)
            entry = stores.inbox.get(who, last.message_id)
            assert entry and last.result
            stores.inbox.close(entry, last.status, last.result)
            ledger.save(Profile(who), replace(model, customer_id=who, facts={**model.facts, **own}), (), None)
    return agent
