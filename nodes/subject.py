"""What a message is about: the order that the thread last named, the application itself, or the customer's own past."""

import re
from functools import cache

from ghinho.language.files import Languages
from ghinho.language.text import Phrases, words
from ghinho.nodes.context import Context

_REFERENCE = re.compile(r"#\w{2,30}|\b[A-Za-z]{1,5}-?\d{3,20}\b")
MAX_CHARACTERS = 200
AFTER_A_BARE_WISH = 1  # with more words after "đăng ký", it is for something else
BEFORE_AN_ELLIPSIS = 2  # with more words before "tới đâu rồi", the message has a subject of its own


@cache
def _phrases(languages: Languages) -> Phrases:
    groups = languages.merged("dialogue", "cues")
    for code in languages.codes:
        section = languages.section(code, "dialogue")
        for label, phrases in section.get("cues", {}).items():
            groups[label] += [p.replace("SELF", me) for p in phrases if "SELF" in p for me in section.get("self", ())]
    return Phrases(groups)


def cues_in(context: Context, text: str) -> frozenset[str]:
    """The labels of the language files' `dialogue.cues` that the text holds, and `follow_up` if it goes on."""
    typed = words(text)
    matches = _phrases(context.flow.languages).find(typed)
    labels = {m.label for m in matches if m.label != "signing_up" or len(typed) - m.last <= AFTER_A_BARE_WISH}
    if any(m.label == "it" or (m.label == "chasing" and m.first <= BEFORE_AN_ELLIPSIS) for m in matches):
        labels.add("follow_up")
    return frozenset(labels)


def named_in(context: Context, text: str) -> str:
    """The order numbers and the like in a text: what the flow's tools look for, or else anything of that shape."""
    named = [matched for matched, _ in context.tools.mapped(text)] or _REFERENCE.findall(text)
    return " ".join(named)[:MAX_CHARACTERS]
