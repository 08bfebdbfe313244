"""Counting how everyday Vietnamese is spelled, in every training text that has its diacritics."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path

import yaml

from ghinho.language.analysis import analyze
from ghinho.language.files import load
from ghinho.retrieval.search.spelling import EVERYDAY, counted

TRAINING = Path(__file__).parents[1]


def write() -> None:
    languages = load()
    lines = [line for path in TRAINING.rglob("*.txt") for line in path.read_text(encoding="utf-8").splitlines()]
    lines += (line for path in TRAINING.rglob("*.yaml") for line in _lines(yaml.safe_load(path.read_bytes())))
    texts = [
        "".join(gap + " ".join(word.text for word in each) for gap, each in zip(read.gaps, read.standard, strict=False))
        for line in lines
        if (read := analyze(line, languages)).accented
    ]
    texts += (*_lines(languages.section("vi", "search")), *_lines(languages.section("vi", "addresses")))
    counts = {key: count for key, count in counted(texts).items() if not any(map(str.isdigit, key))}
    EVERYDAY.write_bytes(gzip.compress(json.dumps(counts, ensure_ascii=False, sort_keys=True).encode(), mtime=0))


def _lines(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield from data.splitlines()
    elif isinstance(data, dict):
        yield from _lines([value for key, value in data.items() if key not in ("expect", "reject")])
    elif isinstance(data, list):
        for each in data:
            yield from _lines(each)
