"""How much a token looks like a secret of each kind, before any cue is weighed."""

import re
from enum import IntEnum

from ghinho.guard.message import Message, Span
from ghinho.language.text import fold, words


class Fit(IntEnum):
    """How much a token looks like a secret. `claims` adds it to a `Tie`, so the numbers matter."""

    NONE = -9
    ODD = 0  # an email address as a password
    DOUBTFUL = 1  # as likely a price, a phone number or an order
    FAIR = 2
    GOOD = 3
    TYPICAL = 4


class Tie(IntEnum):
    """How closely the words tie a token to a cue."""

    FAR = 0  # in another clause
    NEAR = 1  # "the PIN fails with 4829"
    LINKED = 2  # "the PIN that came by post is 4829"
    BESIDE = 3  # "PIN 4829"
    STATED = 4  # "my PIN is 4829"


_NUMBER = re.compile(r"\d+(?:[ .-]+\d+)*")
_DATE = re.compile(r"\d{1,2}([/.-])\d{1,2}\1(?:19|20)?\d\d|\d{4}-\d\d-\d\d|\d{1,2}/\d{1,4}")
_YEAR = re.compile(r"(?:19[5-9]|20[0-3])\d")
_QUANTITY = re.compile(r"[$+~]?\d+(?:[.,:/-]\d+)*([^\W\d_]*)\d{0,3}(?:/\w+)?[%+$]?")
_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)*\.[a-zA-Z]{2,}|[a-z][a-z\d.-]*\.[a-z]{2,4}(?:/.*)?")
_REFERENCE = re.compile(r"#\w+|[A-Z\d]+(?:[-_/#.][A-Z\d]+)*|v?\d+(?:\.\d+)+")
_SHOUTED = re.compile(r"(?=.*[AEIOUY])[A-Z]{3,}\d{2,4}")  # a word and a year, unlike most order numbers
_UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", re.IGNORECASE)
_SYMBOL = re.compile(r"[@#$%^&*!+~?]")
_LETTERS = re.compile(r"[^\W\d_]+")
_NUMBERED = re.compile(r"([^\W\d_]+)[-#_.]?\d[^\W_]*")  # "iphone15", "order#12"
_LENGTHS = {"cvv": (3, 4), "pin": (4, 5, 6, 7, 8), "otp": (4, 5, 6, 7, 8)}
_WORD_ROLES = {"talk", "unit", "aside", "joiner", "closer", "denial", "password maybe"}
_MOST_PIECES = 24
_LONGEST_PASSWORD = 200


def fit(message: Message, index: int, kind: str) -> Fit:
    token = message.tokens[index]
    if token.marker or len(token.text) < 3:
        return Fit.NONE
    if kind == "key":
        return _fit_as_key(token.text)
    if token.text.isalpha():
        return Fit.NONE  # see `passphrases`
    found = _fit_as_password(message, token.text) if kind == "password" else _fit_as_code(token.text.strip("!*"), kind)
    if found > Fit.NONE and _NUMBER.fullmatch(token.text) and is_counted(message, index):
        # Many units are spelled like other words, so they only cast doubt on the likeliest codes.
        return Fit.DOUBTFUL if found >= Fit.FAIR else Fit.NONE
    return found


def is_counted(message: Message, index: int) -> bool:
    """Whether a unit follows the token."""
    return message.has(index + 1, "unit") and message.tokens[index + 1].gap == " "


def is_wordy(message: Message, index: int) -> bool:
    """Whether the token is a password as most people make one: a word or two, and digits."""
    text = message.tokens[index].text
    return len(text) >= 8 and sum(map(str.islower, text)) >= 4 and fit(message, index, "password") >= Fit.GOOD


def is_phone(text: str) -> bool:
    return re.fullmatch(r"[0+](?:[ .-]?\d){9,12}", text) is not None


def is_strange(message: Message, index: int) -> bool:
    """Whether the token is letters alone, yet no word that the languages know."""
    token = message.tokens[index]
    word = token.text.rstrip("!")
    if not word.isalpha() or len(word) < 3 or token.is_slight or token.is_label:
        return False
    return token.roles.isdisjoint(_WORD_ROLES) and not message.vocabulary.is_ordinary(fold(word))


