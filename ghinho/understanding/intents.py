"""What the clauses without a value do: put a field off, dispute it, ask about it, or ask for a person."""

from dataclasses import dataclass, field

from ghinho.language.clauses import Clause
from ghinho.language.labels import Tag, Tags
from ghinho.understanding.assignment import Findings
from ghinho.understanding.handover import asks_identity, wants_person
from ghinho.understanding.message import IDLE, Message
from ghinho.understanding.owners import names_an_owner
from ghinho.understanding.spans import DIGIT_TYPES

_ACTS: Tags = frozenset({"greeting", "thanks", "goodbye", "wait"})
_AROUND_ACTS: Tags = _ACTS | {"request", "neutral", "give", "later", "when"}
# Words with only these tags are as good as unknown here: they bring in a matter of their own.
_SAY_MORE: Tags = frozenset(
    {"value", "machine", "schedule", "present", "hearsay", "command", "says", "episode", "bio", "only", "opener"}
)
_AROUND_OPENERS: Tags = (IDLE - {"no"}) | {"opener", "asking_for", "request", "have"}
_LONGEST = 30  # words in a clause that can still be a simple act
_FEW = 3  # unknown words in a message


@dataclass
class Intents:
    deferred: set[str] = field(default_factory=set)
    disputed: set[str] = field(default_factory=set)
    inquired: set[str] = field(default_factory=set)
    mentioned: set[str] = field(default_factory=set)
    acts: set[Tag] = field(default_factory=set)
    asks_why: bool = False
    wants_person: bool = False
    used: set[int] = field(default_factory=set)


def read_intents(message: Message, findings: Findings) -> Intents:
    """What each clause does. One that names no field is about the field that the clause before it named."""
    intents, topic = Intents(), list[str]()
    if "opener" in message.all_tags and all(tags & _AROUND_OPENERS for tags in message.tags):
        return Intents(acts={"greeting"}, used=set(range(len(message))))
    for clause in message.clauses:
        span = [i for i in clause.span if i not in findings.used]
        named: list[str] = []
        if clause.tags & message.form.cue_tags:
            named = _named(message, span)
            intents.mentioned.update(_named(message, list(clause.span)))
        topic = (named or topic) if span else []
        if span and _note(_Said(message, clause, span, named, topic), intents):
            intents.used.update(span)
    for names in (intents.deferred, intents.disputed, intents.inquired):
        names -= findings.values.keys()
    intents.disputed -= findings.refused.keys() | findings.unplaced.keys()
    return intents


def may_object(message: Message) -> bool:
    """Whether naming a field could say that it is wrong: the message finds fault, or says little else."""
    finds_fault = message.has_anywhere("wrong", "change", "former", "but", "hedge")
    return finds_fault or len(message.unexplained(range(len(message)), frozenset({"no", "not", "other"}))) <= _FEW


def _note(said: "_Said", intents: Intents) -> bool:
    """Note what one clause does, and return whether that is all it says."""
    acts = said.acts()
    intents.acts |= acts
    if asks_identity(said.message, said.clause):
        intents.acts.add("identity")
    elif wants_person(said.message, said.clause):
        intents.wants_person = True
        return said.unknown < 3
    elif said.asks_why():
        intents.asks_why = True
    elif inquired := said.inquired():
        intents.inquired.update(inquired)
    elif disputed := said.disputed():
        intents.disputed.update(disputed)
    elif deferred := said.deferred():
        intents.deferred.update(deferred)
    else:
        return said.is_just(acts)
    return True


def _named(message: Message, span: list[int]) -> list[str]:
    """The fields that the words name. Of several that share a cue, the one asked for, or the customer's own."""
    runs: list[set[Tag]] = []
    for i in filter(message.names_a_field, span):
        if not runs or not (message.joined[i] or _narrows(message, runs[-1], i)):
            runs.append(set())
        runs[-1] |= message.tags[i]
    names: list[str] = []
    for fields in map(message.form.named_by, runs):
        own = [each for each in fields if each.name not in message.form.about_others] or fields
        names += [each.name for each in ([message.asked] if message.asked and message.asked in fields else own)]
    return list(dict.fromkeys(names))


