"""Which flow a message asks for. A flow's examples are compared with it by their subject, and then by meaning.

A wish that names nothing but a flow's subject starts it. Anything less only suggests it.
"""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ghinho.dialogue.scene import Scene
from ghinho.fields.numerals import numerals
from ghinho.flow import Flow
from ghinho.flow.cases import changeable, changeable_cases
from ghinho.flow.spec import variants
from ghinho.language.analysis import analyze
from ghinho.language.cues import DialogueCue, cued_words
from ghinho.language.labels import Act, Tags
from ghinho.language.languages import Languages
from ghinho.language.text import Word
from ghinho.understanding import Reading
from ghinho.understanding.commands import StartFlow, SuggestFlow

Likeness = Callable[[str, Sequence[str]], float]  # the best cosine of a text with some others; 0 with no embedder
ALIKE = 0.7
MOST_CLAUSES = 8
_GRAMMAR: Tags = frozenset({
    "self", "is", "this", "of", "and", "but", "article", "preposition", "pointing", "new", "when", "filler", "calling",
    "particle", "greeting", "thanks", "yes", "polite_yes", "have", "whether",
})  # fmt: skip


class Wish(NamedTuple):
    commands: Sequence[StartFlow | SuggestFlow] = ()
    others: Sequence["_Said"] = ()  # after a start, the message's other clauses

    @property
    def is_only_a_start(self) -> bool:
        return any(isinstance(each, StartFlow) for each in self.commands) and not any(it.subject for it in self.others)


class _Said(NamedTuple):
    text: str
    subject: list[Word]  # the words that say what it is about
    words: list[Word]  # those that could, when typed without diacritics
    wishes: bool
    asks: bool
    again: bool  # it states that something is to be done once more
    has_amount: bool  # so it is about their own case, even when it asks
    doubts: bool  # it denies, supposes, quotes, or tells of someone else


def wish_in(text: str, cues: Set[DialogueCue], scene: Scene, likeness: Likeness) -> Wish:
    forms = [flow for flow in scene.host.forms if flow is not scene.flow or scene.on_request or not scene.case]
    is_under_way = scene.case and scene.case.status == "open"
    if not (forms or is_under_way) or scene.handed_over or cues & {"status", "needs_staff"}:
        return Wish()
    said = list(_clauses(text, scene.host.languages))[:MOST_CLAUSES]
    if not forms:
        return _for_the_form_under_way(said, scene.flow)
    pending, suggested = scene.dialogue.pending, dict[Flow, bool]()
    for each in (each for each in said if not each.doubts):
        words = each.words if each.wishes or each.asks or each.again else each.subject
        shares = {flow: _share(words, flow) for flow in forms}
        best = [flow for flow in forms if shares[flow] == max(shares.values()) > 0]
        meant = [flow for flow in best if not _goes_beyond(each, flow)]
        is_named = max(shares.values()) == 1 and pending not in ("field", "change", "which")
        is_named = is_named and bool(each.subject)
        if len(meant) == 1 and not each.asks and (each.wishes or is_named or pending == "flow"):
            return Wish([StartFlow(meant[0].name)], [other for other in said if other is not each])
        if each.wishes and each.subject and not (meant or each.asks):
            cosines = {flow: likeness(each.text, _examples(flow)) for flow in forms}
            meant = [flow for flow in forms if cosines[flow] == max(cosines.values()) >= ALIKE]
            meant = meant or [flow for flow in best if _leads(each, flow)]
        for flow in (*meant, *best):
            is_wanted = each.wishes or each.has_amount or (each.again and not scene.dialogue.pending)
            suggested[flow] = suggested.get(flow, False) or (is_wanted and flow in meant)
    if not any(each.subject or each.doubts for each in said) and (unnamed := _unnamed(cues, scene, forms)):
        if len(unnamed) == 1 and not any(each.asks for each in said):
            return Wish([StartFlow(unnamed[0].name)])
        suggested = dict.fromkeys(unnamed, True)
    return Wish([SuggestFlow(flow.name, wanted) for flow, wanted in suggested.items() if _is_elsewhere(flow, scene)])


def _for_the_form_under_way(said: list[_Said], flow: Flow) -> Wish:
    """It starts unasked, but a wish for just what it does is still no question for the documents."""
    for each in said:
        if each.wishes and each.subject and not (each.asks or each.doubts or _goes_beyond(each, flow)):
            return Wish([StartFlow(flow.name)], [other for other in said if other is not each])
    return Wish()


