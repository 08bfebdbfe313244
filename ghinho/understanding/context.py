"""What the words around a candidate say about it: what it is, whose it is, and whether it holds."""

from dataclasses import dataclass

from ghinho.text import fold
from ghinho.understanding.lexicon import Tags
from ghinho.understanding.message import Candidate, Clause, Message
from ghinho.understanding.names import is_listed
from ghinho.understanding.reading import CUSTOMER

_REACH = 25  # words looked at on each side
_SOMEONE = frozenset({"other", "bystander", "staff"})
_UNTRUE = frozenset({"former", "supposed"})
_ELSEWHERE = frozenset({"thing", "occasion"})


@dataclass
class Context:
    candidate: Candidate
    lead: range  # the words of its clause before it, back to the value before
    trail: range  # and after it, up to the next thought
    cue: Tags  # the tags of the words that name its field
    own: bool = False  # the customer says that it is theirs
    disowned: bool = False  # it is someone else's
    void: bool = False  # negated, supposed, out of date, asked about, or the number of something else
    clean: bool = True  # every word around it is accounted for


def contexts(message: Message) -> list[Context]:
    if not message.candidates:
        return []
    found: list[Context] = []
    others = _talk_of_others(message)
    for n, candidate in enumerate(message.candidates):
        clause = message.clauses[message.clause_at[candidate.first]]
        before = message.candidates[n - 1].last if n else 0
        after = message.candidates[n + 1].first if n + 1 < len(message.candidates) else len(message) + 1
        lead = range(max(before, clause.first, candidate.first - _REACH), candidate.first)
        trail = range(
            candidate.last, candidate.last if after < clause.last else min(clause.last, candidate.last + _REACH)
        )
        context = Context(candidate, lead, trail, frozenset())
        _read_lead(message, context)
        _read_trail(message, context)
        _read_neighbours(message, context)
        context.disowned |= others[candidate.first] and not context.own
        if (
            n
            and found[-1].candidate.types == candidate.types
            and "or" in message.tags_in(range(before, candidate.first)[:2])
        ):
            context.void = found[-1].void = True  # the customer does not know which
        found.append(context)
    return found


def _talk_of_others(message: Message) -> list[bool]:
    """For each word, whether the talk has turned to another person and not yet back to the customer."""
    states, other, held = [], False, False
    for i, tags in enumerate(message.tags):
        held &= not ("value" in tags or message.clauses[message.clause_at[i]].first == i)
        if "other" in tags:
            other = held = True
        elif not held and ("self" in tags or (message.is_cue(i) and _only_the_customer_has(message, i))):
            other = False
        states.append(other)
    return states


def _only_the_customer_has(message: Message, i: int) -> bool:
    """In a flow that asks about a contact, the fields that the contact lacks are the customer's again."""
    form = message.form
    shared = {form.by_name[name].type for name in form.about_others}
    return bool(shared) and any(field.type not in shared for field in form.named_by(message.tags[i]))


def names_an_owner(message: Message, span: range) -> bool:
    """Someone else is mentioned: by a cue, as "of" anyone but the customer, or by kinship or name."""
    name = fold(message.situation.known.get(CUSTOMER, "")).split()
    for i in span:
        tags = message.tags[i]
        if not tags.isdisjoint(_SOMEONE):
            return True
        if i + 1 not in span or message.joined[i + 1]:
            continue
        following, stranger = message.tags[i + 1], _is_stranger(message, i + 1, name)
        if "of" in tags and "neutral" not in tags:
            owner = next((j for j in range(i + 1, span.stop) if "article" not in message.tags[j]), i + 1)
            ours = not message.tags[owner].isdisjoint(("self", "business", "value")) or message.is_cue(owner)
            if not ours and message.words[owner].folded not in name:
                return True
        owning = i > span.start and ("of" in message.tags[i - 1] or message.is_cue(i - 1))
        if (
            "self" in tags
            and owning
            and (stranger or ("self" in following and "is" not in following and _is_linked(message, i + 2)))
        ):
            return True
    return False


def _is_linked(message: Message, i: int) -> bool:
    return i >= len(message) or message.tags[i].isdisjoint(("give", "neutral", "wrong"))


def _is_stranger(message: Message, i: int, name: list[str]) -> bool:
    if message.tags[i] or message.words[i].folded in name:
        return False
    return message.is_capitalized(i) or (is_listed(message, i) and "ordinary" not in message.kinds[i])


def _cue_in(message: Message, span: range) -> range:
    """The last run of words in the span that name a field."""
    last = next((i + 1 for i in reversed(span) if message.is_cue(i)), span.start)
    first = last
    while first > span.start and message.is_cue(first - 1):
        first -= 1
    return range(first, last)


