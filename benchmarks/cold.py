"""`ghinho send` from a cold process, beside importing LangGraph."""

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from benchmarks.measuring import interleaved
from benchmarks.results import Figure, Invalid, Result, Setup

TITLE = "A cold start"
METHOD = """
Each side is a new Python process, timed from its start to its exit. ghinho opens an existing database, takes a new
customer's name and CCCD, stores the turn and prints it. An untimed first run creates the database, and shows that
the turn does not load the embedder.
"""
LEAVES_OUT = "Loading the embedder, which a question or a note needs; compiling bytecode; and a cold disk."
MESSAGE = "Mình tên Trần Thu Hà, CCCD 001192004567"


def run(setup: Setup, folder: Path) -> Result:
    return measure(folder, runs=3 if setup.quick else 12)


def measure(folder: Path, runs: int) -> Result:
    def python(*arguments: str) -> subprocess.CompletedProcess[str]:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("GHINHO_")}
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", timeout=300)
        if done.returncode:
            raise Invalid(f"a cold process failed: {done.stderr[-500:]}")
        return done

    def send(number: int, *options: str) -> str:
        done = python(*options, "-m", "ghinho", "send", f"thread-{number}", MESSAGE, "--json")
        if "cccd" not in json.loads(done.stdout)["state"]["collected"]:
            raise Invalid("the cold turn did not take the CCCD")
        return done.stderr

    if "ctranslate2" in send(runs, "-X", "importtime"):
        raise Invalid("the cold turn loaded the embedder")
    ours, theirs = interleaved(range(runs), send, lambda _: python("-c", "import langgraph.graph"))
    seconds, importing = median(ours) / 1000, median(theirs) / 1000
    figure = Figure("`ghinho send` from a cold process", "s", seconds, "`import langgraph.graph`", importing, 2.5)
    return Result([figure], [f"Each figure is the median of {runs} runs."])
