"""Turning a message into notes in the customer's own words."""

import re
from dataclasses import dataclass, replace

from ghinho.language.analysis import per_text
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.records import Note
from ghinho.understanding.noting.clauses import LabelledClause, clauses
from ghinho.understanding.noting.cues import positions, read
from ghinho.understanding.noting.kinds import KINDS
from ghinho.understanding.noting.relevance import gist
from ghinho.understanding.noting.retracting import points_at_the_clause_before
from ghinho.understanding.noting.rules import CONTACT_TOPICS, Verdict, judge
from ghinho.understanding.noting.verdicts import Weighed, weigh

MOST_NOTES = 6  # from one message
LONGEST_NOTE = 400  # characters
LONGEST_QUOTE = 1_000
LONGEST_BACKGROUND = 160  # characters of other sentences that may lead up to a note
_VALUES = frozenset({"phone_number", "email_address", "house_number", "size"})
_DEALINGS = frozenset(
    {"service", "trade", "past", "suffered", "fault", "lingering", "thing", "reference_number", "subject:money"}
)


@dataclass(frozen=True)
class _Run:
    """Neighbouring clauses that belong in one note."""

    start: int
    end: int
    labels: frozenset[str]
    verdict: Verdict | None
    retracts: bool
    unasserted: bool


def take_notes(text: str, languages: Languages) -> list[Note]:
    """What one guarded message leaves to remember. Only what the customer asserts of themself or of us counts."""
    text = clean(text)
    notes = [Note(_clipped(text[run.start : run.end]), *run.verdict) for run in _runs(text, languages) if run.verdict]
    notes = [note for note in dict.fromkeys(notes) if not _only_names_someone(note.text, languages)]
    kept = sorted(notes, key=lambda note: (not note.standing, note.topic is None))[:MOST_NOTES]
    return [note for note in notes if note in kept]


def quoted_note(quote: str, kind: str, text: str, languages: Languages) -> Note | None:
    """A chat model's proposal, if it quotes the message and asserts something of the customer's own."""
    text, quote = " ".join(clean(text).split()), " ".join(clean(quote).split())
    found = quote and re.search(rf"(?<!\w){re.escape(quote[:LONGEST_QUOTE])}(?!\w)", text, re.IGNORECASE)
    if kind not in KINDS or not found or len(quote) > LONGEST_QUOTE:
        return None
    start, end = found.span()
    quoted = [clause for clause in clauses(text, languages) if clause.start < end and start < clause.end]
    quote = _clipped(text[start:end])
    if not quoted or not gist(quote, languages).words:
        return None
    if any(run.retracts and run.start < end and start < run.end for run in _runs(text, languages)):
        return None
    verdict, retracts, unasserted = weigh(text[quoted[0].start : quoted[-1].end], _labels(quoted))
    if verdict is None:
        return None if retracts or unasserted or all(map(_is_aside, quoted)) else Note(quote, KINDS[kind])
    # A topic retires older notes, so the rules grant it, and only to a quote that holds the value.
    own = weigh(quote, _labels(clauses(quote, languages))).verdict
    return Note(quote, *verdict) if own == verdict and (verdict.topic or verdict.standing) else Note(quote, KINDS[kind])


def retractions(text: str, languages: Languages) -> list[str]:
    """The parts of a message that take back something said before."""
    text = clean(text)
    return [_clipped(text[run.start : run.end]) for run in _runs(text, languages) if run.retracts]


def filed(note: Note, languages: Languages) -> Note:
    """A note that the company wrote, with its standing and topic. It is about the customer without saying "I"."""
    found = clauses(note.text, languages)
    verdicts = [judge(clause.labels | {"self"}) for clause in found]
    if kinds := {verdict.kind for verdict in verdicts if verdict and verdict.standing}:
        return replace(note, standing=True, topic="tier" if kinds == {"tier"} and len(verdicts) == 1 else None)
    # A later note retires all of this one, so it must hold one current value and nothing else.
    labels = _labels(found) | {"self"}
    whole = judge(labels)
    topics = {verdict.topic for verdict in (whole, *verdicts) if verdict}
    is_one_matter = len(topics) == 1 and sum(clause.opens_sentence for clause in found) == 1
    is_current = labels.isdisjoint(("former", "grievance", "fault", "promise", "reference_number"))
    topic = topics.pop() if is_one_matter and is_current else None
    return replace(note, standing=False, topic=topic if topic and topic.startswith(CONTACT_TOPICS) else None)


