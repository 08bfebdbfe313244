"""Tags that a word's neighbours overrule: inside a proper name, and on words for people."""

from ghinho.language.labels import Tags
from ghinho.understanding.message import IDLE, Message

_PEOPLE: Tags = frozenset({"business", "relation", "self", "owner", "adviser"})


def retag(message: Message) -> None:
    _untag_proper_names(message)
    for i, word in enumerate(message.typed):
        if any(tag.startswith("field:") for tag in message.tags[i]):
            message.tags[i] -= {"thing", "occasion"}  # what the flow asks for is no other matter
            if all(each.name not in message.form.about_others for each in message.form.named_by(message.tags[i])):
                message.tags[i] -= {"owner", "other"}
        if ("surname", i + 1) in message.hints:
            message.tags[i] -= {"owner"}
        if _is_named_like_a_chat_spelling(message, i):
            message.tags[i], message.kinds[i] = frozenset(), message.kinds[i] - {"ordinary"}
        if message.tags[i] & _PEOPLE:
            _tag_person(message, i)
        if word.folded in message.lexicon.surnames and not word.marks and _leads_a_name(message, i):
            message.kinds[i] |= {"family"}
    _tag_third_persons(message)
    message.all_tags = frozenset().union(*message.tags)


def _is_named_like_a_chat_spelling(message: Message, i: int) -> bool:
    """Whether a word such as "Mun" has a capital in mid-sentence, or is all the answer to a request for a name."""
    word = message.typed[i]
    if word.folded == message.words[i].folded or len(word.text) < 3 or not word.text.istitle() or message.in_phrase[i]:
        return False
    if len(message) == 1:
        return message.wants("name") and not message.has(i, *IDLE, "question")
    return not message.opens(i) and not message.text.istitle()


def _tag_third_persons(message: Message) -> None:
    """Once someone else is brought in, a kin word that the speaker did not use for themself stands for that person."""
    own: set[str] = set()  # by first letter, as chat shortens them
    other = on_behalf = False
    for i, tags in enumerate(message.tags):
        following = frozenset() if message.closes(i + 1) else message.tags[i + 1]
        other |= "other" in tags
        on_behalf |= "other" in tags and i > 1 and "start" in message.tags[i - 2] and not message.opens(i)
        if "self" not in tags or "calling" in following:
            continue
        letter = message.words[i].folded[0]
        states = "is" in following or not following.isdisjoint(message.form.cue_tags)
        if (on_behalf or (other and own)) and letter not in own and "kin" in tags and message.opens(i) and states:
            message.tags[i] = frozenset({"other"})
        elif (message.opens(i) and following) or (i and "other" in message.tags[i - 1]):
            own.add(letter)


def _untag_proper_names(message: Message) -> None:
    """Amid lower-case words, a run of capitalized ones is a name, whatever cues its later words spell."""
    titled = [word.text.istitle() and "'" not in word.folded for word in message.typed]
    if sum(titled) < 2 or all(titled) or not any(word.text.islower() or "'" in word.folded for word in message.typed):
        return
    starts = [i for i in range(len(message)) if not (i and titled[i] and titled[i - 1]) or message.breaks[i]]
    for first, last in zip(starts, [*starts[1:], len(message)], strict=True):
        if last - first > 1 and any(_may_be_proper(message, i) for i in range(first, last)):
            keeps_first = message.opens(first) or "self" in message.tags[first]
            for i in range(first + keeps_first, last):
                if not message.names_a_field(i) and not message.in_phrase[i] and len(message.typed[i].text) > 1:
                    message.tags[i] = frozenset()


def _may_be_proper(message: Message, i: int) -> bool:
    return not message.tags[i] and (message.is_in_name_list(i) or "ordinary" not in message.kinds[i])


def _leads_a_name(message: Message, i: int) -> bool:
    """Whether two names follow a word that, without diacritics, is a surname less often than something else."""
    if "is" in message.tags[i] or message.closes(i + 1) or message.closes(i + 2):
        return False
    named = all(not message.kinds[j].isdisjoint(("middle", "given")) for j in (i + 1, i + 2))
    return named and ("middle" in message.kinds[i + 1] or "family" not in message.kinds[i + 1])


def _tag_person(message: Message, i: int) -> None:
    """Decide who a word for a person is: the listener, the speaker, an owner, or just the source of a value."""
    tags = message.tags[i]
    following = frozenset() if message.closes(i + 1) else message.tags[i + 1]
    if "owner" in tags:  # "X's", for an X that no list holds
        is_wrong = "wrong" in following and message.closes(i + 2)
        message.tags[i] = frozenset({"is" if "preposition" in following or is_wrong else "other"})
    elif "adviser" in tags:
        near = range(i, min(i + 5, len(message)))
        if message.tags_in(near) & {"give", "change", "says"}:
            for j in near:
                if message.tags[j] & {"adviser", "says"}:
                    message.tags[j] = frozenset({"neutral"})
    elif message.in_phrase[i]:
        return
    elif "calling" in following or _is_addressed(message, i):
        if "filler" in tags:
            message.tags[i] = tags - {"business"}
    elif _is_owned(message, i, following):
        message.tags[i] = frozenset({"other"})


def _is_owned(message: Message, i: int, following: Tags) -> bool:
    """Whether the word is a relation of the speaker's, or one that a field is said to belong to."""
    tags = message.tags[i]
    if "self" in following and not message.is_capitalized(i + 1):
        return "relation" in tags or ("self" in tags and _is_owned_subject(message, i))
    holds_field = not message.opens(i) and message.names_a_field(i - 1) and not message.closes(i + 1)
    holds_field &= "particle" not in following  # else it is the listener
    return holds_field and "relation" in tags and "self" not in tags and not message.is_in_name_list(i + 1)


def _is_addressed(message: Message, i: int) -> bool:
    """Whether the word follows a greeting, thanks or an opening yes, and so is the listener."""
    if message.opens(i):
        return False
    before = message.tags[i - 1]
    return bool(before & {"greeting", "thanks"} or (message.opens(i - 1) and before & {"polite_yes", "yes"}))


def _is_owned_subject(message: Message, i: int) -> bool:
    """Whether two pronouns open a statement, as "elder sister" and "I" do in "my elder sister has…"."""
    if not message.opens(i) or message.closes(i + 2) or message.in_phrase[i + 1] or "filler" in message.tags[i]:
        return False
    states = message.names_a_field(i + 2) or message.typed[i + 2].text.isdigit() or message.tags[i + 2] & {"have", "is"}
    return bool(states) and not message.has(i + 1, "owning", "question_start")
