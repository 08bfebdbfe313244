"""What each word of a message could be in an address: a label such as "street", a number, or a proper name."""

from ghinho.fields.wording import address_words
from ghinho.language.text import Match
from ghinho.understanding.message import Message


def _is_free_number(message: Message, i: int) -> bool:
    return message.is_free(i) and any(map(str.isdigit, message.words[i].text))


class AddressWords:
    """The words of one message, as the search for an address sees them."""

    def __init__(self, message: Message) -> None:
        self.message, self.wanted = message, message.wants("address")
        self.labels: list[str | None] = [None] * len(message)  # spot, ward, area, place or landmark
        self.numbers = {i for i, w in enumerate(message.typed) if not w.text.isalpha() and _is_free_number(message, i)}
        self.begins = [False] * len(message)  # the word is the first of its label's phrase
        for match in address_words(message.languages).longest(message.typed):
            if match.exact or match.label == "place" or not self._means_something_else(match):
                self.begins[match.first] = match.label != "spot" or "," not in message.gaps[match.last]
                self.labels[match.first : match.last] = [match.label] * (match.last - match.first)
        for i in range(len(message) - 1) if self.wanted and "number_sign" in message.all_tags else ():
            if "number_sign" in message.tags[i] and "." in message.gaps[i + 1] and i + 1 in self.numbers:
                self.labels[i], self.begins[i] = "spot", True

    def _means_something_else(self, match: Match) -> bool:
        """Without diacritics, an address word is the cue it also spells, unless a name or number follows."""
        message, first, last = self.message, match.first, match.last
        tags = message.tags[first]
        if not tags:
            return False
        if message.closes(last) or message.in_phrase[first] or ("is" in tags and not message.opens(first)):
            return True
        if match.label == "area" and "business" in tags and first and message.names_a_field(first - 1):
            return True  # "the shop's address", though it also spells "district"
        named = message.is_capitalized(last) or (message.is_in_name_list(last) and not message.tags[last])
        return not (named or last in self.numbers)

    def is_short_area(self, i: int) -> bool:
        """Such as "q3"."""
        word = self.message.words[i].folded
        return word[-1].isdigit() and word.rstrip("0123456789") in self.message.lexicon.short_areas

    def is_proper(self, i: int) -> bool:
        """Whether the word could be part of a place's name."""
        message = self.message
        if message.names_a_field(i):
            return False
        if self.is_stressed(i):
            return not (message.tags[i] and "'" in message.words[i].folded)
        if message.in_phrase[i]:
            return False
        if message.is_in_name_list(i):
            return not message.tags[i] or message.is_capitalized(i)
        return message.kinds[i].isdisjoint(("ordinary", "unit"))

    def is_stressed(self, i: int) -> bool:
        """Whether the word has a capital that the start of a sentence does not explain."""
        message = self.message
        opens_sentence = not i or (message.opens(i) and "," not in message.gaps[i])
        mere_cue = message.opens(i) and message.tags[i] and not message.is_in_name_list(i)
        return message.is_capitalized(i) and len(message.words[i].text) > 1 and not opens_sentence and not mere_cue

    def is_measure(self, i: int) -> bool:
        """Whether a unit is typed against the number, as in "8h", and no name follows as it would a house's."""
        message = self.message
        unit = message.typed[i].text.lstrip("0123456789")
        named = not message.closes(i + 1) and self.is_proper(i + 1) and i + 1 not in self.numbers
        if named or not (unit.isalpha() and unit.islower()):
            return False
        return "unit" in message.lexicon.sense(unit, message.language, False).kinds
