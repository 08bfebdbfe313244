"""Past conversations from another system, as JSON Lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from ghinho.errors import InvalidInput
from ghinho.language.text import clean
from ghinho.limits import MAX_ID, MAX_TEXT, check_id
from ghinho.readers.decoding import unicode_encoding
from ghinho.readers.problem import Problem

__all__ = ["Problem", "Said", "read_transcripts"]

MAX_LINE = 1_000_000
_UNDECODED = re.compile("[\udc80-\udcff]")
_EPOCH_SECONDS = (10**8, 10**10)  # 1973 to 2286, so that seconds and milliseconds cannot be confused


@dataclass(frozen=True)
class Said:
    line: int
    customer_id: str
    text: str
    speaker: str | None
    at: datetime | None
    thread_id: str | None
    source: str | None


def read_transcripts(path: Path) -> Iterator[Said | Problem]:
    """One item for each line that is not blank. Raises `InvalidInput` when the file as a whole cannot be read."""
    started = False
    for number, line in enumerate(_lines(path), 1):
        if line is None:
            yield Problem(number, f"the line is longer than {MAX_LINE:,} characters; write one message on each line")
        elif line := line.strip().lstrip("\ufeff"):  # joined files have a byte-order mark in the middle
            if not started and (line == "{" or line.startswith("[")):
                raise InvalidInput("the file is one JSON document, not JSON Lines; write one object on each line")
            if not started and ("\0" in line or line.startswith(("PK\3\4", "%PDF-"))):
                raise InvalidInput("the file is binary, not JSON Lines")
            try:
                yield _parse(number, line)
            except InvalidInput as error:
                yield Problem(number, str(error))
        else:
            continue
        started = True
    if not started:
        raise InvalidInput("the file is empty")


def _lines(path: Path) -> Iterator[str | None]:
    """None stands for a line that is too long to hold."""
    try:
        with path.open("rb") as file:
            text = TextIOWrapper(file, unicode_encoding(file.peek(4096)) or "utf-8", "surrogateescape")
            while line := text.readline(MAX_LINE + 1):
                fits = len(line) <= MAX_LINE or line.endswith("\n")
                yield line if fits else None
                while not fits and line and not line.endswith("\n"):
                    line = text.readline(MAX_LINE)
    except OSError as error:
        raise InvalidInput(f"the file cannot be read: {error.strerror}") from error
    except UnicodeError:
        raise InvalidInput("the file's text is damaged; save it again as UTF-8") from None


def _parse(number: int, line: str) -> Said:
    if _UNDECODED.search(line):
        raise InvalidInput("the line is not UTF-8; save the file again as UTF-8")
    try:
        record = json.loads(line)
    except json.JSONDecodeError as error:
        raise InvalidInput(f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}") from None
    except (ValueError, RecursionError):
        raise InvalidInput("the JSON is nested too deeply, or has too long a number") from None
    if not isinstance(record, dict):
        raise InvalidInput("the line is not a JSON object")
    customer_id, text = _string(record, "customer_id"), _string(record, "text", MAX_TEXT)
    if not customer_id or not text:
        raise InvalidInput(f"{'text' if customer_id else 'customer_id'} is missing or empty")
    speaker, thread_id, source = (_string(record, key) for key in ("speaker", "thread_id", "source"))
    return Said(number, check_id(customer_id, "customer_id"), text, speaker, _time(record.get("at")), thread_id, source)


def _string(record: dict[str, Any], key: str, limit: int = MAX_ID) -> str | None:
    value = record.get(key)
    if value is None:
        return None
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        value = int(value)  # pandas writes a column of ids with gaps as floats
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise InvalidInput(f"{key} must be a string")
    text = str(value).rstrip("\0").strip()
    text = text if key == "customer_id" else clean(text)  # an id must match the one that the channel sends
    if len(text) > limit:
        raise InvalidInput(f"{key} is longer than {limit:,} characters")
    return text or None


def _time(value: object) -> datetime | None:
    if value is None or value == "":
        return None
    try:
        if isinstance(value, str) and re.fullmatch(r"\d{9,13}(\.\d+)?", value):
            value = float(value)
        if isinstance(value, str):
            at = datetime.fromisoformat(value.strip().upper())
            if 1 < at.year < 9999:  # the first and last years overflow when converted to UTC
                return at
        elif isinstance(value, int | float):
            for seconds in (value, value / 1000):
                if _EPOCH_SECONDS[0] <= seconds < _EPOCH_SECONDS[1]:
                    return datetime.fromtimestamp(seconds, UTC)
    except (ValueError, OverflowError):
        pass
    raise InvalidInput("at must be an ISO 8601 time, such as 2025-03-31T09:30:00+07:00, or a Unix time")
