"""Which item of a group a value is for. An item's values stay together, whoever the message says they belong to.

The item is the one named ("reference 2", or by its person's name), the one just corrected, or the one asked for.
A second name starts the next item.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ghinho.fields import Field, Invalid
from ghinho.language.lexicon import listed
from ghinho.language.text import fold
from ghinho.understanding.form import field_tag
from ghinho.understanding.mentions import Mention
from ghinho.understanding.message import DOUBT, Message
from ghinho.understanding.owners import is_customer, names_an_owner

Item = tuple[str, int]  # a group, and a number in it; 0 when the words do not say which
_SHARED_BY_TYPE = ("name", "cccd", "tax_code", "address", "phone", "email")  # what the type alone names


def tag_items(message: Message) -> None:
    """Note where the message names an item by its group's label. The ordinal becomes a part of the label."""
    if not message.form.items:
        return
    stems = (_stem(message, i) for i in range(len(message)))
    ordinals = [(int(stem), i, i + 1) for i, stem in enumerate(stems) if stem.isdecimal() and len(stem) < 3]
    ordinals += [
        (int(each.label), each.first, each.last)
        for each in listed(message.languages, "numbers", "positions").longest(message.typed)
    ]
    for label in message.form.groups.longest(message.words):
        span, tags = range(label.first, label.last), message.tags[label.first]
        numbered = span.stop + (not message.closes(span.stop) and message.has(span.stop, "number"))
        near = (
            each for each in ordinals if each[1] == numbered or (each[2] == span.start and _is_ordinal(message, each))
        )
        number, first, last = next(near, (0, span.start, span.stop))
        size = sum(group == label.label for group, _ in message.form.items)
        for i in range(min(first, span.start), max(last, span.stop)):
            message.tags[i], message.in_phrase[i], message.joined[i] = tags, True, i > min(first, span.start)
            message.items[i] = label.label, number if number >= 0 else size


def place(message: Message, found: Sequence[Mention]) -> dict[int, Field | None]:
    """The field of each mention that is about an item, by its position. None when it is unclear which."""
    asked = message.asked.member if message.asked and message.situation.prompted else None
    placing = _Placing(message, (asked.group, asked.number) if asked else None)
    start = 0
    for n, mention in enumerate(found if message.form.items else ()):
        first, last = mention.candidate.first, mention.candidate.last
        is_answer = message.asked and message.asked.type == "name" and len(found) == 1
        if mention.is_a("name") and last - first == 1 and not is_answer and _bearer(message, range(first, last)):
            placing.placed[n] = None  # it says whose the next value is
            continue
        if mention.is_a("name") and n + 1 < len(found) and _is_equated(message, mention, found[n + 1]):
            placing.placed[n] = None  # "the baby is Lan"
            continue
        placing.add(n, mention, _named(message, range(start, first)))
        start = last
    return placing.placed


def narrowed(message: Message, names: Iterable[str]) -> frozenset[str]:
    """The fields meant, once an item is named: "reference 2's phone" is neither the customer's nor the first's."""
    fields = [message.form.by_name[name] for name in names]
    if not (fields and message.form.items and (item := _named(message, range(len(message))))):
        return frozenset(each.name for named in fields for each in _as_owned(message, named))
    items = [members for (group, n), members in message.form.items.items() if group == item[0] and item[1] in (0, n)]
    members, labelled = [each for members in items for each in members], message.form.items[item[0], 1][0]
    parts = [each for each in fields if not (each.member and _is_like(each, labelled))]
    meant = [each for each in members if any(_is_like(each, part) for part in parts)]
    others = [each for each in parts if not any(_is_like(member, each) for member in members)]
    return frozenset(each.name for each in (*(meant or members * (len(parts) < len(fields))), *others))


def is_assigned(message: Message, mention: Mention) -> bool:
    """Whether the message says whose the value is."""
    named = mention.candidate.replaces or _named(message, range(mention.candidate.first))
    return bool(named) or _is_the_customers(message, mention)


