"""What staff may do to a thread. Each action is a turn, so it is ordered, stored and announced like a message."""

from collections.abc import Callable
from uuid import uuid4

from ghinho.errors import Conflict
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.inputs import Action, HandBack, Reply, TakeOver
from ghinho.limits import check_id, check_text
from ghinho.profile import Profile
from ghinho.runtime.intake import Intake
from ghinho.runtime.runner import Runner
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry


class Desk:
    def __init__(self, flow: Flow, stores: Stores, intake: Intake, runner: Runner) -> None:
        self._flow, self._stores, self._intake, self._runner = flow, stores, intake, runner

    def reply(self, thread_id: str, text: str, message_id: str | None, by: str | None) -> Entry:
        check_text(text, "reply")
        return self.act(thread_id, lambda _: Reply(text), by, message_id)

    def take_over(self, thread_id: str, by: str | None) -> Entry:
        return self.act(thread_id, lambda _: TakeOver(), by)

    def hand_back(self, thread_id: str, by: str | None) -> Entry:
        def action(profile: Profile) -> Action:
            if not profile.standing.handover:
                raise Conflict(f"thread {thread_id!r} is not with staff")
            return HandBack()

        return self.act(thread_id, action, by)

    def act(
        self,
        thread_id: str,
        decide: Callable[[Profile], Action],
        by: str | None,
        message_id: str | None = None,
    ) -> Entry:
        """Decide on the record as it stands once every queued message is answered. The intake guards the words."""
        message_id = uuid4().hex if message_id is None else check_id(message_id, "message id")
        by = None if by is None else guard(check_id(by, "staff member's id"), self._flow.languages).text
        while True:
            customer_id = self._intake.binding(thread_id).customer_id
            with self._stores.db.lock(customer_id):
                if self._intake.binding(thread_id).customer_id != customer_id:
                    continue  # the visitor logged in meanwhile
                self._runner.drain(customer_id)
                action = decide(self._stores.profiles.load(customer_id, self._flow.name))
                self._intake.accept_action(thread_id, customer_id, message_id, action, by)
                queued = self._runner.entry(thread_id, message_id).id
                self._runner.drain(customer_id, up_to=queued, fresh=queued)
                return self._runner.entry(thread_id, message_id)
