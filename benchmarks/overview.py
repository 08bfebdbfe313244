"""The console's overview and a case's page among many customers, beside the same among few."""

import random
from datetime import UTC, datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.measuring import InstantEmbeddings, interleaved
from benchmarks.pages import FLOW, SAID
from benchmarks.results import Figure, Invalid, Result, Setup
from ghinho import Agent
from ghinho.records import stamp
from ghinho.runtime.dossier import Dossiers
from ghinho.runtime.overview import overview
from ghinho.stores.database import Database, marks
from ghinho.stores.figures import Figures

TITLE = "The overview among 20,000"
METHOD = """
Four customers talk to `merchant`: one stops at a field, one asks for a person and gets a reply, one waits for review
and one is approved. Each asks a question. Their threads, turns, events and cases are copied in SQL to every other
customer, spread over 89 days. The overview is counted for 90 days, and a case's page is read, beside a database of 20.
"""
LEAVES_OUT = "Postgres, HTTP, the browser, and a cold disk."
QUESTION, FEW = "Shop có bán vé máy bay không?", 20
TALKS = {"stops": SAID[:4], "handed": [*SAID[:2], QUESTION, "cho mình gặp nhân viên"], "waits": SAID, "done": SAID}
_OWNERS = {"customers": "id", "threads": "id", "turns": "thread_id", "events": "thread_id", "cases": "customer_id"}
_TIMES = ("at", "opened", "closed")


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder / "large.db", folder / "small.db", 400 if setup.quick else 20_000)


def measure(large_db: Path | str, small_db: Path | str, many: int) -> Result:
    with _filled(large_db, many) as large, _filled(small_db, FEW) as small:
        found = _count(large)
        counts = (found["flows"][0]["stages"][0]["reached"], found["questions"]["declined"])
        if (*counts, found["handovers"]["replied"], sum(found["flows"][0]["completed"])) != (
            many,
            many,
            *[many / 4] * 2,
        ):
            raise Invalid("the overview's figures are not those of the customers")
        figures = []
        for name, read, goal in (("The overview of 90 days", _count, None), ("A case's page", _read_case, 5)):
            times = interleaved([read] * 7, lambda each: each(large), lambda each: each(small))
            figures.append(Figure(name, "ms", median(times[0]), f"among {FEW}", median(times[1]), goal))
        turns = large._stores.db.value("SELECT COUNT(*) FROM turns")
    return Result(figures, [f"Among {many:,} customers with {turns:,} turns; medians of 7."])


def _count(agent: Agent) -> dict[str, Any]:
    return overview(agent._flow, Figures(agent._stores.db), 90, datetime.now(UTC))


def _read_case(agent: Agent) -> object:
    return Dossiers(agent._flow, agent._stores, agent._reviewer).of(len(TALKS))


def _filled(location: Path | str, customers: int) -> Agent:
    agent = Agent(FLOW, db=location, embeddings=InstantEmbeddings())
    for who, texts in TALKS.items():
        for text in texts if QUESTION in texts else [*texts, QUESTION]:
            agent.send(who, text, customer_id=who)
    agent.reply("handed", "Dạ em nghe")
    agent.review("done", approve=True)
    draw = random.Random(0)
    ages = [timedelta(draw.random() * 88) for _ in range(customers // len(TALKS) - 1)]
    for table, owner in _OWNERS.items():
        _copy(agent._stores.db, table, owner, ages)
    return agent


def _copy(db: Database, table: str, owner: str, ages: list[timedelta]) -> None:
    """Every row once for each age, under other ids."""
    with db.connection() as connection:
        cursor = connection.execute(f"SELECT * FROM {table} ORDER BY 1")
        rows = [dict(zip((each[0] for each in cursor.description), row, strict=True)) for row in cursor.fetchall()]
    columns = [name for name in rows[0] if name != "id" or owner == "id"]

    def moved(name: str, value: Any, copy: int) -> object:
        if name in (owner, "customer_id"):
            return f"{value}-{copy}"
        if name in _TIMES and value:
            return stamp(datetime.fromisoformat(value) - ages[copy])
        return value + (copy + 1) * len(rows) if name == "number" else value

    copies = ([moved(name, row[name], copy) for name in columns] for copy in range(len(ages)) for row in rows)
    db.execute_many(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(columns)})", copies)
