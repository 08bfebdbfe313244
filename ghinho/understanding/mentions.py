"""What the words around a candidate say about it: what it is, whose it is, and whether it holds.

Three places can say so: the lead before it, the trail after it, and a neighbouring clause with no value.
"""

from dataclasses import dataclass

from ghinho.language.clauses import Clause
from ghinho.language.labels import Tags
from ghinho.language.lexicon import listed
from ghinho.understanding.message import Candidate, Message
from ghinho.understanding.owners import has_another_subject, is_stranger, names_an_owner, talk_of_others
from ghinho.understanding.quoting import quoted_words

_REACH = 25  # words looked at on each side
_CUE_REACH = 5  # unexplained words between a cue and its value
_UNTRUE: Tags = frozenset({"former", "supposed", "hearsay"})
_ELSEWHERE: Tags = frozenset({"thing", "occasion"})
_HARMLESS_BEFORE: Tags = frozenset({"other", "later", "request", "whether"})  # whose it is, is decided apart
_ACCEPTING: Tags = frozenset({"particle", "calling", "thanks", "whether", "yes", "present", "request"})
_HARMLESS_AFTER: Tags = frozenset({"question", "when", "no", "request"})


@dataclass
class Mention:
    candidate: Candidate
    clause: Clause
    lead: range  # the words of its clause before it, back to the value before
    trail: range  # and after it, up to the next thought
    cue: Tags = frozenset()  # the tags of the words that name its field
    own: bool = False  # the customer says that it is theirs
    disowned: bool = False  # it is someone else's
    void: bool = False  # negated, supposed, out of date, hearsay, asked about, or the number of something else
    rejected: bool = False  # it is called too much or too little
    clean: bool = True  # every word around it is accounted for

    def is_a(self, kind: str) -> bool:
        return self.candidate.types == (kind,)

    @property
    def is_short_answer(self) -> bool:
        """A choice or an amount, which can rightly be about an order or a thing."""
        return self.is_a("choice") or self.is_a("number")


def mentions(message: Message) -> list[Mention]:
    """Each candidate with what the words around it say, in order."""
    if not message.candidates:
        return []
    found: list[Mention] = []
    others, quoted = talk_of_others(message), quoted_words(message)
    for n, candidate in enumerate(message.candidates):
        clause = message.clause_of(candidate.first)
        before = message.candidates[n - 1].last if n else 0
        shares_clause = n + 1 < len(message.candidates) and message.candidates[n + 1].first < clause.last
        lead = range(max(before, clause.first, candidate.first - _REACH), candidate.first)
        trail = range(candidate.last, candidate.last if shares_clause else min(clause.last, candidate.last + _REACH))
        mention = Mention(candidate, clause, lead, trail)
        _read_lead(message, mention)
        _read_trail(message, mention)
        _read_previous_clause(message, mention)
        _read_next_clause(message, mention)
        wished = (
            mention.is_short_answer and message.has_in(lead, "request") and not mention.disowned
        )  # "mẹ ốm, cần 40 triệu"
        mention.disowned |= others[candidate.first] and not (mention.own or wished or message.has_in(lead, "change"))
        mention.rejected = mention.is_short_answer and _is_excessive(message, mention)
        mention.void |= mention.rejected or candidate.first in quoted
        mention.void |= _is_a_supposed_change(message, mention) or _is_cited(message, mention)
        mention.void |= candidate.relative and not mention.cue and _has_a_predicate(message, mention.trail)
        alike = n > 0 and found[-1].candidate.types == candidate.types
        if alike and "or" in message.tags_in(range(before, candidate.first)[:2]):
            mention.void = found[-1].void = True  # the customer does not know which
        found.append(mention)
    return found


