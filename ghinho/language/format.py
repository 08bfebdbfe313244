"""What a language file may hold, and the check of one entry against it."""

import re
from difflib import get_close_matches
from enum import StrEnum
from typing import Any, NamedTuple, get_args

from ghinho.language.cues import DialogueCue
from ghinho.language.labels import Act, Cue, NoteCue, Role, Vocabulary

VERSION = "2"


class Entry(NamedTuple):
    """One list or text of a file."""

    keys: tuple[str, ...]
    value: str | list[str] | None  # None for what is neither, such as a list of lists
    line: int


class Shape(StrEnum):
    PHRASES = "a list of phrases, such as [one, two]"  # in the phrase syntax
    LIST = "a list, such as [one, two]"
    TEXT = "one text"
    WORDING = "a sentence or a list of sentences"
    NUMBER = "a number"
    PATTERN = "a regular expression"


class Misfit(NamedTuple):
    problem: str
    mild: bool = False  # the first release loaded a file with this


def _each(names: str | tuple[str, ...], shape: object = Shape.PHRASES) -> dict[str, Any]:
    return dict.fromkeys(names.split() if isinstance(names, str) else names, shape)


_ANY, _WHOLE, _DAYS = ".*", r"-?\d+", r"\d+-\d+"  # keys that the writer chooses
_CHOSEN = {_ANY: "any name", _WHOLE: "a whole number", _DAYS: "two counts of days, such as 13-3"}
_NAMED, _NUMBERED = {_ANY: Shape.PHRASES}, {_WHOLE: Shape.PHRASES}
_SECRET_WORDS = "other amount account link enter becomes joiner closer filler aside talk goods denial about offer wait"
FORMAT: dict[str, Any] = {
    "grammar": _each(get_args(Role)),
    "spelling": {"variants": _NAMED, "syllable": Shape.PATTERN}
    | _each("needs_diacritics not_bare_names possessive endings verb_endings", Shape.LIST),
    "vocabulary": _each(get_args(Vocabulary), Shape.LIST),
    "cues": _each(get_args(Cue)),
    "types": _each("name cccd tax_code address phone email date number choice yes_no text pattern"),
    "hints": _each("name surname title address"),
    "synonyms": _NAMED,
    "emails": _each("at dot underscore dash wrote sender forwarded"),
    "organizations": _each("labels forms leads"),
    "addresses": _each("spot ward area short_areas landmark place"),
    "address_forms": {"forms": _NAMED} | _each("around before after"),
    "dates": _each("months ordinals weekdays weeks relative", _NUMBERED)
    | _each("day month year day_endings zero until ago ahead within"),
    "numbers": _each("scales money_scales spelled after_tens positions", _NUMBERED)
    | _each("units periods people talk", _NAMED)
    | _each("tens half and_half skip point minus one clipping closing homonyms money currency counting")
    | _each(
        "to between vague vague_after during instalments numbered before_time per adjusting excessive least middle most"
    ),
    "notes": {"cues": _each(get_args(NoteCue)), "months": _NUMBERED, "periods": {_DAYS: Shape.PHRASES}}
    | {"unrelated_cosine": Shape.NUMBER}
    | _each("owners garments tastes subjects", _NAMED)
    | _each("needs_diacritics endings filler", Shape.LIST),
    "search": {"stemmer": Shape.TEXT}
    | _each("asks answer_cues synonyms", _NAMED)
    | _each("filler requests common understood vocabulary leaning provinces elsewhere qualifiers"),
    "dialogue": {"cues": _each(get_args(DialogueCue)), "late_delivery": Shape.TEXT}
    | {"examples": _each(get_args(Act), Shape.LIST), "openers": Shape.LIST}
    | _each("conditions unsure_forms"),
    "replies": {"say": {_ANY: Shape.WORDING}, "labels": {_ANY: Shape.TEXT}, "forms": {_ANY: {_ANY: Shape.TEXT}}}
    | {"language_name": Shape.TEXT},
    "reasons": {_ANY: Shape.TEXT},
    "guard": _each("card expiry cvv password pin otp key", _each("names maybe hints", Shape.LIST))
    | {"words": _each(f"{_SECRET_WORDS} brand unit amend incidental quantity value", Shape.LIST)}
    | {"spelling": _each("ordinary endings onsets vowels codas", Shape.LIST)},
    "readers": {"letters": Shape.TEXT, "faq": _each("question answer", Shape.LIST), "columns": {_ANY: Shape.LIST}}
    | _each("encodings name_order remarks blanks totals not_titles not_secrets", Shape.LIST),
}


def shape_at(keys: tuple[str, ...]) -> Shape | Misfit:
    """What belongs under these keys, or why no list or text does."""
    place: Any = FORMAT
    for depth, key in enumerate(keys):
        if isinstance(place, Shape):
            return Misfit(f"expected {place} under '{keys[depth - 1]}'")
        chosen = next((pattern for pattern in _CHOSEN if pattern in place), None)
        if chosen and not re.fullmatch(chosen, key, re.DOTALL):
            return Misfit(f"'{key}' must be {_CHOSEN[chosen]}")
        if not chosen and key not in place:
            close = get_close_matches(key, place, n=1)
            hint = f"did you mean '{close[0]}'?" if close else f"choose from: {', '.join(place)}"
            return Misfit(f"'{key}' is not a known {'key' if depth else 'section'}; {hint}", mild=True)
        place = place[chosen or key]
    return place if isinstance(place, Shape) else Misfit("expected keys and values here")


def misfit(entry: Entry) -> Misfit | None:
    """What is wrong with an entry, if anything is."""
    shape, value = shape_at(entry.keys), entry.value
    if isinstance(shape, Misfit):
        return shape
    listed = shape in (Shape.PHRASES, Shape.LIST)
    if value is None or (shape != Shape.WORDING and listed != isinstance(value, list)):
        return Misfit(f"expected {shape}", mild=listed and isinstance(value, str))
    if shape == Shape.PHRASES and (slot := re.search(r"\{(?!self\})\w*\}", " ".join(value))):
        return Misfit(f"'{slot[0]}' is not a slot; the only one is {{self}}", mild=True)
    try:
        if shape in (Shape.NUMBER, Shape.PATTERN):
            (float if shape == Shape.NUMBER else re.compile)(str(value))
    except (ValueError, re.error):
        return Misfit(f"expected {shape}")
    return None
