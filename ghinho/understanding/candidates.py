"""A message with its words tagged and its candidates offered, before any is given to a field."""

from ghinho.language.files import Languages
from ghinho.understanding import (
    addresses,
    amendments,
    amounts,
    durations,
    free_text,
    groups,
    headcounts,
    lines,
    names,
    namesakes,
    neighbours,
    proper_names,
    spans,
)
from ghinho.understanding.message import Message
from ghinho.understanding.reading import Situation


def with_candidates(text: str, situation: Situation, languages: Languages) -> Message:
    message = Message(text, situation, languages)
    neighbours.retag(message)
    groups.tag_items(message)
    if situation.fields:
        _offer_candidates(message)
    message.cut()
    return message


def _offer_candidates(message: Message) -> None:
    """From the most distinctive shape to the least: each step takes its words from those after it."""
    amendments.offer_amendment(message)
    proper_names.offer_proper_name(message)
    free_text.offer_labelled_text(message)
    spans.offer_codes(message)
    namesakes.offer_renamed(message)
    names.offer_introduced(message)
    addresses.offer_addresses(message)
    lines.extend_addresses(message)
    headcounts.offer_headcount(message)
    durations.offer_durations(message)
    spans.offer_choices(message)
    amounts.offer_amounts(message)
    spans.offer_near_misses(message)
    names.offer_bare(message)
