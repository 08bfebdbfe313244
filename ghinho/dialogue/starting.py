"""Which flow a message asks for. A flow's `starts_with` holds examples, compared by their subject and their meaning.

A wish that names nothing but the flow's subject starts it. Anything less only suggests it.
"""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from ghinho.dialogue.scene import Scene
from ghinho.fields.quantities import numerals
from ghinho.flow import Flow
from ghinho.flow.cases import changeable
from ghinho.flow.spec import variants
from ghinho.language.cues import DialogueCue, cue_spans
from ghinho.language.files import Languages
from ghinho.language.text import Word, fold
from ghinho.understanding import Reading
from ghinho.understanding.commands import StartFlow, SuggestFlow
from ghinho.understanding.noting.clauses import clauses
from ghinho.understanding.noting.cues import read

Likeness = Callable[[str, Sequence[str]], float]  # the best cosine of a text with some others; 0 with no embedder
ALIKE = 0.6
LONGEST = 1000  # characters read


class Wanted(NamedTuple):
    commands: list[StartFlow | SuggestFlow]
    others: list[str]  # after a start, the message's other clauses


class _Said(NamedTuple):
    text: str
    words: list[Word]
    subject: list[Word]  # those that say what it is about
    wishes: bool
    asks: bool
    doubts: bool


def wanted(text: str, cues: Set[DialogueCue], scene: Scene, likeness: Likeness) -> Wanted:
    forms = [flow for flow in scene.host.forms if flow.spec.starts_with or not _runs_by_itself(flow, scene)]
    if not forms or scene.handed_over or cues & {"withdraws", "pauses", "status", "needs_staff"}:
        return Wanted([], [])
    said = list(_clauses(text[:LONGEST], scene.host.languages))
    suggested: dict[str, bool] = {}
    for each in (each for each in said if not each.doubts):
        shares = {flow: _share(each, flow) for flow in forms}
        best = [flow for flow in forms if shares[flow] == max(shares.values()) > 0]
        is_whole = [flow for flow in best if not _beyond(each, flow)]
        is_request = each.wishes or not (each.asks or scene.dialogue.pending in ("field", "change", "which"))
        if is_request and not each.asks and len(is_whole) == 1:
            return Wanted([StartFlow(is_whole[0].name)], [other.text for other in said if other is not each])
        if each.wishes and each.subject and len(is_whole) != 1:
            cosines = {flow: likeness(each.text, _examples(flow)) for flow in forms}
            is_whole = is_whole or [flow for flow in forms if cosines[flow] == max(cosines.values()) >= ALIKE]
        for flow in dict.fromkeys([*is_whole, *best]):
            is_wished = each.wishes and (flow in is_whole or (shares[flow] >= 0.5 and not each.asks))
            suggested[flow.name] = suggested.get(flow.name, False) or is_wished
    if not any(each.subject or each.doubts for each in said) and (unnamed := _unnamed(cues, scene, forms)):
        if len(unnamed) == 1 and not any(each.asks for each in said):
            return Wanted([StartFlow(unnamed[0].name)], [])
        suggested |= {flow.name: True for flow in unnamed}
    return Wanted([SuggestFlow(name, wish) for name, wish in suggested.items() if _is_elsewhere(name, scene)], [])


def as_a_start(reading: Reading, wish: Wanted, scene: Scene) -> Reading:
    """The reading without the wish itself, which needs no answer. A wish changes no case that is already submitted."""
    rest = " ".join(clause for clause in wish.others if clause in reading.rest)
    asks = any(each.asks for each in _clauses(reading.rest, scene.flow.languages) if each.text in rest)
    reading = replace(reading, rest=rest, is_question=asks, acts=reading.acts | {"start"}, disputed=frozenset())
    return replace(reading, values={}, refused={}) if scene.case and scene.case.status != "open" else reading


def _runs_by_itself(flow: Flow, scene: Scene) -> bool:
    return flow is scene.flow and not scene.on_request and scene.case is not None


def _is_elsewhere(name: str, scene: Scene) -> bool:
    """Whether there is anything to suggest: a case to open, or an unfinished one that is not being asked about."""
    case = changeable(scene.host.served[name], scene.profile)
    return not case or (case.status == "open" and not (name == scene.flow.name and scene.dialogue.pending))


def _unnamed(cues: Set[DialogueCue], scene: Scene, forms: list[Flow]) -> list[Flow]:
    """The flows that a bare "go on" or "sign me up" can mean."""
    cases = {flow: changeable(flow, scene.profile) for flow in forms}
    unfinished = [flow for flow, case in cases.items() if case and case.status == "open"]
    if "goes_on" in cues:
        return [scene.flow] if scene.flow in unfinished else unfinished
    return [flow for flow, case in cases.items() if not case] or forms if "signing_up" in cues else []


def _examples(flow: Flow) -> list[str]:
    return [*flow.spec.starts_with, *variants(flow.spec.label)] or variants(flow.spec.purpose)


@lru_cache(maxsize=256)
def _subjects(flow: Flow) -> list[list[Word]]:
    subjects = ([word for each in _clauses(text, flow.languages) for word in each.subject] for text in _examples(flow))
    return list(filter(None, subjects))


def _share(said: _Said, flow: Flow) -> float:
    """The largest share of an example's subject that the clause has."""
    shares = (sum(_is_among(said.words, [word]) for word in subject) / len(subject) for subject in _subjects(flow))
    return max(shares, default=0.0)


def _beyond(said: _Said, flow: Flow) -> bool:
    """Whether the clause is about something that no example is."""
    known = [word for subject in _subjects(flow) for word in subject]
    return not all(_is_among([word], known) for word in said.subject)


def _is_among(typed: list[Word], listed: list[Word]) -> bool:
    return any(a.folded == b.folded and ("" in (a.marks, b.marks) or a.marks == b.marks) for a in typed for b in listed)


def _clauses(text: str, languages: Languages) -> Iterator[_Said]:
    reading = read(text, languages)
    wishes = cue_spans(text, languages, "wishes")
    amounts = [match.span() for match in numerals(languages).pattern.finditer(fold(text))]
    idle = [*wishes, *cue_spans(text, languages, "signing_up", "goes_on"), *amounts]
    for clause in clauses(text, languages):
        inside = [
            (w, t) for w, t in zip(reading.words, reading.telling, strict=True) if clause.start <= w.start < clause.end
        ]
        yield _Said(
            text[clause.start : clause.end],
            [word for word, _ in inside],
            [word for word, telling in inside if telling and not any(a <= word.start < b for a, b in idle)],
            any(clause.start <= start < clause.end for start, _ in wishes),
            "question" in clause.labels,
            bool(clause.labels & {"negation", "supposing", "other"}),
        )
