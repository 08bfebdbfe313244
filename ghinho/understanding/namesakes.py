"""Whose name a new one replaces, when several are on file: the person whose name it shares words with."""

from ghinho.fields import Field
from ghinho.language.text import fold, words
from ghinho.understanding.message import DOUBT, Candidate, Message
from ghinho.understanding.name_runs import extent
from ghinho.understanding.reading import CUSTOMER


def namesakes(message: Message, target: Field, name: str) -> list[Field]:
    """The field that a name which seemed to replace `target` is for. More than one is for the customer to choose."""
    said, held = set(_words(name)), _held(message)
    middle = {word.folded for word, kinds in zip(message.typed, message.kinds, strict=True) if "middle" in kinds}
    sharing = [each for each in held if said.intersection(held[each]) - middle]
    called = [each for each in sharing if _given(message, held[each]) in said]
    if target in called or not sharing:
        return [target]
    if len(called) == 1 and (target not in sharing or said.issuperset(held[called[0]])):
        return called
    if not called and target in sharing:
        return [target]
    own = [each for each in held if each.name == CUSTOMER]
    return [each for each in held if each in (target, *(called or [*own, *sharing]))]


def offer_renamed(message: Message) -> None:
    """As in "Sarah is Okafor-Tran": a given name on file, said to be something like the rest of that name."""
    for i in (i for i in range(1, len(message) - 1) if message.has(i, "is") and message.is_free(i - 1)):
        called, last = message.typed[i - 1].folded, extent(message, i + 1)
        if not message.is_stressed(i + 1) or not (message.closes(last) or message.has(last, "filler", "and")):
            continue
        if "?" in message.text or message.has_anywhere("supposed") or message.has_in(range(i + 1, last), *DOUBT):
            return
        said = [word.folded for word in message.typed[i + 1 : last]]
        bearers = {each: held for each, held in _held(message).items() if _given(message, held) == called}
        for each, held in bearers.items() if len(bearers) == 1 else ():
            if each.member and set(said) & set(held) and set(said) - set(held):
                parts, written = message.situation.known[each.name].split(), [message.quote(i + 1, last)]
                if called not in said:
                    written = [parts[0], *written] if held[0] == called else [*written, parts[-1]]
                name = " ".join(written)
                message.offer(Candidate(("name",), i - 1, last, name, replaces=each.name, convincing=called in said))


def _held(message: Message) -> dict[Field, list[str]]:
    known = message.situation.known
    names = (each for each in message.form.fields if each.type == "name" and each.name in known)
    return {each: held for each in names if (held := _words(known[each.name]))}


def _given(message: Message, name: list[str]) -> str:
    """A person goes by the last word of their name, or by the first if that is no surname."""
    return name[-1] if name[0] in message.lexicon.surnames else name[0]


def _words(name: str) -> list[str]:
    return [word.folded for word in words(fold(name))]
