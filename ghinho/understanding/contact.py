"""Whether a message asks us to stop writing first, or to do so again."""

from functools import cache
from itertools import pairwise

import yaml

from ghinho.language.analysis import Analysis, analyze
from ghinho.language.languages import Languages
from ghinho.language.text import Match, Phrases, outermost, sentences, spelled_out
from ghinho.understanding.commands import WantReminders
from ghinho.understanding.learned import FOLDER, classifier
from ghinho.understanding.learned.features import with_grammar, with_labels

POSSIBLE = 0.15  # a reminder that is not sent costs little, and one that was refused costs a customer
LIKELY = 0.5
SURE = 0.8
LONG, EDGE = 20, 12  # words: more than the examples have, and how many are read alone at each end of such a message


def wish_for_reminders(text: str, languages: Languages) -> WantReminders | None:
    """A possible stop outweighs a wish to be reminded. A long message says more than stop, so it is never sure."""
    chances, parts = _chances(text, languages), sentences(text)
    edges = (parts[0].split()[:EDGE], parts[-1].split()[-EDGE:]) if len(text.split()) > LONG else ()
    if chances["stop"] >= POSSIBLE:
        return WantReminders(False, is_sure=chances["stop"] >= SURE and not edges)
    if any(_chances(" ".join(each), languages)["stop"] >= POSSIBLE for each in edges):
        return WantReminders(False, is_sure=False)
    return WantReminders(True, is_sure=True) if chances["remind"] >= LIKELY else None


def _chances(text: str, languages: Languages) -> dict[str, float]:
    return classifier("contact").chances(with_word_classes(text, languages))


def with_word_classes(text: str, languages: Languages) -> str:
    """The text as the classifier reads it, labelled with its words' classes and each pair of them in a row.

    N-grams alone cannot tell "nhắn" from "nhận", or see that "don't text my wife" is like "don't write to my boss".
    """
    read, at = analyze(text, languages), dict[int, set[str]]()
    for match in outermost(each for each in read.find(_word_classes()) if each.exact or _lacks_diacritics(each, read)):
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
