"""A choice picked by its position in the list."""

from ghinho.language.lexicon import listed
from ghinho.understanding.assignment import Findings, checked
from ghinho.understanding.message import Message


def take_position(message: Message, findings: Findings) -> None:
    """ "2" or "the second one", in answer to a list of choices."""
    field = message.asked
    if not field or field.type != "choice" or not message.situation.prompted or findings.settles(field.name):
        return
    for clause in message.clauses[:3]:
        typed = message.typed[clause.first : clause.last]
        picks = [
            (int(word.text), i, i + 1) for i, word in enumerate(typed) if word.text.isdecimal() and len(word.text) < 3
        ]
        picks = picks or [
            (int(match.label), match.first, match.last)
            for match in listed(message.languages, "numbers", "positions").longest(typed)
        ]
        if len(picks) == 1 and not clause.asks:
            (position, first, last), count = picks[0], len(field.choices)
            if all(message.is_plain(clause.first + i) for i in range(len(typed)) if not first <= i < last):
                raw = (
                    field.choices[position - 1 if position > 0 else position][0] if 0 < abs(position) <= count else "?"
                )
                findings.record(field.name, checked(message, field, raw))
                findings.used.update(clause.span)
                return
