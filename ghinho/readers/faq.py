"""Sheets as documents: a section for each question of a FAQ, and a table for any other sheet."""

from collections.abc import Sequence
from functools import cache
from itertools import dropwhile, pairwise, takewhile

from ghinho.errors import InvalidInput, because
from ghinho.language.files import Languages
from ghinho.readers.cells import Row, Sheet
from ghinho.readers.contents import Contents
from ghinho.readers.decoding import one_line
from ghinho.readers.headers import has_digits
from ghinho.readers.limits import Budget
from ghinho.readers.outline import Outline
from ghinho.readers.sheets import HEADER_SEARCH, TOO_WIDE, header_key, header_keys
from ghinho.readers.titles import Candidate
from ghinho.records import Section

_Faq = tuple[list[Row], list[tuple[int, int]]]  # its rows, and each column of questions with its column of answers


def read_faq_or_tables(sheets: Sequence[Sheet], languages: Languages) -> Contents:
    sections, headless, budget = list[Section](), list[str](), Budget()
    filled = [sheet for sheet in sheets if sheet.rows]
    for sheet in filled:
        if faq := _by_header(sheet, languages) or _sideways(sheet.rows, languages) or _by_question_marks(sheet.rows):
            rows, pairs = faq
            found = [section for asked, answered in pairs for section in _answers(rows, asked, answered, budget)]
            if not found:
                raise because(
                    InvalidInput(f"line {sheet.rows[0].line}: no question in the sheet has an answer"),
                    "file_no_answers",
                    line=sheet.rows[0].line,
                )
            sections += found
        else:
            tables = _tables(sheet.name if len(filled) > 1 else "", sheet.rows)
            sections += tables.sections
            headless += tables.headless
    return Contents(sections, _titles(filled[0].rows) if len(filled) == 1 else (), headless)


def _titles(rows: Sequence[Row]) -> list[Candidate]:
    """The rows of one text that stand above a table."""
    texts = [set(row.cells) - {""} for row in rows[:HEADER_SEARCH]]
    above = list(takewhile(lambda row: len(row) == 1, texts))
    return [Candidate(one_line(text), False) for (text,) in above] if len(above) < len(texts) else []


@cache
def _roles(languages: Languages) -> dict[str, str]:
    return {header_key(word): role for role, words in languages.merged("readers", "faq").items() for word in words}


def _role(cell: str, languages: Languages) -> str | None:
    known = _roles(languages)
    return next((known[key] for key in header_keys(cell) if key in known), None)


def _by_header(sheet: Sheet, languages: Languages) -> _Faq | None:
    rows = sheet.rows
    for index, row in enumerate(rows[:HEADER_SEARCH]):
        roles = [_role(cell, languages) for cell in row.cells]
        questions, answers = (
            [at for at, found in enumerate(roles) if found == role] for role in ("question", "answer")
        )
        if questions and answers:
            body = [below for below in rows[index + 1 :] if below.cells != row.cells]
            if sheet.ragged and (wide := [below.line for below in body if len(below.cells) > len(row.cells)]):
                raise because(InvalidInput(f"line {wide[0]}: {TOO_WIDE}"), "file_too_wide", line=wide[0])
            return body, list(zip(questions, answers, strict=False))
    return None


def _sideways(rows: Sequence[Row], languages: Languages) -> _Faq | None:
    """Rows of questions, each over its row of answers, turned upright. Their first cells may say which is which."""

    def role(row: Row) -> str | None:
        return _role(next(filter(None, row.cells), ""), languages)

    def asks(row: Row) -> bool:
        return sum(cell.endswith("?") for cell in row.cells) > sum(map(bool, row.cells)) / 2

    labelled = ("question", "answer") in pairwise(map(role, rows[:HEADER_SEARCH]))
    if labelled:
        pairs = [
            (above, below) for above, below in pairwise(rows) if (role(above), role(below)) == ("question", "answer")
        ]
    else:  # a table may have questions for headers, but then it has more rows than one under them
        body = list(dropwhile(lambda row: len(set(row.cells) - {""}) < 2, rows))
        pairs = list(zip(body[::2], body[1::2], strict=False))
        if len(body) % 2 or not all(asks(above) and not _starts_asking(below) for above, below in pairs):
            return None
    upright = []
    for above, below in pairs:
        start = next(at for at, cell in enumerate(above.cells) if cell) + labelled
        columns = range(start, max(len(above.cells), len(below.cells)))
        upright += [Row(above.line, [above.cell(at), below.cell(at)]) for at in columns]
    return (upright, [(0, 1)]) if upright else None


def _starts_asking(row: Row) -> bool:
    return next(filter(None, row.cells), "").endswith("?")


def _by_question_marks(rows: Sequence[Row]) -> _Faq | None:
    """Without a known header, a FAQ is a column of questions and the column after it."""
    for column in range(3):
        pairs = [row for row in rows if row.cell(column + 1)]
        asking = [row for row in pairs if row.cell(column).endswith("?")]
        if len(asking) >= max(1, len(pairs) / 2) and all(len(row.cells) == column + 2 for row in pairs):
            return [row for row in rows if row.line > pairs[0].line or row is asking[0]], [(column, column + 1)]
    return None


def _answers(rows: Sequence[Row], asked: int, answered: int, budget: Budget) -> list[Section]:
    """A row without a question goes on with the answer above it. A question without an answer is left out."""
    entries: list[tuple[str, list[str]]] = [("", [])]
    for row in rows:
        budget.spend(len(row.cell(asked)) + len(row.cell(answered)))
        question = one_line(row.cell(asked))
        if question and question != entries[-1][0]:
            entries.append((question, []))
        if row.cell(answered) != row.cell(asked):  # the same in both is a group's name, merged across them
            entries[-1][1].extend(filter(None, map(one_line, row.cell(answered).splitlines())))
    return [Section(question, "\n".join(lines)) for question, lines in entries if lines]


def _tables(name: str, rows: Sequence[Row]) -> Contents:
    """A sheet may hold several tables: after a gap, a title over a row of words starts the next one."""
    margin = min(next((at for at, cell in enumerate(row.cells) if cell), 0) for row in rows)
    outline, start = Outline(), 0
    outline.heading(1, name)
    for at in range(1, len(rows) - 2):
        titled = rows[at].line > rows[at - 1].line + 1 and len(set(rows[at].cells) - {""}) == 1
        if titled and not has_digits(rows[at + 1].cells) and has_digits(rows[at + 2].cells):
            outline.table([row.cells[margin:] for row in rows[start:at]])
            start = at
    outline.table([row.cells[margin:] for row in rows[start:]])
    return outline.contents()
