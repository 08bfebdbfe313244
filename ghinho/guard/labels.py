"""Names that stand for a secret: a flow's field, a JSON key, a setting or a query parameter."""

import re

from ghinho.guard.message import MARKER, Cue, Message, Span
from ghinho.guard.vocabulary import Vocabulary, vocabulary
from ghinho.language.files import Languages
from ghinho.language.text import clean

_WORD_BREAK = re.compile(r"_|(?<=[a-z])(?=[A-Z][a-z]|[A-Z]{2})|(?<=[A-Z]{2})(?=[A-Z][a-z])|(?<=[a-zA-Z]{3})(?=\d\b)")
_SETTING = re.compile(
    r"""(?<![\w-]) (?P<name>[\w-]{2,60}+) (?: (?P<key_quote>["'])[ ]?: | [ ]?=(?![=>]) | >(?=[^<\n]{1,500}+</) ) [ ]?
    (?= (?<=>)(?P<element>[^<\n]{1,500}+) | "(?P<double>(?>(?:[^"\\\n]|\\.){1,500}))" | '(?P<single>[^'\n]{1,500}+)'
      | (?P<bare> (?>(?:[^\s"'&,;{}] | [&,;](?=[^\s"'])(?![\w-]{1,60}[=:]) ){1,500}) ) )
    """,
    re.VERBOSE,
)
# The literals and placeholders of data formats.
_NO_VALUE = re.compile(r"true|false|null|none|nil|undefined|[*•.]*|<.*>|\$\{.*|\[.?", re.IGNORECASE)
_VALUES = {
    "card": re.compile(r"(?:\d[ .-]?){13,19}"),
    "expiry": re.compile(r"\d\d?[/-]?\d{2,4}"),
    "cvv": re.compile(r"\d{3,4}"),
    "pin": re.compile(r"(?:\d[ -]?){4,12}"),
    "otp": re.compile(r"(?=.*\d)(?:[^\W_][ -]?){4,12}"),
    "password": re.compile(r".+", re.DOTALL),
    "key": re.compile(r"\S{6,}"),
}
_UNSURE_KEY = re.compile(r"(?=.*\d)(?=.*[a-zA-Z])\S{10,}|\S{20,}")


def names_secret(label: str, languages: Languages) -> str | None:
    """The kind of secret that a field's name, label or question asks for, if any."""
    cue = cue_in_name(clean(label), vocabulary(languages))
    return cue.kind if cue else None


def kind_of_value(value: str, cue: Cue | None) -> str | None:
    """The kind of secret that a value is, given the cue in the name that it is filed under."""
    if not cue or _NO_VALUE.fullmatch(value) or MARKER.fullmatch(value):
        return None
    shape = _UNSURE_KEY if (cue.kind, cue.strength) == ("key", "maybe") else _VALUES[cue.kind]
    return cue.kind if shape.fullmatch(value) else None


def names_a_number(name: str, known: Vocabulary) -> bool:
    """Whether a name says that its number is an order, a parcel or the like, whatever checksum it passes."""
    return any("other" in token.roles for token in Message(spaced(name, known), known).tokens)


def names_harmless(label: str, languages: Languages) -> bool:
    """Whether a field's name or label is that of a value which is no secret, such as an order or a user name."""
    return holds_label(clean(label), vocabulary(languages))


def holds_label(name: str, known: Vocabulary) -> bool:
    return any(token.is_label for token in Message(spaced(name, known), known).tokens)


def is_value_key(name: str, known: Vocabulary, *, or_slight: bool = False) -> bool:
    """Whether a key says nothing of its value, which something else must then name."""
    tokens = Message(spaced(name, known), known).tokens
    return bool(tokens) and ("value" in tokens[-1].roles or (or_slight and all(each.is_slight for each in tokens)))


def spaced(name: str, known: Vocabulary) -> str:
    """The words of a compound: "user_password", "userPassword", "userpassword"."""
    return known.name_at_end.sub(" ", _WORD_BREAK.sub(" ", name))


def find_settings(message: Message) -> list[Span]:
    """The secret values in `name=value`, `"name": value` and `<name>value</name>`."""
    spans = []
    for match in _SETTING.finditer(message.text):
        part = next(part for part in ("element", "double", "single", "bare") if match[part])
        value = match[part].rstrip(".)") if part == "bare" else match[part]
        if MARKER.match(value) or not (kind := kind_of_value(value, cue_in_name(match["name"], message.vocabulary))):
            continue
        start, end = match.start(part), match.start(part) + len(value)
        if (
            value.isalpha()
            and message.text[start - 1] == " "
            and re.match(r" \w+\b(?! ?=)", message.text[end : end + 30])
        ):
            continue  # a sentence that uses "=" for "is"
        if part == "bare":  # a long or spaced value goes on to the end of its token
            last = message.index_at(end - 1)
            if last < len(message.tokens) and (len(value) >= 500 or message.tokens[last].text[0].isdigit()):
                end = max(end, message.tokens[last].end) if message.text[end : end + 1] != "&" else end
        spans.append(Span(start, end, kind))
    return spans


def cue_in_name(label: str, known: Vocabulary, after_card: bool = False) -> Cue | None:
    """The cue that makes a name a secret's. `after_card`: a card came earlier, so a plain "expiry" is its own."""
    message = Message(spaced(label, known), known)
    for cue in message.cues:
        if cue.strength == "hints":
            continue
        around = message.clause(cue.first, cue.last, reach=6)
        if any(token.roles & {"talk", "about"} and "cue" not in token.roles for token in around):
            continue
        if cue.kind == "expiry":
            own = [label for token in message.tokens[cue.first : cue.last] for label in known.labels(token.text)]
            if after_card or "card maybe" in own or any(other.kind == "card" for other in message.cues):
                return cue
        elif cue.strength == "names" or _is_head(message, cue):
            return cue
    return None


def _is_head(message: Message, cue: Cue) -> bool:
    """Whether an ambiguous cue is what the label is about: "db_pass", but not "pass rate"."""
    hinted = any(other.kind == cue.kind and other.strength == "hints" for other in message.cues)
    if cue.kind == "otp":
        return hinted
    if cue.kind == "card":  # "credit card" and nothing else; "card" alone may be any card
        return cue.last - cue.first == len(message.tokens) > 1
    label = message.label_before(cue.first)
    if label and "other" in label.roles:
        return False
    if any("filler" in token.roles for token in message.tokens[cue.first : cue.last]) and cue.first:
        return False
    return hinted or all(token.is_slight or token.text.isdigit() for token in message.tokens[cue.last : cue.last + 4])
