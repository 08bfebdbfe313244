"""Cues claim the values near them: the nearer a value stands, the less it must look like a secret."""

import re
from collections.abc import Iterator
from enum import IntEnum

from ghinho.guard.message import Cue, Message, Span
from ghinho.guard.shapes import Fit, fit, is_strange
from ghinho.text import fold


class Tie(IntEnum):
    FAR = 0  # in another clause
    NEAR = 1  # "the PIN fails with 4829"
    LINKED = 2  # "the PIN that came by post is 4829"
    BESIDE = 3  # "PIN 4829"
    STATED = 4  # "my PIN is 4829"


_ENOUGH = 4  # a tie plus a fit
_REACH = 24  # tokens; being bounded keeps the time linear
_CLAUSE = 8
_CLAIMED_KINDS = ("cvv", "password", "pin", "otp", "key")
_QUOTED = re.compile(r"""(["'`])([^\n]{3,200}?)\1(?!\w)""")
_GLUED = re.compile(r"([^\W\d_]{2,20})[-.#]?(\d{3,8})[^\W\d_]{0,20}")
_UNMISTAKABLE = re.compile(r"(?=.*\d)(?=.*[A-Z])(?=.*[a-z])[^\W_]+[@$*!]+\d[\w@#$*!]*|[A-Z][a-z]+\d+[@#$*]+!*")


def find_claimed(message: Message, expecting: str | None) -> list[Span]:
    claims = [claim for cue in live_cues(message) for claim in _claims(message, cue)]
    if expecting in _CLAIMED_KINDS:
        claims += _announced(message, expecting)
    claims += _self_evident(message)
    best = {span.start: span for _, span in sorted(claims)}
    return list(best.values())


def live_cues(message: Message) -> Iterator[Cue]:
    """The cues, with each ambiguous one dropped or confirmed where its surroundings allow."""
    hinted = {cue.kind for cue in message.cues if cue.strength == "hints"}
    for cue in message.cues:
        if cue.kind not in _CLAIMED_KINDS:
            continue
        if cue.strength == "names" and message.has(cue.first - 1, "other") and message.tokens[cue.first].gap == " ":
            yield cue._replace(strength="qualifier")  # "the hotline for OTPs"
        elif cue.strength != "maybe":
            yield cue
        elif cue.kind == "password" and _follows_account(message, cue.first):
            yield cue._replace(strength="names")
        elif not message.label_before(cue.first):
            confirmed = cue.kind in hinted and cue.kind != "password"
            yield cue._replace(strength="confirmed") if confirmed else cue


def _follows_account(message: Message, index: int) -> bool:
    """Whether a user name comes just before, as in "user lan88 pass …"."""
    for at in range(index - 1, max(index - 3, -1), -1):
        token = message.tokens[at]
        if not token.is_slight and not token.is_label and "joiner" not in token.roles:
            label = message.label_before(at)
            named = not token.text.isalpha() or is_strange(message, at)
            return named and (bool(label and "account" in label.roles) or "@" in token.text)
    return False


def _claims(message: Message, cue: Cue) -> list[tuple[int, Span]]:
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
    beside, stated, paused, answered = True, False, False, False
    taken = -_REACH  # where the last value was
    for at in range(cue.last, min(cue.last + _REACH, len(message.tokens))):
        token = message.tokens[at]
        linked = token.after_colon or _is_linked(message, at, cue.last)
        stated |= linked
        paused |= token.after_pause
        if token.marker:
            if token.marker == cue.kind or beside:
                answered, beside, taken = True, False, at
            continue
        if beside and not (paused and token.gap.strip() in (".", "?")):
            tie = Tie.STATED if stated and not paused else Tie.BESIDE
        elif linked or _is_replaced(message, at) or (at - taken <= 3 and _is_listed(message, taken, at)):
            tie = Tie.LINKED
        else:
            tie = Tie.NEAR if not paused and not answered and at - cue.last < _CLAUSE else Tie.FAR

        shape = fit(message, at, cue.kind)
        span = _phrase(message, cue, at, tie, talk) if cue.kind == "password" and not answered else None
        score = _ENOUGH if span else _score(cue, tie, shape, talk)
        if not span and score >= _ENOUGH:
            # In "the password of my account is …", the account is not what is being given.
            qualifies = linked and not paused and not answered and cue.strength == "names"
            if not _is_disowned(message, at, cue.kind, shape, qualifies and not talk):
                span = value_span(message, at, cue.kind)
        if span:
            claims.append((score + tie, span))
            answered, taken = True, at
        elif "cue" in token.roles and f"{cue.kind} names" not in token.roles:
            break
        beside &= token.is_slight or "cue" in token.roles
    return claims, answered


def _before(message: Message, cue: Cue, talk: bool) -> list[tuple[int, Span]]:
    """What the cue claims to its left: "482913 is your code"."""
    beside, paused = True, False
    for at in range(cue.first - 1, max(cue.first - _REACH, 0) - 1, -1):
        token, following = message.tokens[at], message.tokens[at + 1]
        if token.marker or "cue" in token.roles:
            break
        paused |= following.after_pause
        near = not paused and cue.first - at <= _CLAUSE
        if near and "link" in following.roles:
            tie = Tie.BESIDE if beside else Tie.LINKED
            if beside and cue.strength == "maybe" and cue.kind == "otp":
                tie = Tie.STATED
        elif message.has(at - 1, "enter") or (beside and not paused):
            tie = Tie.LINKED
        else:
            tie = Tie.NEAR if (near and cue.kind != "password") or beside else Tie.FAR
        shape = fit(message, at, cue.kind)
        if tie == Tie.BESIDE and cue.kind == "password" and cue.strength == "names" and _is_joined_up(message, at):
            shape = Fit.FAIR
        score = _score(cue, tie, shape, talk and not message.has(at - 1, "enter"))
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
        tie = Tie.LINKED if leads else Tie.FAR if kind == "cvv" else Tie.NEAR
        if alone and kind != "password":
            tie = Tie.BESIDE if len(message.tokens[at].text) <= 4 or kind == "key" else Tie.LINKED
        if tie + shape >= _ENOUGH and not _is_disowned(message, at, kind, shape, False):
            claims.append((_ENOUGH, value_span(message, at, kind)))
    return claims