def _read_lead(message: Message, mention: Mention) -> None:
    """The lead names the field and the owner, and may cancel the value."""
    lead = mention.lead
    if not lead:
        return
    cue = _last_cue(message, lead)
    gap = range(cue.stop, lead.stop)  # the whole lead when there is no cue
    tags = message.tags_in(lead)
    mention.disowned = names_an_owner(message, lead) or has_another_subject(message, lead, cue)
    mention.own = "self" in tags and not mention.disowned
    rings = lead.start > 2 and "greeting" in message.tags[lead.start] and len(mention.candidate.types) > 1
    mention.clean = not rings and not message.unexplained(lead, _HARMLESS_BEFORE)  # a late "hello" means "ring me"
    if cue and len(message.unexplained(gap)) <= _CUE_REACH:
        named = (i for i in lead if message.names_a_field(i) and (i in cue or _qualifies(message, i, cue)))
        mention.cue = message.tags_in(named)
    if cue and tags.isdisjoint(("business", "proprietor")) and not mention.is_short_answer:
        mention.disowned |= any(is_stranger(message, i) for i in gap)
    mention.void = (
        _is_denied(message, mention)
        or _is_left_behind(message, mention)
        or _is_merely_mentioned(message, mention)
        or _is_of_a_thing(message, mention, cue, gap)
    )


def _last_cue(message: Message, span: range) -> range:
    """The last run of words in the span that name a field."""
    last = next((i + 1 for i in reversed(span) if message.names_a_field(i)), span.start)
    first = last
    while first > span.start and message.names_a_field(first - 1):
        first -= 1
    return range(first, last)


def _qualifies(message: Message, i: int, cue: range) -> bool:
    """An earlier cue says which of a type's fields is meant, as in "emergency contact's phone"."""
    types = {field.type for field in message.form.named_by(message.tags_in(cue))}
    return any(field.type in types for field in message.form.named_by(message.tags[i]))


def _is_denied(message: Message, mention: Mention) -> bool:
    """Whether the lead negates or doubts the value. "The old one is wrong, it should be…" starts afresh."""
    lead, nearest = mention.lead, message.tags[mention.lead[-1]]
    turn = max((i + 1 for i in lead if message.has(i, "change", "new", "wrong")), default=lead.start)
    since = message.tags_in(range(turn, lead.stop))
    negated = not since.isdisjoint(("not", "defer")) or ("not" in nearest and "wrong" not in nearest)
    negated |= _forbids_a_change(message, lead)
    if mention.is_short_answer or mention.is_a("text"):  # "no need for 50", where the phrase as a whole is a no
        negated |= any(
            i >= turn and i in lead and message.in_phrase[i] and message.has(i, "no") for i in mention.clause.denials
        )
    negated |= (mention.is_a("text") or (mention.is_short_answer and mention.clause.supposes)) and message.has_in(
        lead, "supposed"
    )
    if mention.is_a("number"):  # "last time it was 50"
        negated |= any(message.in_phrase[i] and message.has(i, "past") for i in lead if i >= turn)
    # "Maybe 50" answers "how many?".
    estimate = mention.is_a("number") and message.asked is not None
    return negated or not since.isdisjoint(_UNTRUE - {"supposed"} if estimate else _UNTRUE)


def _forbids_a_change(message: Message, lead: range) -> bool:
    """As "don't change it to" does."""
    verb = next((i for i in lead if message.has(i, "change") and not message.has(i, "not")), lead.start)
    before = [i for i in range(lead.start, verb) if not message.has(i, "request", "need")][-1:]
    return message.has_in(before, "not") and not message.has_in(before, "wrong")


def _is_left_behind(message: Message, mention: Mention) -> bool:
    """Whether the value is the X of "from X to Y"."""
    moving = mention.is_a("address") or ("change" in message.all_tags and not mention.is_a("name"))
    return moving and "origin" in message.tags[mention.lead[-1]]


def _is_merely_mentioned(message: Message, mention: Mention) -> bool:
    """Whether the value is asked about, or pointed at as in "look at this 0123", rather than given."""
    lead, clause, tags = mention.lead, mention.clause, message.tags_in(mention.lead)
    if any(message.tags[i] & {"question", "why"} and "whether" not in message.tags[i] for i in lead):
        return True
    opens_question = clause.asks and lead.start == clause.first and "question_start" in message.tags_in(lead[:2])
    pointed_at = len(lead) > 1 and "pointing" in message.tags[lead[-1]] and ":" not in message.gaps[lead.stop]
    return (opens_question or (pointed_at and not mention.cue and not mention.is_short_answer)) and "change" not in tags


