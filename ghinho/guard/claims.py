"""Cues claim the values near them: the nearer a value stands, the less it must look like a secret."""

from collections.abc import Iterator
from typing import NamedTuple

from ghinho.guard.cues import CLAIMED_KINDS, is_pronoun, live_cues
from ghinho.guard.message import Cue, Message, Span
from ghinho.guard.passphrases import is_joined_up, passphrase
from ghinho.guard.shapes import Fit, Tie, fit, is_mixed_case, is_phone, is_strange, value_span

_ENOUGH = 4  # a tie plus a fit
_REACH = 24  # tokens; being bounded keeps the time linear
_CLAUSE = 8
_SCOPES = {"account", "password hints"}  # they say which secret: "login password", "pass mail"


class _Step(NamedTuple):
    """A token to the right of a cue, and what lies between the two."""

    at: int
    beside: bool  # nothing of weight
    linked: bool  # a colon, "is" or the like, just before the token
    stated: bool  # such a link anywhere
    paused: bool  # a comma or a full stop


def find_claimed(message: Message, expecting: str | None) -> list[Span]:
    claims = [claim for cue in live_cues(message) for claim in _claims(message, cue)]
    if expecting in CLAIMED_KINDS:
        claims += _announced(message, expecting)
    if expecting == "cvv":  # a payment's OTP comes next, and "security code" means either
        claims += _announced(message, "otp")
    best = {span.start: span for _, span in sorted(claims)}
    return list(best.values())


def _claims(message: Message, cue: Cue) -> list[tuple[int, Span]]:
    around = message.tokens[max(cue.first - _REACH, 0) : cue.last + _REACH]
    if cue.kind != "password" and all(token.text.isalpha() for token in around):
        return []
    if message.is_pair(cue) and any(token.marker for token in message.tokens[cue.last : cue.last + _CLAUSE]):
        return []  # `logins` took the password, and what is left is the user name
    talk = any("talk" in token.roles for token in message.clause(cue.first, cue.last, reach=4))
    claims, answered = _after(message, cue, talk)
    return claims if answered else _before(message, cue, talk)


def _score(cue: Cue, tie: Tie, shape: Fit, talk: bool) -> int:
    """What a tie and a fit are worth to this cue. `talk`: the secret is said to be lost, late or asked about."""
    if cue.strength == "hints":
        return _ENOUGH if shape == Fit.TYPICAL and tie >= Tie.NEAR else 0
    if cue.strength == "maybe":
        if cue.kind == "otp":  # "code" names a hundred things
            return _ENOUGH if tie == Tie.STATED and shape == Fit.TYPICAL else 0
        return tie + shape - 1 - (cue.kind == "key") if tie >= Tie.LINKED or shape == Fit.TYPICAL else 0
    if cue.strength == "qualifier" and tie < Tie.STATED and shape < Fit.GOOD:
        return 0
    if cue.strength == "confirmed" and (shape < Fit.FAIR or (tie < Tie.LINKED and shape < Fit.GOOD)):
        return 0
    return tie + shape - (talk and tie < Tie.STATED and shape < Fit.TYPICAL)


def _after(message: Message, cue: Cue, talk: bool) -> tuple[list[tuple[int, Span]], bool]:
    """What the cue claims to its right, and whether it has its value now."""
    claims: list[tuple[int, Span]] = []
    own_role = f"{cue.kind} {'names' if cue.strength == 'names' else 'maybe'}"
    taken: int | None = None  # where its last value was
    for step in _walk(message, cue):
        token = message.tokens[step.at]
        if token.marker:
            if token.marker == cue.kind or step.beside:
                taken = step.at
        elif claim := _claim(message, cue, step, taken, talk):
            claims.append(claim)
            taken = step.at
        elif "cue" in token.roles or (own_role in token.roles and cue.strength != "hints"):
            break  # the next cue takes over
    return claims, taken is not None


def _walk(message: Message, cue: Cue) -> Iterator[_Step]:
    beside, stated, paused = True, message.has(cue.last - 1, "link"), False
    for at in range(cue.last, min(cue.last + _REACH, len(message.tokens))):
        token = message.tokens[at]
        opens_field = paused and not message.tokens[at - 1].is_slight  # "…, quantity: 4410"
        linked = (token.after_colon and not opens_field) or _is_linked(message, at, cue.last)
        stated |= linked
        paused |= token.after_pause
        yield _Step(at, beside, linked, stated, paused)
        leads_to_link = "enter" in token.roles and message.has(at + 1, "link")
        beside &= token.is_slight or leads_to_link or (bool(token.roles & _SCOPES) and not paused)


def _tie(message: Message, cue: Cue, step: _Step, taken: int | None) -> Tie:
    if step.beside and not (step.paused and message.tokens[step.at].gap.strip() in (".", "?")):
        return Tie.STATED if step.stated and not step.paused else Tie.BESIDE
    if is_pronoun(message, cue):
        return Tie.FAR
    if step.linked or _is_replaced(message, step.at) or (taken is not None and _is_listed(message, taken, step.at)):
        return Tie.LINKED
    near = _stands_alone(message, step.at) if step.paused else step.at - cue.last < _CLAUSE
    return Tie.NEAR if near and taken is None else Tie.FAR


