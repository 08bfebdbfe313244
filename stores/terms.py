"""The index that finds customers by what identifies them. `runtime.finding` says what the terms are."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ghinho.stores.database import Database, marks

COMMON = 500  # customers; of a word that has this many, the head of a listing is tried before the index
HEAD = 10  # rows tried for each one wanted
_LAST = "\U0010ffff"
_BEGINS = "term >= ? AND term < ?"
_VALUES = "FROM facts f JOIN ghinho_searched_fields k ON k.field = f.field WHERE f.is_current = 1"


class Query(NamedTuple):
    """A customer matches when each of the `beginnings` begins one of their terms, or by the `whole` or the `id_key`."""

    beginnings: Sequence[str]
    whole: str
    id_key: str


class Listing(NamedTuple):
    """Rows that have a `customer_id`, and a `key` that the threads table has too."""

    table: str
    key: str
    tests: Sequence[str]
    unindexed_tests: Sequence[str]  # the same, written so that no index serves them
    parameters: Sequence[object]
    order: str


class Value(NamedTuple):
    customer_id: str
    type: str
    text: str
    case_id: int | None


class _Sql(NamedTuple):
    text: str
    parameters: Sequence[object]


def id_key(an_id: str) -> str:
    letters = unicodedata.normalize("NFD", an_id.casefold().replace("đ", "d"))
    return "".join(c for c in letters if not (c.isspace() or unicodedata.combining(c)))


class Terms:
    def __init__(self, db: Database) -> None:
        self._db = db

    def fields(self) -> dict[tuple[str, str], bool]:
        """Each searched field and type, and whether all its values have their terms."""
        rows = self._db.rows("SELECT field, type, is_filled FROM ghinho_searched_fields")
        return {(field, kind): bool(is_filled) for field, kind, is_filled in rows}

    def add_fields(self, fields: Collection[tuple[str, str]], *, filled: bool) -> None:
        then = "UPDATE SET is_filled = 1" if filled else "NOTHING"
        query = f"INSERT INTO ghinho_searched_fields VALUES (?, ?, 0) ON CONFLICT (field, type) DO {then}"
        self._db.execute_many(query, sorted(fields))

    def flow_definitions(self) -> list[str]:
        return [definition for (definition,) in self._db.rows("SELECT definition FROM ghinho_flows")]

    def holders(self, fields: Sequence[str], after: str, limit: int) -> list[str]:
        """Customers who have a value of one of these fields, in order of id."""
        query = (
            f"SELECT DISTINCT customer_id FROM facts WHERE customer_id > ? AND is_current = 1"
            f" AND field IN ({marks(fields)}) ORDER BY customer_id LIMIT ?"
        )
        return [customer_id for (customer_id,) in self._db.rows(query, after, *fields, limit)]

    def values(self, *customers: str) -> list[Value]:
        """Their current values of the searched fields, oldest first."""
        query = f"SELECT f.customer_id, k.type, f.value, f.case_id {_VALUES} AND f.customer_id IN ({marks(customers)})"
        return [Value._make(row) for row in self._db.rows(f"{query} ORDER BY f.id", *customers)]

    def replace(self, customer_id: str, terms: Iterable[tuple[str, int | None]]) -> None:
        """Each is a term and the id of its case. The caller holds the customer's row."""
        self._db.execute("DELETE FROM ghinho_terms WHERE customer_id = ?", customer_id)
        self._db.execute_many("INSERT INTO ghinho_terms VALUES (?, ?, ?)", [(customer_id, *each) for each in terms])

    def page(self, query: Query, listing: Listing, limit: int, offset: int = 0) -> list[str]:
        """The keys of the listing's rows that match, in its order.

        Sorting every match would cost as much as there are Nguyễns, but then the listing's head holds enough of them.
        """
        query, is_common = self._rarest_first(query)
        table, key, tests, unindexed_tests, parameters, order = listing
        of_thread = f"SELECT {key} FROM threads WHERE id_key = ?"
        if is_common and limit + offset <= COMMON:
            each, exact = _has_all("head", query.beginnings), _exact(query)
            head = f"SELECT * FROM {table} WHERE {' AND '.join(['1 = 1', *tests])} ORDER BY {order} LIMIT ?"
            rows = self._db.rows(
                f"SELECT {key} FROM ({head}) head WHERE {each.text} OR customer_id IN ({exact.text})"
                f" OR {key} IN ({of_thread}) ORDER BY {order} LIMIT ? OFFSET ?",
                *(*parameters, HEAD * (limit + offset), *each.parameters, *exact.parameters),
                *(query.id_key, limit, offset),
            )
            if len(rows) == limit:
                return [found for (found,) in rows]
        among = _matches(query)
        matching = f"{key} IN (SELECT {key} FROM threads WHERE customer_id IN ({among.text}) UNION {of_thread})"
        rows = self._db.rows(
            f"SELECT {key} FROM {table} WHERE {' AND '.join([*unindexed_tests, matching])}"
            f" ORDER BY {order} LIMIT ? OFFSET ?",
            *(*parameters, *among.parameters, query.id_key, limit, offset),
        )
        return [found for (found,) in rows]

    def customers(self, query: Query, limit: int) -> list[str]:
        """Some customers who match, with a thread or without: by an id first, and a whole word before a longer one."""
        query, _ = self._rarest_first(query)
        exact = _exact(query)
        by_thread = "SELECT customer_id FROM threads WHERE id_key = ?"
        rows = self._db.rows(f"{by_thread} UNION ALL {exact.text} LIMIT ?", query.id_key, *exact.parameters, limit)
        if query.beginnings:
            begun = _begun(query.beginnings)
            rows += self._db.rows(f"{begun.text} ORDER BY term, customer_id LIMIT ?", *begun.parameters, 4 * limit)
        return list(dict.fromkeys(customer_id for (customer_id,) in rows))[:limit]

    def _rarest_first(self, query: Query) -> tuple[Query, bool]:
        """And whether even that word is common. Among common words, the longest is likely the rarest."""
        if not query.beginnings:
            return query, False
        count = f"(SELECT COUNT(*) FROM (SELECT 1 FROM ghinho_terms WHERE {_BEGINS} LIMIT {COMMON}) few)"
        counts = self._db.row(f"SELECT {', '.join([count] * len(query.beginnings))}", *_bounds(query.beginnings))
        ranked = sorted(zip(counts or (), query.beginnings, strict=True), key=lambda it: (it[0], -len(it[1])))
        return query._replace(beginnings=[word for _, word in ranked]), ranked[0][0] == COMMON


def _bounds(beginnings: Iterable[str]) -> list[str]:
    return [bound for each in beginnings for bound in (each, each + _LAST)]


def _has_all(row: str, beginnings: Sequence[str]) -> _Sql:
    has = f"EXISTS (SELECT 1 FROM ghinho_terms WHERE customer_id = {row}.customer_id AND {_BEGINS})"
    return _Sql(" AND ".join([has] * len(beginnings)) or "1 = 1", _bounds(beginnings))


def _begun(beginnings: Sequence[str]) -> _Sql:
    others = _has_all("rarest", beginnings[1:])
    return _Sql(f"SELECT customer_id FROM ghinho_terms rarest WHERE {_BEGINS} AND {others.text}", _bounds(beginnings))


def _exact(query: Query) -> _Sql:
    text = "SELECT id FROM customers WHERE id_key = ? UNION ALL SELECT customer_id FROM ghinho_terms WHERE term = ?"
    return _Sql(text, (query.id_key, query.whole))


def _matches(query: Query) -> _Sql:
    parts = [_exact(query), *([_begun(query.beginnings)] if query.beginnings else [])]
    return _Sql(" UNION ALL ".join(part.text for part in parts), [each for part in parts for each in part.parameters])
