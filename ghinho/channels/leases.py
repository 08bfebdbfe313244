"""Keeping what this replica is sending, and freeing what a dead one held."""

import logging
import threading
from collections import Counter
from datetime import UTC, datetime, timedelta

from ghinho.errors import StorageError
from ghinho.records import stamp
from ghinho.stores.outbox import Lease, Outbox, Parcel

BEAT_SECONDS = 1.0
LEASE_SECONDS = 3.0
MISSED_BEATS = 4  # after a lease has run out, before its holder counts as dead
log = logging.getLogger("ghinho.channels")


def after(seconds: float) -> str:
    return stamp(datetime.now(UTC) + timedelta(seconds=seconds))


class Leases:
    """A lease also runs out when the database is down or stalled, or when clocks differ. So it is freed only once it
    has stayed the same for several beats in which this replica could write to it, as a live holder could have.
    """

    def __init__(self, outbox: Outbox, flow: str) -> None:
        self._outbox, self._flow = outbox, flow
        self.in_hand: set[Parcel] = set()
        self._missed = Counter[Lease]()

    def keep(self, stopped: threading.Event) -> None:
        while not stopped.wait(BEAT_SECONDS):
            try:
                self.beat()
            except StorageError:
                pass  # the courier reports an outage
            except Exception:  # without this thread, slow sends are repeated
                log.exception("the outbox's leases could not be renewed")

    def beat(self) -> None:
        missed, self._missed = self._missed, Counter()  # a failure starts the count again
        self._outbox.renew(self.in_hand.copy(), after(LEASE_SECONDS))
        lapsed = Counter({each: missed[each] + 1 for each in self._outbox.lapsed(self._flow)})
        for lease, beats in lapsed.items():
            self._outbox.contest(lease, free=beats > MISSED_BEATS)
        self._missed = lapsed
