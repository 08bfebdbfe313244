"""The names of the language files' lists, as types: mypy checks them in code, and the loader in files."""

from typing import Literal, NewType

# fmt: off
# The lists under `grammar`, which decide where clauses are cut and what they do.
Role = Literal[
    "and", "but", "opens_clause", "question", "question_start", "question_end", "indefinite", "relative", "elliptic",
    "subject", "whichever", "correlative", "request", "denial", "none", "supposing", "hearsay", "idiom",
]
# The lists under `cues`.
Cue = Literal[
    "self", "owning", "mine", "business", "side", "proprietor", "bio", "other", "relation", "kin", "bystander",
    "adviser", "says", "article", "preposition", "of", "thing", "card", "occasion", "not", "former", "origin",
    "supposed", "command", "or", "wrong", "change", "new", "same", "above", "defer", "later", "when", "give",
    "whether", "why", "need", "held", "details", "number", "number_sign", "yes", "acknowledging", "terms",
    "lacking", "polite_yes", "have", "echo", "no", "only", "hedge", "staff", "reach", "asking_for", "obliged",
    "schedule", "present", "person", "past", "episode", "machine", "human", "identity", "greeting", "opener", "thanks",
    "goodbye", "wait", "start", "is", "this", "pointing", "calling", "particle", "everyday", "filler", "neutral",
]
# The lists under `vocabulary`, and what the shape of an unlisted word suggests.
Vocabulary = Literal["family", "middle", "given", "birth_order", "title", "linking", "unit", "borrowed", "ordinary"]
WordKind = Literal[Vocabulary, "inflected", "syllable", "derived"]
# The lists under `notes.cues`.
NoteCue = Literal[
    "idiom", "self", "other", "chat", "passing", "mood", "why", "feared", "averts", "grievance", "fault", "trade",
    "service", "lingering", "past", "thing", "suffered", "outcome", "health", "diet", "abstains", "unable", "body",
    "ailing", "tier", "rank", "member", "being", "wish", "reach", "channel", "receive", "hours", "weekday", "today",
    "clock", "limit", "premises", "instruction", "habit", "fetch", "enquiry", "liking", "change", "switch", "now",
    "besides", "former", "purchase", "reference", "promise", "decision", "lasting", "address", "toward", "located",
    "place", "unit", "currency", "size", "letter_size", "wears", "plan", "subscribes", "tender", "invoicing", "tongue",
    "asks_when", "tells_when", "mine", "recalls_complaint", "recalls_preference", "recalls_promise", "recalls_order",
    "retracting", "recounting", "forgetting",
]
# fmt: on

Named = NewType("Named", str)  # a label that a flow or a language file names: "field:amount", "subject:delivery"
Tag = (
    Cue
    | Literal[
        "and", "but", "question", "question_start", "question_end", "request", "hearsay", "owner", "value", "secret"
    ]
    | Named
)
Tags = frozenset[Tag]

# The tag that the words of a `grammar` list have, beside their role.
ROLE_TAGS: dict[Role, Tag] = {
    "and": "and", "but": "but", "question": "question", "relative": "question",
    "question_start": "question_start", "question_end": "question_end", "denial": "not",
    "supposing": "supposed", "hearsay": "hearsay", "request": "request",
}  # fmt: skip


def type_tag(field_type: str) -> Named:
    """The tag of the words that name a type of field."""
    return Named(f"type:{field_type}")


# What the classifier of acts tells apart, and the keys of `dialogue.examples`.
Act = Literal[
    "pause", "withdraw", "restart", "held", "left", "why", "abilities", "repeat", "identity", "person", "urgent",
    "cannot", "other",
]  # fmt: skip
