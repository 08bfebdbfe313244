"""Yes or no: in answer to a question, or stated of a yes/no field."""

from ghinho.language.clauses import Clause
from ghinho.language.labels import Tags
from ghinho.understanding.assignment import Findings, checked
from ghinho.understanding.form import field_tag
from ghinho.understanding.message import DOUBT, IDLE, Message
from ghinho.understanding.owners import names_an_owner


def polarity(message: Message, yes: Tags) -> bool | None:
    """A clear yes or no at the start of the message. A yes that is questioned or qualified is none."""
    said = [
        tags for tags in message.tags if tags & (yes | {"no", "not"}) or tags.isdisjoint(IDLE | {"details", "above"})
    ]
    if not said:
        nodded = "polite_yes" in message.all_tags and not message.has_anywhere(
            "wait", "greeting", "thanks", "goodbye", "calling"
        )
        return True if nodded and "?" not in message.text else None
    opening = next(clause for clause in message.clauses if any(message.tags[i] is said[0] for i in clause.span))
    if opening.asks or opening.has(*DOUBT) or _lacks_another(message, opening):
        return None
    whole = all(
        message.is_plain(i) or message.has(i, "no", "not", "need", "request", "terms", "echo") for i in opening.span
    )
    if "no" in said[0]:
        if not whole and _denies_a_condition(message, opening):
            return None
        clear = message.situation.confirming or (whole and not makes_exception(message))
        return False if clear and "hedge" not in message.all_tags else None
    if "not" in said[0]:
        return False if whole and opening.has(*yes) else None
    if said[0].isdisjoint(yes) or not whole:
        return None
    qualified = message.has_anywhere(*DOUBT, "wrong", "change", "wait", "defer") or any(
        "but" in message.tags[clause.first] or (not clause.asks and clause.has("no", "not"))
        for clause in message.clauses
    )
    return None if qualified else True


def nods(message: Message) -> bool:
    """Whether it opens with a yes and takes none of it back, whatever else it says."""
    opening = next((tags for tags in message.tags if "yes" in tags or "filler" not in tags), frozenset())
    doubts = message.has_anywhere(*DOUBT, "no", "not", "but", "wrong", "change", "wait", "defer", "later")
    return "yes" in opening and not doubts and not any(each.asks or each.denies for each in message.clauses)


def agrees_but_for_a_value(message: Message) -> bool:
    """Whether a message that gives a value and says nothing else opens with a yes, as "right, but I now live at…"."""
    opening = next((tags for tags in message.tags if "yes" in tags or "filler" not in tags), frozenset())
    doubts = message.has_anywhere(*DOUBT, "wait", "defer", "later") or any(each.asks for each in message.clauses)
    return "yes" in opening and not doubts


def _denies_a_condition(message: Message, clause: Clause) -> bool:
    """As "tôi không bị lãng tai" does. It answers only a question about that, and so no read-back or offer."""
    suffers = any(message.has(i, "no") and "have" in message.senses[i].tags for i in clause.span)
    return suffers and not clause.has("lacking")


def _lacks_another(message: Message, clause: Clause) -> bool:
    """Whether it says "I have no…" of a field that was not asked about."""
    named = message.form.named_by(clause.tags)
    return "lacking" in clause.tags and bool(named) and (message.situation.confirming or message.asked not in named)


def makes_exception(message: Message) -> bool:
    """Whether a statement goes on "only…" or "but…" to something that it does not deny."""
    for clause in message.clauses:
        turn = next((i for i in clause.span if message.tags[i] & {"only", "but"}), None)
        if turn is not None and not clause.asks:
            rest = range(turn + 1, clause.last)
            denied = any(message.tags[i] & {"no", "not"} and "filler" not in message.tags[i] for i in rest)
            if not denied and any(not message.tags[i] for i in rest):
                return True
    return False


def agreement(message: Message) -> bool | None:
    """The answer to a yes/no question. After one, a bare "I do" is a yes too, though it is none in a sentence."""
    echoes = message.situation.confirming and any(
        "echo" in clause.tags and all(message.tags[i] & (IDLE | {"echo", "request"}) for i in clause.span)
        for clause in message.clauses[:2]
    )
    return polarity(message, frozenset({"yes", "echo"} if echoes else {"yes"}))


def take_yes_or_no(message: Message, findings: Findings) -> None:
    for field in message.form.fields:
        if field.type != "yes_no" or (field.member and field != message.asked):  # every item has the same label
            continue
        stated = [clause for clause in message.clauses if field_tag(field) in clause.tags and len(clause.span) < 40]
        answer = _answered(message) if field == message.asked and message.situation.prompted else None
        if answer is None and len(stated) == 1 and (field.name not in message.situation.known or message.corrects):
            answer = _stated(message, stated[0])
        if answer or (answer is False and not makes_exception(message)):
            findings.record(field.name, checked(message, field, "yes" if answer else "no"))
            findings.used.update(
                i for clause in stated for i in clause.span if all(message.tags[j] for j in clause.span)
            )


def _answered(message: Message) -> bool | None:
    """The answer to "do you have…?", which may go on to say more. A mere "ok" is none."""
    if not message.clauses or _lacks_another(message, message.clauses[0]):
        return None
    telling = ("yes", "have", "no")
    nods = message.has_anywhere("acknowledging", "polite_yes")
    if nods and all(tags.isdisjoint(telling) or "acknowledging" in tags for tags in message.tags):
        return None
    answer = polarity(message, frozenset({"yes", "have"}))
    if answer is not None or message.clauses[0].asks or message.has_anywhere(*DOUBT):
        return answer
    opening = next((tags for tags in message.tags if not tags.isdisjoint(telling) or tags.isdisjoint(IDLE)), None)
    if not opening or "no" in opening:
        return False if opening else None
    return True if "have" in opening or ("yes" in opening and "acknowledging" not in opening) else None


def _stated(message: Message, clause: Clause) -> bool | None:
    """ "I have no allergies", "allergies: yes"."""
    if clause.asks or clause.has(*DOUBT, "later") or names_an_owner(message, clause.span):
        return None
    if clause.has("no", "not", "lacking"):
        return False
    return True if "defer" not in clause.tags and clause.has("yes", "have", "self") else None
