"""Copying a stopped database into an empty one, such as from SQLite to Postgres."""

from contextlib import closing
from pathlib import Path

from ghinho.errors import Conflict, InvalidInput
from ghinho.stores.checkpoints import Checkpoints, config_for
from ghinho.stores.database import Database, marks
from ghinho.stores.schema import open_database, own_tables

BATCH, FILES_BATCH = 2000, 8
_FILLED_ON_OPENING = ("counters", "ghinho_flows", "ghinho_searched_fields", "ghinho_changes")


def copy_database(source: Path, target: str) -> dict[str, int]:
    """All or nothing. Returns the rows copied, by table."""
    if not source.is_file():
        raise InvalidInput(f"there is no database file {source}")
    with closing(open_database(source)) as old, closing(open_database(target)) as new, new.transaction():
        if any(new.row(f"SELECT 1 FROM {table} LIMIT 1") for table in own_tables() if table not in _FILLED_ON_OPENING):
            raise Conflict(f"{new.name} already holds data; copy into an empty database")
        with old.transaction():  # a writer that was left running waits, instead of changing what is half copied
            for table in _FILLED_ON_OPENING:
                new.execute(f"DELETE FROM {table}")
            counts = {table: _copy_table(old, new, table) for table in own_tables()}
            for (thread_id,) in old.rows("SELECT id FROM threads"):
                if saved := Checkpoints(old).get_tuple(config_for(thread_id)):
                    Checkpoints(new).replace(thread_id, saved.checkpoint, saved.metadata)
    return {table: count for table, count in counts.items() if table not in _FILLED_ON_OPENING}


def _copy_table(old: Database, new: Database, table: str) -> int:
    count = 0
    with old.connection() as connection:
        cursor = connection.execute(f"SELECT * FROM {table}")
        while rows := cursor.fetchmany(FILES_BATCH if table == "ghinho_files" else BATCH):
            new.execute_many(f"INSERT INTO {table} VALUES ({marks(rows[0])})", rows)
            count += len(rows)
    if last_id := old.value("SELECT seq FROM sqlite_sequence WHERE name = ?", table):
        new.continue_ids(table, last_id)
    return count
