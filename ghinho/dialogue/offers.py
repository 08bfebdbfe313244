"""Values that were given while staff had the customer wait for their yes, which is asked for on hand-back."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.files import drop_the_earlier_card
from ghinho.dialogue.values import RECENT
from ghinho.flow.cards import card_field, filled_by_card
from ghinho.understanding.commands import BadValue, Defer, Dispute, No, OfferCard, ProbableValue, SetValue, Yes


def keep(draft: Draft) -> None:
    """Of a message to staff. A later value takes the place of an earlier one."""
    given = {name: value for each in draft.all(OfferCard) for name, value in each.values.items()}
    if given:  # a card, which is never mixed with an earlier one
        draft.set_dialogue(card={})
        _drop(draft, filled_by_card(draft.flow).values() if card_field(draft.flow) in draft.now.profile.offered else ())
    given |= {each.field: each.value for each in draft.commands if isinstance(each, ProbableValue | SetValue)}
    _set(draft, {**draft.now.profile.offered, **given})
    recent = list(dict.fromkeys([*given, *draft.dialogue.recent]))
    draft.set_dialogue(**vars(draft.dialogue.unasked()))
    draft.set_dialogue(
        requested=[name for name in draft.dialogue.requested if name not in given], recent=recent[:RECENT]
    )


def gather(draft: Draft) -> None:
    """On hand-back. A card that was still waiting joins the one read-back, and what the case cannot use goes."""
    _set(draft, {**draft.dialogue.card, **draft.now.profile.offered})
    draft.set_dialogue(card={}, requested=[], elsewhere=None)
    if (now := draft.now).case or now.is_final:
        _drop(draft, now.flow.fields.keys() - now.offer.keys() - now.progress.behind_consent)


def take_answer(draft: Draft) -> None:
    """Of any message to the agent. What it gives takes the place of what is on offer."""
    draft.set_dialogue(requested=[], elsewhere=None)
    if not (offered := draft.now.profile.offered):
        return
    if draft.withdrawn or draft.restarted or draft.consent is False:
        _drop(draft, offered)
    elif draft.before.is_offering and draft.answers("value"):
        _take_verdict(draft)
    _drop(draft, {each.field for each in draft.all(SetValue)})


def _take_verdict(draft: Draft) -> None:
    """A value that the answer corrects or disputes leaves the offer. The rest is asked about again, unless agreed."""
    shown, typed = draft.dialogue.shown, {each.field for each in draft.all(SetValue)}
    objected = {it.field for it in draft.commands if isinstance(it, SetValue | BadValue | Dispute | Defer)} & {*shown}
    left = {name: value for name, value in shown.items() if name not in objected}
    is_plain = not draft.has(ProbableValue) and not any(each.field in shown for each in draft.all(BadValue))
    is_agreed = draft.has(Yes) and not draft.has(No) and objected <= typed
    draft.offer_dropped = draft.has(No) and not objected and is_plain
    draft.reopened += [each.field for each in draft.all(Dispute) if each.field in objected - typed]
    drop_the_earlier_card(draft, left if is_agreed else {})
    rest = [each for each in draft.commands if not isinstance(each, Yes | No)]
    draft.commands = [*(SetValue(*each) for each in left.items() if is_agreed), *rest]
    _drop(draft, shown if is_agreed or draft.offer_dropped else objected)


def _drop(draft: Draft, names: Collection[str]) -> None:
    _set(draft, {name: value for name, value in draft.now.profile.offered.items() if name not in names})


def _set(draft: Draft, offered: Mapping[str, str]) -> None:
    if offered != draft.now.profile.offered:
        draft.set_profile(replace(draft.now.profile, offered=offered))
