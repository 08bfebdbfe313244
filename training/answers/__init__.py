"""The weights that choose an answer, and the counts that restore diacritics. All the data is model-written."""
