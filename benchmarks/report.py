"""Saving results, and writing them into the manual's page."""

import json
import os
import platform
import re
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

import psutil

from benchmarks.charts import draw
from benchmarks.results import Figure, Invalid, Result

START, END = "<!-- benchmarks:start -->", "<!-- benchmarks:end -->"


def conditions() -> str:
    """The day, the machine and how busy it is."""
    processor = platform.processor() or platform.machine()
    with suppress(OSError):
        if named := re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            processor = named[1]
    return (
        f"Measured on {datetime.now(UTC):%Y-%m-%d}: {processor}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB, {platform.system()}, Python {platform.python_version()}, "
        f"SQLite {sqlite3.sqlite_version}, LangGraph {version('langgraph')}; "
        f"load average {psutil.getloadavg()[0]:.1f} at the start."
    )


def table(figures: list[Figure]) -> str:
    rows = ["| Measure | ghinho | Beside | Ratio | Target | Met |", "|---|--:|---|--:|---|---|"]
    for each in figures:
        ours, theirs = (f"{_number(value)} {each.unit}".strip() for value in (each.value, each.baseline))
        bounds = (("≤", each.at_most), ("≥", each.at_least))
        target = "".join(f"{sign} {bound:g}×" for sign, bound in bounds if bound is not None)
        met = {True: "yes", False: "**no**", None: ""}[each.met]
        rows.append(
            f"| {each.measure} | {ours} | {each.beside}: {theirs} | {_number(each.ratio)}× | {target} | {met} |"
        )
    return "\n".join(rows)


def publish(root: Path, comparisons: Mapping[str, ModuleType], fresh: Mapping[str, Result]) -> None:
    """Comparisons that were not run keep their saved results."""
    saved, page = root / "benchmarks" / "results.json", root / "docs" / "benchmarks.md"
    earlier = json.loads(saved.read_bytes()) if saved.exists() else {}
    known = {name: Result.from_json(data) for name, data in earlier.items()} | dict(fresh)
    results = {name: known[name] for name in comparisons if name in known}
    saved.write_text(_as_json(results), "utf-8")

    before, _, rest = page.read_text("utf-8").partition(START)
    _, marked, after = rest.partition(END)
    if not marked:
        raise Invalid(f"{page} has lost its markers, {START} and {END}")
    parts: list[str] = []
    for name, comparison in comparisons.items():
        parts += _section(name, comparison, results.get(name))
    page.write_text(before + "\n\n".join([START, *parts, END]) + after, "utf-8")
    for name, result in fresh.items():
        if result.charts:
            draw(result.charts, page.parent / "images" / f"bench-{name}.png")


def _section(name: str, comparison: ModuleType, result: Result | None) -> list[str]:
    parts = [f"## {comparison.TITLE}"]
    if result:
        parts += [table(result.figures), *result.remarks]
        if result.charts:
            parts.append(f"![{'; '.join(chart.title for chart in result.charts)}](images/bench-{name}.png)")
    parts += [f"**Method.** {comparison.METHOD.strip()}", f"**Left out.** {comparison.LEAVES_OUT.strip()}"]
    return [*parts, f"`make bench ONLY={name}`. {result.conditions if result else 'Not measured yet.'}"]


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _as_json(results: Mapping[str, Result]) -> str:
    """Indented, but with each list of numbers on one line."""
    text = json.dumps({name: asdict(result) for name, result in results.items()}, ensure_ascii=False, indent=1)
    return re.sub(r"\[\n[-+\de.,\s]+\]", lambda numbers: "".join(numbers[0].split()), text) + "\n"
