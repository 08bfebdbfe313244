"""Candidates for a date field: days of the calendar, days counted from today, and two days that bound a period."""

import re
from itertools import pairwise

from ghinho.fields import Field
from ghinho.fields.calendar import calendar
from ghinho.language.lexicon import listed
from ghinho.understanding.date_parts import offer_date_parts
from ghinho.understanding.message import Candidate, Message
from ghinho.understanding.relative_days import relative_days


def offer_dates(message: Message) -> None:
    if "date" not in message.form.types:
        return
    matches = list(calendar(message.languages).pattern.finditer(message.folded))
    if not any(map(_has_a_year, matches)):
        offer_date_parts(message)
    for match in matches:
        if not message.continues_digits(*match.span()) and not _is_house_number(message, match):
            covered = message.words_in(*match.span())
            is_cued = covered and any(each.type == "date" for each in message.form.named_by(message.tags[covered[0]]))
            if covered and not is_cued and re.search(r"\d{4}", match[0]) and not match[0][0].isdigit():
                message.detach(covered[0])
            is_open = covered and _ends_a_range(message, covered[0])
            message.offer_text(() if is_open else ("date",), *match.span())
    _offer_relative(message)
    _pair_periods(message)


def _has_a_year(match: re.Match[str]) -> bool:
    return bool(re.search(r"\d{4}|2k|\d[-/.]\d\d?[-/.]\d", match[0]))


def _ends_a_range(message: Message, first: int) -> bool:
    """As the 6 March of "5 or 6 March" does."""
    if first < 2 or not message.is_free(first - 2) or not re.fullmatch(r"\d\d?", message.typed[first - 2].text):
        return False
    links = listed(message.languages, "dates").find(message.typed[first - 1 : first])
    return message.has(first - 1, "or") or any(each.label == "until" for each in links)


def _is_house_number(message: Message, match: re.Match[str]) -> bool:
    """A date without a year, such as 12/5, is one only where a date is expected and nothing follows."""
    if re.search(r"\d{4}|2k", match[0]):
        return False
    after = message.words_in(*match.span())[-1] + 1
    expected = any(message.expects(field) for field in message.form.fields if field.type == "date")
    if expected and re.search(r"[a-z]{2}", match[0]) and len(match[0].split()) > 2:
        return False  # its month is named
    return not expected or not (message.closes(after) or message.is_plain(after))


def _appointments(message: Message) -> list[Field]:
    """The date fields but for a date of birth."""
    return [field for field in message.form.fields if field.type == "date" and field.name not in message.form.births]


def _offer_relative(message: Message) -> None:
    """ "Tomorrow" is a date where one is expected, unless it is when the customer will answer."""
    fields = _appointments(message)
    if not any(map(message.expects, fields)):
        return
    for span, day in relative_days(message, fields[0].today()):
        around = [i for i in _stretch(message, span) if i not in span and not message.names_a_field(i)]
        in_a_name = len(span) == 1 and message.is_in_name_list(span.start) and not message.opens(span.start)
        if in_a_name and message.is_capitalized(span.start):
            continue
        if all(map(message.is_free, span)) and not message.has_in(around, "give", "defer", "wait", "hedge"):
            among = frozenset(field.name for field in fields)
            message.offer(Candidate(("date",), span.start, span.stop, day.isoformat(), among=among, relative=True))


def _stretch(message: Message, span: range) -> range:
    """The span with the words around it, up to punctuation on each side."""
    first = next((i for i in range(span.start, 0, -1) if message.breaks[i]), 0)
    return range(first, next((i for i in range(span.stop, len(message)) if message.breaks[i]), len(message)))


def _pair_periods(message: Message) -> None:
    """ "From X to Y" fills two neighbouring date fields. With only one to fill, it is no answer."""
    dates = sorted((each for each in message.candidates if each.types == ("date",)), key=lambda each: each.first)
    links = {
        (each.first, each.last): each.label
        for each in listed(message.languages, "dates").find(message.typed)
        if each.label == "until"
    }
    for start, end in pairwise(dates):
        dashed = start.last == end.first and message.gaps[end.first].strip() in ("-", "–", "—", "->", "→", "~")
        if not (dashed or (start.last, end.first) in links) or _is_a_change(message, start):
            continue
        pairs = list(pairwise(_appointments(message)))
        pairs = [pair for pair in pairs if message.asked in pair] or pairs
        start.among, end.among = (frozenset(pair[n].name for pair in pairs[-1:]) for n in (0, 1))
        for i in (*range(max(0, start.first - 2), start.first), *range(start.last, end.first)):
            if i >= start.last or message.has(i, "origin") or (not message.tags[i] and i == start.first - 1):
                message.tags[i] = frozenset({"neutral"})


def _is_a_change(message: Message, start: Candidate) -> bool:
    """As in "change it from X to Y"."""
    return message.has_in(range(_stretch(message, range(start.first, start.last)).start, start.first), "change")
