"""Admitting what came with a message. It happens outside the graph and any transaction, and only a verdict goes on."""

import logging
import re
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from hashlib import sha256

from ghinho import attachments
from ghinho.dialogue.scene import Dialogue, set_scene
from ghinho.dialogue.wanting import wanted_in
from ghinho.errors import Undeliverable
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.inputs import Admitted, Media, Reply
from ghinho.language.text import clean
from ghinho.limits import MAX_FILE_BYTES, MAX_FILES
from ghinho.records import stamp
from ghinho.runtime.verdicts import Judge
from ghinho.state import Attachment
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Entry

PAUSES = (0.2, 1.0)  # in seconds, between attempts to fetch
PATIENCE = 20  # seconds, after which a burst's files are not tried any more
LONGEST_NAME = 120
LOOK_BACK = 50  # turns, for a staff member's request
log = logging.getLogger("ghinho")


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


class Admitter:
    def __init__(self, flow: Flow, stores: Stores) -> None:
        self._flow, self._stores = flow, stores
        self.fetchers: dict[str, Callable[[str, int], bytes]] = {}  # of the channels that this process serves

    def judge(self, thread_id: str, customer_id: str, caption: str) -> Judge:
        """Call it once the customer's earlier messages are answered, as they decide what is wanted."""
        flow, stores, now = self._flow, self._stores, stamp()
        dialogue = Dialogue(**stores.checkpoints.values(thread_id).get("dialogue", {}))
        scene = set_scene(flow, stores.profiles.load(customer_id, flow.name), dialogue, now)
        wanted = wanted_in(scene, guard(caption, flow.languages).text, now)
        return Judge(replace(wanted, staff=self._staff_asked(thread_id)), flow.languages)

    def given(self, judge: Judge, files: Sequence[Attachment]) -> tuple[Admitted, ...]:
        return tuple(
            replace(judge.verdict(each.data), name=self.named(each.name), digest=digest(each.data)) for each in files
        )

    def fetched(self, burst: list[Entry]) -> list[Entry]:
        """The burst with a verdict in place of each of a channel's references. The caller holds the customer's lock."""
        if not any(isinstance(item, Media) for each in burst for item in each.media):
            return burst
        stores, thread_id = self._stores, burst[0].thread_id
        judge = self.judge(thread_id, burst[0].customer_id, "\n".join(each.text for each in burst))
        fetch = _Fetching(self.fetchers.get(stores.threads.channel(thread_id) or ""))

        def verdict(item: Media) -> Admitted:
            if item.kind != "file":
                return Admitted(item.kind)
            if not judge.wanted:
                return Admitted("unasked", item.name)
            data = fetch(item.reference)
            return replace(Admitted("not_fetched") if data is None else judge.verdict(data), name=item.name)

        burst = [replace(it, media=tuple(verdict(m) if isinstance(m, Media) else m for m in it.media)) for it in burst]
        with stores.db.transaction():
            for each in burst:
                if each.media and stores.inbox.admit(each):
                    stores.files.add(thread_id, each.message_id, each.media, judge.kept)
        return burst

    def named(self, name: str) -> str:
        """Without its folder. Underscores and the ending are set apart for the guard, as they would hide a secret."""
        name = " ".join(re.split(r"[/\\]", clean(name[-4 * LONGEST_NAME :]))[-1].split())
        for reading in (name, re.sub(r"_|\.(?=\w+$)", " ", name)):
            if (guarded := guard(reading, self._flow.languages)).found:
                return guarded.text[:LONGEST_NAME]
        return name[:LONGEST_NAME]

    def _staff_asked(self, thread_id: str) -> bool:
        """Whether the last thing said to the customer, but for the receipt of such a file, is a staff member's."""
        for entry in self._stores.inbox.recent(thread_id, LOOK_BACK):
            if isinstance(entry.action, Reply):
                return True
            is_receipt = any(isinstance(it, Admitted) and it.verdict != "card" and not it.field for it in entry.media)
            if entry.result and entry.result["reply"] and not is_receipt:
                return False
        return False


class _Fetching:
    """A burst's files, with a few quick retries. The customer is waiting, and can send one again."""

    def __init__(self, fetch: Callable[[str, int], bytes] | None) -> None:
        self._fetch, self._left, self._deadline = fetch, MAX_FILES, time.monotonic() + PATIENCE

    def __call__(self, reference: str) -> bytes | None:
        self._left -= 1
        cause = "this process does not serve its channel" if not self._fetch else "too many files, or too slow"
        for pause in (0, *PAUSES):
            if not self._fetch or self._left < 0 or time.monotonic() > self._deadline:
                break
            time.sleep(pause)
            try:
                attachments.require()
                return self._fetch(reference, MAX_FILE_BYTES)
            except Undeliverable as error:
                cause = str(error)
                break
            except Exception as error:  # noqa: BLE001 - a team's own channel runs here
                cause = type(error).__name__  # its text may hold the reference, which opens the file
        log.warning("a customer's file was not fetched: %s", cause)
        return None