def _is_of_a_thing(message: Message, mention: Mention, cue: range, gap: range) -> bool:
    """Whether the value belongs to an order, an account or one occasion."""
    if mention.is_short_answer:
        return False
    before_cue = range(mention.lead.start, cue.start)
    if "occasion" in message.tags_in(mention.lead) or "thing" in message.tags_in([*before_cue[-1:], *gap]):
        return True
    of_an_item = message.asked is not None and message.asked.member is not None  # which may well be a pet
    return mention.is_a("name") and not of_an_item and _names_a_thing(message, before_cue if cue else None, gap)


def _names_a_thing(message: Message, before_cue: range | None, gap: range) -> bool:
    """Whether a name is that of a shop, a pet or a product: something other than the speaker bears it."""
    reach = 1 if ":" in message.gaps[gap.stop] else 3  # of a label, or of "my shop is"
    near = message.tags_in(gap if before_cue is not None else gap[-reach:])
    if "proprietor" in near or "business" in near:
        return "proprietor" not in near
    if not before_cue or "self" in near:
        return False
    heading_ends = max((i for i in range(before_cue.start, before_cue.stop + 1) if ":" in message.gaps[i]), default=0)
    bearer = [i for i in before_cue[-4:] if i >= heading_ends]
    tags = message.tags_in(bearer)
    is_thing = not tags.isdisjoint(("business", "thing")) and tags.isdisjoint(("proprietor", "start"))
    return is_thing or bool(message.unexplained(bearer[-1:]))


def _read_trail(message: Message, mention: Mention) -> None:
    """The trail may say what the value is ("0123 is my wife's ID") or take it back. A word of chatter does neither."""
    trail = mention.trail
    if not trail:
        return
    linked = "is" in message.tags_in(trail[:3]) and message.tags[trail[0]] & {"is", "this", "new", "change"}
    described = bool(linked) and not (mention.own and mention.clause.asks)  # else the customer's question goes on
    cue = next((i for i in trail if message.names_a_field(i)), None)
    labelled = not mention.cue and cue == trail.start and not message.unexplained(trail)
    if cue is not None and (described or labelled):
        mention.cue = message.tags_in(i for i in trail if message.names_a_field(i))
    elif cue is not None:
        mention.trail = trail = range(trail.start, cue)  # the cue starts the next thought
    tags, asks = message.tags_in(trail), mention.clause.asks
    claimed = mention.own and len(mention.lead) > 1 and not described and "of" not in tags
    claimed |= mention.is_short_answer and not described and not message.has_in(trail[:2], "of")  # "… for my son"
    mention.disowned |= not claimed and names_an_owner(message, trail)
    mention.own |= not mention.disowned and "self" in tags and (described or "of" in tags)

    withdrawn = "wrong" in tags and "above" not in tags
    doubted = not tags.isdisjoint(_UNTRUE | _ELSEWHERE) or (
        "not" in tags and not asks and not _displaces(message, mention)
    )
    doubted |= described and "question" in tags
    adjoining = message.has_in(trail[:2], *_UNTRUE, "occasion")
    about_value = described or adjoining or "hearsay" in tags or not (mention.cue or mention.own)
    mention.void |= withdrawn or (doubted and about_value and not mention.is_short_answer)

    unknown = len(message.unexplained(trail, _HARMLESS_AFTER | ({"not"} if _displaces(message, mention) else set())))
    chatter = not described and tags.isdisjoint(_ELSEWHERE) and (unknown <= 1 + mention.own or asks)
    says_who = mention.is_a("name") and "bio" in message.tags[mention.candidate.last]
    mention.clean &= not unknown or chatter or says_who


def _is_a_supposed_change(message: Message, mention: Mention) -> bool:
    """Whether its clause only wonders about a change: "if I change X to Y", "đổi X thành Y thì lãi bao nhiêu"."""
    clause, first = mention.clause, mention.candidate.first
    before = range(max(clause.first, first - _REACH), first)
    if not message.has_in(before, "change"):
        return False
    wonders = any(message.has(i, "question") and not message.has(i, "whether") for i in mention.trail)
    wonders |= message.has_in(mention.trail, "question_end", "whether") and bool(
        message.unexplained(mention.trail[:-2])
    )
    follows = message.has_in(mention.trail[:1], "is")
    return (clause.supposes and message.has_in(before, "supposed")) or (clause.asks and wonders and follows)


