"""A title for a document that was stored without one."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

_PAGE = re.compile(r"page \d+")
_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{12,}|\(\d+\)", re.IGNORECASE)
_DEFAULT = re.compile(r"(?:untitled|new|text|doc|document|file|scan|img|book|sheet|index|upload|tmp|data|\d|\W)*", re.I)


def shared_heading(headings: Iterable[str]) -> str:
    """The heading that all of a document stands under, unless it is a page's number or a question."""
    tops = {heading.partition(" › ")[0] for heading in headings}
    top = tops.pop() if len(tops) == 1 else ""
    return "" if _PAGE.fullmatch(top) or top.endswith("?") else top


def readable_name(name: str) -> str:
    """A file's name as words, or nothing when a program made it up."""
    stem = _ID.sub(" ", PurePosixPath(name).stem)
    words = [word for word in re.split(r"[\s_+]+|(?<!\d)[-.]|[-.](?!\d)", stem) if word and not _is_code(word)]
    text = " ".join(words)
    return text if any(word.isalpha() and len(word) > 1 for word in words) and not _DEFAULT.fullmatch(text) else ""


def _is_code(word: str) -> bool:
    return bool(re.search(r"\d{6}", word)) or len(re.findall(r"\d+", word)) > 1 < len(re.findall(r"[^\W\d]+", word))
