"""Candidates for a number field. The unit after an amount belongs to it, and says which fields it can fill."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ghinho.fields import Field, Invalid
from ghinho.fields.quantities import numerals
from ghinho.language.languages import Languages
from ghinho.language.lexicon import listed
from ghinho.language.text import Phrases, fold, words
from ghinho.understanding.message import Candidate, Message

_UNIT_REACH = 40  # characters
_CLOCK = "clock"  # the list of `numbers.units` that makes an amount a time of day


class _Unit(NamedTuple):
    names: frozenset[str]  # the lists of `numbers.units` that hold it, or else its own spelling
    end: int


def offer_amounts(message: Message) -> None:
    """Amounts where a number is expected, and anywhere when they bear a field's own unit."""
    fields = [field for field in message.form.fields if field.type == "number"]
    expected = [field for field in fields if message.expects(field)]
    for start, end in list(_amounts(message)) if fields else ():
        unit = _unit_after(message, end)
        owners = [field for field in fields if unit and unit.names & _units_of(field, message.languages)]
        if not expected and not any(field.units for field in owners):
            continue
        covered = message.words_in(start, unit.end if unit else end)
        if not covered or not all(map(message.is_free, covered)):
            continue
        candidate = Candidate(("number",), covered[0], covered[-1] + 1, message.text[start:end])
        if unit:
            takers = owners or [field for field in fields if _takes_any(field, unit, message.languages)]
            candidate.among = frozenset(field.name for field in takers or expected)
            candidate.flaw = None if takers else _wrong_unit(expected[0])
        message.offer(candidate)


def is_measured(message: Message, start: int, end: int) -> bool:
    """Whether a long run of digits is an amount, and no id: a listed unit follows it."""
    if "number" not in message.form.types or message.text[start] in "0+(":
        return False
    return bool(_listed_unit(message, end))


def _amounts(message: Message) -> Iterator[tuple[int, int]]:
    """Those in digits, or else those spelled out in the message's own language."""
    matches = list(numerals(message.languages).pattern.finditer(message.folded))
    own = message.languages.merged("numbers", "spelled", code=message.language)
    spelled = {fold(word) for group in own.values() for word in group}
    for match in [match for match in matches if match["digits"]] or matches:
        first = (message.words_in(*match.span()) or [0])[0]
        if match["digits"] or (match["word"] in spelled and not message.in_phrase[first]):
            yield match.span()


def _unit_after(message: Message, end: int) -> _Unit | None:
    """A listed unit, or any other letters that are typed against the amount or are all that follows it."""
    if unit := _listed_unit(message, end):
        return unit
    i = next((i for i, word in enumerate(message.typed) if word.end > end), None)
    if i is None or message.text[end : message.typed[i].start] not in ("", " "):
        return None
    is_noun = message.text[end - 1].isdigit() and message.is_free(i) and not message.tags[i]
    is_noun = is_noun and message.typed[i].text.isalpha() and (message.closes(i + 1) or message.has(i + 1, "filler"))
    return _Unit(frozenset(), message.typed[i].end) if message.typed[i].start < end or is_noun else None


def _listed_unit(message: Message, end: int) -> _Unit | None:
    after = message.text[end : end + _UNIT_REACH]
    phrases = _unit_phrases(message.form.fields, message.languages)
    found = [match for match in phrases.longest(words(after)) if after[: match.start] in ("", " ")]
    return _Unit(frozenset(match.label for match in found), end + found[0].end) if found else None


@lru_cache(maxsize=64)
def _unit_phrases(fields: tuple[Field, ...], languages: Languages) -> Phrases:
    own = {f"={unit}": [unit] for field in fields for unit in field.units}
    return Phrases(languages.merged("numbers", "units") | own)


@lru_cache(maxsize=256)
def _units_of(field: Field, languages: Languages) -> frozenset[str]:
    """What the field is counted in: its `unit` in any spelling, or else what its label counts ("number of days")."""
    known = listed(languages, "numbers", "units")
    if field.units:
        return frozenset(name for unit in field.units for name in (f"={unit}", *known.labels(unit)))
    counted = listed(languages, "numbers").longest
    return frozenset(
        unit.label
        for typed in map(words, field.cues)
        for count in counted(typed)
        for unit in known.longest(typed)
        if count.label == "counting" and unit.first == count.last
    )


def _takes_any(field: Field, unit: _Unit, languages: Languages) -> bool:
    """A field that names no unit takes any but a time of day. One that only implies its unit takes unlisted nouns."""
    if field.units or _CLOCK in unit.names:
        return False
    return not unit.names or not _units_of(field, languages)


def _wrong_unit(field: Field) -> Invalid:
    return Invalid("wrong_unit", unit=field.units[0]) if field.units else Invalid("counts_something_else")
