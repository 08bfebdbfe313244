"""The part of a message that is someone else's text: lines after ">", and a forwarded or answered email."""

import re
from functools import cache

from ghinho.language.languages import Languages
from ghinho.language.text import fold
from ghinho.understanding.message import Message

_MARKED = re.compile(r"^[ \t]*>.*", re.MULTILINE)


def quoted_words(message: Message) -> set[int]:
    if "\n" not in message.text and not message.text.startswith(">"):
        return set()
    spans = [line.span() for line in _MARKED.finditer(message.text)]
    if header := _header(message.languages).search(message.folded):
        is_marked = message.text[header.end() :].lstrip().startswith(">")  # so the customer may go on below it
        spans.append((header.start(), header.end() if is_marked else len(message.text)))
    return {i for span in spans for i in message.words_in(*span)}


@cache
def _header(languages: Languages) -> re.Pattern[str]:
    lists = languages.merged("emails")
    wrote, sender, rule = (
        "|".join(re.escape(fold(each)) for each in lists.get(name, ())) or "(?!)"
        for name in ("wrote", "sender", "forwarded")
    )
    lines = rf".{{0,200}}\b(?:{wrote}) ?:[ \t\r]*$|(?:{sender}) ?:.{{0,200}}@|[- ]{{0,40}}(?:{rule})[-: \r]*$"
    return re.compile(rf"^(?:{lines})", re.MULTILINE)
