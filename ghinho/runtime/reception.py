"""Where a customer's message comes in, from a caller or a channel, on its way to the intake.

Files that come with their bytes are judged first, so unwanted ones never reach a disk.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from ghinho import attachments
from ghinho.errors import Conflict, InvalidInput
from ghinho.inputs import Admitted, Media
from ghinho.limits import MAX_FILES, MAX_TEXT, check_id
from ghinho.records import stamp
from ghinho.runtime.admitting import Admitter, digest
from ghinho.runtime.intake import Arrival, Intake
from ghinho.runtime.runner import Runner
from ghinho.state import Attachment
from ghinho.stores.bundle import Stores


class Reception:
    def __init__(self, flow: str, stores: Stores, intake: Intake, runner: Runner, admitter: Admitter) -> None:
        self._flow = flow
        self._stores, self._intake, self._runner, self._admitter = stores, intake, runner, admitter

    def accept(
        self,
        thread_id: str,
        text: str,
        customer_id: str | None,
        message_id: str,
        files: Sequence[Attachment],
        origin: Arrival | None = None,
        media: tuple[Media, ...] = (),
    ) -> bool:
        """As `Intake.accept`. `files` take the place of `media`, and wait for the earlier messages to be answered."""
        if not files:
            media = tuple(replace(each, name=self._admitter.named(each.name)) for each in media)
            return self._intake.accept(thread_id, text, customer_id, message_id, media, origin)
        _check(files)
        attachments.require()
        stores = self._stores
        if earlier := stores.inbox.get(thread_id, message_id):
            if [it.digest for it in earlier.media if isinstance(it, Admitted)] != [digest(it.data) for it in files]:
                raise Conflict(f"the message id {message_id!r} was already used on this thread, with different files")
            return self._intake.accept(thread_id, text, customer_id, message_id, origin=origin)
        owner = self._intake.binding(thread_id).customer_id if stores.threads.binding(thread_id) else customer_id
        if owner:
            with stores.db.lock(owner):
                self._runner.drain(owner)
        judge = self._admitter.judge(thread_id, owner or "", text)
        admitted = self._admitter.given(judge, files)
        return self._intake.accept(thread_id, text, customer_id, message_id, admitted, origin, judge.kept)

    def thread_id(self, channel: str, sender: str) -> str:
        """The sender's thread. A channel's name has no colon, so two channels' ids never collide."""
        return f"{channel}:{sender}@{self._flow}"

    def from_channel(
        self,
        channel: str,
        sender: str,
        message_id: str,
        text: str,
        media: tuple[Media, ...],
        quiet_seconds: float,
        customer_id: str | None = None,
        *,
        files: Sequence[Attachment] = (),
    ) -> str | None:
        """Accept a message whose reply the outbox takes back. Returns the customer's id, or None for a redelivery."""
        thread_id = check_id(self.thread_id(channel, sender), "thread id")
        if self._stores.inbox.get(thread_id, message_id):
            return None
        origin = Arrival(channel, sender, stamp(datetime.now(UTC) + timedelta(seconds=quiet_seconds)))
        text = text[:MAX_TEXT] if text.strip() else ""
        is_new = self.accept(thread_id, text, customer_id, message_id, files, origin, media)
        return self._intake.binding(thread_id).customer_id if is_new else None


def _check(files: Sequence[Attachment]) -> None:
    if not (isinstance(files, Sequence) and all(isinstance(each, Attachment) for each in files)):
        raise InvalidInput("attachments must be a list of ghinho.Attachment(data, name)")
    if len(files) > MAX_FILES:
        raise InvalidInput(f"the message has {len(files)} attachments; the limit is {MAX_FILES}")
    for each in files:
        if not isinstance(each.data, bytes):
            raise InvalidInput(f"an attachment's data must be bytes, not {type(each.data).__name__}")
        if not isinstance(each.name, str):
            raise InvalidInput(f"an attachment's name must be a string, not {type(each.name).__name__}")
