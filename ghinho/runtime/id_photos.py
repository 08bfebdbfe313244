"""Telling an ID card's photo from a customer's other files."""

from ghinho.flow import Flow
from ghinho.inputs import Admitted
from ghinho.stores.bundle import Stores
from ghinho.stores.file_origins import origin_of


def is_id_photo(stores: Stores, host: Flow, file_id: str) -> bool:
    """Whether a card's code was read from it, or an `id_card` field of any of the customer's flows has held it."""
    if not (origin := origin_of(stores.db, file_id)):  # deleted just now, so nothing says that it is harmless
        return True
    turn = stores.inbox.get(origin.thread_id, origin.message_id)  # None once it is purged
    if turn and any(isinstance(it, Admitted) and it.file == file_id and it.verdict == "card" for it in turn.media):
        return True
    recorded = stores.cases.definitions({case.flow for case in stores.cases.of(origin.customer_id)})
    flows = [*host.served.values(), *map(Flow.recorded, recorded.values())]
    return any(flow.specs[name].type == "id_card" for flow in flows for name in origin.fields & flow.specs.keys())
