"""A text as the guard reads it: tokens, the part that each plays, and the cues among them."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ghinho.guard.vocabulary import KINDS, SLIGHT, Vocabulary, is_naming
from ghinho.language.text import Match, Word, fold, words

MARKER = re.compile(rf"\[({'|'.join(KINDS)})\]")
_TOKEN = re.compile(
    rf"""{MARKER.pattern}
    | (?P<groups> 0\d{{2,4}} [ .-] \d{{6,7}} (?!\w) | \d{{1,4}} (?: (?:[ .-]|[ ]-[ ]) \d{{1,4}} (?![\w/:@]) )+ )
    | (?P<number> \d+ (?: [,:]\d{{2,3}}(?!\d) )+ \w* )
    | [@#$!*+~]{{0,8}} \w (?: [^\s,;:="`()\[\]{{}}<>|]* [\w@#$%^&*!+~] )?
    """,
    re.VERBOSE,
)
_COMPOUND = re.compile(r"[^\W\d_]+(?:[-_/.'&+][^\W\d_]+)*!*")
_PAUSE = re.compile(r"[,;!?\n]|\.\s")
_LINK = re.compile(r"[:=→]|->|^ - $")
_KEEPING = {"aside", "unit", "talk"}  # the roles that speak against removing a value near them
_QUOTES = dict.fromkeys("“”„«»", '"') | dict.fromkeys("‘’", "'")


class Span(NamedTuple):
    start: int
    end: int
    kind: str


class Cue(NamedTuple):
    kind: str
    strength: str  # names, maybe or hints, as in the language files; `cues` adds confirmed and qualifier
    first: int  # the cue is tokens[first:last]
    last: int

    @property
    def is_vague_code(self) -> bool:
        """Whether it is a word like "code", which names an OTP and a hundred other things."""
        return self.kind == "otp" and self.strength == "maybe"


@dataclass(slots=True)
class Token:
    text: str
    start: int
    end: int
    gap: str  # what stands between it and the token before
    marker: str | None = None  # the kind, when the token is a marker
    roles: set[str] = field(default_factory=set)  # the word lists that it is in

    @property
    def after_pause(self) -> bool:
        return self.gap != " " and _PAUSE.search(self.gap) is not None and not self.after_colon

    @property
    def after_colon(self) -> bool:
        return self.gap != " " and _LINK.search(self.gap) is not None

    @property
    def is_slight(self) -> bool:
        """Whether it can stand between a cue and its value without parting them."""
        return not self.roles.isdisjoint(SLIGHT)

    @property
    def is_label(self) -> bool:
        """Whether it names a value that is no secret."""
        return "other" in self.roles or "account" in self.roles

    @property
    def is_which(self) -> bool:
        """Whether it is a question word that any value can answer."""
        return "quantity" in self.roles and "denial" in self.roles


class _Plain(dict[int, str]):
    """One character for one: odd digits, spaces, quotes and full-width forms become ASCII."""

    def __missing__(self, code: int) -> str:
        char = chr(code)
        category, simple = unicodedata.category(char), unicodedata.normalize("NFKC", char)
        if char.isdigit():
            plain = str(unicodedata.digit(char))
        elif category in ("Zs", "Cf") or char in "\t\r":
            plain = " "
        elif category == "Pd":
            plain = "-"
        else:
            plain = _QUOTES.get(char) or (simple if len(simple) == 1 and simple.isascii() else char)
        self[code] = plain
        return plain


_PLAIN = _Plain()


class Message:
    """An `index` is a place in `tokens`; a `start` or an `end` is one in `text`."""

    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self.text = text.translate(_PLAIN)  # positions are those of the original
        self.vocabulary = vocabulary
        self.tokens = list(_tokens(self.text))
        self.markers = {token.marker for token in self.tokens if token.marker}
        self.cues: list[Cue] = []
        self.live: list[Cue] | None = None  # kept by `cues.live_cues`
        self._ends = [token.end for token in self.tokens]
        self._mark_phrases()
        self.roles = set[str]().union(*(token.roles for token in self.tokens))

    def index_at(self, position: int) -> int:
        """The token that holds the position, or else the next one."""
        return bisect_left(self._ends, position + 1)

    def has(self, index: int, role: str) -> bool:
        return 0 <= index < len(self.tokens) and role in self.tokens[index].roles

    def label_before(self, index: int, reach: int = 4) -> Token | None:
        """The word that presents tokens[index] as something harmless: "order" in "my order is 482913"."""
        for at in range(index - 1, max(index - reach, 0) - 1, -1):
            token = self.tokens[at]
            if self.tokens[at + 1].after_pause:
                break
            if token.is_label:
                return token
            if not token.is_slight or "cue" in token.roles:
                break
        return None

    def is_aside(self, index: int) -> bool:
        """Whether tokens[index] is the object of a preposition: "for binh7", "on my Pixel8"."""
        return self.tokens[index].gap == " " and self.has(index - 1, "aside")

    def is_pair(self, cue: Cue) -> bool:
        """Whether the cue is the second half of "user/pass" or "account and password"."""
        if self.tokens[cue.first].is_label:
            return True
        if self.has(cue.first - 1, "joiner"):
            return cue.first >= 2 and self.tokens[cue.first - 2].is_label
        return self.has(cue.first - 1, "account") and not self.tokens[cue.first].after_colon

    def clause(self, first: int, last: int, reach: int = 8) -> list[Token]:
        """The tokens around tokens[first:last], up to a pause on each side."""
        start, end = first, last
        while start > max(first - reach, 0) and not self.tokens[start].after_pause:
            start -= 1
        while end < min(last + reach, len(self.tokens)) and not self.tokens[end].after_pause:
            end += 1
        return self.tokens[start:first] + self.tokens[last:end]

    def _mark_phrases(self) -> None:
        typed, holders = self._words()
        naming: list[Match] = []
        spelled = set()  # the words that a list holds just as they were typed
        for position, word in enumerate(typed):
            if not (entries := self.vocabulary.roles.get(word.folded)):
                continue
            listed = [(label, marks) for label, marks in entries if word.marks in ("", marks)]
            slight = {marks for label, marks in listed if label in SLIGHT}
            for label, marks in listed:
                # Of two words that differ only in their diacritics, assume the one that keeps no value.
                if label not in _KEEPING or not slight or marks in slight:
                    self.tokens[holders[position]].roles.add(label)
                if word.marks == marks:
                    spelled.add(position)
        for match in self.vocabulary.phrases.find(typed):
            if is_naming(match.label):
                naming.append(match)
            else:
                for at in holders[match.first : match.last]:
                    self.tokens[at].roles.add(match.label)
                    if match.label in SLIGHT:
                        self.tokens[at].roles -= _KEEPING
        for match in _settle(naming):
            first, last = holders[match.first], holders[match.last - 1] + 1
            if match.label == "other" and not match.exact and all(each.is_slight for each in self.tokens[first:last]):
                continue
            kind, _, strength = match.label.partition(" ")
            # Without its diacritics, a cue can be another language's commonest word.
            if strength and (match.exact or last - first > 1 or match.first not in spelled):
                self.cues.append(Cue(kind, strength, first, last))
            for token in self.tokens[first:last]:
                token.roles.add(match.label)
                if strength == "names" and (match.exact or kind != "expiry"):
                    token.roles.add("cue")
                    token.roles -= _KEEPING

    def _words(self) -> tuple[list[Word], list[int]]:
        """The words, and the token that each is in. "api_key" is two words; "Pass@123" hides none."""
        typed, holders = [], []
        for at, token in enumerate(self.tokens):
            if token.text.isascii() and token.text.isalpha():
                parts = [Word(token.text, self.vocabulary.respell(token.text.lower()), "", 0, 0, False)]
            elif _COMPOUND.fullmatch(token.text):
                parts = words(token.text)
            else:
                parts = [Word(token.text, fold(token.text), "", 0, 0, False)]
            if parts and token.gap != " " and (token.after_pause or token.after_colon):
                parts[0] = parts[0]._replace(after_pause=True)
            typed += parts
            holders += [at] * len(parts)
        return typed, holders


def _settle(matches: list[Match]) -> list[Match]:
    """A longer phrase beats one inside it, and a harmless name beats a cue that it overlaps."""
    longest: list[Match] = []
    for match in sorted(matches, key=lambda match: (match.first, -match.last)):
        kept = longest[-1] if longest else None
        if kept is None or match.last > kept.last or (match.first, match.last) == (kept.first, kept.last):
            longest.append(match)
    harmless = {at for match in longest if match.label == "other" for at in range(match.first, match.last)}
    return [m for m in longest if m.label == "other" or harmless.isdisjoint(range(m.first, m.last))]


def _tokens(text: str) -> Iterator[Token]:
    previous = 0
    for match in _TOKEN.finditer(text):
        spans = [match.span()]
        if match["groups"]:
            # "482 913", "48 2913" and "0912 345 678" are one number each; "4829 3" is two.
            groups = [group.span() for group in re.finditer(r"\d+", match[0])]
            sizes = [end - start for start, end in groups]
            if " " in match[0] and len(set(sizes)) > 1 and sum(sizes) < 9 and (sum(sizes) != 6 or 1 in sizes):
                spans = [(match.start() + start, match.start() + end) for start, end in groups]
        for start, end in spans:
            yield Token(text[start:end], start, end, text[previous:start], match[1])
            previous = end