def _only_names_someone(text: str, languages: Languages) -> bool:
    """As "my wife" does, when it is all that is left beside her name and number."""
    labelling = read(text, languages)
    people = positions(match for match in labelling.matches if match.label.startswith(("other", "owner", "self")))
    return len(people) == len(labelling.words)


def _labels(found: list[LabelledClause]) -> frozenset[str]:
    return frozenset().union(*(clause.labels for clause in found))


@per_text
def _runs(text: str, languages: Languages) -> list[_Run]:
    found, runs = clauses(text, languages), list[_Run]()
    run = None  # the one that the next clause may join
    for position, clause in enumerate(found):
        own = _Run(clause.start, clause.end, clause.labels, *weigh(text[clause.start : clause.end], clause.labels))
        if _is_outdated(clause, found[max(position - 1, 0) : position + 2]):
            run = None
        elif own.retracts:
            follows = runs and position and runs[-1].end == found[position - 1].end
            if follows and points_at_the_clause_before(text[own.start : own.end], languages):
                own = replace(own, start=runs.pop().start)
            runs.append(own)
            run = None
        elif own.verdict is None and not own.unasserted and _is_aside(clause):
            run = None
        elif run and _belongs(clause, own, run):
            run = runs[-1] = _joined(text, run, own)
        else:
            run = own
            runs.append(run)
    return runs


def _is_aside(clause: LabelledClause) -> bool:
    """Small talk, someone else's taste, or a question that names no order."""
    labels = clause.labels
    return (
        "chat" in labels or {"other", "liking"} <= labels or ("question" in labels and "reference_number" not in labels)
    )


def _is_outdated(clause: LabelledClause, around: list[LabelledClause]) -> bool:
    """It gives an old value next to the new one, and would keep the old one in the context."""
    values = clause.labels & _VALUES
    return "former" in clause.labels and any(values & other.labels and "former" not in other.labels for other in around)


def _belongs(clause: LabelledClause, own: _Run, run: _Run) -> bool:
    verdict = own.verdict
    if clause.end - run.start > LONGEST_NOTE or (own.unasserted and not run.unasserted):
        return False
    if run.unasserted:  # a story goes on until the customer turns to themself or to us
        return not (verdict and ("self" in clause.labels or "contrast" in clause.labels or _stands_alone(verdict)))
    if run.verdict is None:
        if "empty" in run.labels and run.labels & {"passing", "courtesy"} and not run.labels & {"wordy", "subject"}:
            return False  # a greeting
        return not clause.opens_sentence or run.end - run.start <= LONGEST_BACKGROUND
    if verdict is None:
        return True
    if "reference_number" in clause.labels and "reference_number" in run.labels:
        return False  # one order a note
    if verdict == run.verdict or not (_stands_alone(verdict) or _stands_alone(run.verdict)):
        return True
    # What is replaced or always loaded takes in only the loose remarks of its own sentence. A trouble that names
    # no dealing is one of those: it gives the reason ("come early, nobody answers at noon").
    loose, labels = (run.verdict, run.labels) if _stands_alone(verdict) else (verdict, clause.labels)
    remark = loose.kind in ("fact", "preference") or (loose.kind == "complaint" and labels.isdisjoint(_DEALINGS))
    return remark and not _stands_alone(loose) and not clause.opens_sentence


def _stands_alone(verdict: Verdict) -> bool:
    return verdict.standing or verdict.topic is not None


def _joined(text: str, run: _Run, added: _Run) -> _Run:
    """The run with one more clause. What stands alone keeps its kind, though it may gain an owner."""
    labels = run.labels | added.labels
    together = weigh(text[run.start : added.end], labels)
    firm = next((verdict for verdict in (run.verdict, added.verdict) if verdict and _stands_alone(verdict)), None)
    if run.unasserted or (together.unasserted and not firm and not run.verdict):
        together = Weighed(unasserted=True)
    elif firm and not (run.verdict is None and together.verdict and together.verdict.kind == firm.kind):
        together = Weighed(firm)
    elif together.verdict is None and (kept := run.verdict or added.verdict):
        together = Weighed(kept)
    return _Run(run.start, added.end, labels, *together)


def _clipped(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_NOTE else text[: LONGEST_NOTE - 1].rsplit(" ", 1)[0] + "…"
