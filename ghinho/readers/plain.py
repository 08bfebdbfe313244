"""Plain text, and the joining of lines that were broken only to fit a page."""

import re
from collections.abc import Sequence

from ghinho.readers.contents import Contents
from ghinho.readers.outline import Outline

LIST_ITEM = re.compile(r"[-+*–•·▪◦●○■\uf000-\uf8ff]\s|(?:\d{1,3}(?:\.\d{1,2})*|[^\W\d])[.)]\s|\(\w{1,3}\)\s")
_WRAP_WIDTHS = range(50, 133)


def read_plain(text: str) -> Contents:
    outline = Outline()
    for line in unwrap([line.strip() for line in text.splitlines()]):
        outline.line(line)
    return outline.contents()


def unwrap(lines: Sequence[str]) -> list[str]:
    """Join a line to the next only when it is full and the next plainly goes on with its sentence."""
    width = max((len(line) for line in lines if " " in line), default=0)
    if width not in _WRAP_WIDTHS:
        return list(lines)
    paragraphs: list[list[str]] = []
    previous = ""
    for line in lines:
        full = len(previous) + len(line.partition(" ")[0]) >= 0.85 * width
        goes_on = line[:1].islower() or (line[:1].isdigit() and previous[-1:].isalpha())
        if previous and full and goes_on and previous[-1] not in ".!?:;" and not LIST_ITEM.match(line):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
        previous = line
    return [" ".join(paragraph) for paragraph in paragraphs]
