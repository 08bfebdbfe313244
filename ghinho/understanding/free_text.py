"""The value of a text field: after its label, or in answer to an open question."""

from itertools import takewhile

from ghinho.fields import Field
from ghinho.understanding.assignment import Findings, checked
from ghinho.understanding.form import field_tag
from ghinho.understanding.message import Candidate, Message
from ghinho.understanding.quoting import quoted_words

_LONGEST_NAME = 7  # words in lower case


def offer_labelled_text(message: Message) -> None:
    """Free text after its label and a colon or "is", up to the next label or line."""
    for field in message.form.fields:
        if field.type != "text" or field_tag(field) not in message.all_tags:
            continue
        cue = (
            max(i for i in range(len(message)) if field_tag(field) in message.tags[i])
            if any(field_tag(field) in tags for tags in message.tags)
            else len(message)
        )
        for first in range(cue + 1, min(cue + 6, len(message))):
            if ":" in message.gaps[first] or ("is" in message.tags[first - 1] and not message.breaks[first]):
                last = first
                while message.is_free(last) and not (
                    last > first and ("\n" in message.gaps[last] or _starts_another(message, last))
                ):
                    last += 1
                last = _trimmed(message, first, last)
                if last > first and not message.has_in(range(first, last), "question", "defer"):
                    message.offer(Candidate(("text",), first, last, message.quote(first, last), field.name))
                break
            if not message.is_plain(first):
                break


def _starts_another(message: Message, i: int) -> bool:
    return (message.breaks[i] or "and" in message.tags[i]) and any(
        message.names_a_field(j) for j in range(i, min(i + 3, len(message)))
    )


def _trimmed(message: Message, first: int, last: int) -> int:
    while last > first and message.has(last - 1, "particle", "thanks", "and"):
        last -= 1
    return last


def asks_to_wait(message: Message, spare: list[int]) -> bool:
    """Whether the words are "hold on" and the reason for it, and so no answer to an open question."""
    opening = next((i for i, tags in enumerate(message.tags) if tags.isdisjoint(("filler", "self", "yes"))), None)
    if opening is None or "wait" not in message.tags[opening] or any(clause.asks for clause in message.clauses):
        return False
    if not (message.closes(opening + 1) or message.tags[opening + 1] - {"is"}):
        return False  # "waiting makes me dizzy"
    clauses = (message.clauses[n] for n in {message.clause_at[i] for i in spare})
    return all(clause.has("wait", "later", "hedge", "give", "episode") for clause in clauses)


def _gives_no_name(message: Message, field: Field, told: list[int]) -> bool:
    """Whether a name was found and not taken, or the words open with a denial, a supposition or someone else."""
    if any(candidate.field == field.name for candidate in message.candidates):
        return True
    opening = [i for i in told if not message.has(i, "self", "filler", "polite_yes")][:1]
    return len(told) > 1 and message.has_in(opening, "not", "supposed", "other", "former", "hearsay")


def _is_a_sentence(message: Message, span: range) -> bool:
    """Whether the words are too many for a name, or have the speaker as their subject."""
    speaks = message.has(span.start, "self") and len(span) > 2 and not message.is_capitalized(span.start + 1)
    return speaks or sum(not message.is_capitalized(i) for i in span) > _LONGEST_NAME


def take_free_text(message: Message, findings: Findings, field: Field, spare: list[int]) -> None:
    """The statements that nothing else explains, in answer to an open question."""
    quoted = quoted_words(message)
    told = [
        i
        for i in spare
        if i not in quoted and ((not message.clause_of(i).asks and message.is_free(i)) or "value" in message.tags[i])
    ]
    if field.name in message.form.proper and _gives_no_name(message, field, told):
        return
    lead = list(takewhile(lambda i: message.has(i, "self", "business"), told))
    if message.has_in(lead, "business") and message.has_in(told[len(lead) :][:1], "is"):  # "our shop is…"
        del told[: len(lead)]
    while told and message.has(told[0], "particle", "polite_yes", "greeting", "is"):
        told.pop(0)
    last = next((i + 1 for n, i in enumerate(told) if n + 1 == len(told) or told[n + 1] != i + 1), 0)
    if told and (last := _trimmed(message, told[0], last)) > told[0]:
        if field.name in message.form.proper and _is_a_sentence(message, range(told[0], last)):
            return
        findings.record(field.name, checked(message, field, message.quote(told[0], last)))
        findings.used.update(range(told[0], last))
