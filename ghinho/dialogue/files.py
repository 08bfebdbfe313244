"""An ID card's values wait for the customer's yes. Whatever else came with a message gets a word."""

from collections.abc import Iterator, Mapping

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.parts import Part, Prompt, Say
from ghinho.flow.cards import card_field, filled_by_card
from ghinho.understanding.commands import (
    BadValue,
    CannotGive,
    Defer,
    Dispute,
    No,
    OfferCard,
    Received,
    SetValue,
    Speak,
    Yes,
)

REFUSED_CARD = Received("refused_card")
_NOT_THE_FORMS = ("value", "place", "which", "person", "withdraw", "restart", "start", "tool")


def take_card(draft: Draft) -> None:
    """A value that the answer corrects or disputes leaves the offer. The rest is asked about again, unless agreed."""
    name, offered = card_field(draft.flow), draft.all(OfferCard)
    if not (offer := offered[0].values if offered else draft.dialogue.card):
        return
    is_void = name in draft.progress.behind_consent or draft.restarted or REFUSED_CARD in draft.commands
    if not (draft.now.case and name and name in offer) or is_void:
        draft.set_dialogue(card={})
        return
    typed = {each.field for each in draft.all(SetValue)}
    objected = {it.field for it in draft.commands if isinstance(it, SetValue | BadValue | Dispute)} & offer.keys()
    left = {field: value for field, value in offer.items() if field not in objected and field in draft.flow.fields}
    is_an_answer = draft.answers("card") and not offered
    is_agreed = is_an_answer and draft.has(Yes) and not draft.has(No) and objected <= typed
    is_refused = name not in left or Defer(name) in draft.commands or (draft.has(No) and not objected)
    has_no_values = left.keys() == {name}
    if (is_an_answer and is_refused) or (has_no_values and not is_agreed and (draft.has(BadValue) or not offered)):
        draft.card_dropped, left = True, {}
        draft.commands = [*(each for each in draft.commands if each != Dispute(name)), Defer(name)]
    elif is_agreed or has_no_values:
        drop_the_earlier_card(draft, left)
        draft.commands, left = [*(SetValue(*each) for each in left.items()), *draft.commands], {}
    draft.set_dialogue(card=left if name in left else {})
    draft.reopened += [each.field for each in draft.all(Dispute) if left and each.field in objected - typed]
    if offered and left:
        draft.question = draft.question or Prompt("card", shown=left)


def drop_the_earlier_card(draft: Draft, agreed: Mapping[str, str]) -> None:
    """When the agreed card is another person's than the one on file, what it does not replace of that one goes."""
    name, case, parts = card_field(draft.flow), draft.now.case, filled_by_card(draft.flow)
    facts = {**draft.now.profile.facts, **case.facts} if case else {}
    who = parts.get("number") or parts.get("name")
    if not (name and name in agreed and name in facts and who and who in agreed.keys() & facts.keys()):
        return
    replaced = {*agreed, *(each.field for each in draft.all(SetValue))}
    for field in parts.values() if agreed[who] != facts[who].value else ():
        if field in facts and field not in replaced and facts[field].source == facts[name].source:
            draft.set_value(field, None)
            draft.reopened.append(field)


def take_lack_of_card(draft: Draft) -> None:
    """Asked for the photo, "I don't have my CCCD here" is about the photo. The number may be known by heart."""
    name, number = card_field(draft.flow), filled_by_card(draft.flow).get("number") if draft.flow.takes_files else None
    if name and number and draft.dialogue.asked == name and not draft.dialogue.changing:
        lacks = [it for it in draft.commands if isinstance(it, Defer | CannotGive) and it.field in (name, number)]
        draft.commands = [*(each for each in draft.commands if each not in lacks), *([Defer(name)] if lacks else [])]


def go_on_by_typing(draft: Draft) -> None:
    """An answer in place of the photo passes over it. A required card is met once its number is typed."""
    name, dialogue, case = card_field(draft.flow), draft.dialogue, draft.now.case
    if not (name and case and name in draft.progress.missing) or dialogue.card:
        return
    is_passed_over = dialogue.asked == name and bool(draft.taken) and not draft.has(Received)
    if not (is_passed_over or name in dialogue.deferred or Defer(name) in draft.commands):
        return
    if name in draft.progress.optional or filled_by_card(draft.flow).get("number") in draft.now.known:
        if name not in draft.progress.optional or Defer(name) not in draft.commands:  # else `put_off` says so
            draft.set_case(skipped=(*case.skipped, name))
    elif is_passed_over and name not in dialogue.deferred:
        draft.set_dialogue(deferred=[*dialogue.deferred, name])


def ask_again(draft: Draft) -> None:
    """A sticker or a stray file answers nothing, so the question stands. The form repeats its own anyway."""
    pending = draft.dialogue.pending
    if pending and pending in _NOT_THE_FORMS and has_only_strays(draft):
        draft.question = Prompt(pending, shown=draft.dialogue.shown)


def has_only_strays(draft: Draft) -> bool:
    return draft.has(Received) and all(isinstance(each, Received | Speak) for each in draft.commands)


def on_files(draft: Draft) -> Iterator[Part]:
    if draft.card_dropped:
        yield Say("card_dropped")
    verdicts = dict.fromkeys(each.verdict for each in draft.all(Received))
    has_a_card = draft.has(OfferCard) or draft.dialogue.card or REFUSED_CARD in draft.commands
    for verdict in verdicts:
        if has_a_card and verdict in ("unreadable", "unasked"):  # most likely the card's other side
            yield from [Say("file_one_side")] if verdict == "unreadable" or "unreadable" not in verdicts else []
        elif verdict != "sticker" or (has_only_strays(draft) and len(verdicts) == 1):
            yield Say(f"file_{verdict}")
