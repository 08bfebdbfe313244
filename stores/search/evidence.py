"""Whether a passage answers a question, and which of its sentences do."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ghinho.stores.search.questions import Question, Reader, Subject
from ghinho.stores.search.splitting import sentence_spans
from ghinho.text import Word, has_diacritics

QUOTED_SENTENCES = 3
QUOTE_CHARACTERS = 600


class Wording:
    """A text's words, for looking up what a question is about. Diacritics count where both sides have them."""

    def __init__(self, words: Sequence[Word], accented: bool) -> None:
        self._words, self._accented = words, accented
        self._places: dict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(words):
            self._places[word.folded].append(place)

    def has(self, phrase: Sequence[tuple[str, str | None]]) -> bool:
        """Each word of the phrase is a stem and its diacritics, or None for any."""
        for start in self._places.get(phrase[0][0], ()):
            found = self._words[start : start + len(phrase)]
            if len(found) == len(phrase) and all(
                word.folded == stem and (marks is None or not self._accented or word.marks == marks)
                for word, (stem, marks) in zip(found, phrase, strict=True)
            ):
                return True
        return False

    def mentions(self, subject: Subject) -> bool:
        return self.has([(token.stem, token.marks or None) for token in subject.tokens]) or any(
            self.has([(word.folded, word.marks) for word in synonym]) for synonym in subject.synonyms
        )


class Evidence:
    """One passage, read against one question. `rarity` weighs each of the question's subjects."""

    def __init__(self, reader: Reader, question: Question, rarity: Sequence[float], heading: str, text: str) -> None:
        self._question, self._rarity, self._heading, self._text = question, rarity, heading, text
        accented = has_diacritics(heading + text)
        self._spans = sentence_spans(text, QUOTE_CHARACTERS)
        self._sentences = [Wording(reader.stemmed(text[start:end]), accented) for start, end in self._spans]
        self._title = Wording(reader.stemmed(heading), accented)
        self._in_heading = self._mentioned(self._title)
        self._in_sentence = [self._mentioned(sentence) for sentence in self._sentences]

    def coverage(self) -> float:
        """The share of the question's subjects that the passage mentions."""
        return self._share(self._in_heading.union(*self._in_sentence))

    def local(self) -> float:
        return max(self._share(self._in_heading | each) for each in self._in_sentence)

    def quote(self) -> str:
        best = max(range(len(self._spans)), key=lambda i: self._share(self._in_sentence[i]))
        return self._text[slice(*self._spans[best])]

    def _mentioned(self, wording: Wording) -> set[int]:
        return {number for number, subject in enumerate(self._question.subjects) if wording.mentions(subject)}

    def _share(self, numbers: Iterable[int]) -> float:
        return sum(self._rarity[number] for number in numbers) / sum(self._rarity)
