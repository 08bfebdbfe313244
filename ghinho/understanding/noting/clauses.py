"""Giving each clause of a message the labels that the rules and the classifier read."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from operator import attrgetter

from ghinho.language.analysis import Analysis, per_text
from ghinho.language.clauses import cut
from ghinho.language.files import Languages
from ghinho.language.text import Match
from ghinho.understanding.noting.cues import read

_SENTENCE_END = re.compile(r"[!?\n]|\.\s")
_FIRST = attrgetter("first")
WORDY, TELLING = 6, 2  # words, and those among them that are not filler: enough to tell of something


@dataclass(frozen=True)
class LabelledClause:
    start: int
    end: int
    labels: frozenset[str]  # its cues and values, and the traits that `clauses` names
    opens_sentence: bool


@per_text
def clauses(text: str, languages: Languages) -> list[LabelledClause]:
    """The message's clauses, never cut inside a cue or a value. Callers share the result."""
    analysis, matches, _, telling_words, bare, _, denied = read(text, languages)
    typed, whole = analysis.typed, {i for match in matches for i in range(match.first + 1, match.last)}
    found: list[LabelledClause] = []
    labels: set[str] = set()
    previous_end = phrase_start = 0
    for clause in cut(analysis, whole) if any(each.first in whole for each in analysis.clauses) else analysis.clauses:
        first, last = clause.first, clause.last
        inside = matches[bisect_left(matches, first, key=_FIRST) : bisect_left(matches, last, key=_FIRST)]
        start = min([typed[first].start, *(match.start for match in inside)])
        end = max([typed[last - 1].end, *(match.end for match in inside)])
        # A clause that goes on without a pause is as wordy or idle as what it continues.
        goes_on = first > 0 and not typed[first].after_pause
        continued, phrase_start = (labels, phrase_start) if goes_on else (set(), first)
        labels = {match.label for match in inside}
        faults = {match.first for match in inside if match.label == "fault"}
        # "subject" stands for any subject, but a fault is not its own: "wrong" alone is about nothing.
        labels |= {match.label.partition(":")[0] for match in inside if match.first not in faults}
        telling = sum(telling_words[first:last])
        traits = {
            "question": clause.asks,
            "statement": not clause.asks,
            "supposing": clause.supposes or "feared" in labels,
            "request": clause.requests,
            "quotation": clause.quotes,
            "contrast": clause.has("but"),
            "denied": any(first <= match.first < last for match in denied),
            "courtesy": clause.has("particle", "calling"),
            "empty": not telling,
            "bare": bare,
            "wordy": last - phrase_start >= WORDY
            and sum(telling_words[max(phrase_start, first - WORDY) : last]) >= TELLING,
            "the_usual": _points_back(analysis, inside, last),
            "chat": "chat" in continued and labels.isdisjoint(("service", "trade", "health")),
        }
        if labels & {"secret", "reference_number"}:  # nobody gives these in small talk
            labels.discard("chat")
        labels |= {trait for trait, holds in traits.items() if holds}
        opens = first == 0 or _SENTENCE_END.search(analysis.text, previous_end, start) is not None
        found.append(LabelledClause(start, end, frozenset(labels), opens))
        previous_end = end
    return found


def _points_back(analysis: Analysis, inside: list[Match], last: int) -> bool:
    """It asks for "the one I like", and so names no taste that could replace the one noted."""
    if not any(match.label == "fetch" for match in inside):
        return False
    while last and not analysis.tags[last - 1].isdisjoint(("filler", "self")):
        last -= 1
    return any(match.label in ("liking", "habit") and match.last >= last - 1 for match in inside)
