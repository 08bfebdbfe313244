"""The numbers in a message, each with its unit, and whether it is one exact amount."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from heapq import merge
from itertools import islice

from ghinho.fields import Field
from ghinho.fields.numerals import Number, numerals
from ghinho.language.languages import Languages
from ghinho.language.lexicon import listed
from ghinho.language.text import Phrases, fold, words
from ghinho.understanding.message import Message

CLOCK = "clock"  # the list of `numbers.units` that makes an amount a time of day
PERIODS = frozenset({"hour", "day", "week", "month", "year"})
_REACH = 40  # characters
_TOO_MANY = 1_000_000  # for a count of things or people
_MOST = 60  # numbers in a message; more is a pasted table
# Each unit of `numbers.units` that is a whole count of a smaller one.
_MULTIPLES = {"year": ("month", 12), "week": ("day", 7), "hour": ("minute", 60)}


@dataclass(frozen=True)
class Measure:
    value: Decimal
    scale: int
    raw: str  # the number as typed, without its unit
    first: int  # with its unit, it is words[first:last]
    last: int
    units: frozenset[str] | None  # the lists that hold its unit, or "=" and its spelling; empty for an unlisted noun
    exact: bool = True  # not a range, a bound or a guess

    def counted_in(self, units: frozenset[str]) -> Decimal | None:
        """Its value in one of these units, if it has one."""
        own = self.units or frozenset()
        if own & units:
            return self.value
        for larger, (smaller, count) in _MULTIPLES.items():
            if larger in own and smaller in units and CLOCK not in own:
                return self.value * count
            if smaller in own and larger in units and not self.value % count:
                return self.value / count
        return None


def measures(message: Message, slang: bool = False) -> list[Measure]:
    """Those among the free words. The two ends of a range are one, which is not exact."""
    found: list[Measure] = []
    numbers = list(islice(_numbers(message, slang), _MOST + 1))
    for number in numbers if len(numbers) <= _MOST else ():
        measure = _measure(message, number)
        if measure is None or (found and measure.first < found[-1].last):
            continue
        if found and (both := _joined(message, found[-1], measure)):
            found[-1] = both
        else:
            found.append(measure)
    return [_hedged(message, each) for each in found if _has_a_reason(message, each)]


def _numbers(message: Message, slang: bool) -> Iterator[Number]:
    """Those that are no part of a code, a fraction or a time, and whose words are in the message's language."""
    text, read = message.text, numerals(message.languages)
    for number in merge(read.find(text, slang), _articles(message), key=lambda each: (each.start, -each.end)):
        before, after = text[max(0, number.start - 2) : number.start], text[number.end : number.end + 2]
        if re.search(r"(?:[\w/]|\d:|[^\W\d]{2}-)\Z", before) or re.match(r"[/:]\d", after):
            continue
        spoken = text[number.start : number.end]
        is_foreign = number.language is not None and message.language not in (number.language, None)
        if number.language and number.value < 0 and number.language != message.language and spoken.isascii():
            rest = number.start + len(spoken.split()[0])  # "am 25" has no sign
            for each in read.find(text[rest : number.end], slang):
                yield each._replace(start=rest + each.start, end=rest + each.end)
        elif not is_foreign or " " in spoken:
            yield number


def _articles(message: Message) -> Iterator[Number]:
    """The "a" of "a year", unless it makes a rate of the amount before it."""
    ones = message.languages.merged("numbers", code=message.language).get("one", ()) if message.language else ()
    for i, word in enumerate(message.typed):
        if word.folded in ones and (message.opens(i) or message.tags[i - 1]) and not message.in_phrase[i]:
            unit = listed_unit(message, word.end)
            if unit and unit[0] & PERIODS:
                yield Number(Decimal(1), word.start, word.end, 1, message.language, True)


def _measure(message: Message, number: Number) -> Measure | None:
    units, end = _unit_after(message, number.end)
    if units and number.scale >= _TOO_MANY and not units.isdisjoint(("item", "person")):
        units, end = None, number.end  # the "con" of "16tr5 con vay 30tr" is another word
    value, raw = number.value, message.text[number.start : number.end]
    if units and (half := _phrase_at(message, end, listed(message.languages, "numbers"), "and_half")):
        value, end = value + Decimal("0.5"), half[1]  # "2 ký rưỡi"
    covered = message.words_in(number.start, end)
    if not covered or not all(map(message.is_free, covered)):
        return None
    first = covered[0]
    if message.text[end : end + 1] == "%":
        units = frozenset({"percent", "=%"})
    elif not units and "$" in message.text[max(0, number.start - 1) : end + 1]:
        units = frozenset({"usd", "=$"})
    elif not units and number.scale == 1 and 0 <= value <= 31 and _is_a_time(message, first):
        units = frozenset({CLOCK})
    return Measure(value, number.scale, raw, first, covered[-1] + 1, units, number.sure)


