"""Finding customers: the terms that their values are indexed by, and a query put into the same form."""

import re
from collections.abc import Iterable, Iterator

from ghinho.flow import Flow
from ghinho.language.text import clean, fold
from ghinho.limits import check_text
from ghinho.profile import NAME
from ghinho.stores.bundle import Stores
from ghinho.stores.terms import Query, id_key

SEARCHED_TYPES = ("name", "phone", "cccd", "email")
BATCH, MOST_WORDS, LONGEST_TERM, ENDING = 256, 12, 300, 4
_PIECE = re.compile(r"(?P<email>[^\s@]+@\S*)|(?P<number>\+?\s?\d(?:[\s.\-–()]*\d){2,})|[^\W_]+")
_VIETNAM = re.compile(r"^(\+84|0084|84(?=\d{9}))")  # without its sign, only before a whole number
# A term's first character keeps kinds apart, so that "mai" does not find mail@example.com.
_WHOLE, _EMAIL, _NUMBER = "=", "@", "#"


def read_query(text: str) -> Query:
    text = clean(check_text(text, "query"))[:LONGEST_TERM]
    beginnings = list(dict.fromkeys(_pieces(re.sub(r"\s*@\s*", "@", text))))
    return Query(beginnings[:MOST_WORDS], _whole(text), id_key(text))


def terms_of(kind: str, value: str) -> set[str]:
    """Its pieces are found by their beginnings. A name run together, a mailbox and an ending must be given whole."""
    pieces = list(_pieces(value[:LONGEST_TERM]))
    if kind == "name":
        wholes = ["".join(pieces), "".join(pieces[-2:])] if len(pieces) > 1 else []
    else:
        wholes = [value.partition("@")[0] if kind == "email" else value[-ENDING:]]
    return {*pieces, *map(_whole, wholes)} - {_WHOLE}


def reindex(stores: Stores, customer_id: str) -> None:
    """Call it in the transaction that changed the customer's values."""
    values = stores.terms.values(customer_id)
    stores.terms.replace(customer_id, {(term, it.case_id) for it in values for term in terms_of(it.type, it.text)})


def index_new_fields(stores: Stores, served: Iterable[Flow]) -> None:
    """Index the values that were stored before their field was known to be searched, as they are after an upgrade."""
    terms, known = stores.terms, stores.terms.fields()
    flows = [*served, *(() if known else map(Flow.recorded, terms.flow_definitions()))]
    new = {each for each in (*known, *_searched(flows)) if not known.get(each)}
    if not new:
        return

    def hold_and_reindex(customer_id: str) -> None:
        stores.profiles.hold(customer_id)
        reindex(stores, customer_id)

    terms.add_fields(new, filled=False)  # first, so that other processes index what they write meanwhile
    last = ""
    while batch := terms.holders([field for field, _ in new], last, BATCH):
        stores.db.write_each(batch, hold_and_reindex)
        last = batch[-1]
    terms.add_fields(new, filled=True)


def _searched(flows: Iterable[Flow]) -> set[tuple[str, str]]:
    """A group's fields are left out: they are about other people, such as a loan's references."""
    fields = (field for flow in flows for field in flow.fields.values())
    return {(NAME, "name"), *((it.name, it.type) for it in fields if it.type in SEARCHED_TYPES and not it.member)}


def _pieces(text: str) -> Iterator[str]:
    for match in _PIECE.finditer(fold(text)):
        if match["number"]:
            digits = _VIETNAM.sub("", re.sub(r"[^\d+]", "", match[0]))
            yield _NUMBER + (digits.lstrip("+0") or digits)
        else:
            yield _EMAIL + match[0] if match["email"] else match[0]


def _whole(text: str) -> str:
    return _WHOLE + "".join(filter(str.isalnum, fold(text)))[:LONGEST_TERM]
