"""Whether a candidate that fits a field is given for it: as an answer, an introduction or a correction."""

from ghinho.fields import Field, Invalid
from ghinho.language.text import fold
from ghinho.understanding.mentions import Mention
from ghinho.understanding.message import Message
from ghinho.understanding.name_runs import is_full


def is_meant(message: Message, target: Field, mention: Mention, result: str | Invalid) -> bool:
    """Whether the customer gives the candidate for this field, rather than just happening to say it."""
    candidate, situation, clause = mention.candidate, message.situation, mention.clause
    asked = target == message.asked
    if target.name in situation.known and not asked:
        return _replaces(message, target, mention, result)
    if mention.cue and (target.type != "choice" or target in message.form.named_by(mention.cue)):
        return not (clause.asks and (mention.is_short_answer or (mention.is_a("address") and not candidate.convincing)))
    answers = asked and situation.prompted
    if target.type == "text" and target.name in message.form.proper and answers:
        return not clause.asks
    if isinstance(result, Invalid):
        return mention.clean and (answers or (message.corrects and target.name in situation.recent))
    if target.type in ("choice", "number"):
        alone = len(clause.span) == candidate.last - candidate.first
        accompanied = any(each is not candidate and each.first in clause.span for each in message.candidates)
        return not clause.asks and (answers or (mention.clean and (mention.own or alone or accompanied)))
    if target.type == "name":
        return _is_own_name(message, mention, answers)
    if target.type == "address":
        return _is_own_address(message, mention, answers)
    if target.type == "date" and not answers:
        return mention.clean and len(message.candidates) > 1
    retries = answers and target.name in situation.recent[:1] and not message.unexplained(mention.trail)
    return retries or (mention.clean and (asked or candidate.convincing))


def _is_own_name(message: Message, mention: Mention, answers: bool) -> bool:
    """An unlabelled name needs an introduction, or a clause to itself."""
    candidate, asks = mention.candidate, mention.clause.asks
    if candidate.hint is not None:
        led = not message.unexplained(range(mention.lead.start, candidate.hint))
        if led:
            return candidate.convincing or not asks
        speaks_again = "self" in message.tags[candidate.hint] and not message.unexplained(mention.trail)
        return (answers and candidate.last - candidate.first > 1) or (candidate.convincing and speaks_again)
    nothing_else = not message.unexplained(range(len(message)), frozenset({"request"}))
    presented = len(message.candidates) > 1 or bool(mention.trail) or nothing_else
    unmistakable = candidate.last - candidate.first > 2 and is_full(message, candidate.first, candidate.last)
    return mention.clean and not asks and (answers or unmistakable or (candidate.convincing and presented))


def _is_own_address(message: Message, mention: Mention, answers: bool) -> bool:
    """An unlabelled address must be where the customer or their business is, not where something happened."""
    candidate, lead, tags = mention.candidate, mention.lead, message.tags_in(mention.lead)
    if _tells_an_event(message, mention) or (
        mention.clause.asks and message.has_in([*lead, *mention.trail[:1]], "have")
    ):
        return False
    if candidate.hint is None:
        if answers and candidate.convincing:
            return mention.clean or not mention.clause.asks or not lead
        return mention.clean and (message.wants("address") or candidate.convincing)
    if not message.unexplained(range(lead.start, candidate.hint)):
        return answers or mention.own or candidate.convincing
    among_details = len(message.candidates) > 1 or "start" in message.all_tags
    names_premises = "business" in message.tags_in(lead[:2]) and len(message.unexplained(lead)) <= 2
    theirs = mention.own or "proprietor" in tags or names_premises or among_details
    return not mention.clause.asks and (answers or (theirs and candidate.convincing and not _acts(message, lead)))


def _tells_an_event(message: Message, mention: Mention) -> bool:
    """Whether unknown words in the lead tell of one occasion ("we had lunch at") or of what there is."""
    unknown = message.unexplained(mention.lead, frozenset({"request", "later"}))
    if not unknown or "proprietor" in message.tags_in(mention.lead):
        return False
    subject = message.tags_in(range(mention.lead.start, unknown[0] + 1))
    return bool(mention.clause.tags & {"past"} or "episode" in subject or subject & {"have", "self"} == {"have"})


