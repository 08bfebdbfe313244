"""Time a turn and bytes stored, beside the textbook graph."""

from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmarks import workload
from benchmarks.measuring import InstantEmbeddings, interleaved, medians, megabytes
from benchmarks.results import Chart, Figure, Result, Setup
from benchmarks.textbook import Textbook
from ghinho import Agent

TITLE = "A turn, beside the textbook graph"
METHOD = """
One customer sends the same messages to both agents, on one thread: complaints, orders and preferences, in Vietnamese
and English. The run fails unless each leaves a note in ghinho. The embedder is instant and there is no model.

The [textbook graph](../benchmarks/textbook.py) is as lean as its four steps allow. It recalls from a FAISS index in
memory, estimates its history's tokens from its length, swaps a history of over 6,000 for a fixed summary, answers with
30 fixed words and adds the message to the index. It runs on `SqliteSaver` with LangGraph's defaults, and writes nothing
but checkpoints. Bytes are those on disk after closing.

For flatness, a second ghinho takes its first turns while the first takes its last, so that a change in the machine's
speed cannot pass for growth. Flat is taken to mean within 1.25×.
"""
LEAVES_OUT = """
The time of a real embedder and of a model, and company documents. The textbook graph has no guard, inbox, lock,
understanding or durable notes to pay for. Its bytes buy something that ghinho does not offer: every past checkpoint, to
replay from. Pruning them, or `durability="exit"`, would make it smaller and faster.
"""
BESIDE = "the textbook graph"


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, turns=120 if setup.quick else 600)


def measure(folder: Path, turns: int) -> Result:
    texts, quarter, embeddings = workload.noted(turns), turns // 4, InstantEmbeddings()
    early_texts = workload.noted(quarter, seed=1)
    with (
        Agent("support", db=folder / "ours" / "bench.db", embeddings=embeddings) as agent,
        Agent("support", db=folder / "fresh" / "bench.db", embeddings=embeddings) as fresh,
        closing(Textbook(folder / "theirs" / "bench.db", embeddings)) as textbook,
    ):
        sides = (
            lambda n: agent.send("thread", texts[n], customer_id="lan", message_id=str(n)),
            lambda n: textbook.send("thread", texts[n]),
        )
        ours, theirs = interleaved(range(turns - quarter), *sides)
        late, theirs_late, early = interleaved(
            range(turns - quarter, turns),
            *sides,
            lambda n: fresh.send("thread", early_texts[n - turns + quarter], customer_id="lan"),
        )
        workload.check_noted(agent, "lan", map(str, range(turns)))
    ours, theirs, width = ours + late, theirs + theirs_late, max(1, turns // 30)
    stored, theirs_stored = megabytes(folder / "ours"), megabytes(folder / "theirs")
    slow, theirs_slow = (quantiles(times, n=20, method="inclusive")[-1] for times in (ours, theirs))
    return Result(
        [
            Figure(f"Median turn, of {turns}", "ms", median(ours), BESIDE, median(theirs), at_most=0.8),
            Figure("95th percentile", "ms", slow, BESIDE, theirs_slow),
            Figure(
                f"Median of the last {quarter} turns", "ms", median(late), f"its first {quarter}", median(early), 1.25
            ),
            Figure(f"Stored after {turns} turns", "MB", stored, BESIDE, theirs_stored, at_most=1 / 20),
        ],
        [],
        [
            Chart(
                "Median milliseconds a turn",
                "turn",
                list(range(1, turns + 1, width)),
                {"ghinho": medians(ours, width), "textbook graph": medians(theirs, width)},
            ),
            Chart("Megabytes stored", "", [f"{turns} turns"], {"ghinho": [stored], "textbook graph": [theirs_stored]}),
        ],
    )
