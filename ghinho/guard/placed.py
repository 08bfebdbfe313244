"""The value of a label that stands apart from it in a document: above it, or as the name of its cell."""

from ghinho.guard.message import Message, Span
from ghinho.guard.shapes import Fit, fit, value_span
from ghinho.guard.stated import (
    Label,
    could_be,
    is_long_number,
    is_other_matter,
    is_public,
    is_telling,
)
from ghinho.guard.vocabulary import vocabulary
from ghinho.language.files import Languages


def find_placed(text: str, start: int, label: Label, languages: Languages, *, is_next: bool) -> list[Span]:
    """The label's values in text[start:]. Unless these words come next after it, a value must look the part."""
    message = Message(text[start:], vocabulary(languages))
    tokens, answers = message.tokens, is_next and label.is_name
    weighty = [at for at, token in enumerate(tokens) if not token.is_slight and "enter" not in token.roles]
    if not weighty or any(token.marker for token in tokens):
        return []
    first = weighty[0]
    is_alone = _is_alone(message, first)

    def is_likely(at: int) -> bool:
        return is_telling(message, at, label.kind) or (label.kind == "password" and is_long_number(message, at))

    def is_given(at: int) -> bool:
        if at == first and is_alone and (is_next or label.is_name or not start):
            return True
        lead = " ".join(token.text for token in message.clause(at, len(tokens), reach=4))
        is_linked = message.has(at - 1, "link") or message.has(at - 1, "enter")
        is_other = message.label_before(at, 1) or message.is_aside(at) or is_other_matter(lead, languages)
        return label.is_name and (is_next or is_linked) and not is_other

    found = [at for at in weighty if is_likely(at) and is_given(at)]
    word = tokens[first].text
    is_doubtful = not (label.is_near or word.islower() or fit(message, first, label.kind) >= Fit.FAIR)
    if answers and is_alone and could_be(message, first, label) and not is_doubtful:
        found.append(first)
    spans = [value_span(message, at, label.kind) for at in found]
    if answers and label.kind == "password" and not spans and _is_phrase(message, weighty):
        is_remark = is_other_matter(message.text, languages)
        if not is_remark and not is_public(message, value_span(message, weighty[-1], "pin")):
            spans = [Span(tokens[first].start, tokens[weighty[-1]].end, label.kind)]
    return [Span(start + it.start, start + it.end, it.kind) for it in spans if not is_public(message, it)]


def _is_alone(message: Message, index: int) -> bool:
    """Whether only slight words follow the token, up to a pause or a remark in brackets."""
    end = value_span(message, index, "password").end
    for token in (token for token in message.tokens[index + 1 :] if token.start >= end):
        if token.after_pause or "(" in token.gap or " - " in token.gap:
            return not message.tokens[index].text.istitle() or not message.tokens[index].text.isalpha()
        if not token.is_slight and "closer" not in token.roles:
            return False
    return True


def _is_phrase(message: Message, weighty: list[int]) -> bool:
    """A password of several words: all in quotes, or a few that end in a long number, as "hoa lan 2026" does."""
    *words, last = (message.tokens[at] for at in weighty)
    opening, closing = message.tokens[weighty[0]].gap[-1:], message.text[last.end : last.end + 1]
    if opening == closing == '"' and message.text.count('"') == 2:
        return True
    is_plain = all(
        word.text.isalpha() and not word.roles & {"other", "aside", "denial"} and not word.after_pause for word in words
    )
    return 0 < len(words) <= 3 and is_plain and last.text.isdigit() and 3 <= len(last.text) <= 6
