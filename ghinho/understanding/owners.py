"""Whose a value is. An owner is someone else unless it is the speaker or the speaker's business."""

from ghinho.language.labels import Tags, type_tag
from ghinho.language.text import fold
from ghinho.understanding.message import IDLE, Message
from ghinho.understanding.reading import CUSTOMER

_SOMEONE: Tags = frozenset({"other", "bystander", "staff"})
_STATES: Tags = frozenset({"have", "is"})
_BESIDE_BUSINESS: Tags = IDLE | {"business", "new", "number"}
_OUR_SIDE = _BESIDE_BUSINESS | {"value", "proprietor", "above"}


def names_an_owner(message: Message, span: range) -> bool:
    """Whether the words bring in someone else: by a cue, after "of", as another party, or by a title and a name."""
    for i in span:
        tags = message.tags[i]
        if tags & _SOMEONE and "proprietor" not in tags:
            return True
        if i + 1 not in span or message.joined[i + 1]:
            continue
        if "of" in tags and "neutral" not in tags and not _is_ours(message, range(i + 1, span.stop)):
            return True
        owning = i > span.start and ("of" in message.tags[i - 1] or message.names_a_field(i - 1))
        if (
            owning
            and "side" in tags
            and message.tags[i + 1].isdisjoint(_OUR_SIDE)
            and not message.is_capitalized(i + 1)
        ):
            return True
        if owning and "self" in tags and _is_title(message, i):
            return True
    return False


def has_another_subject(message: Message, lead: range, cue: range) -> bool:
    """Whether a name or an identity number is said of someone the speaker has: "my barber has the ID…"."""
    if message.tags_in(cue).isdisjoint((type_tag("name"), type_tag("cccd"))):
        return False
    for noun in (i for i in range(lead.start, cue.start - 1) if not message.tags[i]):
        owned_before = noun > lead.start and "owning" in message.tags[noun - 1] and message.tags[noun + 1] & _STATES
        if owned_before or ("of" in message.tags[noun + 1] and "self" in message.tags[noun + 2]):
            return noun + 4 >= cue.start
    return False


def _is_ours(message: Message, span: range) -> bool:
    """Whether the owner that the span starts with is the speaker, their business or one of their fields."""
    head = next((i for i in span if "article" not in message.tags[i]), span.start)
    tags = message.tags[head]
    if "business" in tags:
        rest = range(head + 1, next((i for i in span[1:] if "is" in message.tags[i]), span.stop))[:4]
        described = any(not (message.tags[i] & _BESIDE_BUSINESS or message.is_capitalized(i)) for i in rest[:2])
        return not described or "self" in message.tags_in(rest)  # "the shop next door" is not theirs
    return not tags.isdisjoint(("self", "value")) or message.names_a_field(head) or is_customer(message, head)


def _is_title(message: Message, i: int) -> bool:
    """Whether a pronoun stands for someone else: it leads a name or a trade, or is itself owned ("my elder")."""
    following, then = message.tags[i + 1], message.tags_in(range(i + 2, len(message))[:1])
    leads_trade = not following and "is" in then and "of" in message.tags[i - 1] and not is_customer(message, i + 1)
    owned = "self" in following and "is" not in following and then.isdisjoint(("give", "neutral", "wrong"))
    return leads_trade or owned or is_stranger(message, i + 1)


def is_customer(message: Message, i: int) -> bool:
    return message.words[i].folded in fold(message.situation.known.get(CUSTOMER, "")).split()


def is_stranger(message: Message, i: int) -> bool:
    """Whether the word is a name, and not the customer's."""
    abbreviated = message.typed[i].text.isupper() and len(message.typed[i].text) > 1 and not message.is_in_name_list(i)
    is_name = not message.tags[i] and not abbreviated and (message.is_capitalized(i) or message.is_only_a_name(i))
    return is_name and not is_customer(message, i)


def talk_of_others(message: Message) -> list[bool]:
    """For each word, whether the talk has turned to another person and not yet back to the customer."""
    states, other, held = [], False, False  # a pronoun before that person's value is theirs, as in "wife of mine"
    for i, tags in enumerate(message.tags):
        held &= not ("value" in tags or message.clauses[message.clause_at[i]].first == i)
        if "other" in tags:
            other = held = True
        elif (
            other and not held and ("self" in tags or (message.names_a_field(i) and _only_the_customer_has(message, i)))
        ):
            other = False
        states.append(other)
    return states


def _only_the_customer_has(message: Message, i: int) -> bool:
    """In a flow that asks about a contact, the fields that the contact lacks are the customer's again."""
    form = message.form
    shared = {form.by_name[name].type for name in form.about_others}
    return bool(shared) and any(field.type not in shared for field in form.named_by(message.tags[i]))
