"""What a comparison is given, and what it returns."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self


class Skipped(Exception):
    """The comparison lacks an input. The message says which."""


class Invalid(Exception):
    """The run did not do the work that it claims to measure, so its figures must not be published."""


@dataclass(frozen=True)
class Setup:
    quick: bool = False
    data: Path | None = None
    postgres: str | None = None


@dataclass(frozen=True)
class Figure:
    """One measure on both sides. A target bounds `value / baseline`."""

    measure: str
    unit: str
    value: float
    beside: str
    baseline: float
    at_most: float | None = None
    at_least: float | None = None

    @property
    def ratio(self) -> float:
        return self.value / self.baseline

    @property
    def met(self) -> bool | None:
        """None for a figure that is only reported."""
        if self.at_most is not None:
            return self.ratio <= self.at_most
        return None if self.at_least is None else self.ratio >= self.at_least


@dataclass(frozen=True)
class Chart:
    """Lines over numbers, or groups of bars over names."""

    title: str
    x_label: str
    x: list[int] | list[str]
    series: dict[str, list[float]]


@dataclass(frozen=True)
class Result:
    figures: list[Figure]
    remarks: list[str]  # sentences that hold measured numbers
    charts: list[Chart] = field(default_factory=list)
    conditions: str = ""  # when and where it ran

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        figures, charts = [Figure(**each) for each in data["figures"]], [Chart(**each) for each in data["charts"]]
        return cls(figures, data["remarks"], charts, data["conditions"])
