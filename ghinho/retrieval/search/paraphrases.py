"""Whether two questions ask the same thing, which is stricter than being about the same topic."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ghinho.language.files import Languages
from ghinho.retrieval.search.questions import Question, Subject, Wording, want_different_things
from ghinho.retrieval.search.reader import question_reader
from ghinho.stores.search.keywords import Keywords
from ghinho.stores.search.vectors import Embedder, Vectors

COMPARED = 5  # of the groups nearest to a question
SPELLER_CHARACTERS = 20_000

# The cosine that two questions need, by how their subjects differ.
WHEN_ANSWER_HAS_THE_REST = 0.5
WHEN_ASKED_ADDS = 0.75
WHEN_ASKED_OMITS_LITTLE = 0.72
WHEN_TRANSLATED = 0.78
WHEN_BOTH_DIFFER = 0.86


class Asked(NamedTuple):
    question: Question
    vector: Vectors | None  # None while the embedder is down


def likeness(asked: Question, known: Question, cosine: float | None, answer: Wording | None = None) -> float:
    """Zero for different questions; higher for closer paraphrases. `answer` is that to the known question."""
    if not asked.subjects or not known.subjects or want_different_things(asked, known):
        return 0.0
    added, omitted = _unsaid(asked, known), _unsaid(known, asked)
    if not added or not omitted:
        added, omitted = _unimplied(added, known), _unimplied(omitted, asked)
    elif not _unimplied(added, known):
        return 0.0  # as "what price" is not "what weight"
    if not added and not omitted and known.wording().mentioned(asked.subjects):
        return 1.0 + max(cosine or 0, 0)
    translated = len({asked.language, known.language} - {None}) == 2
    if cosine is None or any(s.is_number or (s.is_name and not translated) for s in omitted):
        return 0.0
    if not omitted:
        explained = answer is not None and len(answer.mentioned(added)) == len(added)
        if not explained and any(s.is_number or s.is_name for s in added):
            return 0.0
        needed = WHEN_ANSWER_HAS_THE_REST if explained else WHEN_ASKED_ADDS
    elif translated:
        needed = WHEN_TRANSLATED
    elif 2 * _length(omitted) >= _length(known.subjects):
        return 0.0  # however alike the embedder finds them
    else:
        needed = WHEN_BOTH_DIFFER if added else WHEN_ASKED_OMITS_LITTLE
    return cosine if cosine >= needed else 0.0


def read(texts: Sequence[str], spellers: Sequence[str], embedder: Embedder, languages: Languages) -> list[Asked]:
    """A text without diacritics takes those that its words have in the `spellers`."""
    reader = question_reader(languages)
    spelled = "\n".join(text for text in spellers if not text.isascii())[:SPELLER_CHARACTERS]
    questions = [reader.respelled(reader.question(text), [spelled]) for text in texts]
    vectors = embedder.texts([question.text() or text for question, text in zip(questions, texts, strict=True)])
    return [Asked(question, None if vectors is None else vectors[n]) for n, question in enumerate(questions)]


def grouped(asked: Sequence[Asked], known: int = 0) -> list[int]:
    """For each question, the number of its group's first: the one that it paraphrases best, or its own.

    The `known` questions at the start each begin a group.
    """
    groups: list[int] = []
    firsts: list[int] = []
    keywords = Keywords()
    blank = next((np.zeros_like(each.vector) for each in asked if each.vector is not None), np.zeros(1, np.float32))
    vectors = np.array([blank if each.vector is None else each.vector for each in asked])
    for number, (question, vector) in enumerate(asked):
        scored = []
        if number >= known:
            cosines = vectors[firsts] @ vectors[number]
            for i in np.argsort(-keywords.scores(question.weights(), question.related()) - cosines)[:COMPARED]:
                first = asked[firsts[i]]
                cosine = None if vector is None or first.vector is None else float(cosines[i])
                scored.append((likeness(question, first.question, cosine), firsts[i]))
        score, best = max(scored, default=(0.0, 0))
        groups.append(best if score else number)
        if not score:
            firsts.append(number)
            keywords.add(question.weights())
    return groups


def _unsaid(question: Question, other: Question) -> list[Subject]:
    said = other.wording().mentioned(question.subjects)
    return [each for number, each in enumerate(question.subjects) if number not in said and not each.understood]


def _unimplied(subjects: Sequence[Subject], other: Question) -> list[Subject]:
    """Less those that the other question implies, as "how much" implies a price."""
    return [subject for subject in subjects if not set(subject.synonyms) & set(other.cues)]


def _length(subjects: Sequence[Subject]) -> int:
    return sum(len(subject.tokens) for subject in subjects if not subject.understood)
