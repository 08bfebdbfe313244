"""The answer to a text field that asks for a name, such as a company's: the name, without the sentence round it."""

from ghinho.fields import Field
from ghinho.fields.wording import address_words
from ghinho.language.labels import type_tag
from ghinho.language.lexicon import listed
from ghinho.understanding.form import field_tag
from ghinho.understanding.message import IDLE, Candidate, Message

_LONGEST = 40  # words in the message


def offer_proper_name(message: Message) -> None:
    field = message.asked
    if not field or not message.situation.prompted or field.name not in message.form.proper or len(message) > _LONGEST:
        return
    found = listed(message.languages, "organizations").longest(message.typed)
    forms = {each.first: each.last for each in found if each.label == "forms"}
    leads = {each.last: each.first for each in found if each.label == "leads"}
    for first in range(len(message)):
        led = _is_led(message, field, first, leads)
        starts_form = first in forms and first not in forms.values() and not message.opens(first)
        led |= starts_form and not _is_the_label(message, forms[first])
        bare = not _has_a_name(message) and (message.opens(first) or message.is_stressed(first))
        if (
            not (led or bare)
            or not message.is_free(first)
            or (first in leads.values() and not message.is_capitalized(first))
        ):
            continue
        last = _end(message, first, forms, led)
        if not message.is_capitalized(first) and any(first < i < last for i in leads):
            continue  # "it's a small firm called…"
        if first in leads and _is_a_place(message, first, last):
            continue
        if last > first and (led or _is_a_name(message, first, last, forms)):
            if first in leads and not message.has_in(range(leads[first]), "not", "no", "former"):
                message.detach(leads[first])
            _untag_title(message, first)
            for i in range(leads.get(first, first), first):
                message.tags[i] = frozenset({"self" if message.has(i, "self") else "neutral"})
            for i in range(first):
                if message.has(i, type_tag("name"), "business", field_tag(field)):
                    message.tags[i] = frozenset({"neutral"})
            raw = message.quote(first, last)
            raw += ")" if raw.count("(") > raw.count(")") else ""
            message.offer(Candidate(("text",), first, last, raw, field.name, hint=first if led else None))


def _has_a_name(message: Message) -> bool:
    """Whether one was found, and nothing after it brings in a newer one."""
    if not message.candidates:
        return False
    return not message.has_in(range(message.candidates[-1].last, len(message)), "new", "change")


def _is_the_label(message: Message, after: int) -> bool:
    """Whether a word such as "công ty" goes on to whose it is or what it does, and so starts no name."""
    return message.closes(after) or (
        message.has(after, *IDLE, "former", "new", type_tag("name")) and not message.is_stressed(after)
    )


def _untag_title(message: Message, first: int) -> None:
    """After "I" and a verb, a word for a person is the speaker's job: "I am the director of…"."""
    subject = next((i for i in range(first) if not message.has(i, "filler")), first)
    if subject + 1 >= first or not message.has(subject, "self") or message.has(subject, "owning"):
        return
    if not message.has(subject + 1, "self", "other", "bystander") and not message.has_in(range(first), "later"):
        for i in range(subject + 1, first):
            message.tags[i] -= (
                {"other", "bystander", "staff", "of"} if i + 1 == first or not message.has(i + 1, "self") else set()
            )


def _is_led(message: Message, field: Field, i: int, leads: dict[int, int]) -> bool:
    """Whether the word follows "I work at", or "is" after nothing but the field's name and its owner."""
    if i in leads and not message.breaks[i]:
        return not message.has(i, "is") or message.is_capitalized(i)
    if (
        not i
        or message.joined[i]
        or not (message.has(i - 1, "is") or ":" in message.gaps[i])
        or message.is_stressed(i - 1)
    ):
        return False
    start = next((j for j in range(i - 1, 0, -1) if message.breaks[j]), 0)
    others = [f for f in message.form.named_by(message.tags_in(range(start, i))) if f != field and f.type != "name"]
    named = message.has_in(range(start, i), field_tag(field), type_tag("name"), "business", "this")
    return named and not others and not message.unexplained(range(start, i))


