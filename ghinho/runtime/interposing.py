"""Staff turns that wait for nothing: a take-over, and a reply while staff have the customer.

They need neither the customer's lock nor the graph. Each is one transaction that holds the customer's row, and leaves
the values, cases and checkpoint alone. A turn in flight finds the handover when it commits, and is run again in
silence; the thread's next turn adds the replies to short-term memory.
"""

from dataclasses import replace

from ghinho.flow import Flow
from ghinho.flow.progress import state_of
from ghinho.inputs import Reply
from ghinho.profile import Handover, Profile
from ghinho.runtime.transcript import result_of
from ghinho.state import Usage
from ghinho.stores.bundle import Stores
from ghinho.stores.events import Happening
from ghinho.stores.inbox import Entry


def interpose(flow: Flow, stores: Stores, entry: Entry, profile: Profile) -> None:
    """Finish the turn in the transaction that queued it, and in which the profile was read."""
    place, happenings = (entry.thread_id, entry.message_id), []
    result = result_of(state_of(flow, profile), Usage())
    result["interposed"] = True
    if isinstance(entry.action, Reply):
        result["reply"] = entry.action.text
        happenings.append(Happening("reply", *place, {"text": entry.action.text, "author": "staff"}))
    elif not profile.standing.handover:
        standing = replace(profile.standing, handover=Handover(at=entry.at, summary=None))
        stores.profiles.save_standing(entry.customer_id, flow.name, standing)
        who = {"by": "staff", **({"staff": entry.by} if entry.by else {})}
        happenings.append(Happening("handover", *place, {"summary": None, **who}))
    stores.inbox.close(entry, "answered" if result["reply"] else "silent", result)
    stores.threads.restate(entry.customer_id)
    stores.events.add(happenings)
