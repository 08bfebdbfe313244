"""Which cues, together, make a note that is standing or has a topic. The cues' words are in the language files."""

import re
from collections.abc import Set
from typing import NamedTuple, get_args

from ghinho.language.labels import NoteCue
from ghinho.records import NoteKind
from ghinho.understanding.noting.cues import NAMED_GROUPS, named

# Beside the lists of the language files: the values that `values` finds, and the traits that `clauses` adds.
LABELS = frozenset({
    *get_args(NoteCue), *NAMED_GROUPS, "phone_number", "email_address", "reference_number", "number", "time_of_day",
    "house_number", "destination", "secret", "question", "statement", "negation", "supposing", "courtesy", "empty",
    "bare", "wordy", "the_usual", "request", "quotation", "contrast", "denied",
})  # fmt: skip


class Verdict(NamedTuple):
    kind: NoteKind
    topic: str | None = None
    standing: bool = False


class Rule:
    """`when` is a list of conditions that must all hold: "a|b" needs either label, and "!a|b" neither."""

    def __init__(self, kind: NoteKind, when: str, topic: str | None = None, *, standing: bool = False) -> None:
        conditions = when.split()
        if unknown := {label for label in re.findall(r"[\w:]+", when) if label.partition(":")[0] not in LABELS}:
            raise ValueError(f"no clause is ever labelled {min(unknown)!r}")
        self.verdict = Verdict(kind, topic, standing)
        self.needs = [frozenset(condition.split("|")) for condition in conditions if condition[0] != "!"]
        self.bars = frozenset(label for each in conditions if each[0] == "!" for label in each[1:].split("|"))

    def holds(self, labels: Set[str]) -> bool:
        return not any(map(labels.isdisjoint, self.needs)) and labels.isdisjoint(self.bars)


_TIME = "hours|time_of_day|weekday"
_TIMED = "hours|time_of_day instruction|habit statement !today|reference_number"
_ONCE = "today|past|purchase|reference_number"

# The first rule that holds decides.
RULES = (
    Rule("fact", "phone_number change|self !grievance|promise", "phone"),
    Rule("fact", "email_address change|self !grievance|promise", "email"),
    Rule("constraint", "health statement|self|other !supposing|trade|enquiry", standing=True),
    Rule("constraint", "unable statement self|other !supposing|service|trade|past|fault|grievance", standing=True),
    Rule("constraint", "health statement self|other !supposing|enquiry", standing=True),
    Rule("constraint", "body ailing statement self|other !supposing|chat|service|trade|change|today", standing=True),
    Rule("constraint", "diet statement !other|supposing|grievance", "diet", standing=True),
    Rule("constraint", "abstains statement !other|grievance|chat", standing=True),
    Rule("tier", "tier statement being|self !other|wish|supposing", "tier", standing=True),
    Rule("tier", "rank member statement being !other|wish|supposing|grievance|fault", "tier", standing=True),
    Rule("fact", "phone_number", "phone"),
    Rule("fact", "email_address", "email"),
    Rule("fact", "address|subject:delivery house_number !fault|suffered|grievance|plan|size", "address"),
    Rule("fact", "house_number place change|located self|address statement !fault|suffered|grievance|trade", "address"),
    Rule("fact", "destination receive|subject:delivery !fault|suffered|grievance|lingering", "address"),
    Rule("fact", "destination located self|owner statement !fault|suffered|grievance|trade|chat", "address"),
    Rule("fact", "address house_number|place number statement subject:address|change !fault", "address"),
    Rule("preference", f"reach {_TIMED} !chat", "hours:contact", standing=True),
    Rule("preference", f"receive {_TIMED}", "hours:delivery", standing=True),
    Rule("preference", "receive weekday habit statement !today|reference_number", "days:delivery", standing=True),
    Rule("preference", f"premises {_TIME} limit|self statement !{_ONCE}|chat|mood|fault", "hours", standing=True),
    Rule("preference", "reach channel instruction|habit|liking|change statement !other", "channel", standing=True),
    Rule("preference", "tongue instruction|habit|liking statement", "language", standing=True),
    Rule("fact", "size number|letter_size wears|change statement !reference_number|purchase", "size"),
    Rule("fact", "plan subscribes statement !other|supposing", "plan"),
    Rule("preference", "tender habit|liking|change statement !other|supposing", "payment"),
)
CONTACT_TOPICS = ("address", "phone", "email")
OWNED_TOPICS = frozenset({"address", "phone", "email", "size"})  # each owner has their own, and a size each garment


def judge(labels: Set[str]) -> Verdict | None:
    """The first rule's verdict on a clause, or a run of clauses, with these labels."""
    verdict = next((rule.verdict for rule in RULES if rule.holds(labels)), None)
    if verdict and verdict.topic in OWNED_TOPICS:
        qualifiers = named("owner", labels)[:1] or (["other"] if "other" in labels else [])
        qualifiers += named("garment", labels)[:1] if verdict.topic == "size" else []
        return verdict._replace(topic=":".join([verdict.topic, *qualifiers]))
    return verdict
