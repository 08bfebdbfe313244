"""The labels that Word puts before list items and numbered headings, which the text does not hold."""

from collections import defaultdict

from ghinho.readers.word_xml import Element, W, is_on, value

BULLET = "- "
_LEVELS = 9
_ROMAN = (("c", 100), ("xc", 90), ("l", 50), ("xl", 40), ("x", 10), ("ix", 9), ("v", 5), ("iv", 4), ("i", 1))


class _List:
    """A definition's levels, with one list's overrides."""

    def __init__(self, own: Element, definition: Element) -> None:
        self.definition = definition.get(W + "abstractNumId")
        overrides = _by_depth(own, "lvlOverride")
        self.levels = _by_depth(definition, "lvl")
        self.levels |= {at: level for at, each in overrides.items() if (level := each.find(W + "lvl")) is not None}
        self.restarts = {at: int(start) for at, each in overrides.items() if (start := value(each, "startOverride"))}
        self.starts = {at: int(value(level, "start") or 0) for at, level in self.levels.items()} | self.restarts


class Numbering:
    """Lists of one definition count on from each other. A list's own start applies at its first item."""

    def __init__(self, definitions: dict[str, Element], lists: dict[str, Element]) -> None:
        by_style = {style: each for each in definitions.values() if (style := value(each, "styleLink"))}
        linked = {key: by_style.get(value(each, "numStyleLink") or "", each) for key, each in definitions.items()}
        self._lists = {
            key: _List(each, definition)
            for key, each in lists.items()
            if (definition := linked.get(value(each, "abstractNumId") or "")) is not None
        }
        self._counts: dict[str, dict[int, int]] = defaultdict(dict)

    def depth_of(self, list_id: str, styles: list[str]) -> int:
        """The level that is tied to one of a paragraph's styles."""
        levels = self._lists[list_id].levels if list_id in self._lists else {}
        return next((at for style in styles for at, level in levels.items() if value(level, "pStyle") == style), 0)

    def next(self, list_id: str, depth: int) -> str:
        """Count an item, and return its label."""
        found = self._lists.get(list_id)
        if not found or depth not in found.levels:
            return ""
        counts, level = self._counts[found.definition], found.levels[depth]
        for at in [at for at in counts if at > depth]:
            if depth < int(value(found.levels.get(at), "lvlRestart") or at):
                del counts[at]
        if found.restarts.pop(depth, None) is not None:
            counts.pop(depth, None)
        counts[depth] = counts.get(depth, found.starts[depth] - 1) + 1
        if value(level, "numFmt") == "bullet":
            return BULLET
        label = (value(level, "lvlText") or "")[:100]
        for at in range(depth + 1):
            style = "decimal" if is_on(level, "isLgl") else value(found.levels.get(at), "numFmt")
            label = label.replace(f"%{at + 1}", _spell(counts.setdefault(at, found.starts.get(at, 1)), style))
        return label and f"{label} "


def _by_depth(parent: Element, name: str) -> dict[int, Element]:
    found = enumerate(parent.findall(W + name)[:_LEVELS])
    return {depth: each for at, each in found if 0 <= (depth := int(each.get(W + "ilvl", at))) < _LEVELS}


def _spell(number: int, style: str | None) -> str:
    if style in ("lowerLetter", "upperLetter") and 0 < number < 400:
        spelled = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    elif style in ("lowerRoman", "upperRoman") and 0 < number < 400:
        spelled = ""
        for letters, worth in _ROMAN:
            times, number = divmod(number, worth)
            spelled += letters * times
    else:
        return "" if style in ("none", "bullet") else str(number).zfill(2 if style == "decimalZero" else 1)
    return spelled.upper() if style.startswith("upper") else spelled
