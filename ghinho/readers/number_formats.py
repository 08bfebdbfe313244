"""A cell's value as its number format shows it (ECMA-376, 18.8.31), with English separators."""

import operator
import re
from datetime import datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"?|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|(?P<space>_.)|\*.'
    r"|\[(?P<test><[=>]?|>=?|=) *(?P<bound>-?\d+(?:\.\d+)?)\]|(?P<elapsed>\[(?:h+|m+|s+)\])|\[[^\]]*\]"
    r"|(?P<code>general|am/pm|e[+-]|y+|m+|d+|h+|s+|.)",
    re.IGNORECASE | re.DOTALL,
)
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq, "<>": operator.ne}
_DIGITS = ("0", "#", "?")
_ROUNDING = Context(prec=40, rounding=ROUND_HALF_UP)
_EPOCH = datetime(1899, 12, 30)


class _Token(NamedTuple):
    code: str  # in lower case, or empty for quoted text
    text: str


class _Section(NamedTuple):
    tokens: list[_Token]
    condition: tuple[str, Decimal] | None = None


@lru_cache(256)
def _sections(pattern: str) -> list[_Section]:
    sections = [_Section([])]
    for found in _TOKEN.finditer(pattern[:255]):
        if found["code"] == ";":
            sections.append(_Section([]))
        elif found["test"]:
            sections[-1] = sections[-1]._replace(condition=(found["test"], Decimal(found["bound"])))
        elif code := found["code"] or found["elapsed"]:
            sections[-1].tokens.append(_Token(code.lower(), code))
        elif text := " " if found["space"] else found["quoted"] or found["escaped"] or found["currency"]:
            sections[-1].tokens.append(_Token("", text))
    return sections


def show_text(text: str, pattern: str) -> str:
    tokens = _sections(pattern)[-1].tokens
    if sum(each.code == "@" for each in tokens) != 1:
        return text
    return "".join(text if each.code == "@" else each.text for each in tokens).strip()


def show_number(number: Decimal, pattern: str) -> str:
    sections = [each for each in _sections(pattern or "General")[:3] if all(code != "@" for code, _ in each.tokens)]
    usual = [(">=" if len(sections) == 2 else ">", Decimal(0)), ("<", Decimal(0))]
    for at, (tokens, condition) in enumerate(sections):
        test = condition or (usual[at] if at < len(sections) - 1 else None)
        if not test or _TESTS[test[0]](number, test[1]):
            text = " ".join(_filled(abs(number), tokens).split())
            for_negatives = test[0] == "<" and test[1] <= 0 if test else at == 1 and not sections[0].condition
            return f"-{text}" if number < 0 and not for_negatives and re.search("[1-9]", text) else text
    return f"{number:f}"


def _filled(number: Decimal, tokens: list[_Token]) -> str:
    codes = [each.code for each in tokens]
    places = [at for at, code in enumerate(codes) if code in _DIGITS]
    if not places:
        return "".join(f"{number:f}" if code == "general" else text for code, text in tokens)
    number *= 100 ** min(codes.count("%"), 2)
    shape = "".join(code or " " for code in codes[places[0] :])
    if "e+" in codes or "e-" in codes:
        return f"{number:f}"
    if fraction := re.match(r"([0#?,]+ +)?[0#?]+/(?:([1-9]\d{0,5})|([0#?]{1,6}))", shape):
        before, after = _texts(tokens[: places[0]]), _texts(tokens[places[0] + fraction.end() :])
        return before + _fraction(number, *fraction.groups()).strip() + after
    point = codes.index(".") if "." in codes else len(codes)
    decimals = [at for at in places if at > point][:10]
    commas = [at for at, code in enumerate(codes) if code == "," and at > places[0]]
    last_whole = max((at for at in places if at < point), default=-1)
    number /= 1000 ** sum(at > last_whole and (codes[at - 1] in (*_DIGITS, ",")) for at in commas)
    whole, _, rest = f"{number.quantize(Decimal(10) ** -len(decimals), context=_ROUNDING):f}".partition(".")
    needed = max((count for count, at in enumerate(decimals, 1) if codes[at] == "0"), default=0)
    rest = rest.rstrip("0").ljust(needed, "0")

    texts = ["" if at in places or at in commas else each.text for at, each in enumerate(tokens)]
    for at, digit in zip(decimals, rest, strict=False):
        texts[at] = digit
    if point < len(codes) and not rest:
        texts[point] = ""
    slots = [at for at in places if at < point]
    width = next((len(slots) - index for index, at in enumerate(slots) if codes[at] == "0"), 0)
    digits = list(whole.lstrip("0").zfill(width))
    if any(at < last_whole for at in commas):
        digits = [each + "," * (left > 0 and left % 3 == 0) for left, each in enumerate(reversed(digits))][::-1]
    for at in reversed(slots[1:]):
        texts[at] = digits.pop() if digits else ""
    first = slots[0] if slots else point
    texts[first] = "".join(digits) + texts[first]
    return "".join(texts)


def _texts(tokens: list[_Token]) -> str:
    return "".join(each.text for each in tokens)


def _fraction(number: Decimal, mixed: str | None, fixed: str | None, places: str | None) -> str:
    if fixed:
        above, below = int((number * int(fixed)).to_integral_value(ROUND_HALF_UP)), int(fixed)
    else:
        above, below = Fraction(number).limit_denominator(10 ** len(places or "?") - 1).as_integer_ratio()
    whole, above = divmod(above, below) if mixed else (0, above)
    return f"{whole or ''} {above}/{below}" if above else str(whole)


def show_time(value: datetime | time | timedelta, pattern: str) -> str | None:
    """None for a whole date or a plain time of day, which are clearer in ISO form."""
    tokens = _sections(pattern)[0].tokens
    units = [code.strip("[]")[0] if re.fullmatch(r"\[?[ymdhs]+\]?", code) else "" for code, _ in tokens]
    if {"d", "y"} <= set(units) or (isinstance(value, time) and re.fullmatch("hh?:mm(:ss)?", _texts(tokens))):
        return None
    if isinstance(value, time):
        value = datetime.combine(_EPOCH, value)
    seconds = round((value if isinstance(value, timedelta) else value - _EPOCH).total_seconds())
    moment, texts = _EPOCH + timedelta(seconds=abs(seconds)), []
    twelve = any(code == "am/pm" for code, _ in tokens)
    for at, ((code, text), unit) in enumerate(zip(tokens, units, strict=True)):
        is_minute = "".join(units[:at]).endswith("h") or "".join(units[at + 1 :]).startswith("s")
        if unit and code.startswith("["):
            text = str(abs(seconds) // {"h": 3600, "m": 60, "s": 1}[unit]).zfill(len(code) - 2)
        elif unit == "y":
            text = str(moment.year)[-2 if len(code) < 3 else 0 :]
        elif unit in ("d", "m") and len(code) > 2:
            text = moment.strftime({"ddd": "%a", "mmm": "%b"}.get(code, "%A" if unit == "d" else "%B"))
        elif unit:
            hour = (moment.hour % 12 or 12) if twelve else moment.hour
            parts = {"d": moment.day, "h": hour, "m": moment.minute if is_minute else moment.month, "s": moment.second}
            text = str(parts[unit]).zfill(len(code))
        elif code == "am/pm":
            text = "AM" if moment.hour < 12 else "PM"
        texts.append(text)
    return ("-" if seconds < 0 else "") + "".join(texts).strip()
