"""Whether a passage answers a question, and which of its sentences do."""

from collections.abc import Iterable, Sequence
from math import log
from typing import NamedTuple

from ghinho.retrieval.search.questions import Question
from ghinho.retrieval.search.reader import QuestionReader
from ghinho.retrieval.search.splitting import sentence_spans
from ghinho.retrieval.search.tables import SUM, names_another, row_names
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
SHORT_CHARACTERS = 400  # a section that is better quoted whole than guessed from
EMBEDDED_SENTENCES = 24  # at most, to choose a quote that keywords cannot
TITLE_WORDS = 20
CUE_BONUS = 0.2
ANSWERING = ("statement", "list")  # the parts that can hold an answer


class _Sentence(NamedTuple):
    start: int
    end: int
    subjects: set[int]  # by their numbers in the question
    inherited: set[int]  # from the heading, and from the title or question above it
    has_cue: bool
    part: str  # what `_part` gives, or "other row" for a table's row that the question is not about


class Evidence:
    """One passage, read against one question. `rarity` weighs each of the question's subjects."""

    def __init__(
        self, reader: QuestionReader, question: Question, rarity: Sequence[float], heading: str, text: str
    ) -> None:
        self._reader, self._question, self._heading, self._text = reader, question, heading, text
        self._weights = [
            idf * (UNDERSTOOD_WEIGHT if subject.understood else 1)
            for idf, subject in zip(rarity, question.subjects, strict=True)
        ]
        self._prices = {number for number, subject in enumerate(question.subjects) if reader.is_price(subject)}
        self._asks_price = bool(self._prices) or "amount" in question.asks
        accented = reader.is_accented(f"{heading}\n{text}")
        in_heading = reader.wording(heading, accented=accented).mentioned(question.subjects)
        spans = sentence_spans(text, QUOTE_CHARACTERS)
        rows = row_names(text, spans)
        if rows and SUM.search(text):  # a price list, whatever its heading
            in_heading |= self._prices
        above = in_heading
        self._sentences: list[_Sentence] = []
        for start, end in spans:
            wording = reader.wording(text[start:end], accented=accented)
            subjects, part = wording.mentioned(question.subjects), _part(text, start, end)
            if part == "title":
                above = in_heading | subjects
            elif part == "list":
                above = above | subjects
            if start in rows and not self._is_asked_for(rows[start], subjects | above):
                part = "other row"
            self._sentences.append(_Sentence(start, end, subjects, above, any(map(wording.has, question.cues)), part))
        self._statements = [each for each in self._sentences if each.part in ANSWERING]
        self._coverage = max((self._share(each.subjects | each.inherited) for each in self._statements), default=0.0)
        self.has_every_subject = self._coverage > 0.99
        point = question.point()
        self._has_point = bool(point) and any(point <= each.subjects | each.inherited for each in self._statements)
        self.lacks_the_row = bool(rows) and not any(each.start in rows for each in self._statements)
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
        if is_specific and (self._coverage >= enough if question.asks else self.has_every_subject and is_keywords):
            return True
        if self._has_point:
            return True
        is_exacting = self._heading.endswith("?") and (self._asks_price or question.asks - {"other"} == {"whether"})
        shares_little = self._coverage <= 0.5 and all(len(s.subjects | s.inherited) < 2 for s in self._statements)
        if cosine is None or (is_exacting and shares_little and not self._is_foreign()):
            return False  # a FAQ's "yes" or figure for a neighbouring question would mislead
        bar = BAR + BAR_BY_LENGTH * log(min(length, LONG_QUESTION)) + STATEMENT_PENALTY * (not question.asks)
        margin = cosine + self.support - bar
        if margin >= (0 if self._coverage else NO_SHARED_WORD_PENALTY):
            return True
        return margin >= -FOREIGN_ALLOWANCE and self._is_foreign()

    def quote(self, embedder: Embedder) -> str:
        """The best sentence verbatim, with the next ones if they are as good, add a subject or finish its list."""
        sentences = self._sentences
        if self._is_best_whole():
            return self._text
        scores = self._scores(embedder)
        best = max(range(len(sentences)), key=lambda i: (sentences[i].part in ANSWERING, scores[i]))
        says_more = sentences[best].subjects - sentences[best].inherited
        first = best - 1 if best and sentences[best - 1].part == "list" and not says_more else best
        is_whole = sentences[first].part == "list" or self._text[: sentences[first].start].rstrip().endswith("?")
        last, said = best, sentences[best].subjects | sentences[best].inherited
        for following in range(best + 1, min(first + QUOTED_SENTENCES, len(sentences))):
            sentence = sentences[following]
            if sentence.part == "title" or sentence.end - sentences[first].start > 2 * QUOTE_CHARACTERS:
                break
            adds = scores[following] >= 0.9 * scores[best] or sentence.subjects - said
            if is_whole or (adds and sentence.part in ANSWERING):
                last, said = following, said | sentence.subjects
        return self._text[sentences[first].start : sentences[last].end]

    def is_twin(self, other: "Evidence") -> bool:
        """Whether both are short, laid out alike and as good, as two branches are when the question names neither."""
        texts, headings = (self._text, other._text), (self._heading, other._heading)
        labels = {text.partition(":")[0] for text in texts}
        openings = {tuple(heading.rpartition(" › ")[2].split()[:2]) for heading in headings}
        is_alike = len(labels) == 1 or (len(openings) == 1 and not self._heading.endswith("?"))
        is_short = max(map(len, texts)) <= SHORT_CHARACTERS
        return is_alike and is_short and self._heading != other._heading and self.support == other.support

    def _is_best_whole(self) -> bool:
        """A FAQ's answer is, and so is a short section on one matter in which no sentence stands out."""
        if self._heading.endswith("?"):
            return len(self._text) <= QUOTE_CHARACTERS
        if len(self._text) > SHORT_CHARACTERS or any(each.part == "title" for each in self._sentences):
            return False
        is_answered = self._has_point or self._coverage >= ENOUGH_COVERAGE
        return not is_answered or all(each.subjects <= each.inherited for each in self._sentences)

    def _is_asked_for(self, name: str, said: set[int]) -> bool:
        """Whether the question may be about the row of this name, which has the subjects `said`."""
        question = self._question
        if {stem for stem, _ in self._reader.phrase(name, accented=False)} <= {each.stem for each in question.tokens}:
            return True
        things = {number for number, each in enumerate(question.subjects) if not each.understood} - self._prices
        if things and not things & said:
            return not self._asks_price
        return not names_another(question, said) or self._is_foreign()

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
        languages = {self._question.language, self._reader.language(self._text)}
        return len(languages - {None}) == 2

    def _share(self, numbers: Iterable[int]) -> float:
        return sum(self._weights[number] for number in numbers) / sum(self._weights)


def _part(text: str, start: int, end: int) -> str:
    """A "title" (a question too) or the opening of a "list" introduces what follows; all else is a "statement"."""
    if text[end - 1] == "?":
        return "title"
    if text[end - 1] == ":":
        return "list"
    sentence = text[start:end]
    is_first_line = "\n" not in text[:start] and text[end:].lstrip(" ").startswith("\n")
    looks_like_title = sentence[-1] not in ".!;…" and not set(sentence) & set(":|") and sentence[0] not in "-•*"
    return "title" if is_first_line and looks_like_title and len(sentence.split()) <= TITLE_WORDS else "statement"
