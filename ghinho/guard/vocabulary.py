"""The `guard` section of the language files, compiled. `en.guard.yaml` explains each list."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from ghinho.language.files import Languages
from ghinho.language.text import Phrases, clean, fold, words

KINDS = ("card", "expiry", "cvv", "password", "pin", "otp", "key")
SLIGHT = ("filler", "link", "brand")  # the lists whose words do not part a cue from its value
_LONGEST_SYLLABLE = 7
_LONGEST_WORD = 40
_LETTERS = re.compile(r"[^\W\d_]+")


class Vocabulary:
    def __init__(self, languages: Languages) -> None:
        groups = languages.merged("guard", "words")
        for kind in KINDS:
            for strength, phrases in languages.merged("guard", kind).items():
                groups[f"{kind} {strength}"] = phrases
        groups["other"] = [*groups.get("other", ()), *groups.get("amount", ())]
        # An entry may hold several phrases, with commas between them.
        lists = {label: _split(entries) for label, entries in groups.items()}
        for kind in KINDS:  # a name may be typed without its spaces
            lists[f"{kind} names"] = [
                v for name in lists.get(f"{kind} names", ()) for v in (name, name.replace(" ", ""))
            ]

        # Most words of a message are fillers and the like, and a dictionary finds those fastest.
        self.roles: dict[str, list[tuple[str, str]]] = {}  # a folded word's lists, each with its diacritics there
        longer: dict[str, list[str]] = defaultdict(list)
        for label, phrases in lists.items():
            for phrase in phrases:
                if is_naming(label) or len(parts := words(clean(phrase))) != 1:
                    longer[label].append(phrase)
                else:
                    self.roles.setdefault(parts[0].folded, []).append((label, parts[0].marks))
        self.phrases = Phrases(longer)

        names = {fold(name) for name in lists["password names"] if name.isalpha()}
        self._names = {fold(name) for label in lists if " " in label for name in lists[label]}
        sure = [name for label in lists if label.endswith((" names", " maybe")) for name in lists[label]]
        self._cue_words = {max(_LETTERS.findall(fold(name)), key=len, default="") for name in sure}
        endings = sorted(fold(name) for kind in ("password", "key") for name in lists[f"{kind} names"])
        long = "|".join(name for name in endings if name.isalpha() and len(name) >= 6) or "(?!)"
        self.name_at_end = re.compile(rf"(?<=[a-z]{{2}})(?=(?:{long})\b)", re.IGNORECASE)
        self._slight = {fold(word) for label in SLIGHT for word in lists.get(label, ())}
        self._typos = {typo: name for name in sorted(names) if len(name) >= 8 for typo in _shortened(name)}
        self._typo_starts = {typo[:3] for typo in self._typos}

        spelling = {name: _split(entries) for name, entries in languages.merged("guard", "spelling").items()}
        self._ordinary = {fold(word) for word in spelling.get("ordinary", ())}
        self._endings = tuple(spelling.get("endings", ()))
        self._onsets = {"", *spelling.get("onsets", ())}
        self._rhymes = {v + coda for v in spelling.get("vowels", ()) for coda in ("", *spelling.get("codas", ()))}

    def labels(self, word: str) -> set[str]:
        """The lists that hold a word which is only part of a token."""
        return self.phrases.labels(word) | {label for label, _ in self.roles.get(fold(word), ())}

    def may_name_a_secret(self, folded: str) -> bool:
        """A quick test, which is never wrong when it says no."""
        return not self._cue_words.isdisjoint(_LETTERS.findall(folded))

    def glued_labels(self, word: str) -> set[str]:
        """The lists that hold the longest cue in words run together, if the rest are slight: "mypinis"."""
        word = fold(word)
        for size in range(len(word), 1, -1):
            for at in range(len(word) - size + 1):
                name, rest = word[at : at + size], (word[:at], word[at + size :])
                if name in self._names and all(
                    _fewest_pieces(part, self._slight.__contains__) is not None for part in rest
                ):
                    return self.phrases.labels(name)
        return set()

    def respell(self, word: str) -> str:
        """The cue that a folded word stretches ("otppp") or misses by a letter ("passwrod"), else the word."""
        if len(word) < 3 or len(word) > _LONGEST_WORD or word in self._names:
            return word
        if word[-1] == word[-2]:
            stem = word.rstrip(word[-1]) + word[-1]
            return next((name for name in (stem, stem + word[-1]) if name in self._names), word)
        if len(word) >= 7 and word[:3] in self._typo_starts:
            return next((self._typos[typo] for typo in (word, *_shortened(word)) if typo in self._typos), word)
        return word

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
        return len(word) <= _LONGEST_WORD and (_fewest_pieces(word, self._is_syllable) or 0) >= 3

    def _is_syllable(self, word: str) -> bool:
        return any(word[:cut] in self._onsets and word[cut:] in self._rhymes for cut in range(4))


def is_naming(label: str) -> bool:
    """Whether a list names values, secret ("pin maybe") or not."""
    return " " in label or label in ("other", "account")


def _fewest_pieces(word: str, is_piece: Callable[[str], bool]) -> int | None:
    fewest = {0: 0}  # where a piece can end, and the fewest that reach there
    for end in range(1, len(word) + 1):
        starts = range(max(0, end - _LONGEST_SYLLABLE), end)
        if counts := [fewest[at] for at in starts if at in fewest and is_piece(word[at:end])]:
            fewest[end] = min(counts) + 1
    return fewest.get(len(word))


def _shortened(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word))]


def _split(entries: list[str]) -> list[str]:
    return [phrase for entry in entries for part in entry.split(",") if (phrase := part.strip())]


@cache
def vocabulary(languages: Languages) -> Vocabulary:
    return Vocabulary(languages)
