"""Candidates for an email: as typed, with Markdown's escapes, or spelled out ("an a còng gmail chấm com")."""

import re
from functools import cache

from ghinho.language.languages import Languages
from ghinho.language.text import fold
from ghinho.understanding.message import Candidate, Message

_TYPED = re.compile(r"(?<![\w.+%\\-])(?:\\?[\w.+%-]){1,64}\\?@(?:\\?[\w-]){1,63}(?:\\?\.(?:\\?[\w-]){1,63}){0,6}")
_SIGNS = {"at": "@", "dot": ".", "underscore": "_", "dash": "-"}  # the lists under `emails`
_LONGEST = 300  # characters in a message that spells one out


def offer_emails(message: Message) -> None:
    for match in _TYPED.finditer(message.text) if "@" in message.text else ():
        if "." in match[0].partition("@")[2] or not _spoken(message):
            _offer(message, *match.span(), match[0].replace("\\", ""))
    if spoken := _spoken(message):
        signs, raw = _patterns(message.languages)[1], spoken[0]
        for sign, pattern in signs.items():
            raw = pattern.sub(sign, raw)
        _offer(message, *spoken.span(), raw)


def _spoken(message: Message) -> re.Match[str] | None:
    """One that is expected, unless an unknown word before it may be its start."""
    fields = [field for field in message.form.fields if field.type == "email"]
    if len(message.text) > _LONGEST or not any(map(message.expects, fields)):
        return None
    match = _patterns(message.languages)[0].search(message.folded)
    covered = message.words_in(*match.span()) if match else []
    if not covered or message.is_plain(covered[0]):
        return None  # "reach me at example.com"
    return match if message.opens(covered[0]) or message.is_plain(covered[0] - 1) else None


@cache
def _patterns(languages: Languages) -> tuple[re.Pattern[str], dict[str, re.Pattern[str]]]:
    lists, signs = languages.merged("emails"), {}
    for name, sign in _SIGNS.items():
        said = "|".join(re.escape(fold(each)) for each in sorted(lists.get(name, ()), key=len, reverse=True)) or "(?!)"
        typed = " ?@ ?" if sign == "@" else re.escape(sign)
        signs[sign] = rf"(?: (?:{said}) | ?[(\[](?:{said})[)\]] ?|{typed})"
    part, link = "[a-z0-9+]+", "|".join(signs[sign] for sign in "._-")
    whole = rf"(?<![\w.@-]){part}(?:(?:{link}){part})*{signs['@']}{part}(?:{signs['-']}{part})*(?:{signs['.']}{part})+"
    return re.compile(whole), {sign: re.compile(pattern) for sign, pattern in signs.items()}


def _offer(message: Message, start: int, end: int, raw: str) -> None:
    covered = message.words_in(start, end)
    if not covered or not all(map(message.is_free, covered)):
        return
    message.detach(covered[0])
    if message.asked and message.asked.type == "email" and message.situation.prompted:
        i = covered[0]
        while not message.opens(i) and message.names_a_field(i - 1):
            i -= 1
        while not message.opens(i) and message.has(i - 1, "occasion") and message.in_phrase[i - 1]:
            i -= 1
            message.tags[i] = frozenset({"neutral"})  # "send it to" is how one gives an email
    message.offer(Candidate(("email",), covered[0], covered[-1] + 1, raw))
