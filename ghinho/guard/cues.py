"""Which cues mean a secret where they stand: "pin" is also a battery, and "pass" a verb."""

from collections.abc import Iterator

from ghinho.guard.message import Cue, Message
from ghinho.guard.shapes import is_strange

CLAIMED_KINDS = ("cvv", "password", "pin", "otp", "key")  # cards and their dates have finders of their own


def live_cues(message: Message) -> list[Cue]:
    """The cues, with each ambiguous one dropped or confirmed where its surroundings allow."""
    if message.live is None:
        message.live = list(_settled(message)) if message.cues else []
    return message.live


def _settled(message: Message) -> Iterator[Cue]:
    hinted = {cue.kind for cue in message.cues if cue.strength == "hints"}
    is_shouted = message.text.isupper()
    is_bare = sum(not token.is_slight for token in message.tokens) <= 1  # a cue, a value and nothing else
    for cue in message.cues:
        if cue.kind not in CLAIMED_KINDS or message.has(cue.first, "about"):  # "token_count"
            continue
        if cue.strength == "names" and message.has(cue.first - 1, "other") and message.tokens[cue.first].gap == " ":
            yield cue._replace(strength="qualifier")  # "the hotline for OTPs"
        elif cue.strength != "maybe":
            yield cue
        elif cue.kind == "password" and follows_account(message, cue.first):
            yield cue._replace(strength="names")
        elif not message.label_before(cue.first) and not (
            message.has(cue.first - 1, "brand") and is_pronoun(message, cue)
        ):
            confirmed = cue.kind in hinted and cue.kind != "password"
            confirmed |= cue.kind == "otp" and is_bare
            confirmed |= cue.kind == "pin" and message.tokens[cue.first].text.isupper() and not is_shouted
            yield cue._replace(strength="confirmed") if confirmed else cue


def is_pronoun(message: Message, cue: Cue) -> bool:
    """Whether the cue may only mean "me" or "my", as one short form of "password" does."""
    return cue.strength == "maybe" and cue.kind == "password" and message.has(cue.first, "filler")


def follows_account(message: Message, index: int) -> bool:
    """Whether a user name comes just before, as in "user binh7 pass …"."""
    for at in range(index - 1, max(index - 3, -1), -1):
        token = message.tokens[at]
        if not token.is_slight and not token.is_label and "joiner" not in token.roles:
            label = message.label_before(at)
            named = not token.text.isalpha() or is_strange(message, at)
            return named and (bool(label and "account" in label.roles) or "@" in token.text)
    return False
