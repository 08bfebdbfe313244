"""What a message is about: "nó tới đâu rồi?" goes on about the order that the thread last named."""

import re
from functools import cache

from ghinho.languages import Languages
from ghinho.nodes.context import Context
from ghinho.text import Phrases

_REFERENCE = re.compile(r"#\w{2,30}|\b[A-Za-z]{1,5}-?\d{3,20}\b")
MAX_CHARACTERS = 200


@cache
def dialogue_cues(languages: Languages) -> Phrases:
    return Phrases(languages.merged("dialogue"))


def named_in(context: Context, text: str) -> str:
    """The order numbers and the like in a text: what the flow's tools look for, or else anything of that shape."""
    named = [words for words, _ in context.tools.mapped(text)] or _REFERENCE.findall(text)
    return " ".join(named)[:MAX_CHARACTERS]


def follows_up(context: Context, text: str) -> bool:
    return "follow_up" in dialogue_cues(context.flow.languages).labels(text)
