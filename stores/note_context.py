"""Choosing the notes that a turn loads: the standing ones, and those of the best ranked that pass a gate."""

from itertools import islice

from ghinho.noting.relevance import SUBJECT, Gist, in_common
from ghinho.noting.values import Reference
from ghinho.stores.note_index import NoteIndex
from ghinho.stores.note_ranking import Scored

MOST_STANDING = MOST_RELEVANT = 3
CANDIDATES = 10
GATE = 1.0  # of evidence, in the units of `in_common`
UNRELATED_COSINE, RELATED_COSINE = 0.3, 0.55  # worth no evidence, and enough by itself
BARE_WORD = 0.4  # stands in for the cosine, when there is none to trust and some word is shared
RIVAL_SHARE = 0.6  # of the evidence for the best note of its kind
SAME_ORDER = 10.0
# The subjects that a note is about by its topic alone.
TOPIC_SUBJECTS = {
    "address": {"address", "delivery"},
    "phone": {"phone"},
    "email": {"email"},
    "size": {"clothes"},
    "size:shoes": {"shoes"},
    "plan": {"plan", "money"},
    "payment": {"money"},
}


def standing(index: NoteIndex) -> list[int]:
    """The newest of each kind first, so that three allergies do not push out the tier; then further constraints."""
    newest = {kind: list(islice(reversed(numbers), MOST_STANDING)) for kind, numbers in index.standing.items()}
    ranked = [
        (place > 0, kind != "constraint", -number)
        for kind, numbers in newest.items()
        for place, number in enumerate(numbers)
    ]
    return [-negated for *_, negated in sorted(ranked)[:MOST_STANDING]]


def relevant(index: NoteIndex, scored: Scored, loaded: list[int]) -> list[int]:
    asked = scored.asked
    candidates = dict.fromkeys([*index.best(scored.scores, CANDIDATES), *_pointed_at(index, asked)])
    orders = _named_orders(asked, [reference for n in candidates for reference in index.gist(n).references])
    evidence = {n: _evidence(index, n, scored, orders) for n in candidates if n not in loaded}
    # Orders are each other's rivals, and so are notes of one kind or on one sort of topic.
    groups = {n: "order" if index.gist(n).references else _family(index, n) or index.notes[n].kind for n in evidence}
    strongest = {groups[n]: evidence[n] for n in sorted(evidence, key=evidence.__getitem__)}
    passed = [n for n in evidence if evidence[n] >= max(GATE, RIVAL_SHARE * strongest[groups[n]])]
    return sorted(passed, key=lambda n: (evidence[n] < SAME_ORDER, -scored.scores[n]))[:MOST_RELEVANT]


def _pointed_at(index: NoteIndex, asked: Gist) -> list[int]:
    """Notes that the question may mean without sharing a word: "like last time", "the usual address"."""
    found = [
        index.topics[topic]
        for topic, about in TOPIC_SUBJECTS.items()
        if topic in index.topics and about & asked.subjects
    ]
    for kind, numbers in index.by_kind.items():
        if f"recalls_{kind}" in asked.labels:
            found += [number for number in numbers[-MOST_RELEVANT:] if index.facts["current"][number]]
    return found


def _named_orders(asked: Gist, known: list[Reference]) -> list[Reference]:
    return [*asked.references, *(reference for reference in known if reference.digits in asked.folded)]


def _evidence(index: NoteIndex, number: int, scored: Scored, orders: list[Reference]) -> float:
    asked, noted, note = scored.asked, index.gist(number), index.notes[number]
    if orders and noted.references:
        return SAME_ORDER * any(order.same(reference) for order in orders for reference in noted.references)
    about = noted.subjects | TOPIC_SUBJECTS.get(note.topic or "", TOPIC_SUBJECTS.get(_family(index, number), set()))
    evidence = in_common(asked, noted) + SUBJECT * len((about - noted.subjects) & asked.subjects)
    cosine = float(scored.cosines[number])
    if asked.bare or noted.bare or not cosine:
        evidence += BARE_WORD * (evidence > 0)
    else:
        evidence += GATE * max(cosine - UNRELATED_COSINE, 0) / (RELATED_COSINE - UNRELATED_COSINE)
    if f"recalls_{note.kind}" in asked.labels and note.topic not in TOPIC_SUBJECTS:
        elsewhere = about and asked.subjects and about.isdisjoint(asked.subjects)
        evidence += GATE / 2 if elsewhere else GATE
    return min(evidence, SAME_ORDER - 1)


def _family(index: NoteIndex, number: int) -> str:
    """A topic without its qualifiers."""
    return (index.notes[number].topic or "").partition(":")[0]
