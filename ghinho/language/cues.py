"""What a message does in the dialogue, by the language files' `dialogue.cues`."""

from typing import Literal, get_args

from ghinho.language.analysis import Analysis, analyze
from ghinho.language.languages import Languages
from ghinho.language.lexicon import listed
from ghinho.language.text import Match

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
    "removes",
    "no_more",
    "wishes",
    "light",
    "again",
    "goes_on",
    "photo",
    "faulty",
    "typing",
]
_IDLE_ALONE = {"wishes", "light", "again", "photo", "faulty", "typing"}  # these mean nothing by themselves
AFTER_A_BARE_WISH = 1  # with more words after "đăng ký", it is for something else
BEFORE_AN_ELLIPSIS = 2  # with more words before "tới đâu rồi", the message has a subject of its own


def dialogue_cues(text: str, languages: Languages) -> frozenset[DialogueCue]:
    """The cues that the text holds. Chasing something with no subject is a `follow_up`."""
    typed = analyze(text, languages)
    matches = [m for m in typed.find(listed(languages, "dialogue", "cues")) if _is_meant(typed, m)]
    labels = {m.label for m in matches if m.label != "signing_up" or len(typed) - m.last <= AFTER_A_BARE_WISH}
    if any(m.label == "it" or (m.label == "chasing" and m.first <= BEFORE_AN_ELLIPSIS) for m in matches):
        labels.add("follow_up")
    return frozenset(cue for cue in get_args(DialogueCue) if cue in labels - _IDLE_ALONE)


def _is_meant(read: Analysis, match: Match) -> bool:
    """A request is not meant when it is supposed, and a removal not when it is denied or asked about in general."""
    clause = next(each for each in read.clauses if match.first < each.last)
    if match.label != "removes":
        return not (match.label == "needs_staff" and clause.supposes)
    is_denied = any("denial" in read.roles[i] for i in range(clause.first, match.first))
    return not (is_denied or clause.supposes or (clause.asks and not clause.has("self", "request")))


def cued_words(read: Analysis, languages: Languages, *cues: DialogueCue) -> set[int]:
    """The positions of the words that make up those cues."""
    matches = read.find(listed(languages, "dialogue", "cues"))
    return {i for match in matches if match.label in cues for i in range(match.first, match.last)}
