"""A number of people that has to be added up: "me, my wife and two kids", "hai mẹ con", "4 người lớn và 2 bé"."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from ghinho.fields import Invalid
from ghinho.fields.numerals import numerals
from ghinho.language.languages import Languages
from ghinho.language.text import Phrases
from ghinho.understanding.measures import lead, listed_unit, units_of
from ghinho.understanding.message import Candidate, Message

_LONGEST = 30  # words in the message
_LINKS = ("and", "with", "including", "besides")  # the other lists under `numbers.people` are of nouns
_Labels = dict[int, tuple[str, int]]  # a listed phrase's first word → its list, and the word after it


@dataclass
class _Term:
    """Some people. `kind` is the list of their noun, or "speaker", or "total" for just "5 people"."""

    kind: str
    count: int | None  # None for "some friends"
    first: int
    last: int
    link: str | None = None  # what joins it to the term before


def offer_headcount(message: Message) -> None:
    """Only where one field counts people: with one for adults and one for children, each takes its own."""
    counted = {each: units_of(each, message.languages) for each in message.form.fields if each.type == "number"}
    fields = [each for each, units in counted.items() if "person" in units]
    if fields != [message.asked] or not message.situation.prompted or len(message) > _LONGEST:
        return
    if not counted[fields[0]].isdisjoint(("adult", "child")) or message.has_anywhere("or"):
        return
    terms = _terms(message)
    if len(terms) > 1 and terms[0].count is None and terms[1].link in (None, "including"):
        del terms[0]  # "gia đình 4 người lớn 2 bé"
    total = _total(message, terms)
    is_open = any(term.count is None and term.link == "and" for term in terms)  # "4 adults and some kids"
    if (total or is_open) and all(map(message.is_free, range(terms[0].first, terms[-1].last))):
        flaw = Invalid("not_one_number") if is_open else None
        span = terms[0].first, terms[-1].last
        message.offer(Candidate(("number",), *span, str(total), fields[0].name, flaw=flaw, is_in_own_unit=True))


def _total(message: Message, terms: list[_Term]) -> int:
    """0 when there is nothing to add up, or not everybody is counted."""
    if not terms or any(term.count is None for term in terms):
        return 0
    head, kinds = terms[0], {term.kind for term in terms}
    everyone = sum(term.count or 0 for term in terms)
    if len(terms) > 1 and terms[1].link == "including":
        return head.count or 0
    if head.kind == "total" and len(terms) > 1 and terms[1].link is None:
        return everyone // 2 if everyone == 2 * (head.count or 0) else 0  # the rest may be its breakdown
    if not _is_a_sum(message, terms):
        return 0
    if head.link == "with" and "speaker" not in kinds:
        return everyone + 1  # "đi với 2 bạn"
    if len(terms) == 1:
        return everyone * (head.kind in ("pair", "couples", "kin", "alone"))
    return 0 if head.kind == "one" and kinds.isdisjoint(("speaker", "pair", "kin", "total")) else everyone


def _is_a_sum(message: Message, terms: list[_Term]) -> bool:
    """Whether little stands between the terms, and nothing after them says that they are not coming."""
    stop = next((i for i in range(terms[-1].last, len(message)) if message.breaks[i]), len(message))
    denied = any(message.has(i, "not", "defer") for i in range(terms[-1].last, stop))
    between = ((after.link, message.unexplained(range(before.last, after.first))) for before, after in pairwise(terms))
    return not denied and all(len(unknown) <= (3 if link else 0) for link, unknown in between)


def _terms(message: Message) -> list[_Term]:
    """In order. A pronoun is a term only beside a link, since it may as well be the listener or an owner."""
    found = _nouns(message.languages, message.language).find(message.words)
    labels: _Labels = {each.first: (each.label, each.last) for each in sorted(found, key=lambda each: each.last)}
    numbers = {
        covered[0]: (int(each.value), covered[-1] + 1)
        for each in numerals(message.languages).find(message.text)
        if (covered := message.words_in(each.start, each.end)) and 0 < each.value == int(each.value)
    }
    terms: list[_Term] = []
    i, link, is_open = 0, None, True  # whether a term without a number can start here
    while i < len(message):
        label, last = labels.get(i, ("", i + 1))
        is_open |= message.breaks[i]
        link = "and" if {"+", "&"} & set(message.gaps[i]) else link
        if label in _LINKS:
            i, link, is_open = last, label, True
            continue
        term = _numbered(message, i, labels, numbers) or (_unnumbered(message, i, labels, link) if is_open else None)
        if term:
            term.link, link, is_open = link, None, False
            terms.append(term)
        i = term.last if term else i + 1
    return terms


@cache
def _nouns(languages: Languages, code: str | None) -> Phrases:
    """One language's, since "me" is a mother in another."""
    return Phrases(languages.merged("numbers", "people", code=code))


def _numbered(message: Message, i: int, labels: _Labels, numbers: dict[int, tuple[int, int]]) -> _Term | None:
    count, noun = numbers.get(i, (0, 0))
    if not count or message.closes(noun):
        return None
    kind, last = labels.get(noun, ("", noun + 1))
    if labels.get(i, ("", 0))[1] >= last:
        return None  # "ba mẹ" is two, though "ba mẹ con" is three
    unit = listed_unit(message, message.typed[noun - 1].end)
    if not kind and unit and "person" in unit[0]:
        kind, last = "total", message.words_in(message.typed[noun].start, unit[1])[-1] + 1
    if kind in ("", *_LINKS) and not message.has(noun, "kin", "other"):
        return None
    while kind != "total" and not message.closes(last) and labels.get(last, ("",))[0] == "several":
        last = labels[last][1]  # "đứa con"
    is_vague = lead(message, i, "vague") is not None and labels.get(i - 1, ("",))[0] not in _LINKS
    size = count * (2 if kind == "couples" else 1)
    return _Term({"one": "several"}.get(kind, kind), None if is_vague else size, i, last)


def _unnumbered(message: Message, i: int, labels: _Labels, link: str | None) -> _Term | None:
    kind, last = labels.get(i, ("", i + 1))
    if kind == "alone" and labels.get(last, ("",))[0] in _LINKS:
        return _Term("speaker", 1, i, last)
    if kind == "couples" and not message.closes(last) and message.has(last, "of"):
        return _Term(kind, None, i, last)  # "a couple of friends"
    if kind in ("one", "alone", "pair", "couples"):
        return _Term(kind, 1 if kind in ("one", "alone") else 2, i, last)
    has_article = i > 0 and message.words[i - 1].folded in message.languages.merged("numbers").get("one", ())
    if kind and (link or not message.has(i, "self")):
        return _Term(kind, 1 if has_article else None, i, last)
    if not message.has(i, "self") or message.has(i, "owning"):
        return None
    following = [labels.get(j, ("",))[0] for j in range(i + 1, len(message))]
    leads_a_list = i == 0 and message.closes(1) and "and" in following
    is_linked = link in _LINKS or following[:1] in (["and"], ["with"])
    return _Term("speaker", 1, i, i + 1) if is_linked or leads_a_list else None
