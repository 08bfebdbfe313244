"""Candidates that their shape gives away: emails, codes, runs of digits and choices."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from ghinho.fields import Field, Invalid
from ghinho.fields.identifiers import patterned
from ghinho.fields.wording import choice_words
from ghinho.language.labels import Tags
from ghinho.understanding.amounts import is_measured
from ghinho.understanding.dates import offer_dates
from ghinho.understanding.emails import offer_emails
from ghinho.understanding.measures import Measure, measures
from ghinho.understanding.message import Candidate, Message
from ghinho.understanding.name_runs import extent, is_full

DIGIT_TYPES = ("cccd", "tax_code", "phone")
_LINK = re.compile(r"(?:https?://|www\.)\S+")
_DIGITS = re.compile(
    r"(?<![\d/#_])(?<!\d[-.])(?:\(?\+|\((?=\d+\)))?\d+(?:(?:\) ?| \(|[.-]| {1,2}| - (?=\d{3}\b))\d+){0,14}(?![\w/])"
)
_CHUNK = re.compile(r"[^\W_](?:[^\s,;:]{0,80}[^\W_])?")
_SHORTEST_ID = 8
_LONGEST_ANSWER = 60  # words in which a name is looked for around a choice
_LINKING: Tags = frozenset({"is", "self", "filler", "neutral", "number", "this", "no", "yes"})


def offer_codes(message: Message) -> None:
    """Emails, the flow's own patterns, dates and long numbers: each claims its span from those after it."""
    for match in _LINK.finditer(message.text):
        link = match[0].rstrip(".,;!?)>")
        wanted = any(f.type == "pattern" and re.fullmatch(f.pattern or "", link) for f in message.form.fields)
        message.offer_text(("pattern",) if wanted else (), match.start(), match.start() + len(link))
    offer_emails(message)
    for field in message.form.fields:
        if field.type == "pattern":
            _offer_patterned(message, field)
    offer_dates(message)
    for match in _DIGITS.finditer(message.text):
        for start, end in _split_run(message, match):
            digits = sum(map(str.isdigit, message.text[start:end]))
            if is_measured(message, start, end):
                continue
            if digits >= _SHORTEST_ID or (digits > 3 and _stands_alone(message, start, end)):
                counts = ("number",) if message.text[start] not in "0+(" or _asks_for_a_code(message) else ()
                message.offer_text((*DIGIT_TYPES, *counts, "pattern"), start, end)


def _asks_for_a_code(message: Message) -> bool:
    """Whether the question is for a number that may start with a zero, as no sum of money does."""
    asked = message.asked
    return asked is not None and asked.type == "number" and not asked.is_money(message.languages)


def _split_run(message: Message, match: re.Match[str]) -> Iterator[tuple[int, int]]:
    """Spaces join the groups of one number, but also part it from the next, or from a house number."""
    groups = [group.span() for group in re.compile(r"[^\s-]\S*").finditer(message.text, *match.span())]
    sizes = [sum(map(str.isdigit, message.text[start:end])) for start, end in groups]
    covered = message.words_in(*match.span())
    after = covered[-1] + 1 if covered else len(message)
    followed = not message.closes(after) and (not message.is_plain(after) or message.is_capitalized(after))
    first = total = 0
    for i, size in enumerate(sizes):
        total += size
        coming = sizes[i + 1 :]
        branch = total == 10 and coming == [3] and not followed
        province = total == 3 and coming == [9] and message.text[groups[i][0]] == "0"  # a CCCD's first digits
        house = followed and len(coming) == 1 and total in (10, 12)
        if (
            not coming
            or house
            or (size >= 9 and not branch)
            or (coming[0] >= 9 and not province and message.text[groups[i][0]] not in "+(")
        ):
            yield groups[first][0], groups[i][1]
            first, total = i + 1, 0


