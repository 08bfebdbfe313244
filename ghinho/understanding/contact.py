"""Whether a message asks us to stop writing first, or to do so again."""

from functools import cache
from itertools import pairwise

import yaml

from ghinho.language.analysis import Analysis, analyze
from ghinho.language.clauses import Clause
from ghinho.language.languages import Languages
from ghinho.language.text import Match, Phrases, outermost, sentences, spelled_out
from ghinho.understanding.commands import WantReminders
from ghinho.understanding.learned import FOLDER, classifier
from ghinho.understanding.learned.features import with_grammar, with_labels
from ghinho.understanding.message import IDLE

POSSIBLE = 0.15  # a reminder that is not sent costs little, and one that was refused costs a customer
LIKELY = 0.5
SURE = 0.8
LONG, EDGE = 20, 12  # words: more than the examples have, and how many are read alone at each end of such a message
_CONTACT = ("write", "messages", "remind", "send", "call", "pester", "peace", "list", "unsubscribe")  # word classes


def wish_for_reminders(text: str, languages: Languages) -> WantReminders | None:
    """A possible stop outweighs a wish to be reminded. A long message says more than stop, so it is never sure."""
    chances, parts = _chances(text, languages), sentences(text)
    edges = (parts[0].split()[:EDGE], parts[-1].split()[-EDGE:]) if len(text.split()) > LONG else ()
    if chances["stop"] >= POSSIBLE:
        return WantReminders(False, is_sure=chances["stop"] >= SURE and not edges)
    if any(_chances(" ".join(each), languages)["stop"] >= POSSIBLE for each in edges):
        return WantReminders(False, is_sure=False)
    return WantReminders(True, is_sure=True) if chances["remind"] >= LIKELY else None


def apart_from_contact(text: str, languages: Languages) -> str:
    """The text without its clauses about being written to, whose "stop" or "cancel" is not of an application."""
    read = analyze(text, languages)
    named = [each for each in _classed(read) if each.label in _CONTACT]
    kept = []
    for clause, words in _clauses(read):
        own = [each for each in named if each.first in clause.span]
        bar = POSSIBLE if any(each.exact for each in own) else LIKELY  # a bare "di" is seldom "dí"
        if not own or _chance_of_a_wish(words, languages) < bar:
            kept.append(words)
    return text if len(kept) == len(read.clauses) else ", ".join(kept)


def is_only_a_wish(text: str, languages: Languages) -> bool:
    """Whether it is likely to ask for reminders or for none, and has no clause with another matter."""
    read = analyze(text, languages)
    said = [words for clause, words in _clauses(read) if not all(read.tags[i] & IDLE for i in clause.span)]
    return bool(said) and all(_chance_of_a_wish(words, languages) >= LIKELY for words in said)


def _chance_of_a_wish(text: str, languages: Languages) -> float:
    chances = _chances(text, languages)
    return chances["stop"] + chances["remind"]


def _clauses(read: Analysis) -> list[tuple[Clause, str]]:
    return [(each, read.text[read.words[each.first].start : read.words[each.last - 1].end]) for each in read.clauses]


def _classed(read: Analysis) -> list[Match]:
    return list(outermost(each for each in read.find(_word_classes()) if each.exact or _lacks_diacritics(each, read)))


def _chances(text: str, languages: Languages) -> dict[str, float]:
    return classifier("contact").chances(with_word_classes(text, languages))


def with_word_classes(text: str, languages: Languages) -> str:
    """The text as the classifier reads it, labelled with its words' classes and each pair of them in a row.

    N-grams alone cannot tell "nhắn" from "nhận", or see that "don't text my wife" is like "don't write to my boss".
    """
    read, at = analyze(text, languages), dict[int, set[str]]()
    for match in _classed(read):
        at.setdefault(match.first, set()).add(match.label)
    classes = ["/".join(sorted(each)) for each in at.values()]
    pairs = map(" ".join, pairwise(["^", *classes, "$"])) if classes else ()
    return with_labels({*classes, *pairs}, with_grammar(text, languages))


def _lacks_diacritics(match: Match, read: Analysis) -> bool:
    """Whether the words may be the listed ones, typed bare. "The" is not "thẻ", nor the name "Hai Yen" "yên"."""
    at, is_one_word = match.first, match.last - match.first == 1
    is_a_name = len(read) == 1 or (
        is_one_word and at > 0 and "given" in read.kinds[at] and read.typed[at].text.istitle()
    )
    return not (read.accented or read.language == "en" or is_a_name)


@cache
def _word_classes() -> Phrases:
    lists = yaml.safe_load((FOLDER / "contact.yaml").read_bytes())
    return Phrases({name: spelled_out(phrases) for name, phrases in lists.items()})