def _end(message: Message, first: int, forms: dict[int, int], led: bool) -> int:
    """Capitals end a name that has them. One without runs to the end of its clause, less the courtesies."""
    stop = next((i for i in range(first + 1, len(message)) if _is_over(message, i, forms)), len(message))
    body = first
    while body in forms:
        body = forms[body]
    capitals = [i for i in range(body, stop) if message.is_capitalized(i) and message.typed[i].text not in ("I", "I'm")]
    trade = range(body, capitals[0] if capitals else body)  # as in "công ty sữa Ba Vì"
    if capitals and (not trade or (body > first and not message.has_in(trade, "self", "is", "of", type_tag("name")))):
        last = capitals[0] + 1
        for i in range(last, stop):
            if i in capitals or (message.typed[i].text[0].isdigit() and i == last and message.closes(i + 1)):
                last = i + 1
            elif i in forms:
                last = max(last, forms[i]) if i == last else last
            elif i >= last and not (
                i == last
                and i + 1 in capitals
                and _joins(message, i, after_a_form=body > first or _is_a_syllable(message, i, first))
            ):
                break
        rest = [i for i in range(last, stop) if not message.is_plain(i)]
        if last > capitals[0] + 1 or not rest or message.tags[last]:
            return last
    if not led:
        return first
    stop = next((i for i in range(body + 1, stop) if _starts_a_remark(message, i)), stop)
    while stop > body and message.has(stop - 1, "particle", "thanks", "calling", "this"):
        stop -= 1
    span = range(body, stop)
    is_talk = message.has_in(span, "question", "defer") or (len(span) > 4 and message.has_in(span, "not", "is"))
    unsaid = all(message.tags[i] for i in span) or is_talk
    return first if unsaid else stop


def _is_a_syllable(message: Message, i: int, first: int) -> bool:
    """Whether it may be the lower-case second half of a word, as in "Bánh kẹo Hải Châu"."""
    is_second = i == first + 1 and not message.has(first, *IDLE)
    return message.language != "en" and (is_second or not message.tags[i])


def _is_a_place(message: Message, first: int, last: int) -> bool:
    found = address_words(message.languages).longest(message.typed[first:last])
    return any(each.label == "place" and each.last - each.first == last - first for each in found)


def _joins(message: Message, i: int, *, after_a_form: bool) -> bool:
    """Whether a lower-case word between capitals is part of the name, as a trade's second syllable is."""
    leads_on = message.has(i, "preposition", "is", "self") or ("address", i + 1) in message.hints
    return message.has(i, "and", "of", "article") or (after_a_form and not leads_on)


def _is_over(message: Message, i: int, forms: dict[int, int]) -> bool:
    shortened = message.gaps[i].strip() in (".", ",", ".,") and i in forms and message.is_capitalized(i)  # "Co., Ltd"
    dashed = message.gaps[i] == " - " and message.is_capitalized(i) and not message.tags[i]
    return not message.is_free(i) or (message.breaks[i] and not shortened and not dashed)


def _starts_a_remark(message: Message, i: int) -> bool:
    """As "được 3 năm" and "since 2020" do."""
    following = message.typed[i + 1 : i + 2]
    return bool(message.tags[i]) and any(word.text.isdigit() for word in following)


def _opens_a_sentence(message: Message, i: int) -> bool:
    is_pronoun = message.has(i, "is", "self", "this") and "'" in message.typed[i].folded
    return is_pronoun or (message.has(i, "greeting", "thanks", "polite_yes") and not message.joined[i + 1])


def _is_a_name(message: Message, first: int, last: int, forms: dict[int, int]) -> bool:
    """With nothing to lead up to it, it needs a legal form or capitals, and must be more than a stock phrase."""
    span = range(first, last)
    if first in forms:
        return last > forms[first] and (message.is_capitalized(last - 1) or last - 1 in forms)
    if all(message.tags[i] for i in span) and (len(span) > 3 or all(message.joined[i] for i in span[1:])):
        return False
    if message.text.istitle() and not message.opens(first):
        return False  # every word has a capital
    if message.opens(first):
        if len(span) == 1:
            return not message.tags[first] and message.kinds[first].isdisjoint(("ordinary", "syllable"))
        is_titled = message.is_capitalized(first + 1) or not (
            message.tags[first] - {"business"} or message.tags[first + 1] or message.is_only_a_name(first)
        )
        return is_titled and not _opens_a_sentence(message, first)
    if message.has(first - 1, "self") and _opens_a_sentence(message, first - 1):  # "we're", but "I'm" may name a person
        return any(i in forms for i in span) or (len(span) > 1 and not any(map(message.is_only_a_name, span)))
    greeted = message.has_in(range(max(0, first - 2), first), "greeting", "thanks")
    return (
        not greeted
        and not _is_a_place(message, first, last)
        and (len(span) > 1 or "ordinary" not in message.kinds[first])
    )