def _as_owned(message: Message, named: Field) -> list[Field]:
    """ "My mother's phone" is not the customer's, where items on file have phones too."""
    held = [each for each in message.form.fields if each.member and each.name in message.situation.known]
    alike = [] if named.member else [each for each in held if _is_like(each, named)]
    naming = [clause for clause in message.clauses if alike and named in message.form.named_by(clause.tags)]
    return alike if naming and all(names_an_owner(message, clause.span) for clause in naming) else [named]


def only_item(message: Message) -> Item | None:
    """The item that the message is about, if it names just one."""
    if not message.form.items:
        return None
    item = _named(message, range(len(message)))
    return item if item in message.form.items and len(set(message.items.values())) < 2 else None


@dataclass
class _Placing:
    message: Message
    item: Item | None
    is_chosen: bool = False  # the item was named or is being corrected, so its values may be replaced
    placed: dict[int, Field | None] = field(default_factory=dict)

    def add(self, n: int, mention: Mention, named: Item | None) -> None:
        message = self.message
        if named:
            self.item, self.is_chosen = named if named[1] else self._unnumbered(named[0]), True
        elif _is_the_customers(message, mention):
            return
        elif message.corrects and not self.is_chosen:
            self._follow_correction(mention)
        if self.item is None or not self._fitting(mention, (self.item[0], 1)):
            return
        # Elsewhere, "her name is" voids a name as well as disowning it.
        is_theirs = mention.is_a("name") and mention.disowned and not mention.clause.has(*DOUBT, "not", "former")
        if (mention.void and not is_theirs) or (mention.clause.asks and not mention.clause.has("whether")):
            self.placed[n] = None
            return
        if not named and self._belongs_to_the_next(mention, self.item):
            self.item, self.is_chosen = (self.item[0], self.item[1] + 1), False
        self.placed[n] = self._target(mention, self.item)

    def _follow_correction(self, mention: Mention) -> None:
        """A bare correction is of the latest value of its kind, which may be the customer's own."""
        recent = (self.message.form.by_name.get(name) for name in self.message.situation.recent)
        if latest := next((each for each in recent if each and _fits(self.message, each, mention)), None):
            self.item = (latest.member.group, latest.member.number) if latest.member else None
            self.is_chosen = self.item is not None

    def _unnumbered(self, group: str) -> Item:
        """The item asked for, the first still to fill, or the only one."""
        items = [item for item in self.message.form.items if item[0] == group]
        if self.item in items and not self.message.corrects:
            return self.item
        unfilled = [item for item in items if self._is_free(self.message.form.items[item][0])]
        begun = [item for item in items if item not in unfilled]
        return next(iter(unfilled if not self.message.corrects and unfilled else begun * (len(begun) == 1)), (group, 0))

    def _is_free(self, member: Field) -> bool:
        return member.name not in self.message.situation.known and member not in self.placed.values()

    def _fitting(self, mention: Mention, item: Item) -> list[Field]:
        return [each for each in self.message.form.items.get(item, ()) if _fits(self.message, each, mention)]

    def _belongs_to_the_next(self, mention: Mention, item: Item) -> bool:
        """The item has such a value already: from this message, or another than this in its first field."""
        fitting = self._fitting(mention, item)
        if not fitting or any(map(self._is_free, fitting)):
            return False
        if fitting[0] in self.placed.values():
            return not self.message.corrects
        known = fold(self.message.situation.known[fitting[0].name]).split()
        is_another = not set(fold(mention.candidate.raw).split()) <= set(known)
        return is_another and fitting[0] == self.message.form.items[item][0] and not self.is_chosen

    def _target(self, mention: Mention, item: Item) -> Field | None:
        """Of the item's fields that it could fill: the one that accepts it, is named or was asked for."""
        fitting = self._fitting(mention, item)
        options = fitting if self.is_chosen else list(filter(self._is_free, fitting))
        named = self.message.form.named_by(mention.cue)
        for prefer in (
            lambda each: _accepts(self.message, each, mention),
            lambda each: each in named,
            lambda each: each == self.message.asked,
            self._is_free,
        ):
            options = list(filter(prefer, options)) or options
        return options[0] if len(options) == 1 else None


