"""What a document states to be a secret: a value after its label. Speaking of passwords is not enough."""

import re
from functools import cache
from typing import NamedTuple

from ghinho.guard.claims import find_claimed
from ghinho.guard.glued import find_glued
from ghinho.guard.labels import find_settings
from ghinho.guard.logins import find_logins
from ghinho.guard.message import Cue, Message, Span
from ghinho.guard.shapes import Fit, fit, is_counted, is_phone, is_strange, is_wordy, value_span
from ghinho.guard.strays import find_strays
from ghinho.guard.vocabulary import vocabulary
from ghinho.language.analysis import per_text
from ghinho.language.files import Languages
from ghinho.language.text import Phrases, words

_PUBLIC = re.compile(
    r"""1[ .-]?(?:[89]00|8(?:33|44|55|66|77|88))(?:[ .-]?\d){4,7}       # a hotline
    | [0+]\d{1,4}(?:[ .-]\d{2,4}){2,4}                                  # a phone number, as it is printed
    | [*\#]+\d[\d*\#]*                                                  # USSD
    | [$€£]?\d{1,3}(?:[.,]\d{3})+\D{0,12} | [$€£]\d.* | \d{1,2}[:h]\d\d.*  # a price, a time
    | \d{1,2}([/.-])\d{1,2}\1(?:19|20)\d\d | \d{4}-\d\d-\d\d
    | (?:\w+://|www\.|/).* | [\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,} | [\w.-]+\.[a-z]{2,4}(?:/.*)? | \d+(?:\.\d+){3}
    | [<{\[].* | [A-Z]+(?:_[A-Z]+)+ | \$[A-Z_]+ | [xX*•]+ | (?i:your|my)[_-].*   # a placeholder
    | \*\*[^\W\d]+\** | [^\W\d]+\*\*                                   # a word in Markdown's bold
    """,
    re.VERBOSE,
)
_DIGITS = {"pin": range(4, 9), "otp": range(4, 9), "cvv": range(3, 5), "card": range(13, 20), "password": range(4, 33)}
_OTHER_MATTER = {"talk", "about", "amount"}
_LABEL_WORDS = 24
_SEED_PHRASE = 11  # words


class Label(NamedTuple):
    kind: str
    is_name: bool  # of the secret itself: "Wifi password", and not "Password reset fee"
    is_bare: bool  # and it says nothing else
    is_near: bool = True  # no lesser label, such as "Floor 2", stands between it and the value


@per_text
def label_in(text: str, languages: Languages) -> Label | None:
    """The secret that a heading, a question or a column's name speaks of."""
    message = Message(re.sub(r"_|(?<=[a-z])(?=[A-Z][a-z])", " ", text), vocabulary(languages))
    if len(message.tokens) > _LABEL_WORDS and not text.endswith((":", "?")):
        return None
    cues = [cue for cue in message.cues if _is_meant(message, cue)]
    if not cues:
        return None
    cue = max(cues, key=lambda cue: (cue.strength == "names", cue.kind == "password"))
    rest = [token for token in message.tokens[: cue.first] + message.tokens[cue.last :] if not token.is_slight]
    is_second = cue.kind == "password" and message.has(cue.first - 1, "joiner") and "talk" not in message.roles
    own = message.text[message.tokens[cue.first].start if is_second else 0 :]  # "Wifi name and password"
    is_name = not is_other_matter(own, languages) and (cue.strength == "names" or len(rest) <= 6)
    return Label(cue.kind, is_name, not rest)


def _is_meant(message: Message, cue: Cue) -> bool:
    if cue.strength == "hints" or cue.kind == "expiry":
        return False
    if cue.strength == "names" or cue.kind == "password":
        return True
    if cue.kind == "pin":  # in lower case it is a battery
        return message.tokens[cue.first].text.isupper()
    return cue.kind == "key" and all(token.is_slight for token in message.tokens[cue.last :])


@per_text
def is_other_matter(label: str, languages: Languages) -> bool:
    """Whether these words ask for a fee, a number to call, a rule or a way, and so for no secret."""
    tokens = Message(label, vocabulary(languages)).tokens
    if any(token.roles & _OTHER_MATTER and "cue" not in token.roles for token in tokens):
        return True
    return bool(_matters(languages).find(words(label)))


@cache
def _matters(languages: Languages) -> Phrases:
    return Phrases({"matter": languages.merged("readers").get("not_secrets", [])})


def is_public(message: Message, span: Span) -> bool:
    """Whether a value is a hotline, a price, a date, an address or a placeholder, or a part of one."""
    token = message.tokens[min(message.index_at(span.start), len(message.tokens) - 1)]
    value = message.text[span.start : span.end]
    in_link = "://" in message.text[max(span.start - 200, 0) : span.start].rpartition(" ")[2]
    return bool(
        in_link or token.gap.endswith(("<", "{", "[")) or _PUBLIC.fullmatch(value) or _PUBLIC.fullmatch(token.text)
    )


