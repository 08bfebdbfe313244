"""Whether two questions ask the same thing, which is stricter than being about the same topic."""

from collections.abc import Sequence

import numpy as np

from ghinho.language.files import Languages
from ghinho.retrieval.search.questions import Question, Subject, Wording, want_different_things
from ghinho.retrieval.search.reader import question_reader
from ghinho.stores.search.keywords import Keywords
from ghinho.stores.search.vectors import Embedder

COMPARED = 5  # of the groups nearest to a question
SPELLER_CHARACTERS = 20_000

# The cosine that two questions need, by how their subjects differ.
WHEN_ANSWER_HAS_THE_REST = 0.5
WHEN_ASKED_ADDS = 0.75
WHEN_ASKED_OMITS_LITTLE = 0.72
WHEN_TRANSLATED = 0.78
WHEN_BOTH_DIFFER = 0.86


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


def grouped(texts: Sequence[str], embedder: Embedder, languages: Languages) -> list[list[int]]:
    """The texts' numbers in groups. Each text joins the group whose first text it paraphrases best."""
    questions = [question_reader(languages).question(text) for text in texts]
    spellers = "\n".join(question.text() for question in questions if question.accented)[:SPELLER_CHARACTERS]
    questions = [question_reader(languages).respelled(question, [spellers]) for question in questions]
    vectors = embedder.texts([question.text() or text for question, text in zip(questions, texts, strict=True)])
    groups: list[list[int]] = []
    firsts = Keywords()
    for number, question in enumerate(questions):
        nearness = firsts.scores(question.weights(), question.related())
        cosines = None if vectors is None else vectors[[group[0] for group in groups]] @ vectors[number]
        nearest = np.argsort(-(nearness if cosines is None else nearness + cosines))[:COMPARED]
        scored = [
            (likeness(question, questions[groups[i][0]], None if cosines is None else float(cosines[i])), i)
            for i in nearest
        ]
        score, best = max(scored, default=(0.0, 0))
        if score:
            groups[best].append(number)
        else:
            groups.append([number])
            firsts.add(question.weights())
    return groups


def _unsaid(question: Question, other: Question) -> list[Subject]:
    said = other.wording().mentioned(question.subjects)
    return [each for number, each in enumerate(question.subjects) if number not in said and not each.understood]


def _unimplied(subjects: Sequence[Subject], other: Question) -> list[Subject]:
    """Less those that the other question implies, as "how much" implies a price."""
    return [subject for subject in subjects if not set(subject.synonyms) & set(other.cues)]


def _length(subjects: Sequence[Subject]) -> int:
    return sum(len(subject.tokens) for subject in subjects if not subject.understood)
