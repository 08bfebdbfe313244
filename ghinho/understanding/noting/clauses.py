"""Cutting a message into labelled clauses, and telling statements from questions."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise
from operator import attrgetter

from ghinho.language.files import Languages
from ghinho.language.text import Match
from ghinho.understanding.noting.cues import Reading, read

_SENTENCE_END = re.compile(r"[!?\n]|\.\s")
_FIRST = attrgetter("first")
WORDY, TELLING = 6, 2  # words, and those among them that are not filler: enough to tell of something


@dataclass(frozen=True)
class Clause:
    start: int
    end: int
    labels: frozenset[str]  # its cues and values, and the traits that `clauses` names
    opens_sentence: bool


def clauses(text: str, languages: Languages) -> list[Clause]:
    reading = read(text, languages)
    typed, matches = reading.words, reading.matches
    found: list[Clause] = []
    labels: set[str] = set()
    previous_end = phrase_start = 0
    for first, last in pairwise(_cuts(reading)):
        inside = matches[bisect_left(matches, first, key=_FIRST) : bisect_left(matches, last, key=_FIRST)]
        start = min([typed[first].start, *(match.start for match in inside)])
        end = max([typed[last - 1].end, *(match.end for match in inside)])
        # A clause that goes on without a pause is as wordy, idle or asking as what it continues.
        goes_on = first > 0 and not typed[first].after_pause
        continued, phrase_start = (labels, phrase_start) if goes_on else (set(), first)
        labels = {match.label for match in inside}
        faults = {match.first for match in inside if match.label == "fault"}
        # "subject" stands for any subject, but a fault is not its own: "wrong" alone is about nothing.
        labels |= {match.label.partition(":")[0] for match in inside if match.first not in faults}
        asks = (
            "question" in continued
            or "?" in text[end : typed[last].start if last < len(typed) else len(text)]
            or _is_question(inside, first, last, reading.bare)
        )
        telling = sum(reading.telling[first:last])
        traits = {
            "question": asks,
            "statement": not asks,
            "empty": not telling,
            "bare": reading.bare,
            "wordy": last - phrase_start >= WORDY
            and sum(reading.telling[max(phrase_start, first - WORDY) : last]) >= TELLING,
            "personal": "self" in labels and telling > TELLING,
            "the_usual": _points_back(inside, last),
            "about_thing": telling > TELLING
            and any(match.label == "thing" and match.first == first for match in inside),
            "chat": "chat" in continued and labels.isdisjoint(("service", "trade", "health")),
        }
        if labels & {"secret", "reference_number"}:  # nobody gives these in small talk
            labels.discard("chat")
        labels |= {trait for trait, holds in traits.items() if holds}
        opens = first == 0 or _SENTENCE_END.search(text, previous_end, start) is not None
        found.append(Clause(start, end, frozenset(labels), opens))
        previous_end = end
    return found


def _cuts(reading: Reading) -> list[int]:
    """Where each clause starts, then the end: at a pause or a joining word, but never inside a cue or a value."""
    within = {position for match in reading.matches for position in range(match.first + 1, match.last)}
    joiners = {match.first for match in reading.matches if match.label == "joiner"}
    pauses = {position for position, word in enumerate(reading.words) if word.after_pause}
    return sorted({0, len(reading.words)} | (pauses | joiners) - within)


def _before_particles(inside: list[Match], last: int) -> int:
    """Where the clause ends without its closing particles."""
    particles = {match.first for match in inside if match.label == "particle"}
    while last - 1 in particles:
        last -= 1
    return last


def _points_back(inside: list[Match], last: int) -> bool:
    """It asks for "the one I like", and so names no taste that could replace the one noted."""
    last = _before_particles(inside, last)
    asks_for = any(match.label == "fetch" for match in inside)
    return asks_for and any(match.label in ("liking", "habit") and match.last >= last - 1 for match in inside)


def _is_question(inside: list[Match], first: int, last: int, bare: bool) -> bool:
    last = _before_particles(inside, last)
    opening = first + any(match.label == "joiner" and match.first == first for match in inside)
    # After a negation, a closing question word means "anything" or "at all".
    denial = min((match.first for match in inside if match.label == "negation"), default=last)
    closers = ("ends_question", "ends_bare_question") if bare else ("ends_question",)
    return any(
        match.label == "asks"
        or (match.label == "opens_question" and match.first <= opening)
        or (match.label in closers and match.exact and match.last >= last and first < match.first <= denial)
        for match in inside
    )
