"""What staff may do to a thread. Each action is a turn, so it is ordered, stored and announced like a message."""

from collections.abc import Callable
from uuid import uuid4

from ghinho.errors import Conflict, because
from ghinho.flow import Flow
from ghinho.inputs import Action, HandBack, Reply, TakeOver
from ghinho.limits import check_id, check_text
from ghinho.profile import Profile
from ghinho.runtime.intake import Intake
from ghinho.runtime.interposing import interpose
from ghinho.runtime.logbook import staff_name
from ghinho.runtime.runner import Runner, log_turn
from ghinho.state import Usage
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry


class Desk:
    def __init__(self, flow: Flow, stores: Stores, intake: Intake, runner: Runner) -> None:
        self._flow, self._stores, self._intake, self._runner = flow, stores, intake, runner

    def reply(
        self, thread_id: str, text: str, message_id: str | None, by: str | None, seen: str | None = None
    ) -> Entry:
        """Write to the customer: at once while staff have them, and otherwise after their queued messages.

        `seen` is the guarded text that the staff member agreed to. If given, any other change by the guard is refused.
        """
        action = Reply(check_text(text, "reply"))
        sent = self._at_once(thread_id, action, by, message_id, seen)
        return sent or self.act(thread_id, lambda _: action, by, message_id, seen)

    def take_over(self, thread_id: str, by: str | None) -> Entry:
        """Silence the agent at once. Repeated by the one who has the thread, it returns their first turn."""
        return self._at_once(thread_id, TakeOver(), by) or self.take_over(thread_id, by)  # it was erased meanwhile

    def hand_back(self, thread_id: str, by: str | None) -> Entry:
        def action(profile: Profile) -> Action:
            if not profile.standing.handover:
                raise because(Conflict(f"thread {thread_id!r} is not with staff"), "not_with_staff")
            return HandBack()

        return self.act(thread_id, action, by)

    def act(
        self,
        thread_id: str,
        decide: Callable[[Profile], Action],
        by: str | None,
        message_id: str | None = None,
        seen: str | None = None,
    ) -> Entry:
        """Decide on the record as it stands once every queued message is answered. The intake guards the words."""
        message_id, by = self._checked(message_id, by)
        while True:
            customer_id = self._intake.binding(thread_id).customer_id
            with self._stores.db.lock(customer_id):
                if self._intake.binding(thread_id).customer_id != customer_id:
                    continue  # the visitor logged in meanwhile
                self._runner.drain(customer_id)
                action = decide(self._stores.profiles.load(customer_id, self._flow.name))
                self._intake.accept_action(thread_id, message_id, action, by, seen)
                queued = self._runner.entry(thread_id, message_id).id
                self._runner.drain(customer_id, up_to=queued, fresh=queued)
                return self._runner.entry(thread_id, message_id)

    def _at_once(
        self,
        thread_id: str,
        action: Reply | TakeOver,
        by: str | None,
        message_id: str | None = None,
        seen: str | None = None,
    ) -> Entry | None:
        """Store a finished turn without waiting for the queue. None for a reply while the agent has the customer."""
        stores, flow, is_new = self._stores, self._flow, False
        turn_id, by = self._checked(message_id, by)
        self._intake.binding(thread_id)

        def commit(customer_id: str, queue: Callable[[], None]) -> None:
            nonlocal turn_id, is_new
            profile = stores.profiles.load(customer_id, flow.name)
            handover = profile.standing.handover
            if isinstance(action, TakeOver) and handover:
                last = stores.inbox.last_take_over(customer_id, flow.name, handover["at"])
                if last and last.thread_id == thread_id and by in (None, last.by):
                    turn_id = last.message_id
                    return
            if is_new := bool(handover or isinstance(action, TakeOver)):
                queue()
                interpose(flow, stores, self._runner.entry(thread_id, turn_id), profile)

        self._intake.accept_action(thread_id, turn_id, action, by, seen, commit)
        entry = stores.inbox.get(thread_id, turn_id)
        if entry and is_new:
            log_turn(entry, entry.status, Usage(), {})
        return entry if entry and entry.status != "queued" else None

    def _checked(self, message_id: str | None, by: str | None) -> tuple[str, str | None]:
        message_id = uuid4().hex if message_id is None else check_id(message_id, "message id")
        return message_id, staff_name(by, self._flow.languages)
