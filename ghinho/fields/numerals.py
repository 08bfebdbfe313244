"""A grammar of numbers in digits, words and slang. A number is read to its end, or marked as unsure."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache, lru_cache
from typing import NamedTuple

from ghinho.fields.invalid import Invalid
from ghinho.language.languages import Languages
from ghinho.language.text import Phrases, Word, fold, words

_ATOM = re.compile(
    r"(?<![\d.,])[1-9][0-9]{0,2}(?: [0-9]{3})* 000(?![0-9])|[0-9]+(?:[.,][0-9]+)*|[^\W\d_]+(?:['’][^\W\d_]+)*"
)
_GROUPED = re.compile(r"(-?[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")
MONEY_UNITS = ("vnd", "usd", "other_money")  # of `numbers.units`
_LISTS = ("tens", "half", "and_half", "skip", "point", "minus", "one", "clipping", "homonyms")
_LONGEST = 24  # characters of digits
_HALF = Decimal("0.5")


class Number(NamedTuple):
    value: Decimal
    start: int  # it is text[start:end]
    end: int
    scale: int  # its largest: 1000 in "3k5", and 1 when it has none
    language: str | None  # of its first word; None when it starts with digits
    sure: bool  # false when the word after it may belong to it, or its digits are malformed


class _Part(NamedTuple):
    value: Decimal
    last: int  # the atom after it
    scale: int = 1
    digits: str = ""  # how it reads as decimals of the scale before it, if it can


class _Parser:
    """One language's reading of a text. Methods take the index of an atom: a run of digits or of letters."""

    def __init__(self, text: str, atoms: list[Word], phrases: Phrases, slang: bool) -> None:
        self.text, self.atoms, self.slang, self.sure = text, atoms, slang, True
        self.found: dict[tuple[int, str], tuple[int, int]] = {}  # (atom, kind) → (worth, the atom after)
        for match in sorted(phrases.find(atoms), key=lambda match: match.last):
            kind, _, worth = match.label.partition(":")
            self.found[match.first, kind] = int(worth or 0), match.last

    def is_attached(self, i: int) -> bool:
        """Only a space, or a hyphen between words, parts the atom from the one before."""
        if not 0 < i < len(self.atoms):
            return False
        before, atom = self.atoms[i - 1], self.atoms[i]
        gap = self.text[before.end : atom.start]
        return gap in ("", " ", "  ") or (gap == "-" and before.text.isalpha() and atom.text.isalpha())

    def next(self, i: int, *kinds: str) -> tuple[int, int] | None:
        """The worth and end of a phrase of these kinds that goes on at `i`."""
        found = (self.found[i, kind] for kind in kinds if (i, kind) in self.found)
        return next(found, None) if self.is_attached(i) else None

    def scale(self, i: int) -> tuple[int, int] | None:
        return self.next(i, "scales") or (self.next(i, "money_scales") if self.slang else None)

    def number(self, i: int, ceiling: float = float("inf")) -> _Part | None:
        """The longest number from `i` whose scales are under the ceiling."""
        head = self._head(i)
        if head is None:
            return None
        value, i, top = head.value, head.last, 1
        while (found := self.scale(i) or (None if self.is_attached(i) else self._opening_scale(head, i))) is not None:
            if not top < found[0] < ceiling:
                break
            clips = (i, "clipping") in self.found
            top, i = found
            value *= top
            if half := self.next(i, "and_half"):
                value, i = value + top * _HALF, half[1]
            elif rest := self._rest(i, top, clips):
                value, i = value + rest.value, rest.last
        return _Part(value, i, top, head.digits if top == 1 else "")

    def _opening_scale(self, head: _Part, i: int) -> tuple[int, int] | None:
        return self.found.get((i, "scales")) if head.scale == 0 else None

    def _head(self, i: int) -> _Part | None:
        """What a scale multiplies."""
        if half := self.found.get((i, "half")):
            return _Part(_HALF, half[1])
        if (one := self.found.get((i, "one"))) and self.next(one[1], "scales") and len(self.atoms[one[1]].text) > 2:
            return _Part(Decimal(1), one[1])
        bare = self.found.get((i, "scales")) if (i, "clipping") in self.found else None
        if bare and (self.next(bare[1], "and_half") or (bare[0] == 100 and self._goes_on(bare[1]))):
            return _Part(Decimal(1), i, 0)  # "triệu rưỡi" leaves out its "one"
        head = self._small(i)
        if head is None:
            return None
        if half := self.next(head.last, "and_half"):
            return _Part(head.value + _HALF, half[1])
        if point := self.next(head.last, "point"):
            decimals, last = "", point[1]
            while len(decimals) < 6 and self.is_attached(last) and (more := self._small(last)):
                decimals, last = decimals + (more.digits or str(int(more.value))), more.last
            if decimals:
                return _Part(head.value + Decimal(f"0.{decimals}"), last)
        return head

    def _goes_on(self, i: int) -> bool:
        """Whether a larger scale follows a bare hundred, at once or after its tens: "trăm hai triệu"."""
        tens = self._small(i) if self.is_attached(i) else None
        return bool(self.next(tens.last if tens else i, "clipping"))

    def _small(self, i: int) -> _Part | None:
        """Digits, or words for less than a hundred."""
        text = self.atoms[i].text
        if text[0] in "0123456789":
            value = _decimal(text)
            self.sure &= value is not None
            if value and value < 10 and (tens := self.next(i + 1, "tens")):
                return self._with_ones(int(value * 10), tens[1])
            return _Part(value or Decimal(0), i + 1, digits=text if text.isdigit() and len(text) < 4 else "")
        if (i, "spelled") not in self.found:
            return None
        worth, last = self.found[i, "spelled"]
        if 1 < worth < 10 and (tens := self.next(last, "tens")):
            return self._with_ones(worth * 10, tens[1])
        if 1 < worth < 10 and (ones := self.next(last, "after_tens")):
            return _Part(Decimal(worth * 10 + ones[0]), ones[1], digits=f"{worth}{ones[0]}")  # "hai lăm"
        if worth >= 10 and worth % 10 == 0:
            part = self._with_ones(worth, last)
            is_a_word = worth > 10 and (i, "homonyms") in self.found and not self.atoms[i].marks  # "bam nham"
            return None if is_a_word and not (self.scale(part.last) or self.next(part.last, "unit")) else part
        return _Part(Decimal(worth), last, digits=str(worth) if worth < 10 else "")

    def _with_ones(self, tens: int, i: int) -> _Part:
        ones = self.next(i, "after_tens", "spelled")
        if ones and 0 < ones[0] < 10 and not self._is_a_unit(i):
            return _Part(Decimal(tens + ones[0]), ones[1])
        return _Part(Decimal(tens), i)

    def _is_a_unit(self, i: int) -> bool:
        """Whether a number word that is also a unit ends the number, as in "mười năm"."""
        return (i, "unit") in self.found and not (self.scale(i + 1) or self.next(i + 1, "unit", "money"))

    def _rest(self, i: int, scale: int, clips: bool) -> _Part | None:
        """What follows a scale and adds to it. A clipped rest leaves its own scale out: "2tr5", "ba triệu hai"."""
        skip = self.next(i, "skip")
        first = skip[1] if skip else i
        if not self.is_attached(first) or (first, "half") in self.found:
            return None
        rest = self.number(first, scale)
        if rest is None and (ones := self.next(first, "after_tens")):
            rest = _Part(Decimal(ones[0]), ones[1], digits=str(ones[0]))
        if rest is None or rest.value >= scale or self._starts_another(rest, scale):
            return None
        in_digits = self.atoms[first].text[0].isdigit()
        if skip and in_digits and not clips and rest.scale == 1:
            return None  # "5 million and 12"
        if not skip and not in_digits and rest.last == first + 1 and clips:
            if scale == 100 and self._is_a_unit(first):
                return None
            ends = not self.is_attached(rest.last) or self.scale(rest.last)
            priced = self.next(rest.last, "money") and len(self.atoms[rest.last].text) != 2  # "do" is seldom "đô"
            if not (ends or priced or self.next(rest.last, "closer", "unit")):
                self.sure = False  # "5 trieu sau do"
                return None
        if rest.digits and not skip and (clips or in_digits):
            return rest._replace(value=scale * Decimal(f"0.{rest.digits}"))
        if clips and rest.scale <= 100 and scale > 1000:
            return rest._replace(value=rest.value * (scale // 1000))
        return rest

    def _starts_another(self, rest: _Part, scale: int) -> bool:
        """Whether what looks like a rest has a scale or a unit of its own, as in "50 triệu 12 tháng"."""
        if following := self.scale(rest.last):
            return following[0] == scale or (scale > 100 and rest.scale == 1)
        end = self.atoms[rest.last - 1].end
        if re.match(r"[/:%]\d|%", self.text[end : end + 2]):
            return True
        is_glued = self.atoms[rest.last - 2].end == self.atoms[rest.last - 1].start  # "16tr5"
        is_small = scale >= 1000 and rest.scale == 1 and rest.value < 100
        return is_small and not is_glued and bool(self.next(rest.last, "unit"))


class Numerals:
    def __init__(self, languages: Languages) -> None:
        self._phrases = {code: _vocabulary(languages, code) for code in languages.codes}
        units = languages.merged("numbers", "units")
        named = [spelling for name in MONEY_UNITS for spelling in units.get(name, ())]
        self._money = Phrases({"unit": named, "label": languages.merged("numbers").get("money", ())})
        self.is_money = lru_cache(maxsize=256)(self._is_money)

    def _is_money(self, units: tuple[str, ...], cues: tuple[str, ...]) -> bool:
        """Whether a field with these units and names holds money, so that slang such as "5m" is an amount."""
        return any(("unit" if units else "label") in self._money.labels(each) for each in units or cues)

    def find(self, text: str, slang: bool = False) -> Iterator[Number]:
        """Every number in the text, each in the language that reads most of it."""
        atoms = _atoms(text)
        parsers = {code: _Parser(text, atoms, phrases, slang) for code, phrases in self._phrases.items()}
        i = 0
        while i < len(atoms):
            read = [found for code, parser in parsers.items() if (found := _signed(parser, code, i))]
            if not read:
                i += 1
                continue
            number, i = max(read, key=lambda each: (each[1], not each[0].sure))
            yield number

    def read(self, value: str, minimum: float | None = None, maximum: float | None = None, slang: bool = False) -> str:
        """Plain digits, with a point before any decimals."""
        number = next(self.find(value, slang), None)
        if number is None or not number.sure or (number.start, number.end) != (0, len(value)):
            raise Invalid("not_a_number")
        if minimum is not None and number.value < Decimal(str(minimum)):
            raise Invalid("below_minimum", minimum=_plain(Decimal(str(minimum))))
        if maximum is not None and number.value > Decimal(str(maximum)):
            raise Invalid("above_maximum", maximum=_plain(Decimal(str(maximum))))
        if len(plain := written(number.value)) >= _LONGEST:
            raise Invalid("not_a_number")
        return plain


def _signed(parser: _Parser, code: str, i: int) -> tuple[Number, int] | None:
    """The number at an atom with its sign, and the atom after it."""
    atom, minus = parser.atoms[i], parser.found.get((i, "minus"))
    if minus and not parser.is_attached(minus[1]):
        return None
    parser.sure = True
    if (part := parser.number(minus[1] if minus else i)) is None:
        return None
    dashed = bool(re.fullmatch(r"[\s(:=]?[-−]", parser.text[max(0, atom.start - 2) : atom.start]))
    dashed = dashed and atom.text[0].isdigit()
    value, end = -part.value if minus or dashed else part.value, parser.atoms[part.last - 1].end
    language = None if atom.text[0].isdigit() else code
    return Number(value, atom.start - dashed, end, part.scale, language, parser.sure), part.last


def _atoms(text: str) -> list[Word]:
    found = []
    for match in _ATOM.finditer(text):
        marks = "" if match[0].isascii() else words(match[0])[0].marks
        found.append(Word(match[0], fold(match[0]), marks, *match.span(), False))
    return found


def _vocabulary(languages: Languages, code: str) -> Phrases:
    """One language's number words, with every language's scales and units: chat mixes those freely."""
    own, cues = languages.merged("numbers", code=code), languages.merged("cues")
    groups: dict[str, Iterable[str]] = {kind: own.get(kind, ()) for kind in _LISTS}
    groups["clipping"] = languages.merged("numbers").get("clipping", ())
    for kind, source in (("spelled", code), ("after_tens", code), ("scales", None), ("money_scales", None)):
        groups |= {f"{kind}:{n}": group for n, group in languages.merged("numbers", kind, code=source).items()}
    units = languages.merged("numbers", "units")
    groups["money"] = [each for name in MONEY_UNITS for each in units.get(name, ())]
    groups["unit"] = [each for name, group in units.items() if name not in MONEY_UNITS for each in group]
    groups["closer"] = [each for name in ("particle", "self", "is") for each in cues.get(name, ())]
    groups["closer"] = [*groups["closer"], *own.get("closing", ())]
    return Phrases(groups)


def _decimal(digits: str) -> Decimal | None:
    """A point, comma or space before exactly three digits groups thousands; any other starts the decimals."""
    if len(digits) > _LONGEST:
        return None
    if grouped := _GROUPED.fullmatch(digits):
        return Decimal(f"{grouped[1].replace(grouped[2], '')}.{grouped[3] or 0}")
    return None if digits.count(".") + digits.count(",") > 1 else Decimal(digits.replace(",", "."))


def _plain(amount: Decimal) -> str:
    return f"{amount.normalize():f}" if amount else "0"


def written(amount: Decimal) -> str:
    """A number's normal form."""
    plain = _plain(amount)
    return plain + "0" if _GROUPED.fullmatch(plain) else plain  # 1.234 would be read back as 1234


@cache
def numerals(languages: Languages) -> Numerals:
    return Numerals(languages)
