"""Candidates for a person's name.

A name is a run of words that each could be part of one (`name_runs`). How it is brought in decides how
much the run itself must show: little after a cue ("my name is"), more after a hint ("I'm"), and most when
it stands alone, where it must also fill its clause so as not to be the subject of some other verb.
"""

from ghinho.fields.wording import address_words
from ghinho.language.labels import Tags, type_tag
from ghinho.understanding.message import Candidate, Message
from ghinho.understanding.name_runs import extent, is_full, is_unusual, looks_like_a_name

_COURTESIES: Tags = frozenset({"greeting", "thanks", "goodbye"})  # "hello Lan" names the listener
_BEFORE_NOUNS: Tags = frozenset({"article", "owning", "proprietor", "card"})  # what follows these is a thing
_CUE_REACH = 8  # words between a cue and its name
_TAIL_REACH = 12  # words after a name that can say who it is


def offer_introduced(message: Message) -> None:
    """Offer the names that follow a cue or a hint."""
    fields = [field for field in message.form.fields if field.type == "name"]
    if not fields:
        return
    for i in filter(message.names_a_field, range(len(message))):
        ends_cue = not (i + 1 < len(message) and message.joined[i + 1])
        if ends_cue and any(field in fields for field in message.form.named_by(message.tags[i])):
            _offer_cued(message, i)
            _offer_before_cue(message, i)
    if _is_open(message):
        for (kind, first), hint in sorted(message.hints.items()):
            attached = message.is_free(hint) and message.gaps[first : first + 1] == [" "]
            if attached and (kind == "name" or (kind == "title" and _is_title(message, hint, first))):
                _offer_hinted(message, first, hint)


def offer_bare(message: Message) -> None:
    """Offer the names that fill a clause but for courtesies, and the full ones that end it after "is"."""
    if not (message.wants("name") or _is_open(message)):
        return
    leading = False  # only plain words have come so far in this clause
    for first in range(len(message)):
        leading |= message.opens(first) or ":" in message.gaps[first]
        equated = "is" in message.tags[first - 1] and "family" in message.kinds[first]
        leading |= _heads_an_item(message, first)
        if (leading or equated) and not message.joined[first]:
            last = extent(message, first)
            if last > first and (leading or is_full(message, first, last)) and _stands_alone(message, first, last):
                _offer(message, first, last)
        leading = leading and _may_precede(message, first)


def _heads_an_item(message: Message, i: int) -> bool:
    """Whether, among a group's names, a capital follows the one noun that opens its clause: "and baby Bông"."""
    if not (message.asked and message.asked.member and message.wants("name")) or message.opens(i):
        return False
    opening = message.opens(i - 1) or message.has(i - 2, "and")
    return opening and not message.tags[i - 1] and message.is_capitalized(i) and not message.is_capitalized(i - 1)


def _may_precede(message: Message, i: int) -> bool:
    """Whether a bare name can follow the word: it is plain, and leads neither to the listener nor to a thing."""
    tags = message.tags[i]
    if not message.is_plain(i) and tags.isdisjoint(("not", "other")):
        return False
    if message.closes(i + 1) or "other" in message.tags[i + 1]:
        return True
    return tags.isdisjoint(_COURTESIES | _BEFORE_NOUNS)


def _stands_alone(message: Message, first: int, last: int) -> bool:
    """Whether the run looks like a name and ends its clause. One that is also an everyday word must end it at once."""
    everyday = last - first == 1 and "ordinary" in message.kinds[first] and not message.is_capitalized(first)
    if everyday and not message.closes(last) and not message.has(last, "filler", "this"):
        return False
    if message.has(last - 1, "is") and last < len(message) and not message.is_free(last) and not message.breaks[last]:
        return False  # it leads up to a value
    has_an_amount = any(each.first == last and each.scale > 1 for each in message.candidates)
    if has_an_amount and message.names_a_field(first) and not message.is_capitalized(last - 1):
        return False  # "lương cứng 10 triệu"
    named = _ends_clause(message, last) and looks_like_a_name(message, first, last)
    return named and ("address", first) not in message.hints and not _is_place(message, first, last)


