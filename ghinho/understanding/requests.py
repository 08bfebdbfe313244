"""What a staff member's message asks of the customer, so that a bare answer can be placed."""

from dataclasses import dataclass
from typing import Literal

from ghinho.fields import Field
from ghinho.language.files import Languages
from ghinho.understanding import groups, neighbours
from ghinho.understanding.form import field_tag
from ghinho.understanding.message import Message
from ghinho.understanding.reading import Situation

Elsewhere = Literal["thing", "person"]


@dataclass(frozen=True)
class Request:
    fields: tuple[str, ...] = ()
    elsewhere: Elsewhere | None = None  # it is for the number of an order or the like, or for someone else's details


def request_in(text: str, fields: tuple[Field, ...], languages: Languages) -> Request | None:
    """None when it neither asks for anything nor names a field, as "one moment, thank you" does."""
    message = _tagged(text, fields, languages)
    asking = [clause for clause in message.clauses if clause.asks or clause.requests]
    span = range(asking[0].first if asking else 0, len(message))
    cues, tags = [i for i in span if message.names_a_field(i)], message.tags_in(span)
    form = message.form
    named = groups.narrowed(message, (each.name for c in message.clauses for each in form.named_by(c.tags & tags)))
    meant = [each for each in fields if each.name in named and (asking or each.type != "text")]
    others = [each for each in meant if each.name in form.about_others]
    if others := [each for each in others if (message.items if each.member else field_tag(each) in tags)]:
        return Request(tuple(each.name for each in others))
    if (asking or meant) and any(_is_of_another(message, i, cues) for i in span):
        return Request(elsewhere="person")
    own = tuple(each.name for each in meant if each.name not in form.about_others)
    if own and not _goes_on_with_a_thing(message, cues[-1] + 1):
        return Request(own)
    if own or (asking and not tags.isdisjoint(("thing", "card", "machine"))):
        return Request(elsewhere="thing")
    return Request() if any(clause.asks for clause in asking) else None


def claims_as_own(text: str, fields: tuple[Field, ...], languages: Languages) -> bool:
    """Whether the customer says that what they give is theirs: "của em", "my"."""
    message = _tagged(text, fields, languages)
    owned = any(message.has(i - 1, "of") and message.has(i, "self") for i in range(1, len(message)))
    return owned or message.has_anywhere("owning", "mine")


def _tagged(text: str, fields: tuple[Field, ...], languages: Languages) -> Message:
    message = Message(text, Situation(fields, {}), languages)
    neighbours.retag(message)
    groups.tag_items(message)
    message.cut()
    return message


def _is_of_another(message: Message, i: int, cues: list[int]) -> bool:
    """Another person in the clause that names the field, or in any when none does."""
    return message.has(i, "other") and (not cues or any(message.clause_at[i] == message.clause_at[c] for c in cues))


def _goes_on_with_a_thing(message: Message, i: int) -> bool:
    """As a delivery's address does, and "your phone, to find the order" does not."""
    return not message.closes(i) and message.has(i, "thing", "occasion")
