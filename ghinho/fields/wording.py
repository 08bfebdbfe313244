"""Values made of words. Each function returns the normal form or raises `Invalid`."""

import re
from functools import cache, lru_cache
from unicodedata import category

from ghinho.fields.invalid import Invalid
from ghinho.language.files import Languages
from ghinho.language.text import Phrases, clean, words

LONGEST_NAME = 8  # words
_NAME_MARKS = frozenset(" .'’-")

Choices = tuple[tuple[str, tuple[str, ...]], ...]


def name(value: str) -> str:
    lettered = all(c in _NAME_MARKS or category(c)[0] in "LM" for c in value)
    if not lettered or not value[0].isalpha() or len(value) < 2 or len(value.split()) > LONGEST_NAME:
        raise Invalid("not_a_name")
    if value.islower() or value.isupper():
        titled = clean(value.title())
        return titled if len(titled) == len(value) else value
    return value


@cache
def address_words(languages: Languages) -> Phrases:
    """Labelled `spot`, `ward`, `area`, `landmark` or `place`."""
    lists = languages.merged("addresses")
    return Phrases({label: lists.get(label, ()) for label in ("spot", "ward", "area", "landmark", "place")})


def address(value: str, languages: Languages) -> str:
    """As typed, if it says more than a city or a district does."""
    typed = words(value)
    lettered = [word for word in typed if word.text[0].isalpha()]
    if not lettered or len(typed) < 2 or re.search(r"@|://", value):
        raise Invalid("not_an_address")
    found = address_words(languages).longest(typed)
    numbers_an_area = {match.last for match in found if match.label == "area"}
    areas = languages.merged("addresses").get("short_areas", ())
    numbered = any(
        any(map(str.isdigit, word.text)) and i not in numbers_an_area and word.folded.rstrip("0123456789") not in areas
        for i, word in enumerate(typed)
    )
    marked = any(match.label in ("spot", "ward") for match in found)
    if len(typed) < 3 or not (numbered or (marked and len(typed) > 3) or value.count(",") >= 2):
        raise Invalid("vague_address")
    return value


@lru_cache(maxsize=256)
def choice_words(choices: Choices) -> Phrases:
    return Phrases({stored: (stored, *meanings) for stored, meanings in choices})


def _whole(value: str, phrases: Phrases) -> set[str]:
    typed = words(value)
    found = [match for match in phrases.find(typed) if (match.first, match.last) == (0, len(typed))]
    return {match.label for match in found if match.exact} or {match.label for match in found}


def choice(value: str, choices: Choices) -> str:
    if any(value == stored for stored, _ in choices):
        return value
    if len(meant := _whole(value, choice_words(choices))) != 1:
        raise Invalid("not_a_choice")
    return meant.pop()


@cache
def _answers(languages: Languages) -> Phrases:
    lists = languages.merged("cues")
    return Phrases({"yes": ["yes", *lists.get("yes", ()), *lists.get("have", ())], "no": ["no", *lists.get("no", ())]})


def yes_no(value: str, languages: Languages) -> str:
    stored = {"1": "yes", "true": "yes", "0": "no", "false": "no"}  # as spreadsheets and JSON hold them
    meant = _whole(stored.get(value.lower(), value), _answers(languages))
    if len(meant) != 1:
        raise Invalid("not_yes_or_no")
    return meant.pop()
