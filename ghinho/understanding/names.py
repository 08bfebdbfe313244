"""Candidates for a person's name: after a cue, after a hint, or standing alone."""

from ghinho.fields.wording import LONGEST_NAME, address_words
from ghinho.understanding.message import Candidate, Message

_LISTED = frozenset({"family", "middle", "given"})
_NOT_SKIPPED = frozenset({"greeting", "thanks", "goodbye"})  # "hello Lan" names the listener


def is_listed(message: Message, i: int) -> bool:
    return not message.kinds[i].isdisjoint(_LISTED)


def offer_introduced(message: Message) -> None:
    """Names that follow a cue ("my name is") or a hint ("I'm")."""
    fields = [field for field in message.form.fields if field.type == "name"]
    if not fields:
        return
    for i in range(len(message)):
        ends_cue = message.is_cue(i) and not (i + 1 < len(message) and message.joined[i + 1])
        if ends_cue and any(field in fields for field in message.form.named_by(message.tags[i])):
            first = _after_cue(message, i)
            if ("name", i + 2) in message.hints and message.hints["name", i + 2] < i:
                first = i + 2  # "in the name of"
            last = _extent(message, first)
            if last > first and (_is_convincing(message, first, last) or _is_announced(message, first, last)):
                hint = message.hints.get(("name", first), i)
                for j in range(hint, first if hint < i else i):  # the cue ends a set phrase, such as "under the name"
                    message.tags[j] |= {"neutral"}
                _offer(message, first, last)
    if message.corrects or any(field.name not in message.situation.known for field in fields):
        for (kind, first), hint in sorted(message.hints.items()):
            if (
                kind == "name"
                and message.is_free(hint)
                and message.gaps[first : first + 1] == [" "]
                and "article" not in message.tags[hint]
            ):
                _offer_hinted(message, first, hint)


def _offer_hinted(message: Message, first: int, hint: int) -> None:
    last = _extent(message, first)
    if last == first or _is_place(message, first, last):
        return
    if (
        first - hint == 1
        and "self" in message.tags[hint]
        and _extent(message, hint) == last
        and is_listed(message, hint)
    ):
        if not _is_full(message, first, last) and (message.is_capitalized(hint) or not message.is_capitalized(first)):
            return  # the pronoun may be part of the name
        if "family" in message.kinds[hint] and "middle" in message.kinds[first]:
            return
    if hint and not message.opens(hint) and is_listed(message, hint) and not message.tags[hint - 1]:
        return  # the hint is the middle of a longer name
    lone_word = first - hint == 1 and not message.is_capitalized(first)
    if _is_convincing(message, first, last) and (
        _ends_clause(message, last) or not lone_word or _is_full(message, first, last)
    ):
        for i in range(hint, first):
            message.tags[i] = message.tags[i] & {"self", "value"} | {"neutral"}
        _offer(message, first, last, hint)


def offer_bare(message: Message) -> None:
    """Names that fill a clause, but for courtesies."""
    missing = any(f.type == "name" and f.name not in message.situation.known for f in message.form.fields)
    if not (message.wants("name") or missing or ("name" in message.form.types and message.corrects)):
        return
    leading = False
    for first in range(len(message)):
        leading |= message.opens(first) or ":" in message.gaps[first]
        last = _extent(message, first) if leading and not message.joined[first] else first
        if (
            last > first
            and _ends_clause(message, last)
            and _is_convincing(message, first, last)
            and not _is_place(message, first, last)
        ):
            _offer(message, first, last)
        tags = message.tags[first]
        skipped = message.is_plain(first) or not tags.isdisjoint(("not", "other"))
        leading &= skipped and (tags.isdisjoint(_NOT_SKIPPED) or message.opens(min(first + 1, len(message) - 1)))


def _offer(message: Message, first: int, last: int, hint: int | None = None) -> None:
    titled = "title" in message.kinds[first] or "self" in message.tags[first]
    whole_without = last - first > 2 and "middle" not in message.kinds[first + 1]
    if titled and whole_without and ("title" in message.kinds[first] or _is_full(message, first + 1, last)):
        message.tags[first] = frozenset({"neutral"})
        message.breaks[first + 1] = False  # the point of "Dr."
        first += 1
    convincing = _is_full(message, first, last) or (last - first > 1 and message.is_capitalized(last - 1))
    message.offer(Candidate(("name",), first, last, message.quote(first, last), hint=hint, convincing=convincing))


