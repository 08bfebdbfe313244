"""Whether the figures in a model's text come from its sources: by value, converted, or by simple arithmetic."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from itertools import combinations, pairwise, product
from typing import NamedTuple

from ghinho.fields.numerals import numerals
from ghinho.language.languages import Languages
from ghinho.language.text import Phrases, spelled_out, words

MOST_OPERANDS = 16
MOST_UNSHOWN = 6  # amounts that may be added without being shown: among more, some sum fits by chance
MOST_STEPS = 20  # of a price that is a base and so many steps
ROUNDING = Decimal("0.005")
AMOUNT = 1000
HOURS = 24
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")
_SPACED = re.compile(r"\d+(?:[ .-]\d+)+")
_THOUSANDS = re.compile(r"[.,](?=\d{3}(?!\d))")
_LIST_MARK = re.compile(r"^\s*\d[.)]\s", re.MULTILINE)
_RANGE = re.compile(r"\s*(?:[-–—~]|[^\W\d]+)\s*")
_RATES = {  # by the language files' `numbers.units`
    ("hour", "minute"): 60, ("day", "hour"): 24, ("week", "day"): 7, ("month", "day"): 30, ("year", "day"): 365,
    ("year", "month"): 12, ("kg", "g"): 1000, ("km", "m"): 1000, ("m", "cm"): 100,
}  # fmt: skip
Measure = tuple[str, Decimal]  # a unit, and so many of it


class StatedNumber(NamedTuple):
    text: str
    values: frozenset[Decimal]  # the 5 of "5–7 triệu" may be either 5 or five million
    units: frozenset[str]
    is_scaled: bool

    @property
    def is_claim(self) -> bool:
        """Small number words are everyday words too."""
        return any(map(str.isdigit, self.text)) or self.is_scaled


def invented(text: str, sources: Iterable[str], languages: Languages, message: str = "", cited: str = "") -> list[str]:
    """The figures that no source has. Sums may be made of the text's own, the message's and those of `cited`."""
    unsourced = [each for each in figures(_LIST_MARK.sub("", text), languages) if each.is_claim]
    if not unsourced:
        return []
    known = "\n".join(sources)
    joined = {re.sub(r"\D", "", each) for each in _SPACED.findall(known)}
    sourced = list(figures(known, languages))
    values, measures = {*_values(sourced), *_atoms(known)}, {it for each in sourced for it in _measures(each)}
    shown = [
        each
        for each in unsourced
        if _is_among(each, values) or measures & _measures(each) or each.text in joined or _stands_in(each, known)
    ]
    given, pool = (_values(each for each in figures(it, languages) if each.is_claim) for it in (message, cited))
    hidden = {each for a, b in product(given, pool) for each in (a * b, a * b / 100)}
    if len(amounts := [each for each in pool if each >= AMOUNT]) <= MOST_UNSHOWN:
        hidden |= {each for a, b in combinations([*amounts, *given], 2) for each in (a + b, abs(a - b))}
    while unsourced := [each for each in unsourced if each not in shown]:
        derived = {each for each in hidden if each >= AMOUNT} | _derived([*given, *_values(shown)][:MOST_OPERANDS])
        if not (more := [each for each in unsourced if _is_among(each, derived)]):
            break
        shown += more
    return [each.text for each in unsourced]


def figures(text: str, languages: Languages) -> Iterator[StatedNumber]:
    found = list(numerals(languages).find(text, slang=True))
    for number, following in pairwise([*found, None]):
        if number is None:
            continue
        value, written = abs(number.value), text[number.start : number.end]
        values, after = {value}, text[number.end : number.end + 20]
        if following and number.scale == 1 and _RANGE.fullmatch(text[number.end : following.start]):
            values.add(value * following.scale)
        units = {match.label for match in _units(languages).find(words(after)) if not after[: match.start].strip()}
        if re.fullmatch(r"[\d.,]+ ?m", written):  # millions, or metres
            values, units = values | _atoms(written), {"m"}
        if re.match(r"[:h]\d\d", after):
            units.add("clock")
        if "clock" in units and value >= HOURS:
            units.remove("clock")
        yield StatedNumber(written, frozenset(values), frozenset(units), number.scale > 1)


def _values(found: Iterable[StatedNumber]) -> list[Decimal]:
    return list(dict.fromkeys(value for each in found for value in each.values if value))


def _atoms(text: str) -> set[Decimal]:
    """Each run of digits by itself, whatever the grammar made of it."""
    plain = (_THOUSANDS.sub("", each).replace(",", ".") for each in _DIGITS.findall(text))
    return {Decimal(part) for each in plain for part in ([each] if each.count(".") < 2 else each.split("."))}


def _stands_in(figure: StatedNumber, known: str) -> bool:
    return re.search(rf"(?<![\d.,]){re.escape(figure.text)}(?![.,]?\d)", known) is not None


def _is_among(figure: StatedNumber, values: set[Decimal]) -> bool:
    """ "21,5 triệu" may be rounded."""
    if figure.is_scaled:
        return any(abs(own - each) <= ROUNDING * each for own in figure.values for each in values)
    return not figure.values.isdisjoint(values)


def _measures(figure: StatedNumber) -> set[Measure]:
    """The figure in its own unit and in smaller ones. An hour of the day is the same on either clock."""
    own = set(product(figure.units, figure.values))
    smaller = {(small, n * rate) for unit, n in own for (large, small), rate in _RATES.items() if large == unit}
    return {(unit, n % 12 if unit == "clock" else n) for unit, n in own} | smaller


def _derived(operands: list[Decimal]) -> set[Decimal]:
    found = set[Decimal]()
    for a, b in product(operands, repeat=2):
        if a != b:
            found |= {a + b, a - b, a * b, a / b, a * b / 100, a + a * b / 100, a - a * b / 100}
        if a != b and min(a, b) >= AMOUNT:
            found |= {a + steps * b for steps in range(2, MOST_STEPS)}
    return found | {sum(each, Decimal(0)) for each in combinations(operands, 3) if min(each) >= AMOUNT}


@cache
def _units(languages: Languages) -> Phrases:
    listed = languages.merged("numbers", "units")
    return Phrases({name: spelled_out(listed.get(name, ())) for pair in (*_RATES, ["clock"]) for name in pair})
