"""Choices that are quantities, however the quantity is put: "2 năm" picks "24 tháng"."""

from decimal import Decimal
from functools import lru_cache

from ghinho.fields import Field, Invalid
from ghinho.fields.numerals import numerals
from ghinho.language.languages import Languages
from ghinho.language.lexicon import listed
from ghinho.understanding.measures import Measure, measures
from ghinho.understanding.message import Candidate, Message

Quantities = dict[str, tuple[Decimal, frozenset[str]]]  # a choice's stored value → its number and units


@lru_cache(maxsize=256)
def quantities(field: Field, languages: Languages) -> Quantities:
    """Empty unless every choice has a wording that is a number and a listed unit."""
    found: Quantities = {}
    units = {each: name for name, group in languages.merged("numbers", "units").items() for each in group}
    for stored, wordings in field.choices:
        for wording in wordings:
            number = next(numerals(languages).find(wording), None)
            if number and not number.start and (unit := units.get(wording[number.end :].strip().lower())):
                found.setdefault(stored, (number.value, frozenset({unit})))
    return found if len(found) == len(field.choices) else {}


def offer_durations(message: Message) -> None:
    fields = [field for field in message.form.fields if field.choices and quantities(field, message.languages)]
    for measure in measures(message) if fields else ():
        for field in sorted(fields, key=lambda field: not message.expects(field)):
            if candidate := _candidate(message, field, measure):
                message.offer(candidate)
                break


def _candidate(message: Message, field: Field, measure: Measure) -> Candidate | None:
    choices, asked = quantities(field, message.languages), field == message.asked
    if asked and _counts_instalments(message, measure):
        counts = dict.fromkeys(choices, measure.value) if all("month" in units for _, units in choices.values()) else {}
    elif measure.units is None:
        spelled = asked and measure.scale == 1 and not (measure.raw.isdigit() and measure.exact)
        counts = {stored: measure.value for stored, (size, _) in choices.items() if spelled and measure.value >= size}
    else:
        counts = {s: n for s, (_, units) in choices.items() if (n := measure.counted_in(units)) is not None}
    if not counts:
        return None
    picked = [stored for stored, count in counts.items() if count == choices[stored][0]]
    candidate = Candidate(("choice",), measure.first, measure.last, "".join(picked[:1]), field.name)
    if _is_from_today(message, measure) or _is_a_rate(message, measure):
        candidate.types, candidate.field = (), None
        return candidate if picked else None  # so that its words pick nothing
    if not picked or not measure.exact:
        candidate.flaw = Invalid("not_a_choice")
        return candidate if picked or (asked and measure.units) else None
    return candidate


def _counts_instalments(message: Message, measure: Measure) -> bool:
    """As "6 kỳ" and "12m" do, in answer to a choice of months."""
    last = message.typed[measure.last - 1]
    unit = last._replace(folded=last.folded.lstrip("0123456789"))
    return any(each.label == "instalments" for each in listed(message.languages, "numbers").find([unit]))


def _is_from_today(message: Message, measure: Measure) -> bool:
    """As in "2 years ago" and "6 tháng nữa"."""
    after = [] if message.closes(measure.last) else message.typed[measure.last : measure.last + 2]
    return any(
        each.label in ("ago", "ahead") and not each.first for each in listed(message.languages, "dates").find(after)
    )


def _is_a_rate(message: Message, measure: Measure) -> bool:
    """As in "200 triệu một năm"."""
    before = message.typed[max(0, measure.first - 1) : measure.first]
    scaled = listed(message.languages, "numbers", "scales").find(before)
    return measure.value == 1 and bool(scaled) and not message.breaks[measure.first]