def _is_open(message: Message) -> bool:
    """Whether a name is still missing, was just given, or may be being corrected."""
    situation = message.situation
    return any(
        field.name not in situation.known
        or field.name in situation.recent[:1]
        or message.corrects
        or message.has_anywhere(type_tag("name"))
        for field in message.form.fields
        if field.type == "name"
    )


def _offer_cued(message: Message, cue: int) -> None:
    """After a cue any unusual words will do, if the clause ends with them."""
    ends_hint = message.hints.get(("name", cue + 2), cue) < cue  # "in the name of"
    first = cue + 2 if ends_hint else _start_after_cue(message, cue)
    last = extent(message, first)
    is_cued = cue not in message.items or first > cue + 1  # an item's label alone can start any sentence
    announced = is_cued and is_unusual(message, first, last) and _ends_clause(message, last)
    if last == first or not (announced or looks_like_a_name(message, first, last)):
        return
    if (hint := message.hints.get(("name", first), cue)) < cue:
        for i in range(hint, first):
            message.tags[i] |= {"neutral"}
    cue_took_surname = first == cue + 1 and message.joined[cue] and "family" in message.kinds[cue]
    if cue_took_surname and not message.typed[cue].marks and message.gaps[first] == " ":
        first -= last - first < 3 or not is_full(message, first, last)
    _offer(message, first, last)


def _offer_before_cue(message: Message, cue: int) -> None:
    """As in "… is my name"."""
    link = next((i for i in range(cue - 1, max(0, cue - 4), -1) if message.has(i, "is")), 0)
    owner = [i for i in range(link + 1, min(cue + 3, len(message))) if message.has(i, "self")]
    if not link or not owner or not _ends_clause(message, cue + 1) or not message.is_free(link - 1):
        return
    first = next(i for i in range(link - 1, -1, -1) if message.opens(i))
    if extent(message, first) == link and is_unusual(message, first, link) and not message.tags[first]:
        _offer(message, first, link)


def _start_after_cue(message: Message, cue: int) -> int:
    """Where the name starts: after a colon or "is" if one comes soon, else after the cue and its owner."""
    for i in range(cue + 1, min(cue + 1 + _CUE_REACH, len(message))):
        if ":" in message.gaps[i] or (i == cue + 1 and message.breaks[i] and "," not in message.gaps[i]):
            return i
        if _links_to_a_capital(message, i):
            return i + 2
        name_has_begun = not message.tags[i] and (message.is_capitalized(i) or message.is_only_a_name(i))
        if message.closes(i) or name_has_begun:
            break
        if _is_link(message, cue, i):
            return i + 1
    first = cue + 1
    owned = cue > 0 and "self" in message.tags[cue - 1]
    while not owned and not message.closes(first + 1) and not message.is_capitalized(first):
        named = "middle" in message.kinds[first + 1] or _leads_given(message, first)
        surname = "family" in message.kinds[first] and named
        if surname or not message.has(first, "self", "of", "other"):
            break
        owned = "self" in message.tags[first]
        first += 1
    return first if first < len(message) and not message.breaks[first] else len(message)


def _links_to_a_capital(message: Message, i: int) -> bool:
    """Whether a lower-case word and "is" lead to a capital. That word then bears the name, whatever else it spells."""
    if message.closes(i) or message.closes(i + 1) or message.closes(i + 2) or not message.has(i + 1, "is"):
        return False
    return [message.is_capitalized(j) for j in range(i, i + 3)] == [False, False, True]


def _leads_given(message: Message, i: int) -> bool:
    """Whether two given names follow, which would lack a surname if this word meant someone else."""
    if "other" not in message.tags[i] or message.closes(i + 2):
        return False
    if "self" in message.tags[i + 1] or "family" in message.kinds[i + 1]:
        return False
    return message.is_in_name_list(i + 1) and message.is_in_name_list(i + 2)


