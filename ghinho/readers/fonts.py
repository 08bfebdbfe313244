"""Vietnamese typed in the VNI and TCVN3 fonts, which draw its letters in the places of Western ones.

A word speaks for a font when it is no Vietnamese syllable as it stands, and is one once converted.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

SOFT_HYPHEN = "\xad"  # TCVN3's ư
_SURE = 3  # different words that speak for a font, from which text is converted; one fewer is reported
_TONES = "\u0301\u0300\u0309\u0303\u0323"
_TCVN3 = str.maketrans(
    "¸µ¶·¹¨¾»¼½Æ©ÊÇÈÉË®ÐÌÎÏÑªÕÒÓÔÖÝ×ØÜÞãßáâä«èåæçé¬íêëìîóïñòô\xadøõö÷ùýúûüþ¡¢§£¤¥¦μ",
    "áàảãạăắằẳẵặâấầẩẫậđéèẻẽẹêếềểễệíìỉĩịóòỏõọôốồổỗộơớờởỡợúùủũụưứừửữựýỳỷỹỵĂÂĐÊÔƠƯà",
)
_VNI_LETTERS = str.maketrans("ôöñæóòîÔÖÑÆÓÒÎ", "ơưđỉĩịỵƠƯĐỈĨỊỴ")
_VNI_MARKS = {
    sign: shape + tone
    for shape, signs in (("", " ùøûõï"), ("\u0302", "âáàåãä"), ("\u0306", "êéèúüë"))
    for sign, tone in zip(signs, ("", *_TONES), strict=True)
}
_VNI_MARKED = re.compile("(?<=[aeouyơư])[ùøûõï]|(?<=[aeo])[âáàåãä]|(?<=a)[êéèúüë]", re.IGNORECASE)
_SYLLABLE = (
    "(?:ngh?|[cgknpt]h|tr|gi|qu|[bcdđghklmnprstvx])?"
    "(?:(?:[aăâeêioôơuư]|iê|yê|o[aăeo]|u[âêôy]|uyê|ươ)(?:ng|nh|ch|[cmnpt])?"
    "|y|ynh|a[iouy]|â[uy]|eo|êu|i[au]|[iy]êu|[oôơuư]i|oa[ioy]|oeo|u[aơ]|uây|uôi|uy[au]|ư[au]|ươ[iu])"
)
_ONE, _SEVERAL = re.compile(_SYLLABLE), re.compile(f"(?:{_SYLLABLE}){{1,3}}")
_WORD = re.compile("[A-Za-z¡-\u024fμ\u1ea0-\u1ef9]+")
_UNICODE = re.compile("[ăđĩũơư\u1ea0-\u1ef9]", re.IGNORECASE)  # letters that neither font can hold
_PIECE = re.compile(r"(\n|[:;] | › )")  # a line, cell or heading is in one font
_DASH_FOR_U = re.compile(  # a PDF gives TCVN3's ư back as a dash: "®-îc", "nh-ng", "-u"
    r"(?<![\w-])((?i:ngh?|[cknpt]h|tr|gi|[bcdghlmnrstvx®§]))[-−](?=[¬íêëìî]|(?:[aciut]|ng)?(?![\w-]))"
    r"|(?<!\S)[-−](?=[¬íêëìî][a-z]|u\b)"
)
_SYMBOLS = frozenset("·©×½¼¾»¶")  # which mean themselves when they stand alone


def _from_vni(word: str) -> str:
    marked = _VNI_MARKED.sub(lambda sign: _VNI_MARKS[sign[0].lower()], word.translate(_VNI_LETTERS))
    return unicodedata.normalize("NFC", marked.replace(SOFT_HYPHEN, ""))


def _from_tcvn3(word: str) -> str:
    """The font has no capitals with a tone."""
    converted = word.translate(_TCVN3)
    return converted.upper() if any(each.isascii() and each.isupper() for each in word[1:]) else converted


_FONTS: dict[str, Callable[[str], str]] = {"VNI": _from_vni, "TCVN3": _from_tcvn3}


@lru_cache(50_000)
def _is_spelled(word: str, pattern: re.Pattern[str] = _ONE) -> bool:
    letters = unicodedata.normalize("NFD", word.lower())
    bare = re.sub(f"[{_TONES}]", "", letters)
    if len(word) > 12 or (pattern is _ONE and len(letters) - len(bare) > 1):
        return False
    return bool(pattern.fullmatch(unicodedata.normalize("NFC", bare)))


def _strange(text: str) -> set[str]:
    """The words with Western letters that are no syllable."""
    words = set(_WORD.findall(text))
    return {
        word for word in words if len(word) > 1 and not (word.isascii() or _UNICODE.search(word) or _is_spelled(word))
    }


class OldFonts:
    """Judges a whole document, and then converts its parts."""

    def __init__(self, texts: Iterable[str]) -> None:
        whole = "\n".join(texts)
        strange = _strange(whole)
        words = {font: {word for word in strange if _is_spelled(read(word))} for font, read in _FONTS.items()}
        foreign = len(strange.difference(*words.values()))
        first, second = sorted(words, key=lambda font: -len(words[font]))
        counts = {first: len(words[first]), second: len(words[second] - words[first])}
        self._words = {font: words[font] for font, count in counts.items() if count >= max(_SURE - 1, foreign)}
        self.sure = [font for font in self._words if counts[font] >= max(_SURE, 2 * foreign)]
        self._mixed = bool(self._words and _UNICODE.search(whole))
        self.found = list(self._words)
        self.left = False  # whether some text in these fonts was not converted

    def convert(self, text: str) -> str:
        """The text in Unicode, as far as that is sure, and without soft hyphens."""
        if self.found:
            text = "".join(map(self._piece, _PIECE.split(text)))
        return text.replace(SOFT_HYPHEN, "")

    def _piece(self, text: str) -> str:
        strange = _strange(text)
        font = max(self._words, key=lambda each: len(strange & self._words[each]))
        spoken_for = bool(strange & self._words[font])
        if font not in self.sure or _UNICODE.search(text) or (self._mixed and not spoken_for):
            self.left |= spoken_for
            return text
        if font == "TCVN3":
            text = _DASH_FOR_U.sub(rf"\1{SOFT_HYPHEN}", text)
        return _WORD.sub(lambda word: _converted(word[0], font), text)


def _converted(word: str, font: str) -> str:
    """A foreign word or a symbol stays."""
    converted = _FONTS[font](word)
    is_short_form = re.fullmatch("đ|vnđ|[A-ZĐƯ]+", converted)
    return converted if word not in _SYMBOLS and (is_short_form or _is_spelled(converted, _SEVERAL)) else word
