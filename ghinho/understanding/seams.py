"""What each line break in a message is: nothing but a pause in a sentence, a comma in an address, or a real end.

People press "send" in the middle of a name or a sentence, and also paste forms with a value to a line. So a break
stands unless something shows that the next line goes on: a value that spans it, or a line that cannot stand alone.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ghinho.fields import Invalid
from ghinho.language.analysis import analyze
from ghinho.language.files import Languages
from ghinho.language.labels import Tags
from ghinho.language.lexicon import listed
from ghinho.language.text import clean
from ghinho.understanding.address_words import AddressWords
from ghinho.understanding.assignment import checked
from ghinho.understanding.candidates import with_candidates
from ghinho.understanding.message import Candidate, Message
from ghinho.understanding.name_runs import is_full
from ghinho.understanding.quoting import quoted_words
from ghinho.understanding.reading import Situation

_Read = Callable[[str], Message]
_MOST_LINES, _LONGEST = 20, 2000  # more is a pasted document
_MOST_PIECES = 4  # lines that one value can span
_SHORT_LEAD = 2  # words
_BREAK = re.compile(r"[ \t\r]*\n[ \t]*")
# Between two words or after a comma, and not before a list's number or a form's label.
_OPEN = re.compile(r"(?<=[^\W_]|,)\n(?=[^\W_])(?!\d{1,2}[.)] |[^\n:]{1,30}:(?!\d))")
_IN_AN_EMAIL = re.compile(r"(?<=\w@)\n(?=[\w-]+\.\w)|(?<=[\w.])\n(?=@[\w-]+\.\w)")
_LEADING_ON: Tags = frozenset({"is", "of", "preposition", "origin", "article", "owning", "supposed"})
_AFTER_A_CUE: Tags = frozenset({"self", "of", "this", "neutral", "new", "number", "other"})
_TURNING: Tags = frozenset({"wrong", "change", "no", "not", "wait", "self", "or"})
_DIVISIONS = ("spot", "ward", "area")


def mended(text: str, situation: Situation, languages: Languages) -> str:
    """The text as it would have been typed at once. One with nothing to mend is returned as it is."""
    if not 0 < text.count("\n") < _MOST_LINES or len(text) > _LONGEST:
        return text
    unchecked = tuple(replace(each, validator=None) if each.validator else each for each in situation.fields)
    read = partial(with_candidates, situation=replace(situation, fields=unchecked), languages=languages)
    whole = tidy = _BREAK.sub("\n", clean(text))
    if quoted_words(Message(whole, situation, languages)):
        return text
    whole = _IN_AN_EMAIL.sub("", whole)
    for mend in (_within_values, _within_addresses, _within_sentences):
        whole = mend(whole, read) if _OPEN.search(whole) else whole
    return text if whole == tidy else whole


def _seams(text: str) -> list[int]:
    return [found.start() for found in _OPEN.finditer(text)]


def _filled(text: str, seams: dict[int, str]) -> str:
    return "".join(seams.get(at, char) for at, char in enumerate(text))


def _word_after(message: Message, position: int) -> int:
    return next((i for i, word in enumerate(message.typed) if word.start > position), len(message))


# A value in pieces.


def _within_values(text: str, read: _Read) -> str:
    """Join the most lines that one value spans."""
    is_open, joined = set(_seams(text)), dict[int, str]()
    edges = [-1, *(at for at, char in enumerate(text) if char == "\n"), len(text)]
    for n, start in enumerate(edges[:-2]):
        for count in range(min(_MOST_PIECES, len(edges) - 1 - n), 1, -1):
            inner = edges[n + 1 : n + count]
            if is_open.issuperset(inner) and joined.keys().isdisjoint(inner):
                message = read(text[start + 1 : edges[n + count]].replace("\n", " "))
                cuts = [_word_after(message, at - start - 1) for at in inner]
                spanning = (each for each in message.candidates if each.first < cuts[0] and cuts[-1] < each.last)
                if any(_is_one_value(message, each, cuts) for each in spanning):
                    joined |= dict.fromkeys(inner, " ")
    return _filled(text, joined)


def _is_one_value(message: Message, candidate: Candidate, cuts: list[int]) -> bool:
    """`cuts` are the words that start a line."""
    if candidate.types == ("address",):
        return False
    if candidate.types == ("name",):
        ends = [*cuts[1:], candidate.last]
        return all(_continues_a_name(message, candidate, range(*each)) for each in zip(cuts, ends, strict=True))
    if candidate.types == ("text",):  # it takes any words, so the first line must lack the name itself
        head = message.typed[candidate.first : cuts[-1]]
        forms = listed(message.languages, "organizations").longest(head)
        return sum(each.last - each.first for each in forms) == len(head)
    if candidate.flaw and candidate.flaw.reason == "not_one_number":  # a bound or a range, of which no part may count
        return True
    if candidate.types == ("number",):  # digits on the next line are an answer of their own, unless they are hundreds
        is_scaled = not message.typed[cuts[0] - 1].text.isdigit()
        return all(not re.match(r"\d(?!\d\d)" if is_scaled else r"\d", message.typed[i].text) for i in cuts)
    fields = [each for each in message.form.fields if candidate.suits(each)]
    if len(candidate.types) > 1:  # any run of digits is some number
        fields = [each for each in fields if each.type != "number"]
    if candidate.types in (("date",), ("choice",)):
        return True  # one that is out of range is still to be refused whole
    return any(not isinstance(checked(message, each, candidate.raw), Invalid) for each in fields)


def _continues_a_name(message: Message, name: Candidate, line: range) -> bool:
    """Whether the name so far lacks its end, and the line is neither a town nor a whole name."""
    labels, so_far = AddressWords(message).labels, line.start - name.first
    if all(labels[i] == "place" for i in line) and len(line) > 1:
        return False
    if len(line) > 2 and is_full(message, line.start, line.stop) and "middle" not in message.kinds[line.start]:
        return False
    if so_far == 1:
        return message.words[line.start].folded != message.words[name.first].folded
    if is_full(message, line.start, line.stop) and "middle" not in message.kinds[line.start - 1]:
        return False
    if "family" not in message.kinds[name.first] or not all(map(message.is_in_name_list, line)):
        return "middle" in message.kinds[line.start - 1] and so_far == 2 and len(line) == 1
    return so_far == 2 or ("middle" in message.kinds[line.start - 1] and len(message.candidates) == len(line) == 1)


# An address with a part to a line.


def _within_addresses(text: str, read: _Read) -> str:
    seams, joined = _seams(text), dict[int, str]()
    message = read(_filled(text, dict.fromkeys(seams, ",")))
    starts = {_word_after(message, at): at for at in seams}
    for address in (each for each in message.candidates if each.types == ("address",)):
        words, first = AddressWords(Message(message.text, message.situation, message.languages)), address.first
        cuts = [i for i in starts if address.first < i < address.last]
        for cut, end in zip(cuts, [*cuts[1:], address.last], strict=False):
            so_far = range(first, cut)
            if not any(i in words.numbers or words.labels[i] in _DIVISIONS for i in so_far):
                first = cut
            elif not _is_a_part(words, so_far, range(cut, end)):
                break
            else:
                joined[starts[cut]] = " " if _lacks_a_name(words, so_far) or text[starts[cut] - 1] == "," else ", "
    return _filled(text, joined)


def _lacks_a_name(words: AddressWords, so_far: range) -> bool:
    """Whether it is only a house's number, or stops at a word such as "phường"."""
    message, last = words.message, so_far[-1]
    if words.labels[last] in _DIVISIONS and message.typed[last].marks and not message.is_capitalized(last):
        return not words.labels[last + 1]
    return all(i in words.numbers or message.has(i, "number") for i in so_far)


