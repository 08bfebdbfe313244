"""A marker that moves whenever anything that staff can see has changed, whichever process changed it."""

from ghinho.stores.database import Database

KEPT = 256


class Changes:
    def __init__(self, db: Database) -> None:
        self._db = db

    def note(self) -> None:
        """Call it in the transaction that makes a change. No two writers trim the same rows, so neither waits."""
        number = self._db.value("INSERT INTO ghinho_changes DEFAULT VALUES RETURNING id")
        if number % KEPT == 0:
            self._db.execute("DELETE FROM ghinho_changes WHERE id > ? AND id <= ?", number - 2 * KEPT, number - KEPT)

    def marker(self) -> str:
        """The count shows a change that was committed after a later one, and the counters follow the documents."""
        last = "(SELECT MAX(id) FROM ghinho_changes)"
        row = self._db.row(
            f"SELECT {last}, (SELECT COUNT(*) FROM ghinho_changes WHERE id > {last} - {KEPT}),"
            " (SELECT SUM(value) FROM counters)"
        )
        return "-".join(str(number or 0) for number in row or ())
