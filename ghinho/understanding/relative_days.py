"""Days counted from today: by name ("tomorrow"), by the day of the week, or by a length of time."""

from collections.abc import Iterator
from datetime import date, timedelta

from ghinho.fields.bounds import day_of
from ghinho.language.lexicon import listed
from ghinho.understanding.measures import measures
from ghinho.understanding.message import Message

_STEPS = {"day": "d", "week": "w", "month": "m", "year": "y"}  # lists of `numbers.units`, as `bounds` spells them
_MOST_STEPS = 400


def relative_days(message: Message, today: date) -> Iterator[tuple[range, date]]:
    """The words of each, and its day."""
    yield from _weekdays(message, today)
    yield from _counted(message, today)
    for match in listed(message.languages, "dates", "relative").longest(message.typed):
        yield range(match.first, match.last), today + timedelta(int(match.label))


def _weekdays(message: Message, today: date) -> Iterator[tuple[range, date]]:
    """In the week that is named beside it, which starts on Monday, or else the next such day."""
    weeks = listed(message.languages, "dates", "weeks").longest(message.typed)
    if any(candidate.types == ("date",) for candidate in message.candidates):
        return  # "Friday, 5 March 2027"
    for day in listed(message.languages, "dates", "weekdays").longest(message.typed):
        ahead = int(day.label) - today.isoweekday()
        beside = [week for week in weeks if week.first == day.last or week.last == day.first]
        week = max(beside, key=lambda each: each.last - each.first, default=None)
        if week is None and len(weeks) == 0:
            yield range(day.first, day.last), today + timedelta(ahead % 7 or 7)
        elif week is not None:
            days = ahead + 7 * int(week.label) if int(week.label) else ahead % 7
            yield range(min(day.first, week.first), max(day.last, week.last)), today + timedelta(days)


def _counted(message: Message, today: date) -> Iterator[tuple[range, date]]:
    marks = listed(message.languages, "dates").longest(message.typed)
    for measure in measures(message):
        step = next((step for unit, step in _STEPS.items() if unit in (measure.units or ())), None)
        if not step or not measure.exact or measure.value % 1 or not 0 < measure.value < _MOST_STEPS:
            continue
        for mark in marks:
            follows = mark.first == measure.last and mark.label in ("ahead", "ago")
            if follows or (mark.last == measure.first and mark.label == "within"):
                bound = f"today {'-' if mark.label == 'ago' else '+'}{int(measure.value)}{step}"
                yield range(min(mark.first, measure.first), max(mark.last, measure.last)), day_of(bound, today)
