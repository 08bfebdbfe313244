"""What a reader found in a document."""

from collections.abc import Sequence
from dataclasses import dataclass

from ghinho.readers.titles import Candidate
from ghinho.records import Section


@dataclass(frozen=True)
class Contents:
    sections: list[Section]
    titles: Sequence[Candidate] = ()  # the likeliest first
    headless: Sequence[str] = ()  # the first row of each table that has no header, or a doubtful one
    fonts: Sequence[str] = ()  # the old fonts that it was typed in
    unconverted: bool = False  # some of that text is left as it was
