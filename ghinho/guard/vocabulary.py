"""The `guard` section of the language files, compiled. `en.guard.yaml` explains each list."""

from functools import cache

from ghinho.languages import Languages
from ghinho.text import Phrases, fold

KINDS = ("card", "expiry", "cvv", "password", "pin", "otp", "key")
STRENGTHS = ("names", "maybe", "hints")
_LONGEST_SYLLABLE = 7
_LONGEST_WORD = 40


class Vocabulary:
    def __init__(self, languages: Languages) -> None:
        groups = languages.merged("guard", "words")
        for kind in KINDS:
            for strength, phrases in languages.merged("guard", kind).items():
                groups[f"{kind} {strength}"] = phrases
        # An entry may hold several phrases, with commas between them.
        self.phrases = Phrases({label: _split(entries) for label, entries in groups.items()})

        spelling = {name: _split(entries) for name, entries in languages.merged("guard", "spelling").items()}
        self._ordinary = {fold(word) for word in spelling.get("ordinary", ())}
        self._endings = tuple(spelling.get("endings", ()))
        self._onsets = {"", *spelling.get("onsets", ())}
        self._rhymes = {v + coda for v in spelling.get("vowels", ()) for coda in ("", *spelling.get("codas", ()))}

    def is_ordinary(self, word: str) -> bool:
        """Whether a folded word belongs to a language, as far as its spelling and a short list can tell."""
        return (
            word in self._ordinary
            or word.removesuffix("s") in self._ordinary
            or word.endswith(self._endings)
            or self._is_syllable(word)
        )

    def is_run_together(self, word: str) -> bool:
        """Whether a folded word is three or more syllables with the spaces left out."""
        if len(word) > _LONGEST_WORD:
            return False
        fewest = {0: 0}  # where a syllable can end, and the fewest that reach there
        for end in range(1, len(word) + 1):
            starts = range(max(0, end - _LONGEST_SYLLABLE), end)
            if counts := [fewest[at] for at in starts if at in fewest and self._is_syllable(word[at:end])]:
                fewest[end] = min(counts) + 1
        return fewest.get(len(word), 0) >= 3

    def _is_syllable(self, word: str) -> bool:
        return any(word[:cut] in self._onsets and word[cut:] in self._rhymes for cut in range(4))


def _split(entries: list[str]) -> list[str]:
    return [phrase for entry in entries for part in entry.split(",") if (phrase := part.strip())]


@cache
def vocabulary(languages: Languages) -> Vocabulary:
    return Vocabulary(languages)
