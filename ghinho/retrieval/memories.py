"""Choosing what a turn remembers of the customer: a few things that always matter, and a few that matter now."""

from collections.abc import Callable
from dataclasses import replace

from ghinho.flow import Flow
from ghinho.profile import TIER, Profile
from ghinho.records import FILE_ID, Found
from ghinho.retrieval.notes import Notes
from ghinho.stores.profiles import as_found
from ghinho.understanding import Reading
from ghinho.understanding.noting import take_notes

RELEVANT = 3
MOST = 6  # in all, unless the notes on health need more


def choose(
    store: Notes, flow: Flow, profile: Profile, reading: Reading, query: str, orders_in: Callable[[str], str] | None
) -> list[Found]:
    """`orders_in` names the orders in a text. It is given when the customer is chasing one."""

    def notes(text: str) -> list[Found]:
        found = store.context(profile.customer_id, text)
        return [_second_hand(flow, note) if note.kind == "imported" else note for note in found]

    loaded, tier = notes(query), _facts(flow, profile, [TIER])
    standing = tier + [note for note in loaded if note.standing and not (tier and note.kind == "tier")]
    asked_about = (reading.inquired | reading.mentioned) - {*reading.values, *reading.disputed}
    relevant = _facts(flow, profile, sorted(asked_about)) + [note for note in loaded if not note.standing]
    delay = flow.languages.section(profile.language or flow.spec.language, "dialogue").get("late_delivery")
    if orders_in and delay and not any(note.kind == "complaint" for note in relevant):
        # They have a late order in mind, though the two messages share no word.
        complaints = [note for note in notes(delay) if note.kind == "complaint" and not note.standing]
        if orders_in(reading.rest):  # asked about one order by number, so leave other orders out
            complaints = [note for note in complaints if not orders_in(note.text)]
        relevant[RELEVANT - 1 : RELEVANT - 1] = complaints[:1]
    return standing + relevant[: max(1, min(RELEVANT, MOST - len(standing)))]


def _facts(flow: Flow, profile: Profile, names: list[str]) -> list[Found]:
    case = profile.cases.get(flow.name)
    facts = {**profile.facts, **(case.facts if case else {})}
    facts = {name: fact for name, fact in facts.items() if name in names and not FILE_ID.fullmatch(fact.value)}
    return [as_found(fact.id, name, fact.value) for name in names if (fact := facts.get(name)) and fact.id]


def _second_hand(flow: Flow, note: Found) -> Found:
    """A complaint that came from another system calls for the same care as one made here."""
    complains = any(each.kind == "complaint" for each in take_notes(note.text, flow.languages))
    return replace(note, kind="complaint" if complains else note.kind, second_hand=True)