def _narrows(message: Message, tags: set[Tag], i: int) -> bool:
    """Whether a cue adds to the one before it, by naming one of the same fields."""
    return message.names_a_field(i - 1) and bool(
        set(message.form.named_by(tags)) & set(message.form.named_by(message.tags[i]))
    )


class _Said:
    """The words of one clause that gave no value."""

    def __init__(self, message: Message, clause: Clause, span: list[int], named: list[str], topic: list[str]) -> None:
        self.message, self.clause, self.span, self.named, self.topic = message, clause, span, named, topic
        self.tags = message.tags_in(span)
        self.unknown = sum(message.tags[i] <= _SAY_MORE for i in span)
        self.known = message.situation.known
        self.asked = [message.asked.name] if message.asked and message.situation.prompted else []
        self.unfinished = any(each.name not in self.known for each in message.form.fields)
        self.elsewhere = self.has("thing", "occasion")

    def has(self, *tags: Tag) -> bool:
        return not self.tags.isdisjoint(tags)

    def is_only(self, tags: Tags) -> bool:
        return all(self.message.tags[i] & (IDLE | tags) for i in self.span)

    def acts(self) -> set[Tag]:
        """The courtesies in the clause, and a wish to start."""
        acts = set(self.tags & _ACTS)
        if self.unknown > 2 or self.clause.asks or self.has("not", "past", "thing"):
            acts.discard("wait")
        if self.has("start") and not self.has("not", "past", "defer"):
            goes_on = self.message.situation.confirming and not self.unknown
            if goes_on or (self.unfinished and self.unknown <= 4):
                acts.add("start")
        return acts

    def is_just(self, acts: set[Tag]) -> bool:
        """Whether the acts are all that the clause says. A word or two may say what to start, or who is greeted."""
        if acts == {"start"}:
            about_a_field = self.has("request") and not self.tags.isdisjoint(self.message.form.cue_tags)
            return self.unknown <= (0 if self.clause.asks else 2) and not about_a_field
        if acts == {"greeting"} and self.message.has(self.span[0], "greeting") and not self.clause.asks:
            others = [tags for i in self.span if (tags := self.message.tags[i]).isdisjoint(IDLE | acts)]
            if len(others) <= 2 and all(not tags or "business" in tags for tags in others):
                return True  # "chào tiệm"
        return bool(acts) and not self.unknown and self.is_only(_AROUND_ACTS | acts)

    def asks_why(self) -> bool:
        """Whether it asks why a field, or the pending question, is needed."""
        if not self.has("why") or self.elsewhere or not self.message.form.fields:
            return False
        if self.named:
            return self.unknown <= 4 and not self.has("wrong", "defer")
        return bool(self.asked) and self.unknown <= (1 if self.has("need") else 0)

    def inquired(self) -> list[str]:
        """The fields whose stored value it asks for: those it names, a number of any kind, or everything."""
        held, fields = self.has("held"), self.message.form.fields
        requests = self.clause.asks or self.has("request") or (held and self.has("give", "neutral"))
        if not requests or self.elsewhere or self.has("change", "defer") or self.unknown > 3:
            return []
        if not held and names_an_owner(self.message, range(self.span[0], self.span[-1] + 1)):
            return []
        if self.named:
            return self.named if held or self._asks_for_own() else []
        if held and self.has("number") and self.unknown <= 1:
            phones = [each.name for each in fields if each.type == "phone"]
            return phones or [each.name for each in fields if each.type in ("cccd", "tax_code", "pattern")]
        everything = self.has("details") and not self.unknown and (held or self.tags >= {"self", "question"})
        return [each.name for each in fields if each.name in self.known] if everything else []

    def _asks_for_own(self) -> bool:
        """Whether it is just "what is my…?", of fields that are on file."""
        cue = next(filter(self.message.names_a_field, self.span))
        mine = "self" in self.message.tags_in(i for i in self.span if cue - 2 <= i < cue + 5)
        simple = self.has("question") and not self.unknown and not self.has("need", "business")
        return mine and simple and all(name in self.known for name in self.named)

    def disputed(self) -> list[str]:
        """The stored fields that it calls wrong: those it names, or after a bare "wrong" the latest."""
        message, situation = self.message, self.message.situation
        objects = self.has("wrong", "change") or self.tags >= {"not", "yes"} or (self.has("former") and self.named)
        is_given_up = self.tags >= {"number", "former", "defer"}  # "không dùng số cũ nữa"
        objects = objects or is_given_up
        if not objects or self.unknown > 2 or self.elsewhere or "occasion" in message.all_tags:
            return []
        keeps_it = self.has("not", "no") and self.has("change")
        in_general = self.has("supposed", "why") or (self.has("question") and not self.has("self"))
        of_others = self.has("bystander") or (self.has("other") and not self.has("wrong"))
        if keeps_it or in_general or of_others:
            return []
        if self.named:
            return [name for name in self.named if name in self.known]
        if (
            self.has("number")
            and (is_given_up or self.has("wrong"))
            and not any(each.types != ("name",) for each in message.candidates)
        ):
            numbers = [each for each in message.form.fields if each.type in DIGIT_TYPES and each.name in self.known]
            own = [each for each in numbers if not each.member] or numbers[:1]
            own = [each for each in own if each.type == "phone" or not is_given_up]
            if len(own) == 1 and (situation.confirming or self.has("self", "other", "of")):
                return [own[0].name]  # or that of the item that is named
        says_which = message.candidates or self.has("card") or message.all_tags & message.form.cue_tags
        bare = self.has("wrong") and not self.unknown and not situation.confirming and not says_which
        latest = [name for name in situation.recent[:1] if name in self.known] if bare else []
        names = [each.name for each in message.form.fields if each.type == "name"] if self.has("number") else []
        return [] if is_given_up else [name for name in latest if name not in names]

    def deferred(self) -> list[str]:
        """The fields that it puts off or withholds: those it names, else the topic, else the one asked for."""
        message = self.message
        if not self.unfinished or not (self.has("defer") or self._postpones()) or len(self.span) > _LONGEST:
            return []
        wonders = self.has("question", "why") and not self.has("self", "later", "defer")
        if wonders or (self.clause.asks and self.unknown > 1):
            return []
        if self.named:
            return [name for name in self.named if name not in self.known or name in self.asked]
        about_more = self.elsewhere or self.has("former") or self.unknown > 2 or self.tags & message.form.cue_tags
        about_the_file = self.has("held") and self.has("no") and self.unknown  # "I don't want to drop my application"
        if about_more or about_the_file or message.situation.confirming:
            return []
        if self.topic:
            return [name for name in self.topic if name not in self.known]
        may_be_the_answer = message.asked and message.asked.type == "text" and self.unknown
        return [] if may_be_the_answer else self.asked

    def _postpones(self) -> bool:
        """Whether it names a later time: alone, for giving something, or for a field."""
        if not self.has("later"):
            return False
        promises = self.has("give") or (bool(self.named) and not self.unknown)
        return self.is_only(frozenset({"later", "when"})) or (promises and not self.has("wait", "past"))


