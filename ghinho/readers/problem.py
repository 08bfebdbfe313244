"""What is wrong with one line of an imported file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    line: int
    cause: str  # never quotes what the line holds
