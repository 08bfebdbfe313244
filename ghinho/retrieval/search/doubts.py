"""Reasons to offer a likely answer and not to give it. Each is a way in which a near neighbour looks like the thing."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ghinho.retrieval.search.evidence import Candidate
from ghinho.retrieval.search.paraphrases import likeness
from ghinho.retrieval.search.questions import Question, Token, Wording, want_different_things
from ghinho.retrieval.search.reader import QuestionReader
from ghinho.retrieval.search.taught import Taught

CARRIED = 0.15  # the feature `same_passage`, from which the question before has lifted a unit
ENOUGH_WORDINGS = 3  # fewer do not show which of their words matter


def doubts_unit(reader: QuestionReader, question: Question, best: Candidate, others: Sequence[Candidate]) -> bool:
    """It only asks, or has no time where one is wanted; a new question shares no word with it, and the one before
    carried it; it has a twin under another heading; or it names another thing.
    """
    if best.text.endswith("?") or best.features["no_time"]:
        return True
    is_new = not question.leans and any(each.own and not reader.is_price(each) for each in question.subjects)
    if is_new and not best.said and best.features.get("same_passage", 0) >= CARRIED:
        return True
    elsewhere = (each for each in others if each.passage.source != best.passage.source and each.said == best.said)
    if any(_is_twin(best, each) for each in elsewhere):
        return True
    if not best.name or best.features["foreign"]:
        return False
    said = reader.wording(f"{best.passage.source} {best.as_read}", accented=False)
    return _swaps(question, reader.question(best.name), [said], [])


def doubts_lesson(question: Question, best: Taught, answer: Wording) -> bool:
    known = [each.wording() for each in best.wordings]
    if any(_swaps(question, each, [*known, answer], known) for each in best.wordings):
        return True
    if all(want_different_things(question, each) for each in best.wordings):
        return True
    cosine = best.features.get("cosine")
    return len(known) < ENOUGH_WORDINGS and not any(likeness(question, it, cosine, answer) for it in best.wordings)


def _is_twin(one: Candidate, other: Candidate) -> bool:
    """They differ, yet have the same name or differ only in their figures."""
    blanks = {re.sub(r"\d[\d.,]*", "", each.text) for each in (one, other)}
    return one.text != other.text and (len(blanks) == 1 or bool(one.name and one.name == other.name))


def _swaps(question: Question, name: Question, said: Sequence[Wording], versions: Sequence[Wording]) -> bool:
    """Whether, beside a word that both have, the question puts something new where the name has something else.

    So "tulip bouquet" is not "daisy bouquet". It may be a synonym, which only the customer can say. What the name
    has must be in all its other `versions`.
    """
    typed = question.wording()
    new = {token for it in question.subjects if not any(each.mentioned([it]) for each in said) for token in it.own}
    lacking = [it for it in name.subjects if not typed.mentioned([it]) and all(v.mentioned([it]) for v in versions)]
    old = {token for each in lacking for token in each.own}
    return not _neighbours(question, new).isdisjoint(_neighbours(name, old))


def _neighbours(question: Question, tokens: set[Token]) -> set[str]:
    pairs = [pair for pair in pairwise(question.tokens) if not pair[1].after_pause and not tokens.isdisjoint(pair)]
    return {token.stem for pair in pairs for token in pair if token not in tokens}
