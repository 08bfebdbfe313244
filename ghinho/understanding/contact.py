"""Whether a message asks us to stop writing first, or to do so again."""

from ghinho.language.languages import Languages
from ghinho.understanding.commands import WantReminders
from ghinho.understanding.learned import classifier
from ghinho.understanding.learned.features import with_grammar

POSSIBLE = 0.1  # a reminder that is not sent costs little, and one that was refused costs a customer
SURE = 0.8


def wish_for_reminders(text: str, languages: Languages) -> WantReminders | None:
    chances = classifier("contact").chances(with_grammar(text, languages))
    if chances["remind"] >= SURE:
        return WantReminders(True, is_sure=True)
    return WantReminders(False, chances["stop"] >= SURE) if chances["stop"] >= POSSIBLE else None