def _is_a_part(words: AddressWords, so_far: range, line: range) -> bool:
    """As against directions, a person's name, or another address."""
    message, label = words.message, words.labels[line.start]
    has_a_town = any(words.labels[i] in ("area", "place") or words.is_short_area(i) for i in so_far)
    if words.is_short_area(line.start) or label in ("ward", "area", "place") or (label == "spot" and len(line) <= 2):
        return True
    if label == "landmark" or words.labels[so_far[-1]] == "place":
        return False
    if label or line.start in words.numbers:
        return not has_a_town and (bool(label) or any(words.labels[i] == "spot" for i in so_far))
    is_a_street = all(i in words.numbers or words.labels[i] or message.has(i, "number") for i in so_far)
    is_a_person = (len(line) > 2 or has_a_town) and is_full(message, line.start, line.stop)
    return is_a_street or not (is_a_person and not any(words.labels[i] for i in line[1:]))


# A sentence in pieces.


def _within_sentences(text: str, read: _Read) -> str:
    message, changes = read(text), dict[int, str]()
    roles = analyze(message.text, message.languages).roles
    starts = [0, *(i for i in range(1, len(message)) if "\n" in message.gaps[i]), len(message)]
    for at in _seams(text):
        n = starts.index(_word_after(message, at))
        before, line = range(starts[n - 1], starts[n]), range(starts[n], starts[n + 1])
        rounds_off = "question_end" not in roles[line.start] and _only_rounds_off(message, line)
        if text[at - 1] != "," and (rounds_off or _leads_on(message, before, line) or _leans(message, before, line)):
            changes[at] = " "
            if message.is_free(line.start) and message.tags[line.start] and message.typed[line.start].text.istitle():
                changes[at + 1] = text[at + 1].lower()  # a phone's keyboard starts each message with a capital
    return _filled(text, changes)


