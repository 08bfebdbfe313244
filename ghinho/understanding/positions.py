"""A choice picked by its position in the list."""

from ghinho.fields import Field
from ghinho.language.labels import Tags
from ghinho.language.lexicon import listed
from ghinho.language.text import Word
from ghinho.understanding.assignment import Findings, checked
from ghinho.understanding.durations import quantities
from ghinho.understanding.message import IDLE, Message

_DOUBTS: Tags = frozenset({"not", "no", "supposed", "hedge", "other"})


def take_position(message: Message, findings: Findings) -> None:
    """ "2" or "the second one", in answer to a list of choices."""
    named = [each for each in message.form.named_by(message.all_tags) if each.name in message.situation.known]
    is_change = len(named) == 1 and named[0] != message.asked and bool(_by_size(message, named[0], message.typed))
    field = named[0] if is_change else message.asked if message.situation.prompted else None
    if not field or field.type != "choice" or findings.settles(field.name):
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
        if message.candidates and not all(message.has(i, *IDLE) for i in clause.span[1:]):
            continue  # the "one" of "one digit is wrong, it's 0123"
        picks = (sized := _by_size(message, field, typed)) or picks
        if len(picks) == 1 and not clause.asks:
            (position, first, last), count = picks[0], len(field.choices)
            around = [clause.first + i for i in range(len(typed)) if not first <= i < last]
            nouns = 1 if sized and not message.has_in(around, *_DOUBTS) else 0  # "the shortest plan"
            if len(message.unexplained(around)) <= nouns:
                raw = (
                    field.choices[position - 1 if position > 0 else position][0] if 0 < abs(position) <= count else "?"
                )
                findings.record(field.name, checked(message, field, raw))
                findings.used.update(clause.span)
                return


def _by_size(message: Message, field: Field, typed: list[Word]) -> list[tuple[int, int, int]]:
    """The position and words of "the shortest", "the middle" or "the longest" of choices that are quantities."""
    sizes = list(quantities(field, message.languages).values())
    if len({units for _, units in sizes}) != 1:
        return []
    order = sorted(range(len(sizes)), key=lambda n: sizes[n][0])
    places = {"least": order[0], "most": order[-1]} | ({"middle": order[1]} if len(order) == 3 else {})
    found = listed(message.languages, "numbers").longest(typed)
    return [(places[each.label] + 1, each.first, each.last) for each in found if each.label in places]
