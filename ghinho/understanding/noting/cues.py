"""Labelling a message with the cues of the language files' `notes` section, and with the values it holds."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from ghinho.language.analysis import Analysis, analyze, per_text
from ghinho.language.files import Languages
from ghinho.language.text import Match, Phrases, Word, fold
from ghinho.understanding.noting import values
from ghinho.understanding.noting.values import NumberWords, Reference

# The lists in these groups are named freely, and labelled like "subject:delivery".
NAMED_GROUPS = ("subject", "owner", "garment", "taste", "month", "period")
INFLECTED = ("subject:", "service", "trade")  # their phrases also take the language's `endings`
AFTER_NUMBERS = ("clock", "unit", "currency")  # read only after a number, by `values`
NEVER_NAMES = ("fault", "trade", "owner:", "other")  # no cue when the word is part of a name
DENIABLE = frozenset({"grievance", "fault", "suffered", "health"})  # no cue after a negation
HEALTH_CUES = frozenset({"health", "diet", "abstains", "unable", "ailing"})
UNRELATED_COSINE = 0.3  # for a language that names none
NEGATION_REACH = 2  # words
BORROWED_LETTERS = 5  # a shorter word of another language is too likely to be a coincidence


class Labelling(NamedTuple):
    analysis: Analysis
    matches: list[Match]  # in order of their first word
    references: list[Reference]
    telling: list[bool]  # of each word: it is no filler in the message's language
    bare: bool  # typed without the diacritics that its language has
    unrelated_cosine: float
    denied: list[Match]  # the troubles that a denial keeps out of `matches`

    @property
    def words(self) -> list[Word]:
        return self.analysis.typed


class _Cues(NamedTuple):
    """One language's."""

    phrases: Phrases
    filler: frozenset[str]  # as written, and without diacritics
    written_filler: frozenset[str]
    needs_diacritics: frozenset[str]  # as written
    unrelated_cosine: float


@per_text
def read(text: str, languages: Languages) -> Labelling:
    """Cached, as a turn reads its message to recall, to take notes and to store them. Callers share the result."""
    analysis = analyze(text, languages)
    typed, folded = analysis.typed, fold(analysis.text)
    spoken = [analysis.language] if analysis.language else languages.codes
    patterned = list(values.patterned(folded, typed))
    taken = positions(patterned)
    cues, denied = _affirmed(_unmasked([cue for cue in _believed(analysis, languages) if cue.first not in taken]))
    announced = {cue.last for cue in cues if cue.label == "reference"}
    after = _number_words(languages)
    codes = [code for code in values.references(folded, typed, announced, after) if code[0].first not in taken]
    found = [*patterned, *(match for match, _ in codes)]
    found += values.numbers(typed, positions(found), {cue.last for cue in cues if cue.label == "toward"}, after)
    own = [_cues(languages)[code] for code in spoken]
    fillers = [each.written_filler if analysis.accented else each.filler for each in own]
    return Labelling(
        analysis,
        sorted(cues + found, key=lambda match: match.first),
        [reference for _, reference in codes],
        [not any(word.text.lower() in filler for filler in fillers) for word in _written(analysis)],
        not analysis.accented and analysis.lexicon.with_diacritics.issuperset(spoken),
        max((each.unrelated_cosine for each in own), default=UNRELATED_COSINE),
        denied,
    )


def _written(analysis: Analysis) -> list[Word]:
    return [own[0] if len(own) == 1 else word for word, own in zip(analysis.typed, analysis.standard, strict=True)]


def named(group: str, labels: Iterable[str]) -> list[str]:
    """The names under one of the named groups: "delivery" for "subject:delivery"."""
    return sorted(label.partition(":")[2] for label in labels if label.startswith(f"{group}:"))


@cache
def filler_words(languages: Languages) -> frozenset[str]:
    """Those of every language, as written and without diacritics."""
    return frozenset().union(*(each.filler for each in _cues(languages).values()))


@cache
def _number_words(languages: Languages) -> NumberWords:
    cues = languages.merged("notes", "cues")
    clock, unit, currency = (_spellings(cues.get(label, [])) for label in AFTER_NUMBERS)
    return NumberWords(clock, unit | currency, currency, filler_words(languages))


@cache
def _cues(languages: Languages) -> dict[str, _Cues]:
    found = {}
    for code in languages.codes:
        section, groups = languages.section(code, "notes"), languages.merged("notes", "cues", code=code)
        for group in NAMED_GROUPS:
            groups |= {
                f"{group}:{name}": each for name, each in languages.merged("notes", f"{group}s", code=code).items()
            }
        endings = ["", *section.get("endings", [])]
        groups |= {
            label: [p + e for p in each for e in endings]
            for label, each in groups.items()
            if label.startswith(INFLECTED)
        }
        phrases = Phrases({label: each for label, each in groups.items() if label not in AFTER_NUMBERS})
        filler, cosine = section.get("filler", []), float(section.get("unrelated_cosine", UNRELATED_COSINE))
        written = frozenset(" ".join(filler).lower().split())
        found[code] = _Cues(
            phrases, _spellings(filler), written, frozenset(section.get("needs_diacritics", [])), cosine
        )
    return found


def _spellings(phrases: list[str]) -> frozenset[str]:
    text = " ".join(phrases).lower()
    return frozenset(text.split() + fold(text).split())


def _believed(analysis: Analysis, languages: Languages) -> list[Match]:
    """The denials, the cues of the message's own language, and what is plainly borrowed from others.

    Someone who types diacritics means a single word as typed, so it must then match exactly.
    """
    typed = analysis.typed
    found = [
        Match("negation", i, i + 1, typed[i].start, typed[i].end, True) for c in analysis.clauses for i in c.denials
    ]
    for code, listed in _cues(languages).items():
        cues, own = analysis.find(listed.phrases), analysis.language in (code, None)
        suffered = {cue.last for cue in cues if cue.label == "suffered"}
        for cue in cues:
            is_phrase = cue.last - cue.first > 1
            if not is_phrase and cue.label.startswith(NEVER_NAMES) and _in_name(typed, cue.first):
                believed = False
            elif is_phrase or cue.exact:
                believed = own or cue.end - cue.start >= BORROWED_LETTERS
            else:
                doubtful = analysis.accented or cue.listed[0].text in listed.needs_diacritics
                believed = own and (not doubtful or cue.first in suffered)
            if believed:
                found.append(cue._replace(label="negation") if cue.label == "averts" else cue)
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


def _affirmed(cues: list[Match]) -> tuple[list[Match], list[Match]]:
    """The cues, and apart the denied troubles. The negation inside a complaint ("not working") denies nothing."""
    complaining = positions(cue for cue in cues if cue.label == "grievance")
    negations = [cue for cue in cues if cue.label == "negation" and cue.first not in complaining]
    denied = {cue.last + step for cue in negations for step in range(NEGATION_REACH)}
    dropped = [cue for cue in cues if cue.label in DENIABLE and cue.first in denied]
    return [cue for cue in cues if not (cue.label in DENIABLE and cue.first in denied)], dropped


def _inside(cue: Match) -> list[tuple[int, int]]:
    """Every shorter run of words within a cue."""
    return [span for span in combinations(range(cue.first, cue.last + 1), 2) if span != (cue.first, cue.last)]


def positions(matches: Iterable[Match]) -> set[int]:
    return {position for match in matches for position in range(match.first, match.last)}
