"""What staff may do to a thread. Each action is a turn, so it is ordered, stored and announced like a message."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any
from uuid import uuid4

from ghinho.errors import Conflict, InvalidInput
from ghinho.flow import Flow
from ghinho.flow.progress import Progress, derive
from ghinho.flow.yamlfile import unknown
from ghinho.language.text import clean
from ghinho.limits import check_id, check_text
from ghinho.retrieval.bundle import Stores
from ghinho.runtime.intake import Intake
from ghinho.runtime.runner import Runner
from ghinho.stores.inbox import Entry

Action = dict[str, Any]


class Desk:
    def __init__(self, flow: Flow, stores: Stores, intake: Intake, runner: Runner) -> None:
        self._flow, self._stores, self._intake, self._runner = flow, stores, intake, runner

    def reply(self, thread_id: str, text: str, message_id: str | None) -> Entry:
        check_text(text, "reply")
        return self._act(thread_id, lambda _: {"type": "reply", "text": text}, message_id)

    def take_over(self, thread_id: str) -> Entry:
        return self._act(thread_id, lambda _: {"type": "take_over"})

    def hand_back(self, thread_id: str) -> Entry:
        def action(progress: Progress) -> Action:
            if not progress.handed_over:
                raise Conflict(f"thread {thread_id!r} is not with staff")
            return {"type": "hand_back"}

        return self._act(thread_id, action)

    def review(
        self, thread_id: str, approve: bool, reason: str, fields: Sequence[str], seen: Mapping[str, str]
    ) -> Entry:
        if not isinstance(approve, bool):
            raise InvalidInput("approve must be True or False")
        if approve and fields:
            raise InvalidInput("only a rejection reopens fields")
        if reason or not approve:
            check_text(reason, "reason")
        names = [clean(name) for name in ([fields] if isinstance(fields, str) else fields)]

        def action(progress: Progress) -> Action:
            if progress.stage.kind != "review":
                raise Conflict(f"thread {thread_id!r} is not waiting for review; its stage is {progress.stage.name}")
            if changed := [name for name, value in seen.items() if progress.values.get(name) != value]:
                raise Conflict(f"{', '.join(changed)} changed after the reviewer saw it; look at the case again")
            reopened = list(dict.fromkeys(self._asked_for(name, progress) for name in names))
            decision = {"approve": approve, "reason": reason.strip(), "fields": reopened}
            return {"type": "review", "stage": progress.stage.name, "values": progress.covered, **decision}

        return self._act(thread_id, action)

    def _asked_for(self, name: str, progress: Progress) -> str:
        """The field that the customer must give again: for a derived one, its source."""
        open_to_review = [
            each for each in self._flow.fields if each in progress.covered or each not in progress.unwanted
        ]
        if name not in open_to_review:
            raise InvalidInput(unknown("a field of this case", name, open_to_review))
        rule = self._flow.spec.fields[name].derive
        return self._asked_for(rule.source, progress) if rule and name in progress.unwanted else name

    def _act(self, thread_id: str, decide: Callable[[Progress], Action], message_id: str | None = None) -> Entry:
        """Decide on the case as it stands once every queued message is answered."""
        message_id = uuid4().hex if message_id is None else check_id(message_id, "message id")
        while True:
            binding = self._intake.binding(thread_id)
            with self._stores.db.lock(binding.customer_id):
                if self._intake.binding(thread_id).customer_id != binding.customer_id:
                    continue  # the visitor logged in meanwhile
                self._runner.drain(binding.customer_id)
                progress = derive(self._flow, self._stores.profiles.load(binding.customer_id, self._flow.name))
                # A value that changed under another flow has not reached this one's listing yet.
                self._stores.profiles.relist(
                    binding.customer_id, self._flow.name, progress.stage.name, progress.waiting
                )
                self._intake.accept_action(thread_id, binding, decide(progress), message_id)
            return self._runner.finish(thread_id, message_id, just_queued=True)
