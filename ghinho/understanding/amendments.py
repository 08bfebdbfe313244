"""A correction to part of an address or a name on file: "tổ 7, không phải tổ 1" rewrites just those words."""

from ghinho.fields import Field
from ghinho.fields.wording import address_words
from ghinho.language.labels import Tags
from ghinho.language.text import Word, fold, words
from ghinho.understanding.message import Candidate, Message

_LINKS: Tags = frozenset({"not", "change", "wrong", "but", "and", "is", "origin"})
_EDGES: Tags = frozenset({"filler", "self", "of", "thanks", "neutral", "yes", "request", "this", "no"})
_CODES = ("phone", "cccd", "tax_code")
_LONGEST = 30  # words in the message


def offer_amendment(message: Message) -> None:
    """Offer the amended value, if exactly one field on file holds the old words, and holds them once."""
    corrects = message.has_anywhere("not", "change", "wrong") or any(kind == "surname" for kind, _ in message.hints)
    if len(message) > _LONGEST or not corrects or "?" in message.text:
        return
    if message.has_anywhere("occasion", "thing", "other", "supposed") or not all(
        map(message.is_free, range(len(message)))
    ):
        return
    known, parts = message.situation.known, _parts(message)
    named = message.form.named_by(message.all_tags)
    fields = [field for field in named or message.form.fields if field.type in ("address", "name", *_CODES)]
    amended = {
        field.name: value
        for field in fields
        if field.name in known and (value := _amended(message, field, known[field.name], parts))
    }
    if len(amended) == 1:
        ((name, value),) = amended.items()
        kind = message.form.by_name[name].type
        message.offer(Candidate((kind,), 0, len(message), value, name, replaces=name))


def _parts(message: Message) -> list[range]:
    """The runs of words between those that correct, without the courtesies and labels at their ends."""
    runs: list[list[int]] = [[]]
    for i in range(len(message)):
        links = message.has(i, *_LINKS) and not message.is_stressed(i)
        if links or message.breaks[i]:
            runs.append([])
        if not links:
            runs[-1].append(i)
    labels = {i for each in address_words(message.languages).longest(message.typed) for i in range(*each[1:3])}
    parts = []
    for run in runs:
        idle = [i for i in run if message.has(i, *_EDGES) or message.names_a_field(i)]
        kept = [i for i in run if i not in idle or message.is_stressed(i) or (i in labels and i != run[-1])]
        if kept:
            parts.append(range(kept[0], kept[-1] + 1))
    return parts


def _amended(message: Message, field: Field, value: str, parts: list[range]) -> str | None:
    if field.type in _CODES:
        return _with_digits(message, value)
    held = words(value)
    if field.type == "name" and (renamed := _with_surname(message, value)):
        return renamed
    if len(parts) == 1 and field.type == "address" and message.has_anywhere("change", "wrong"):
        new, old = parts[0], _same_division(message, held, parts[0])
    elif len(parts) == 2 and (order := _old_and_new(message, *parts)):
        new, old = order[1], _place(held, message.typed[order[0].start : order[0].stop])
    else:
        return None
    if old is None:
        return None
    typed = message.typed[new.start : new.stop]
    if len(old) == 1 and _is_number(held[old.start]) and _is_number(typed[-1]) and _are_labels(message, new[:-1]):
        new = new[-1:]  # "số nhà 21, không phải 12"
    old = _widened(held, old, message.typed[new.start : new.stop])
    if len(old) == len(held) or not _is_alike(message, field, held[old.start : old.stop], new):
        return None
    written = message.quote(new.start, new.stop)
    if held[old.start].folded == message.typed[new.start].folded:
        written = held[old.start].text + written[len(held[old.start].text) :]
    elif field.type == "name":
        written = written.title()
    return value[: held[old.start].start] + written + value[held[old.stop - 1].end :]


def _with_digits(message: Message, value: str) -> str | None:
    """As in "đuôi 123 chứ không phải 132"."""
    runs = [range(i, i + 1) for i, word in enumerate(message.typed) if word.text.isdigit()]
    if len(runs) != 2 or not (order := _old_and_new(message, *runs)):
        return None
    old, new = (message.typed[each.start].text for each in order)
    is_about_it = message.has_anywhere("number", *message.form.cue_tags)
    fits = is_about_it and 2 < len(old) == len(new) < len(value) and value.count(old) == 1
    return value.replace(old, new) if fits else None


