"""Card numbers in any grouping: valid ones anywhere, and mistyped ones that are called a card."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from stdnum import luhn

from ghinho.guard.card_details import EXPIRY
from ghinho.guard.message import Message, Span, Token

_RUN = re.compile(r"\d+(?:(?:[\W_]{1,8})\d+)*")
_BRAND = re.compile(
    r"""4\d{15}(?:\d{3})? | 4\d{12}                                 # Visa
    | (?:5[1-5]\d\d|222[1-9]|22[3-9]\d|2[3-6]\d\d|27[01]\d|2720)\d{12}  # Mastercard
    | 3[47]\d{13}                                                   # American Express
    | 3(?:0[0-59]|[689]\d)\d{11}(?:\d\d)?                           # Diners Club
    | 35\d{14}(?:\d{3})?                                            # JCB
    | (?:5[06-8]|6\d|8[12])\d{14}(?:\d{3})?                               # Discover, UnionPay, Maestro, RuPay
    | (?:220[0-4]|9704|9792)\d{12}(?:\d{3})?                        # Mir, NAPAS, Troy
    """,
    re.VERBOSE,
)
NAPAS = "9704"  # some of these cards fail the Luhn check
_PRINTED = {(4, 4, 4, 4), (4, 4, 4, 4, 3), (4, 6, 5), (4, 6, 4), (4, 4, 4, 3), (8, 8)}
_SHORTEST, _LONGEST = 13, 19
_DATE_OR_PRICES = re.compile(
    r"(?:\d\d?/\d\d?/|\d\d?-\d\d?-|\d\d?\.\d\d?\.)20\d\d\W.*|(?:\d{1,3}(?:[.,]\d{3})*[.,]\d00\b\W*)+", re.DOTALL
)
_FRACTION = re.compile(r"\D?0\.")
_WITH_PHONE = (re.compile(r"(?:0|84)\d{9}(\d{15,19})"), re.compile(r"(\d{15,19})0\d{9}"))
_REACH = 10


class _Stretch(NamedTuple):
    start: int
    end: int
    digits: str
    sizes: tuple[int, ...]  # of its groups
    leads: bool  # its run of numbers starts with it
    whole: bool  # and holds nothing else


def find_cards(message: Message, expecting: str | None) -> list[Span]:
    spans: list[Span] = []
    for run in _RUN.finditer(message.text):
        if len(run[0]) >= _SHORTEST:
            groups = [(run.start() + g.start(), run.start() + g.end()) for g in re.finditer(r"\d+", run[0])]
            stretches = list(_stretches(message.text, groups))
            valid = [*_valid(message, stretches), *_glued_to_phone(message.text, groups)]
            spans += valid or _mistyped(message, stretches, expecting == "card")
    return spans


def starts_a_card(digits: str) -> bool:
    """Whether some brand's numbers begin with these digits."""
    return any(_BRAND.fullmatch(digits.ljust(length, "0")) for length in (15, 16))


def _stretches(text: str, groups: list[tuple[int, int]]) -> Iterator[_Stretch]:
    """The consecutive groups that have as many digits as a card, and stand out from the rest of the run."""
    parts = [text[start:end] for start, end in groups]
    gaps = ["", *(text[a[1] : b[0]] for a, b in pairwise(groups)), "", ""]  # gaps[i] comes before parts[i]
    is_list = len({*map(len, parts)}) == 1 and len(parts[0]) in (2, 3)  # sizes, say
    for first in range(len(parts)):
        digits = ""
        for last in range(first + 1, min(first + _LONGEST, len(parts)) + 1):
            digits += parts[last - 1]
            if len(digits) > _LONGEST:
                break
            if len(digits) < _SHORTEST:
                continue
            sizes, whole = tuple(map(len, parts[first:last])), last - first == len(parts)
            if not whole and sizes not in _PRINTED:
                inner = gaps[first + 1 : last]
                opens = gaps[first] not in inner or (first <= 4 and _is_neighbour("".join(parts[:first])))
                closes = gaps[last] not in inner or gaps[last + 1] == "/"
                closes = closes or (len(parts) - last <= 4 and _is_neighbour("".join(parts[last:])))
                if is_list or not opens or not closes:
                    continue
            yield _Stretch(groups[first][0], groups[last - 1][1], digits, sizes, first == 0, whole)


