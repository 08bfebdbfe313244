"""A value that is only probable, or that could be for two fields, is asked about before it is stored."""

from ghinho.dialogue.draft import Draft
from ghinho.dialogue.parts import Prompt
from ghinho.understanding.commands import No, ProbableValue, SetValue, Unplaced, Yes


def take_answer(draft: Draft) -> None:
    """A yes gives the values that were asked about, unless the same message gives others."""
    if draft.answers("value") and draft.has(Yes) and not draft.has(No) and not draft.before.is_offering:
        shown = draft.dialogue.shown.items()
        draft.commands = [*(SetValue(name, value) for name, value in shown), *draft.commands]


def ask(draft: Draft) -> None:
    """After the sure values are taken, and before a yes can confirm the old ones."""
    if draft.question or not draft.now.case:
        return
    probable = _news(draft, {each.field: each.value for each in draft.all(ProbableValue)})
    places = next((_news(draft, each.values) for each in draft.all(Unplaced)), {})
    if shown := probable or places:
        draft.question = Prompt("value" if probable or len(places) == 1 else "place", shown=shown)
        draft.set_dialogue(recent=list(shown))
        draft.refused = {name: why for name, why in draft.refused.items() if name not in shown}


def _news(draft: Draft, values: dict[str, str]) -> dict[str, str]:
    settled = {*draft.taken, *draft.corrected, *draft.progress.unwanted}
    return {name: value for name, value in values.items() if name not in settled and draft.now.known.get(name) != value}
