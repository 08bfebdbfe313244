"""How far a name runs, and whether it looks like one: by its capitals, its surname, or its unusual words."""

from ghinho.fields.wording import LONGEST_NAME
from ghinho.language.labels import Tags
from ghinho.understanding.message import Message

_NOUNS: Tags = frozenset({"business", "thing", "card", "neutral"})  # cues that a surname may also spell
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "abcde")


def extent(message: Message, first: int) -> int:
    """The end of the longest run from `first` whose words could all be one name."""
    last = first
    while last - first < LONGEST_NAME and message.is_free(last) and _fits(message, first, last):
        last += 1
    while last - first > 1 and _is_trailing(message, first, last - 1):
        last -= 1
    return last


def _fits(message: Message, first: int, i: int) -> bool:
    """Whether word `i` can continue the name that starts at `first`."""
    is_label = message.names_a_field(i) and (message.in_phrase[i] or not message.is_in_name_list(i))
    if is_label or any(map(str.isnumeric, message.typed[i].text)) or (i > first and not _is_attached(message, i)):
        return False
    if i == first:
        return _can_start(message, i)
    surnamed = _has_surname(message, first)
    if message.is_capitalized(i):
        is_initial = len(message.typed[i].text) == 1 and (message.closes(i + 1) or _precedes_capital(message, i))
        ends_stressed = not message.opens(first) and message.closes(i + 1) and message.is_capitalized(i - 1)
        is_last = ends_stressed and "family" in message.kinds[first] and "filler" not in message.tags[i]
        return message.tags[i] <= _NOUNS or message.is_in_name_list(i) or surnamed or is_initial or is_last
    if surnamed and i == first + 2 and "middle" in message.kinds[i - 1] and not _is_particle(message, i):
        return True  # a given name has to follow, whatever else it spells
    if surnamed and _is_birth_order(message, i):
        return True
    capitals_ended = message.is_capitalized(i - 1) and (i > first + 1 or not message.opens(first))
    if capitals_ended:
        links = "linking" in message.kinds[i] and _precedes_capital(message, i)
        return links or (surnamed and message.is_only_a_name(i) and i < first + 3)
    if message.in_phrase[i] and not surnamed:
        return False
    return _is_name_word(message, i) or "inflected" in message.kinds[i]


def _can_start(message: Message, i: int) -> bool:
    """Whether a name can start with this word. The capital that opens a sentence shows nothing by itself."""
    if message.is_capitalized(i):
        if not message.opens(i):
            return not message.tags[i] or message.is_in_name_list(i)
        if _precedes_capital(message, i) and (not message.tags[i] or "family" in message.kinds[i]):
            return True
    elif message.tags[i] and _precedes_capital(message, i):
        return False
    return _is_name_word(message, i) and (not message.in_phrase[i] or _has_surname(message, i))


def _is_attached(message: Message, i: int) -> bool:
    """Whether only a space, a hyphen, an apostrophe or the point of an initial comes before the word."""
    gap = message.gaps[i]
    shortened = len(message.typed[i - 1].text) == 1 or "title" in message.kinds[i - 1]
    return gap.strip(" ") in ("", "'", "’") or gap == "-" or (gap == ". " and shortened)


def _is_name_word(message: Message, i: int) -> bool:
    return message.is_in_name_list(i) or "ordinary" not in message.kinds[i] or "linking" in message.kinds[i]


def _is_particle(message: Message, i: int) -> bool:
    """A filler, unless it is a bare letter, as in "Nguyen Van A"."""
    return "filler" in message.tags[i] and (len(message.typed[i].text) > 1 or bool(message.typed[i].marks))


def _precedes_capital(message: Message, i: int) -> bool:
    return not message.closes(i + 1) and message.is_capitalized(i + 1)


def _has_surname(message: Message, first: int) -> bool:
    """Whether a surname leads. One that is also an everyday word needs a middle name or two more names after it."""
    if "family" not in message.kinds[first] or message.closes(first + 1):
        return False
    if "ordinary" not in message.kinds[first] or "middle" in message.kinds[first + 1]:
        return True
    return message.is_only_a_name(first + 1) and not message.closes(first + 2) and message.is_in_name_list(first + 2)


def _is_trailing(message: Message, first: int, i: int) -> bool:
    """Whether the run's last word is no part of it: a chat particle, or a pronoun that starts the next thought."""
    if message.is_capitalized(i) or "middle" in message.kinds[i - 1] or _is_birth_order(message, i):
        return False
    whole_without = is_full(message, first, i) and i - first >= 3 + ("middle" in message.kinds[first + 1])
    if not message.is_in_name_list(i):
        return whole_without or "linking" in message.kinds[i] or len(message.typed[i].text) == 1
    if whole_without and "filler" in message.tags[i] and not message.tags[i - 1]:
        return True
    if "this" in message.tags[i] and i - first > 1 + ("family" in message.kinds[i]) and is_full(message, first, i):
        return True  # "… here"
    if message.closes(i + 1) or not message.tags[i]:
        return False
    following = message.tags[i + 1]
    rounds_off = message.names_a_field(i + 1) or not following.isdisjoint(
        ("filler", "is", "and", "this", "self", "neutral")
    )
    if "self" in message.tags[i] and "request" in following and "self" in message.tags_in(_next_few(message, i)):
        return True  # "you help me"
    return "calling" in following or not (rounds_off or _is_not_the_speaker(message, first, i))


