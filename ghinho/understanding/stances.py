"""Asking the learned classifier why a value is said: as an answer, as a change, or in passing.

It sees neither the value nor the flow's words, only their places, so one set of examples serves every flow.
"""

import re
from typing import NamedTuple

from ghinho.language.analysis import Analysis
from ghinho.language.labels import Tags
from ghinho.language.languages import Languages
from ghinho.language.lexicon import listed
from ghinho.understanding.learned import classifier
from ghinho.understanding.learned.features import spelled, traits, with_labels
from ghinho.understanding.message import Candidate, Message

_KINDS = {"number": "amount", "choice": "choice", "date": "date", "name": "name"}  # any other is a "code"
_PLACES = {
    "amount": "zqn",
    "choice": "zqt",
    "date": "zqd",
    "name": "zqm",
    "code": "zqp",
    "value": "vqv",
    "field": "fqf",
}
_TELLING: Tags = frozenset({
    "wrong", "change", "new", "former", "above", "supposed", "hearsay", "episode", "later", "thing", "whether",
    "asking_for", "question", "bystander", "staff", "but", "yes", "no", "only",
})  # fmt: skip
_REACH = 20  # words on each side
_BRIEF = 3  # words in a clause that says too little without its neighbours


class Stance(NamedTuple):
    """The chance of each."""

    answer: float
    change: float
    aside: float


def stance(message: Message, candidate: Candidate) -> Stance:
    return Stance(**classifier("stances").chances(around_the_value(_masked(message, candidate), message.languages)))


def around_the_value(masked: str, languages: Languages) -> str:
    """A text with places such as <amount> and <field>, as the classifier reads it: mostly the value's own clause."""
    read = Analysis(re.sub(r"<(\w+)>", lambda place: _PLACES.get(place[1], ""), masked), languages)
    at = next((i for i, word in enumerate(read.typed) if word.text.startswith("zq")), 0)
    own = next(clause for clause in read.clauses if at < clause.last)
    labels = traits(own) | {str(tag) for tag in own.tags & _TELLING}
    hints = read.find(listed(languages, "numbers", "talk"))
    labels |= {f"talk:{each.label}" for each in hints if each.first in own.span}
    for clause in read.clauses:
        if clause is not own:
            labels |= {f"near:{tag}" for tag in clause.tags & {"wrong", "change", "above", "former", "supposed"}}
            labels |= {"near:asks"} if clause.asks else set()
    return with_labels(labels, spelled(read, own.span if len(own.span) > _BRIEF else range(len(read))))


def _masked(message: Message, candidate: Candidate) -> str:
    places = {each.first: "<value>" for each in message.candidates}
    places[candidate.first] = f"<{_KINDS.get(candidate.types[0], 'code')}>"
    text, named = "", False
    last = min(len(message), candidate.last + _REACH)
    for i in range(max(0, candidate.first - _REACH), last):
        was_named, named = named, any(map(candidate.suits, message.form.named_by(message.tags[i])))
        if i in places or not (message.has(i, "value") or (named and was_named)):
            text += message.gaps[i] + places.get(i, "<field>" if named else message.typed[i].text)
    return text + message.gaps[last]
