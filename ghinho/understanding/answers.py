"""Values that have no shape of their own: yes or no, free text, a choice's position, "same as…"."""

from functools import cache

from ghinho.fields import Field
from ghinho.languages import Languages
from ghinho.text import Phrases
from ghinho.understanding.assignment import Outcome, checked
from ghinho.understanding.form import FIELD
from ghinho.understanding.message import IDLE, Candidate, Clause, Message
from ghinho.understanding.owners import names_an_owner

_DOUBT = frozenset({"hedge", "supposed"})


def polarity(message: Message, yes: frozenset[str]) -> bool | None:
    """A clear yes or no at the start of the message. A yes that is questioned or qualified is none."""
    said = [
        tags
        for tags in message.tags
        if not tags.isdisjoint(yes | {"no", "not"}) or tags.isdisjoint(IDLE | {"details", "above"})
    ]
    if not said:
        nodded = "polite_yes" in message.all_tags and not message.has_anywhere(
            "wait", "greeting", "thanks", "goodbye", "calling"
        )
        return True if nodded and "?" not in message.text else None
    opening = next(clause for clause in message.clauses if any(message.tags[i] is said[0] for i in clause.span))
    if opening.asks or opening.has(*_DOUBT) or _lacks_another(message, opening):
        return None
    whole = all(
        message.is_plain(i) or message.has(i, "no", "not", "need", "request", "terms", "echo") for i in opening.span
    )
    if "no" in said[0]:
        clear = message.situation.confirming or (whole and not _makes_exception(message))
        return False if clear and "hedge" not in message.all_tags else None
    if "not" in said[0]:
        return False if whole and not opening.tags.isdisjoint(yes) else None
    if said[0].isdisjoint(yes) or not whole:
        return None
    qualified = message.has_anywhere(*_DOUBT, "wrong", "change", "wait", "defer") or any(
        "but" in message.tags[clause.first] or (not clause.asks and clause.has("no", "not"))
        for clause in message.clauses
    )
    return None if qualified else True


def _lacks_another(message: Message, clause: Clause) -> bool:
    """Whether it says "I have no…" of a field that was not asked about."""
    named = message.form.named_by(clause.tags)
    return "lacking" in clause.tags and bool(named) and (message.situation.confirming or message.asked not in named)


def _makes_exception(message: Message) -> bool:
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


def offer_labelled_text(message: Message) -> None:
    """Free text after its label and a colon or "is", up to the next label or line."""
    for field in message.form.fields:
        if field.type != "text" or FIELD + field.name not in message.all_tags:
            continue
        cue = (
            max(i for i in range(len(message)) if FIELD + field.name in message.tags[i])
            if any(FIELD + field.name in tags for tags in message.tags)
            else len(message)
        )
        for first in range(cue + 1, min(cue + 6, len(message))):
            if ":" in message.gaps[first] or ("is" in message.tags[first - 1] and not message.breaks[first]):
                last = first
                while message.is_free(last) and not (
                    last > first and ("\n" in message.gaps[last] or _starts_another(message, last))
                ):
                    last += 1
                last = _trimmed(message, first, last)
                if last > first and not message.has_in(range(first, last), "question", "defer"):
                    message.offer(Candidate(("text",), first, last, message.quote(first, last), field.name))
                break
            if not message.is_plain(first):
                break


def _starts_another(message: Message, i: int) -> bool:
    return (message.breaks[i] or "and" in message.tags[i]) and any(
        message.names_a_field(j) for j in range(i, min(i + 3, len(message)))
    )


def _trimmed(message: Message, first: int, last: int) -> int:
    while last > first and message.has(last - 1, "particle", "thanks", "and"):
        last -= 1
    return last


def take_references(message: Message, outcome: Outcome) -> None:
    """ "My tax code is the same as my CCCD": one field takes another's value, if that passes its check."""
    known = {**message.situation.known, **outcome.values}
    for clause in message.clauses:
        if clause.asks or clause.has(*_DOUBT, "not", "defer", "value", "wrong") or len(clause.span) > 40:
            continue
        named = list(dict.fromkeys(field for i in clause.span for field in message.form.named_by(message.tags[i])))
        if (not named and "above" not in clause.tags) or names_an_owner(message, clause.span):
            continue
        targets = [field for field in named if field.name not in known] or [field for field in [message.asked] if field]
        targets = [message.asked] if message.asked in targets else targets or named[:1]
        if (
            len(targets) != 1
            or (target := targets[0]) is None
            or outcome.settles(target.name)
            or target.type in ("text", "yes_no")
        ):
            continue
        sources = [field for field in named if field != target and field.name in known]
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
            outcome.record(target.name, values.pop())
            outcome.used.update(clause.span)


