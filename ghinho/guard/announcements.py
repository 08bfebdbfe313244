"""What a message leads the next one to hold."""

from collections.abc import Iterator

from ghinho.guard.cues import is_pronoun, live_cues
from ghinho.guard.message import Cue, Message

_TROUBLE = {"talk", "denial"}


def announcements(message: Message) -> Iterator[tuple[str, bool]]:
    """The kinds, the likeliest first, and whether each is owed: offered or asked for, and not merely mentioned.

    They are read from the guarded text, so they cannot depend on a secret.
    """
    cues = [*live_cues(message), *(cue for cue in message.cues if cue.kind == "card")]
    cues.sort(key=lambda cue: (cue.strength == "names", cue.first, cue.kind == "cvv"))
    for cue in reversed(cues[-8:]):
        if cue.kind not in message.markers:
            is_owed = not _is_mention(message, cue)
            if _is_open(message, cue, is_owed):
                yield cue.kind, is_owed
    if message.markers & {"card", "expiry"} and not {"cvv", "expiry"} <= message.markers:
        yield "cvv", True


def asks_or_offers(message: Message) -> bool:
    """Whether some clause does, as against "never share it" and "send it again"."""
    offers = (at for at, token in enumerate(message.tokens) if "offer" in token.roles and "amend" not in token.roles)
    return any(all("talk" not in token.roles for token in message.clause(at, at)) for at in offers)


def _is_mention(message: Message, cue: Cue) -> bool:
    """A request can be worded in any way, so a secret is owed unless it is said to be lost, late or the like."""
    if message.roles.isdisjoint(_TROUBLE):
        return False
    is_troubled = any(each.roles & _TROUBLE and not each.is_which for each in message.clause(cue.first, cue.last))
    return is_troubled and not asks_or_offers(message)


def _is_open(message: Message, cue: Cue, is_owed: bool) -> bool:
    rest = message.tokens[cue.last :]
    if cue.strength == "hints":  # "the text just came"
        return cue.kind == "otp" and all(token.is_slight for token in rest)
    paused = moved_on = False
    for token in rest:
        paused |= token.after_pause
        moved_on |= paused and token.is_label and "filler" not in token.roles
        moved_on &= not (is_owed and any(map(str.isdigit, token.text)))
    if moved_on:  # to an order or an account, whose value may come next
        return False
    clause = message.clause(cue.first, cue.last)
    offered = any("offer" in token.roles for token in clause)
    if (offered and cue.kind == "otp") or (
        message.has(cue.first - 1, "offer") and not message.has(cue.first, "filler")
    ):
        return True
    if "wait" in message.roles and not is_pronoun(message, cue):
        return True
    if cue.strength == "maybe" or cue.kind == "card":
        trails_off = all(token.is_slight for token in rest)
        return (offered and (cue.kind == "password" or trails_off or cue.strength == "names" or rest[0].is_slight)) or (
            trails_off and (bool(rest) or not cue.first or message.text.rstrip().endswith(":"))
        )
    # A code that is late may come at any moment; a password that is forgotten will not.
    return cue.kind != "password" or not any("talk" in token.roles for token in clause)
