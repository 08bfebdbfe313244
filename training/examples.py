"""A classifier's examples: `<name>/*.yaml`, where each label has a block of one model-labelled text a line."""

from hashlib import sha256
from pathlib import Path

import yaml

from ghinho.language.analysis import analyze
from ghinho.language.files import load
from ghinho.language.text import fold
from ghinho.understanding import learned
from ghinho.understanding.contact import with_word_classes
from ghinho.understanding.learned.features import with_grammar
from ghinho.understanding.noting.kinds import as_example
from ghinho.understanding.stances import around_the_value

FOLDER = Path(__file__).parent
NAMES = sorted({path.parent.name for path in FOLDER.glob("*/*.yaml")})
ACTS = "acts"  # the one that also reads the embedder's vector
CONTACT = "contact"
SHORTEST_QUESTION = 6  # words: "how long?" can be an act in a form
READERS = {ACTS: with_grammar, CONTACT: with_word_classes, "notes": as_example, "stances": around_the_value}


def written(name: str) -> set[tuple[str, str]]:
    """The texts and labels in a classifier's own folder."""
    return {
        (line.strip(), label)
        for path in (FOLDER / name).glob("*.yaml")
        for label, block in yaml.safe_load(path.read_bytes()).items()
        for line in block.splitlines()
        if line.strip()
    }


def examples(name: str) -> list[tuple[str, str]]:
    """Each text with its label, once: those written for the classifier, and those that it borrows."""
    found = written(name)
    if name == ACTS:
        found |= {(text, "other") for text in _questions()}
    elif name == CONTACT:  # whatever else customers say
        own = {fold(text).strip(" .?!") for text, _ in found}
        found |= {(text, "other") for text, _ in examples(ACTS)[::2] if fold(text).strip(" .?!") not in own}
    elif name == "notes":  # a story before a question can leave a note
        found |= {
            (text, "question") for text in _questions() if [it.asks for it in analyze(text, load()).clauses] == [True]
        }
    return sorted(found)


def _questions() -> set[str]:
    """What customers ask of the businesses in `answers/`, which is for documents and is no act or note."""
    businesses = (yaml.safe_load(path.read_bytes()) for path in FOLDER.glob("answers/businesses/*.yaml"))
    asked = (case["turns"][0] for each in businesses for case in each["questions"])
    return {text for text in asked if len(text.split()) >= SHORTEST_QUESTION}


def as_read(name: str, text: str) -> str:
    """The text as the agent gives it to that classifier."""
    return READERS[name](text, load())


def digest(name: str) -> str:
    """Changes with the examples, how they are read, the features or the fitting."""
    code = [path.read_text(encoding="utf-8") for path in (learned.FOLDER / "features.py", FOLDER / "fitting.py")]
    return sha256(
        repr(([(text, as_read(name, text), label) for text, label in examples(name)], code)).encode()
    ).hexdigest()
