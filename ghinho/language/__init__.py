"""One reading of language, shared by understanding, notes and search. Start at `analysis`.

Loading   `files` reads the language files into `languages`. `format` says what they may hold, with the list names
          in `labels`, and `first_release` maps older files onto it.
Reading   `text` finds words and phrases, and `lexicon` says what each may mean. `tokens` spells and tags a text's
          words, `clauses` cuts it, and `analysis` caches both. `cues` says what it does in the dialogue.
"""
