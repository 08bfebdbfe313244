"""Cues claim the values near them: the nearer a value stands, the less it must look like a secret."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ghinho.guard.cues import CLAIMED_KINDS, is_pronoun, live_cues
from ghinho.guard.message import Cue, Message, Span, Token
from ghinho.guard.passphrases import is_joined_up, passphrase
from ghinho.guard.shapes import Fit, Tie, fit, is_phone, is_strange, value_span

_DIGIT = re.compile(r"\d")
_ENOUGH = 4  # a tie plus a fit
_REACH = 24  # tokens; being bounded keeps the time linear
_CLAUSE = 8
_SCOPES = {"account", "password hints"}  # they say which secret: "login password", "pass mail"

_Claim = tuple[int, Span]  # with its score: of two claims on one value, the higher gives the kind
_Places = set[tuple[int, str]]  # where cues start, and their kinds


class _Step(NamedTuple):
    """A token to the right of a cue, and what lies between the two."""

    at: int
    beside: bool  # nothing of weight
    linked: bool  # a colon, "is" or the like, just before the token
    stated: bool  # such a link anywhere
    paused: bool  # a comma or a full stop


def find_claimed(message: Message, expecting: str | None) -> list[Span]:
    cues = [cue for cue in live_cues(message) if cue.strength != "hints"]
    if not _DIGIT.search(message.text):  # so it holds no code
        cues = [cue for cue in cues if cue.kind in ("password", "key")]
    sure = {(cue.first, cue.kind) for cue in cues if cue.strength == "names"}
    claims = [claim for cue in cues for claim in _claims(message, cue, sure)]
    if expecting in CLAIMED_KINDS:
        claims += _claims_of_announcement(message, expecting)
    if expecting == "cvv":  # a payment's OTP comes next, and "security code" means either
        claims += _claims_of_announcement(message, "otp")
    best = {span.start: span for _, span in sorted(claims)}
    return list(best.values())


def _claims(message: Message, cue: Cue, sure: _Places) -> list[_Claim]:
    if message.is_pair(cue) and any(token.marker for token in message.tokens[cue.last : cue.last + _CLAUSE]):
        return []  # `logins` took the password, and what is left is the user name
    talk = any("talk" in token.roles for token in message.clause(cue.first, cue.last, reach=4))
    talk |= cue.is_vague_code and "goods" in message.roles
    claims, answered = _claims_after(message, cue, talk, sure)
    return claims if answered else _claims_before(message, cue, talk)


def _score(cue: Cue, tie: Tie, shape: Fit, talk: bool) -> int:
    """What a tie and a fit are worth to this cue. `talk`: the secret is said to be lost, late or asked about."""
    if cue.strength == "maybe":
        if cue.kind == "otp":  # "code" names a hundred things
            return _ENOUGH if shape == Fit.TYPICAL and tie >= (Tie.STATED if talk else Tie.BESIDE) else 0
        return tie + shape - 1 - (cue.kind == "key") if tie >= Tie.LINKED or shape == Fit.TYPICAL else 0
    if cue.strength == "qualifier" and tie < Tie.STATED and shape < Fit.GOOD:
        return 0
    if cue.strength == "confirmed" and (shape < Fit.FAIR or (tie < Tie.LINKED and shape < Fit.GOOD)):
        return 0
    return tie + shape - (talk and tie < Tie.STATED and shape < Fit.TYPICAL)


def _claims_after(message: Message, cue: Cue, talk: bool, sure: _Places) -> tuple[list[_Claim], bool]:
    """What the cue claims to its right, and whether it has its value now."""
    claims: list[_Claim] = []
    taken: int | None = None  # where its last value was
    for step in _walk(message, cue):
        token = message.tokens[step.at]
        if taken is not None and (step.at, cue.kind) in sure:
            break  # the rest is that cue's to read, so a run of cues is read once
        if token.marker:
            if token.marker == cue.kind or step.beside:
                taken = step.at
        elif claim := _claim_at(message, cue, step, taken, talk):
            claims.append(claim)
            taken = step.at
        elif _takes_over(token, cue):
            break
    return claims, taken is not None


def _takes_over(token: Token, cue: Cue) -> bool:
    """Whether the token is another cue, as sure as this one."""
    return "cue" in token.roles or (cue.strength != "names" and f"{cue.kind} maybe" in token.roles)


def _walk(message: Message, cue: Cue) -> Iterator[_Step]:
    beside, stated, paused = True, message.has(cue.last - 1, "link"), False
    for at in range(cue.last, min(cue.last + _REACH, len(message.tokens))):
        token = message.tokens[at]
        opens_field = paused and not message.tokens[at - 1].is_slight  # "…, quantity: 4410"
        linked = (token.after_colon and not opens_field) or _is_linked(message, at, cue.last)
        stated |= linked
        paused |= token.after_pause
        yield _Step(at, beside, linked, stated, paused)
        beside &= token.is_slight or (bool(token.roles & _SCOPES) and not paused)


def _tie(message: Message, cue: Cue, step: _Step, taken: int | None) -> Tie:
    if step.beside and not (step.paused and message.tokens[step.at].gap.strip() in (".", "?")):
        return Tie.STATED if step.stated and not step.paused else Tie.BESIDE
    if is_pronoun(message, cue):
        is_stated = message.has(step.at - 1, "link") and not step.paused and not message.tokens[step.at].text.isdigit()
        return Tie.LINKED if is_stated else Tie.FAR
    if step.linked or _is_replaced(message, step.at) or (taken is not None and _is_listed(message, taken, step.at)):
        return Tie.LINKED
    near = not step.paused and step.at - cue.last < _CLAUSE
    return Tie.NEAR if near and taken is None else Tie.FAR


def _claim_at(message: Message, cue: Cue, step: _Step, taken: int | None, talk: bool) -> _Claim | None:
    at, token, tie = step.at, message.tokens[step.at], _tie(message, cue, step, taken)
    if cue.kind == "password" and taken is None and (span := passphrase(message, cue, at, tie, talk)):
        return _ENOUGH + tie, span
    shape = fit(message, at, cue.kind)
    # In "the password of my account is …", the account is not what is being given.
    is_given = step.linked and not step.paused and taken is None and not talk
    is_named = is_given and cue.strength == "names" and message.has(at - 1, "link") and not is_phone(token.text)
    score = _score(cue, tie, shape, talk) + is_named
    if score < _ENOUGH or (cue.strength == "maybe" and is_phone(token.text) and not token.after_colon):
        return None
    if talk and shape < Fit.GOOD and _has_other_subject(message, cue):
        return None
    if shape < Fit.GOOD and is_pronoun(message, cue) and cue.first and message.tokens[cue.first].gap == " ":
        return None  # after a noun it means "my"
    if _is_disowned(message, at, cue.kind, shape, is_given and (step.beside or cue.strength in ("names", "confirmed"))):
        return None
    return score + tie, value_span(message, at, cue.kind)


def _claims_before(message: Message, cue: Cue, talk: bool) -> list[_Claim]:
    """What the cue claims to its left: "482913 is your code"."""
    beside, paused = True, False
    for at in range(cue.first - 1, max(cue.first - _REACH, 0) - 1, -1):
        token, following = message.tokens[at], message.tokens[at + 1]
        if token.marker == cue.kind and at >= 2 and message.has(at - 1, "joiner"):  # the first of "… or …"
            shape = fit(message, at - 2, cue.kind)
            if shape >= Fit.GOOD and not _is_disowned(message, at - 2, cue.kind, shape):
                return [(_ENOUGH, value_span(message, at - 2, cue.kind))]
        if token.marker or _takes_over(token, cue):
            break
        paused |= following.after_pause
        entered = message.has(at - 1 - message.has(at - 1, "filler"), "enter") or message.has(at - 1, "enter")
        near = not paused and cue.first - at <= _CLAUSE
        if near and "link" in following.roles:
            tie = Tie.BESIDE if beside else Tie.LINKED
        elif entered or (beside and not paused):
            tie = Tie.LINKED
        else:
            tie = Tie.NEAR if beside or (near and cue.kind != "password") else Tie.FAR
        shape = fit(message, at, cue.kind)
        if tie == Tie.BESIDE and cue.kind == "password" and cue.strength == "names" and is_joined_up(message, at):
            shape = Fit.FAIR
        score = _score(cue, tie, shape, talk and not entered)
        if score >= _ENOUGH and not _is_disowned(message, at, cue.kind, shape):
            return [(score, value_span(message, at, cue.kind))]
        beside &= token.is_slight
    return []


def _claims_of_announcement(message: Message, kind: str) -> list[_Claim]:
    """The value that opens a message after an announcement or a request. `strays` looks further."""
    rest = [at for at, token in enumerate(message.tokens) if not token.is_slight and not token.marker]
    if kind in message.markers or not rest:
        return []
    at, shape = rest[0], fit(message, rest[0], kind)
    if len(rest) == 1:  # alone, it need look less like one
        size = len(message.tokens[at].text)
        is_word = kind == "password" and size >= 6 and is_strange(message, at)
        if is_word or (kind != "password" and shape == Fit.DOUBTFUL and (size <= 4 or kind == "key")):
            shape = Fit.FAIR
    if shape < Fit.FAIR or _is_disowned(message, at, kind, shape):
        return []
    return [(_ENOUGH, value_span(message, at, kind))]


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


def _has_other_subject(message: Message, cue: Cue) -> bool:
    """Whether the clause is about something else: "the email to reset my password is …"."""
    lead = [token for token in message.clause(cue.first, len(message.tokens)) if not token.is_slight]
    return bool(lead) and lead[0].is_label and all(token.text.isalpha() for token in lead)


def _is_replaced(message: Message, index: int) -> bool:
    """Whether the token is the old value in "from … to …"."""
    if not message.has(index + 1, "becomes") or index + 2 >= len(message.tokens):
        return False
    return not message.tokens[index + 2].text.isalpha()


def _is_listed(message: Message, previous: int, index: int) -> bool:
    """Whether the token is offered along with an earlier value: "… or …"."""
    between = message.tokens[previous + 1 : index]
    if not between:
        return message.tokens[index].gap == ", " and all(token.is_slight for token in message.clause(index, index + 1))
    return len(between) <= 2 and all("joiner" in token.roles or token.is_slight for token in between)


def _is_disowned(message: Message, index: int, kind: str, shape: Fit, label_qualifies: bool = False) -> bool:
    """Whether the words before a value say that it is something else.

    `label_qualifies`: a label there may only say which secret it is, as in "the password of my account is …".
    """
    token = message.tokens[index]
    if token.gap.endswith("://") or (token.text.startswith("#") and shape < Fit.GOOD):
        return True
    if kind == "password" and shape == Fit.TYPICAL:
        return not label_qualifies and message.label_before(index, reach=1) is not None and "#" in token.text
    if message.is_aside(index) and not _is_replaced(message, index):
        return True
    label = message.label_before(index)
    if label and shape == Fit.TYPICAL and label.roles & {"amount", "account"}:
        return token.text.endswith("00")  # else "the OTP for the transfer 482913"
    return label is not None and not (label_qualifies and (shape >= Fit.FAIR or "account" in label.roles))
