"""The search behind `documents`, `lessons` and `gaps`. `notes` shares only `keywords`.

Rows are ranked by cosine plus BM25, and then a gate decides whether the best ones answer at all. The rows and their
indexes are in `ghinho.stores`.

Storing   `splitting` cuts a document into passages, and `keywords` gives each row's terms.
Reading   `reader` reads a message with `language/data/<code>.search.yaml` into a `Question` (`questions`), whose
          *subjects* are the things it is about. `spelling` gives it back its diacritics.
Ranking   `ranking` weighs the keyword and vector scores of the rows that the index finds.
Gating    `evidence` says whether a passage answers and what to quote, with `tables` for price lists.
          `paraphrases` says whether two questions are the same, for lessons and gaps.
"""
