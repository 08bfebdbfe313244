"""One nudge to a customer who stopped half-way through a case."""

import logging
from collections.abc import Mapping
from datetime import datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

from ghinho.dialogue.scene import Dialogue, Scene, set_scene
from ghinho.errors import StorageError
from ghinho.flow import Flow
from ghinho.inputs import Reply
from ghinho.records import stamp
from ghinho.runtime.runner import Runner
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry
from ghinho.stores.reminders import Due

MORNING, EVENING = time(8), time(20)
MARGIN = timedelta(minutes=15)  # before a window closes or the day ends
HOME_ZONES = {"vi": "Asia/Ho_Chi_Minh"}  # by a flow's language, as a server's own clock is often in UTC
_LEAVING = ("withdraw", "person")  # questions that show a wish to give up, or to have staff
log = logging.getLogger("ghinho")


def moment(
    stopped: datetime, after: timedelta, closes: datetime | None, zone: tzinfo | None, now: datetime
) -> datetime | None:
    """The first daytime once `after` has passed. If the window closes before, the last daytime inside the window,
    provided that half of `after` has passed.
    """
    due = max(stopped + after, now).astimezone(zone)
    if not MORNING <= due.time() < EVENING:
        due = datetime.combine(due.date() + timedelta(due.time() >= EVENING), MORNING, due.tzinfo)
    if closes is None or due < closes - MARGIN:
        return due
    last = (closes - MARGIN).astimezone(zone)
    evening = datetime.combine(last.date() - timedelta(last.time() < MORNING), EVENING, last.tzinfo)
    last = min(last, evening - MARGIN)
    return last if last >= stopped + after / 2 and now < last + MARGIN else None


class Reminders:
    def __init__(self, flow: Flow, stores: Stores, runner: Runner) -> None:
        self._flow, self._stores, self._runner = flow, stores, runner

    def due(self, now: datetime) -> list[Due]:
        return self._stores.reminders.due(self._flow.name, stamp(now))

    def send(self, due: Due, windows: Mapping[str, timedelta | None], now: datetime) -> None:
        """Nudge, put it off, or drop it. `windows` has the served channels'; another's thread is left to its server."""
        stores = self._stores
        if due.channel and due.channel not in windows:
            return stores.reminders.move(due, stamp(now + timedelta(minutes=1)))
        with stores.db.lock(due.customer_id):
            last, at = stores.inbox.latest(due.customer_id, self._flow.name), None
            profile = stores.profiles.load(due.customer_id, self._flow.name)
            dialogue = Dialogue(**stores.checkpoints.values(due.thread_id).get("dialogue", {}))
            scene = set_scene(self._flow, profile, dialogue, stamp(now))
            if last and (after := scene.flow.spec.remind_after) and self._is_wanted(due, last, scene):
                window, heard = windows.get(due.channel or ""), stores.inbox.last_heard(due.thread_id)
                closes = window and datetime.fromisoformat(heard or stamp(now - window)) + window
                at = moment(datetime.fromisoformat(last.at), after, closes or None, self._zone(scene.flow), now)
            if last and at and at <= now and scene.case and scene.case.id:
                try:
                    self._runner.nudge(last, scene.case.id)
                except StorageError:
                    raise
                except Exception as error:  # noqa: BLE001 - users' checks run here, and would fail every time
                    log.error("the reminder of thread %r was dropped: %s", due.thread_id, type(error).__name__)
            return stores.reminders.move(due, stamp(at) if at and at > now else None)

    def _is_wanted(self, due: Due, last: Entry, scene: Scene) -> bool:
        case = scene.case
        if not (case and case.id and case.status == "open") or scene.handed_over or scene.dialogue.pending in _LEAVING:
            return False
        if last.thread_id != due.thread_id or last.status != "answered" or isinstance(last.action, Reply):
            return False
        facts = (*scene.profile.facts.values(), *case.facts.values())
        has_begun = scene.on_request or case.consents or any(fact.origin == "customer" for fact in facts)
        has_refused = bool(case.consents) and not case.consents[-1]["given"]
        return bool(has_begun) and not has_refused and self._stores.reminders.is_allowed(case.id)

    def _zone(self, form: Flow) -> tzinfo | None:
        name = form.spec.timezone or self._flow.spec.timezone or HOME_ZONES.get(form.spec.language)
        return ZoneInfo(name) if name else None