def _read_lead(message: Message, context: Context) -> None:
    lead, candidate = context.lead, context.candidate
    cue = _cue_in(message, lead)
    gap = range(cue.stop, lead.stop)
    tags, near = message.tags_in(lead), message.tags_in(gap)
    context.cue = message.tags_in(i for i in lead if message.is_cue(i) and (i in cue or _qualifies(message, i, cue)))
    context.disowned = names_an_owner(message, lead)
    context.own = "self" in tags and not context.disowned
    context.clean = all(message.is_plain(i) or "other" in message.tags[i] for i in lead)

    turn = max((i + 1 for i in lead if not message.tags[i].isdisjoint(("change", "new", "wrong"))), default=lead.start)
    since = message.tags_in(range(turn, lead.stop))  # "the old one is wrong, it should be…" starts afresh
    negated = not since.isdisjoint(("not", "defer")) or (
        bool(lead) and "not" in message.tags[lead[-1]] and "wrong" not in message.tags[lead[-1]]
    )
    answer = candidate.types in (("choice",), ("number",))
    untrue = not since.isdisjoint(_UNTRUE) and not (
        answer
        and "former" not in since
        and "supposed" in since
        and message.asked is not None
        and candidate.types == ("number",)
    )
    if (
        "origin" in near
        and candidate.types != ("name",)
        and ("change" in message.all_tags or candidate.types == ("address",))
    ):
        untrue |= "origin" in message.tags[lead[-1]]
    inquiring = not tags.isdisjoint(("question", "why")) or (
        bool(lead) and _opens_question(message, lead) and "change" not in tags
    )
    elsewhere = (
        not (near if cue else tags).isdisjoint(_ELSEWHERE)
        or "occasion" in tags
        or (bool(cue) and cue.start - 1 in lead and "thing" in message.tags[cue.start - 1])
    )
    if candidate.types == ("name",):
        elsewhere |= not message.tags_in(lead if cue else gap[-2:]).isdisjoint(("business", "thing")) and not (
            "self" in near and "business" not in near
        )
        if cue and cue.start - 1 in lead and "self" not in near and not message.is_plain(cue.start - 1):
            elsewhere = True
    strange = any(_is_stranger(message, i, fold(message.situation.known.get(CUSTOMER, "")).split()) for i in gap)
    context.disowned |= bool(cue) and strange and "business" not in tags and not answer
    context.void = negated or untrue or inquiring or (elsewhere and not answer)
    if cue and not context.clean and sum(not message.is_plain(i) for i in gap) > 5:
        context.cue = frozenset()


def _qualifies(message: Message, i: int, cue: range) -> bool:
    """An earlier cue says which of a type's fields is meant, as in "emergency contact's phone"."""
    types = {field.type for field in message.form.named_by(message.tags_in(cue))}
    return any(field.type in types for field in message.form.named_by(message.tags[i]))


def _opens_question(message: Message, lead: range) -> bool:
    clause = message.clauses[message.clause_at[lead.start]]
    return clause.asks and lead.start == clause.first and "question_start" in message.tags_in(lead[:2])


def _read_trail(message: Message, context: Context) -> None:
    trail = context.trail
    linked = "is" in message.tags_in(trail[:3]) and message.tags_in(trail[:1]) & {"is", "this", "new", "change"}
    cue = next((i for i in trail if message.is_cue(i)), None)
    if cue is not None and (linked or (not context.cue and cue == trail.start and all(map(message.is_plain, trail)))):
        context.cue = message.tags_in(i for i in trail if message.is_cue(i))
    elif cue is not None:
        context.trail = trail = range(trail.start, cue)
    tags = message.tags_in(trail)
    plain = all(message.is_plain(i) or not message.tags[i].isdisjoint(("question", "when", "no")) for i in trail)
    if names_an_owner(message, trail) and (linked or not context.own or "of" in tags or len(context.lead) == 1):
        context.disowned = True
    withdrawn = "wrong" in tags and "above" not in tags
    denied = (
        not tags.isdisjoint(_UNTRUE | _ELSEWHERE)
        or ("not" in tags and not message.clauses[message.clause_at[context.candidate.first]].asks)
        or (bool(linked) and "question" in tags)
    )
    near = not message.tags_in(trail[:2]).isdisjoint(_UNTRUE | {"occasion"})
    context.void |= withdrawn or (
        denied
        and (bool(linked) or near or not (context.cue or context.own))
        and context.candidate.types not in (("choice",), ("number",))
    )
    context.clean &= plain or (context.own and len(trail) < 3 and not linked and tags.isdisjoint(_ELSEWHERE))


def _read_neighbours(message: Message, context: Context) -> None:
    """A clause with no value of its own may introduce the next one, or comment on the last."""
    at = message.clause_at[context.candidate.first]
    clause = message.clauses[at]
    if at and not context.cue and context.lead.start == clause.first and _is_aside(previous := message.clauses[at - 1]):
        stated = not previous.asks and "defer" not in previous.tags
        if stated and not context.own:
            context.disowned |= names_an_owner(message, previous.span) and (
                "of" in previous.tags or "this" in previous.tags
            )
            context.void |= not previous.tags.isdisjoint(_ELSEWHERE | {"supposed"}) and not message.corrects
        cues = previous.tags & message.form.cue_tags
        kinds = context.candidate.types
        if (
            stated
            and cues
            and (not message.form.named_by(cues) or any(field.type in kinds for field in message.form.named_by(cues)))
        ):
            context.cue = cues
    if (
        at + 1 < len(message.clauses)
        and context.trail.stop == clause.last
        and _is_aside(following := message.clauses[at + 1])
    ):
        about = message.form.named_by(following.tags)
        if about and not any(
            field.type in context.candidate.types and (not context.cue or field in message.form.named_by(context.cue))
            for field in about
        ):
            return
        points = not following.tags.isdisjoint(("this", "number")) and "above" not in following.tags
        brief = all(message.tags[i] for i in following.span) and not following.asks
        if (
            names_an_owner(message, following.span)
            and following.tags.isdisjoint(("and", "above"))
            and not following.asks
        ):
            context.disowned |= (
                (points and "of" in following.tags)
                or ("of" in following.tags and brief)
                or ("other" in following.tags and (points or not context.own))
            )
        if brief and "above" not in following.tags and "defer" not in following.tags:
            context.void |= "supposed" in following.tags or (
                points and not following.tags.isdisjoint(_ELSEWHERE | {"former"})
            )


def _is_aside(clause: Clause) -> bool:
    return "value" not in clause.tags and len(clause.span) <= _REACH
