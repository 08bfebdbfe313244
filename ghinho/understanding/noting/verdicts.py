"""Weighing the rules against the classifier. A wrong note costs more than a missed one, except on health."""

from collections.abc import Set
from typing import NamedTuple

from ghinho.understanding.noting.cues import named
from ghinho.understanding.noting.kinds import Guess, guess
from ghinho.understanding.noting.rules import Verdict, judge

LIKELY, SURE = 0.5, 0.75
# The chance of being a note that is needed alone, with the support of a rule or a listed grievance, and on health.
ALONE, RULED, HEALTH = 0.6, 0.3, 0.1
_DEALINGS = frozenset({"service", "trade", "thing", "suffered", "negation", "reference_number", "subject:delivery"})
_TROUBLE = frozenset({"grievance", "fault", "suffered", "negation", "outcome", "mood", "lingering"})
_A_NAME = 3  # words
_TAKING_BACK = frozenset({"retracting", "negation", "switch"})


class Weighed(NamedTuple):
    verdict: Verdict | None = None
    retracts: bool = False
    unasserted: bool = False  # someone else's affair, another company's, or only supposed


def weigh(text: str, labels: Set[str]) -> Weighed:
    """What a clause, or a run of clauses, is worth remembering as."""
    guessed, ruled = guess(text, labels), judge(labels)
    takes_back = guessed.of_retraction >= LIKELY and labels & _TAKING_BACK
    asks_to_forget = "forgetting" in labels and labels.isdisjoint(
        _DEALINGS - {"negation"} if "health" not in labels else ()
    )
    if (takes_back or asks_to_forget) and labels.isdisjoint(("question", "supposing")):
        return Weighed(retracts=True)
    verdict = _ruled(ruled, guessed, labels) if ruled else _learned(guessed, labels)
    if verdict and verdict.kind == "complaint" and len(text.split()) <= _A_NAME and labels.isdisjoint(_TROUBLE):
        verdict = None  # it names a thing, and says nothing of it yet
    unasserted = guessed.of_elsewhere + guessed.of_supposition * ("supposing" in labels)
    return Weighed(verdict, unasserted=verdict is None and unasserted >= LIKELY)


def _ruled(ruled: Verdict, guessed: Guess, labels: Set[str]) -> Verdict | None:
    if ruled.kind == "constraint":
        return ruled if guessed.of_note >= (LIKELY if "question" in labels else HEALTH) else None
    if (
        guessed.kind in ("complaint", "promise") and guessed.of_kind >= LIKELY
    ):  # a time or an address is only its detail
        return _learned(guessed, labels)
    return ruled if guessed.of_note >= RULED else None


def _learned(guessed: Guess, labels: Set[str]) -> Verdict | None:
    kind = guessed.kind
    is_supported = (
        kind == "complaint" and "grievance" in labels and labels.isdisjoint(("question", "supposing", "other"))
    )
    if guessed.of_note < (RULED if is_supported else ALONE) or "the_usual" in labels:
        return None
    if "statement" not in labels and kind != "complaint":  # "why was I charged twice?" asserts that I was
        return None
    is_vague = kind == "complaint" and labels.isdisjoint(("grievance", "fault"))
    if is_vague and ("denied" in labels or guessed.of_kind < (LIKELY if labels & _DEALINGS else SURE)):
        return None
    if kind in ("constraint", "tier"):  # every turn would load it
        standing = Verdict(kind, "tier" if kind == "tier" else None, standing=True)
        return standing if guessed.of_kind >= LIKELY else Verdict("fact")
    tastes = named("taste", labels) if kind == "preference" and "negation" not in labels else []
    return Verdict(kind, f"taste:{tastes[0]}" if tastes else None)