def _is_link(message: Message, cue: int, i: int) -> bool:
    """Whether the word is the last "is" before the name, and not a name that is spelled like one."""
    if not message.has(i, "is", "change") or message.closes(i + 1):
        return False
    more_follows = "is" in message.tags[i + 1] and not message.is_capitalized(i + 1)
    after_surname = not message.kinds[i].isdisjoint(("middle", "given")) and "family" in message.kinds[i - 1]
    inside_name = message.is_capitalized(i) or (i > cue + 1 and (after_surname or not message.tags[i - 1]))
    return not (more_follows or message.joined[i + 1] or (message.is_in_name_list(i) and inside_name))


def _is_title(message: Message, hint: int, first: int) -> bool:
    """Whether a pronoun before a name is its owner's title, and not a syllable of a longer name."""
    if "self" not in message.tags[hint]:
        return False  # a pronoun only in another language
    start = hint
    while not message.opens(start) and hint - start < _CUE_REACH and message.is_plain(start - 1):
        start -= 1
    last = extent(message, first)
    if not message.opens(start) or last == first or not _is_speaker(message, last):
        return False
    if not message.is_in_name_list(hint) or extent(message, hint) != last:
        return True
    is_surname = "family" in message.kinds[hint] and "middle" in message.kinds[first]
    cased_apart = message.is_capitalized(first) and not message.is_capitalized(hint)
    return not is_surname and (cased_apart or is_full(message, first, last))


def _is_speaker(message: Message, last: int) -> bool:
    """Whether a titled name is the speaker's: it does nothing but apply, or it answers the question."""
    tail = range(last, next((i for i in range(last, last + _TAIL_REACH) if message.closes(i)), last + _TAIL_REACH))
    told = [i for i in tail if not message.is_plain(i) and not message.has(i, "request", "when")]
    speaker_is_another = bool(told) and "self" in message.tags_in(tail)  # "Ms Lan sent me"
    return not told or (message.wants("name") and message.situation.prompted and not speaker_is_another)


def _offer_hinted(message: Message, first: int, hint: int) -> None:
    """After a hint the run must look like a name, and a lower-case one must be full or end the clause."""
    last = extent(message, first)
    if last == first or _is_place(message, first, last) or not looks_like_a_name(message, first, last):
        return
    if message.is_capitalized(first) or is_full(message, first, last) or _ends_clause(message, last):
        for i in range(hint, first):
            message.tags[i] = message.tags[i] & {"self", "value"} | {"neutral"}
        _offer(message, first, last, hint)


def _offer(message: Message, first: int, last: int, hint: int | None = None) -> None:
    """Offer the run, without a title if it is a whole name without one."""
    if last - first > 2 and "middle" not in message.kinds[first + 1]:
        pronoun = "self" in message.tags[first] and is_full(message, first + 1, last)
        if pronoun or "title" in message.kinds[first]:
            message.tags[first] = frozenset({"neutral"})
            message.breaks[first + 1] = False  # the point of "Dr."
            first += 1
    convincing = is_full(message, first, last) or (last - first > 1 and message.is_capitalized(last - 1))
    message.offer(Candidate(("name",), first, last, message.quote(first, last), hint=hint, convincing=convincing))


def _ends_clause(message: Message, last: int) -> bool:
    """Whether only courtesies stand between the run and the next thought."""
    for i in range(last, last + 6):
        if message.closes(i) or message.names_a_field(i) or message.has(i, "and", "but", "is", "bio"):
            return True
        if "calling" in message.tags[i] or not (message.is_plain(i) or "when" in message.tags[i]):
            return False
    return False


def _is_place(message: Message, first: int, last: int) -> bool:
    """Whether the run names a street or a town, not a person."""
    found, alone = address_words(message.languages).longest(message.typed[first:last]), last - first == 1
    if any(
        match.exact and match.label == "spot" and not message.is_in_name_list(first + match.first) for match in found
    ):
        return alone or "family" not in message.kinds[first]
    is_town = any(match.label == "place" and match.last - match.first == last - first for match in found)
    return is_town and not (alone and message.is_in_name_list(first))
