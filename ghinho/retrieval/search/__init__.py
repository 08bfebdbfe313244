"""The search behind `documents`, `lessons` and `gaps`. `notes` shares only `keywords`.

The rows and their indexes are in `ghinho.stores`.

Storing   `splitting` cuts a document into passages, `units` a passage into what is embedded and quoted, and
          `keywords` gives each row's terms.
Reading   `reader` reads a message with `language/data/<code>.search.yaml` into a `Question` (`questions`), whose
          *subjects* are the things it is about. `spelling` gives it back its diacritics.
Ranking   `ranking` finds rows by keywords and vectors. `shortlist` and `evidence` give their units features, `taught`
          does that for lessons, and `weights` turns features into chances.
Choosing  `topics` gathers the likeliest units into quotes, `pointing` finds the cells or clause asked for, and
          `doubts` keeps a near neighbour from being given as the answer.
          `paraphrases` says whether two questions are the same, for gaps and for lessons with few wordings.
"""