def _is_a_time(message: Message, first: int) -> bool:
    """Whether the word before makes it an hour or a day, as in "at 7" and "thứ 7"."""
    if lead(message, first, "before_time") is None:
        return False
    return all(field.type != "number" for field in message.form.named_by(message.tags[first - 1]))


def period_after(message: Message, measure: Measure) -> frozenset[str]:
    """The units of time that an amount is earned or paid by, as in "5 triệu một tuần"."""
    end = message.typed[measure.last - 1].end
    per = _phrase_at(message, end, listed(message.languages, "numbers"), "per")
    start = per[1] if per else end + 1 if message.text[end : end + 1] == "/" else None
    unit = listed_unit(message, start) if start else None
    return unit[0] & PERIODS if unit else frozenset()


def _unit_after(message: Message, end: int) -> tuple[frozenset[str] | None, int]:
    """A listed unit, or any other letters that are typed against the number or are all that follows it."""
    if unit := listed_unit(message, end):
        return unit
    if re.match(r"h\d", message.folded[end : end + 2]):
        return frozenset({CLOCK}), end
    i = next((i for i, word in enumerate(message.typed) if word.end > end), None)
    if i is None or message.text[end : message.typed[i].start] not in ("", " "):
        return None, end
    is_noun = message.text[end - 1].isdigit() and message.is_free(i) and not message.tags[i]
    is_noun = is_noun and message.typed[i].text.isalpha() and (message.closes(i + 1) or message.has(i + 1, "filler"))
    is_noun = is_noun and not _phrase_at(message, end, listed(message.languages, "numbers"), "vague_after")
    return (frozenset(), message.typed[i].end) if message.typed[i].start < end or is_noun else (None, end)


def listed_unit(message: Message, end: int) -> tuple[frozenset[str], int] | None:
    """The unit that follows a position in the text, and where it ends."""
    return _phrase_at(message, end, _unit_phrases(message.form.fields, message.languages))


def _phrase_at(message: Message, end: int, phrases: Phrases, label: str = "") -> tuple[frozenset[str], int] | None:
    after = message.text[end : end + _REACH]
    found = [each for each in phrases.find(words(after)) if after[: each.start] in ("", " ", "-")]
    found = [each for each in found if not label or each.label == label]
    reach = max((each.end for each in found), default=0)
    return (frozenset(each.label for each in found if each.end == reach), end + reach) if found else None


def lead(message: Message, first: int, label: str) -> int | None:
    """Where a phrase of a list under `numbers` starts, if it ends just before the word."""
    start = max(0, first - 3)
    found = (
        []
        if first < 1 or message.opens(first)
        else listed(message.languages, "numbers").longest(message.typed[start:first])
    )
    return next((start + each.first for each in found if each.label == label and start + each.last == first), None)


def _joined(message: Message, low: Measure, high: Measure) -> Measure | None:
    """Two measures as one: the ends of a range, or "1 năm 6 tháng"."""
    link = message.typed[low.last : high.first]
    gap = message.gaps[high.first].strip()
    if not link and not gap and low.units and high.units and not low.units & high.units:
        count = low.counted_in(high.units)
        return replace(high, value=count + high.value, first=low.first) if count and count > low.value else None
    if (low.units and high.units and not low.units & high.units) or len(link) > 2:
        return None
    if link:
        found = listed(message.languages, "numbers").find(link)
        labels = {each.label for each in found if each.last - each.first == len(link)}
        spans = "to" in labels and not message.has_anywhere("change", "wrong")
        spans |= message.has(low.last, "and") and lead(message, low.first, "between") is not None
        spans |= len(link) == 1 and message.has(low.last, "or")
    elif gap in ("", ","):  # "hai ba triệu"
        size = high.value / high.scale
        steps = {size - low.value, size / 10 - low.value, size / 100 - low.value}
        spans = low.units is None and low.scale == 1 and not steps.isdisjoint((1,) if gap else (1, 2, 3, 5, 10))
    else:
        spans = gap in ("-", "–", "—", "~") and (low.value < abs(high.value) or low.scale == 1)
        spans &= "\n" not in message.gaps[high.first]
    return replace(high, first=low.first, units=high.units or low.units, exact=False) if spans else None


