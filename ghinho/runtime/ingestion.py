"""Company documents, from files and folders into the store."""

import logging
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import shorten

from ghinho.errors import InvalidInput
from ghinho.guard import guard
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.readers.documents import MAX_BYTES, SUFFIXES, read_document
from ghinho.readers.titles import choose_title
from ghinho.records import Section, stamp
from ghinho.retrieval.copies import near_copies
from ghinho.retrieval.documents import Documents
from ghinho.state import FileWarning, Report

log = logging.getLogger("ghinho")
MAX_TABLE_WARNINGS = 5  # for one document
OnFile = Callable[[str, int, int], object]  # the file about to be read, how many are done, and of how many


def ingest(store: Documents, languages: Languages, paths: Sequence[str | Path], progress: OnFile | None) -> Report:
    found = dict(each for path in paths for each in _files(Path(path)))
    asked_for = {Path(path).resolve() for path in paths}
    files = {path: name for path, name in found.items() if path.suffix.lower() in SUFFIXES or path in asked_for}
    origins = {document.name: document.origin for document in store.all()}
    names = {origin: name for name, origin in origins.items()}
    problems, embedded, warnings, saved, began = [], 0, list[FileWarning](), dict[str, float](), stamp()
    for done, (path, name) in enumerate(files.items()):
        origin = clean(str(path))
        name = names.get(origin) or _free_name(path, name, origins)
        if progress:
            progress(name, done, len(files))
        try:
            with path.open("rb") as file:
                report = _put(store, languages, name, origin, file.read(MAX_BYTES + 1))
                origins[name], saved[name] = origin, os.fstat(file.fileno()).st_mtime
            embedded += report.embedded
            warnings += report.warnings
        except (InvalidInput, OSError) as error:
            problems.append(f"{name}: {getattr(error, 'strerror', None) or error}")
    ignored = tuple(name for path, name in found.items() if path not in files)
    warnings += _copies(store, saved, began)
    return Report(len(files) - len(problems), tuple(problems), ignored, embedded, tuple(warnings))


def add(store: Documents, languages: Languages, name: str, data: bytes) -> Report:
    report = _put(store, languages, name, None, data)
    return replace(report, warnings=(*report.warnings, *_copies(store, {name: 0}, stamp())))


def _put(store: Documents, languages: Languages, name: str, origin: str | None, data: bytes) -> Report:
    contents = read_document(name, data, languages)
    guarded = [(guard(each.heading, languages), guard(each.text, languages)) for each in contents.sections]
    title = guard(choose_title(contents.titles, languages), languages)
    if secrets := sorted({kind for pair in guarded for part in pair for kind in part.found}):
        log.warning("%s is stored without what looked like secrets: %s", name, ", ".join(secrets))
    sections = [Section(heading.text, body.text) for heading, body in guarded]
    _, embedded = store.put(name, origin, sections, "" if title.found else title.text)
    rows = [shorten(guard(row, languages).text, 80, placeholder="…") for row in contents.headless[:MAX_TABLE_WARNINGS]]
    warnings = [FileWarning("table_header", name, {"row": row}) for row in rows]
    if contents.fonts:
        font = {"font": "/".join(contents.fonts)}
        warnings.append(FileWarning("font_unconverted" if contents.unconverted else "font_converted", name, font))
    return Report(1, embedded=embedded, warnings=tuple(warnings))


def _copies(store: Documents, saved: Mapping[str, float], began: str) -> list[FileWarning]:
    """One warning for each pair. Of two that came in together, the file that was saved later is made the newer."""
    pairs = {frozenset((name, other)): (name, other) for name in saved for other in near_copies(store, name)}
    together = {name for pair in pairs for name in pair if name in saved and store.changed_at(name) >= began}
    for name in sorted(together, key=lambda name: (saved[name], store.changed_at(name))):
        store.touch(name)
    warnings = []
    for pair in pairs.values():
        older, newer = sorted(pair, key=store.changed_at)
        warnings.append(FileWarning("near_copy", pair[0], {"newer": newer, "older": older}))
    return warnings


def _files(path: Path) -> Iterator[tuple[Path, str]]:
    """Each file with the name that hits will show: its path within the folder given."""
    if path.is_file():
        yield path.resolve(), clean(path.name)
    elif path.is_dir():
        for file in sorted(path.rglob("*")):
            within = file.relative_to(path)
            if file.is_file() and not any(part.startswith((".", "~$")) for part in within.parts):
                yield file.resolve(), clean(within.as_posix())
    else:
        raise InvalidInput(f"there is no file or folder {path}")


def _free_name(path: Path, name: str, origins: dict[str, str | None]) -> str:
    """A moved file takes over its old name. Two files that both exist are told apart by their folders."""
    depth = name.count("/") + 1
    while (origin := origins.get(name)) and Path(origin).exists() and depth < len(path.parts):
        depth += 1
        name = clean(Path(*path.parts[-depth:]).as_posix())
    return name