def _acts(message: Message, lead: range) -> bool:
    """Whether the speaker is the subject of an unknown verb, and not the owner of an unknown thing."""
    unknown = message.unexplained(lead, frozenset({"request", "later"}))
    subject = message.tags_in(range(lead.start, unknown[0] if unknown else lead.start))
    return "self" in subject and subject.isdisjoint(("owning", "business", "proprietor", "have", "start"))


def _replaces(message: Message, target: Field, mention: Mention, result: str | Invalid) -> bool:
    """A value on file gives way only to a plain restatement or a correction."""
    candidate, situation, clause = mention.candidate, message.situation, mention.clause
    if "occasion" in message.all_tags and target.type in ("name", "address", "phone", "email"):
        return False
    if clause.asks and "change" not in clause.tags:
        return False
    if target.type == "name" and _is_a_remark(message, target, mention):
        return False
    near = message.tags_in(range(max(0, mention.lead.start - 12), min(len(message), mention.trail.stop + 12)))
    changing = message.corrects and bool(situation.confirming or near & {"wrong", "change", "above", "not"})
    changing |= "wait" in near and situation.recent[:1] == (target.name,)  # "hold on, 0123"
    if target in message.form.named_by(mention.cue):
        if changing or "new" in clause.tags:
            return mention.clean or ("thing" not in clause.tags and len(message.unexplained(mention.lead)) <= 3)
        return _restates(message, target, mention, result)
    if target.type == "choice" and changing and "thing" not in message.all_tags:  # it can be no other field's
        return mention.clean
    if not mention.clean or "thing" in message.all_tags:
        return False
    just_given = situation.recent[:1] == (target.name,)
    if not changing:
        return target.type == "name" and just_given and _completes_name(message, target, mention)
    if target.name in situation.recent or situation.confirming:
        return target.type != "name" or candidate.convincing or candidate.hint is not None or just_given
    moved = candidate.hint is not None and "change" in near
    only_fit = message.asked is not None and candidate.convincing and len(candidate.types) > 1
    return isinstance(result, str) and (moved or only_fit)


def _restates(message: Message, target: Field, mention: Mention, result: str | Invalid) -> bool:
    """Whether a labelled value is the customer's own said anew, and not a short form of the one on file."""
    situation = message.situation
    shorter = target.type in ("name", "address") and _words(str(result)) < _words(situation.known[target.name])
    ours = mention.own or situation.confirming or message.asked is not None or "thing" not in message.all_tags
    of_business = "business" in mention.clause.tags and target.type in ("name", "cccd")
    return mention.clean and ours and not shorter and not of_business


def _is_a_remark(message: Message, target: Field, mention: Mention) -> bool:
    """Whether a new name in lower case, such as "bi sai", only says that something is wrong."""
    candidate = mention.candidate
    if candidate.raw[0].isupper() or _words(candidate.raw) & _words(message.situation.known[target.name]):
        return False
    return any("wrong" in message.lexicon.sense(word, message.language, False).tags for word in candidate.raw.split())


def could_be_the_name(message: Message, target: Field, mention: Mention) -> bool:
    """Whether it shares a word with the name on file, or is a full name that is called theirs."""
    said, known = _words(mention.candidate.raw), _words(message.situation.known[target.name])
    return mention.candidate.convincing and not said < known and (bool(mention.cue) or len(said & known) > 1)


def _completes_name(message: Message, target: Field, mention: Mention) -> bool:
    """Whether a full name holds the one just given, or follows a mere nickname."""
    candidate, known = mention.candidate, _words(message.situation.known[target.name])
    introduced = len(known) == 1 and candidate.hint is not None
    return candidate.convincing and (introduced or known < _words(candidate.raw))


def _words(value: str) -> set[str]:
    return set(fold(value).split())


def is_plausible(message: Message, target: Field, mention: Mention) -> bool:
    """Asked for and handed over, but after words that the rules do not know: a model may vouch for it.

    It must end the message. What is found, quoted or dictated has its story or its order after it.
    """
    candidate = mention.candidate
    if target != message.asked or not message.situation.prompted or mention.clause.asks or target.type == "name":
        return False
    if mention.void or mention.disowned:
        return False
    handed = message.has_in([*mention.lead[-2:], *mention.trail[:1]], "this", "give")
    ends_message = not message.unexplained(range(candidate.last, len(message)))
    doubted = message.has_anywhere("thing", "occasion", "other", "bystander", "hearsay", "command")
    return handed and ends_message and candidate.convincing and not doubted and not _acts(message, mention.lead)