def _only_rounds_off(message: Message, line: range) -> bool:
    """As "vậy shop" does a question. "Shop ơi" starts something new."""
    idle = all(message.has(i, "filler", "particle", "self") for i in line)
    idle &= not message.has_in(line, "yes", "no", "calling")
    is_last = line.stop == len(message)
    return idle and is_last and not message.has(line.start, "self", "polite_yes") and not message.in_phrase[line.start]


def _leads_on(message: Message, before: range, line: range) -> bool:
    """Whether the line before stops short of its value: at "is" or "of", or at the name of the field."""
    clause = message.clause_of(before[-1])
    if clause.asks or clause.has("defer", "lacking") or not message.is_free(before[-1]):
        return False
    value = _first_value(message, line)
    if message.has(before[-1], *_LEADING_ON) and not message.has(before[-1], "wrong"):
        return value is not None
    cue = next((i for i in reversed(before) if message.names_a_field(i) or not message.has(i, *_AFTER_A_CUE)), None)
    if cue is None or value is None or not all(message.has(i, "neutral", "is") for i in range(line.start, value.first)):
        return False
    return any(value.suits(each) for each in message.form.named_by(message.tags[cue]))


def _leans(message: Message, before: range, line: range) -> bool:
    """Whether the line needs the one before: "thì lãi bao nhiêu", "for 2 years"."""
    first, value = line.start, _first_value(message, line)
    if message.clause_of(before[-1]).asks or not message.is_free(first):
        return False
    if message.has(first, "is") and not message.has(first, "question_start"):
        return (not message.in_phrase[first] and not message.is_in_name_list(first)) or message.clause_of(first).asks
    if value is None or value.first - first > _SHORT_LEAD:
        return False
    if message.has(first, "is"):
        return value.first == first + 1 and "?" not in message.gaps[line.stop]
    lead, earlier = range(first, value.first), [each for each in message.candidates if each.last == first]
    is_a_term = bool(earlier) and earlier[0].types == ("number",) and value.types in (("choice",), ("number",))
    is_apart = message.has_in(lead, *_TURNING, "filler") or any(map(message.names_a_field, lead))
    return is_a_term and not is_apart and not message.clause_of(first).asks


def _first_value(message: Message, line: range) -> Candidate | None:
    return next((each for each in message.candidates if each.first in line), None)
