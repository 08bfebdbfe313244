"""Candidates for an address.

An address starts at a house number, an address word or a building's name, and ends at its last place-like
word, so the chatter on either side falls away. Everyday words count only between two place-like ones.
"""

import re

from ghinho.language.labels import Tags
from ghinho.language.lexicon import listed
from ghinho.understanding.address_words import AddressWords
from ghinho.understanding.message import Candidate, Message

_LONGEST = 45  # words
_MOST_DOUBTFUL = 3  # everyday words in a row that an address can hold
_STOPS: Tags = frozenset(
    {"question", "why", "and", "but", "is", "of", "self", "filler", "thanks", "not", "wrong", "change"}
)
_DIVISIONS = ("spot", "ward", "area")  # the address words that take a name or a number


def offer_addresses(message: Message) -> None:
    if "address" in message.form.types:
        _Finder(message).run()


class _Finder(AddressWords):
    def run(self) -> None:
        """Try each word as a start, remembering whether a cue has just named the field."""
        message, first, cued = self.message, 0, False
        if not any(self.begins) and not self.numbers:
            return
        while first < len(message):
            cued &= "," not in message.gaps[first]
            last = self._extent(first) if self._may_start(first, cued) else first
            if last - first == _LONGEST or (last > first and self._offer(first, last, cued)):
                first, cued = last, False
                continue
            if message.names_a_field(first) or "value" in message.tags[first]:
                cued = any(field.type == "address" for field in message.form.named_by(message.tags[first]))
            first += 1

    # Where an address starts.

    def _may_start(self, i: int, cued: bool) -> bool:
        """Whether the word is a house number, an address word, or the name of a building or town."""
        message = self.message
        if not message.is_free(i) or (":" in message.gaps[i + 1] and i not in self.numbers and not self.begins[i]):
            return False
        if i in self.numbers:
            withdrawn = i and "not" in message.tags[i - 1] and not message.opens(i) and message.closes(i + 1)
            return not withdrawn and (cued or not self._is_an_amount(i))
        if message.joined[i]:
            return False
        if "number" in message.tags[i] and i + 1 in self.numbers:
            return True
        if self.begins[i] and self.labels[i] in ("spot", "ward"):
            named = i + 1 in self.numbers or (not message.closes(i + 1) and message.is_capitalized(i + 1))
            return (named or not message.names_a_field(i)) and not self._is_person(i)
        expected = cued or self.wanted or ("address", i) in message.hints
        if not (self.begins[i] or (expected and (self._names_a_building(i) or self._describes_a_place(i)))):
            return False
        led = message.opens(i) or ":" in message.gaps[i] or message.is_plain(i - 1)
        return led and not self._is_person(i)

    def _is_an_amount(self, i: int) -> bool:
        """Whether a scale follows the number, and does not start a street's name as in "15 Triệu Việt Vương"."""
        message = self.message
        if message.closes(i + 1) or message.is_capitalized(i + 1) or "number" not in message.form.types:
            return False
        scaled = listed(message.languages, "numbers", "scales").find(message.typed[i + 1 : i + 2])
        return bool(scaled) and (message.closes(i + 2) or not self.is_proper(i + 2))

    def _names_a_building(self, first: int) -> bool:
        """Whether proper words from here are a name, shown by capitals or by the address word that they lead to."""
        message, last = self.message, first
        if message.tags[first] and message.is_capitalized(first) and not message.closes(first + 1):
            last += self.is_stressed(first + 1)  # a name may start with a word that spells a cue
        while message.is_free(last) and last - first < 5 and not self.labels[last] and last not in self.numbers:
            if not self.is_proper(last) or (last > first and message.breaks[last]):
                break
            last += 1
        labelled = last > first and not message.closes(last) and self.labels[last] is not None
        if last == first or message.tags[first]:
            return labelled and message.is_capitalized(first) and message.typed[last].text.islower()
        capitalized = self.is_stressed(first) or (last - first > 1 and message.is_capitalized(first + 1))
        listed = last - first > 1 and all(map(message.is_in_name_list, range(first, last)))
        return capitalized or listed or (labelled and self.labels[last] in ("area", "place"))

    def _describes_a_place(self, first: int) -> bool:
        """Whether a few unlisted words lead straight to the address, as in "end of lane 9" or "stall 4, …"."""
        message, last = self.message, first
        if "self" in message.tags[first - 1] and not message.opens(first) and not message.names_a_field(first - 2):
            return False  # a verb, more likely
        while last - first < _MOST_DOUBTFUL and (last == first or not self._is_anchor(last)):
            if message.tags[last] - {"business"} or message.closes(last + 1):
                return False
            last += 1
        if last not in self.numbers:
            return self._is_anchor(last) and not message.tags[first]
        if last > first + 1 or not message.is_free(last + 1):
            return False
        may_be_unit = not message.tags[first] or message.typed[last].text[0].isalpha()  # "house B2", not "shop 12"
        return "," in message.gaps[last + 1] or (may_be_unit and self.labels[last + 1] in _DIVISIONS)

    def _is_anchor(self, i: int) -> bool:
        return i in self.numbers or self.labels[i] in ("spot", "place") or self.is_stressed(i)

    def _is_person(self, first: int) -> bool:
        """A family name and given names, standing apart from the number or the end that follows."""
        message, last = self.message, first + 1
        if "family" not in message.kinds[first]:
            return False
        while last - first < 6 and not message.closes(last) and message.is_in_name_list(last):
            last += 1
        before_address = last in self.numbers or (
            last < len(message) and message.breaks[last] and self.labels[last] == "spot"
        )
        is_town = all(label == "place" for label in self.labels[first:last])
        return last - first > 1 and (before_address or not message.is_free(last)) and not is_town

    # Where it ends.

    def _extent(self, first: int) -> int:
        """Walk on through the parts between commas, for as long as each looks like more of the address."""
        message, last, part, kept = self.message, first, first, first
        anchored = True  # the current part has an address word or a capitalized name
        for i in range(first, min(first + _LONGEST, len(message))):
            if not message.is_free(i):
                return last
            if i > first and message.breaks[i]:
                in_a_name = self.labels[i] and all(map(message.is_in_name_list, range(last, i)))
                ends_a_street = last == i - 1 and "family" in message.kinds[last - 1] and not message.tags[last]
                if last < i and not self.labels[i - 1] and not in_a_name and not (self.labels[i] and ends_a_street):
                    break
                if self._ends_sentence(i) or (("address", i + 1) in message.hints and i + 1 in self.numbers):
                    return last
                part, kept, anchored = i, last, False
            if i > first and self._starts_a_label(i):
                return last
            if self._is_place_like(first, i):
                last, anchored = i + 1, anchored or bool(self.labels[i]) or (i > part and message.is_capitalized(i))
            elif (last == i or all(map(message.is_in_name_list, range(last, i + 1)))) and self._continues_name(
                first, i
            ):
                last = i + 1
            elif sum(
                not message.is_in_name_list(j) for j in range(last, i)
            ) >= _MOST_DOUBTFUL or self._starts_other_talk(i, part):
                break
        else:
            return last if anchored or last == i + 1 else kept
        rounded_off = last > part and message.has(last, "filler", "thanks", "and", "but", "change")
        return last if anchored or rounded_off else kept

    def _starts_a_label(self, i: int) -> bool:
        """Whether the word is a cue, and not an address word or a name that is spelled like one."""
        message = self.message
        if not message.names_a_field(i) or self.labels[i] == "place":
            return False
        return message.in_phrase[i] or not (
            message.is_in_name_list(i) or (self.labels[i] and not message.closes(i + 1))
        )

    def _is_place_like(self, first: int, i: int) -> bool:
        """Whether the word is surely part of the address, and so are any doubtful words before it."""
        message = self.message
        if self.labels[i]:
            stands_alone = (i == first or message.opens(i)) and message.closes(i + 1)
            return self.labels[i] == "place" or not stands_alone or "." in message.gaps[i + 1]
        divided = i > first and self.labels[i - 1] in _DIVISIONS
        if i in self.numbers:
            return divided or not (self._counts_something(i) or (i > first and self.is_measure(i)))
        if i > first and not message.breaks[i] and self._is_named_by_previous(i):
            return True
        return self.is_stressed(i) and not message.opens(i) and self.is_proper(i)

    def _counts_something(self, i: int) -> bool:
        """Whether a unit follows the number, as in "15 minutes"."""
        message = self.message
        if message.closes(i + 1) or "unit" not in message.kinds[i + 1]:
            return False
        return not self.labels[i + 1] and not self.is_proper(i + 1)

    def _is_named_by_previous(self, i: int) -> bool:
        """Whether the word is the name that an address word or a house number calls for."""
        message, label = self.message, self.labels[i - 1]
        if label == "spot" and len(message.typed[i].text) == 1 and message.is_capitalized(i):
            return True  # "block C"
        numbers_an_area = self.is_short_area(i - 1) or (i > 1 and self.labels[i - 2] == "area")
        after_house = i - 1 in self.numbers and not numbers_an_area and "unit" not in message.kinds[i]
        if message.names_a_field(i) or not (after_house or label in (*_DIVISIONS, "landmark")):
            return False
        goes_on = not message.closes(i + 1) and not message.has(i + 1, "filler", "calling")
        if after_house and goes_on and "kin" in message.tags[i] and message.is_in_name_list(i + 1):
            return True  # a street named after "Lady…"
        return not message.tags[i] or (message.is_in_name_list(i) and goes_on and "not" not in message.tags[i])

    def _continues_name(self, first: int, i: int) -> bool:
        """Whether a proper word goes on from the last. Once a name is complete, an unknown word is a chat particle."""
        message = self.message
        if not self.is_proper(i):
            return False
        if i == first or message.opens(i) or message.is_capitalized(i):
            return True
        capitals_ended = i - first > 1 and self.is_stressed(i - 1) and message.is_capitalized(i - 2)
        complete = self.labels[i - 1] == "place" or self.is_short_area(i - 1)
        abbreviated = len(message.words[i].folded) <= 3 and set(message.words[i].folded).isdisjoint("aeiouy")
        return not capitals_ended and (message.is_in_name_list(i) or abbreviated or not complete)

    def _starts_other_talk(self, i: int, part: int) -> bool:
        """Whether the word is a cue that no place's name holds."""
        message = self.message
        before_name = not message.closes(i + 1) and self.is_proper(i + 1)
        if i == part and "self" in message.tags[i] and not before_name:
            return True
        may_be_name = message.is_in_name_list(i) or (before_name and not message.typed[i].marks)
        return not may_be_name and message.has(i, *_STOPS)

    def _ends_sentence(self, i: int) -> bool:
        """Whether the break before the word is more than a comma or an abbreviation's point."""
        gap, before = self.message.gaps[i], self.message.words[i - 1].text
        shortened = before.isalpha() and (len(before) == 1 or (len(before) <= 3 and self.labels[i - 1] in _DIVISIONS))
        full_stop = "." in gap and not shortened and self.labels[i] not in ("ward", "area")
        return full_stop or re.search(r"[!?\n;|]", gap) is not None

    # Whether it is one.

    def _offer(self, first: int, last: int, cued: bool) -> bool:
        """Offer the span if it shows enough: the more an address is expected, the less it needs."""
        message, span = self.message, range(first, last)
        labels = [self.labels[i] for i in span if self.begins[i] and self.labels[i] != "landmark"]
        labels += ["area" for i in span if self.is_short_area(i)]
        lettered = [i for i in span if message.words[i].text.isalpha()]
        names = [i for i in lettered if self.labels[i] == "place" or self.is_proper(i)]
        names = [
            i for i in names if self.labels[i] not in _DIVISIONS or message.is_in_name_list(i) or self.is_stressed(i)
        ]
        numbered = any(i in self.numbers and not self.is_short_area(i) for i in span[:3])
        located = "place" in labels or bool(labels and names)
        exact = numbered or (len(labels) > 1 and ("spot" in labels or "ward" in labels))
        capitals = [i for i in names if message.is_capitalized(i)]
        postal = numbered and len(capitals) > 2 and any(message.breaks[i] for i in capitals[1:])  # street, then town
        convincing = (located and exact) or postal
        street = numbered and (("area" in labels and len(labels) > 1) or self._is_street_name(names, len(span)))
        partial = located or (bool(labels) and len(span) == 2 and numbered)  # offered so that it can be refused
        hint, expected = message.hints.get(("address", first)), cued or self.wanted
        if not (
            convincing or (street and (expected or hint is not None or message.corrects)) or (partial and expected)
        ):
            return False
        raw = message.quote(first, last)
        raw += ")" if raw.count("(") > raw.count(")") else ""
        message.offer(Candidate(("address",), first, last, raw, hint=hint, convincing=convincing))
        return True

    def _is_street_name(self, names: list[int], length: int) -> bool:
        """Whether the proper words after a number are a name, and not just words that no list holds."""
        message = self.message
        if len(names) > 1:
            return any(message.is_in_name_list(i) or message.is_capitalized(i) for i in names)
        return length > 2 and any(map(message.is_capitalized, names))
