"""What is worth remembering about a customer, decided by rules over the language files' cues.

Words become *labels*, and a table of rules turns a clause's labels into a kind of note. Start at `taking`.

1. `cues` labels the phrases listed in `language/data/<code>.notes.yaml`, and `values` the numbers, codes and emails.
2. `clauses` takes the clauses from `ghinho.language`, and adds labels for each as a whole, such as "question".
3. `rules` gives each clause a verdict: its kind, its *topic* (a newer note on it supersedes this one), and whether
   it is *standing* (loaded on every turn).
4. `taking` joins neighbouring clauses into notes, in the customer's own words.

`retrieval.notes` reads the same labels through `relevance` (what two texts share, and which note a change replaces)
and `dates` (the days that a question names). A missed wording usually needs an entry in the YAML, and no rule.
"""

from ghinho.understanding.noting.taking import filed, quoted_note, take_notes

__all__ = ["filed", "quoted_note", "take_notes"]
