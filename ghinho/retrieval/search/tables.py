"""The rows of a table or price list, which look so alike that only their words tell them apart."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ghinho.retrieval.search.questions import Question

SUM = re.compile(r"\d[.,]?000(?!\d)|\d ?(k\b|[₫€])|[$€£]\d")  # of money
_ROW = re.compile(r"[^:]{1,80}: \D*\d")
_BETWEEN_CELLS = re.compile("[:;] ")


def row_names(text: str, spans: Sequence[tuple[int, int]]) -> dict[int, str]:
    """By where it starts, what each row is about: its first cell that has letters and is not a column's label."""
    rows = {
        start: _BETWEEN_CELLS.split(text[start:end])
        for start, end in spans
        if text[start - 1 : start] in ("", "\n") and _ROW.match(text, start, end)
    }
    if len(rows) < 2:
        return {}
    labels = set.intersection(*map(set, rows.values()))
    return {
        start: next((cell for cell in cells if cell not in labels and any(map(str.isalpha, cell))), cells[0])
        for start, cells in rows.items()
    }


def names_another(question: Question, said: set[int]) -> bool:
    """Whether a row that has these subjects has only part of a name, as "yoga class" has of "judo class"."""
    numbers = {
        id(token): number
        for number, subject in enumerate(question.subjects)
        for token in subject.tokens
        if not subject.synonyms and not subject.understood
    }
    return any(
        (numbers[id(a)] in said) != (numbers[id(b)] in said)
        for a, b in pairwise(question.tokens)
        if id(a) in numbers and id(b) in numbers and not b.after_pause
    )
