"""Labelling a message with the cues of the language files' `notes` section, and with the values it holds."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

from ghinho.language.files import Languages
from ghinho.language.text import Match, Phrases, Word, fold, has_diacritics, words
from ghinho.understanding.noting import values
from ghinho.understanding.noting.values import NumberWords, Reference

# The lists in these groups are named freely, and labelled like "subject:delivery".
NAMED_GROUPS = ("subject", "owner", "garment", "taste", "month", "period")
INFLECTED = ("subject:", "service", "trade")  # their phrases also take the language's `endings`
AFTER_NUMBERS = ("clock", "unit", "currency")  # read only after a number, by `values`
NEVER_NAMES = ("fault", "trade", "owner:", "other")  # no cue when the word is part of a name
DENIABLE = frozenset({"grievance", "fault", "befell", "health"})  # no cue after a negation
UNRELATED_COSINE = 0.3  # for a language that names none
NEGATION_REACH = 2  # words
BORROWED_LETTERS = 5  # a shorter word of another language is too likely to be a coincidence


class Reading(NamedTuple):
    words: list[Word]
    matches: list[Match]  # in order of their first word
    references: list[Reference]
    telling: list[bool]  # of each word: it is no filler in the message's language
    bare: bool  # typed without the diacritics that its language has
    unrelated_cosine: float


class _Lexicon(NamedTuple):
    phrases: Phrases
    filler: frozenset[str]  # as written, and without diacritics
    written_filler: frozenset[str]
    needs_diacritics: frozenset[tuple[str, str]]  # label and folded word
    accented: bool
    unrelated_cosine: float


@lru_cache(maxsize=16)
def read(text: str, languages: Languages) -> Reading:
    """Cached, as a turn reads its message to recall, to take notes and to store them. Callers share the result."""
    typed, folded = words(text), fold(text)
    patterned = list(values.patterned(folded, typed))
    taken = _positions(patterned)
    accented, spoken = has_diacritics(text), _spoken(typed, languages)
    cues = [cue for cue in _cues(typed, accented, spoken, languages) if cue.first not in taken]
    cues = _affirmed(_unmasked(cues))
    announced = {cue.last for cue in cues if cue.label == "reference"}
    after = _number_words(languages)
    codes = [code for code in values.references(folded, typed, announced, after) if code[0].first not in taken]
    found = [*patterned, *(match for match, _ in codes)]
    found += values.numbers(typed, _positions(found), {cue.last for cue in cues if cue.label == "toward"}, after)
    matches = sorted(cues + found, key=lambda match: match.first)
    bare = not accented and all(lexicon.accented for lexicon in spoken)
    cosine = max(lexicon.unrelated_cosine for lexicon in spoken)
    fillers = [lexicon.written_filler if accented else lexicon.filler for lexicon in spoken]
    telling = [not any(word.text.lower() in filler for filler in fillers) for word in typed]
    return Reading(typed, matches, [reference for _, reference in codes], telling, bare, cosine)


def named(group: str, labels: Iterable[str]) -> list[str]:
    """The names under one of the named groups: "delivery" for "subject:delivery"."""
    return sorted(label.partition(":")[2] for label in labels if label.startswith(f"{group}:"))


@cache
def filler_words(languages: Languages) -> frozenset[str]:
    """Those of every language, as written and without diacritics."""
    return frozenset().union(*(lexicon.filler for lexicon in _lexicons(languages)))


@cache
def _number_words(languages: Languages) -> NumberWords:
    cues = languages.merged("notes", "cues")
    clock, unit, currency = (_spellings(cues.get(label, [])) for label in AFTER_NUMBERS)
    return NumberWords(clock, unit | currency, currency, filler_words(languages))


@cache
def _lexicons(languages: Languages) -> list[_Lexicon]:
    found = []
    for code in languages.codes:
        section = languages.section(code, "notes")
        groups = {label: cues for label, cues in section.get("cues", {}).items() if label not in AFTER_NUMBERS}
        for group in NAMED_GROUPS:
            groups |= {f"{group}:{name}": phrases for name, phrases in section.get(f"{group}s", {}).items()}
        for label, phrases in groups.items():
            endings = ["", *section.get("endings", [])] if label.startswith(INFLECTED) else [""]
            groups[label] = [form + ending for phrase in phrases for form in _forms(phrase) for ending in endings]
        filler = _spellings(section.get("filler", []))
        written = frozenset(" ".join(section.get("filler", [])).lower().split())
        listed = set(section.get("needs_diacritics", []))
        doubtful = frozenset((label, fold(cue)) for label, cues in groups.items() for cue in listed.intersection(cues))
        cosine = float(section.get("unrelated_cosine", UNRELATED_COSINE))
        found.append(_Lexicon(Phrases(groups), filler, written, doubtful, any(map(has_diacritics, filler)), cosine))
    return found


def _forms(phrase: str) -> Iterable[str]:
    """Every phrase that one with choices stands for: "this|next time|order" is four."""
    return map(" ".join, product(*(word.split("|") for word in phrase.split())))


def _spellings(phrases: list[str]) -> frozenset[str]:
    text = " ".join(phrases).lower()
    return frozenset(text.split() + fold(text).split())


def _spoken(typed: list[Word], languages: Languages) -> list[_Lexicon]:
    """The language that most of the small words belong to; several when they tie."""
    lexicons, lowered = _lexicons(languages), [word.text.lower() for word in typed]
    counts = [sum(word in lexicon.filler for word in lowered) for lexicon in lexicons]
    return [lexicon for lexicon, count in zip(lexicons, counts, strict=True) if count == max(counts)]


def _cues(typed: list[Word], accented: bool, spoken: list[_Lexicon], languages: Languages) -> list[Match]:
    """The cues of the message's own language, and what is plainly borrowed from others.

    Someone who types diacritics means a single word as typed, so it must then match exactly.
    """
    found = []
    for lexicon in _lexicons(languages):
        cues, own = lexicon.phrases.find(typed), lexicon in spoken
        befallen = {cue.last for cue in cues if cue.label == "befell"}
        for cue in cues:
            is_phrase = cue.last - cue.first > 1
            if not is_phrase and cue.label.startswith(NEVER_NAMES) and _in_name(typed, cue.first):
                believed = False
            elif is_phrase or cue.exact:
                believed = own or cue.end - cue.start >= BORROWED_LETTERS
            else:
                doubtful = accented or (cue.label, typed[cue.first].folded) in lexicon.needs_diacritics
                believed = own and (not doubtful or cue.first in befallen)
            if believed:
                found.append(cue)
    return found


def _in_name(typed: list[Word], position: int) -> bool:
    """A capitalized word after a number or another such word, as in a street's name."""
    word, before = typed[position], typed[position - 1].text
    return position > 0 and not word.after_pause and word.text.istitle() and (before.istitle() or before.isdigit())


