"""Candidates for an address: a run of house numbers, address words and proper names."""

import re

from ghinho.fields.wording import address_words
from ghinho.understanding.message import Candidate, Message
from ghinho.understanding.names import is_listed

_LONGEST = 45  # words
_MOST_DOUBTFUL = 3  # everyday words in a row that an address can hold
_STOPS = frozenset({"question", "why", "and", "but", "is", "of", "self", "filler", "thanks", "not", "wrong", "change"})


def offer_addresses(message: Message) -> None:
    if "address" in message.form.types:
        _Finder(message).run()


class _Finder:
    def __init__(self, message: Message) -> None:
        self.message = message
        self.labels: list[str | None] = [None] * len(message)  # spot, ward, area, place or landmark
        self.begins = [False] * len(message)
        for match in address_words(message.languages).longest(message.typed):
            span = range(match.first, match.last)
            if match.exact or match.label == "place" or not self._is_cue_word(match.first, match.last):
                self.begins[match.first] = True
                for i in span:
                    self.labels[i] = match.label
        self.wanted = message.wants("address")

    def _is_cue_word(self, first: int, last: int) -> bool:
        """Without diacritics, an address word is the cue it also spells, unless a name or number follows."""
        message = self.message
        if "is" in message.tags[first] and not message.opens(first):
            return True
        if not message.tags[first] or message.closes(last):
            return bool(message.tags[first])
        return message.in_phrase[first] or not (
            self._is_number(last)
            or (is_listed(message, last) and not message.tags[last])
            or message.is_capitalized(last)
        )

    def run(self) -> None:
        message, first, cued = self.message, 0, False
        while first < len(message):
            cued &= not message.opens(first) or "," not in message.gaps[first]
            if (
                self._may_start(first, cued)
                and (last := self._extent(first)) > first
                and self._offer(first, last, cued)
            ):
                first, cued = last, False
                continue
            if message.is_cue(first) or "value" in message.tags[first]:
                cued = any(field.type == "address" for field in message.form.named_by(message.tags[first]))
            first += 1

    def _is_number(self, i: int) -> bool:
        return self.message.is_free(i) and any(map(str.isdigit, self.message.words[i].text))

    def _may_start(self, i: int, cued: bool) -> bool:
        message = self.message
        if not message.is_free(i) or (message.joined[i] and not self._is_number(i)):
            return False
        if i and "not" in message.tags[i - 1] and not message.opens(i) and message.closes(i + 1):
            return False  # a house number being withdrawn
        if self._is_number(i) or (self.begins[i] and self.labels[i] in ("spot", "ward")):
            return not self._is_person(i) and not (
                message.is_cue(i)
                and not self._is_number(i + 1)
                and not message.is_capitalized(min(i + 1, len(message) - 1))
            )
        if "number" in message.tags[i] and self._is_number(i + 1):
            return True
        if not (cued or self.wanted or self.begins[i]) or (message.tags[i] and not self.begins[i]):
            return False
        led = message.opens(i) or ":" in message.gaps[i] or (message.tags[i - 1] and message.is_plain(i - 1))
        return bool(led) and (self.begins[i] or self._is_proper(i)) and not self._is_person(i)

    def _is_person(self, first: int) -> bool:
        """A family name and given names, standing apart from the number or the end that follows."""
        message, last = self.message, first + 1
        while last - first < 6 and not message.closes(last) and is_listed(message, last):
            last += 1
        apart = (
            not message.is_free(last) or self._is_number(last) or (message.breaks[last] and self.labels[last] == "spot")
        )
        place = all(label == "place" for label in self.labels[first:last])
        return "family" in message.kinds[first] and last - first > 1 and apart and not place

    def _is_proper(self, i: int) -> bool:
        message = self.message
        if "unit" in message.kinds[i] and not is_listed(message, i) and not message.is_capitalized(i):
            return False
        if message.is_capitalized(i) and not message.opens(i) and len(message.words[i].text) > 1:
            return not message.is_cue(i) and not (message.tags[i] and "'" in message.words[i].folded)
        if message.in_phrase[i] or message.is_cue(i):
            return False
        return "ordinary" not in message.kinds[i] or (
            is_listed(message, i) and (not message.tags[i] or message.is_capitalized(i))
        )

    def _is_solid(self, first: int, i: int) -> bool:
        """Part of the address, and so are any doubtful words before it."""
        message = self.message
        if self.labels[i]:
            return (
                self.labels[i] == "place"
                or not message.closes(i + 1)
                or (i > first and not message.opens(i))
                or "." in message.after(i + 1)
            )
        if self._is_number(i):
            counts = (
                not message.closes(i + 1)
                and "unit" in message.kinds[i + 1]
                and not self.labels[i + 1]
                and not self._is_proper(i + 1)
            )
            return not counts or (i > first and self.labels[i - 1] in ("spot", "ward", "area"))
        if i > first and not message.breaks[i]:
            named = self.labels[i - 1] in ("spot", "ward", "area", "landmark") or (
                self._is_number(i - 1) and "unit" not in message.kinds[i]
            )
            if (
                named
                and not message.is_cue(i)
                and (
                    not message.tags[i]
                    or (
                        is_listed(message, i)
                        and not message.closes(i + 1)
                        and message.tags[i + 1].isdisjoint(("filler", "calling"))
                    )
                )
            ):
                return True
        return message.is_capitalized(i) and not message.opens(i) and self._is_proper(i)

    def _extent(self, first: int) -> int:
        """Walk on through the parts between commas, for as long as each looks like more of the address."""
        message, last, part, kept = self.message, first, first, first
        anchored = True
        for i in range(first, min(first + _LONGEST, len(message))):
            if not message.is_free(i):
                return last
            if i > first and message.breaks[i]:
                if last < i and not self.labels[i - 1]:
                    break
                if self._ends_sentence(i) and not (self.labels[i] and "\n" in message.gaps[i]):
                    return last
                part, kept, anchored = i, last, False
            if message.is_cue(i) and not self.labels[i] and not (is_listed(message, i) and not message.in_phrase[i]):
                return last
            if self._is_solid(first, i):
                last, anchored = i + 1, anchored or bool(self.labels[i]) or (i > part and message.is_capitalized(i))
            elif last == i and self._is_proper(i) and not self._follows_place(i):
                last = i + 1
            elif i - last >= _MOST_DOUBTFUL or self._stops(i, part):
                break
        else:
            return last if anchored or last == i + 1 else kept
        trails_off = last > part and not message.tags[last].isdisjoint(("filler", "thanks", "and", "but", "change"))
        return last if anchored or trails_off else kept

    def _follows_place(self, i: int) -> bool:
        """An unknown word right after the town is a chat particle more often than a name."""
        message = self.message
        return not message.opens(i) and self.labels[i - 1] == "place" and not is_listed(message, i)

    def _stops(self, i: int, part: int) -> bool:
        message = self.message
        if "self" in message.tags[i] and i == part and not (i + 1 < len(message) and self._is_proper(i + 1)):
            return True
        return (
            not message.tags[i].isdisjoint(_STOPS)
            and not is_listed(message, i)
            and not (not message.closes(i + 1) and self._is_proper(i + 1) and not message.typed[i].marks)
        )

    def _ends_sentence(self, i: int) -> bool:
        gap, before = self.message.gaps[i], self.message.words[i - 1]
        shortened = (
            len(before.text) <= 3
            and (self.labels[i - 1] in ("spot", "ward", "area") or len(before.text) == 1)
            and before.text.isalpha()
        )
        return re.search(r"[!?\n;|]", gap) is not None or (
            "." in gap and not shortened and self.labels[i] not in ("ward", "area")
        )

    def _offer(self, first: int, last: int, cued: bool) -> bool:
        message, span = self.message, range(first, last)
        labels = [self.labels[i] for i in span if self.begins[i] and self.labels[i] != "landmark"]
        labels += ["area" for i in span if self._is_short_area(i)]
        proper = [
            i for i in span if message.words[i].text.isalpha() and (self.labels[i] == "place" or self._is_proper(i))
        ]
        numbered = any(self._is_number(i) and not self._is_short_area(i) for i in span[:3])
        located = "place" in labels or (bool(labels) and bool(proper))
        convincing = located and (numbered + len(labels) > 1) and (numbered or "spot" in labels or "ward" in labels)
        street = numbered and (
            len(labels) > 1
            or (len(proper) > 1 and any(is_listed(message, i) or message.is_capitalized(i) for i in proper))
            or (last - first > 2 and bool(proper) and all(message.is_capitalized(i) for i in proper))
        )
        hint = message.hints.get(("address", first))
        expected = cued or self.wanted
        if not (
            convincing
            or (street and (expected or hint is not None or message.corrects))
            or (expected and (located or len(labels) > 1 or (labels and numbered)))
        ):
            return False
        raw = message.quote(first, last)
        raw += ")" if raw.count("(") > raw.count(")") else ""
        message.offer(Candidate(("address",), first, last, raw, hint=hint, convincing=convincing))
        return True

    def _is_short_area(self, i: int) -> bool:
        word = self.message.words[i].folded
        return word[-1].isdigit() and word.rstrip("0123456789") in self.message.lexicon.short_areas
