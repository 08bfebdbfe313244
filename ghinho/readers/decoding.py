"""Bytes to text, in whichever encoding an editor or a spreadsheet saved them."""

import codecs
import re
from contextlib import suppress

from ghinho.errors import InvalidInput, because
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.readers.fonts import SOFT_HYPHEN, OldFonts

_MARKS = (  # UTF-32's mark starts with UTF-16's, so it comes first
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAMPLE = 200_000
_CONTROL = re.compile("[\0-\x08\x0e-\x19\x1c-\x1f]")
_INVISIBLE = re.compile("\x1b\\[[0-9;]{0,20}m|[\0-\x08\x0e-\x1f\x7f\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_NOT_ASCII = re.compile("[^\0-\x7f]+")
_BINARY = "the file is binary, not text"
_RESAVE = "save it again as UTF-8"


def visible(text: str, *, old_fonts: bool = False) -> str:
    """NFC text without control characters, colour codes and zero-width marks.

    Soft hyphens go too, unless the text is bound for `OldFonts`, to which they may be letters.
    """
    return clean(_INVISIBLE.sub("", text if old_fonts else text.replace(SOFT_HYPHEN, "")))


def one_line(text: str) -> str:
    return " ".join(visible(text, old_fonts=True).split())


def unicode_encoding(start: bytes) -> str | None:
    """The encoding that a file's first bytes show: by a byte-order mark, or by the zeros of UTF-16."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[:4096:2].count(0), start[1:4096:2].count(0)
    if max(even, odd) > max(len(start[:4096]) / 8, 8 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def decode(data: bytes, languages: Languages, declared: str | None = None, *, old_fonts: bool = False) -> str:
    """NFC text whose lines end in "\\n". `declared` is the encoding that the file claims to have."""
    encoding = unicode_encoding(data)
    if data.startswith((b"%PDF-", b"PK\3\4")) or (not encoding and _is_binary(data[:_SAMPLE].decode("latin-1"))):
        raise because(InvalidInput(_BINARY), "file_not_text")
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding or _is_mostly_utf8(data[:_SAMPLE]):
            line = data[: error.start].decode(encoding or "utf-8", "replace").count("\n") + 1
            raise because(
                InvalidInput(f"line {line} has damaged text or another encoding than the rest; {_RESAVE}"),
                "file_damaged_line",
                line=line,
            ) from None
        in_old_font = old_fonts and OldFonts([data[:_SAMPLE].decode("latin-1")]).sure
        text = data.decode("cp1252", "replace") if in_old_font else _decode_legacy(data, languages, declared)
    if _is_binary(text[:_SAMPLE]):
        raise because(InvalidInput(_BINARY), "file_not_text")
    return visible(text.replace("\r\n", "\n").replace("\r", "\n"), old_fonts=old_fonts)


def _is_binary(text: str) -> bool:
    return len(_CONTROL.findall(text.rstrip("\0") or text)) > max(1, len(text) / 100)


def _is_mostly_utf8(data: bytes) -> bool:
    special = "".join(_NOT_ASCII.findall(data.decode("utf-8", "replace")))
    return special.count("\ufffd") < len(special) / 2


def _decode_legacy(data: bytes, languages: Languages, declared: str | None) -> str:
    """Try each language's code pages, and take the one that spells that language best."""
    if declared and not declared.lower().startswith("utf"):
        with suppress(LookupError, ValueError):
            # Browsers read Latin-1 as Windows-1252, and pages rely on that.
            return data.decode("cp1252" if codecs.lookup(declared).name == "iso8859-1" else declared)
    readings = []
    for code in languages.codes:
        section = languages.section(code, "readers")
        for encoding in section.get("encodings", ()):
            with suppress(LookupError, ValueError):
                sample = clean(data[:_SAMPLE].decode(encoding, "ignore"))
                readings.append((_misfit(sample, section.get("letters", "")), encoding))
    for misfit, encoding in sorted(readings, key=lambda reading: reading[0]):
        if misfit <= 0.2:
            with suppress(ValueError):
                return data.decode(encoding)
    raise because(InvalidInput(f"the text is in an unknown encoding; {_RESAVE}"), "file_encoding")


def _misfit(text: str, letters: str) -> float:
    """The share of non-ASCII runs that look garbled: a foreign letter, or a symbol inside a word."""
    known = set(letters + letters.upper() + "‘’“”«»–—…•\xa0\xad")
    runs, garbled = list(_NOT_ASCII.finditer(text)), 0
    for run in runs:
        in_word = text[run.start() - 1 : run.start()].isalpha() and text[run.end() : run.end() + 1].isalpha()
        garbled += any(character not in known and (in_word or character.isalpha()) for character in run[0])
    return garbled / max(1, len(runs))
