"""Reading a question for search: what it is about, what kind of answer it wants, and what is only politeness."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from ghinho.languages import Languages
from ghinho.stores.search.keywords import stemmer
from ghinho.text import Match, Phrases, Word, clean, has_diacritics, words

LONGEST = 1_000  # characters read of a question: the start and the end of a longer one
MINOR_WEIGHT = 0.3  # of words that are not the subject, as without diacritics they may be
SYNONYM_WEIGHT = 0.6
CUE_WEIGHT = 0.25


class Token(NamedTuple):
    text: str
    folded: str
    stem: str
    marks: str
    role: str  # "filler", "common", "asks", "synonyms", or empty for any other word
    listed: str  # its spelling in the language's lists, if it is there
    after_pause: bool


class Subject(NamedTuple):
    """A word or a listed phrase that the question is about."""

    tokens: tuple[Token, ...]
    synonyms: tuple[tuple[Word, ...], ...]  # `folded` holds each word's stem


@dataclass(frozen=True)
class Question:
    tokens: tuple[Token, ...]  # with chat spellings written out, and without filler
    subjects: tuple[Subject, ...]  # none in small talk
    asks: frozenset[str]
    cues: tuple[str, ...]  # terms that an answer of that kind tends to have
    language: str | None
    accented: bool
    text: str  # for the embedder

    def weights(self) -> dict[str, float]:
        """Its own terms, for BM25."""
        weights = {token.stem: MINOR_WEIGHT for token in self.tokens if token.listed != token.text.lower()}
        weights |= {token.stem: 1.0 for subject in self.subjects for token in subject.tokens}
        for a, b in pairwise(self.tokens):
            if not b.after_pause and (about := is_subject(a) + is_subject(b)):
                weights[f"{a.stem} {b.stem}"] = 1.0 if about == 2 else MINOR_WEIGHT
        return weights or {token.stem: 1.0 for token in self.tokens}

    def related(self) -> dict[str, float]:
        """Terms that a passage may have instead."""
        related = dict.fromkeys(self.cues, CUE_WEIGHT)
        for subject in self.subjects:
            for synonym in subject.synonyms:
                keys = phrase_terms([word.folded for word in synonym])
                related |= dict.fromkeys(keys, SYNONYM_WEIGHT * len(subject.tokens) / len(keys) ** 2)
        return related


def clipped(text: str) -> str:
    return text if len(text) <= LONGEST else f"{text[: LONGEST // 2 - 1]}…\n{text[1 - LONGEST // 2 :]}"


def is_subject(token: Token) -> bool:
    return token.role in ("", "synonyms")


def phrase_terms(stems: Sequence[str]) -> list[str]:
    """The terms that a text has if it has the phrase."""
    return [f"{a} {b}" for a, b in pairwise(stems)] or list(stems)


class Reader:
    """The `search` sections, compiled."""

    def __init__(self, languages: Languages) -> None:
        self.stem = stemmer(languages)
        self._entries: dict[str, tuple[str, str, str, list[Word]]] = {}  # language, role, label, words
        for code in languages.codes:
            section = languages.section(code, "search")
            for role in ("short_forms", "asks", "filler", "common", "synonyms"):  # on a tie, the first wins
                groups = section.get(role) or {}
                for label, phrases in groups.items() if isinstance(groups, dict) else [("", groups)]:
                    for phrase in phrases:
                        self._entries[str(len(self._entries))] = (code, role, label, words(clean(phrase)))
        self._phrases = Phrases(
            {key: [" ".join(word.text for word in entry[3])] for key, entry in self._entries.items()}
        )
        self._synonyms = {
            label: tuple(dict.fromkeys(self.stemmed(phrase) for phrase in phrases))
            for label, phrases in languages.merged("search", "synonyms").items()
        }
        self._cues = {
            kind: [term for phrase in phrases for term in phrase_terms([w.folded for w in self.stemmed(phrase)])]
            for kind, phrases in languages.merged("search", "answer_cues").items()
        }

    def stemmed(self, text: str) -> tuple[Word, ...]:
        stem = self.stem
        return tuple(Word(w.text, stem(w.folded), w.marks, w.start, w.end, w.after_pause) for w in words(text))

    def language(self, text: str) -> str | None:
        return self._language(self._phrases.find(words(text)))

    def read(self, text: str) -> Question:
        text = clean(clipped(text))
        accented, typed = has_diacritics(text), words(text)
        matches = self._phrases.find(typed)
        language = self._language(matches)
        if (spelled := self._written_out(text, typed, matches, language)) != text:
            text, typed = spelled, words(spelled)
            matches = self._phrases.find(typed)

        starting = self._starting(matches, language, accented)
        tokens: list[Token] = []
        subjects, asks, position, pause = [], set(), 0, False
        while position < len(typed):
            entries = [self._entries[match.label] for match in starting.get(position, ())]
            _, role, label, listed = entries[0] if entries else ("", "", "", [])
            phrase = typed[position : position + max(len(listed), 1)]
            if role == "filler":
                pause = True
            else:
                part = tuple(
                    Token(w.text, w.folded, self.stem(w.folded), w.marks, role, spelling.text, w.after_pause or first)
                    for w, spelling, first in zip(
                        phrase, listed or [phrase[0]._replace(text="")], [pause] + [False] * 9, strict=False
                    )
                )
                tokens, pause = [*tokens, *part], False
                if role == "asks":
                    asks.add(label)
                elif role != "common":
                    subjects.append(Subject(part, tuple(s for e in entries for s in self._synonyms.get(e[2], ()))))
            position += len(phrase)
        if "?" in text and not asks:
            asks.add("other")
        cues = tuple(term for kind in sorted(asks) for term in self._cues.get(kind, ()))
        return Question(tuple(tokens), tuple(subjects), frozenset(asks), cues, language, accented, text)

    def _language(self, matches: list[Match]) -> str | None:
        """The language whose lists explain the most words."""
        explained = {(self._entries[m.label][0], place) for m in matches for place in range(m.first, m.last)}
        votes = Counter(code for code, _ in explained).most_common(2)
        return votes[0][0] if votes and (len(votes) == 1 or votes[0][1] > votes[1][1]) else None

    def _written_out(self, text: str, typed: list[Word], matches: list[Match], language: str | None) -> str:
        parts, end = [], 0
        for match in sorted(matches, key=lambda match: (match.first, -match.last)):
            code, role, full, _ = self._entries[match.label]
            if role != "short_forms" or language not in (code, None) or match.start < end:
                continue
            is_label = match.first and (typed[match.first].text.isupper() or typed[match.first - 1].text.isdigit())
            if not is_label:
                parts += [text[end : match.start], full]
                end = match.end
        return "".join([*parts, text[end:]])

    def _starting(self, matches: list[Match], language: str | None, accented: bool) -> dict[int, list[Match]]:
        """The longest phrases that start at each word. Who types diacritics means a word without them as typed."""
        starting: dict[int, list[Match]] = {}
        for match in matches:
            code, role, _, _ = self._entries[match.label]
            if role == "short_forms" or (role != "synonyms" and language not in (code, None)):
                continue
            if accented and not match.exact and match.last - match.first == 1:
                continue
            if match.first not in starting or match.last > starting[match.first][0].last:
                starting[match.first] = [match]
            elif match.last == starting[match.first][0].last:
                starting[match.first].append(match)
        return starting


@cache
def reader(languages: Languages) -> Reader:
    return Reader(languages)
