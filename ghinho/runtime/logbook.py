"""Writing and reading the staff log, for the server and the command line alike."""

from dataclasses import replace

from ghinho.guard import guard
from ghinho.guard.documents import guard_path
from ghinho.inputs import Review
from ghinho.language import files
from ghinho.limits import check_count, check_id
from ghinho.records import FILE_ID
from ghinho.stores.database import Database
from ghinho.stores.inbox import Inbox
from ghinho.stores.staff_log import Actor, LogEntry, StaffLog, Subject, Via

ERASURE = "erasure"
MOST_NAMES = 500


def staff_name(given: str | None, languages: files.Languages) -> str | None:
    """The name that a caller gave as `by`, checked and guarded."""
    return None if given is None else guard(check_id(given, "staff member's id"), languages).text


def claimed(name: str | None, via: Via) -> Actor:
    """A caller who names themselves, or does not."""
    return Actor(staff_name(name, files.load()), via)


def outcome_of(is_approval: bool, reopens: bool) -> str:
    return "approved" if is_approval else "asked_again" if reopens else "rejected"


class Logbook:
    def __init__(self, db: Database) -> None:
        self._log, self._inbox = StaffLog(db), Inbox(db)

    def before(self, act: str, subject: Subject) -> Subject:
        """Call it ahead of the act, and record what it returns: an erasure leaves nobody to look up."""
        if act != ERASURE:
            return subject
        return self._log.located(Subject(check_id(subject.customer_id or "", "customer id")))

    def record(self, actor: Actor, act: str, subject: Subject, message_id: str | None = None) -> None:
        """`message_id` is that of the turn that the act returned. A repeat returns the same, and is logged once."""
        if act == ERASURE and not subject.alias:  # there was nobody to erase
            return
        turn = self._inbox.get(subject.thread_id, message_id) if subject.thread_id and message_id else None
        if subject.item and not (subject.item.isdecimal() or FILE_ID.fullmatch(subject.item)):
            subject = replace(subject, item=guard_path(subject.item, files.load()))
        if act == "decision" and turn and isinstance(review := turn.action, Review):
            subject = replace(subject, item=outcome_of(review.approve, bool(review.fields)))
        self._log.add(actor, act, self._log.located(subject), turn.id if turn and act != "retry" else None)

    def record_failed(self, actor: Actor, act: str, subject: Subject) -> None:
        """An erasure can fail after its rows are gone, and running it again would find nobody."""
        if act == ERASURE and not self._log.located(Subject(subject.customer_id)).alias:
            self.record(actor, act, subject)

    def entries(
        self,
        *,
        name: str | None = None,
        via: Via | None = None,
        act: str | None = None,
        customer_id: str | None = None,
        before: int | None = None,
        limit: int,
    ) -> list[LogEntry]:
        """Newest first. `before` is an entry's id."""
        for what, value in (("name", name), ("act", act), ("customer id", customer_id)):
            if value is not None:
                check_id(value, what)
        before = before if before is None else check_count(before, "the entry's id")
        equal = {"name": name, "via": via, "act": act}
        return self._log.entries(equal, customer_id, before, check_count(limit, "the limit"))

    def names(self) -> list[str]:
        return self._log.names(MOST_NAMES)
