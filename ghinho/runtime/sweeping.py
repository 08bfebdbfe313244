"""Deleting the files that nothing holds any more."""

from ghinho.profile import Profile
from ghinho.records import FILE_ID
from ghinho.stores.bundle import Stores


def sweep(stores: Stores, customer_id: str) -> int:
    """In the transaction that let go of them. A closed case holds its own, and a thread the card that it offers."""
    if not (unclaimed := stores.files.unclaimed(customer_id)):
        return 0
    held = {value for case in stores.cases.of(customer_id) for value in case.values.values()}
    for thread_id in set(unclaimed.values()):
        held.update(stores.checkpoints.values(thread_id).get("dialogue", {}).get("card", {}).values())
    if deleted := stores.files.delete(unclaimed.keys() - held):
        stores.db.owe_scrub()
    return deleted


def files_in(profile: Profile) -> set[str]:
    values = (*profile.values.values(), *(value for case in profile.cases.values() for value in case.values.values()))
    return set(filter(FILE_ID.fullmatch, values))
