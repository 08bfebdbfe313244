"""What a message asks for, other than a secret. `words` are its tokens of weight."""

from ghinho.guard.message import Message

_FEW = 4  # words


def says_what_for(message: Message) -> bool:
    """Whether a harmless name is the object of a preposition: "is it for my order?"."""
    for at, token in enumerate(message.tokens):
        if "aside" in token.roles:
            following = message.tokens[at + 1 : at + 3]
            if following and (following[0].is_label or (following[0].is_slight and following[-1].is_label)):
                return True
    return False


def requests(message: Message) -> bool:
    """Whether a value is asked for: "which order?", "give me the order number", "your order is"."""
    offers = (at for at, token in enumerate(message.tokens) if "offer" in token.roles)
    asked = (token for at in offers for token in message.tokens[at + 1 : at + 1 + _FEW])
    trails_off = message.has(len(message.tokens) - 1, "link") or message.text.rstrip().endswith(":")
    return trails_off or "quantity" in message.roles or any(token.is_label for token in asked)


def asks_for_a_sum(message: Message, words: list[int]) -> bool:
    asks = "quantity" in message.roles and any("quantity" in it.roles and not it.is_which for it in message.tokens)
    return asks and any(not message.has(at, "quantity") for at in words)


def asks_something_else(message: Message, kind: str, words: list[int]) -> bool:
    """Whether it is a question with a subject of its own: "which transfer?", and not "has it come?"."""
    if any(cue.kind == kind for cue in message.cues):
        return False
    tokens, is_question = message.tokens, "?" in message.text
    own = [at for at in words if tokens[at].roles.isdisjoint(("quantity", "denial", "talk", "incidental"))]
    which = next((at for at, token in enumerate(tokens) if token.is_which), None)
    if which is None or not own:
        return is_question and len(own) >= _FEW
    if which == 0:  # "what does it say?" has only a pronoun
        return not message.has(2, "filler")
    return own[0] < which and (is_question or len(tokens) - which < _FEW)
