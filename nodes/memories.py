"""Choosing what a turn remembers of the customer: a few things that always matter, and a few that matter now."""

from dataclasses import replace

from ghinho.nodes import subject
from ghinho.nodes.context import Context
from ghinho.profile import TIER, Profile
from ghinho.records import Found
from ghinho.stores.profiles import as_found
from ghinho.understanding import Reading
from ghinho.understanding.noting import take_notes

EACH = 3  # standing, and relevant


def choose(context: Context, profile: Profile, reading: Reading, cues: frozenset[str], about: str) -> list[Found]:
    is_an_answer = reading.values or reading.refused
    notes = _notes(context, about if reading.rest or is_an_answer else context.entry.text)
    tier = _facts(profile, [TIER])
    standing = tier + [note for note in notes if note.standing and not (tier and note.kind == "tier")]
    asked_about = (reading.inquired | reading.mentioned) - {*reading.values, *reading.disputed}
    relevant = _facts(profile, sorted(asked_about)) + [note for note in notes if not note.standing]
    chases = reading.is_question and cues & {"it", "chasing"} and subject.named_in(context, about)
    if chases and not any(note.kind == "complaint" for note in relevant):
        relevant[EACH - 1 : EACH - 1] = _past_delay(context, profile, reading)
    return standing[:EACH] + relevant[:EACH]


def _facts(profile: Profile, names: list[str]) -> list[Found]:
    return [as_found(profile.fact_ids[name], name, profile.values[name]) for name in names if name in profile.values]


def _notes(context: Context, query: str) -> list[Found]:
    found = context.stores.notes.context(context.entry.customer_id, query)
    return [_second_hand(context, note) if note.kind == "imported" else note for note in found]


def _second_hand(context: Context, note: Found) -> Found:
    """A complaint that came from another system calls for the same care as one made here."""
    complains = any(each.kind == "complaint" for each in take_notes(note.text, context.flow.languages))
    return replace(note, kind="complaint" if complains else note.kind, second_hand=True)


def _past_delay(context: Context, profile: Profile, reading: Reading) -> list[Found]:
    """Someone who chases an order has a late one in mind, though the two messages share no word."""
    language = profile.language or context.flow.spec.language
    query = context.flow.languages.section(language, "dialogue").get("late_delivery")
    if not query:
        return []
    complaints = [note for note in _notes(context, query) if note.kind == "complaint" and not note.standing]
    if subject.named_in(context, reading.rest):  # asked about one order by number, so leave other orders out
        complaints = [note for note in complaints if not subject.named_in(context, note.text)]
    return complaints[:1]
