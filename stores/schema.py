"""Opening a database and bringing it up to date.

A migration is a numbered file in `migrations/`, in SQLite's dialect. A released one is never edited.
"""

import re
import sqlite3
from contextlib import nullcontext
from pathlib import Path

from ghinho.errors import InvalidInput, StorageError, missing_extra
from ghinho.records import stamp
from ghinho.stores.changes import Changes
from ghinho.stores.database import Database
from ghinho.stores.roster import Roster
from ghinho.stores.sqlite import Sqlite
from ghinho.stores.threads import RESTATE
from ghinho.stores.upgrades import AFTER

MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("*.sql"))
LANGGRAPH_TABLES = {"checkpoints", "writes"}  # made just before the first migration
OLDEST_SQLITE = (3, 35)  # for RETURNING


def open_database(location: str | Path) -> Database:
    db = _connect(str(location))
    try:
        _version(db)  # refuses before a lock file is made
        # SQLite cannot turn its log on in a transaction. On Postgres, a refusal part-way must leave nothing.
        with db.lock("schema"), nullcontext() if isinstance(db, Sqlite) else db.transaction():
            done = _version(db)
            db.prepare()  # every time, as LangGraph's saver has migrations of its own
            if done < len(MIGRATIONS):
                _migrate(db, done)
    except BaseException:
        db.close()
        raise
    return db


def own_tables() -> list[str]:
    """The tables that the migrations create, each after those it refers to."""
    created = (table for path in MIGRATIONS for table in re.findall(r"CREATE TABLE (\w+)", path.read_text("utf-8")))
    return list(dict.fromkeys(created))


def _connect(location: str) -> Database:
    if location.startswith(("postgresql://", "postgres://")):
        try:
            from ghinho.stores.postgres import Postgres
        except ImportError as error:
            raise missing_extra("Postgres", "postgres") from error
        return Postgres(location)
    if "://" in location or "\0" in location or location in ("", ":memory:"):
        raise InvalidInput("the database must be a file's path or a postgresql:// URL")
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and ghinho needs {'.'.join(map(str, OLDEST_SQLITE))} "
            "or later. Use a newer Python build, or a postgresql:// URL"
        )
    return Sqlite(Path(location))


def _version(db: Database) -> int:
    """How many migrations have run. Only reads, so that a refused database stays untouched."""
    tables = db.tables()
    if "ghinho_migrations" not in tables:
        # A Postgres database is often shared, but a SQLite file with other tables was named by mistake.
        taken = sorted(tables - LANGGRAPH_TABLES if isinstance(db, Sqlite) else tables.intersection(own_tables()))
        if not taken and isinstance(db, Sqlite):  # a first open that was killed leaves LangGraph's tables, empty
            taken = [table for table in sorted(tables) if db.row(f"SELECT 1 FROM {table} LIMIT 1")]
        if taken:
            place = "file" if isinstance(db, Sqlite) else "database or schema"
            raise StorageError(
                f"{db.name} has another program's tables ({', '.join(taken[:3])}); give ghinho its own {place}"
            )
        return 0
    version: int = db.value("SELECT COUNT(*) FROM ghinho_migrations")
    if version > len(MIGRATIONS):
        raise StorageError(
            f"{db.name} was written by a newer ghinho (schema {version}; this one reads up to {len(MIGRATIONS)}). "
            "Upgrade ghinho to open it"
        )
    return version


def _migrate(db: Database, done: int) -> None:
    with db.transaction():
        db.execute("CREATE TABLE IF NOT EXISTS ghinho_migrations (name TEXT PRIMARY KEY, at TEXT NOT NULL)")
        for path in MIGRATIONS[done:]:
            for statement in re.sub(r"--.*", "", path.read_text("utf-8")).split(";"):
                if statement.strip():
                    db.execute(statement)
            if path.stem in AFTER:
                AFTER[path.stem](db)
            db.execute("INSERT INTO ghinho_migrations VALUES (?, ?)", path.stem, stamp())
        db.execute(RESTATE)  # last, as these read the newest schema
        Roster(db, Changes(db)).restate_all()
