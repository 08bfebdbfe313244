"""Messages that come through a channel, whose replies the outbox takes back."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

from ghinho.flow import Flow
from ghinho.inputs import Media
from ghinho.limits import MAX_TEXT, check_id
from ghinho.records import stamp
from ghinho.runtime.intake import Intake, Origin
from ghinho.stores.bundle import Stores


class Post:
    def __init__(self, flow: Flow, stores: Stores, intake: Intake) -> None:
        self._flow, self._stores, self._intake = flow, stores, intake
        self.fetchers: dict[str, Callable[[str, int], bytes]] = {}  # of the channels that this process serves

    def thread_id(self, channel: str, sender: str) -> str:
        """A channel's name has no colon, so two channels' ids never collide."""
        return f"{channel}:{sender}@{self._flow.name}"

    def accept(
        self,
        channel: str,
        sender: str,
        message_id: str,
        text: str,
        media: tuple[Media, ...],
        quiet_seconds: float,
        customer_id: str | None = None,
    ) -> str | None:
        """Returns the customer's id, or None for a message that is already stored."""
        thread_id = check_id(self.thread_id(channel, sender), "thread id")
        if self._stores.inbox.get(thread_id, message_id):
            return None
        origin = Origin(channel, sender, stamp(datetime.now(UTC) + timedelta(seconds=quiet_seconds)))
        if not self._intake.accept(thread_id, text[:MAX_TEXT], customer_id, message_id, media, origin):
            return None
        return self._intake.binding(thread_id).customer_id
