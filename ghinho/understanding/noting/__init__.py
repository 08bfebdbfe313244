"""What is worth remembering about a customer, and what they take back. Start at `taking`.

1. `cues` labels the phrases listed in `language/data/<code>.notes.yaml`, and `values` the numbers, codes and emails.
2. `clauses` takes the clauses from `ghinho.language`, and adds labels for each as a whole, such as "question".
3. `kinds` asks the learned classifier, which reads words and labels, whether a clause is a note and of which kind.
4. `rules` gives a note its *topic* (a newer note on it supersedes this one), and says whether it is *standing*
   (loaded on every turn). `verdicts` weighs the two against each other.
5. `taking` joins neighbouring clauses into notes, in the customer's own words.

`retrieval.notes` reads the same labels through `relevance` (what two texts share, and which note a change replaces),
`retracting` (which note is taken back) and `dates` (the days that a question names). A missed wording needs examples
in `training/notes/`, and no rule.
"""

from ghinho.understanding.noting.taking import filed, quoted_note, retractions, take_notes

__all__ = ["filed", "quoted_note", "retractions", "take_notes"]
