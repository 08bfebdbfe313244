"""What the clauses without a value do: put a field off, dispute it, ask about it, or ask for a person."""

from dataclasses import dataclass, field

from ghinho.understanding.assignment import Outcome
from ghinho.understanding.context import names_an_owner
from ghinho.understanding.message import IDLE, Clause, Message

_ACTS = frozenset({"greeting", "thanks", "goodbye", "wait"})
_LONGEST = 30  # words in a clause that can still be a simple act


@dataclass
class Intents:
    deferred: set[str] = field(default_factory=set)
    disputed: set[str] = field(default_factory=set)
    inquired: set[str] = field(default_factory=set)
    mentioned: set[str] = field(default_factory=set)
    acts: set[str] = field(default_factory=set)
    asks_why: bool = False
    wants_person: bool = False
    used: set[int] = field(default_factory=set)


def read_intents(message: Message, outcome: Outcome) -> Intents:
    intents, topic = Intents(), list[str]()
    for clause in message.clauses:
        span = [i for i in clause.span if i not in outcome.used]
        named: list[str] = []
        if not clause.tags.isdisjoint(message.form.cue_tags):
            named = _named(message, span)
            intents.mentioned.update(_named(message, list(clause.span)))
        if not span:
            topic = []
            continue
        said = _Said(message, clause, span, named, named or topic)
        topic = said.topic
        acts = said.acts()
        intents.acts |= acts
        understood = (
            bool(acts)
            and said.unknown <= (2 if "start" in acts else 0)
            and not (clause.asks and "start" in acts and said.unknown)
        )
        understood &= acts == {"start"} or said.is_only(
            _ACTS | {"start", "request", "neutral", "give", "later", "when"}
        )
        if said.wants_person():
            intents.wants_person, understood = True, said.unknown < 3
        elif said.asks_why():
            intents.asks_why = understood = True
        elif inquired := said.inquired():
            intents.inquired.update(inquired)
            understood = True
        elif disputed := said.disputed():
            intents.disputed.update(disputed)
            understood = True
        elif deferred := said.deferred(bool(outcome.values)):
            intents.deferred.update(deferred)
            understood = True
        if understood:
            intents.used.update(span)
    for names in (intents.deferred, intents.disputed, intents.inquired):
        names -= outcome.values.keys()
    intents.disputed -= outcome.refused.keys()
    return intents


def _named(message: Message, span: list[int]) -> list[str]:
    """The fields that the words name. Of several that share a cue, the one asked for, or the customer's own."""
    runs: list[set[str]] = []
    for i in filter(message.is_cue, span):
        if not runs or not (message.joined[i] or _narrows(message, runs[-1], i)):
            runs.append(set())
        runs[-1] |= message.tags[i]
    names: list[str] = []
    for fields in map(message.form.named_by, runs):
        own = [each for each in fields if each.name not in message.form.about_others] or fields
        names += [each.name for each in ([message.asked] if message.asked and message.asked in fields else own)]
    return list(dict.fromkeys(names))


def _narrows(message: Message, tags: set[str], i: int) -> bool:
    return message.is_cue(i - 1) and bool(
        set(message.form.named_by(tags)) & set(message.form.named_by(message.tags[i]))
    )