def _is_cited(message: Message, mention: Mention) -> bool:
    """Whether an amount is in quotation marks after their source: 'the website says "5 million"'."""
    if not mention.is_a("number") or mention.cue:
        return False
    opened = (i for i in range(mention.lead.start, mention.lead.stop + 1) if set(message.gaps[i]) & set('"“«'))
    return message.has_in(range(mention.lead.start, next(opened, 0)), "thing")


def _has_a_predicate(message: Message, trail: range) -> bool:
    """Whether the words after a day say something else about it: "mai anh bận", "mai bận rồi", "… is no good"."""
    said = [i for i in trail if not message.has(i, *_ACCEPTING)]
    if any(message.has(i, "no", "not") for i in said):
        return True
    told = [i for i in said if not message.has(i, "self", "polite_yes", "neutral", "is")]
    return any(
        (i - 1 in trail and message.has(i - 1, "self") and (i != trail[-1] or not message.tags[i]))
        or (i + 1 in said and message.has(i + 1, "polite_yes"))
        for i in told
    )


def _is_excessive(message: Message, mention: Mention) -> bool:
    after = message.typed[mention.trail.start : mention.trail.stop][:4]
    found = listed(message.languages, "numbers").find(after)
    return any(each.label == "excessive" for each in found) and not message.has_in(mention.trail, "not")


def _displaces(message: Message, mention: Mention) -> bool:
    """Whether the trail rejects an earlier value, as "instead of the one before" does, and denies nothing."""
    return message.has_in(mention.trail, "above") and not any(i in mention.trail for i in mention.clause.denials)


def _read_previous_clause(message: Message, mention: Mention) -> None:
    """A statement just before may introduce an unlabelled value: "this is my wife's, 0123"."""
    clause = mention.clause
    if not clause.first or mention.cue or mention.lead.start != clause.first:
        return
    previous = message.clause_of(clause.first - 1)
    if not _is_aside(previous) or previous.asks or "defer" in previous.tags:
        return
    if not mention.own:
        presents = previous.has("of", "this")
        mention.disowned |= presents and names_an_owner(message, previous.span)
        mention.void |= (previous.quotes or previous.has(*_ELSEWHERE, "supposed")) and not message.corrects
    cues = previous.tags & message.form.cue_tags
    named = message.form.named_by(cues)
    if not named or any(field.type in mention.candidate.types for field in named):
        mention.cue = cues


def _read_next_clause(message: Message, mention: Mention) -> None:
    """A statement just after may comment on the value: "0123, that one is my wife's"."""
    clause = mention.clause
    if clause.last == len(message) or mention.trail.stop != clause.last:
        return
    following = message.clause_of(clause.last)
    tags = following.tags
    if not _is_aside(following) or following.asks or "above" in tags or _is_on_another_field(message, mention, tags):
        return
    points_back = not tags.isdisjoint(("this", "number"))
    brief = all(message.tags[i] for i in following.span)
    if "and" not in tags and names_an_owner(message, following.span):
        owns_it = "of" in tags and (points_back or brief or "of" in message.tags[following.first])
        is_a_contact = not (mention.is_short_answer or mention.is_a("date"))
        mention.disowned |= owns_it or ("other" in tags and is_a_contact and (points_back or not mention.own))
    opening = message.tags_in(following.span[: 1 + ("and" in tags)])
    if opening & {"of", "mine"} and "self" in tags and tags & {"defer", "later"}:
        mention.disowned = True  # "mine is still to come"
    if "defer" not in tags:
        guessed = brief and "supposed" in tags
        not_theirs = following.quotes or (brief and not tags.isdisjoint(_ELSEWHERE | {"former"}))
        mention.void |= guessed or (points_back and not_theirs)


def _is_on_another_field(message: Message, mention: Mention, tags: Tags) -> bool:
    """Whether the tags name fields, and none of them is the candidate's."""
    form = message.form
    possible = form.named_by(mention.cue) if mention.cue else form.fields
    named = form.named_by(tags)
    return bool(named) and not any(field.type in mention.candidate.types and field in possible for field in named)


def _is_aside(clause: Clause) -> bool:
    return "value" not in clause.tags and len(clause.span) <= _REACH
