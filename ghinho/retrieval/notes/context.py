"""Choosing the notes that a turn loads: the standing ones, and those of the best ranked that pass a gate."""

from itertools import islice

from ghinho.retrieval.notes.index import DIGITS, NoteIndex
from ghinho.retrieval.notes.ranking import Scored
from ghinho.understanding.noting.cues import HEALTH_CUES
from ghinho.understanding.noting.relevance import SUBJECT, Gist, in_common
from ghinho.understanding.noting.values import Reference

MOST_STANDING = MOST_RELEVANT = 3
MOST_ON_HEALTH = 30  # only so that no customer can fill a prompt
CANDIDATES = 10
GATE = 1.0  # of evidence, in the units of `in_common`
LONE_GATE = 0.7  # for the note that fits best of all
APOLOGY_GATE = 1.8  # for a complaint, when the message is not about the customer's own affairs
COSINE_MARGIN = 0.25  # above that of unrelated texts: worth as much as a shared subject
BARE_WORD = 0.4  # stands in for the cosine, when there is none to trust and some word is shared
OWNED = 0.35  # for a note on what the customer has, when they ask about something of theirs
RIVAL_SHARE = 0.6  # of the evidence for the best note of its kind
SAME_ORDER = 10.0  # for a note on the order that is asked about, and against one on another
ALL = "*"  # the rival group that holds every note
# The cues that suggest that a plain fact is really of another kind, told in words that the lists lack.
PERHAPS = {"complaint": {"past", "service", "fault"}, "preference": {"negation", "instruction", "lasting"}}
OWN_AFFAIRS = {"mine", "past", "today", "tells_when", "fault", "grievance", "reference_number"}
OWN_AFFAIRS |= {"recalls_complaint", "recalls_order"}
# The subjects that a note is about by its topic alone.
TOPIC_SUBJECTS = {
    "address": {"address", "delivery"},
    "phone": {"phone"},
    "email": {"email", "invoice"},
    "size": {"clothes"},
    "size:shoes": {"shoes"},
    "plan": {"plan", "money"},
    "payment": {"money"},
}


def standing(index: NoteIndex) -> list[int]:
    """The notes on health, then the newest of each other kind, then more of those while there is room."""
    newest = [list(islice(reversed(numbers), MOST_ON_HEALTH)) for numbers in index.standing.values()]
    health = sorted((n for numbers in newest for n in numbers if _is_on_health(index, n)), reverse=True)
    others = [[n for n in numbers if n not in health] for numbers in newest]
    ranked = sorted((place > 0, -n) for numbers in others for place, n in enumerate(numbers))
    room = max(MOST_STANDING - len(health), sum(map(bool, others)))
    return [*health, *(-negated for _, negated in ranked[:room])]


def _is_on_health(index: NoteIndex, number: int) -> bool:
    kind = index.notes[number].kind
    return kind == "constraint" or (kind == "imported" and not index.gist(number).labels.isdisjoint(HEALTH_CUES))


def relevant(index: NoteIndex, scored: Scored, loaded: list[int]) -> list[int]:
    """In the order of the ranking, the notes with enough evidence, and with not much less than their rivals."""
    asked = scored.asked
    if not _asks_for_something(asked):
        return []
    candidates = dict.fromkeys([*index.best(scored.scores, CANDIDATES), *_pointed_at(index, asked)])
    orders = _named_orders(asked, [reference for n in candidates for reference in index.gist(n).references])
    own = {n: _evidence(index, n, scored, orders) for n in [*candidates, *loaded]}
    evidence = {n: own[n] + _pointing(index, n, asked) for n in own}
    groups = {n: _rival_group(index, n, own[n]) for n in own}
    strongest = {groups[n]: evidence[n] for n in sorted(own, key=evidence.__getitem__)}
    strongest[ALL] = max(evidence.values(), default=0)
    bars = {
        n: max(LONE_GATE if evidence[n] == strongest[ALL] else GATE, RIVAL_SHARE * strongest[groups[n]]) for n in own
    }
    if asked.labels.isdisjoint(OWN_AFFAIRS):  # a question on prices or terms is no time to apologize
        bars |= {n: max(bars[n], APOLOGY_GATE) for n in own if index.notes[n].kind == "complaint"}
    passed = [n for n in evidence if n not in loaded and evidence[n] >= bars[n]]
    return sorted(passed, key=lambda n: (evidence[n] < SAME_ORDER, -scored.scores[n]))[:MOST_RELEVANT]


