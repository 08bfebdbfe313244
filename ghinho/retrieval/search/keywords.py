"""The terms that a text is found by."""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

from ghinho.errors import InvalidInput
from ghinho.language.files import Languages
from ghinho.language.text import words
from ghinho.stores.search.columns import Analyzer

LONGEST_STEMMED = 30


def terms(text: str, languages: Languages) -> list[str]:
    """The folded, stemmed words of NFC text, then each pair of neighbours joined by a space."""
    stem, found = stemmer(languages), words(text)
    stems = [stem(word.folded) for word in found]
    return stems + [f"{a} {b}" for (a, b), word in zip(pairwise(stems), found[1:], strict=True) if not word.after_pause]


def analyzer(
    languages: Languages, searched: Callable[[str, str], str], windows: Callable[[str, str], list[str]]
) -> Analyzer:
    """For a table's two text columns: `searched` gives the text that a row is found by, and `windows` what to embed."""
    return Analyzer(" ".join(stemmer_names(languages)), lambda *source: terms(searched(*source), languages), windows)


def stemmer_names(languages: Languages) -> list[str]:
    """Stored terms are stale when these change."""
    return [name for code in languages.codes if (name := languages.section(code, "search").get("stemmer"))]


@cache
def stemmer(languages: Languages) -> Callable[[str], str]:
    """Every word goes through every language's stemmer, so a text's language need not be known."""
    import snowballstemmer

    names = stemmer_names(languages)
    if unknown := set(names) - set(snowballstemmer.algorithms()):
        raise InvalidInput(f"a language file names the stemmer {min(unknown)!r}, which Snowball does not have")

    @lru_cache(maxsize=50_000)
    def stem(word: str) -> str:
        for name in names:
            word = snowballstemmer.stemmer(name).stemWord(word)  # a new one each time, as they are not thread-safe
        return word

    return lambda word: stem(word) if len(word) <= LONGEST_STEMMED else word