def _claim(message: Message, cue: Cue, step: _Step, taken: int | None, talk: bool) -> tuple[int, Span] | None:
    at, token, tie = step.at, message.tokens[step.at], _tie(message, cue, step, taken)
    if cue.kind == "password" and taken is None and (span := passphrase(message, cue, at, tie, talk)):
        return _ENOUGH + tie, span
    shape = fit(message, at, cue.kind)
    score = _score(cue, tie, shape, talk)
    if score < _ENOUGH or (cue.strength == "maybe" and is_phone(token.text) and not token.after_colon):
        return None
    if tie <= Tie.NEAR and shape < Fit.TYPICAL and message.has(at - 2, "aside") and message.has(at - 1, "filler"):
        return None  # "on my Pixel8"
    if shape < Fit.GOOD and is_pronoun(message, cue) and cue.first and message.tokens[cue.first].gap == " ":
        return None  # after a noun it means "my"
    # In "the password of my account is …", the account is not what is being given.
    is_given = step.linked and not step.paused and taken is None and not talk
    if _is_disowned(message, at, cue.kind, shape, is_given and (step.beside or cue.strength in ("names", "confirmed"))):
        return None
    return score + tie, value_span(message, at, cue.kind)


def _before(message: Message, cue: Cue, talk: bool) -> list[tuple[int, Span]]:
    """What the cue claims to its left: "482913 is your code"."""
    beside, paused = True, False
    for at in range(cue.first - 1, max(cue.first - _REACH, 0) - 1, -1):
        token, following = message.tokens[at], message.tokens[at + 1]
        if token.marker == cue.kind and at >= 2 and message.has(at - 1, "joiner"):  # the first of "… or …"
            shape = fit(message, at - 2, cue.kind)
            if shape >= Fit.GOOD and not _is_disowned(message, at - 2, cue.kind, shape, False):
                return [(_ENOUGH, value_span(message, at - 2, cue.kind))]
        if token.marker or "cue" in token.roles:
            break
        paused |= following.after_pause
        near = not paused and cue.first - at <= _CLAUSE
        if near and "link" in following.roles:
            tie = Tie.BESIDE if beside else Tie.LINKED
            if beside and cue.strength == "maybe" and cue.kind == "otp":
                tie = Tie.STATED
        elif _is_entered(message, at) or (beside and not paused):
            tie = Tie.LINKED
        else:
            tie = Tie.NEAR if beside or (near and (cue.kind != "password" or is_mixed_case(token.text))) else Tie.FAR
        shape = fit(message, at, cue.kind)
        if tie == Tie.BESIDE and cue.kind == "password" and cue.strength == "names" and is_joined_up(message, at):
            shape = Fit.FAIR
        score = _score(cue, tie, shape, talk and not _is_entered(message, at))
        if score >= _ENOUGH and not _is_disowned(message, at, cue.kind, shape, False):
            return [(score, value_span(message, at, cue.kind))]
        beside &= token.is_slight
    return []


def _announced(message: Message, kind: str) -> list[tuple[int, Span]]:
    """The values in a message that follows an announcement or a request."""
    if kind in message.markers:
        return []
    rest = [at for at, token in enumerate(message.tokens) if not token.is_slight and not token.marker]
    alone = len(rest) == 1
    claims = []
    for at in rest[:_REACH]:
        shape = fit(message, at, kind)
        if kind == "password" and alone and is_strange(message, at) and len(message.tokens[at].text) >= 6:
            shape = Fit.FAIR
        leads = at == rest[0] or message.tokens[at].after_colon or _is_linked(message, at, 0)
        tie = Tie.LINKED if leads else Tie.FAR if kind == "cvv" and len(rest) > 3 else Tie.NEAR
        if alone and kind != "password":
            tie = Tie.BESIDE if len(message.tokens[at].text) <= 4 or kind == "key" else Tie.LINKED
        if tie + shape >= _ENOUGH and not _is_disowned(message, at, kind, shape, False):
            claims.append((_ENOUGH, value_span(message, at, kind)))
    return claims


def _is_linked(message: Message, index: int, floor: int) -> bool:
    """Whether "is", "to" or "typed" leads up to the token."""
    for at in range(index - 1, max(index - 3, floor - 1), -1):
        roles = message.tokens[at].roles
        if message.tokens[at + 1].after_pause or "aside" in roles:
            break
        if "link" in roles or "enter" in roles:
            return True
        if "filler" not in roles:
            break
    return False


def _is_entered(message: Message, index: int) -> bool:
    return message.has(index - 1, "enter") or (message.has(index - 2, "enter") and message.has(index - 1, "filler"))


def _stands_alone(message: Message, index: int) -> bool:
    return all(token.is_slight for token in message.clause(index, index + 1, reach=3))


def _is_replaced(message: Message, index: int) -> bool:
    """Whether the token is the old value in "from … to …"."""
    if not message.has(index + 1, "becomes") or index + 2 >= len(message.tokens):
        return False
    return not message.tokens[index + 2].text.isalpha()


def _is_listed(message: Message, previous: int, index: int) -> bool:
    """Whether the token is offered along with an earlier value: "… or …"."""
    between = message.tokens[previous + 1 : index]
    return 1 <= len(between) <= 2 and all("joiner" in token.roles or token.is_slight for token in between)


def _is_disowned(message: Message, index: int, kind: str, shape: Fit, label_qualifies: bool) -> bool:
    """Whether the words before a value say that it is something else."""
    token = message.tokens[index]
    if token.gap.endswith("://") or (token.text.startswith("#") and shape < Fit.GOOD):
        return True
    if kind == "password" and shape == Fit.TYPICAL:
        return not label_qualifies and message.label_before(index, reach=1) is not None and "#" in token.text
    if message.has(index - 1, "aside") and token.gap == " " and not _is_replaced(message, index):
        return True
    label = message.label_before(index)
    return label is not None and not (label_qualifies and (shape >= Fit.FAIR or "account" in label.roles))
