"""Notes about customers, and their indexes.

SQL is the only record. A customer's index is a copy in memory, extended as notes are added and built again when
their row in `note_versions` changes.

    store     every query
    cache     keeps the indexes of recent customers in step with SQL
    index     one customer's notes, keywords and vectors
"""
