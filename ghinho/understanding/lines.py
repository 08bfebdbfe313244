"""A pasted form has one value to a line, so a labelled address runs on through words that no list holds."""

from ghinho.fields.wording import address_words
from ghinho.language.labels import Tags
from ghinho.understanding.message import Candidate, Message

_LONGEST = 30  # words added to an address
_REMARKS: Tags = frozenset(
    {"former", "supposed", "occasion", "other", "thanks", "question", "request", "defer", "wrong"}
)


def extend_addresses(message: Message) -> None:
    """Run each address that follows a form's label to the end of its line, the next label or a remark."""
    if "\n" not in message.text:
        return
    _offer_missed(message)
    for candidate in message.candidates:
        first = candidate.first
        if (
            candidate.types == ("address",)
            and first
            and ":" in message.gaps[first]
            and message.names_a_field(first - 1)
        ):
            last = _end_of_line(message, candidate.last)
            if last > candidate.last:
                message.tags[candidate.last : last] = [message.tags[first]] * (last - candidate.last)
                candidate.last, candidate.raw = last, message.quote(first, last)
                candidate.raw += ")" if candidate.raw.count("(") > candidate.raw.count(")") else ""


def _offer_missed(message: Message) -> None:
    """After the label, a house number and any address word further on the line are enough."""
    for first in range(1, len(message)):
        if ":" not in message.gaps[first] or not message.is_free(first) or not message.typed[first].text[0].isdigit():
            continue
        if any(field.type == "address" for field in message.form.named_by(message.tags[first - 1])):
            last = _end_of_line(message, first + 1)
            if any(match.exact for match in address_words(message.languages).longest(message.typed[first:last])):
                message.offer(Candidate(("address",), first, last, message.quote(first, last)))


def _end_of_line(message: Message, start: int) -> int:
    last = part = start
    while last - start < _LONGEST and last < len(message) and not _stops(message, last):
        part = last if message.breaks[last] else part
        is_remark = message.tags[last] & _REMARKS and not message.typed[last].text[0].isupper()
        if (is_remark and not message.is_in_name_list(last)) or (message.opens(last) and "self" in message.tags[last]):
            return part
        last += 1
    if ":" in message.gaps[last]:
        return part  # the next label, though not one of the flow's
    while last > start and message.tags[last - 1] & {"filler", "self"} and not message.typed[last - 1].text.istitle():
        last -= 1
    return last


def _stops(message: Message, i: int) -> bool:
    """Whether the line, its sentence or its value ends before the word."""
    gap = message.gaps[i]
    full_stop = "." in gap and len(message.typed[i - 1].text) > 2
    labels = message.names_a_field(i) and (message.breaks[i] or message.in_phrase[i] or not message.is_free(i + 1))
    return full_stop or labels or not message.is_free(i) or any(mark in gap for mark in "\n:;|(!?")