def case_meant(text: str, act: Act, scene: Scene) -> Flow:
    """Whose case the act is about: the one named, the one in hand, or the latest undecided."""
    if act not in ("withdraw", "restart", "left") or scene.handed_over:
        return scene.flow
    cases = {flow: scene.profile.cases[flow.name] for flow in scene.host.forms if flow.name in scene.profile.cases}
    subject = [word for each in _clauses(text, scene.host.languages) for word in each.subject]

    def rank(flow: Flow) -> tuple[float, bool, bool, int]:
        is_live = cases[flow].is_undecided or (act == "left" and flow is scene.flow)
        return _share(subject, flow), is_live, flow is scene.flow, cases[flow].version

    return max(cases, key=rank, default=scene.flow)


def as_a_start(reading: Reading, wish: Wish, scene: Scene) -> Reading:
    """The reading without the wish itself, which needs no answer. A wish changes no case that is already submitted."""
    left = [each for each in wish.others if each.subject and each.text in reading.rest]
    rest, asks = ", ".join(each.text for each in left), any(each.asks for each in left)
    reading = replace(reading, rest=rest, is_question=asks, acts=reading.acts | {"start"}, disputed=frozenset())
    return replace(reading, values={}, refused={}) if scene.case and scene.case.status != "open" else reading


def _is_elsewhere(flow: Flow, scene: Scene) -> bool:
    """Whether there is anything to suggest: a case to open, or an unfinished one that is not being asked about."""
    case = changeable(flow, scene.profile)
    return not case or (case.status == "open" and not (flow is scene.flow and scene.dialogue.pending))


def _unnamed(cues: Set[DialogueCue], scene: Scene, forms: list[Flow]) -> list[Flow]:
    """The flows that a bare "go on" or "sign me up" can mean."""
    cases = changeable_cases(forms, scene.profile)
    unfinished = [flow for flow, case in cases.items() if case.status == "open"]
    if "goes_on" in cues:
        return [scene.flow] if scene.flow in unfinished else unfinished
    if "signing_up" not in cues or (scene.flow in unfinished and scene.dialogue.pending):
        return []
    return [flow for flow in forms if flow not in cases or flow in unfinished] or forms


def _examples(flow: Flow) -> list[str]:
    return [*flow.spec.starts_with, *variants(flow.spec.label)] or variants(flow.spec.purpose)


@lru_cache(maxsize=256)
def _subjects(flow: Flow) -> list[list[Word]]:
    subjects = ([word for each in _clauses(text, flow.languages) for word in each.subject] for text in _examples(flow))
    return list(filter(None, subjects))


def _share(words: list[Word], flow: Flow) -> float:
    """The largest share of an example's subject that the words hold."""
    return max((sum(_spells(words, [word]) for word in each) / len(each) for each in _subjects(flow)), default=0.0)


def _goes_beyond(said: _Said, flow: Flow) -> bool:
    """Whether the clause is about something that no example is."""
    known = [word for subject in _subjects(flow) for word in subject]
    return not all(_spells([word], known) for word in said.subject)


def _leads(said: _Said, flow: Flow) -> bool:
    """Whether what is wished for starts as an example's subject does, whatever is added to it."""
    before = [word for word in said.words if word.start <= said.subject[0].start]
    return any(_spells(before, subject[:1]) for subject in _subjects(flow))


def _spells(typed: list[Word], listed: list[Word]) -> bool:
    """Whether a typed word is a listed one. Without diacritics it matches any spelling."""
    return any(word.folded == each.folded and word.marks in ("", each.marks) for word in typed for each in listed)


def _clauses(text: str, languages: Languages) -> Iterator[_Said]:
    read = analyze(text, languages)
    wishes, idle = cued_words(read, languages, "wishes"), cued_words(read, languages, "signing_up", "goes_on", "light")
    amounts = list(numerals(languages).find(read.text, slang=True))
    counted = {i for i, word in enumerate(read.typed) if any(each.start <= word.start < each.end for each in amounts)}
    again = cued_words(read, languages, "again")
    idle |= counted | again
    for clause in read.clauses:
        span = [i for i in clause.span if i == clause.first or not read.typed[i].text.istitle() or read.text.istitle()]
        subject = [i for i in span if i not in wishes | idle and read.tags[i].isdisjoint(_GRAMMAR)]
        wisher = range(clause.first, min(wishes.intersection(clause.span), default=clause.last))
        is_of_another = any(read.tags[i] & {"other", "relation", "past"} for i in wisher)
        yield _Said(
            read.text[read.typed[clause.first].start : read.typed[clause.last - 1].end],
            [read.words[i] for i in subject],
            [read.words[i] for i in (subject if read.accented else span) if i not in wishes],
            wishes=not wishes.isdisjoint(clause.span),
            asks=clause.asks,
            again=not clause.asks and not again.isdisjoint(clause.span[1:]),
            has_amount=not counted.isdisjoint(clause.span),
            doubts=clause.denies or clause.supposes or clause.quotes or is_of_another,
        )
