"""What a scorer is given, and what it returns."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

DATA = Path(__file__).with_name("data")

Case = dict[str, Any]  # one line of a set


class BadData(Exception):
    """A set is missing or cannot be read. The message says where."""


@dataclass(frozen=True)
class Figure:
    """A count of cases, under a name that no other figure has."""

    measure: str
    count: int
    of: int
    lower_is_better: bool = False

    def __str__(self) -> str:
        return f"{self.count} of {self.of}"

    def worse_than(self, other: "Figure") -> bool:
        """Compares the shares, so that a set can grow."""
        ours, theirs = self.count * other.of, other.count * self.of
        return ours > theirs if self.lower_is_better else ours < theirs


@dataclass
class Run:
    """One scorer's data, its scratch folder, and the cases that it found wrong."""

    data: Path
    folder: Path
    misses: list[str] = field(default_factory=list)

    @property
    def db(self) -> Path:
        return self.folder / "ghinho.db"

    @property
    def loan_flow(self) -> Path:
        """The data folder's own `loan.yaml`, or else the project's."""
        own = self.data / "loan.yaml"
        return own if own.exists() else DATA / "loan.yaml"

    def cases(self, name: str) -> list[Case]:
        path = self.data / f"{name}.jsonl"
        try:
            lines = path.read_bytes().splitlines()
        except OSError as error:
            raise BadData(f"cannot read {path}: {error.strerror}") from None
        cases = [_parsed(line, f"{path}:{number}") for number, line in enumerate(lines, 1) if line.strip()]
        if not cases:
            raise BadData(f"{path} has no cases")
        return cases

    def miss(self, *what: object) -> None:
        self.misses.append(" ".join(map(str, what)))


def _parsed(line: bytes, where: str) -> Case:
    try:
        case = json.loads(line)
    except ValueError:
        case = None
    if not isinstance(case, dict):
        raise BadData(f"{where} is not a JSON object")
    return case
