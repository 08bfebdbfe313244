"""What talk about reminders does to the rest of a message's commands."""

from collections.abc import Sequence

from ghinho.dialogue.scene import Scene
from ghinho.understanding import Reading
from ghinho.understanding.commands import (
    Ask,
    AskForPerson,
    Command,
    Defer,
    Pause,
    Remember,
    ReportUrgent,
    Speak,
    Tell,
    TurnTo,
    Unclear,
    WantReminders,
    Withdraw,
    WithdrawConsent,
)
from ghinho.understanding.contact import is_only_a_wish, wish_for_reminders

_BESIDE_A_STOP = (Speak, Withdraw, WithdrawConsent, TurnTo, AskForPerson, ReportUrgent)


def with_wish(text: str, commands: Sequence[Command], reading: Reading, scene: Scene) -> tuple[list[Command], bool]:
    """The commands, and whether the message is set aside: a plain request to stop is a pause, and nothing else."""
    languages = scene.flow.languages
    if not (wish := wish_for_reminders(text, languages)) or _is_for_the_form(wish, reading):
        return list(commands), False
    if not wish.wanted and wish.is_sure and not (reading.values and reading.rest):
        beside = [each for each in commands if isinstance(each, _BESIDE_A_STOP)]
        return [*beside, *([] if any(not isinstance(it, Speak) for it in beside) else [Pause()]), wish], True
    kept: list[Command] = [each for each in commands if not isinstance(each, Unclear)]
    if is_only_a_wish(reading.rest or text, languages):  # no question, though a document may speak of it
        kept = [Tell(it.text) if isinstance(it, Ask) else it for it in kept if not isinstance(it, Remember)]
        if wish.wanted and all(isinstance(each, Speak | Tell | Defer) for each in kept):
            kept = [*(each for each in kept if not isinstance(each, Defer)), Pause()]
    return [*kept, wish], False


def _is_for_the_form(wish: WantReminders, reading: Reading) -> bool:
    """A doubtful stop that only gives a value or withholds a field, as "I don't want to send the photo" does."""
    return not (wish.is_sure or reading.rest) and bool(reading.values or reading.deferred & reading.mentioned)