def _fit_as_code(text: str, kind: str) -> Fit:
    if kind == "otp" and re.fullmatch(r"[A-Z]-\d{6}", text):
        return Fit.TYPICAL
    if not _NUMBER.fullmatch(text):
        mixed = kind == "otp" and re.fullmatch(r"(?=.*\d[A-Za-z]+\d|.*[A-Za-z]\d+[A-Za-z])[A-Za-z\d-]{5,9}", text)
        return Fit.DOUBTFUL if mixed else Fit.NONE
    digits = re.sub(r"\D", "", text)
    if len(digits) not in _LENGTHS.get(kind, ()) or (_DATE.fullmatch(text) and len(digits) > 6):
        return Fit.NONE
    if _is_round(digits) or _YEAR.fullmatch(digits) or "." in text:
        return Fit.DOUBTFUL
    if kind == "otp":
        return Fit.TYPICAL if len(digits) == 6 else Fit.FAIR
    if kind == "cvv":
        return Fit.GOOD if len(digits) == 3 else Fit.FAIR
    return Fit.GOOD if len(digits) in (4, 6) else Fit.DOUBTFUL


def _is_round(digits: str) -> bool:
    return digits[0] != "0" and digits.endswith("00" if len(digits) <= 4 else "000")


def _fit_as_password(message: Message, text: str) -> Fit:
    core = text.rstrip("!")
    if len(text) < 4:
        return Fit.ODD if text.isdigit() else Fit.NONE
    if len(text) > _LONGEST_PASSWORD:
        return Fit.DOUBTFUL
    if core.isalpha():
        return Fit.NONE
    if _DATE.fullmatch(core) or _ADDRESS.fullmatch(core):
        return Fit.ODD
    if _NUMBER.fullmatch(core):
        digits = re.sub(r"\D", "", core)
        if is_phone(core) or _is_round(digits) or len(digits) < 6 or "." in core:
            return Fit.DOUBTFUL
        return Fit.GOOD if len(digits) <= 9 else Fit.FAIR
    quantity = _QUANTITY.fullmatch(core)
    if quantity and (not quantity[1] or "unit" in message.vocabulary.labels(quantity[1])):
        return Fit.ODD if len(core) >= 7 and core.isalnum() else Fit.NONE
    has_digit, has_symbol = any(map(str.isdigit, core)), _SYMBOL.search(core) is not None
    if not has_digit and not has_symbol:  # words with hyphens, dots or underscores between them
        parts = [word.folded for word in words(core)]
        if "'" in core or (len(parts) < 3 and "_" not in core and any(map(message.vocabulary.is_ordinary, parts))):
            return Fit.NONE
        return Fit.NONE if "/" in core else Fit.DOUBTFUL
    if _REFERENCE.fullmatch(core) or _UUID.fullmatch(core):
        return Fit.FAIR if _SHOUTED.fullmatch(core) else Fit.DOUBTFUL
    if (numbered := _NUMBERED.fullmatch(core)) and "other" in message.vocabulary.labels(numbered[1]):
        return Fit.DOUBTFUL
    if has_symbol and (has_digit or core != core.lower()) and _LETTERS.search(core):
        return Fit.TYPICAL
    return Fit.GOOD if len(text) >= 6 else Fit.FAIR


def _fit_as_key(text: str) -> Fit:
    if len(text) < 8 or not text.isascii() or " " in text or _DATE.fullmatch(text) or _ADDRESS.fullmatch(text):
        return Fit.NONE
    has_digit, has_letter = any(map(str.isdigit, text)), any(map(str.isalpha, text))
    if has_digit and has_letter:
        if len(text) < 16:
            return Fit.ODD if _REFERENCE.fullmatch(text) else Fit.DOUBTFUL
        return Fit.FAIR if _UUID.fullmatch(text) else Fit.GOOD
    return Fit.DOUBTFUL if len(text) >= 20 else Fit.ODD if len(text) >= 16 else Fit.NONE


def value_span(message: Message, index: int, kind: str) -> Span:
    """The token, and for a password or a key what is attached to it, since they can hold any symbol."""
    tokens, last = message.tokens, index
    if kind in ("password", "key"):
        for at in range(index + 1, min(index + _MOST_PIECES, len(tokens))):
            token = tokens[at]
            is_name = at + 1 < len(tokens) and tokens[at + 1].gap[:1] in (":", "=") and token.text.isalpha()
            is_prose = len(token.text) > 1 and token.text.isalpha() and (token.roles or not is_strange(message, at))
            if re.search(r'[\s"]', token.gap) or token.marker or is_name or is_prose:
                break
            last = at
    end = tokens[last].end
    while kind == "key" and message.text[end : end + 1] == "=" and end - tokens[last].end < 2:
        end += 1
    return Span(tokens[index].start, end, kind)