def _self_evident(message: Message) -> Iterator[tuple[int, Span]]:
    """Tokens that need no cue beside them: "otp482913", "Lotus@2031"."""
    for at, token in enumerate(message.tokens):
        if len(token.text) < 6 or token.text.isalpha() or token.marker:
            continue
        if glued := _GLUED.fullmatch(token.text):
            labels = message.vocabulary.phrases.labels(glued[1])
            for kind in ("cvv", "otp", "pin"):
                if f"{kind} names" in labels or (kind == "pin" and "pin maybe" in labels and glued[2][-2:] != "00"):
                    yield 0, Span(token.start + glued.start(2), token.start + glued.end(2), kind)
        elif 8 <= len(token.text) <= 40 and _UNMISTAKABLE.fullmatch(token.text) and not message.label_before(at):
            yield 0, Span(token.start, token.end, "password")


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


def _is_replaced(message: Message, index: int) -> bool:
    """Whether the token is the old value in "from … to …"."""
    if not message.has(index + 1, "becomes") or index + 2 >= len(message.tokens):
        return False
    return not message.tokens[index + 2].text.isalpha()


def _is_listed(message: Message, previous: int, index: int) -> bool:
    """Whether the token is offered along with an earlier value: "… or …"."""
    between = message.tokens[previous + 1 : index]
    return bool(between) and all("joiner" in token.roles or token.is_slight for token in between)


def _is_disowned(message: Message, index: int, kind: str, shape: Fit, label_qualifies: bool) -> bool:
    """Whether the words before a value say that it is something else."""
    token = message.tokens[index]
    if token.gap.endswith("://") or (token.text.startswith("#") and shape < Fit.GOOD):
        return True
    if kind == "password" and shape == Fit.TYPICAL:
        return not label_qualifies and message.label_before(index, reach=1) is not None and "#" in token.text
    if message.has(index - 1, "aside") and token.gap == " " and not _is_replaced(message, index):
        return True
    return message.label_before(index) is not None and not (label_qualifies and shape >= Fit.FAIR)


def _phrase(message: Message, cue: Cue, index: int, tie: Tie, talk: bool) -> Span | None:
    """A password that is quoted, or made of letters alone."""
    if cue.strength == "hints" or tie < Tie.LINKED:
        return None
    token, sure = message.tokens[index], cue.strength == "names"
    if token.gap and (quoted := _QUOTED.match(message.text, token.start - 1)):
        inside = message.tokens[index : message.index_at(quoted.end())]
        remark = any(each.roles & {"talk", "cue"} for each in inside) or (tie < Tie.STATED and talk)
        if not remark and not any(each.marker for each in inside) and (sure or tie == Tie.STATED):
            return Span(*quoted.span(2), "password")
    if not is_strange(message, index) or (not sure and token.text.istitle()) or message.label_before(index):
        return None
    last = index
    while last - index < _REACH and not _ends_clause(message, last) and is_strange(message, last + 1):
        last += 1
    if last + 1 < len(message.tokens):
        following = message.tokens[last + 1]
        if following.after_colon or following.marker or not (following.after_pause or following.text.isalpha()):
            return None  # it says which password: "password Shopee: …"
        if "link" in following.roles and not following.after_pause and tie < Tie.STATED:
            return None
    closed = _ends_clause(message, last) or message.has(last + 1, "joiner") or message.has(last + 1, "closer")
    if tie == Tie.STATED:
        wanted = len(token.text) >= 4 and (closed or len(token.text) >= 6 or last > index)
    elif tie == Tie.BESIDE and _follows_account(message, cue.first):
        wanted = len(token.text) >= 5 and not talk
    else:
        stated_late = tie == Tie.LINKED and sure and closed and len(token.text) >= 6 and not talk
        wanted = _is_joined_up(message, index) or (stated_late and message.has(index - 1, "link"))
    return Span(token.start, message.tokens[last].end, "password") if wanted else None


def _is_joined_up(message: Message, index: int) -> bool:
    """Whether the token is several words with the spaces left out: "conmeocon", "BlueTigerLamp"."""
    text = message.tokens[index].text
    if len(text) < 8 or not is_strange(message, index):
        return False
    return len(re.findall(r"[a-z][A-Z]", text)) >= 2 or message.vocabulary.is_run_together(fold(text))


def _ends_clause(message: Message, index: int) -> bool:
    return index + 1 >= len(message.tokens) or message.tokens[index + 1].after_pause


def value_span(message: Message, index: int, kind: str) -> Span:
    """The token, and for a password or a key what is attached to it, since they can hold any symbol."""
    tokens, last = message.tokens, index
    if kind in ("password", "key"):
        for at in range(index + 1, min(index + _REACH, len(tokens))):
            token = tokens[at]
            is_name = at + 1 < len(tokens) and tokens[at + 1].gap[:1] in (":", "=") and token.text.isalpha()
            is_prose = token.text.isalpha() and (token.roles or not is_strange(message, at))
            if re.search(r'[\s"]', token.gap) or token.marker or is_name or is_prose:
                break
            last = at
    end = tokens[last].end
    while kind == "key" and message.text[end : end + 1] == "=" and end - tokens[last].end < 2:
        end += 1
    return Span(tokens[index].start, end, kind)
