"""Candidates for a number field. The unit after an amount belongs to it, and says which fields it can fill."""

from ghinho.fields import Field, Invalid
from ghinho.fields.numerals import MONEY_UNITS, numerals, written
from ghinho.language.languages import Languages
from ghinho.language.lexicon import listed
from ghinho.language.text import fold
from ghinho.understanding.measures import CLOCK, Measure, lead, listed_unit, measures, period_after, units_of
from ghinho.understanding.message import Candidate, Message

_FEWEST_DONG, _MILLION = 1000, 1_000_000


def offer_amounts(message: Message) -> None:
    """Amounts where a number is expected or corrected, and anywhere when they bear a field's own unit."""
    fields = [field for field in message.form.fields if field.type == "number"]
    if not fields:
        return
    expected = [field for field in fields if message.expects(field)]
    slang = any(field.is_money(message.languages) for field in expected or fields)
    found = measures(message, slang)
    on_file = [field for field in fields if field.name in message.situation.known]
    held = {message.situation.known[field.name] for field in on_file}
    names_one_held = len(found) > 1 and any(_may_be_held(each, found, held) for each in found)
    ends = {each.last for each in found if each.scale > 1}
    for measure in found:
        if measure.first in ends and measure.value == measure.scale > 1 and not message.breaks[measure.first]:
            continue  # "25k một lít" is a price
        if (
            measure.value < 10
            and not message.closes(measure.last)
            and message.has(measure.last, "number")
            and message.corrects
        ):
            continue  # "sai 1 số" counts digits
        owners = _owners(message, fields, measure)
        wanted = expected or names_one_held or any(field.units or len(found) > 1 for field in owners)
        wanted = wanted or (measure.scale > 1 and any(each.is_money(message.languages) for each in on_file))
        if wanted and (candidate := _candidate(message, measure, fields, expected, owners)):
            message.offer(candidate)


def in_millions(message: Message, field: Field, candidate: Candidate) -> str | None:
    """The 150 of "vay 150" as millions, if the field takes that, and 150 is under its minimum or is too few đồng."""
    if field.type != "number" or candidate.has_unit or not field.is_money(message.languages):
        return None
    number = next(numerals(message.languages).find(candidate.raw, slang=True), None)
    if number is None or not 0 < number.value < _FEWEST_DONG:
        return None
    if not (number.value < field.minimum if field.minimum else _currencies(field, message.languages) == {"vnd"}):
        return None
    try:
        return field.check(written(number.value * _MILLION), message.languages)
    except Invalid:
        return None


def _currencies(field: Field, languages: Languages) -> set[str]:
    """Those that a field of money may be in: its unit, or else that of the language of its label, or else any."""
    if field.units:
        return set(MONEY_UNITS) & units_of(field, languages)
    for code in languages.codes:
        own = languages.merged("numbers", code=code)
        if own.get("currency") and any(
            f" {word} " in f" {cue} " for word in own.get("money", ()) for cue in field.cues
        ):
            return set(own["currency"])
    return set(MONEY_UNITS)


def is_measured(message: Message, start: int, end: int) -> bool:
    """Whether a long run of digits is an amount, and no id: a listed unit follows it, or "$" adjoins it."""
    if "number" not in message.form.types or message.text[start] in "0+(":
        return False
    return bool(listed_unit(message, end)) or "$" in message.text[max(0, start - 1) : end + 1]


def _may_be_held(measure: Measure, found: list[Measure], held: set[str]) -> bool:
    """Whether it is on file, as it stands or in the scale of a number beside it."""
    scales = {1} | {each.scale for each in found if measure.scale == 1}
    return any(written(measure.value * scale) in held for scale in scales)


def _owners(message: Message, fields: list[Field], measure: Measure) -> list[Field]:
    """The fields that are counted in its unit. Of "adults" and "people", the closer one."""
    counted = {field: units_of(field, message.languages) for field in fields}
    owners = [field for field, units in counted.items() if measure.counted_in(units) is not None]
    shared = {field: len(counted[field] & (measure.units or frozenset())) for field in owners}
    return [field for field in owners if field.units or shared[field] == max(shared.values())]