def _next_few(message: Message, i: int) -> range:
    return range(i + 1, min(i + 6, len(message)))


def _is_birth_order(message: Message, i: int) -> bool:
    """Whether the word and the one before it make a name such as "Youngest Little", typed alike."""
    alike = message.is_capitalized(i) == message.is_capitalized(i - 1)
    return alike and "birth_order" in message.kinds[i] and "birth_order" in message.kinds[i - 1]


def _is_not_the_speaker(message: Message, first: int, i: int) -> bool:
    """Whether a name's last word is a pronoun other than the speaker's, and asks nothing for them."""
    own = {message.words[j].folded[0] for j in range(max(0, first - 3), first) if "self" in message.tags[j]}
    asks = "self" in message.tags_in(_next_few(message, i))
    return "self" in message.tags[i] and bool(own) and message.words[i].folded[0] not in own and not asks


def is_full(message: Message, first: int, last: int) -> bool:
    """Whether the run is a family name, then given names."""
    if last - first < 2 or "family" not in message.kinds[first]:
        return False
    return last - first > 2 or "ordinary" not in message.kinds[first] or message.is_in_name_list(first + 1)


def is_unusual(message: Message, first: int, last: int) -> bool:
    """Whether no word of the run is merely an everyday one, and it is more than a pronoun."""
    uncased = [i for i in range(first, last) if not message.is_capitalized(i)]
    if last - first == 1 and uncased and "syllable" in message.kinds[first] and "is" not in message.tags[first - 1]:
        return False  # it goes with the cue, as in "middle name"
    only_pronouns = len(uncased) == last - first and all("self" in message.tags[i] for i in uncased)
    return not only_pronouns and all(message.is_in_name_list(i) or "ordinary" not in message.kinds[i] for i in uncased)


def looks_like_a_name(message: Message, first: int, last: int) -> bool:
    """Whether the run would be read as a name with no cue before it."""
    span = range(first, last)
    foreign = [i for i in span if not message.is_in_name_list(i) and _is_rare(message, i)]
    if not all(_is_pronounceable(message.words[i].folded) for i in foreign):
        return False
    if len(span) == 1:
        return _is_lone_name(message, first)
    if all(message.is_capitalized(i) or "linking" in message.kinds[i] for i in span):
        return _is_capitalized_name(message, span)
    return _is_lower_case_name(message, span, foreign)


def _is_rare(message: Message, i: int) -> bool:
    return message.kinds[i].isdisjoint(("ordinary", "syllable", "title"))


def _is_lone_name(message: Message, i: int) -> bool:
    """One word: a listed name that means nothing else here, or an unknown word with a capital."""
    kinds, capitalized = message.kinds[i], message.is_capitalized(i)
    stressed = capitalized and not message.opens(i)
    if not message.is_in_name_list(i):
        unknown = _is_rare(message, i) or (stressed and "ordinary" not in kinds)
        return capitalized and len(message.typed[i].text) > 2 and unknown
    if capitalized:
        return stressed or message.tags[i] <= {"later"}
    return not message.tags[i] and ("given" in kinds or kinds.isdisjoint(("ordinary", "middle")))


def _is_capitalized_name(message: Message, span: range) -> bool:
    """Capitals make a name, unless the words are a phrase in title case."""
    first, kinds = span.start, message.kinds[span.start]
    if all(message.tags[i] for i in span):
        return is_full(message, first, span.stop) and not message.in_phrase[first]
    if message.is_in_name_list(first) or "title" in kinds:
        return True
    opens_everyday = "ordinary" in kinds and "inflected" not in kinds
    return not opens_everyday and any("ordinary" not in message.kinds[i] for i in span)


def _is_lower_case_name(message: Message, span: range, foreign: list[int]) -> bool:
    """Without capitals the word lists decide: a surname and names, nearly all listed names, or foreign words."""
    first, unlisted = span.start, sum(not message.is_in_name_list(i) for i in span)
    classic = len(span) > 2 and "family" in message.kinds[first] and "middle" in message.kinds[first + 1]
    if all(message.tags[i] for i in span):
        introduced = first > 0 and "is" in message.tags[first - 1] and all("given" in message.kinds[i] for i in span)
        return introduced or (classic and message.is_in_name_list(first + 2))
    if message.tags[first] & {"article", "owning"} or (message.has_in(span, "not", "no") and not classic):
        return False  # "khong hieu" spells a surname and a name too
    sure = sum(map(message.is_only_a_name, span))
    if classic or not unlisted or (sure and is_full(message, first, span.stop)) or (unlisted == 1 and sure > 1):
        return True
    has_verb = "derived" in message.kinds[first] or any("inflected" in message.kinds[i] for i in span[1:-1])
    if has_verb or (not foreign and any("syllable" in message.kinds[i] for i in span)):
        return False
    return any(len(message.typed[i].text) > 3 and _is_rare(message, i) for i in span)


def _is_pronounceable(folded: str) -> bool:
    """Not a run along the keyboard, an abbreviation or laughter. Other scripts pass."""
    if not folded.isascii() or len(folded) == 1:
        return True
    half = len(folded) // 2
    repeats = (len(folded) > 4 and folded[:half] == folded[half:]) or len(set(folded)) * 3 <= len(folded)
    rolled = len(folded) > 3 and any(folded[:4] in row for row in _KEYBOARD_ROWS)
    return any(vowel in folded for vowel in "aeiouy") and not repeats and not rolled
