from contextlib import closing
from types import SimpleNamespace

import pytest

from ghinho.stores import database, sqlite
from ghinho.stores.schema import open_database


def test_items_are_made_outside_transactions_and_earlier_ones_outlive_a_failure(db, monkeypatch):
    monkeypatch.setattr(db, "burst_seconds", 0)

    def items():
        for number in range(database.READ_AHEAD + 5):
            assert not getattr(db._local, "writing", False)
            yield number

    def write(number):
        db.execute("INSERT INTO customers (id, active_at) VALUES (?, '')", str(number))
        return 1 / (database.READ_AHEAD + 2 - number)

    with pytest.raises(ZeroDivisionError):
        db.write_each(items(), write)
    assert db.value("SELECT COUNT(*) FROM customers") == database.READ_AHEAD + 2
    assert db.write_each("ab", str.upper) == ["A", "B"]


def test_on_sqlite_each_burst_is_followed_by_as_long_a_rest(tmp_path, monkeypatch):
    now, spans = [0.0], []

    def spend(what, seconds):
        spans.append((what, seconds))
        now[0] += seconds

    clock = SimpleNamespace(monotonic=lambda: now[0], sleep=lambda seconds: spend("rest", seconds))
    for module in (database, sqlite):
        monkeypatch.setattr(module, "time", clock)
    with closing(open_database(tmp_path / "t.db")) as db:
        db.write_each(range(5), lambda _: spend("write", db.burst_seconds * 0.6))
        assert [what for what, _ in spans] == ["write", "write", "rest", "write", "write", "rest", "write"]
        assert all(seconds > db.burst_seconds * 1.2 for what, seconds in spans if what == "rest")
