"""A classifier's examples: `<name>/*.yaml`, where each label has a block of one model-labelled text a line."""

from hashlib import sha256
from pathlib import Path

import yaml

from ghinho.understanding import learned

FOLDER = Path(__file__).parent
NAMES = sorted({path.parent.name for path in FOLDER.glob("*/*.yaml")})


def examples(name: str) -> list[tuple[str, str]]:
    """Each text with its label, once."""
    found = {
        (line.strip(), label)
        for path in (FOLDER / name).glob("*.yaml")
        for label, block in yaml.safe_load(path.read_bytes()).items()
        for line in block.splitlines()
        if line.strip()
    }
    return sorted(found)


def digest(name: str) -> str:
    """Changes with the examples, the features or the fitting."""
    code = [path.read_text(encoding="utf-8") for path in (learned.FOLDER / "features.py", FOLDER / "fitting.py")]
    return sha256(repr((examples(name), code)).encode()).hexdigest()
