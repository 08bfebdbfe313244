"""What a message leads the next one to hold."""

from collections.abc import Iterator

from ghinho.guard.cues import is_pronoun, live_cues
from ghinho.guard.message import Cue, Message


def announcements(message: Message) -> Iterator[str]:
    """The kinds, the likeliest first. Read from the guarded text, so they cannot depend on a secret."""
    cues = [*live_cues(message), *(cue for cue in message.cues if cue.kind == "card")]
    cues.sort(key=lambda cue: (cue.strength == "names", cue.first, cue.kind == "cvv"))
    for cue in reversed(cues[-8:]):
        if cue.kind not in message.markers and _is_open(message, cue):
            yield cue.kind
    if message.markers & {"card", "expiry"} and not {"cvv", "expiry"} <= message.markers:
        yield "cvv"


def _is_open(message: Message, cue: Cue) -> bool:
    rest = message.tokens[cue.last :]
    if cue.strength == "hints":  # "the text just came"
        return cue.kind == "otp" and all(token.is_slight for token in rest)
    paused = False
    for token in rest:
        paused |= token.after_pause
        if paused and token.is_label and "filler" not in token.roles:
            return False  # the talk has moved on to an order or an account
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
