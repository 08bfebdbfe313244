"""A taught answer beside a question: what speaks for it, from all its wordings, and how it is offered."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import log, log1p
from typing import NamedTuple

import numpy as np

from ghinho.encoders.reranker import Reranker
from ghinho.language.files import Languages
from ghinho.language.lexicon import listed
from ghinho.language.text import shortened, words
from ghinho.retrieval.search.evidence import Weighed
from ghinho.retrieval.search.questions import Question, Wording
from ghinho.retrieval.search.reader import clipped, question_reader
from ghinho.retrieval.search.topics import LABEL_CHARACTERS
from ghinho.retrieval.search.weights import Features, add_scores, meaning, weighed
from ghinho.state import Lesson
from ghinho.stores.search.vectors import Vectors

RERANKED = 3
RIVALS, TYPICAL_COSINE = 6, 0.4  # with fewer lessons than this, the missing ones are taken to be so alike
SHORTEST_CLAUSE = 5  # words: "what should I do?" is no topic
_PERSONAL = re.compile(r"\S*@\S*|\w*\d(?:[ .-]?\d){3,}\w*")


@dataclass
class Taught:
    """An answer, with the lesson that words its question most like the one asked."""

    lesson: Lesson
    wordings: list[Question]
    features: Features
    chance: float = 0.0


class Nearest(NamedTuple):
    question: Question
    answers: list[Taught]

    @property
    def none(self) -> Features:
        return {"none": 1.0, "none_by_length": log1p(len(self.question.subjects))}

    def weigh(self) -> "Nearest":
        return self._replace(answers=weighed("lessons", self.answers, self.none))

    def rerank(self, reranker: Reranker) -> "Nearest":
        """The reranker reads all the wordings of an answer as one text."""
        best = self.answers[:RERANKED]
        texts = [" ".join(wording.text() for wording in each.wordings) for each in best]
        return self._replace(answers=best) if add_scores(best, reranker.scores(self.question.text(), texts)) else self


def meaning_features(vector: Vectors | None, stacks: Sequence[Sequence[Vectors]], is_default: bool) -> list[Features]:
    """With the mean of each answer's vectors, in which what its wordings share outweighs the rest."""
    means = [np.mean(stack, axis=0) if len(stack) else None for stack in stacks]
    cosines = [
        None if each is None or vector is None else float(each @ vector / np.linalg.norm(each)) for each in means
    ]
    found = meaning(cosines, is_default=is_default)
    for own, mean in zip(found, means, strict=True):
        if "cosine" in own:  # a company's lessons are all on its trade, so a cosine counts beside the others
            rivals = [*(each["cosine"] for each in found), *[TYPICAL_COSINE] * (RIVALS - len(found))]
            own["above_rivals"] = own["cosine"] - sum(rivals) / len(rivals)
            own["wordings_agree"] = 1.0 if mean is None else float(np.linalg.norm(mean))
    return found


def shared_words(asked: Weighed, wordings: Sequence[Question], answer: Wording) -> Features:
    question, typed = asked.question, asked.question.wording()
    known = answer.mentioned(question.subjects).union(
        *(each.wording().mentioned(question.subjects) for each in wordings)
    )
    named = max(len(typed.mentioned(each.subjects)) / (len(each.subjects) or 1) for each in wordings)
    return {"words": asked.share(known), "named": named, "wordings": log(len(wordings))}


def label(lesson: Lesson, languages: Languages) -> str:
    """Its question as other customers are offered it. That may be one customer's own words.

    So a story before it is left out, as are emails, long numbers, and names that are no place and not in the answer.
    """
    text = question_reader(languages).last_question(lesson.question, SHORTEST_CLAUSE) or clipped(lesson.question)
    typed, public = words(text), {word.folded for word in words(lesson.answer)}
    places = {i for it in listed(languages, "addresses").find(typed) if it.label == "place" for i in range(*it[1:3])}
    capitals = [len(word.folded.partition("'")[0]) > 1 and word.text[0].isupper() for word in typed] + [False]
    for i, word in reversed(list(enumerate(typed))):
        is_in_a_run = capitals[i + 1] or (i > 0 and capitals[i - 1])
        is_name = capitals[i] and (is_in_a_run if not i or word.after_pause or word.text.isupper() else True)
        if is_name and word.folded not in public and i not in places and not text.isupper():
            text = f"{text[: word.start]}…{text[word.end :]}"
    return shortened(re.sub(r"…(?:\W*…)+", "…", _PERSONAL.sub("…", text)), LABEL_CHARACTERS)
