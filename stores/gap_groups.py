"""The counts over the gaps: by wording, and by group of wordings with one meaning."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ghinho.records import Found
from ghinho.stores.database import NO_LIMIT, Database, Row, batches, marks

_WAITING = "ghinho_gap_wordings WHERE group_id IS NULL AND lesson_id IS NULL AND passage_id IS NULL"
_COMMONEST = "SELECT id, times, at, checked FROM ghinho_gap_groups ORDER BY times DESC, at DESC, id"


class GapWording(NamedTuple):
    id: int
    question: str
    at: str  # when it was last asked


class Group(NamedTuple):
    id: int
    times: int
    at: str
    checked: int | None


class GapGroups:
    def __init__(self, db: Database) -> None:
        self._db = db

    @contextmanager
    def writing(self) -> Iterator[None]:
        with self._db.transaction():
            self._db.execute("UPDATE counters SET value = value WHERE name = 'gaps'")
            yield

    def page(self, limit: int | None, offset: int) -> list[Group]:
        return [Group(*row) for row in self._db.rows(f"{_COMMONEST} LIMIT ? OFFSET ?", limit or NO_LIMIT, offset)]

    def likeliest(self, most: int) -> list[int]:
        """The groups that a new wording is compared with: half the commonest, and half the newest."""
        newest = self._db.rows("SELECT id FROM ghinho_gap_groups ORDER BY id DESC LIMIT ?", most // 2)
        return list(dict.fromkeys(row[0] for row in (*self.page(most // 2, 0), *newest)))

    def wordings(self, groups: Sequence[int], most: int) -> dict[int, list[GapWording]]:
        """The commonest of each group."""
        found = defaultdict(list)
        for group, *wording in self._of_each(
            "SELECT group_id, id, question, at FROM ghinho_gap_wordings WHERE group_id IN ({}) ORDER BY times DESC, id",
            groups,
            most,
        ):
            found[group].append(GapWording(*wording))
        return found

    def picks(self, groups: Sequence[int], most: int) -> dict[int, list[str]]:
        """The answers that each group's customers chose most."""
        found = defaultdict(list)
        for group, answer in self._of_each(
            "SELECT w.group_id, g.picked FROM ghinho_gap_wordings w JOIN gaps g ON g.wording_id = w.id"
            " WHERE w.group_id IN ({}) AND g.picked IS NOT NULL GROUP BY 1, 2 ORDER BY COUNT(*) DESC, MAX(g.id) DESC",
            groups,
            most,
        ):
            found[group].append(answer)
        return found

    def waiting(self, most: int) -> list[GapWording]:
        """The commonest wordings that have no group yet; of two as common, the newer."""
        rows = self._db.rows(
            f"SELECT id, question, at, times FROM {_WAITING} ORDER BY times DESC, id DESC LIMIT ?", most
        )
        return [GapWording(*row[:3]) for row in sorted(rows, key=lambda row: (-row[3], row[0]))]

    def place(self, groups: Mapping[int, int]) -> None:
        """Put each of these wordings, if it still waits, in the group of that id."""
        with self.writing():
            query = "UPDATE ghinho_gap_wordings SET group_id = ? WHERE id = ? AND group_id IS NULL"
            self._db.execute_many(query, [(group, wording) for wording, group in groups.items()])
            self.recount(groups.values())

    def knowledge_version(self) -> int:
        return int(self._db.value("SELECT SUM(value) FROM counters WHERE name IN ('lessons', 'passages')"))

    def close(self, answers: Mapping[int, Found], groups: Iterable[int]) -> None:
        """Take these wordings out of their groups for as long as their answers exist."""
        with self.writing():
            for wording, answer in answers.items():
                source = f"{answer.kind}_id = (SELECT id FROM {answer.kind}s WHERE id = ?)"
                self._db.execute(
                    f"UPDATE ghinho_gap_wordings SET group_id = NULL, {source} WHERE id = ?", answer.id, wording
                )
            self.recount(groups)

    def mark_checked(self, groups: Iterable[int], version: int) -> None:
        with self.writing():
            query = "UPDATE ghinho_gap_groups SET checked = ? WHERE id = ?"
            self._db.execute_many(query, [(version, group) for group in groups])

    def recount(self, groups: Iterable[int]) -> None:
        """Call it while `writing`. A group with no wording left goes."""
        for batch in batches(set(groups)):
            self._db.execute(f"DELETE FROM ghinho_gap_groups WHERE id IN ({marks(batch)})", *batch)
            self._db.execute(
                "INSERT INTO ghinho_gap_groups (id, times, at) SELECT group_id, SUM(times), MAX(at)"
                f" FROM ghinho_gap_wordings WHERE group_id IN ({marks(batch)}) GROUP BY group_id",
                *batch,
            )

    def _of_each(self, query: str, groups: Sequence[int], most: int) -> Iterator[Row]:
        """The first rows of each group, whose id is the query's first column."""
        seen = defaultdict[int, int](int)
        for batch in batches(groups):
            for row in self._db.rows(query.format(marks(batch)), *batch):
                seen[row[0]] += 1
                if seen[row[0]] <= most:
                    yield row
