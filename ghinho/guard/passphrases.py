"""Passwords with no telling shape: quoted ones, several words, or letters alone."""

import re

from ghinho.guard.cues import follows_account
from ghinho.guard.message import Cue, Message, Span
from ghinho.guard.shapes import Tie, is_counted, is_strange, value_span
from ghinho.language.text import fold

_QUOTED = re.compile(r"""(["'`])([^\n]{3,200}?)\1(?!\w)""")
_MOST_WORDS = 24  # a wallet's recovery phrase
_REMARK = {"talk", "denial", "cue"}
_NO_PHRASE = {*_REMARK, "link", "goods"}


def passphrase(message: Message, cue: Cue, index: int, tie: Tie, talk: bool) -> Span | None:
    """The password that starts at tokens[index], if the cue gives one there."""
    if tie < Tie.LINKED:
        return None
    if tie == Tie.STATED or (cue.strength == "names" and not talk):
        if span := _quoted(message, index) or (_punctuated(message, index) if tie == Tie.STATED else None):
            return span
        if tie == Tie.STATED and cue.strength == "names" and (span := _plain_words(message, index)):
            return span
    return _strange_words(message, cue, index, tie, talk)


def whole_passphrase(message: Message, words: list[int], *, is_next: bool) -> Span | None:
    """The password that is all that a message says. `words` are its tokens of weight.

    `is_next`: it was announced in the message before, so it need look less like one.
    """
    tokens, first, last = message.tokens, words[0], words[-1]
    while first and not tokens[first].after_pause and tokens[first].gap == " ":  # slight words can be a part of it
        if not tokens[first - 1].roles.isdisjoint(("link", "amend", "enter", "wait")):
            break
        first -= 1
    if (quoted := _quoted(message, first)) and quoted.end >= tokens[last].end:
        return quoted
    *lead, end = tokens[first : last + 1]
    if not lead or not all(each.text.isalpha() and not each.is_label and not each.roles & _NO_PHRASE for each in lead):
        return None
    if any(each.after_pause for each in tokens[first + 1 : last + 1]) or "?" in message.text:
        return None
    if "offer" in lead[0].roles:  # "give me 10"
        return None
    if end.text.isdigit():
        is_phrase = (
            (2 if is_next else 3) <= len(end.text) <= 8 and 1 < len(words) <= 5 and not _is_surely_aside(message, last)
        )
    else:
        is_phrase = is_next and len(words) >= 3 and all(is_strange(message, at) for at in words)
    return Span(tokens[first].start, end.end, "password") if is_phrase else None


def _is_surely_aside(message: Message, index: int) -> bool:
    """Whether the word before is a preposition as it is typed, and not only with diacritics that it lacks."""
    word = message.tokens[index - 1].text
    is_spelled = not word.isascii() or ("aside", "") in message.vocabulary.roles.get(word.lower(), ())
    return message.is_aside(index) and is_spelled


def _quoted(message: Message, index: int) -> Span | None:
    """Unless it quotes an error message."""
    token = message.tokens[index]
    opening = re.search(r"""["'`][^\w\s"'`]{0,8}$""", token.gap[-9:])
    if not opening or not (quoted := _QUOTED.match(message.text, token.start - len(opening[0]))):
        return None
    inside = message.tokens[index : message.index_at(quoted.end())]
    if any(each.marker or each.roles & _REMARK for each in inside):
        return None
    return Span(*quoted.span(2), "password")


def _punctuated(message: Message, index: int) -> Span | None:
    """Letters and digits that brackets or the like cut into several tokens: "sen(20)x"."""
    token, span = message.tokens[index], value_span(message, index, "password")
    is_word = token.text.isalpha() and not token.roles
    return span if is_word and re.match(r"[(\[{<;|]\w*\d", message.text[token.end : span.end]) else None


def _plain_words(message: Message, index: int) -> Span | None:
    """Ordinary words that are a password all the same: they end in a number, or fill a form's line."""
    tokens = message.tokens
    if not (tokens[index].after_colon or message.has(index - 1, "link")):
        return None
    for last in range(index, min(index + _MOST_WORDS, len(tokens))):
        token = tokens[last]
        if token.is_label or token.roles & {*_REMARK, "aside", "link", "enter"}:
            break
        slight = [each.is_slight for each in tokens[index:last]]
        if len(slight) >= 6 and sum(slight) > 1:
            break  # a sentence
        worded = not all(slight)
        if not token.text.isalpha():
            if worded and token.text.isdigit() and _is_closed(message, last) and not is_counted(message, last):
                return Span(tokens[index].start, token.end, "password")
            break
        if _ends_clause(message, last):
            ends_line = message.text[token.end : token.end + 1] in ("", "\n")
            fills_line = tokens[index].after_colon and ends_line and worded and len(slight) >= 2
            if (fills_line and not token.is_slight) or len(slight) >= 11:
                return Span(tokens[index].start, token.end, "password")
            break
    return None


def _strange_words(message: Message, cue: Cue, index: int, tie: Tie, talk: bool) -> Span | None:
    token, sure = message.tokens[index], cue.strength == "names"
    if not is_strange(message, index) or (not sure and token.text.istitle() and not token.after_colon):
        return None
    is_given = token.after_colon or message.has(index - 1, "link")
    label = message.label_before(index)
    if label and (talk or not is_given or "other" in label.roles or label.end < message.tokens[cue.first].start):
        return None
    last = index
    while last - index < _MOST_WORDS and not _ends_clause(message, last) and is_strange(message, last + 1):
        last += 1
    if not _ends_clause(message, last):
        following = message.tokens[last + 1]
        if following.after_colon or not following.text.isalpha() or ("link" in following.roles and not is_given):
            return None  # it says which password: "password Acme: …"
    closed = _is_closed(message, last)
    if tie == Tie.STATED:
        wanted = len(token.text) >= 4 and (closed or len(token.text) >= 6 or last > index)
    elif tie == Tie.BESIDE and follows_account(message, cue.first):
        wanted = len(token.text) >= 5 and not talk
    else:
        given_late = sure and is_given and closed and len(token.text) >= 5 and not talk
        wanted = is_joined_up(message, index) or (given_late and not message.has(index - 1, "becomes"))
        wanted |= given_late and message.has(index - 2, "enter")
    return Span(token.start, message.tokens[last].end, "password") if wanted else None


def is_joined_up(message: Message, index: int) -> bool:
    """Whether the token is several words with the spaces left out: "hoasenhong", "BlueTigerLamp"."""
    text = message.tokens[index].text
    if len(text) < 8 or not is_strange(message, index):
        return False
    return len(re.findall(r"[a-z][A-Z]", text)) >= 2 or message.vocabulary.is_run_together(fold(text))


def _ends_clause(message: Message, index: int) -> bool:
    return index + 1 >= len(message.tokens) or message.tokens[index + 1].after_pause


def _is_closed(message: Message, index: int) -> bool:
    return _ends_clause(message, index) or message.has(index + 1, "joiner") or message.has(index + 1, "closer")
