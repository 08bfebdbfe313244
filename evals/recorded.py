"""The recorded figures: `figures.json`, and the rows of the docs that show them."""

import json
import re
from dataclasses import asdict
from pathlib import Path

from evals.run import Figure

FILE = "evals/figures.json"
PAGES = ("README.md", "docs/evaluation.md")
ROW = re.compile(r"^\| (?P<measure>[^|]+) \| \d+ of \d+ \|", re.MULTILINE)

Figures = dict[str, list[Figure]]  # by scorer


def load(root: Path) -> Figures:
    stored = json.loads((root / FILE).read_bytes())
    return {name: [Figure(**each) for each in figures] for name, figures in stored.items()}


def save(root: Path, figures: Figures) -> None:
    """Write the file, and bring the pages' rows into line with it."""
    stored = {name: [asdict(figure) for figure in each] for name, each in figures.items()}
    (root / FILE).write_text(json.dumps(stored, indent=2) + "\n", "utf-8")
    for page in PAGES:
        (root / page).write_text(_with_figures((root / page).read_text("utf-8"), figures), "utf-8")


def _with_figures(page: str, figures: Figures) -> str:
    rows = {figure.measure: f"| {figure.measure} | {figure} |" for each in figures.values() for figure in each}
    return ROW.sub(lambda row: rows.get(row["measure"], row[0]), page)
