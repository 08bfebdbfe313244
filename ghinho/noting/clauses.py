"""Cutting a message into labelled clauses, and telling statements from questions."""

import re
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from ghinho.languages import Languages
from ghinho.noting.cues import read
from ghinho.text import Match

_SENTENCE_END = re.compile(r"[!?\n]|\.\s")


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    labels: frozenset[str]  # its cues and values, and "question" or "statement"
    opens_sentence: bool
    after_pause: bool


def clauses(text: str, languages: Languages) -> list[Clause]:
    typed, matches, *_ = read(text, languages)
    if not typed:
        return []
    starting = defaultdict(list)
    for match in matches:
        starting[match.first].append(match)
    within = {position for match in matches for position in range(match.first + 1, match.last)}
    cuts = [
        position
        for position, word in enumerate(typed)
        if position > 0
        and position not in within
        and (word.after_pause or any(match.label == "joiner" for match in starting[position]))
    ]
    found, previous_end, asking = [], 0, False
    for first, last in pairwise([0, *cuts, len(typed)]):
        inside = [match for position in range(first, last) for match in starting[position]]
        start = min([typed[first].start, *(match.start for match in inside)])
        end = max([typed[last - 1].end, *(match.end for match in inside)])
        gap = text[end : typed[last].start if last < len(typed) else len(text)]
        continued = asking and not typed[first].after_pause
        asking = "?" in gap or continued or _is_question(inside, first, last)
        labels = {match.label for match in inside} | {"question" if asking else "statement"}
        labels |= {"subject"} if any(label.startswith("subject:") for label in labels) else set()
        opens = first == 0 or _SENTENCE_END.search(text, previous_end, start) is not None
        found.append(Clause(start, end, frozenset(labels), opens, first == 0 or typed[first].after_pause))
        previous_end = end
    return found


def _is_question(inside: list[Match], first: int, last: int) -> bool:
    particles = {match.first for match in inside if match.label == "particle"}
    end = last
    while end - 1 in particles:
        end -= 1
    joined = any(match.label == "joiner" and match.first == first for match in inside)
    return any(
        match.label == "asks"
        or (match.label == "opens_question" and match.first <= first + joined)
        or (match.label == "ends_question" and match.last >= end and match.first > first)
        for match in inside
    )
