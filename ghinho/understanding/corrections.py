"""A correction that names the old value: the field that holds it is the one that changes."""

from ghinho.fields import Field, Invalid
from ghinho.fields.numerals import numerals, written
from ghinho.understanding.mentions import Mention
from ghinho.understanding.message import Message

_MOST_UNKNOWN = 3  # words before the new value
_FURTHEST = 10  # times the old value, or its share, for a new one to take its scale


def pair_with_old(message: Message, found: list[Mention]) -> None:
    """Mark each new value with the field whose old one stands beside it. If two fields hold that, neither changes."""
    for n, old in enumerate(found):
        before = found[n - 1 : n] if message.has_in(old.lead, "not") else []
        for new in [*before, *found[n + 1 : n + 2]]:
            if old.candidate.replaces or new.candidate.replaces or not _is_offered_instead(message, old, new):
                continue
            holders = [field for field in message.form.fields if _held(message, field, old, new)]
            for named in (message.form.named_by(each.cue) for each in (old, new) if each.cue):
                fitting = [field for field in named if new.candidate.suits(field)]
                holders = [field for field in holders if field in fitting or not fitting]
            if len(holders) == 1:
                new.candidate.replaces, old.void = holders[0].name, True
                _inherit_scale(message, holders[0], old, new)
            elif holders:
                new.void = old.void = True
            if holders:
                break


def _is_offered_instead(message: Message, old: Mention, new: Mention) -> bool:
    if new.void or new.disowned or old.disowned or new.clause.has("thing", "occasion") or old.clause.has("thing"):
        return False
    if (new.clause.asks and not new.clause.has("change")) or len(message.unexplained(new.lead)) > _MOST_UNKNOWN:
        return False
    between = range(old.candidate.last, new.candidate.first)
    if message.has_in(old.trail, "yes") and not message.has_in(old.trail, "wrong"):
        return False
    moved = old.rejected or (message.has_in(old.lead, "change", "wrong") and old.clause == new.clause)
    return moved or message.has_in(old.lead, "not", "former") or message.has_in(between, "change", "wrong", "former")


def _held(message: Message, field: Field, old: Mention, new: Mention) -> bool:
    """Whether the field holds the old value and could take the new. "Not 18" borrows the new one's scale."""
    known = message.situation.known.get(field.name)
    if known is None or not all(each.candidate.suits(field) for each in (old, new)):
        return False
    if {old.candidate.field, new.candidate.field} - {None, field.name}:
        return False
    spellings = [old.candidate.raw]
    if field.type == "number" and old.candidate.scale == 1:
        spellings.append(_scaled(message, old.candidate.raw, new.candidate.scale))
    for spelling in spellings:
        try:
            if field.check(spelling, message.languages) == known:
                return True
        except Invalid:
            continue
    return False


def _inherit_scale(message: Message, field: Field, old: Mention, new: Mention) -> None:
    """The 60 of "not 40 million but 60" is millions too. With a unit, or far from the old value, it is in doubt."""
    candidate, read = new.candidate, numerals(message.languages)
    digits = sum(map(str.isdigit, candidate.raw))
    if field.type != "number" or candidate.scale != 1 or old.candidate.scale < 1000 or digits >= 4:
        return
    scaled = _scaled(message, candidate.raw, old.candidate.scale)
    was, now = (next(read.find(raw), None) for raw in (message.situation.known[field.name], scaled))
    if was and now and not candidate.has_unit and was.value / _FURTHEST <= now.value <= was.value * _FURTHEST:
        candidate.raw = scaled
    else:
        candidate.replaces, new.void = None, True


def _scaled(message: Message, raw: str, scale: int) -> str:
    number = next(numerals(message.languages).find(raw), None)
    return written(number.value * scale) if number else raw