def _stands_alone(message: Message, start: int, end: int) -> bool:
    """A short number is a mistyped id only if an id is expected and the number ends the clause."""
    covered = message.words_in(start, end)
    expected = any(message.expects(field) for field in message.form.fields if field.type in DIGIT_TYPES)
    if not covered or not expected:
        return False
    led = message.opens(covered[0]) or message.has(covered[0] - 1, "is", *message.form.cue_tags)
    return led and (covered[-1] + 1 == len(message) or "filler" in message.tags[covered[-1] + 1])


def _offer_patterned(message: Message, field: Field) -> None:
    """The longest run of chunks that fits. A pattern that plain words fit must be asked for or named."""
    chunks = [chunk.span() for chunk in _CHUNK.finditer(message.text)]
    expected = message.expects(field)
    if not expected and (field.name in message.situation.known or len(chunks) > 100):
        return
    for i, (start, _) in enumerate(chunks):
        for _, end in reversed(chunks[i : i + 6]):
            raw, covered = message.text[start:end], message.words_in(start, end)
            coded = [not message.typed[j].text.isalpha() for j in covered]
            wordy = any(
                message.names_a_field(j) or (message.tags[j] & _LINKING and not message.is_capitalized(j))
                for j in covered
            )
            if wordy or not covered or not (any(coded) or (expected and "ordinary" not in message.kinds[covered[0]])):
                continue
            if message.continues_digits(start, end) or (not any(map(str.isalpha, raw)) and len(raw) >= _SHORTEST_ID):
                continue  # long runs of digits are offered whole, to every type that they could be
            try:
                patterned(raw, field.pattern or ".+")
            except Invalid:
                continue
            message.offer_text(("pattern",), start, end)
            break


def offer_near_misses(message: Message) -> None:
    """A code with letters in it, where one is expected: offered so that its refusal can be explained."""
    types = tuple({f.type for f in message.form.fields if f.type in (*DIGIT_TYPES, "pattern") and message.expects(f)})
    for chunk in _CHUNK.finditer(message.text) if types else ():
        if sum(map(str.isdigit, chunk[0])) >= (3 if "pattern" in types else 7):
            message.offer_text(types, *chunk.span())


def offer_choices(message: Message) -> None:
    amounts = cache(lambda: measures(message, slang=True))
    for field in message.form.fields:
        if field.type == "choice":
            for match in choice_words(field.choices).longest(message.typed):
                span = range(match.first, match.last)
                inside_cue = message.joined[match.first] or (match.last < len(message) and message.joined[match.last])
                taken = (inside_cue and any(map(message.names_a_field, span))) or _is_in_a_name(message, span)
                if all(map(message.is_free, span)) and not taken and not _is_an_amount(message, field, span, amounts):
                    message.offer(Candidate(("choice",), match.first, match.last, match.label, field.name))


def _is_an_amount(message: Message, field: Field, span: range, amounts: Callable[[], list[Measure]]) -> bool:
    """Whether a choice's digits are part of a longer quantity, or answer a request for a number."""
    if not message.typed[span.start].text.isdigit():
        return False
    around = (each for each in amounts() if each.first <= span.start < each.last)
    if any(each.last - each.first > len(span) and (each.units or each.scale > 1 or not each.exact) for each in around):
        return True
    return len(span) == 1 and message.wants("number") and not message.expects(field)


def _is_in_a_name(message: Message, span: range) -> bool:
    """Whether a choice's words are part of a person's name, or all of the name that was asked for."""
    if not all(map(message.is_in_name_list, span)) or span.start > _LONGEST_ANSWER:
        return False
    runs = (range(first, extent(message, first)) for first in range(max(0, span.start - 4), span.start + 1))
    names = [
        run for run in runs if run.stop >= span.stop and len(run) > len(span) and message.is_in_name_list(run.start)
    ]
    if not message.wants("name"):
        return any(len(run) > 2 and is_full(message, run.start, run.stop) for run in names)
    alone = not message.candidates and all(i in span or message.is_plain(i) for i in range(len(message)))
    return bool(names) or (alone and message.all_tags.isdisjoint(message.form.cue_tags))
