"""What a staff member needs beside a transcript: where the customer waits, and what a hand-back would offer."""

from dataclasses import dataclass, replace

from ghinho.dialogue.overhearing import in_each_form
from ghinho.dialogue.scene import Dialogue, Scene, set_scene
from ghinho.flow import Flow
from ghinho.flow.progress import active_flow, derive
from ghinho.profile import Handover, Profile
from ghinho.records import stamp
from ghinho.state import State
from ghinho.stores.bundle import Stores
from ghinho.stores.inbox import Chat
from ghinho.stores.offers import Offers

MOST_CHATS = 12


@dataclass(frozen=True)
class Conversation:
    customer_id: str
    flow: str  # the one that the state follows
    state: State
    missing: tuple[str, ...]  # with the name, which the state's leaves out
    handover: Handover | None
    chats: list[Chat]  # the latest, with the one asked for and the awaited one in any case
    awaited: str  # the thread where the customer last wrote
    offered: dict[str, str]
    is_offered_later: bool  # not before they consent, or begin the form
    cases: list[dict[str, object]]  # those that wait for a review, or were rejected


def conversation(flow: Flow, stores: Stores, customer_id: str, thread_id: str) -> Conversation:
    profile = stores.profiles.load(customer_id, flow.name)
    scene = _with_offers(flow, stores, profile)
    offered = {name: value for each in in_each_form(scene) for name, value in each.to_confirm.items()}
    awaited = stores.inbox.awaited_in(customer_id, flow.name) or thread_id
    cases = (case for case in profile.cases.values() if case.flow in flow.served)
    active = active_flow(flow, profile)
    progress = derive(active, profile)
    return Conversation(
        customer_id,
        active.name,
        progress.state,
        progress.missing,
        profile.standing.handover,
        stores.inbox.chats(customer_id, flow.name, (thread_id, awaited), MOST_CHATS),
        awaited,
        offered,
        offered != scene.offer,
        [{"id": it.id, "flow": it.flow, "status": it.status} for it in cases if it.status in ("waiting", "rejected")],
    )


def unconfirmed(host: Flow, flow: Flow, stores: Stores, profile: Profile) -> dict[str, str]:
    """What the customer gave to staff that differs from their case of `flow`, and still waits for their yes."""
    return _with_offers(host, stores, profile).turned_to(flow).to_confirm


def _with_offers(host: Flow, stores: Stores, profile: Profile) -> Scene:
    offered = Offers(stores.db, host.name).of(profile.customer_id)
    return set_scene(host, replace(profile, offered=offered), Dialogue(), stamp())
