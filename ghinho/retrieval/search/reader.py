"""Reading a message's analysis with the languages' `search` sections, into a question to search for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from ghinho.language.analysis import Analysis, analyze
from ghinho.language.clauses import Clause
from ghinho.language.files import Languages
from ghinho.language.lexicon import lexicon
from ghinho.language.text import Phrases, Word, fold, has_diacritics, sentences, words
from ghinho.retrieval.search.keywords import stemmer
from ghinho.retrieval.search.questions import SUBJECT_ROLES, Phrase, Question, Subject, Token, Wording
from ghinho.retrieval.search.spelling import respelled

LONGEST = 1_000  # characters read of a question: the start and the end of a longer one
SAMPLE = 200  # characters that tell a text's language
PARTS = 3  # questions in one message
# The lists that are read. Of two phrases as long, that of the earlier list wins.
ROLES = ("asks", "requests", "filler", "common", "synonyms", "understood", "vocabulary")


class _Entry(NamedTuple):
    language: str
    role: str
    label: str
    words: tuple[str, ...]


_UNLISTED = _Entry("", "", "", ("",))


def clipped(text: str) -> str:
    return text if len(text) <= LONGEST else f"{text[: LONGEST // 2 - 1]}…\n{text[1 - LONGEST // 2 :]}"


class QuestionReader:
    def __init__(self, languages: Languages) -> None:
        self._languages, self._lexicon, self._stem = languages, lexicon(languages), stemmer(languages)
        groups: dict[str, list[str]] = {}  # by language, role and label
        for code in languages.codes:
            for role in ROLES:
                lists = languages.section(code, "search").get(role, [])
                groups |= {
                    f"{code} {role} {label}": each
                    for label, each in (lists if isinstance(lists, dict) else {"": lists}).items()
                }
        self._phrases = Phrases(groups)
        lists = (languages.merged("search").get(name, []) for name in ("provinces", "elsewhere"))
        self._provinces, self._elsewhere = (Phrases({"": each}) for each in lists)
        self._leaning = Phrases(
            {code: languages.section(code, "search").get("leaning", []) for code in languages.codes}
        )
        self._synonyms = languages.merged("search", "synonyms")
        self._cues = languages.merged("search", "answer_cues")
        self._listed = cache(lambda phrase: self.phrase(phrase, accented=True))  # stemmed when first needed
        self.subjects = lru_cache(maxsize=1024)(lambda name: self.question(name).subjects if name else ())

    def phrase(self, text: str, *, accented: bool) -> Phrase:
        return tuple((self._stem(word.folded), word.marks if accented else None) for word in words(text))

    def wording(self, text: str, *, accented: bool) -> Wording:
        return Wording(self.phrase(text, accented=accented), self._compounds)

    @cached_property
    def _compounds(self) -> set[tuple[str, ...]]:
        listed = map(words, self._languages.merged("search").get("vocabulary", ()))
        return {tuple(self._stem(word.folded) for word in pair) for pair in listed if len(pair) == 2}

    def language(self, text: str) -> str | None:
        return self._lexicon.language(words(text[:SAMPLE]))[0]

    def is_accented(self, text: str) -> bool:
        """Whether a word without diacritics is meant so: English "the" is not Vietnamese "thẻ"."""
        return has_diacritics(text) or self.language(text) not in {None, *self._lexicon.with_diacritics}

    def qualifies(self, column: str) -> bool:
        """Whether a column says how the others are to be read, as one of units does."""
        return fold(column) in map(fold, self._languages.merged("search").get("qualifiers", ()))

    def is_price(self, subject: Subject) -> bool:
        return any(phrase in subject.synonyms for phrase in self._each(self._synonyms.get("price", [])[:1]))

    def question(self, text: str, *, guessed: bool = False) -> Question:
        """`guessed` says that the text's diacritics were put there by `respelled`, and may be wrong."""
        analysis = analyze(clipped(text), self._languages)
        language, accented = analysis.language, guessed or analysis.accented
        written = list(_written_out(analysis))
        typed = [word for word, _, _ in written]
        starting = self._starting(typed, language, accented)
        tokens: list[Token] = []
        subjects: dict[tuple[str, ...], Subject] = {}  # by their stems, so that a repeated one counts once
        asks = {"other"} if any(clause.asks for clause in analysis.clauses) else set()
        while len(tokens) < len(typed):
            entries = starting.get(len(tokens)) or [_UNLISTED]
            code, role, label, listed = entries[0]
            _, clause, _ = written[len(tokens) + len(listed) - 1]
            is_plain = bool(code) and code not in self._lexicon.with_diacritics
            for word, spelling in zip(typed[len(tokens) : len(tokens) + len(listed)], listed, strict=True):
                marks = word.marks if is_plain else None if guessed else word.marks or None
                stem = self._stem(word.folded)
                gap = written[len(tokens)][2]
                tokens.append(Token(word.text, word.folded, stem, marks, role, spelling, word.after_pause, gap))
            if role in ("asks", "requests") and (clause.asks or clause.requests):
                asks.add(label or "other")
            elif role in SUBJECT_ROLES:
                synonyms = [each for e in entries if e.role == "synonyms" for each in self._synonyms[e.label]]
                understood = any(entry.role == "understood" for entry in entries)
                first = tokens[-len(listed)]
                is_name = first.text[0].isupper() and first is not tokens[0] and not first.after_pause
                is_name = is_name and not synonyms and not text.isupper()
                subject = Subject(tuple(tokens[-len(listed) :]), self._each(synonyms), understood, is_name)
                subjects.setdefault(tuple(token.stem for token in subject.tokens), subject)
        cues = self._each([cue for kind in sorted(asks) for cue in self._cues.get(kind, ())])
        pointing = (each for each in self._leaning.find(typed) if language in (each.label, None))
        leans = any(not each.first or each.last > len(typed) - 2 for each in pointing)
        return Question(tuple(tokens), tuple(subjects.values()), frozenset(asks), cues, language, accented, leans)

    def respelled(self, question: Question, texts: Sequence[str]) -> Question:
        """The question read again with its diacritics, if it was typed without. A guess makes no question."""
        if question.accented or question.language not in (None, *self._lexicon.with_diacritics):
            return question
        typed = "".join(token.gap + token.text for token in question.tokens)
        if (text := respelled(typed, texts)) == typed:
            return question
        guessed = self.question(f"{text}?" if question.asks else text, guessed=True)
        return guessed if question.asks else replace(guessed, asks=question.asks, cues=())

    def placed(self, question: Question, texts: Sequence[str]) -> Question:
        """The question with a province that the texts do not name put in their words, such as "other provinces"."""
        text = question.text()
        for place in self._provinces.longest(words(text))[:1]:
            known = "\n".join(texts)
            elsewhere = self._elsewhere.longest(words(known))
            if elsewhere and fold(text[place.start : place.end]) not in fold(known):
                instead = known[elsewhere[0].start : elsewhere[0].end].lower()
                return self.question(text[: place.start] + instead + text[place.end :], guessed=True)
        return question

    def parts(self, message: str) -> list[str]:
        """The things that a message asks, each with the story before it. Mostly that is the whole message."""
        analysis = analyze(clipped(message), self._languages)
        starts = [analysis.typed[clause.first].start for clause in analysis.clauses] + [len(analysis.text)]
        parts, start = list[str](), 0
        for clause, end in zip(analysis.clauses, starts[1:], strict=True):
            part = analysis.text[start:end].strip(" ,;")
            question = self.question(part) if clause.asks and len(parts) < PARTS else None
            if question and question.subjects and (part.endswith("?") or _is_complete(question)):
                parts.append(part)
                start = end
        if len(parts) < 2:
            return [message]
        return [*parts[:-1], f"{parts[-1]} {analysis.text[start:]}".strip()]

    def last_question(self, message: str, shortest: int = 0) -> str:
        """From its last clause that asks in more than so many words, or empty."""
        read = analyze(clipped(message), self._languages)
        asking = [clause for clause in read.clauses if clause.asks and len(clause.span) > shortest]
        return read.text[read.typed[asking[-1].first].start :] if asking else ""

    def point(self, message: str) -> str:
        """The last sentence, if it asks something by itself after a story."""
        *story, last = sentences(clipped(message)) or [""]
        question = self.question(last) if story else None
        return last if question and question.asks and len(question.subjects) > 1 else ""

    def _each(self, phrases: list[str]) -> tuple[Phrase, ...]:
        return tuple(filter(None, map(self._listed, phrases)))

    def _starting(self, typed: list[Word], language: str | None, accented: bool) -> dict[int, list[_Entry]]:
        """The longest phrases that start at each word. Who types diacritics means a word without them as typed."""
        starting: dict[int, list[_Entry]] = {}
        for match in self._phrases.find(typed):
            code, role, label = match.label.split(" ", 2)
            entry = _Entry(code, role, label, tuple(word.text for word in match.listed))
            borrowed = entry.role == "synonyms" and match.exact  # as "size" and "refund" are in Vietnamese chat
            if not (borrowed or language in (entry.language, None)):
                continue
            if accented and not match.exact and len(entry.words) == 1:
                continue
            if match.first not in starting or len(entry.words) > len(starting[match.first][0].words):
                starting[match.first] = [entry]
            elif len(entry.words) == len(starting[match.first][0].words):
                starting[match.first].append(entry)
        return starting


def _is_complete(question: Question) -> bool:
    """A yes-or-no question that neither opens nor closes with its question word goes on past the comma."""
    edges = (question.tokens[0], *[token for token in question.tokens if token.role != "filler"][-1:])
    return question.asks - {"other"} != {"whether"} or any(token.role == "asks" for token in edges)


def _written_out(analysis: Analysis) -> Iterator[tuple[Word, Clause, str]]:
    """Each word in standard spelling, with its clause and what stands before it."""
    for clause in analysis.clauses:
        for i in clause.span:
            for place, word in enumerate(analysis.standard[i]):
                gap = " " if place else analysis.gaps[i][-4:] or " "
                yield word._replace(after_pause=analysis.typed[i].after_pause and not place), clause, gap


@cache
def question_reader(languages: Languages) -> QuestionReader:
    return QuestionReader(languages)