class _Said:
    """The words of one clause that gave no value."""

    def __init__(self, message: Message, clause: Clause, span: list[int], named: list[str], topic: list[str]) -> None:
        self.message, self.clause, self.span, self.named, self.topic = message, clause, span, named, topic
        self.tags = message.tags_in(span)
        self.unknown = sum(not message.tags[i] or "value" in message.tags[i] for i in span)
        self.known = message.situation.known
        self.asked = [message.asked.name] if message.asked and message.situation.prompted else []
        self.elsewhere = not self.tags.isdisjoint(("thing", "occasion"))

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def is_only(self, tags: frozenset[str]) -> bool:
        return all(not self.message.tags[i].isdisjoint(IDLE | tags) for i in self.span)

    def acts(self) -> set[str]:
        acts = set(self.tags & _ACTS)
        if self.unknown > 2 or self.clause.asks or self.has("not", "past", "thing"):
            acts.discard("wait")
        unfinished = any(each.name not in self.known for each in self.message.form.fields)
        if (
            self.has("start")
            and not self.has("not", "past", "defer")
            and self.unknown <= 4
            and (unfinished or not self.unknown)
        ):
            acts.add("start")
        return acts

    def wants_person(self) -> bool:
        if self.has("person"):
            return True
        staff = next((i for i in self.span if "staff" in self.message.tags[i]), None)
        if staff is None or self.has("past"):
            return False
        before = [i for i in self.span if i < staff]
        if not self.message.tags_in(before).isdisjoint(("not", "no", "defer", "supposed")):
            return False
        if any(
            "reach" in self.message.tags[i] and sum(not self.message.tags[j] for j in range(i, staff)) <= 1
            for i in before[-6:]
        ):
            return True
        alone = len(self.message.clauses) <= 2 and "calling" not in self.tags and "greeting" not in self.tags
        return alone and not self.clause.asks and self.is_only(frozenset({"staff", "request", "reach", "when", "new"}))

    def asks_why(self) -> bool:
        if not self.has("why") or self.elsewhere or not self.message.form.fields:
            return False
        if self.named:
            return self.unknown <= 4 and not self.has("wrong", "defer")
        return bool(self.asked) and self.unknown <= (1 if self.has("need") else 0)

    def inquired(self) -> list[str]:
        requests = self.clause.asks or self.has("request") or (self.has("held") and self.has("give", "neutral"))
        if not requests or self.elsewhere or self.has("change", "defer") or self.unknown > 3:
            return []
        if names_an_owner(self.message, range(self.span[0], self.span[-1] + 1)) and not self.has("held"):
            return []
        cue = next((i for i in self.span if self.message.is_cue(i)), 0)
        beside = self.message.tags_in(i for i in self.span if abs(i - cue) < 5 and (i > cue or i >= cue - 2))
        mine = "self" in beside and self.has("question") and self.unknown == 0 and not self.has("need", "business")
        if self.named:
            return self.named if self.has("held") or (mine and all(name in self.known for name in self.named)) else []
        if self.has("held") and self.has("number") and self.unknown <= 1:
            fields = self.message.form.fields
            phones = [each.name for each in fields if each.type == "phone"]
            return phones or [each.name for each in fields if each.type in ("cccd", "tax_code", "pattern")]
        everything = (
            self.has("details")
            and (self.has("held") or self.has("self"))
            and not self.unknown
            and self.has("held", "question")
        )
        return [each.name for each in self.message.form.fields if each.name in self.known] if everything else []

    def disputed(self) -> list[str]:
        negated = self.has("not") and self.has("yes")
        if (
            not (self.has("wrong", "change") or negated or (self.has("former") and self.named))
            or self.elsewhere
            or "occasion" in self.message.all_tags
        ):
            return []
        if (
            self.unknown > 2
            or (self.has("not", "no") and self.has("change"))
            or self.has("supposed", "why", "bystander")
            or (self.has("other") and not self.has("wrong"))
        ):
            return []
        if self.has("question") and not self.has("self"):
            return []
        if self.named:
            return [name for name in self.named if name in self.known]
        situation = self.message.situation
        bare = (
            self.has("wrong")
            and not self.unknown
            and not situation.confirming
            and not self.message.candidates
            and not self.message.all_tags & self.message.form.cue_tags
        )
        return [name for name in situation.recent[:1] if name in self.known] if bare else []

    def deferred(self, gave_values: bool) -> list[str]:
        postponed = (
            self.has("later")
            and (self.has("give") or (bool(self.named) and not self.unknown))
            and not self.has("wait", "past")
        )
        if self.has("later") and self.is_only(frozenset({"later", "when"})):
            postponed = True
        if (
            not (self.has("defer") or postponed)
            or len(self.span) > _LONGEST
            or (self.has("question", "why") and not self.has("self", "later", "defer"))
        ):
            return []
        if self.clause.asks and self.unknown > 1:
            return []
        if self.named:
            return [name for name in self.named if name not in self.known or name in self.asked]
        if (
            self.elsewhere
            or self.unknown > 2
            or self.tags & self.message.form.cue_tags
            or self.message.situation.confirming
        ):
            return []
        if self.topic:
            return [name for name in self.topic if name not in self.known]
        return [] if self.message.asked and self.message.asked.type == "text" and self.unknown else self.asked


def spare_words(message: Message, used: set[int]) -> list[int]:
    """The words of the clauses that still say something."""
    kept: list[int] = []
    aside = {"wrong", "change", "above", "give", "neutral", "number", "details", "have", "not", "hedge", "new", "terms"}
    quiet = IDLE | aside if used or message.situation.confirming else IDLE | {"hedge"}
    for clause in message.clauses:
        span = [i for i in clause.span if i not in used]
        if used and len(span) == 1 and len(message.words[span[0]].text) == 1:
            continue  # the number of a list item
        asks = clause.asks and len(span) == len(clause.span)
        if any(
            message.tags[i].isdisjoint(IDLE if asks else quiet) and (asks or not used or not message.is_cue(i))
            for i in span
        ):
            kept += span
    return kept


def in_own_words(message: Message, kept: list[int]) -> str:
    """Each unbroken run of words as typed, with the question mark or bracket that closes it."""
    runs: list[list[int]] = []
    for i in kept:
        if runs and runs[-1][-1] == i - 1:
            runs[-1].append(i)
        else:
            runs.append([i])
    parts = []
    for run in runs:
        while len(run) > 1 and not message.tags[run[0]].isdisjoint(("and", "but")):
            run = run[1:]
        opening = message.gaps[run[0]].rpartition(" ")[2]
        opening = opening if run[0] == 0 or opening in ("[", "(", '"', "“", "#", "$") else ""
        parts.append(
            opening + message.quote(run[0], run[-1] + 1) + message.after(run[-1] + 1).partition(" ")[0].rstrip(",;:\n")
        )
    return " ".join(part if part[-1] in ".?!" or part is parts[-1] else part + "," for part in parts).strip()