def _unmasked(cues: list[Match]) -> list[Match]:
    """Drop what lies inside an idiom, and a subject's word inside a longer subject."""
    in_idiom = {span for cue in cues if cue.label == "idiom" for span in _inside(cue)}
    in_subject = {span for cue in cues if cue.label.startswith("subject:") for span in _inside(cue)}
    return [
        cue
        for cue in cues
        if (cue.first, cue.last) not in in_idiom
        and not ((cue.first, cue.last) in in_subject and cue.label.startswith("subject:"))
    ]


def _affirmed(cues: list[Match]) -> list[Match]:
    """Drop the troubles that are denied. The negation inside a complaint ("not working") denies nothing."""
    complaining = _positions(cue for cue in cues if cue.label == "grievance")
    negations = [cue for cue in cues if cue.label == "negation" and cue.first not in complaining]
    denied = {cue.last + step for cue in negations for step in range(NEGATION_REACH)}
    return [cue for cue in cues if not (cue.label in DENIABLE and cue.first in denied)]


def _inside(cue: Match) -> list[tuple[int, int]]:
    """Every shorter run of words within a cue."""
    return [span for span in combinations(range(cue.first, cue.last + 1), 2) if span != (cue.first, cue.last)]


def _positions(matches: Iterable[Match]) -> set[int]:
    return {position for match in matches for position in range(match.first, match.last)}
