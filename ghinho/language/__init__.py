"""One reading of language, shared by understanding, notes and search."""
