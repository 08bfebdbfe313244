"""Reading a language file that names no `format`: where the first release's lists and syntaxes are now."""

from ghinho.language.format import Entry, Shape, shape_at
from ghinho.language.text import fold

# Each list's keys, and the lists that do its work now.
_MOVED = {
    **{f"cues.{name}": [f"grammar.{name}"] for name in ("and", "but", "hearsay", "request")},
    **{f"cues.{name}": [f"grammar.{name}"] for name in ("question", "question_start", "question_end")},
    "cues.not": ["grammar.denial"],
    "cues.why": ["cues.why", "grammar.question_start"],
    "dialogue.self": ["cues.self"],
    "notes.cues.asks": ["grammar.question"],
    "notes.cues.opens_question": ["grammar.question_start"],
    "notes.cues.ends_question": ["grammar.question_end"],
    "notes.cues.ends_bare_question": ["grammar.question_end"],
    "notes.cues.joiner": ["grammar.opens_clause"],
    "notes.cues.particle": ["cues.filler"],
    "notes.cues.negation": ["grammar.none"],
    "notes.cues.supposing": ["notes.cues.feared"],
    "notes.cues.befell": ["notes.cues.suffered"],
    "search.asks": ["search.asks.other", "grammar.request"],
    "search.asks.other": ["search.asks.other", "grammar.request"],
    "search.asks.whether": ["search.asks.whether", "grammar.question_start", "grammar.question_end"],
    "search.requests": ["search.requests", "grammar.request"],
    # These also told which language a text was in.
    **{old: [old, "vocabulary.ordinary"] for old in ("notes.filler", "search.filler", "search.common")},
}


def upgraded(entry: Entry) -> list[Entry]:
    """The entries that have the effect that this one had."""
    keys, value = entry.keys, entry.value
    if keys[:2] == ("search", "short_forms") and len(keys) == 3:  # these matched without their diacritics too
        keys, value = (
            ("spelling", "variants", keys[2]),
            [*value, *map(fold, value)] if isinstance(value, list) else value,
        )
    elif keys[0] == "search" and len(keys) == 3 and shape_at(keys[:2]) == Shape.PHRASES:
        keys = keys[:2]  # its plain lists could be written in groups
    elif isinstance(value, list) and keys[:2] in (("dialogue", "cues"), ("address_forms", "around")):
        value = [phrase.replace("SELF" if keys[0] == "dialogue" else "_", "{self}") for phrase in value]
    if moved := _MOVED.get(".".join(keys)):
        places = [tuple(place.split(".")) for place in moved]
    else:
        places = [keys, ("grammar", "question")] if keys[:2] == ("search", "asks") else [keys]
    return [Entry(place, value, entry.line) for place in places]
