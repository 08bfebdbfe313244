"""Reading a customer's message by rule.

Cues from the language files tag the words (`lexicon`, `message`, `neighbours`). Each field type offers
candidate spans (`spans`, `names`, `addresses`, `answers`). The tags around a candidate assign it to a field,
or negate or disown it (`context`, `owners`, `assignment`). The clauses left over say what else
the customer wants (`intents`, `handover`, `speaker`).
"""

from ghinho.understanding.reader import understand
from ghinho.understanding.reading import Reading, Situation

__all__ = ["Reading", "Situation", "understand"]
