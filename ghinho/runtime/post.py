"""Messages that come through a channel, whose replies the outbox takes back."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from ghinho.flow import Flow
from ghinho.inputs import Media
from ghinho.limits import MAX_TEXT, check_id
from ghinho.records import stamp
from ghinho.runtime.admitting import Admitter
from ghinho.runtime.intake import Intake, Origin
from ghinho.runtime.uploads import Uploads
from ghinho.state import Attachment
from ghinho.stores.bundle import Stores


class Post:
    def __init__(self, flow: Flow, stores: Stores, intake: Intake, uploads: Uploads, admitter: Admitter) -> None:
        self._flow, self._stores, self._intake = flow, stores, intake
        self._uploads, self._admitter = uploads, admitter
        self.fetchers = admitter.fetchers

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
        *,
        attachments: Sequence[Attachment] = (),
    ) -> str | None:
        """Returns the customer's id, or None for a message that is already stored.

        `attachments` are uploaded files, in place of `media`. They wait for the earlier messages to be answered.
        """
        thread_id = check_id(self.thread_id(channel, sender), "thread id")
        if self._stores.inbox.get(thread_id, message_id):
            return None
        origin = Origin(channel, sender, stamp(datetime.now(UTC) + timedelta(seconds=quiet_seconds)))
        text = text[:MAX_TEXT] if text.strip() else ""
        if attachments:
            is_new = self._uploads.accept(thread_id, text, customer_id, message_id, attachments, origin)
        else:
            media = tuple(replace(each, name=self._admitter.named(each.name)) for each in media)
            is_new = self._intake.accept(thread_id, text, customer_id, message_id, media, origin)
        return self._intake.binding(thread_id).customer_id if is_new else None
