"""Finding what bears on a message: passages, lessons and notes.

`Documents`, `Lessons`, `Gaps` and `Notes` each extend a class of `ghinho.stores`, which has the SQL and the indexes,
with the reading of language, the ranking and the gates.
"""