def spare_words(message: Message, used: set[int]) -> list[int]:
    """The words of the clauses that still say something."""
    kept: list[int] = []
    aside = {"wrong", "change", "above", "give", "neutral", "number", "details", "have", "not", "hedge", "new", "terms"}
    aside |= {"echo"}
    quiet = IDLE | aside if used or message.situation.confirming else IDLE | {"hedge"}
    for clause in message.clauses:
        span = [i for i in clause.span if i not in used]
        if used and len(span) == 1 and len(message.words[span[0]].text) == 1:
            continue  # the number of a list item
        asks = clause.asks and len(span) == len(clause.span)
        if any(
            message.tags[i].isdisjoint(IDLE if asks else quiet) and (asks or not used or not message.names_a_field(i))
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
        while len(run) > 1 and message.has(run[0], "and", "but"):
            run = run[1:]
        opening = message.gaps[run[0]].rpartition(" ")[2]
        opening = opening if run[0] == 0 or opening in ("[", "(", '"', "“", "#", "$") else ""
        parts.append(
            opening + message.quote(run[0], run[-1] + 1) + message.gaps[run[-1] + 1].partition(" ")[0].rstrip(",;:\n")
        )
    return " ".join(part if part[-1] in ".?!" or part is parts[-1] else part + "," for part in parts).strip()
