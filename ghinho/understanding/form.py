"""A flow's fields, compiled for look-up: what each is called, and whom it is about."""

from collections.abc import Iterable
from functools import lru_cache

from ghinho.fields import Field
from ghinho.language.files import Languages
from ghinho.language.labels import Named, Tag, Tags, type_tag
from ghinho.language.lexicon import listed
from ghinho.language.text import Phrases, fold, words
from ghinho.language.tokens import Tokens
from ghinho.understanding.reading import CUSTOMER

_LONGEST_LABEL = 4  # words in one that asks for a name


def field_tag(field: Field) -> Named:
    """The tag of the words that name one field."""
    return Named(f"field:{field.name}")


class Form:
    def __init__(self, fields: tuple[Field, ...], languages: Languages) -> None:
        self.fields = fields
        self.by_name = {field.name: field for field in fields}
        self.types = {field.type for field in fields}
        generic = {kind: set(map(fold, group)) for kind, group in languages.merged("types").items()}
        synonyms = languages.merged("synonyms").values()
        births = set(languages.merged("synonyms").get("birth", ()))
        others = Phrases(
            {"other": [p for key in ("other", "bystander") for p in languages.merged("cues").get(key, ())]}
        )
        cues: dict[Named, list[str]] = {}
        self.about_others: set[str] = set()  # such as an emergency contact's name and phone
        self.births: set[str] = set()  # the dates of birth
        self.earnings: set[str] = set()  # the incomes
        self.proper = {field.name for field in fields if _holds_a_name(field, languages)}  # such as a company's name
        self.items: dict[tuple[str, int], list[Field]] = {}  # the fields of each item, by its group and number
        endings = ["", *languages.merged("spelling").get("possessive", ())]
        members = [field.member for field in fields if field.member]
        labels = {each.group: [cue + ending for cue in each.cues for ending in endings] for each in members}
        for field in fields:
            own = [*field.cues, *([] if field.name == CUSTOMER else [field.name.replace("_", " ")])]
            if member := field.member:
                item = self.items.setdefault((member.group, member.number), [])
                own = [
                    *field.cues,
                    member.key.replace("_", " "),
                    *(() if item else labels[member.group]),
                ]  # the group names its first
                item.append(field)
            folded = f" {' , '.join(map(fold, own))} "
            if field.name != CUSTOMER and (field.member or field.type == "name" or others.labels(", ".join(own))):
                self.about_others.add(field.name)
            for group in synonyms:
                if any(f" {fold(p)} " in folded if " " in p else fold(p) in map(fold, own) for p in group):
                    own = own + group
            if field.type == "date" and not births.isdisjoint(own):
                self.births.add(field.name)
            if field.type == "number" and not set(own).isdisjoint(languages.merged("synonyms").get("income", ())):
                self.earnings.add(field.name)
            own += [] if field.member else [cue + ending for cue in own for ending in endings[1:]]  # "income's 5k"
            cues[field_tag(field)] = [cue for cue in own if fold(cue) not in generic.get(field.type, ())]
        self.groups = Phrases(labels)
        self.phrases = Phrases({str(tag): group for tag, group in cues.items()})
        self.cue_tags: Tags = frozenset([*cues, *(type_tag(kind) for kind in generic)])

    def named_by(self, tags: Iterable[Tag]) -> list[Field]:
        """The fields that some cues name. A field's own cue narrows down its type's."""
        present: Tags = self.cue_tags.intersection(tags)
        if not present:
            return []
        own = [field for field in self.fields if field_tag(field) in present]
        typed = [field for field in self.fields if type_tag(field.type) in present]
        both = [field for field in own if field in typed]
        return both or own + typed


def _holds_a_name(field: Field, languages: Languages) -> bool:
    """Whether a label of the field starts or ends with "name", or is a word for a workplace."""
    for label in (*field.cues, field.name.replace("_", " ")) if field.type == "text" else ():
        tags = Tokens(label, languages).tags
        if 0 < len(tags) <= _LONGEST_LABEL and type_tag("name") in tags[0] | tags[-1]:
            return True
        found = listed(languages, "organizations").longest(words(label))
        if any(each.label == "labels" and (each.start, each.end) == (0, len(label)) for each in found):
            return True
    return False


@lru_cache(maxsize=64)
def form(fields: tuple[Field, ...], languages: Languages) -> Form:
    return Form(fields, languages)
