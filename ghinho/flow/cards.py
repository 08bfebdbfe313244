"""Which fields of a flow an ID card is for."""

from collections.abc import Iterable
from functools import lru_cache

from ghinho.fields import Field
from ghinho.flow import Flow
from ghinho.language.text import fold
from ghinho.profile import NAME
from ghinho.understanding.form import form


@lru_cache(maxsize=64)
def card_field(flow: Flow) -> str | None:
    """The one that holds the photo."""
    return next((name for name, field in flow.fields.items() if field.type == "id_card"), None)


@lru_cache(maxsize=64)
def filled_by_card(flow: Flow) -> dict[str, str]:
    """The customer's own field for each part of the card. A part that could be for several is for none."""
    known, synonyms = form(tuple(flow.fields.values()), flow.languages), flow.languages.merged("synonyms")
    own = [field for field in flow.fields.values() if field.name not in known.about_others]
    addresses = [field for field in own if field.type == "address" and not _is_called(field, synonyms.get("shop", ()))]
    candidates = {
        "name": [field for field in flow.fields.values() if field.name == NAME],
        "number": [field for field in own if field.type == "cccd"],
        "birth": [field for field in own if field.name in known.births],
        "address": [field for field in addresses if _is_called(field, synonyms.get("home", ()))] or addresses,
    }
    return {part: fields[0].name for part, fields in candidates.items() if len(fields) == 1}


def _is_called(field: Field, phrases: Iterable[str]) -> bool:
    labels = f" {' , '.join(fold(label) for label in (field.name.replace('_', ' '), *field.cues))} "
    return any(f" {fold(phrase)} " in labels for phrase in phrases)
