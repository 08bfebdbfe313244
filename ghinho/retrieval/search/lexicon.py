"""Reading text with the languages' `search` sections."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from ghinho.language.files import Languages
from ghinho.language.text import Match, Phrases, Word, clean, fold, has_diacritics, sentences, words
from ghinho.retrieval.search.keywords import stemmer
from ghinho.retrieval.search.questions import SUBJECT_ROLES, Phrase, Question, Subject, Token, Wording

LONGEST = 1_000  # characters read of a question: the start and the end of a longer one
SAMPLE = 200  # characters that tell a text's language
PARTS = 2  # sentences of a message that are searched for alone
# The lists that are read. Of two phrases as long, that of the earlier list wins.
ROLES = ("short_forms", "asks", "requests", "filler", "common", "synonyms", "understood", "vocabulary")


class _Entry(NamedTuple):
    language: str
    role: str
    label: str
    words: tuple[str, ...]


_UNLISTED = _Entry("", "", "", ("",))


def clipped(text: str) -> str:
    return text if len(text) <= LONGEST else f"{text[: LONGEST // 2 - 1]}…\n{text[1 - LONGEST // 2 :]}"


class Lexicon:
    def __init__(self, languages: Languages) -> None:
        self._stem = stemmer(languages)
        self._entries: dict[str, _Entry] = {}
        for code in languages.codes:
            for role in ROLES:
                groups = languages.section(code, "search").get(role) or {}
                for label, phrases in groups.items() if isinstance(groups, dict) else [("", groups)]:
                    for phrase in phrases:
                        spelled = tuple(word.text for word in words(clean(phrase)))
                        self._entries[str(len(self._entries))] = _Entry(code, role, label, spelled)
        self._phrases = Phrases({key: [" ".join(entry.words)] for key, entry in self._entries.items()})
        self._with_diacritics = {e.language for e in self._entries.values() if has_diacritics("".join(e.words))}
        self._synonyms = languages.merged("search", "synonyms")
        self._cues = languages.merged("search", "answer_cues")
        self._listed = cache(lambda phrase: self.phrase(clean(phrase), accented=True))  # stemmed when first needed

    def phrase(self, text: str, *, accented: bool) -> Phrase:
        return tuple((self._stem(word.folded), word.marks if accented else None) for word in words(text))

    def wording(self, text: str, *, accented: bool) -> Wording:
        return Wording(self.phrase(text, accented=accented), self._compounds)

    @cached_property
    def _compounds(self) -> set[tuple[str, ...]]:
        pairs = (
            entry.words for entry in self._entries.values() if entry.role == "vocabulary" and len(entry.words) == 2
        )
        return {tuple(self._stem(fold(word)) for word in pair) for pair in pairs}

    def language(self, text: str) -> str | None:
        return self._language(self._phrases.find(words(text[:SAMPLE])))

    def is_accented(self, text: str) -> bool:
        """Whether a word without diacritics is meant so: English "the" is not Vietnamese "thẻ"."""
        return has_diacritics(text) or self.language(text) not in {None, *self._with_diacritics}

    def is_price(self, subject: Subject) -> bool:
        return any(phrase in subject.synonyms for phrase in self._each(self._synonyms.get("price", [])[:1]))

    def question(self, text: str, *, guessed: bool = False) -> Question:
        """`guessed` says that the text's diacritics were put there by `respelled`, and may be wrong."""
        text = clean(clipped(text))
        typed = words(text)
        accented = guessed or 3 * sum(bool(word.marks) for word in typed) >= len(typed)
        matches = self._phrases.find(typed)
        language = self._language(matches)
        if (spelled := self._written_out(text, typed, matches, language)) != text:
            typed = words(spelled)
            matches = self._phrases.find(typed)

        starting = self._starting(matches, language, accented)
        tokens: list[Token] = []
        subjects: dict[tuple[str, ...], Subject] = {}  # by their stems, so that a repeated one counts once
        asks = set()
        while len(tokens) < len(typed):
            entries = starting.get(len(tokens)) or [_UNLISTED]
            code, role, label, listed = entries[0]
            is_plain = bool(code) and code not in self._with_diacritics
            for word, spelling in zip(typed[len(tokens) : len(tokens) + len(listed)], listed, strict=True):
                marks = word.marks if is_plain else None if guessed else word.marks or None
                stem = self._stem(word.folded)
                tokens.append(Token(word.text, word.folded, stem, marks, role, spelling, word.after_pause))
            if role in ("asks", "requests"):
                asks.add(label or "other")
            elif role in SUBJECT_ROLES:
                synonyms = [each for e in entries if e.role == "synonyms" for each in self._synonyms[e.label]]
                understood = any(entry.role == "understood" for entry in entries)
                first = tokens[-len(listed)]
                is_name = first.text[0].isupper() and first is not tokens[0] and not first.after_pause
                is_name = is_name and not synonyms and not text.isupper()
                subject = Subject(tuple(tokens[-len(listed) :]), self._each(synonyms), understood, is_name)
                subjects.setdefault(tuple(token.stem for token in subject.tokens), subject)
        if "?" in text:
            asks.add("other")
        cues = self._each([cue for kind in sorted(asks) for cue in self._cues.get(kind, ())])
        return Question(tuple(tokens), tuple(subjects.values()), frozenset(asks), cues, language, accented)

    def questions(self, message: str) -> Iterator[Question]:
        """What to search for: the whole message, then each of its last sentences that asks. None in small talk."""
        whole = self.question(message)
        if whole.subjects or (not whole.accented and whole.asks):  # respelling may turn a particle into a subject
            yield whole
        parts = sentences(clipped(message)) if whole.asks else []
        asking = (part for part in map(self.question, reversed(parts)) if part.asks and part.subjects)
        yield from islice((part for part in asking if len(part.subjects) < len(whole.subjects)), PARTS)

    def _each(self, phrases: list[str]) -> tuple[Phrase, ...]:
        return tuple(filter(None, map(self._listed, phrases)))

    def _language(self, matches: list[Match]) -> str | None:
        """The language whose lists explain the most words."""
        explained = {(self._entries[m.label].language, place) for m in matches for place in range(m.first, m.last)}
        votes = Counter(code for code, _ in explained).most_common(2)
        return votes[0][0] if votes and (len(votes) == 1 or votes[0][1] > votes[1][1]) else None

    def _written_out(self, text: str, typed: list[Word], matches: list[Match], language: str | None) -> str:
        parts, end = [], 0
        for match in sorted(matches, key=lambda match: (match.first, -match.last)):
            code, role, full, _ = self._entries[match.label]
            if role != "short_forms" or language not in (code, None) or match.start < end:
                continue
            word = typed[match.first].text
            is_label = len(word) == 1 and match.first and (word.isupper() or typed[match.first - 1].text.isdigit())
            if not is_label:  # as in "size M" and "30 k"
                parts += [text[end : match.start], full]
                end = match.end
        return "".join([*parts, text[end:]])

    def _starting(self, matches: list[Match], language: str | None, accented: bool) -> dict[int, list[_Entry]]:
        """The longest phrases that start at each word. Who types diacritics means a word without them as typed."""
        starting: dict[int, list[_Entry]] = {}
        for match in matches:
            entry = self._entries[match.label]
            borrowed = entry.role == "synonyms" and match.exact  # as "size" and "refund" are in Vietnamese chat
            if entry.role == "short_forms" or not (borrowed or language in (entry.language, None)):
                continue
            if accented and not match.exact and len(entry.words) == 1:
                continue
            if match.first not in starting or len(entry.words) > len(starting[match.first][0].words):
                starting[match.first] = [entry]
            elif len(entry.words) == len(starting[match.first][0].words):
                starting[match.first].append(entry)
        return starting


@cache
def lexicon(languages: Languages) -> Lexicon:
    return Lexicon(languages)
