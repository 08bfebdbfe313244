"""Gathering the likeliest units into topics: what one reply would quote, and the few words that offer it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ghinho.language.text import shortened
from ghinho.records import Cells, Found, Topic
from ghinho.retrieval.search.evidence import Candidate
from ghinho.retrieval.search.units import (
    Unit,
    cells,
    heading_of,
    key_column,
    name_of,
    units,
    unmarked,
    unnumbered,
)

QUOTE_CHARACTERS = 350
SMALL_TABLE = 8  # rows
GOES_ON = 0.15  # the feature `same_paragraph`, from which a follow-up is about that row alone
COMPANION = 0.12  # the share of the best unit's chance at which another of its passage is quoted with it
LABEL_CHARACTERS = 64
OPENING_CHARACTERS = 48
_BULLET = re.compile("[-–•*+] ")
_FROM_A_FIGURE = re.compile(r"\s\S*\d.*", re.DOTALL)


def topics(candidates: Sequence[Candidate], *, wide: bool = False) -> Iterator[tuple[Topic, Candidate]]:
    """Each with its best unit, from candidates in order of chance. A `wide` one takes in the sentences around."""
    left = list(candidates)
    while left:
        best = left[0]
        rivals = {each.unit: each.chance for each in left if each.passage.id == best.passage.id}
        chosen = _chosen(best, rivals, wide) if best.unit.kind != "row" else _rows(best, left)
        chance = sum(rivals.get(unit, 0.0) for unit in chosen)
        numbers = tuple(number for number, unit in enumerate(units(best.passage.text)) if unit in chosen)
        yield topic(replace(best.passage, score=chance), numbers, best.unit if 2 * best.chance > chance else None), best
        left = [each for each in left if each.passage.id != best.passage.id or each.unit not in chosen]


def topic(passage: Found, numbers: Sequence[int], best: Unit | None = None) -> Topic:
    """Of the passage's units with these numbers."""
    every, text, heading = units(passage.text), passage.text, heading_of(passage)
    chosen = [every[number] for number in numbers if number < len(every)] or every[:1]
    quote, end = "", None
    for unit in chosen:
        between = "" if end is None else text[end : unit.span[0]]
        quote += (" … " if between.strip() else between) + text[slice(*unit.span)]
        end = unit.span[1]
    first = chosen[0]
    quote = quote if "\n" in quote else unmarked(quote)
    section = first.lead or first.title or heading.rpartition(" › ")[2]
    is_whole = len(chosen) == len(every) > 1 and not best
    label = _label(
        section if is_whole else name_of(heading, text, best or first), text[slice(*(best or first).span)], section
    )
    rows = tuple(_cells(text[slice(*unit.span)]) for unit in chosen if unit.kind == "row")
    label = _label(section, quote, "") if len(rows) > 1 else label
    section = "" if quote.startswith(section) else _bare(section)
    return Topic(replace(passage, quote=quote), tuple(numbers), label, section, rows)


def told_apart(offers: Sequence[Topic]) -> list[Topic]:
    """Those with the same label go by their sections."""
    labels = Counter(each.label for each in offers)
    return [
        replace(each, label=shortened(each.section or each.found.title or each.label, LABEL_CHARACTERS))
        if labels[each.label] > 1
        else each
        for each in offers
    ]


def _chosen(best: Candidate, rivals: dict[Unit, float], wide: bool) -> list[Unit]:
    """A bullet stands alone, unless its whole list is meant. Prose takes in likely neighbours."""
    unit, every = best.unit, [each for each in units(best.passage.text) if each.kind != "row"]
    is_entry, own = unit.kind == "item" or bool(best.features["faq"]), best.features
    is_prose = not own["has_name"] and (
        unit.kind == "sentence" or not _BULLET.match(best.passage.text, unit.paragraph[0])
    )
    whole_list = unit.kind == "item" and not own["has_name"] and own["words_with_headings"] > 2 * own["words"]
    nearest = sorted(every, key=lambda each: abs(each.span[0] - unit.span[0]))
    wanted = [each for each in rivals if each in every and rivals[each] >= COMPANION * best.chance and is_prose]
    wanted += [each for each in nearest if each.paragraph == unit.paragraph and (wide or is_entry)]
    wanted += [each for each in nearest if whole_list or (wide and is_prose) or _is_aside(best, each)]
    chosen, room = [unit], QUOTE_CHARACTERS - len(best.text)
    for each in dict.fromkeys(wanted):
        if each != unit and each.lead == unit.lead and (size := each.span[1] - each.span[0] + 1) <= room:
            chosen.append(each)
            room -= size
    return chosen


def _rows(best: Candidate, others: Sequence[Candidate]) -> list[Unit]:
    """A row stands alone, unless the question fits several of a small table, or all, just as well."""
    own = best.features
    if own["words_with_headings"] < 0.99 or own["named"] == 1 or own.get("same_paragraph", 0) >= GOES_ON:
        return [best.unit]
    rows = [each for each in units(best.passage.text) if each.kind == "row" and each.lead == best.unit.lead]
    if own["named"]:
        alike = [
            each.unit
            for each in others
            if each.passage.id == best.passage.id and each.features["named"] and each.said == best.said
        ]
        rows = [each for each in rows if each in alike]
    return rows if len(rows) <= SMALL_TABLE else [best.unit]


def _cells(text: str) -> Cells:
    """The row's name first, and without its serial number."""
    row = cells(text)
    key, first = key_column(row), next(iter(row))
    if first != key and row[first].isdigit() and len(row[first]) < 4:
        del row[first]
    return ((key, row.pop(key)), *row.items())


def _is_aside(best: Candidate, unit: Unit) -> bool:
    """A sentence in brackets qualifies the one before it."""
    return best.passage.text[unit.span[0]] == "(" and 0 < unit.span[0] - best.unit.span[1] < 3


def _label(name: str, sentence: str, section: str) -> str:
    """Without a name, the sentence's opening. An offer claims nothing, so it has no figure and no end."""
    if name:
        return shortened(_bare(name), LABEL_CHARACTERS)
    sentence = _bare(sentence).rstrip(".")
    opening = _FROM_A_FIGURE.sub("…", sentence)
    if len(opening.split()) <= 2 and section:
        return shortened(_bare(section), LABEL_CHARACTERS)
    return shortened(re.sub(r"^\S*\d\S*", "…", opening), min(OPENING_CHARACTERS, 4 * len(sentence) // 5))


def _bare(text: str) -> str:
    return unnumbered(text).rstrip(": ")
