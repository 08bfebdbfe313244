"""Reading a customer's message by rule, with a classifier for the words that no rule knows.

Start at `reader`: its `understand` takes a `Situation` and returns a `Reading` (both in `reading`), in four steps.

1. Take the tagged words (`message`) from `ghinho.language.analysis`, and add the names of the flow's fields
   (`form`). A word's `neighbours` can overrule its tags.
2. Offer candidates, the spans that could be values: codes and choices (`spans`), `dates`, `amounts`, names
   (`names`, `name_runs`), and addresses (`addresses`, `address_words`, and `lines` for a pasted form).
3. Give each candidate to a field or to none (`assignment`), by the words around it (`mentions`), whose it is
   (`owners`) and how sure it is that it is meant (`certainty`). Then take the values with no shape of their own
   (`yes_no`, `free_text`, `same_as`, `positions`).
4. Read what else the customer wants from the clauses left over (`intents`, `handover`), and their language and
   what they call themself (`speaker`).
"""

from ghinho.understanding.reader import understand
from ghinho.understanding.reading import Reading, Situation

__all__ = ["Reading", "Situation", "understand"]
