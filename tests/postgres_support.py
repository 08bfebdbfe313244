"""Looking at a Postgres database from outside ghinho."""

import psycopg
import pytest

from ghinho import StorageError
from ghinho.stores.schema import open_database


def sql(url, statement):
    with psycopg.connect(url, autocommit=True, client_encoding="UTF8") as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def relations(url):
    return sql(url, "SELECT relname FROM pg_class WHERE oid >= 16384 ORDER BY 1")


def refused(url, cause, given=None):
    before = relations(url)
    with pytest.raises(StorageError, match=cause):
        open_database(given or url)
    assert relations(url) == before


def locks_held(url):
    here = "(SELECT oid FROM pg_database WHERE datname = current_database())"
    return sql(url, f"SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND database = {here}")[0][0]
