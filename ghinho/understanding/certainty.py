"""How sure it is that a candidate is given for a field: enough to store it, to ask about it, or neither.

The rules (`giving`) decide when they know every word around it. Otherwise the classifier (`stances`) has a say.
"""

from typing import Literal

from ghinho.fields import Field, Invalid
from ghinho.language.text import fold
from ghinho.understanding.giving import could_be_the_name, is_meant
from ghinho.understanding.mentions import Mention
from ghinho.understanding.message import Message
from ghinho.understanding.stances import Stance, stance

Certainty = Literal["sure", "probable"] | None
SURE, LIKELY, UNDOUBTED, POSSIBLE = 0.8, 0.55, 0.4, 0.3  # chances that a value is given, and not said in passing
_FEW = 3  # words round a value
_WEIGHED = ("number", "choice", "date", "phone", "email", "name")  # the types that the classifier has examples of


def certainty(message: Message, target: Field, mention: Mention, result: str | Invalid) -> Certainty:
    if mention.void or (mention.disowned and target.name not in message.form.about_others):
        return None
    if mention.clause.asks and mention.clause.has("defer"):
        return None  # "can I change it later?"
    ruled = is_meant(message, target, mention, result)
    replaces = target.name in message.situation.known and target != message.asked
    if replaces and _is_no_change(message, target, mention):
        return None
    if target.type not in _WEIGHED or (target.type == "name" and not replaces):
        return "sure" if ruled else None
    if ruled and _is_plain(message, target, mention):
        return "sure"
    if not ruled and (isinstance(result, Invalid) or _is_out_of_place(message, target, mention)):
        return None
    guess = stance(message, mention.candidate)
    named = target in message.form.named_by(mention.cue)
    if replaces:
        return _of_a_change(message, target, guess, is_ruled=ruled, is_named=named)
    given = guess.answer + guess.change * (1 if message.corrects or len(message.candidates) > 1 else 1 / 2)
    if ruled:
        is_labelled = mention.candidate.is_in_own_unit or (named and any(map(message.names_a_field, mention.lead)))
        return "sure" if given >= UNDOUBTED or is_labelled else "probable" if given >= POSSIBLE else None
    answers = target == message.asked and message.situation.prompted
    if not (answers or (named and mention.is_short_answer)) or target.type == "phone":
        return None
    if mention.candidate.is_in_own_unit and mention.clean:
        return "sure"
    return "sure" if given >= (LIKELY if mention.is_short_answer or mention.clause.asks else POSSIBLE) else None


def _of_a_change(message: Message, target: Field, guess: Stance, *, is_ruled: bool, is_named: bool) -> Certainty:
    """At a read-back, or beside a word of correction, a value that reads like an answer is a change too."""
    is_open = message.corrects or message.situation.confirming
    chance = 1 - guess.aside if is_open or is_named else guess.change
    is_cued = message.corrects or guess.change >= LIKELY or (is_named and is_open)
    if chance >= (LIKELY if is_ruled else SURE) and (is_ruled or (is_cued and target.type != "name")):
        return "sure"
    return "probable" if chance >= (UNDOUBTED if is_ruled else LIKELY) else None


def _is_no_change(message: Message, target: Field, mention: Mention) -> bool:
    """Whether it is denied as in "có bảo đổi… đâu", or is bare lower-case words beside another value's correction."""
    if mention.clause.asks and message.has_in(mention.trail[-1:], "question") and message.has_in(mention.lead, "have"):
        return not message.has_in(mention.trail, "whether")
    candidate = mention.candidate
    is_bare = not mention.cue and candidate.hint is None and not message.is_capitalized(candidate.last - 1)
    return target.type == "name" and not target.member and is_bare and len(message.candidates) > 1


def _is_plain(message: Message, target: Field, mention: Mention) -> bool:
    """Whether the rules need no second opinion. Only an amount or a choice turns up by chance in other talk."""
    if not mention.is_short_answer:
        return True
    label = fold(" ".join(target.cues)).split()
    around = [i for i in (*mention.lead, *mention.trail) if message.typed[i].folded not in label]
    is_labelled = any(map(message.names_a_field, mention.lead)) or target.name not in message.situation.known
    return not mention.clause.asks and not message.unexplained(around) and (is_labelled or len(around) <= _FEW)


def _is_a_polite_request(message: Message, mention: Mention) -> bool:
    """As "can I get 50 million?" and "50 triệu được không" are, and "lương 8 triệu có vay được không" is not."""
    after = range(mention.candidate.last, mention.clause.last)
    nod = next((i for i in after if message.has(i, "whether")), None)
    if (
        mention.candidate.is_in_own_unit
        and "?" not in message.text
        and len(after) == 1
        and message.has(after[0], "filler")
    ):
        return True  # the "à" of "có 3 người à" asks nothing
    if nod is None:
        asking = [i for i in range(mention.candidate.first) if message.clause_of(i).asks]
        return any(message.has(i, "asking_for") and message.in_phrase[i] for i in asking[:3])
    between = range(after.start, nod)
    return message.has_in(between, "value") or not any(message.names_a_field(i) or not message.tags[i] for i in between)


def _is_out_of_place(message: Message, target: Field, mention: Mention) -> bool:
    """Whether it is asked about, supposed or dictated, or is a contact for one occasion or a stranger's name."""
    clause = mention.clause
    if clause.asks and not _is_a_polite_request(message, mention):
        return True
    if message.has_anywhere("command") or any(each.supposes or each.quotes for each in message.clauses):
        return True
    if target.type == "name":
        return not could_be_the_name(message, target, mention)
    is_replaced = target.name in message.situation.known
    return not mention.is_short_answer and message.has_anywhere("occasion", "thing") and (is_replaced or clause.asks)
