"""What a text is about, and how much two texts have in common.

A customer has too few notes for word statistics to tell, so this uses the language files' subjects and filler words.
"""

from collections.abc import Mapping
from itertools import pairwise
from string import digits
from typing import NamedTuple

from ghinho.language.analysis import per_text
from ghinho.language.files import Languages
from ghinho.understanding.noting.clauses import clauses
from ghinho.understanding.noting.cues import HEALTH_CUES, named, positions, read
from ghinho.understanding.noting.values import Reference

REPLACEABLE = ("preference", "decision", "fact")  # the kinds that news of a change supersedes without a topic
LOOSE_TOPICS = ("size", "email")  # customers change these without repeating what or whom they are for
WORD, PAIR, SUBJECT = 0.7, 0.35, 1.0  # what sharing one is worth; 1 is enough to be related
STEM = 5  # letters that two forms of a long word must share
_CHOOSING = frozenset({"liking", "habit", "decision", "switch"})


class Gist(NamedTuple):
    words: frozenset[str]  # in lower case, without filler
    folded: frozenset[str]
    pairs: dict[tuple[str, str], int]  # folded neighbours, and how many of the two are among `words`
    subjects: frozenset[str]
    references: tuple[Reference, ...]
    labels: frozenset[str]
    bare: bool  # it lacks its language's diacritics, so its vector means little
    unrelated_cosine: float


@per_text
def gist(text: str, languages: Languages) -> Gist:
    labelling = read(text, languages)
    labels = frozenset(match.label for match in labelling.matches)
    typed = [
        (word, telling and not _is_count(word.text))
        for word, telling in zip(labelling.words, labelling.telling, strict=True)
    ]
    return Gist(
        frozenset(stem(word.folded) + word.marks for word, telling in typed if telling),
        frozenset(stem(word.folded) for word, telling in typed if telling),
        {(a.folded, b.folded): one + two for (a, one), (b, two) in pairwise(typed) if not b.after_pause},
        frozenset(named("subject", labels)),
        tuple(labelling.references),
        labels,
        labelling.bare,
        labelling.unrelated_cosine,
    )


def in_common(one: Gist, other: Gist) -> float:
    """How much wording and subject two texts share."""
    # Without diacritics a telling word can pass for filler, so either text may vouch for a pair.
    pairs = sum(max(one.pairs[pair], other.pairs[pair]) for pair in one.pairs.keys() & other.pairs.keys())
    return WORD * _shared_words(one, other) + PAIR * pairs + SUBJECT * len(one.subjects & other.subjects)


def asks_own_health(text: str, languages: Languages) -> bool:
    """Whether it names only the customer and then a condition, as "what am I allergic to?" does."""
    labelling = read(text, languages)
    ailing = positions(match for match in labelling.matches if match.label in HEALTH_CUES)
    themself = positions(match for match in labelling.matches if match.label == "self")
    telling = {position for position, tells in enumerate(labelling.telling) if tells}
    return bool(ailing and themself) and min(themself) < min(ailing) and telling <= ailing | themself


def tells_of_change(text: str, languages: Languages) -> bool:
    """Whether the customer says that something is no longer as it was."""
    labels = {match.label for match in read(text, languages).matches}
    # A new instruction for the company ("from now on, ring first") adds to the older ones.
    return "switch" in labels or ("now" in labels and labels.isdisjoint(("receive", "reach", "time_of_day", "besides")))


def replaced(text: str, earlier: Mapping[int, str], languages: Languages) -> int | None:
    """The key of the earlier text that a change is about, if any is.

    One taste displaces another on its subject, and one figure another of the same measure. Anything else must
    share more: most of its words, or a few when the customer says outright that they have switched.
    """
    new, shared = gist(text, languages), {}
    outright = "switch" in new.labels or "former" in new.labels
    changing = [clause.labels for clause in clauses(text, languages) if clause.labels & {"switch", "now"}]
    whose = _owners(frozenset().union(*changing))
    for key, old in ((key, gist(each, languages)) for key, each in earlier.items()):
        remeasured = bool(_measures(new) & _measures(old))
        worth = in_common(new, old) + WORD * remeasured
        tastes = new.labels & {*_CHOOSING, "negation"} and old.labels & _CHOOSING
        retold = outright or remeasured or 2 * _shared_words(new, old) > len(old.folded)
        if ((tastes and worth >= SUBJECT) or (retold and worth >= 2 * WORD)) and whose == _owners(old.labels):
            shared[key] = worth
    return max(shared, key=shared.__getitem__, default=None)


def same_matter(topic: str, new: str, old: str, languages: Languages) -> bool:
    """Whether a new value follows on an older one whose topic is qualified differently.

    "Now it is 39" follows on a shoe size, and "send invoices to…" on the office's email for invoices.
    """
    now, then = gist(new, languages), gist(old, languages)
    if topic.startswith("email"):
        return "change" in now.labels and "invoice" in now.subjects & then.subjects
    mine = "other" not in then.labels and not named("owner", then.labels)
    whose_fits = not named("owner", now.labels) and (mine or ("change" in now.labels and "self" not in now.labels))
    garment = named("garment", now.labels)
    what_fits = garment == named("garment", then.labels) if garment else "number" in now.labels & then.labels
    return whose_fits and what_fits and "other" not in now.labels


def _shared_words(one: Gist, other: Gist) -> int:
    return len(one.folded & other.folded if one.bare or other.bare else one.words & other.words)


def _measures(told: Gist) -> set[tuple[str, str]]:
    """What stands before or after its numbers: ("size", "") for "size 9", and ("", "kg") for "9 kg" or "9kg"."""
    found = {("", word.lstrip(digits)) for word in told.folded if word[0].isdigit() and not word.isdigit()}
    found |= {("", after) for before, after in told.pairs if before.isdigit() and stem(after) in told.folded}
    return found | {(before, "") for before, after in told.pairs if after.isdigit() and stem(before) in told.folded}


def _owners(labels: frozenset[str]) -> set[str]:
    """Whom else it is about. A child is often left unnamed the second time."""
    return set(named("owner", labels)) - {"child", "once"}


def _is_count(word: str) -> bool:
    return word.isdigit() and len(word) <= 2


def stem(word: str) -> str:
    return word[:STEM] if word.isalpha() else word
