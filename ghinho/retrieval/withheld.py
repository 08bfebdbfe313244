"""Keeping the guard's markers from customers: "the password is [password]" answers nothing."""

import re
from dataclasses import replace

from ghinho.guard.message import MARKER
from ghinho.guard.stated import label_in
from ghinho.language.files import Languages
from ghinho.language.text import words
from ghinho.records import Found, Lookup, Topic

_CLAUSE = re.compile(r".+?(?:[,;.!?] +|$)")


def shown(lookup: Lookup, question: str, languages: Languages) -> Lookup:
    """When the answer is what was removed there is none, so that the customer is offered staff and a gap is kept."""
    label = label_in(f"{question}?", languages) if _has_marker(lookup) else None
    asks_for_it = bool(label and label.is_name)

    def told(topic: Topic) -> Topic | None:
        is_lost = _is_marked(topic) and (asks_for_it or _fits_the_removed(question, topic.found.quote))
        return None if is_lost else shown_topic(topic)

    answer, passages = lookup.answer and told(lookup.answer), [*map(shown_text, lookup.passages)]
    is_withheld = not answer and (lookup.answer or (asks_for_it and _is_marked(lookup.topics[0])))
    topics = [] if is_withheld else [each for each in map(told, lookup.topics) if each]
    return Lookup(answer, topics, [each for each in passages if each.text])


def shown_topic(topic: Topic) -> Topic | None:
    """Without the clauses and cells that have a marker, or None when no others are left."""
    if not MARKER.search(topic.found.quote + topic.label + topic.section):
        return topic
    rows = (tuple(cell for cell in row if not MARKER.search("".join(cell))) for row in topic.rows)
    kept = tuple(row for row, whole in zip(rows, topic.rows, strict=True) if len(row) > 1 and row[0] == whole[0])
    found = shown_text(topic.found)
    if not found.quote or (topic.rows and not kept):
        return None
    label, section, crux = map(_unmarked, (topic.label, topic.section, topic.crux))
    return replace(topic, found=found, rows=kept, label=label or section or found.title, section=section, crux=crux)


def shown_text(found: Found) -> Found:
    return replace(found, text=_unmarked(found.text), quote=_unmarked(found.quote))


def _has_marker(lookup: Lookup) -> bool:
    return bool(lookup.answer and _is_marked(lookup.answer)) or any(map(_is_marked, lookup.topics))


def _is_marked(topic: Topic) -> bool:
    said = [cell for row in topic.rows for _, cell in row] or [topic.found.quote]
    return any(map(MARKER.search, said))


def _fits_the_removed(question: str, quote: str) -> bool:
    """Whether the question has more words of the clauses that have a marker than of the others."""
    removed = " ".join(
        clause for line in quote.split("\n") for clause in _CLAUSE.findall(line) if MARKER.search(clause)
    )
    asked, gone, kept = ({word.folded for word in words(text)} for text in (question, removed, _unmarked(quote)))
    return len(asked & gone) > len(asked & kept)


def _unmarked(text: str) -> str:
    if not MARKER.search(text):
        return text
    lines = ("".join(it for it in _CLAUSE.findall(line) if not MARKER.search(it)) for line in text.split("\n"))
    return "\n".join(line.rstrip(",; ") for line in lines if line)
