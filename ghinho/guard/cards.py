"""Card numbers in any grouping, and the expiry date and CVV beside them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from stdnum import luhn

from ghinho.guard.message import Message, Span, Token
from ghinho.guard.shapes import is_counted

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
_NAPAS = "9704"  # some of these cards fail the Luhn check
_PRINTED = {(4, 4, 4, 4), (4, 4, 4, 4, 3), (4, 6, 5), (4, 6, 4), (4, 4, 4, 3), (8, 8)}
_SHORTEST, _LONGEST = 13, 19
_DATE_OR_PRICES = re.compile(
    r"(?:\d\d?/\d\d?/|\d\d?-\d\d?-|\d\d?\.\d\d?\.)20\d\d\W.*|(?:\d{1,3}(?:[.,]\d{3})*[.,]\d00\b\W*)+", re.DOTALL
)
_WITH_PHONE = re.compile(r"(?:0|84)\d{9}(\d{15,16})|(\d{15,16})0\d{9}")
_EXPIRY = re.compile(r"(?<![\d/.-])(?:0?[1-9]|1[0-2]) ?[/.|-] ?(?:20)?[1-4]\d(?!\d|[.,]\d)")
_BARE_EXPIRY = re.compile(r"(?:0[1-9]|1[0-2]) ?(?:20)?[1-4]\d(?!\d)|20[2-4]\d[/-][01]\d(?![\d/-])")
_CVV = re.compile(r"[ /-]{0,3}(\d{3,4})(?![\w/]|[.,:]\d| \d{3}(?!\d))")
_REACH = 10


def find_cards(message: Message, expecting: str | None) -> list[Span]:
    spans = []
    for run in _RUN.finditer(message.text):
        if len(run[0]) >= _SHORTEST:
            groups = [(run.start() + g.start(), run.start() + g.end()) for g in re.finditer(r"\d+", run[0])]
            spans += list(_valid(message, groups)) or list(_mistyped(message, groups, expecting == "card"))
    return spans


def _windows(text: str, groups: list[tuple[int, int]]) -> Iterator[tuple[int, int, str]]:
    """Each stretch groups[first:last] that has as many digits as a card, and stands out from the rest."""
    parts = [text[start:end] for start, end in groups]
    gaps = ["", *(text[a[1] : b[0]] for a, b in pairwise(groups)), ""]  # gaps[i] comes before parts[i]
    for first in range(len(parts)):
        digits = ""
        for last in range(first + 1, min(first + _LONGEST, len(parts)) + 1):
            digits += parts[last - 1]
            if len(digits) > _LONGEST:
                break
            if len(digits) < _SHORTEST:
                continue
            inner = gaps[first + 1 : last]
            opens = gaps[first] not in inner or len(parts[first - 1]) >= 9
            closes = gaps[last] not in inner or len(parts[last]) >= 9 or gaps[last + 1] == "/"
            if (opens and closes) or tuple(map(len, parts[first:last])) in _PRINTED:
                yield first, last, digits


def _valid(message: Message, groups: list[tuple[int, int]]) -> Iterator[Span]:
    """Numbers that a brand could have issued."""
    text = message.text
    for first, last, digits in _windows(text, groups):
        napas = digits.startswith(_NAPAS)
        whole = last - first == len(groups)
        if not _BRAND.fullmatch(digits) or not (luhn.is_valid(digits) or (napas and (whole or len(digits) == 16))):
            continue
        start, end = groups[first][0], groups[last - 1][1]
        sizes = tuple(b - a for a, b in groups[first:last])
        if sizes not in _PRINTED and not napas:
            if (len(sizes) == 1 or len(digits) != 16) and _is_labelled(message, message.index_at(start), digits):
                continue
            if not whole and len(sizes) > 1 and (max(sizes) >= 9 or len(digits) not in (15, 16)):
                continue  # a phone number and its neighbour
            if _DATE_OR_PRICES.fullmatch(text, start, end) or text[max(start - 2, 0) : start] == "0.":
                continue
        yield Span(start, end, "card")
    for start, end in groups:
        if end - start > _LONGEST and (glued := _WITH_PHONE.fullmatch(text, start, end)):
            part = 1 if glued[1] else 2
            if _BRAND.fullmatch(glued[part]) and luhn.is_valid(glued[part]):
                yield Span(*glued.span(part), "card")


def _is_labelled(message: Message, index: int, digits: str) -> bool:
    """Whether the number is called an order, a parcel or the like: one in ten of those passes the Luhn check."""
    usual = len(digits) == 16 or digits.startswith(("34", "37"))  # then the label must be right beside it
    for at in range(index - 1, max(index - 5, -1), -1):
        token = message.tokens[at]
        if message.tokens[at + 1].after_pause or _is_card_cue(token):
            break
        if "other" in token.roles:
            return True
        if usual and "link" not in token.roles and "brand" not in token.roles:
            break
    return False


def _is_card_cue(token: Token) -> bool:
    return "card names" in token.roles or "card maybe" in token.roles


def _mistyped(message: Message, groups: list[tuple[int, int]], announced: bool) -> Iterator[Span]:
    """Numbers that fail the checks, but are called a card or laid out like one."""
    text = message.text
    for first, last, digits in _windows(text, groups):
        start, end = groups[first][0], groups[last - 1][1]
        sizes = tuple(b - a for a, b in groups[first:last])
        regular = len(sizes) == 1 or sizes in _PRINTED or (sizes[0] == 4 and 3 <= min(sizes[:-1]) <= max(sizes) <= 6)
        index = message.index_at(start)
        if not regular or digits[0] == "0" or text[start - 1 : start] == "+" or message.label_before(index):
            continue
        if first and sizes not in _PRINTED and len(sizes) > 1:
            continue
        if sizes == (4, 4, 4, 4, 3) and not digits.startswith(_NAPAS):
            continue  # the last three are a CVV
        likely = digits[0] in "23456" or digits.startswith(_NAPAS)
        laid_out = sizes in _PRINTED and len(sizes) > 2 and _BRAND.fullmatch(digits)
        dated = likely and _EXPIRY.search(text[end : end + 10]) and len(digits) in (15, 16)
        if announced or laid_out or dated or _is_called_card(message, index, message.index_at(end - 1), likely):
            yield Span(start, end, "card")


def _is_called_card(message: Message, first: int, last: int, likely: bool) -> bool:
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


def find_card_details(message: Message, expecting: str | None) -> list[Span]:
    """Expiry dates and unnamed CVVs. Alone they are a date and a number; they count beside a card."""
    follows_card = expecting in ("cvv", "expiry")
    if not follows_card and not message.markers & {"card", "cvv"}:
        return []
    tokens, spans = message.tokens, []
    anchors = [at for at, token in enumerate(tokens) if token.marker in ("card", "cvv", "expiry")]
    near = {at for anchor in anchors for at in range(anchor - 2, anchor + _REACH)}
    if follows_card:
        near.update(range(3))
    named = {at for cue in message.cues if cue.kind == "expiry" for at in _value_after(message, cue.last)}
    for at, token in enumerate(tokens):
        if not token.text[0].isdigit() or (spans and token.start < spans[-1].end):
            continue
        date = _EXPIRY.match(message.text, token.start)
        if date and re.match(r"[/.-]\d\d(?:\d\d)?(?!\d)", message.text[date.end() : date.end() + 6]):
            date = None  # a whole date, with its day
        previous = tokens[at - 1].marker if at else None
        if not date and (at in named or (previous == "card" and " " not in token.text[:4])):
            date = _BARE_EXPIRY.match(message.text, token.start)
        if date and (at in named or (at in near and not _is_something_else(message, at))):
            spans.append(Span(*date.span(), "expiry"))
    for at in anchors:
        if tokens[at].marker != "cvv" and not any(token.marker == "cvv" for token in tokens[at : at + 3]):
            for index in _value_after(message, at + 1):
                code = _CVV.match(message.text, tokens[index].start)
                if code and not is_counted(message, index) and not code[1].endswith("00") and index not in named:
                    spans.append(Span(*code.span(1), "cvv"))
    taken = {span.start for span in spans if span.kind == "expiry"}
    return [span for span in spans if span.kind == "expiry" or span.start not in taken]


def _value_after(message: Message, start: int) -> list[int]:
    """The first token from `start` that carries meaning, if it is close."""
    close = range(start, min(start + 5, len(message.tokens)))
    return [at for at in close if not message.tokens[at].is_slight and not message.has(at, "joiner")][:1]


def _is_something_else(message: Message, index: int) -> bool:
    return bool(message.label_before(index)) or message.has(index - 1, "aside") or is_counted(message, index)
