"""A value given by pointing at another field: "same as…"."""

from ghinho.understanding.assignment import Findings, checked
from ghinho.understanding.message import DOUBT, Message
from ghinho.understanding.owners import names_an_owner


def take_references(message: Message, findings: Findings) -> None:
    """ "My tax code is the same as my CCCD": one field takes another's value, if that passes its check."""
    known = {**message.situation.known, **findings.values}
    for clause in message.clauses:
        if clause.asks or clause.has(*DOUBT, "not", "defer", "value", "wrong") or len(clause.span) > 40:
            continue
        named = list(dict.fromkeys(field for i in clause.span for field in message.form.named_by(message.tags[i])))
        if (not named and "above" not in clause.tags) or names_an_owner(message, clause.span):
            continue
        targets = [field for field in named if field.name not in known] or [field for field in [message.asked] if field]
        targets = [message.asked] if message.asked in targets else targets or named[:1]
        if (
            len(targets) != 1
            or (target := targets[0]) is None
            or findings.settles(target.name)
            or target.type in ("text", "yes_no")
        ):
            continue
        apart = (fields for i in clause.span if target not in (fields := message.form.named_by(message.tags[i])))
        sources = list(dict.fromkeys(field for fields in apart for field in fields if field.name in known))
        if not sources and "above" in clause.tags:
            sources = [field for field in message.form.fields if field != target and field.name in known]
        equated = (
            "same" in clause.tags
            or (target in named and "is" in clause.tags)
            or (all(map(message.is_plain, clause.span)) and "is" in clause.tags and target == message.asked)
        )
        if not equated or sum(not message.is_plain(i) for i in clause.span) > (4 if target in named else 1):
            continue
        alike = [
            field for field in sources if field.type == target.type or target.type not in ("name", "address", "number")
        ]
        values = {result for field in alike if isinstance(result := checked(message, target, known[field.name]), str)}
        if len(values) == 1:
            findings.record(target.name, values.pop())
            findings.used.update(clause.span)
