"""Telling an ID card's photo from a customer's other files."""

from ghinho.flow import Flow
from ghinho.inputs import Admitted
from ghinho.stores.bundle import Stores


def is_id_photo(stores: Stores, host: Flow, file_id: str) -> bool:
    """Whether a card's code was read from it, or an `id_card` field of any of the customer's flows has held it."""
    if not (source := stores.files.provenance(file_id)):  # deleted just now, so nothing says that it is harmless
        return True
    turn = stores.inbox.get(source.thread_id, source.message_id)  # None once it is purged
    if turn and any(isinstance(it, Admitted) and it.file == file_id and it.verdict == "card" for it in turn.media):
        return True
    recorded = stores.cases.definitions({case.flow for case in stores.cases.of(source.customer_id)})
    flows = [*host.served.values(), *map(Flow.recorded, recorded.values())]
    return any(flow.specs[name].type == "id_card" for flow in flows for name in source.fields & flow.specs.keys())
