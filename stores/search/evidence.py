"""Whether a passage answers a question, and which of its sentences do."""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from ghinho.stores.search.lexicon import Lexicon
from ghinho.stores.search.questions import Question, Wording
from ghinho.stores.search.splitting import sentence_spans
from ghinho.stores.search.vectors import Embedder

# Coverage is the share of the question's subjects that one sentence and its heading mention.
# The gate adds it to the cosine, against a bar that rises with the question's length,
# as long questions have higher cosines with anything.
COVERAGE_WEIGHT, HEADING_WEIGHT = 0.4, 0.2
UNDERSTOOD_WEIGHT = 0.4
BAR, BAR_BY_LENGTH, LONG_QUESTION = 0.37, 0.135, 12
FOREIGN_ALLOWANCE = 0.1  # a question in another language shares few words with its answer
STATEMENT_PENALTY = 0.15
NO_SHARED_WORD_PENALTY = 0.08
ENOUGH_COVERAGE = 0.75  # whatever the cosine
ENOUGH_WITHOUT_VECTORS = 0.5

QUOTED_SENTENCES = 3
QUOTE_CHARACTERS = 600
EMBEDDED_SENTENCES = 24  # at most, to choose a quote that keywords cannot
TITLE_WORDS = 20
CUE_BONUS = 0.2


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
            idf * (UNDERSTOOD_WEIGHT if subject.understood else 1)
            for idf, subject in zip(rarity, question.subjects, strict=True)
        ]
        accented = lexicon.is_accented(f"{heading}\n{text}")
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
        self._statements = [each for each in self._sentences if each.leads != "title"]
        self._coverage = max((self._share(each.subjects | each.inherited) for each in self._statements), default=0.0)
        self.support = COVERAGE_WEIGHT * self._coverage + HEADING_WEIGHT * self._share(in_heading)

    def answers(self, cosine: float | None) -> bool:
        question = self._question
        needs_cue = "time" in question.asks and bool(question.cues)
        if not any(each.has_cue or not needs_cue for each in self._statements):
            return False
        length = sum(len(subject.tokens) for subject in question.subjects)
        enough = ENOUGH_WITHOUT_VECTORS if cosine is None else ENOUGH_COVERAGE
        is_specific = not all(subject.understood for subject in question.subjects)
        is_keywords = length > 1 and all(token.role != "common" for token in question.tokens)
        if is_specific and (self._coverage >= enough if question.asks else self._coverage > 0.99 and is_keywords):
            return True
        if cosine is None:
            return False
        bar = BAR + BAR_BY_LENGTH * log(min(length, LONG_QUESTION)) + STATEMENT_PENALTY * (not question.asks)
        margin = cosine + self.support - bar
        if margin >= (0 if self._coverage else NO_SHARED_WORD_PENALTY):
            return True
        return margin >= -FOREIGN_ALLOWANCE and self._is_foreign()

    def quote(self, embedder: Embedder) -> str:
        """The best sentence verbatim, with the next ones if they are as good, add a subject or finish its list."""
        sentences = self._sentences
        if self._heading.endswith("?") and len(self._text) <= QUOTE_CHARACTERS:  # a FAQ's answer
            return self._text
        scores = self._scores(embedder)
        best = max(range(len(sentences)), key=lambda i: (sentences[i].leads != "title", scores[i]))
        says_more = sentences[best].subjects - sentences[best].inherited
        first = best - 1 if best and sentences[best - 1].leads == "list" and not says_more else best
        is_whole = sentences[first].leads == "list" or self._text[: sentences[first].start].rstrip().endswith("?")
        last, said = best, sentences[best].subjects | sentences[best].inherited
        for following in range(best + 1, min(first + QUOTED_SENTENCES, len(sentences))):
            sentence = sentences[following]
            if sentence.leads == "title" or sentence.end - sentences[first].start > 2 * QUOTE_CHARACTERS:
                break
            if is_whole or scores[following] >= 0.9 * scores[best] or sentence.subjects - said:
                last, said = following, said | sentence.subjects
        return self._text[sentences[first].start : sentences[last].end]

    def _scores(self, embedder: Embedder) -> list[float]:
        """By keywords, and by meaning too where they leave a choice among many sentences."""
        sentences = self._sentences
        scores = [self._share(each.subjects | each.inherited) + CUE_BONUS * each.has_cue for each in sentences]
        if self._coverage < ENOUGH_COVERAGE and QUOTED_SENTENCES < len(sentences) <= EMBEDDED_SENTENCES:
            asked = embedder.query(self._question.text())
            vectors = None if asked is None else embedder.texts([self._text[s.start : s.end] for s in sentences])
            if vectors is not None and asked is not None:
                return [score + max(float(cosine), 0) for score, cosine in zip(scores, vectors @ asked, strict=True)]
        return scores

    def _is_foreign(self) -> bool:
        languages = {self._question.language, self._lexicon.language(self._text)}
        return len(languages - {None}) == 2

    def _share(self, numbers: Iterable[int]) -> float:
        return sum(self._weights[number] for number in numbers) / sum(self._weights)


def _leads(text: str, start: int, end: int) -> str:
    """Whether the sentence only introduces what follows it."""
    if text[end - 1] == "?":
        return "title"
    if text[end - 1] == ":":
        return "list"
    sentence = text[start:end]
    is_first_line = "\n" not in text[:start] and text[end:].lstrip(" ").startswith("\n")
    looks_like_title = sentence[-1] not in ".!;…" and not set(sentence) & set(":|") and sentence[0] not in "-•*"
    return "title" if is_first_line and looks_like_title and len(sentence.split()) <= TITLE_WORDS else ""
