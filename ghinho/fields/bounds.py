"""The earliest and latest day that a date field takes: a fixed day, or one counted from today."""

import re
from calendar import monthrange
from datetime import date, timedelta

from ghinho.fields.invalid import Invalid

_FROM_TODAY = re.compile(r"today(?: ?(?P<count>[+-] ?\d{1,4}) ?(?P<unit>[dwmy]))?")
_DAYS, _MONTHS = {"d": 1, "w": 7}, {"m": 1, "y": 12}


def day_of(bound: str, today: date) -> date:
    """The day that "2027-04-23", "today" or "today - 18y" stands for. Raises ValueError for anything else."""
    count, unit = _offset(bound)
    if unit is None:
        return today if bound == "today" else date.fromisoformat(bound)
    if unit in _DAYS:
        return today + timedelta(count * _DAYS[unit])
    year, month = divmod(today.year * 12 + today.month - 1 + count * _MONTHS[unit], 12)
    return date(year, month + 1, min(today.day, monthrange(year, month + 1)[1]))


def check_range(value: str, earliest: str | None, latest: str | None, today: date, since: date | None = None) -> None:
    """Raises `Invalid` unless the ISO date is in range today, or was on some day from `since`."""
    day = date.fromisoformat(value)
    if earliest and day < (first := day_of(earliest, since or today)):
        raise Invalid("in_the_past") if earliest == "today" else Invalid("too_early", minimum=first.isoformat())
    if latest and day > (last := day_of(latest, today)):
        count, unit = _offset(latest)
        if unit == "y" and count < 0:
            raise Invalid("too_few_years", years=-count, maximum=last.isoformat())
        raise Invalid("too_late", maximum=last.isoformat())


def _offset(bound: str) -> tuple[int, str | None]:
    found = _FROM_TODAY.fullmatch(bound)
    return (int(found["count"].replace(" ", "")), found["unit"]) if found and found["unit"] else (0, None)
