"""Whether a passage answers a question, and which of its sentences do."""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from ghinho.stores.search.lexicon import Lexicon
from ghinho.stores.search.questions import Question, Wording
from ghinho.stores.search.splitting import sentence_spans
from ghinho.stores.search.vectors import Embedder
from ghinho.text import has_diacritics

# Coverage is the share of the question's subjects that one sentence and its heading mention.
# The gate adds it to the cosine, against a bar that rises with the question's length,
# as long questions have higher cosines with anything.
COVERAGE_WEIGHT, HEADING_WEIGHT, UNDERSTOOD_WEIGHT = 0.4, 0.2, 0.4
BAR, BAR_BY_LENGTH, LONG_QUESTION = 0.39, 0.115, 12
FOREIGN_ALLOWANCE = 0.07  # a question in another language shares few words with its answer
STATEMENT_PENALTY = 0.15
ENOUGH_COVERAGE = 0.7  # whatever the cosine
ENOUGH_WITHOUT_VECTORS = 0.5

QUOTED_SENTENCES = 3
QUOTE_CHARACTERS = 600
EMBEDDED_SENTENCES = 24  # at most, to choose a quote that keywords cannot
TITLE_WORDS = 20


class _Sentence(NamedTuple):
    start: int
    end: int
    subjects: set[int]  # by their numbers in the question
    inherited: set[int]  # from the heading, and from the title or question above it
    has_cue: bool
    leads: str  # "title" (a question too) or "list" when it only introduces what follows


class Evidence:
    """One passage, read against one question. `rarity` weighs each of the question's subjects."""

    def __init__(self, lexicon: Lexicon, question: Question, rarity: Sequence[float], heading: str, text: str) -> None:
        self._lexicon, self._question, self._heading, self._text = lexicon, question, heading, text
        self._weights = [
            idf * (UNDERSTOOD_WEIGHT if s.understood else 1) for idf, s in zip(rarity, question.subjects, strict=True)
        ]
        accented = has_diacritics(heading + text)
        above = in_heading = Wording(lexicon.phrase(heading, accented=accented)).mentioned(question.subjects)
        self._sentences: list[_Sentence] = []
        for start, end in sentence_spans(text, QUOTE_CHARACTERS):
            wording = Wording(lexicon.phrase(text[start:end], accented=accented))
            subjects, leads = wording.mentioned(question.subjects), _leads(text, start, end)
            if leads == "title":
                above = in_heading | subjects
            elif leads == "list":
                above = above | subjects
            self._sentences.append(_Sentence(start, end, subjects, above, any(map(wording.has, question.cues)), leads))
        self._coverage = max(self._share(each.subjects | each.inherited) for each in self._sentences)
        self.support = COVERAGE_WEIGHT * self._coverage + HEADING_WEIGHT * self._share(in_heading)

    def answers(self, cosine: float | None) -> bool:
        question = self._question
        if "time" in question.asks and question.cues and not any(each.has_cue for each in self._sentences):
            return False
        length = sum(len(subject.tokens) for subject in question.subjects)
        enough = ENOUGH_WITHOUT_VECTORS if cosine is None else ENOUGH_COVERAGE
        specific = sum(len(subject.tokens) for subject in question.subjects if not subject.understood)
        if (self._coverage >= enough and specific) if question.asks else (self._coverage > 0.99 and specific > 1):
            return True
        if cosine is None:
            return False
        bar = BAR + BAR_BY_LENGTH * log(min(length, LONG_QUESTION)) + STATEMENT_PENALTY * (not question.asks)
        margin = cosine + self.support - bar
        return margin >= 0 or (margin >= -FOREIGN_ALLOWANCE and self._is_foreign())

    def quote(self, embedder: Embedder) -> str:
        """A run of sentences, verbatim."""
        sentences = self._sentences
        if self._heading.endswith("?") and len(self._text) <= QUOTE_CHARACTERS:  # a FAQ's answer
            return self._text
        scores = self._scores(embedder)
        first = last = max(range(len(sentences)), key=lambda i: (sentences[i].leads != "title", scores[i]))
        if (
            first
            and sentences[first - 1].leads == "list"
            and not sentences[first].subjects - sentences[first].inherited
        ):
            first -= 1
        best, said = scores[last], sentences[last].subjects | sentences[last].inherited
        follows_question = self._text[: sentences[first].start].rstrip().endswith("?")
        for following in range(last + 1, min(first + QUOTED_SENTENCES, len(sentences))):
            sentence = sentences[following]
            if sentence.leads == "title" or sentence.end - sentences[first].start > 2 * QUOTE_CHARACTERS:
                break
            wanted = sentences[first].leads == "list" or follows_question or scores[following] >= 0.9 * best
            if wanted or sentence.subjects - said:
                last, said = following, said | sentence.subjects
        return self._text[sentences[first].start : sentences[last].end]

    def _scores(self, embedder: Embedder) -> list[float]:
        """A subject counts a little more in the sentence itself than in its heading, and so does a cue."""
        sentences, kinds = self._sentences, self._question.asks - {"other", "whether"}
        scores = [
            self._share(each.subjects | each.inherited)
            + (0.2 * each.has_cue + 0.05 * self._share(each.subjects) if kinds else 0)
            for each in sentences
        ]
        if self._coverage < ENOUGH_COVERAGE and 1 < len(sentences) <= EMBEDDED_SENTENCES:
            asked = embedder.query(self._question.text())
            vectors = None if asked is None else embedder.texts([self._text[s.start : s.end] for s in sentences])
            if vectors is not None and asked is not None:
                return [score + max(float(cosine), 0) for score, cosine in zip(scores, vectors @ asked, strict=True)]
        return scores

    def _is_foreign(self) -> bool:
        languages = {self._question.language, self._lexicon.language(self._text[:300])}
        return len(languages - {None}) == 2

    def _share(self, numbers: Iterable[int]) -> float:
        return sum(self._weights[number] for number in numbers) / sum(self._weights)


def _leads(text: str, start: int, end: int) -> str:
    """Whether the sentence only introduces what follows it."""
    if end == len(text):
        return ""
    if text[end - 1] == ":":
        return "list"
    sentence = text[start:end]
    is_first_line = "\n" not in text[:start] and text[end:].lstrip(" ").startswith("\n")
    looks_like_title = sentence[-1] not in ".!;…" and ":" not in sentence and sentence[0] not in "-•*|"
    is_title = is_first_line and looks_like_title and len(sentence.split()) <= TITLE_WORDS
    return "title" if is_title or sentence.endswith("?") else ""