def _after_cue(message: Message, cue: int) -> int:
    """Where the name starts: after a colon or "is" if one comes soon, else after the cue and its pronoun."""
    for i in range(cue + 1, min(cue + 9, len(message))):
        if ":" in message.gaps[i] or (i == cue + 1 and message.breaks[i] and "," not in message.gaps[i]):
            return i
        if message.closes(i) or (message.is_capitalized(i) and not message.tags[i]):
            break
        linked = i + 1 < len(message) and ("is" in message.tags[i + 1] or message.joined[i + 1])
        if not message.tags[i].isdisjoint(("is", "change")) and not linked and not message.closes(i + 1):
            surname = is_listed(message, i) and (message.is_capitalized(i) or (i > cue + 1 and not message.tags[i - 1]))
            if not surname:
                return i + 1
        if not message.tags[i] and is_listed(message, i) and "ordinary" not in message.kinds[i]:
            break
    first = cue + 1
    owned = cue > 0 and "self" in message.tags[cue - 1]
    while not owned and not message.closes(first + 1) and not message.is_capitalized(first):
        if message.tags[first].isdisjoint(("self", "of", "other")):
            break
        owned = "self" in message.tags[first]
        first += 1
    return first if first < len(message) and not message.breaks[first] else len(message)


def _extent(message: Message, first: int) -> int:
    last = first
    while last - first < LONGEST_NAME and message.is_free(last) and _fits(message, first, last):
        last += 1
    while last - first > 1 and _is_trailing(message, first, last):
        last -= 1
    return last


def _fits(message: Message, first: int, i: int) -> bool:
    word, kinds, tags = message.typed[i], message.kinds[i], message.tags[i]
    initial = (
        i > first
        and message.gaps[i] == ". "
        and (len(message.typed[i - 1].text) == 1 or "title" in message.kinds[i - 1])
    )
    if any(map(str.isnumeric, word.text)) or (
        i > first and message.gaps[i].strip(" ") not in ("", "'", "’") and message.gaps[i] != "-" and not initial
    ):
        return False
    if message.is_cue(i) and not (is_listed(message, i) and not message.in_phrase[i]):
        return False
    surnamed = (
        i > first
        and "family" in message.kinds[first]
        and ("ordinary" not in message.kinds[first] or "middle" in message.kinds[first + 1])
    )
    if message.is_capitalized(i):
        if i > first or not message.opens(i):
            return not tags or is_listed(message, i) or surnamed or (len(word.text) == 1 and message.closes(i + 1))
        if not tags and not message.closes(i + 1) and message.is_capitalized(i + 1):
            return True
    elif i > first and message.is_capitalized(i - 1) and (i - first > 1 or not message.opens(first)):
        if "linking" in kinds and not message.closes(i + 1) and message.is_capitalized(i + 1):
            return True
        if not surnamed or (tags and "middle" not in message.kinds[i - 1]):
            return False
    if (
        surnamed
        and "middle" in message.kinds[i - 1]
        and i - first == 2
        and ("filler" not in tags or (len(word.folded) == 1 and not word.marks))
    ):
        return True
    if (
        i == first
        and tags
        and not message.is_capitalized(i)
        and not message.closes(i + 1)
        and message.is_capitalized(i + 1)
    ):
        return False
    if message.in_phrase[i] and not surnamed:
        return False
    return (
        is_listed(message, i) or "ordinary" not in kinds or ("inflected" in kinds and i > first) or "linking" in kinds
    )


def _is_trailing(message: Message, first: int, last: int) -> bool:
    """The last word is a pronoun that starts the next thought, or a particle that links nothing."""
    i = last - 1
    if message.is_capitalized(i):
        return False
    if "linking" in message.kinds[i] and not is_listed(message, i):
        return True
    if message.closes(last) or not message.tags[i]:
        return False
    return "calling" in message.tags[last] or (
        message.tags[last].isdisjoint(("filler", "is", "and", "this"))
        and not message.is_cue(last)
        and not ("self" in message.tags[last] or "neutral" in message.tags[last])
    )


