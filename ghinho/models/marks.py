"""The marks in a chat model's reply: the passages that it cites, and what it asks of code."""

import re

_MARK = r"(?:\d{1,2}|uncovered|none|staff|urgent)"
MARKS = re.compile(rf"[ \t]*\[({_MARK}(?:, ?{_MARK})*)\]", re.IGNORECASE)
_SEARCH = re.compile(r"\[search:\s*([^\]\n]{1,200})\]", re.IGNORECASE)


def search_in(written: str) -> str | None:
    """The words that the model wants the documents searched for."""
    return found[1].strip() if (found := _SEARCH.search(written)) else None


def marks_in(written: str) -> list[str]:
    return [mark.strip().lower() for each in MARKS.findall(written) for mark in each.split(",")]


def unmarked(written: str) -> str:
    return _SEARCH.sub("", MARKS.sub("", written))
