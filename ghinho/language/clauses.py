"""Cutting a text into clauses, and telling which of them ask, request, deny, suppose or quote."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ghinho.language.labels import Role, Tag, Tags
from ghinho.language.tokens import Tokens

_LEADING: Tags = frozenset({"filler", "and", "but", "greeting", "yes", "thanks", "calling"})
_CLOSING: Tags = frozenset({"filler", "self", "particle"})
_EMPTY: Tags = _LEADING | {"self", "is", "this", "of", "polite_yes", "no", "goodbye", "wait"}
_COURTESIES: Tags = frozenset({"filler", "yes"})  # "không sao" denies nothing, and asks nothing
_PREPOSITIONS: Tags = frozenset({"preposition", "is", "of", "origin"})
_QUOTATION = re.compile(r'"[^"]*"|“[^“”]*”|«[^«»]*»')
_OPENERS: frozenset[Role] = frozenset({"relative", "question_start"})
_NO_ROLES: frozenset[Role] = frozenset()


@dataclass(frozen=True)
class Clause:
    first: int  # it is words[first:last]
    last: int
    tags: Tags  # of all its words
    asks: bool
    requests: bool  # it wants something, whether or not it asks
    denials: tuple[int, ...]  # the words that deny what follows them
    supposes: bool
    quotes: bool  # it stands in quotation marks, or tells of what was heard or seen somewhere

    @property
    def span(self) -> range:
        return range(self.first, self.last)

    @property
    def denies(self) -> bool:
        return bool(self.denials)

    def has(self, *tags: Tag) -> bool:
        """Some word of the clause has one of these tags."""
        return not self.tags.isdisjoint(tags)


def cut(tokens: Tokens, whole: Collection[int] = (), values: Collection[int] = ()) -> list[Clause]:
    """Cut at punctuation and joining words, but before no word in `whole`. The words in `values` are no grammar."""
    return list(_Cutter(tokens, values).clauses(whole))


class _Cutter:
    def __init__(self, tokens: Tokens, values: Collection[int]) -> None:
        self.tokens, self._all_titled = tokens, tokens.text.istitle()
        self.tags: list[Tags] = [frozenset({"value"}) if i in values else tags for i, tags in enumerate(tokens.tags)]
        self.roles = [roles and (_NO_ROLES if self._is_inert(i) else roles) for i, roles in enumerate(tokens.roles)]

    def _is_inert(self, i: int) -> bool:
        """Whether the word is part of a value, a courtesy or a proper name, whatever else it spells."""
        tokens, word = self.tokens, self.tokens.typed[i].text
        if tokens.in_phrase[i] and not self.tags[i].isdisjoint(_COURTESIES):
            return "question" not in self.tags[i]
        titled = len(word) > 1 and word.istitle() and "'" not in word and i > 0 and tokens.gaps[i] == " "
        return "value" in self.tags[i] or (titled and not self._all_titled)

    def clauses(self, whole: Collection[int]) -> Iterator[Clause]:
        tokens, starts, asked = self.tokens, self._starts(whole), False
        quoted = [found.span() for found in _QUOTATION.finditer(tokens.text)]
        for first, last in zip(starts, [*starts[1:], len(tokens)], strict=False):
            span, tags = range(first, last), frozenset().union(*self.tags[first:last])
            roles = frozenset().union(*self.roles[first:last])
            closer = self._closer(span) if "question_end" in roles else None
            denials = {i for i in span if i != closer and not self.roles[i].isdisjoint(("denial", "none"))}
            goes_on = asked and not tokens.breaks[first] and not self._is_new_matter(span, tags)
            asked = goes_on or "?" in tokens.gaps[last] or closer is not None or self._asks(span, denials)
            while quoted and quoted[0][1] <= tokens.typed[first].start:
                del quoted[0]
            inside = any(
                start < tokens.typed[first].start and tokens.typed[last - 1].end < end for start, end in quoted[:1]
            )
            requests = any("request" in self.roles[i] and i - 1 not in denials for i in span)
            yield Clause(
                first,
                last,
                tags,
                asked,
                requests,
                tuple(sorted(denials)),
                "supposing" in roles,
                inside or "hearsay" in tags,
            )

    def _starts(self, whole: Collection[int]) -> list[int]:
        tokens, starts = self.tokens, list[int]()
        said = asking = False  # of the clause so far
        for i, (tags, roles) in enumerate(zip(self.tags, self.roles, strict=True)):
            continued = i + 1 < len(tokens) and not tokens.breaks[i + 1] and "value" not in self.tags[i + 1]
            joins = not tags.isdisjoint(("and", "but")) or ("opens_clause" in roles and said and not asking)
            joins = joins and continued and not (tokens.joined[i + 1] and "question" in self.roles[i + 1])  # "có gì"
            if not i or (i not in whole and (tokens.breaks[i] or (joins and not tokens.joined[i]))):
                starts.append(i)
                said = asking = False
            said = said or tags.isdisjoint(_EMPTY)
            asking = asking or not roles.isdisjoint(("question", "relative"))
        return starts

    def _is_new_matter(self, span: range, tags: Tags) -> bool:
        """Whether a clause joined to a question is no part of it: it turns to the speaker, details or a contrast."""
        details = any(tag.startswith("type:") for tag in tags) or any(self.tokens.typed[i].text.isdigit() for i in span)
        contrasts = "but" in self.tags[span.start] and any("subject" in self.roles[i] for i in span[:2])
        return details or contrasts or "value" in tags or any("self" in self.tokens.senses[i].tags for i in span)

    def _closer(self, span: range) -> int | None:
        """The word that closes the clause as a question: the last before its particles, or one that pairs with "có"."""
        closing = True
        opened = next((i for i in span if "have" in self.tags[i]), span.stop)
        said = next((i for i in span if self.tags[i].isdisjoint(_EMPTY)), span.stop)
        for i in reversed(span[1:]):
            paired = opened < i - 1 and i + 1 in span and not self.tags[i + 1].isdisjoint(("self", "particle"))
            if "question_end" in self.roles[i] and (closing or paired) and said < i:
                return i
            closing = closing and not self.tags[i].isdisjoint(_CLOSING)
        return None

    def _asks(self, span: range, denials: Collection[int]) -> bool:
        """Whether the clause opens as a question does, or holds a question word that is meant as one."""
        opening = next((i for i in span if self.tags[i].isdisjoint(_LEADING) or self.roles[i] & _OPENERS), span.stop)
        if opening + 1 in span and self._is_inverted(opening, span):
            return True
        denied, taken_up = False, max((i for i in span if "correlative" in self.roles[i]), default=0)
        for i in span:
            roles = self.roles[i]
            means_any = (denied and "indefinite" in roles) or ("whichever" in roles and i < taken_up - 1)
            if "question" in roles and not means_any:
                return True
            if "relative" in roles and (i == opening or self._leads_to_a_question(i - 1, opening)):
                return True
            denied = (denied and "is" not in self.tags[i]) or (i in denials and "hedge" not in self.tags[i])
        return False

    def _leads_to_a_question(self, i: int, opening: int) -> bool:
        """As in "tell me when" and "in which year"."""
        return "request" in self.roles[i] or (i == opening and not self.tags[i].isdisjoint(_PREPOSITIONS))

    def _is_inverted(self, i: int, span: range) -> bool:
        """Whether a verb comes before its subject. In "was charged twice" the subject is only left out."""
        if "question_start" not in self.roles[i] or "value" in self.tags[i + 1] or "denial" in self.roles[i + 1]:
            return False
        joined = not self.tags[span.start].isdisjoint(("and", "but"))
        if "subject" in self.roles[i + 1]:
            return not (joined and "elliptic" in self.roles[i] and "article" in self.tags[i + 1])
        return not joined and self.roles[i].isdisjoint(("elliptic", "denial")) and self.tokens.language is not None