def _asks_for_something(asked: Gist) -> bool:
    """False for "thanks" and "ok", whose vectors are near everything. Bare words may only look like filler."""
    return bool(
        asked.bare or asked.words or asked.subjects or any(label.startswith("recalls_") for label in asked.labels)
    )


def _pointed_at(index: NoteIndex, asked: Gist) -> list[int]:
    """Notes that the question may mean however they rank: by a number, "like last time", "the usual address"."""
    groups = [numbers for kind, numbers in index.by_kind.items() if f"recalls_{kind}" in asked.labels]
    groups += [
        index.by_number.get(digits, []) for digits in DIGITS.findall(" ".join(sorted(asked.folded)))[:CANDIDATES]
    ]
    topics = [topic for topic, about in TOPIC_SUBJECTS.items() if topic in index.topics and about & asked.subjects]
    latest = [number for numbers in groups for number in numbers[-MOST_RELEVANT:] if index.traits["current"][number]]
    return latest + [index.topics[topic] for topic in topics]


def _named_orders(asked: Gist, known: list[Reference]) -> list[Reference]:
    return [*asked.references, *(reference for reference in known if reference.digits in asked.folded)]


def _evidence(index: NoteIndex, number: int, scored: Scored, orders: list[Reference]) -> float:
    """How much the note itself says on the question: the same order, or else shared words, subjects and meaning."""
    asked, noted = scored.asked, index.gist(number)
    if orders and noted.references:
        same = any(order.same(reference) for order in orders for reference in noted.references)
        return SAME_ORDER if same else -SAME_ORDER
    evidence = in_common(asked, noted) + SUBJECT * len((_subjects(index, number) - noted.subjects) & asked.subjects)
    cosine = float(scored.cosines[number])
    if asked.bare or noted.bare or not cosine:
        evidence += BARE_WORD * (evidence > 0)
    else:
        # Short messages are near one another for their tone alone, so a vector that nothing bears out says less.
        doubted = not evidence
        margin = max(cosine - min(asked.unrelated_cosine, noted.unrelated_cosine), 0)
        evidence += (GATE / 2 if doubted else GATE) * margin / COSINE_MARGIN
    return min(evidence, SAME_ORDER / 2)


def _pointing(index: NoteIndex, number: int, asked: Gist) -> float:
    """What it is worth that the question points back at notes of this kind; less if it is on another subject."""
    note, labels = index.notes[number], index.gist(number).labels
    if note.topic in TOPIC_SUBJECTS:
        return 0
    if f"recalls_{note.kind}" in asked.labels:
        worth = GATE
    elif note.kind in ("fact", "order") and any(
        f"recalls_{k}" in asked.labels and labels & PERHAPS[k] for k in PERHAPS
    ):
        worth = LONE_GATE
    else:
        return OWNED * ("mine" in asked.labels and "lasting" in labels)
    about = _subjects(index, number)
    habit = note.kind == "preference" and "liking" not in labels  # may have nothing to do with us
    elsewhere = asked.subjects and about.isdisjoint(asked.subjects) and (about or habit)
    if not elsewhere:
        return worth
    return LONE_GATE if note.kind == "complaint" else worth / 2


def _rival_group(index: NoteIndex, number: int, own_evidence: float) -> str:
    """The group within which a note must be near the best. A weak match, above all a loose fact's, must rival all."""
    kind, family = index.notes[number].kind, _family(index, number)
    if index.gist(number).references:
        return "order"
    loose = kind == "fact" and not family and "lasting" not in index.gist(number).labels
    if own_evidence < (2 * GATE if loose else GATE / 2):
        return ALL
    return family or kind


def _subjects(index: NoteIndex, number: int) -> frozenset[str]:
    implied = TOPIC_SUBJECTS.get(index.notes[number].topic or "") or TOPIC_SUBJECTS.get(_family(index, number), set())
    return index.gist(number).subjects | implied


def _family(index: NoteIndex, number: int) -> str:
    """A topic without its qualifiers."""
    return (index.notes[number].topic or "").partition(":")[0]
