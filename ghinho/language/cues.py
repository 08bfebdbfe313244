"""What a message does in the dialogue, by the language files' `dialogue.cues`."""

from typing import Literal, get_args

from ghinho.language.analysis import Analysis, analyze
from ghinho.language.languages import Languages
from ghinho.language.lexicon import listed

# Each is a list under `dialogue.cues`, except `follow_up`, which is derived from `it` and `chasing`.
DialogueCue = Literal[
    "it",
    "chasing",
    "follow_up",
    "recollection",
    "status",
    "signing_up",
    "needs_staff",
    "vouches",
    "withdraws_consent",
    "withdraws",
    "wishes",
    "light",
    "goes_on",
    "pauses",
]
AFTER_A_BARE_WISH = 1  # with more words after "đăng ký", it is for something else
BEFORE_AN_ELLIPSIS = 2  # with more words before "tới đâu rồi", the message has a subject of its own


def dialogue_cues(text: str, languages: Languages) -> frozenset[DialogueCue]:
    """The cues that the text holds, and `follow_up` if it goes on about the last thing named."""
    typed = analyze(text, languages)
    matches = typed.find(listed(languages, "dialogue", "cues"))
    labels = {m.label for m in matches if m.label != "signing_up" or len(typed) - m.last <= AFTER_A_BARE_WISH}
    if any(m.label == "it" or (m.label == "chasing" and m.first <= BEFORE_AN_ELLIPSIS) for m in matches):
        labels.add("follow_up")
    return frozenset(cue for cue in get_args(DialogueCue) if cue in labels)


def cued_words(read: Analysis, languages: Languages, *cues: DialogueCue) -> set[int]:
    """The positions of the words that make up those cues."""
    matches = read.find(listed(languages, "dialogue", "cues"))
    return {i for match in matches if match.label in cues for i in range(match.first, match.last)}
