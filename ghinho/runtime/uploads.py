"""Taking in a message that brings its files' bytes. They are judged first, so unwanted ones never reach a disk."""

from collections.abc import Sequence

from ghinho import attachments
from ghinho.errors import Conflict, InvalidInput
from ghinho.inputs import Admitted
from ghinho.limits import MAX_FILES
from ghinho.runtime.admitting import Admitter, digest
from ghinho.runtime.intake import Intake, Origin
from ghinho.runtime.runner import Runner
from ghinho.state import Attachment
from ghinho.stores.bundle import Stores


class Uploads:
    def __init__(self, stores: Stores, intake: Intake, runner: Runner, admitter: Admitter) -> None:
        self._stores, self._intake, self._runner, self._admitter = stores, intake, runner, admitter

    def accept(
        self,
        thread_id: str,
        text: str,
        customer_id: str | None,
        message_id: str,
        files: Sequence[Attachment],
        origin: Origin | None = None,
    ) -> bool:
        """As `Intake.accept`, once the customer's earlier messages are answered."""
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