def _is_equated(message: Message, name: Mention, following: Mention) -> bool:
    between = range(name.candidate.last, following.candidate.first)
    return following.is_a("name") and len(between) == 1 and message.has(between.start, "is")


def _is_ordinal(message: Message, position: tuple[int, int, int]) -> bool:
    """Before a label, "first" picks an item, and "two" counts them."""
    word = message.words[position[1]].folded
    counts = {fold(each) for spellings in message.languages.merged("numbers", "spelled").values() for each in spellings}
    return not word.isdecimal() and word not in counts


def _named(message: Message, span: range) -> Item | None:
    """The last item that these words name: by its group's label, or by the given name of its person."""
    labelled = [message.items[i] for i in span if i in message.items]
    return labelled[-1] if labelled else _bearer(message, span)


def _bearer(message: Message, span: range) -> Item | None:
    """A person goes by the last word of their name, or by the first if that is no surname."""
    said = {_stem(message, i): "family" in message.kinds[i] for i in span if _is_proper(message, i)}
    known = message.situation.known
    bearers = [
        item
        for item, members in message.form.items.items()
        for name in (fold(known[each.name]).split() for each in members if each.type == "name" and each.name in known)
        if name[-1] in said or said.get(name[0]) is False
    ]
    return bearers[0] if len(bearers) == 1 else None


def _is_proper(message: Message, i: int) -> bool:
    """The capital that opens a clause shows nothing of an everyday word, but a field's name after it does."""
    owns_a_field = message.opens(i) and not message.closes(i + 1) and message.names_a_field(i + 1)
    if owns_a_field and not message.tags[i] and message.is_in_name_list(i) and not is_customer(message, i):
        return True
    is_everyday = ("ordinary" in message.kinds[i] and "owner" not in message.senses[i].tags) or bool(
        message.tags[i] - {"other"}
    )
    return message.is_capitalized(i) and not (message.opens(i) and is_everyday)


def _stem(message: Message, i: int) -> str:
    """The word, folded and without a possessive ending."""
    word, endings = message.typed[i].folded, message.languages.merged("spelling").get("possessive", ())
    return next((word.removesuffix(each) for each in endings if word.endswith(each)), word)


def _is_the_customers(message: Message, mention: Mention) -> bool:
    """Whether it is called by the label of one of their own fields, or is said to be theirs, as in "my phone"."""
    if any(not each.member and field_tag(each) in mention.cue for each in message.form.fields):
        return True
    for i in (i for i in mention.lead if message.has(i, "self") and not mention.disowned):
        follows = not message.opens(i) and (message.has(i - 1, "of", "number") or message.names_a_field(i - 1))
        introduces = mention.is_a("name") and (mention.candidate.hint is not None or message.names_a_field(i + 1))
        if follows or introduces or message.has(i, "owning"):
            return True
    return False


def _is_like(member: Field, other: Field) -> bool:
    if member.member and other.member:
        return (member.member.group, member.member.key) == (other.member.group, other.member.key)
    return member.type == other.type and member.type in _SHARED_BY_TYPE


def _fits(message: Message, target: Field, mention: Mention) -> bool:
    if only := message.form.by_name.get(mention.candidate.field or ""):
        return target == only or bool(target.member and only.member and _is_like(target, only))
    return mention.candidate.suits(target)


def _accepts(message: Message, target: Field, mention: Mention) -> bool:
    try:
        return bool(target.check(mention.candidate.raw, message.languages))
    except Invalid:
        return False