def _is_neighbour(digits: str) -> bool:
    """Whether the digits on one side of a card are a number of their own: a count, a CVV, a phone."""
    return len(digits) <= 7 or (9 <= len(digits) <= 12 and digits.startswith(("0", "84")))


def _valid(message: Message, stretches: list[_Stretch]) -> Iterator[Span]:
    """Numbers that a brand could have issued."""
    text = message.text
    for start, end, digits, sizes, _, whole in stretches:
        napas = digits.startswith(NAPAS)
        if not _BRAND.fullmatch(digits) or not (luhn.is_valid(digits) or (napas and (whole or len(digits) == 16))):
            continue
        if sizes not in _PRINTED and not napas:
            in_company = len(digits) == 16 and (len(sizes) > 1 or "card" in message.markers)
            in_company |= EXPIRY.search(text[end : end + 7]) is not None
            if not in_company and _is_labelled(message, message.index_at(start), digits):
                continue
            if _DATE_OR_PRICES.fullmatch(text, start, end) or _FRACTION.fullmatch(text[max(start - 3, 0) : start]):
                continue
        yield Span(start, end, "card")


def _glued_to_phone(text: str, groups: list[tuple[int, int]]) -> Iterator[Span]:
    for start, end in groups:
        for pattern in _WITH_PHONE if end - start > _LONGEST else ():
            if (
                (glued := pattern.fullmatch(text, start, end))
                and _BRAND.fullmatch(glued[1])
                and luhn.is_valid(glued[1])
            ):
                yield Span(*glued.span(1), "card")


def _is_labelled(message: Message, index: int, digits: str) -> bool:
    """Whether the number is called an order, a parcel or the like: one in ten of those passes the Luhn check."""
    usual = len(digits) == 16 or digits.startswith(("34", "37"))  # then the label must be right beside it
    if usual and message.tokens[index].text[0].isalpha():
        return False  # the word glued to it stands between it and any label
    for at in range(index - 1, max(index - 5, -1), -1):
        token = message.tokens[at]
        if message.tokens[at + 1].after_pause or _is_card_cue(token):
            break
        if "other" in token.roles:
            return "amount" not in token.roles
        if usual and "link" not in token.roles and "brand" not in token.roles:
            break
    return False


def _is_card_cue(token: Token) -> bool:
    return "card names" in token.roles or "card maybe" in token.roles


def _mistyped(message: Message, stretches: list[_Stretch], announced: bool) -> Iterator[Span]:
    """Numbers that fail the checks, but are called a card or laid out like one."""
    text = message.text
    for start, end, digits, sizes, leads, _ in stretches:
        regular = len(sizes) == 1 or sizes in _PRINTED or (sizes[0] == 4 and 3 <= min(sizes[:-1]) <= max(sizes) <= 6)
        index = message.index_at(start)
        if not regular or digits[0] == "0" or text[start - 1 : start] == "+" or message.label_before(index):
            continue
        if not leads and sizes not in _PRINTED and len(sizes) > 1:
            continue
        if sizes == (4, 4, 4, 4, 3) and not digits.startswith(NAPAS):
            continue  # the last three are a CVV
        likely = digits[0] in "23456" or digits.startswith(NAPAS)
        laid_out = sizes in _PRINTED and len(sizes) > 2 and _BRAND.fullmatch(digits)
        dated = likely and EXPIRY.search(text[end : end + 10]) and len(digits) in (15, 16)
        if announced or laid_out or dated or is_called_card(message, index, message.index_at(end - 1), likely):
            yield Span(start, end, "card")


def is_called_card(message: Message, first: int, last: int, likely: bool) -> bool:
    tokens = message.tokens
    before = [token for token in tokens[max(first - _REACH, 0) : first + 1] if not token.is_slight or token.roles]
    for distance, token in enumerate(reversed(before)):
        if "card names" in token.roles or ("card maybe" in token.roles and (likely or distance <= 1)):
            # Without its diacritics a cue may be another language's commonest word, so it must be close.
            if "card names" in token.roles or "filler" not in token.roles or not token.text.isascii():
                return True
            return all(each.is_slight for each in before[len(before) - distance : -1])
        if token.is_label:
            break
    after = tokens[last + 1 : last + 5]
    return likely and any(
        "card names" in t.roles or "cvv names" in t.roles or ("card maybe" in t.roles and not t.is_slight)
        for t in after
    )
