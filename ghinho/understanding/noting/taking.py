"""Turning a message into notes in the customer's own words."""

import re
from dataclasses import dataclass, replace

from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.records import Note
from ghinho.understanding.noting.clauses import LabelledClause, clauses
from ghinho.understanding.noting.relevance import gist
from ghinho.understanding.noting.rules import KINDS, Verdict, judge

MOST_NOTES = 6  # from one message
LONGEST_NOTE = 400  # characters
LONGEST_QUOTE = 1_000
LONGEST_BACKGROUND = 160  # characters of other sentences that may lead up to a note
_VALUES = frozenset({"phone_number", "email_address", "house_number", "size"})
_DEALINGS = frozenset(
    {"service", "trade", "past", "suffered", "fault", "lingering", "thing", "reference_number", "subject:money"}
)


@dataclass
class _Run:
    """Neighbouring clauses that belong in one note."""

    start: int
    end: int
    labels: frozenset[str]
    verdict: Verdict | None


def take_notes(text: str, languages: Languages) -> list[Note]:
    """What one guarded message leaves to remember. Small talk, plain questions and others' tastes leave nothing."""
    text = clean(text)
    notes = [
        Note(_clipped(text[run.start : run.end]), *run.verdict)
        for run in _runs(clauses(text, languages))
        if run.verdict
    ]
    notes = list(dict.fromkeys(notes))
    kept = sorted(notes, key=lambda note: (not note.standing, note.topic is None))[:MOST_NOTES]
    return [note for note in notes if note in kept]


def quoted_note(quote: str, kind: str, text: str, languages: Languages) -> Note | None:
    """A chat model's proposal, if it quotes the message and is neither small talk nor a bare question."""
    text, quote = " ".join(clean(text).split()), " ".join(clean(quote).split())
    found = quote and re.search(rf"(?<!\w){re.escape(quote[:LONGEST_QUOTE])}(?!\w)", text, re.IGNORECASE)
    if kind not in KINDS or not found or len(quote) > LONGEST_QUOTE:
        return None
    start, end = found.span()
    quoted = [clause for clause in clauses(text, languages) if clause.start < end and start < clause.end]
    quote = _clipped(text[start:end])
    verdict = _judge_together(quoted)
    if not gist(quote, languages).words:
        return None
    if verdict is None:
        return None if all(map(_is_aside, quoted)) else Note(quote, KINDS[kind])
    # A topic retires older notes, so the rules grant it, and only to a quote that holds the value.
    own = _judge_together(clauses(quote, languages))
    return Note(quote, *verdict) if own == verdict and (verdict.topic or verdict.standing) else Note(quote, KINDS[kind])


def filed(note: Note, languages: Languages) -> Note:
    """A note that the company wrote, marked as standing if it is. It is about the customer without saying "I"."""
    verdicts = [judge(clause.labels | {"self"}) for clause in clauses(note.text, languages)]
    kinds = {verdict.kind for verdict in verdicts if verdict and verdict.standing}
    return replace(note, standing=bool(kinds), topic="tier" if kinds == {"tier"} and len(verdicts) == 1 else None)


def _judge_together(found: list[LabelledClause]) -> Verdict | None:
    return judge(frozenset().union(*(clause.labels for clause in found)))


def _runs(found: list[LabelledClause]) -> list[_Run]:
    runs: list[_Run] = []
    run = None  # the one that the next clause may join
    for position, clause in enumerate(found):
        verdict = judge(clause.labels)
        if (verdict is None and _is_aside(clause)) or _is_outdated(clause, found[max(position - 1, 0) : position + 2]):
            run = None
        elif run and _belongs(clause, verdict, run):
            run.end, run.labels = clause.end, run.labels | clause.labels
            run.verdict = _joined(run, verdict)
        else:
            run = _Run(clause.start, clause.end, clause.labels, verdict)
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


def _belongs(clause: LabelledClause, verdict: Verdict | None, run: _Run) -> bool:
    if clause.end - run.start > LONGEST_NOTE:
        return False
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


def _joined(run: _Run, added: Verdict | None) -> Verdict | None:
    """The verdict on a run that has just grown. What stands alone keeps its kind, though it may gain an owner."""
    together = judge(run.labels)
    firm = next((verdict for verdict in (run.verdict, added) if verdict and _stands_alone(verdict)), None)
    if firm and not (run.verdict is None and together and together.kind == firm.kind):
        return firm
    return together or run.verdict or added


def _clipped(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= LONGEST_NOTE else text[: LONGEST_NOTE - 1].rsplit(" ", 1)[0] + "…"