def _hedged(message: Message, measure: Measure) -> Measure:
    """With the word that makes it a bound or a guess: "hơn 20 triệu", "hai mươi mấy"."""
    lasts = bool(measure.units and measure.units & PERIODS) and lead(message, measure.first, "during") is not None
    before = listed(message.languages, "numbers", "talk").find(message.typed[: max(0, measure.first - 1)][-5:])
    is_new_level = any(each.label == "adjusting" for each in before) and message.has(measure.first - 1, "is")
    first = None if lasts or is_new_level else lead(message, measure.first, "vague")
    first = None if _adds_to_nothing(message, measure) else first
    if first is not None and not message.joined[first]:
        return replace(measure, first=first, exact=False)
    end = message.typed[measure.last - 1].end
    if after := _phrase_at(message, end, listed(message.languages, "numbers"), "vague_after"):
        return replace(measure, last=message.words_in(end, after[1])[-1] + 1, exact=False)
    return replace(measure, exact=False) if message.text[end : end + 1] == "+" else measure


def _adds_to_nothing(message: Message, measure: Measure) -> bool:
    """As "vay thêm 10 triệu" does in a new case: the field named before "more" holds nothing to add to."""
    i = measure.first - 1
    named = message.form.named_by(message.tags[i - 1]) if i > 0 else []
    adds = named and any(
        each.label == "and" for each in listed(message.languages, "numbers", "people").find(message.typed[i : i + 1])
    )
    return bool(adds) and not any(field.name in message.situation.known for field in named)


def _has_a_reason(message: Message, measure: Measure) -> bool:
    """Whether it is meant as a number. A word that also means something else needs a unit, or a clause to itself."""
    if not measure.raw.isalpha() or not measure.exact:
        return True
    i, known = measure.first, listed(message.languages, "numbers")
    if measure.units:
        return not message.joined[i] and not (message.has(i, "wait") and message.in_phrase[i])
    labels = {each.label for each in known.find(message.typed[i : i + 1])}
    if message.in_phrase[i] or "half" in labels or (message.is_capitalized(i) and not message.opens(i)):
        return False
    if "homonyms" not in labels:
        return True
    first = next((j for j in range(i, 0, -1) if message.breaks[j]), 0)
    last = next((j for j in range(i + 1, len(message)) if message.breaks[j]), len(message))
    owned = i + 1 < last and message.has(i + 1, "self") and message.has(i, "relation", "other")
    promised = message.has_in(range(first, last), "give", "defer")
    return (
        not owned
        and not promised
        and all(j == i or message.is_plain(j) or message.has(j, "only") for j in range(first, last))
    )


@lru_cache(maxsize=64)
def _unit_phrases(fields: tuple[Field, ...], languages: Languages) -> Phrases:
    own = {f"={unit}": [unit] for field in fields for unit in field.units or _counted(field, languages)}
    return Phrases(languages.merged("numbers", "units") | own)


def _counted(field: Field, languages: Languages) -> list[str]:
    """What a number field's label counts, as "rooms" in "number of rooms"."""
    if field.type != "number" or field.is_money(languages):
        return []
    counting = listed(languages, "numbers")
    return [
        cue[match.end :].strip()
        for cue in field.cues
        for match in counting.longest(words(cue))
        if match.label == "counting" and fold(cue[match.end :].strip())
    ]


@lru_cache(maxsize=256)
def units_of(field: Field, languages: Languages) -> frozenset[str]:
    """What the field is counted in: its `unit` in any spelling, or else what its label counts."""
    known = listed(languages, "numbers", "units")
    if field.units:
        return frozenset(name for unit in field.units for name in (f"={unit}", *known.labels(unit)))
    nouns = _counted(field, languages) or [cue for cue in field.cues if _is_a_unit(cue, known)]
    named = {match.label for noun in nouns for match in known.longest(words(noun)) if not match.first}
    return frozenset(named | {f"={noun}" for noun in nouns})


def _is_a_unit(cue: str, known: Phrases) -> bool:
    return any((match.start, match.end) == (0, len(cue)) for match in known.find(words(cue)))
