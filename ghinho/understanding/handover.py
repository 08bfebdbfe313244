"""Whether a clause asks for a person, or only asks whether it is talking to one.

A handover silences the agent, so talk about staff is not enough: the customer must ask to reach them.
"""

from ghinho.language.clauses import Clause
from ghinho.language.labels import Tags
from ghinho.understanding.message import IDLE, Message

_REACH = 6  # words between the verb and the staff
_NOT_NOW: Tags = frozenset({"past", "schedule", "supposed", "obliged", "why"})
_AROUND_STAFF: Tags = IDLE | {
    "staff",
    "human",
    "request",
    "reach",
    "when",
    "new",
    "have",
    "present",
    "asking_for",
    "whether",
}
_ABOUT_IDENTITY: Tags = (IDLE - {"of", "wait"}) | {
    "machine", "human", "staff", "reach", "or", "whether", "question_start", "question_end", "episode",
}  # fmt: skip


def asks_identity(message: Message, clause: Clause) -> bool:
    """Whether the clause is just "are you a bot?", "a person or a machine?" or "are any staff there?"."""
    tags = clause.tags
    if "identity" in tags:
        return not message.unexplained(clause.span, _ABOUT_IDENTITY | {"identity"})
    if tags.isdisjoint(("machine", "human", "staff")) or "value" in tags:
        return False
    if clause.asks and tags & {"have", "present"} and tags & {"staff", "human"} and "reach" not in tags:
        return all(message.tags[i] & _AROUND_STAFF for i in clause.span)
    allowed = _ABOUT_IDENTITY | {"neutral"} if "reach" in tags else _ABOUT_IDENTITY
    more = sum(message.tags[i].isdisjoint(allowed) for i in clause.span)
    if tags >= {"machine", "or"} and tags & {"human", "staff"}:
        return more <= 2
    equates = bool(tags & {"is", "whether"}) or tags.isdisjoint(("reach", "staff"))
    return clause.asks and equates and not more and "asking_for" not in tags


def wants_person(message: Message, clause: Clause) -> bool:
    """Whether the clause asks, now and for the speaker, to reach the staff."""
    if "person" in clause.tags:
        at = next(i for i in clause.span if "person" in message.tags[i])
        return not message.has_in(range(clause.first, at)[-_REACH:], "not", "no", "defer")
    if not clause.has("staff", "human") or clause.has(*_NOT_NOW):
        return False
    at = next(i for i in clause.span if message.tags[i] & {"staff", "human"})
    before, after = range(clause.first, at)[-_REACH:], range(at, clause.last)
    if message.has_in(before, "not", "no", "defer", "other"):
        return False
    more = [i for i in after if message.tags[i].isdisjoint(_AROUND_STAFF)]
    if _names_a_trade(message, at, more):
        return False
    if _is_reached(message, before) or (
        clause.asks and "reach" in message.tags_in(after) and "asking_for" in clause.tags
    ):
        return not clause.asks or clause.has("asking_for", "request")
    if more or "staff" not in clause.tags:
        return False
    wished = max((i for i in before if "request" in message.tags[i]), default=None)
    if any(message.tags[i].isdisjoint(_AROUND_STAFF) for i in range(clause.first if wished is None else wished, at)):
        return False
    if clause.asks:
        return "asking_for" in clause.tags
    called = clause.has("calling", "greeting", "thanks")
    return wished is not None or (len(message.clauses) <= 2 and not called and "have" not in clause.tags)


def _names_a_trade(message: Message, at: int, more: list[int]) -> bool:
    """Whether the next word makes it another kind of person, as in "delivery staff" or "the person selling"."""
    if not more or not message.has(more[0] - 1, "staff", "human"):
        return False
    return "staff" not in message.tags[at] or "occasion" in message.tags[more[0]]


def _is_reached(message: Message, before: range) -> bool:
    """Whether a verb such as "talk" comes before the staff, with at most one unknown word between."""
    verb = max((i for i in before if "reach" in message.tags[i]), default=None)
    return verb is not None and sum(not message.tags[i] for i in range(verb, before.stop)) <= 1
