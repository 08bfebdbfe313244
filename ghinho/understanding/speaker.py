"""What a message shows of its writer: their language, and what they call themself."""

from functools import cache

from ghinho.language.files import Languages
from ghinho.language.text import Phrases, fold, spelled_out
from ghinho.understanding.message import Message


def language(message: Message) -> str | None:
    """Values, and words that every language borrows ("ok", "CCCD"), show nothing."""
    telling = [
        word
        for word, tags, kinds in zip(message.typed, message.tags, message.kinds, strict=True)
        if "value" not in tags and "secret" not in tags and "borrowed" not in kinds
    ]
    code, lead = message.lexicon.language(telling)
    return code if lead > 1 or len(telling) < 4 or lead * 4 >= len(telling) else None


@cache
def _self_references(languages: Languages) -> tuple[frozenset[str], Phrases, Phrases]:
    """The forms, and phrases labelled with the form they show: anywhere, or in statements only."""
    lists, forms = languages.merged("address_forms"), languages.merged("address_forms", "forms")
    in_statements = [f"{{self}} {p}" for p in lists.get("before", ())] + [
        f"{p} {{self}}" for p in lists.get("after", ())
    ]
    anywhere, stated = (
        Phrases({form: spelled_out(frames, typed) for form, typed in forms.items()})
        for frames in (lists.get("around", []), in_statements)
    )
    return frozenset(fold(word) for typed in forms.values() for word in typed), anywhere, stated


def address_form(message: Message) -> str | None:
    if "self" not in message.all_tags and not message.has_anywhere("other", "greeting"):
        return None
    pronouns, anywhere, stated = _self_references(message.languages)
    opening = message.words[:60]
    if not any(word.folded in pronouns for word in opening):
        return None
    statements = [match for match in stated.find(opening) if not message.clauses[message.clause_at[match.first]].asks]
    forms = set()
    for match in anywhere.find(opening) + statements:
        span = range(match.first, match.last)
        pronoun = next((i for i in span if "self" in message.tags[i]), None)
        kin = pronoun == match.first > 0 and "other" in message.tags[match.first - 1]
        if pronoun is not None and not kin and not _is_someone_else(message, pronoun):
            forms.add(match.label)
    return forms.pop() if len(forms) == 1 else None


def _is_someone_else(message: Message, i: int) -> bool:
    """The pronoun is greeted, called, follows a polite ending, or is the title of a name."""
    greeted = not message.opens(i) and message.has(i - 1, "greeting", "thanks") and message.closes(i + 2)
    if message.closes(i + 1):
        return greeted or (not message.opens(i) and "particle" in message.senses[i - 1].tags)
    titled = message.is_capitalized(i + 1) and not message.tags[i + 1]
    return greeted or titled or "calling" in message.tags[i + 1]
