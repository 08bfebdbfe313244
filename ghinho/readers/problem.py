"""What is wrong with one line of an imported file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    line: int
    cause: str  # never quotes what the line holds


def listed(problems: list[Problem]) -> tuple[str, ...]:
    return tuple(f"line {each.line}: {each.cause}" for each in sorted(problems, key=lambda each: each.line))