def _with_surname(message: Message, value: str) -> str | None:
    """As in "họ của tôi là Phan": the one new word, with no other but the old surname and those that correct."""
    hint = next((range(first, last) for (kind, last), first in message.hints.items() if kind == "surname"), None)
    held = value.split()
    if hint is None or len(held) < 2 or message.closes(hint.stop) or message.joined[hint.stop]:
        return None
    at = 0 if fold(held[0]) in message.lexicon.surnames else -1
    rest = [i for i in range(len(message)) if i not in hint and message.typed[i].text.title() != held[at].title()]
    new = [i for i in rest if message.is_stressed(i) or not (message.is_plain(i) or message.has(i, "not", "no"))]
    if len(new) != 1 or new[0] < hint.start or (message.has(new[0] - 1, "not") and not message.opens(new[0])):
        return None
    is_stated = message.corrects or message.has_anywhere("self")
    if not is_stated or not ("family" in message.kinds[new[0]] or message.is_stressed(new[0])):
        return None
    held[at] = message.typed[new[0]].text.title()
    return " ".join(held)


def _old_and_new(message: Message, first: range, second: range) -> tuple[range, range] | None:
    before, between = range(first.start), range(first.stop, second.start)
    if message.has_in(between, "not") and not message.has_in(before, "not"):
        return second, first
    replaced = message.has_in(before, "not", "change") or message.has_in(between, "change", "wrong")
    return (first, second) if replaced and not message.has_in(between, "not") else None


def _place(held: list[Word], part: list[Word]) -> range | None:
    spelled, wanted = [word.folded for word in held], [word.folded for word in part]
    starts = [i for i in range(len(held)) if spelled[i : i + len(part)] == wanted]
    return range(starts[0], starts[0] + len(part)) if len(starts) == 1 else None


def _same_division(message: Message, held: list[Word], new: range) -> range | None:
    """Where the address has another number after the same label, as "phường 5" does for "phường 8"."""
    label = _place(held, message.typed[new.start : new.stop - 1]) if len(new) > 1 else None
    if label is None or label.stop == len(held) or message.has_in(range(new.start), "not"):
        return None
    if not message.has_in(range(new.start), "change", "wrong") and not message.has_anywhere("change"):
        return None
    numbered = _is_number(held[label.stop]) and _is_number(message.typed[new[-1]])
    return range(label.start, label.stop + 1) if numbered and _are_labels(message, new[:-1]) else None


def _widened(held: list[Word], old: range, new: list[Word]) -> range:
    """The old words with those on each side that the new ones repeat."""
    spelled, wanted, sizes = [word.folded for word in held], [word.folded for word in new], range(len(new))
    left = max(n for n in sizes if n <= old.start and spelled[old.start - n : old.start] == wanted[:n])
    right = max(n for n in sizes if spelled[old.stop : old.stop + n] == wanted[len(new) - n :])
    return range(old.start - left, old.stop + right)


def _is_alike(message: Message, field: Field, old: list[Word], new: range) -> bool:
    """Whether the new words are the same kind of thing as the old: a number, a division, or a proper name."""
    typed = message.typed[new.start : new.stop]
    proper = [message.is_stressed(i) or message.is_in_name_list(i) for i in new]
    if field.type == "name":
        return (
            len(new) == len(old) and all(proper) and all(message.is_capitalized(i) or not message.tags[i] for i in new)
        )
    if [*map(_is_number, old)] == [*map(_is_number, typed)] and any(map(_is_number, old)):
        return all(_is_number(a) or a.folded == b.folded or p for a, b, p in zip(old, typed, proper, strict=True))
    if any(map(_is_number, [*old, *typed])) or abs(len(old) - len(new)) > 2:
        return False
    labelled = old[0].folded == typed[0].folded
    return len(new) > 1 and all(proper[labelled:])


def _is_number(word: Word) -> bool:
    return any(map(str.isdigit, word.text))


def _are_labels(message: Message, span: range) -> bool:
    found = address_words(message.languages).longest(message.typed[span.start : span.stop])
    labels = {span.start + i for each in found for i in range(each.first, each.last)}
    return all(i in labels or message.is_plain(i) for i in span)
