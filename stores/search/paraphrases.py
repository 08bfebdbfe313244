"""Whether two questions ask the same thing."""

from collections.abc import Sequence

import numpy as np

from ghinho.languages import Languages
from ghinho.stores.search.keywords import Keywords
from ghinho.stores.search.questions import Question, reader
from ghinho.stores.search.spelling import respelled
from ghinho.stores.search.vectors import Embedder

COMPARED = 5  # of the groups nearest to a question


def likeness(a: Question, b: Question, cosine: float | None) -> float:
    """At least 1 for paraphrases."""
    ours, theirs = ({t.stem for s in q.subjects for t in s.tokens} for q in (a, b))
    return len(ours & theirs) / max(len(ours | theirs), 1) / 0.7


def grouped(texts: Sequence[str], embedder: Embedder, languages: Languages) -> list[list[int]]:
    """The texts' numbers in groups. Each text joins the group whose first text it paraphrases best."""
    questions = [reader(languages).read(text) for text in texts]
    accented = [text for text, question in zip(texts, questions, strict=True) if question.accented]
    spellers = ["\n".join(accented)[:20_000]]
    vectors = embedder.texts([respelled(q, spellers) or text for q, text in zip(questions, texts, strict=True)])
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
        if score >= 1:
            groups[best].append(number)
        else:
            groups.append([number])
            firsts.add(question.weights())
    return groups
