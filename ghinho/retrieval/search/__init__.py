"""The search behind `documents`, `lessons` and `gaps`. `notes` shares only `keywords` and `vectors`.

Rows are ranked by cosine plus BM25, and then a gate decides whether the best ones answer at all. SQL is the only
record: the index is a copy in memory, which follows the table's version in `counters`.

Storing   `splitting` cuts a document into passages. `columns` stores each row's terms (`keywords`) and embeddings
          (`vectors`).
Reading   `lexicon` reads a message with `language/data/<code>.search.yaml` into a `Question` (`questions`), whose
          *subjects* are the things it is about. `spelling` gives it back its diacritics.
Ranking   `index` loads the table into `memory`, and ranks its rows.
Gating    `evidence` says whether a passage answers and what to quote, with `tables` for price lists.
          `paraphrases` says whether two questions are the same, for lessons and gaps.
"""
