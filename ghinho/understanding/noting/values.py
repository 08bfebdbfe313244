"""Values that look alike in every language: emails, phone numbers, order numbers, times and house numbers."""

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from ghinho.language.text import Match, Word

_PATTERNS = {
    "email_address": re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,5}"),
    "phone_number": re.compile(r"(?<![\w#+-])(?:[+0]\d(?:[ .-]?\d){8,10}|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4})(?!\w)"),
    "subject:money": re.compile(r"[$€£]\d+"),
    "secret": re.compile(r"\[[a-z _]{2,20}\]"),
}
_CODE = re.compile(
    r"(?<![\w#/-])(?<!\d[.,])(?P<hash>#?)(?P<letters>(?:[a-z]{1,6}[-_]?){0,2})"
    r"(?P<digits>\d{2,20}(?:-\d{1,12}){0,3})(?P<tail>(?:[a-z][a-z\d]{0,12})?)(?![\w/%]|[.,]\d)"
)
_NUMBER = re.compile(r"(\d+)(\D*)(\d*)")
SHORTEST_CODE = 3  # digits; with fewer, letters and digits name a product ("A15")


class Reference(NamedTuple):
    """The number of an order, a booking or a ticket."""

    letters: str
    digits: str

    def same(self, other: "Reference") -> bool:
        """Customers leave the letters out."""
        return self.digits == other.digits and (self.letters == other.letters or not (self.letters and other.letters))


class NumberWords(NamedTuple):
    """What can follow a number, each in lower case as written and folded."""

    clock: frozenset[str]
    unit: frozenset[str]
    currency: frozenset[str]
    filler: frozenset[str]


def patterned(folded: str, typed: Sequence[Word]) -> Iterator[Match]:
    """Emails, phone numbers, sums with a sign, and the guard's markers."""
    for label, pattern in _PATTERNS.items():
        for found in pattern.finditer(folded):
            yield _covering(label, typed, *found.span())


def references(
    folded: str, typed: Sequence[Word], announced: Collection[int], after: NumberWords
) -> Iterator[tuple[Match, Reference]]:
    """Codes that are marked by "#", by letters, or by a cue that ends at one of the `announced` positions."""
    for code in _CODE.finditer(folded):
        match = _covering("reference_number", typed, *code.span())
        amount = (code["tail"] or _next(typed, match.last - 1).lower()) in after.unit
        if (
            code["hash"]
            or (code["letters"] and len(code["digits"]) >= SHORTEST_CODE and code["tail"] not in after.unit)
            or (match.first in announced and (code["letters"] or not amount))
        ):
            yield match, Reference(re.sub("[-_]", "", code["letters"]), code["digits"].replace("-", "") + code["tail"])


def numbers(
    typed: Sequence[Word], taken: Collection[int], led_to: Collection[int], after: NumberWords
) -> Iterator[Match]:
    """Numbers outside the `taken` positions, and those among them that are a time, a sum, or may be a house's.

    A house number at one of the `led_to` positions is a destination.
    """
    first_digits = 0  # of a number in several parts, such as 45/2
    for position, word in enumerate(typed):
        if not word.text[0].isdigit() or position in taken or not (number := _NUMBER.fullmatch(word.folded)):
            continue
        digits, suffix, following = number[1], number[2], _next(typed, position)
        if not (position and typed[position - 1].text[0].isdigit()):
            first_digits = position
        labels = ["number"]
        if len(digits) <= 2 and (suffix or following.lower()) in after.clock:
            labels.append("time_of_day")
        elif (suffix or following.lower()) in after.currency and not _starts_a_name(typed, position + 1):
            labels.append("subject:money")
        elif len(digits) <= 5 and len(suffix) <= 1 and suffix not in after.unit and following.isalpha():
            named = following.istitle() or not (following.lower() in after.unit or following.lower() in after.filler)
            if named:
                labels += ["house_number", "destination"] if first_digits in led_to else ["house_number"]
        for label in labels:
            yield Match(label, position, position + 1, word.start, word.end, True)


def _starts_a_name(typed: Sequence[Word], position: int) -> bool:
    """Two capitalized words, as a street has whose first word is also a unit of money."""
    return position < len(typed) and typed[position].text.istitle() and _next(typed, position).istitle()


def _next(typed: Sequence[Word], position: int) -> str:
    following = typed[position + 1 : position + 2]
    return following[0].text if following and not following[0].after_pause else ""


def _covering(label: str, typed: Sequence[Word], start: int, end: int) -> Match:
    first, last = (bisect_left(typed, offset, key=lambda word: word.start) for offset in (start, end))
    return Match(label, first, last, start, end, True)