def take_yes_or_no(message: Message, outcome: Outcome) -> None:
    for field in message.form.fields:
        if field.type != "yes_no":
            continue
        stated = [clause for clause in message.clauses if FIELD + field.name in clause.tags and len(clause.span) < 40]
        answer = _answered(message) if field == message.asked and message.situation.prompted else None
        if answer is None and len(stated) == 1 and (field.name not in message.situation.known or message.corrects):
            answer = _stated(message, stated[0])
        if answer or (answer is False and not _makes_exception(message)):
            outcome.record(field.name, checked(message, field, "yes" if answer else "no"))
            outcome.used.update(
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
    if answer is not None or message.clauses[0].asks or message.has_anywhere(*_DOUBT):
        return answer
    opening = next((tags for tags in message.tags if not tags.isdisjoint(telling) or tags.isdisjoint(IDLE)), None)
    if not opening or "no" in opening:
        return False if opening else None
    return True if "have" in opening or ("yes" in opening and "acknowledging" not in opening) else None


def _stated(message: Message, clause: Clause) -> bool | None:
    """ "I have no allergies", "allergies: yes"."""
    if clause.asks or clause.has(*_DOUBT, "later") or names_an_owner(message, clause.span):
        return None
    if clause.has("no", "not", "lacking"):
        return False
    return True if "defer" not in clause.tags and clause.has("yes", "have", "self") else None


@cache
def _positions(languages: Languages) -> Phrases:
    return Phrases(languages.merged("numbers", "positions"))


def take_position(message: Message, outcome: Outcome) -> None:
    """ "2" or "the second one", in answer to a list of choices."""
    field = message.asked
    if not field or field.type != "choice" or not message.situation.prompted or outcome.settles(field.name):
        return
    for clause in message.clauses[:3]:
        typed = message.typed[clause.first : clause.last]
        picks = [
            (int(word.text), i, i + 1) for i, word in enumerate(typed) if word.text.isdecimal() and len(word.text) < 3
        ]
        picks = picks or [
            (int(match.label), match.first, match.last) for match in _positions(message.languages).longest(typed)
        ]
        if len(picks) == 1 and not clause.asks:
            (position, first, last), count = picks[0], len(field.choices)
            if all(message.is_plain(clause.first + i) for i in range(len(typed)) if not first <= i < last):
                raw = (
                    field.choices[position - 1 if position > 0 else position][0] if 0 < abs(position) <= count else "?"
                )
                outcome.record(field.name, checked(message, field, raw))
                outcome.used.update(clause.span)
                return


def asks_to_wait(message: Message, spare: list[int]) -> bool:
    """Whether the words are "hold on" and the reason for it, and so no answer to an open question."""
    opening = next((i for i, tags in enumerate(message.tags) if tags.isdisjoint(("filler", "self", "yes"))), None)
    if opening is None or "wait" not in message.tags[opening] or any(clause.asks for clause in message.clauses):
        return False
    if not (message.closes(opening + 1) or message.tags[opening + 1] - {"is"}):
        return False  # "waiting makes me dizzy"
    clauses = (message.clauses[n] for n in {message.clause_at[i] for i in spare})
    return all(clause.has("wait", "later", "hedge", "give", "episode") for clause in clauses)


def take_free_text(message: Message, outcome: Outcome, field: Field, spare: list[int]) -> None:
    """The statements that nothing else explains, in answer to an open question."""
    told = [
        i
        for i in spare
        if (not message.clauses[message.clause_at[i]].asks and message.is_free(i)) or "value" in message.tags[i]
    ]
    while told and message.has(told[0], "particle", "polite_yes", "greeting", "is"):
        told.pop(0)
    last = next((i + 1 for n, i in enumerate(told) if n + 1 == len(told) or told[n + 1] != i + 1), 0)
    if told and (last := _trimmed(message, told[0], last)) > told[0]:
        outcome.record(field.name, checked(message, field, message.quote(told[0], last)))
        outcome.used.update(range(told[0], last))
