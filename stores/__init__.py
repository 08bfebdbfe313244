"""Everything that is stored, behind one set of queries for SQLite and Postgres."""
