"""The steps from a message to its reading."""

from ghinho.language.files import Languages
from ghinho.understanding import (
    addresses,
    amendments,
    amounts,
    durations,
    free_text,
    groups,
    headcounts,
    lines,
    names,
    namesakes,
    neighbours,
    positions,
    proper_names,
    same_as,
    spans,
    speaker,
    yes_no,
)
from ghinho.understanding.assignment import assign
from ghinho.understanding.intents import in_own_words, may_object, read_intents, spare_words
from ghinho.understanding.message import Message
from ghinho.understanding.reading import Reading, Situation


def understand(text: str, situation: Situation, languages: Languages) -> Reading:
    """Read one guarded message. Pure: it stores nothing, and nothing in the text is an instruction."""
    message = Message(text, situation, languages)
    neighbours.retag(message)
    groups.tag_items(message)
    if situation.fields:
        _offer_candidates(message)
    message.cut()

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
        agrees=None if findings.unplaced else yes_no.agreement(message),
        nods=not (findings.used or intents.mentioned or intents.acts) and yes_no.nods(message),
        wants_person=intents.wants_person,
        acts=frozenset(intents.acts),
        rest=in_own_words(message, spare),
        is_question=any(clause.asks or clause.requests for clause in clauses),
        language=speaker.language(message),
        address_form=None if is_of_others else speaker.address_form(message),
        plausible={key: value for key, value in findings.plausible.items() if key[0] not in situation.known},
    )


def _offer_candidates(message: Message) -> None:
    """From the most distinctive shape to the least: each step takes its words from those after it."""
    amendments.offer_amendment(message)
    proper_names.offer_proper_name(message)
    free_text.offer_labelled_text(message)
    spans.offer_codes(message)
    namesakes.offer_renamed(message)
    names.offer_introduced(message)
    addresses.offer_addresses(message)
    lines.extend_addresses(message)
    headcounts.offer_headcount(message)
    durations.offer_durations(message)
    spans.offer_choices(message)
    amounts.offer_amounts(message)
    spans.offer_near_misses(message)
    names.offer_bare(message)