def _candidate(
    message: Message, measure: Measure, fields: list[Field], expected: list[Field], owners: list[Field]
) -> Candidate | None:
    candidate = Candidate(("number",), measure.first, measure.last, measure.raw, scale=measure.scale)
    candidate.has_unit, candidate.is_a_rate = measure.units is not None, bool(period_after(message, measure))
    candidate.is_in_own_unit = any(not field.is_money(message.languages) for field in owners)
    takers = fields if measure.units is None else owners or [f for f in fields if _takes_any(message, f, measure)]
    is_money = not (measure.units or frozenset()).isdisjoint(MONEY_UNITS)
    if is_money and not owners and expected == [message.asked] and message.asked not in takers:
        takers = []  # an answer in the wrong currency is not meant for another field
    if measure.raw.isalpha() and not owners:
        takers = [field for field in takers if not field.is_money(message.languages)]  # no sum is just "five"
        if not takers:
            return None
    if not takers and not expected:
        return None
    if takers is not fields:
        candidate.among = frozenset(field.name for field in takers or expected)
    if not takers:
        unit = expected[0].units[:1]
        candidate.flaw = Invalid("wrong_unit", unit=unit[0]) if unit else Invalid("counts_something_else")
    elif _is_a_label(message, measure, expected):
        candidate.flaw = Invalid("counts_something_else")
    elif not measure.exact or _is_a_floor(message, measure):
        candidate.flaw = Invalid("not_one_number")
    elif expected and all(_is_by_another_period(message, field, measure) for field in expected):
        candidate.flaw = Invalid("counts_something_else")
    elif measure.units:
        taker = next((field for field in takers if field in expected), takers[0])
        value = measure.counted_in(units_of(taker, message.languages)) or measure.value
        same = [each for each in owners if measure.counted_in(units_of(each, message.languages)) == value]
        candidate.among = frozenset(field.name for field in same or takers)
        candidate.raw = written(value)
    return candidate


def _is_a_label(message: Message, measure: Measure, expected: list[Field]) -> bool:
    """Whether it says which one, as in "bàn số 5" and "table #5", of something that no expected field is about."""
    i = measure.first - 1
    if i < 0 or measure.units or measure.scale > 1 or not message.is_free(i):
        return False
    if "#" not in message.gaps[measure.first] and lead(message, measure.first, "numbered") is None:
        if message.opens(measure.first) or message.opens(i) or not message.has(i, "number", "number_sign"):
            return False
        i -= 1
    about = {word for field in expected for cue in field.cues for word in fold(cue).split()}
    return message.typed[i].folded not in about and not message.has(i, "self", "is", "change", "wrong", "article")


def _is_a_floor(message: Message, measure: Measure) -> bool:
    """Whether it is where a range starts, as in "từ 5 triệu", and not what a correction leaves behind."""
    return not message.opens(measure.first) and message.has(measure.first - 1, "origin") and not message.corrects


def _is_by_another_period(message: Message, field: Field, measure: Measure) -> bool:
    """Whether it is by the year, say, and the field's label is by the month."""
    said = period_after(message, measure)
    if not said or not field.is_money(message.languages):
        return False
    periods = listed(message.languages, "numbers", "periods")
    labelled = {label for cue in field.cues for label in periods.labels(cue)}
    return bool(labelled) and said.isdisjoint(labelled)


def _takes_any(message: Message, field: Field, measure: Measure) -> bool:
    """A field that names no unit takes any but a time of day. One that only implies its unit takes unlisted nouns."""
    units = measure.units or frozenset()
    if field.units or CLOCK in units:
        return False
    if field.is_money(message.languages):
        return not units.isdisjoint(_currencies(field, message.languages)) or (not units and measure.value >= 1000)
    implied = any(not name.startswith("=") for name in units_of(field, message.languages))
    return message.expects(field) and not (units and implied)
