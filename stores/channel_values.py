"""What one channel keeps, shared by every replica."""

from contextlib import AbstractContextManager

from ghinho.stores.database import Database


class ChannelValues:
    def __init__(self, db: Database, channel: str) -> None:
        self._db, self._channel = db, channel

    def get(self, key: str) -> str | None:
        value: str | None = self._db.value("SELECT value FROM ghinho_channel_values WHERE name = ?", self._name(key))
        return value

    def set(self, key: str, value: str) -> None:
        """It is committed when this returns."""
        query = (
            "INSERT INTO ghinho_channel_values VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
        )
        self._db.execute(query, self._name(key), value)

    def lock(self, key: str) -> AbstractContextManager[None]:
        """Exclude other threads and replicas. Hold it briefly, and take no other inside it."""
        return self._db.lock(f"channel\n{self._name(key)}")  # no customer's id has a line break

    def _name(self, key: str) -> str:
        return f"{self._channel}:{key}"