def is_telling(message: Message, index: int, kind: str) -> bool:
    """Whether a token looks so like that secret that any label which speaks of one will do."""
    if kind == "key":
        return fit(message, index, kind) >= Fit.GOOD
    return kind == "password" and (fit(message, index, kind) == Fit.TYPICAL or is_wordy(message, index))


def is_long_number(message: Message, index: int) -> bool:
    """Whether it is too long for a short code, and no price, phone number or date."""
    text = message.tokens[index].text
    return bool(re.fullmatch(r"(?!20\d\d[01])\d{8,9}", text)) and fit(message, index, "password") >= Fit.GOOD


def could_be(message: Message, index: int, label: Label) -> bool:
    """Whether a token can be the secret that a label names."""
    text, kind = message.tokens[index].text.rstrip("#"), label.kind
    if not re.fullmatch(r"[\d .-]+", text):
        if kind == "password":
            return fit(message, index, kind) >= Fit.DOUBTFUL or (len(text) >= 5 and is_strange(message, index))
        return (kind == "key" or (kind == "otp" and label.is_bare)) and fit(message, index, kind) >= Fit.DOUBTFUL
    digits = re.sub(r"\D", "", text)
    if len(digits) not in _DIGITS.get(kind, ()) or (is_counted(message, index) and digits.endswith("0")):
        return False
    is_unlikely = {"otp": len(digits) != 6, "password": len(digits) < 6}.get(kind, False)  # as a short code is
    return label.is_bare or not is_unlikely


def find_stated(message: Message, languages: Languages) -> list[Span]:
    """The secrets that one sentence gives: those of the chat's finders for which a document has reason enough."""
    sure = [*find_glued(message), *(span for span in find_logins(message) if not _is_phone(message, span))]
    sure += (span for span in find_strays(message, None) if _is_typical(message, span))
    for span in find_claimed(message, None):
        sure += [each for each in _readings(message, span) if _is_given(message, each, languages)][:1]
    settings = (span for span in find_settings(message) if not _PUBLIC.fullmatch(message.text[span.start : span.end]))
    return [*settings, *(span for span in sure if not is_public(message, span))]


def _readings(message: Message, span: Span) -> list[Span]:
    """Markdown joins lines, so the words after "Password: sunflower" may be the next line's."""
    at = message.index_at(span.start)
    is_word = at < len(message.tokens) and message.tokens[at].after_colon and is_strange(message, at)
    return (
        [span, span._replace(end=message.tokens[at].end)] if is_word and message.tokens[at].text.islower() else [span]
    )


def _is_phone(message: Message, span: Span) -> bool:
    return is_phone(message.text[span.start : span.end])


def _is_typical(message: Message, span: Span) -> bool:
    return span.kind == "password" and fit(message, message.index_at(span.start), span.kind) == Fit.TYPICAL


def _is_given(message: Message, span: Span, languages: Languages) -> bool:
    at, last = message.index_at(span.start), message.index_at(span.end - 1)
    tokens, value = message.tokens, message.text[span.start : span.end]
    if at >= len(tokens) or _is_typical(message, span) or (span.kind == "key" and is_telling(message, at, "key")):
        return True
    cues = [cue for cue in message.cues if cue.kind == span.kind and _is_meant(message, cue)]
    cue = next((cue for cue in reversed(cues) if cue.last <= at), None)
    if cue is None:  # "482913 is your code"
        return bool(cues) and message.has(last + 1, "link") and not message.has(last + 1, "becomes")
    first = next(each for each in range(cue.first, -1, -1) if not each or tokens[each].after_pause)
    label = label_in(message.text[tokens[first].start : tokens[at - 1].end] + ":", languages)
    is_name = bool(label and label.is_name)
    is_beside = all(token.is_slight and not token.after_pause for token in tokens[cue.last : at])
    is_beside &= not tokens[at].after_pause
    is_linked = tokens[at].after_colon or message.has(at - 1, "link")
    if last > at and span.kind == "password" and " " in value:
        is_quoted = message.text[span.start - 1] in "\"'`"
        is_phrase = is_quoted or tokens[last].text.isdigit() or last - at >= _SEED_PHRASE
        is_remark = is_other_matter(value, languages) or is_public(message, value_span(message, last, "pin"))
        return is_phrase and is_name and (is_linked or is_beside) and not is_remark
    if is_telling(message, at, span.kind):
        between = message.text[tokens[cue.last - 1].end : span.start]
        return is_name or is_beside or (is_linked and not is_other_matter(between, languages))
    if value.isalpha() and is_other_matter(value, languages):
        return False
    if is_name and is_beside and is_linked:
        return True
    if not could_be(message, at, Label(span.kind, is_name, False)):
        return False
    if is_name:
        is_close = (at - cue.last <= 3 or last == len(tokens) - 1) and value.isdigit()
        is_close &= not any(token.after_pause or "joiner" in token.roles for token in tokens[cue.last : at + 1])
        return is_linked or is_close or (is_beside and (value.isalpha() or fit(message, at, span.kind) >= Fit.FAIR))
    return is_beside and message.has(at - 1, "link") and len(value) >= 4 and not is_phone(value) and not value.isalpha()
