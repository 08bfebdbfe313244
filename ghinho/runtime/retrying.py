"""Staff trying again a message that was set aside, or a delivery that failed."""

from ghinho.errors import Conflict, because
from ghinho.flow import Flow
from ghinho.flow.progress import state_of
from ghinho.limits import check_id
from ghinho.runtime.intake import Intake
from ghinho.runtime.logbook import staff_name
from ghinho.runtime.runner import Runner
from ghinho.state import State
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry


class Retrier:
    def __init__(self, flow: Flow, stores: Stores, intake: Intake, runner: Runner) -> None:
        self._flow, self._stores, self._intake, self._runner = flow, stores, intake, runner

    def retry(self, thread_id: str, message_id: str | None, by: str | None) -> Entry:
        by = staff_name(by, self._flow.languages)
        inbox, customer_id = self._stores.inbox, self._intake.binding(thread_id).customer_id
        with self._stores.db.lock(customer_id):
            self._runner.drain(customer_id)
            if message_id is None:
                failed = inbox.failed(thread_id)
            else:
                failed = [self._runner.entry(thread_id, check_id(message_id, "message id"))]
            if not failed or not (failed[-1].undelivered or failed[-1].status == "set_aside"):
                refusal = Conflict(f"thread {thread_id!r} has no such message that is set aside or undelivered")
                raise because(refusal, "nothing_to_retry")
            if (entry := failed[-1]).status != "set_aside":
                self._stores.outbox.send_again(thread_id, [each.message_id for each in failed if each.undelivered])
                return entry
            if inbox.is_answered_after(entry) and not self._stands_as_it_did(entry):
                refusal = Conflict("the conversation has moved on since that message; reply to the customer instead")
                raise because(refusal, "moved_on")
            inbox.reopen(entry, by)
        return self._runner.finish(thread_id, entry.message_id)

    def _stands_as_it_did(self, entry: Entry) -> bool:
        """Otherwise its "yes" could answer another question, or its value replace a newer one."""
        assert entry.result
        profile = self._stores.profiles.load(entry.customer_id, self._flow.name)
        dialogue = self._stores.checkpoints.values(entry.thread_id).get("dialogue", {})
        pending = dialogue.get("pending")
        asks_the_same = not pending or (pending == "field" and dialogue["asked"] == entry.result["asked"])
        is_unchanged = state_of(self._flow, profile) == State(**entry.result["state"])
        return asks_the_same and is_unchanged and not (entry.action or profile.standing.handover)
