"""What a reader found in a document."""

from collections.abc import Sequence
from dataclasses import dataclass

from ghinho.readers.titles import Candidate
from ghinho.records import Section


@dataclass(frozen=True)
class Contents:
    sections: list[Section]
    titles: Sequence[Candidate] = ()  # the likeliest first
