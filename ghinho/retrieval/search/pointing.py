"""The part of a unit that a question points at: some cells of a row, or a clause of a sentence."""

import re

from ghinho.retrieval.search.questions import Question, Wording
from ghinho.retrieval.search.reader import QuestionReader
from ghinho.retrieval.search.units import cells, key_column, unmarked

_SUM = re.compile(r"\d[.,]?\d00(?!\d)|\d ?(?:(?:k|đ|đồng|nghìn|triệu|tỷ|vnd|usd)\b|[₫€%])|[$€£]\d", re.IGNORECASE)
SURELY_NAMED = 0.5  # of the words of a column's name


def asked_columns(reader: QuestionReader, row: str, *questions: Question) -> tuple[str, ...]:
    """By the first of the questions that points at any. None when it is not clear, so that all are given."""
    own = cells(row)
    key = own.pop(key_column(own))
    qualifying = [column for column in own if reader.qualifies(column)]
    for question in questions:
        name = reader.wording(key, accented=False).mentioned(question.subjects)
        said = {column: reader.wording(column, accented=True).mentioned(question.subjects) - name for column in own}
        typed = question.wording()
        fitting = [column for column in own if _is_of_the_kind(reader, question, own[column])]
        named = [column for column in fitting or own if said[column] and _share(reader, column, typed) > SURELY_NAMED]
        if named:
            return (*(it for it in own if said[it] and not any(said[it] < said[n] for n in named)), *qualifying)
        if fitting:
            return (*(column for column in own if column in fitting or said[column]), *qualifying)
    return ()


def _is_of_the_kind(reader: QuestionReader, question: Question, cell: str) -> bool:
    """Whether the cell is a time and a time is asked for, or a sum and a price is."""
    if "time" in question.asks:
        return any(map(reader.wording(cell, accented=False).has, question.cues)) and not _SUM.search(cell)
    return any(map(reader.is_price, question.subjects)) and bool(_SUM.search(cell))


def crux(reader: QuestionReader, sentence: str, quote: str, question: Question) -> str:
    """Something shorter than the quote that answers: its best sentence, or that sentence's one fitting clause."""
    if len(sentence) < len(quote):
        return unmarked(sentence)
    clauses = {each: reader.wording(each, accented=False) for each in re.split(r"[,;] ", quote)}
    fits = {
        each: len(own.mentioned(question.subjects)) + any(map(own.has, question.cues)) for each, own in clauses.items()
    }
    best = [each for each in fits if fits[each] == max(fits.values())]
    return best[0] if len(best) == 1 < len(fits) and not quote.startswith(best[0]) else ""


def _share(reader: QuestionReader, column: str, typed: Wording) -> float:
    subjects = reader.subjects(column)
    return len(typed.mentioned(subjects)) / (len(subjects) or 1)
