"""LangGraph's saver, on tables of ghinho's own.

Its table names are fixed, so two LangGraph applications in one schema would read and delete each other's threads.
"""

import re
from functools import lru_cache
from typing import Any, Self

import psycopg
from langgraph.checkpoint.postgres import PostgresSaver

_CREATED = re.findall(
    r"CREATE (?:TABLE|(?:UNIQUE )?INDEX)(?: CONCURRENTLY)?(?: IF NOT EXISTS)? (\w+)", " ".join(PostgresSaver.MIGRATIONS)
)
_NAMES = re.compile(rf"\b({'|'.join(_CREATED)})\b")
_FIRST_RELEASE_CHECKPOINTS = ("checkpoints", "checkpoint_blobs", "checkpoint_writes")
_FIRST_RELEASE_SORTED = (
    "customers",
    "threads",
    "turns",
    "facts",
    "notes",
    "documents",
    "lessons",
    "gaps",
    "events",
    "note_versions",
    "passages",
)


@lru_cache(maxsize=1024)
def _renamed(sql: str) -> str:
    """An index is not built concurrently, so that a whole upgrade is one transaction."""
    return _NAMES.sub(r"ghinho_\1", sql).replace("INDEX CONCURRENTLY", "INDEX")


class RenamingCursor(psycopg.Cursor[Any]):
    def execute(self, query: Any, *arguments: Any, **options: Any) -> Self:
        return super().execute(_renamed(query) if isinstance(query, str) else query, *arguments, **options)

    def executemany(self, query: Any, *arguments: Any, **options: Any) -> None:
        super().executemany(_renamed(query) if isinstance(query, str) else query, *arguments, **options)


def set_up(connection: psycopg.Connection[Any], tables: set[str]) -> None:
    """Apply the saver's new migrations. With none it only reads, and so needs no right to create."""
    is_apart = "ghinho_checkpoint_migrations" in tables
    with psycopg.Cursor(connection) as plain:
        if is_apart:
            [(done,)] = plain.execute("SELECT COUNT(*) FROM ghinho_checkpoint_migrations")
            if done >= len(PostgresSaver.MIGRATIONS):
                return
        PostgresSaver(connection).setup()
        if not is_apart and "ghinho_migrations" in tables:
            _move_checkpoints(plain)
            _sort_by_code_point(plain)


def _move_checkpoints(cursor: psycopg.Cursor[Any]) -> None:
    """The first release used LangGraph's names. Those tables stay, as another application may be using them."""
    for table in _FIRST_RELEASE_CHECKPOINTS:
        columns = ", ".join(_columns(cursor, table).keys() & _columns(cursor, f"ghinho_{table}").keys())
        cursor.execute(
            f"WITH moved AS (DELETE FROM {table} WHERE thread_id IN (SELECT id FROM threads) RETURNING {columns})"
            f" INSERT INTO ghinho_{table} ({columns}) SELECT * FROM moved"
        )


def _sort_by_code_point(cursor: psycopg.Cursor[Any]) -> None:
    """The first release's columns took the database's collation. This rebuilds their indexes, not their tables."""
    if cursor.execute("SELECT 'B' < 'a'").fetchone() == (True,):
        return
    for table in _FIRST_RELEASE_SORTED:
        texts = [name for name, kind in _columns(cursor, table).items() if kind == "text"]
        try:
            with cursor.connection.transaction():
                changes = ", ".join(f'ALTER {name} TYPE TEXT COLLATE "C"' for name in texts)
                cursor.execute(f"ALTER TABLE {table} {changes}")
        except psycopg.errors.FeatureNotSupported:  # the owner has a view on it, so it keeps the order that it had
            continue


def _columns(cursor: psycopg.Cursor[Any], table: str) -> dict[str, str]:
    query = """SELECT quote_ident(attname), atttypid::regtype::text FROM pg_attribute
        WHERE attrelid = %s::regclass AND attnum > 0 AND NOT attisdropped"""
    return dict(cursor.execute(query, (table,)).fetchall())
