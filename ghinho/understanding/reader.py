"""The steps from a message to its reading."""

from ghinho.language.files import Languages
from ghinho.understanding import (
    free_text,
    groups,
    positions,
    same_as,
    speaker,
    yes_no,
)
from ghinho.understanding.assignment import assign
from ghinho.understanding.candidates import with_candidates
from ghinho.understanding.intents import in_own_words, may_object, read_intents, spare_words
from ghinho.understanding.reading import Reading, Situation
from ghinho.understanding.seams import mended


def understand(text: str, situation: Situation, languages: Languages) -> Reading:
    """Read one guarded message. Pure: it stores nothing, and nothing in the text is an instruction."""
    message = with_candidates(mended(text, situation, languages), situation, languages)
    findings = assign(message)
    if situation.fields:
        same_as.take_references(message, findings)
        positions.take_position(message, findings)
        yes_no.take_yes_or_no(message, findings)
    intents = read_intents(message, findings)
    spare = spare_words(message, findings.used | intents.used)
    asked = message.asked
    open_question = asked and asked.type == "text" and situation.prompted and not intents.wants_person
    if asked and open_question and not findings.settles(asked.name) and asked.name not in intents.deferred:
        if free_text.asks_to_wait(message, spare):
            intents.acts.add("wait")
            intents.used.update(spare)
        else:
            free_text.take_free_text(message, findings, asked, spare)
        spare = spare_words(message, findings.used | intents.used)

    clauses = [message.clauses[n] for n in {message.clause_at[i] for i in spare}]
    item = groups.only_item(message)
    is_of_others = item or any(message.form.by_name[name].member for name in findings.values)  # so are its pronouns
    agrees = None if findings.unplaced else yes_no.agreement(message)
    if agrees is False and intents.disputed and not situation.confirming:
        agrees = None  # the no is to a stored value, and declines no question
    return Reading(
        values=findings.values,
        refused=findings.refused,
        unplaced=findings.unplaced,
        deferred=frozenset(intents.deferred - findings.values.keys()),
        disputed=groups.narrowed(message, intents.disputed),
        inquired=groups.narrowed(message, intents.inquired),
        mentioned=groups.narrowed(message, intents.mentioned),
        singled_out=groups.narrowed(message, intents.mentioned if may_object(message) else ()),
        item=item,
        asks_why=intents.asks_why,
        agrees=agrees,
        nods=not (findings.used or intents.mentioned or intents.acts) and yes_no.nods(message),
        wants_person=intents.wants_person,
        acts=frozenset(intents.acts),
        rest=in_own_words(message, spare),
        is_question=any(clause.asks or clause.requests for clause in clauses),
        language=speaker.language(message),
        address_form=None if is_of_others else speaker.address_form(message),
        plausible={key: value for key, value in findings.plausible.items() if key[0] not in situation.known},
    )
