"""Finding a customer's personal details in a text that other customers will see, and wording it without them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ghinho import understanding
from ghinho.fields import Field
from ghinho.language.files import Languages
from ghinho.language.text import clean, words
from ghinho.profile import NAME
from ghinho.runtime.quotations import Quotations, as_written, words_of
from ghinho.understanding import Situation

GAP = "…"
SHORTEST_NUMBER = 9  # digits: a shorter one may as well be a price
_READ = (Field(NAME, "name"), *(Field(kind, kind) for kind in ("address", "phone", "email", "cccd")))
_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_CLAUSE = re.compile(r".+?(?:[,;.!?](?:\s+|$)|\n|$)", re.DOTALL)
_CUT = "\0"  # no clean text holds it


class Detail(NamedTuple):
    field: str
    value: str


class Span(NamedTuple):
    start: int
    end: int
    field: str


def identifying(values: Iterable[tuple[str, str]]) -> list[Detail]:
    """Of a customer's fields and values, those that could tell who they are: no choice, amount or tier."""
    return [Detail(field, value) for field, value in values if field == NAME or _is_telling(value)]


def read_details(text: str, languages: Languages) -> list[Detail]:
    """What a message says of its writer, whether or not a flow asks for it."""
    situation = Situation(fields=_READ, known={}, prompted=False)
    values = understanding.understand(clean(text), situation, languages).values
    return [Detail(field if field == NAME else f"their_{field}", value) for field, value in values.items()]


def find(text: str, details: Iterable[Detail], *, loosely: bool = True) -> list[Span]:
    """In order, and not overlapping. A given name by itself is found only `loosely`."""
    spans: list[Span] = []
    for span in sorted(Span(*at, each.field) for each in details for at in _places(text, each, loosely)):
        if spans and span.start <= spans[-1].end:
            spans[-1] = spans[-1]._replace(end=max(span.end, spans[-1].end))
        else:
            spans.append(span)
    return spans


def cut(text: str, spans: list[Span], gap: str = GAP) -> str:
    for start, end, _ in reversed(spans):
        text = text[:start] + gap + text[end:]
    return text


def without(text: str, spans: list[Span], *, is_question: bool) -> str:
    """A proposal for staff to read. A question also loses the clauses that only tell who is asking."""
    if not spans:
        return text
    clauses = _CLAUSE.findall(cut(text, spans, _CUT))
    if is_question:
        asking = [each for each in clauses if "?" in each] or [each for each in clauses if _CUT not in each] or clauses
        clauses = [each for each in clauses if each in asking or _CUT not in each]
    left = re.sub(rf"[ ,]*{_CUT}", "", "".join(clauses)).strip(" ,;\n")
    return left[:1].upper() + left[1:]


def _is_telling(value: str) -> bool:
    if re.fullmatch(r"[\d.]+", value):
        return len(value) >= SHORTEST_NUMBER and not value.endswith("000000")
    is_a_phrase = len(value.split()) > 2 or (" " in value and not value.islower())
    return is_a_phrase or "@" in value or (len(value) > 5 and "_" not in value and any(map(str.isdigit, value)))


def _places(text: str, detail: Detail, loosely: bool) -> Iterator[tuple[int, int]]:
    value = detail.value
    if re.fullmatch(r"\+?\d+", value):
        start = r"(?:\+?84[ .-]?|0)" if value.startswith("0") else re.escape(value[0])
        yield from (it.span() for it in re.finditer(rf"(?<!\d){start}[ .-]?{'[ .-]?'.join(value[1:])}(?!\d)", text))
    elif _DATE.fullmatch(value):
        yield from (it.span() for it in re.finditer(as_written(value), text))
    elif detail.field != NAME or len(words_of(value)) > 1:
        street = value.partition(",")[0]
        is_a_street = len(words_of(street)) > 2 and any(map(str.isdigit, street))
        parts = [", ".join(value.split(",")[:count]) for count in range(1, value.count(",") + 1)] if is_a_street else []
        yield from Quotations([value, *parts]).spans(text)
    if detail.field == NAME and loosely and value.split():
        typed, given = words(text), value.split()[-1]
        is_capitalized = [word.text[0].isupper() for word in typed] + [False]
        for i, word in enumerate(typed):  # "chị Mai", but neither "Mai giao không?" nor "Hoàng Mai"
            is_alone = i > 0 and not (word.after_pause or is_capitalized[i + 1] or (i > 1 and is_capitalized[i - 1]))
            if word.text == given and is_alone:
                yield word.start, word.end
