"""Telling a message that kills its process from one that was only in hand when something else went wrong.

An attempt is counted before it begins, since a dead process counts nothing. Three things keep that fair.
A process that outlives an outage takes its counts back. A restart of the database server wipes the count.
And a suspect is tried apart from other suspects, so that it does not die with the guilty one.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from ghinho.errors import StorageError
from ghinho.stores.inbox import Entry, Inbox

SUSPECT = 2  # attempts that were cut off
CRASHES = 5  # before a message is set aside


class Attempts:
    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox
        self._excused: set[int] = set()  # entries whose count an outage kept us from taking back
        self._apart = threading.Lock()

    @contextmanager
    def one(self, entry: Entry, *, fresh: bool) -> Iterator[bool]:
        """Yields whether the message may be tried. A `fresh` one was queued by the caller, and costs no write."""
        with self._apart if entry.attempts >= SUSPECT else nullcontext():
            try:
                self._take_back()
                yield fresh or self._inbox.count_attempt(entry) <= CRASHES
            except StorageError:
                self._excused.add(entry.id)
                with suppress(StorageError):
                    self._take_back()
                raise

    def _take_back(self) -> None:
        for entry_id in list(self._excused):
            self._inbox.clear_attempts(entry_id)
            self._excused.discard(entry_id)