def _is_full(message: Message, first: int, last: int) -> bool:
    """A family name, then given names."""
    if last - first < 2 or "family" not in message.kinds[first]:
        return False
    return last - first > 2 or "ordinary" not in message.kinds[first] or is_listed(message, first + 1)


def _is_convincing(message: Message, first: int, last: int) -> bool:
    span = range(first, last)
    kinds = [message.kinds[i] for i in span]
    rare = [i for i in span if message.kinds[i].isdisjoint(("ordinary", "syllable", "title"))]
    if any(not is_listed(message, i) and not _is_pronounceable(message.words[i].folded) for i in rare):
        return False
    if last - first == 1:
        capitalized = message.is_capitalized(first)
        if is_listed(message, first):
            stressed = capitalized and not message.opens(first)
            if not capitalized and "given" not in kinds[0] and not kinds[0].isdisjoint(("ordinary", "middle")):
                return False
            return stressed or not message.tags[first] or (capitalized and message.tags[first] <= {"later"})
        return (
            capitalized
            and len(message.typed[first].text) > 2
            and (bool(rare) or (not message.opens(first) and "ordinary" not in kinds[0]))
        )
    if all(message.is_capitalized(i) or "linking" in message.kinds[i] for i in span):
        if all(message.tags[i] for i in span):
            return _is_full(message, first, last) and not message.in_phrase[first]
        everyday = "ordinary" in kinds[0] and kinds[0].isdisjoint(("inflected", "title"))
        return (
            is_listed(message, first)
            or (not everyday and any("ordinary" not in each for each in kinds))
            or "title" in kinds[0]
        )
    if all(message.tags[i] for i in span):
        return last - first > 2 and "family" in kinds[0] and "middle" in kinds[1] and is_listed(message, first + 2)
    if "article" in message.tags[first]:
        return False
    if _is_full(message, first, last):
        return bool(rare) or all(is_listed(message, i) for i in span) or "middle" in kinds[1]
    return all(is_listed(message, i) for i in span) or any(
        len(message.typed[i].text) > 3 and (not is_listed(message, i) or all("syllable" not in each for each in kinds))
        for i in rare
    )


def _is_pronounceable(folded: str) -> bool:
    """Not a run along the keyboard, an abbreviation or laughter. Other scripts pass."""
    if not folded.isascii() or len(folded) == 1:
        return True
    half = len(folded) // 2
    repeats = (len(folded) > 4 and folded[:half] == folded[half:]) or len(set(folded)) * 3 <= len(folded)
    rolled = any(folded[:4] in row for row in ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcde")) and len(folded) > 3
    return any(vowel in folded for vowel in "aeiouy") and not repeats and not rolled


def _is_announced(message: Message, first: int, last: int) -> bool:
    """After a cue, any word that is not an everyday one will do, if the clause ends there."""
    unusual = all(
        is_listed(message, i) or "ordinary" not in message.kinds[i] or message.is_capitalized(i)
        for i in range(first, last)
    )
    return (
        unusual
        and _ends_clause(message, last)
        and not all("self" in message.tags[i] and not message.is_capitalized(i) for i in range(first, last))
    )


def _ends_clause(message: Message, last: int) -> bool:
    for i in range(last, last + 6):
        if message.closes(i) or message.is_cue(i) or not message.tags[i].isdisjoint(("and", "but", "is")):
            return True
        if "calling" in message.tags[i] or not (message.is_plain(i) or "when" in message.tags[i]):
            return False
    return False


def _is_place(message: Message, first: int, last: int) -> bool:
    found = address_words(message.languages).longest(message.typed[first:last])
    if any(match.exact and match.label == "spot" and not is_listed(message, first + match.first) for match in found):
        return last - first == 1 or "family" not in message.kinds[first]
    return any(match.label == "place" and match.last - match.first == last - first for match in found) and not (
        last - first == 1 and is_listed(message, first)
    )
