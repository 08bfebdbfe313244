"""Turning what a message takes back into commands. It needs the customer's notes, which `understanding` cannot read."""

from collections.abc import Sequence

from langchain_core.messages import BaseMessage

from ghinho.language.files import Languages
from ghinho.records import Found, Note
from ghinho.retrieval.notes import Notes
from ghinho.understanding.commands import Ask, Command, Remember, Restart, Retract, Tell, Unclear
from ghinho.understanding.noting import retractions
from ghinho.understanding.noting.clauses import clauses
from ghinho.understanding.noting.retracting import are_one_matter, leaves_some


def with_retractions(
    commands: list[Command],
    text: str,
    earlier: Sequence[BaseMessage],
    store: Notes,
    customer_id: str,
    languages: Languages,
) -> list[Command]:
    """The commands as they were, unless the message takes back something that is noted, or asks that it not be."""
    found: list[Command] = []
    for retraction in retractions(text, languages):
        notes = store.retracted(customer_id, retraction, _last_exchange(earlier))
        if not are_one_matter(notes, languages):
            found.append(Retract(()))
        elif any(leaves_some(retraction, note, languages) for note in notes):  # so both are loaded, side by side
            found.append(Remember(Note(retraction, "constraint", standing=True)))
        elif notes:
            found.append(Retract(tuple(note.id for note in notes)))
    labels = {label for clause in clauses(text, languages) for label in clause.labels}
    asks = "question" in labels
    is_unnoted = "forgetting" in labels and not (found or asks or any(isinstance(each, Remember) for each in commands))
    if is_unnoted:  # there is nothing to forget, and nothing to search for
        return [each for each in commands if not isinstance(each, Tell | Unclear | Ask)]
    if not any(isinstance(each, Retract) for each in found):
        return [*commands, *found]
    explained = (Tell, Unclear, Restart) if asks else (Tell, Unclear, Restart, Ask)
    return [*(each for each in commands if not isinstance(each, explained)), *found]


def still_held(memories: list[Found], commands: Sequence[Command]) -> list[Found]:
    """Without the notes that this turn takes back, which are retired only when it commits."""
    retracted = {note_id for each in commands if isinstance(each, Retract) for note_id in each.note_ids}
    return [each for each in memories if each.kind == "profile" or each.id not in retracted]


def _last_exchange(messages: Sequence[BaseMessage]) -> str:
    """The customer's last message, and what was said in answer."""
    start = max((i for i, message in enumerate(messages) if message.type == "human"), default=len(messages))
    return " ".join(message.text for message in messages[start:])
