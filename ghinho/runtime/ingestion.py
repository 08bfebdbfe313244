"""Company documents and lessons, from their owner through the guard into the store."""

import logging
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from ghinho.errors import InvalidInput, because
from ghinho.fields.field import MARKER
from ghinho.guard import guard
from ghinho.guard.documents import CARD_KINDS, Removal, guard_document, guard_path
from ghinho.language.files import Languages
from ghinho.language.text import clean, shortened
from ghinho.readers.documents import MAX_BYTES, SUFFIXES, read_document
from ghinho.readers.titles import choose_title
from ghinho.records import Section, stamp
from ghinho.retrieval.copies import near_copies
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.lessons import Lessons
from ghinho.state import DocumentWarning, Lesson, Report
from ghinho.stores.lessons import Ready

log = logging.getLogger("ghinho")
MAX_TABLE_WARNINGS = 5  # for one document
OnFile = Callable[[str, int, int], object]  # the file about to be read, how many are done, and of how many


def ingest(
    store: Documents, languages: Languages, paths: Sequence[str | Path], progress: OnFile | None, as_is: bool
) -> Report:
    _check_flag(as_is)
    found = dict(each for path in paths for each in _files(Path(path), languages))
    asked_for = {Path(path).resolve() for path in paths}
    files = {path: name for path, name in found.items() if path.suffix.lower() in SUFFIXES or path in asked_for}
    origins = {document.name: document.origin for document in store.all()}
    names = {origin: name for name, origin in origins.items()}
    problems, embedded, warnings, saved, began = [], 0, list[DocumentWarning](), dict[str, float](), stamp()
    for done, (path, name) in enumerate(files.items()):
        origin = guard_path(str(path), languages)
        name = names.get(origin) or _free_name(path, name, origins)
        shown = guard_path(name, languages)
        if progress:
            progress(shown, done, len(files))
        try:
            with path.open("rb") as file:
                report = _put(store, languages, name, origin, file.read(MAX_BYTES + 1), as_is)
                origins[name], saved[name] = str(path), os.fstat(file.fileno()).st_mtime
            embedded += report.embedded
            warnings += report.warnings
        except (InvalidInput, OSError) as error:
            problems.append(f"{shown}: {getattr(error, 'strerror', None) or error}")
    ignored = tuple(guard_path(name, languages) for path, name in found.items() if path not in files)
    warnings += _copies(store, saved, began)
    return Report(len(files) - len(problems), tuple(problems), ignored, embedded, tuple(warnings))


def add(store: Documents, languages: Languages, name: str, data: bytes, as_is: bool = False) -> Report:
    _check_flag(as_is)
    report = _put(store, languages, name, None, data, as_is)
    return replace(report, warnings=(*report.warnings, *_copies(store, {name: 0}, stamp())))


def teach(store: Lessons, languages: Languages, question: str, answer: str, as_is: bool) -> Lesson:
    ready, removals = guard_lesson(store, languages, question, answer, as_is)
    return with_warnings(store.write(ready), removals)


def guard_lesson(
    store: Lessons, languages: Languages, question: str, answer: str, as_is: bool
) -> tuple[Ready, list[Removal]]:
    """The question is often a customer's own, so it is guarded as a message is, whatever becomes of the answer."""
    _check_flag(as_is)
    asked = guard(question, languages)
    (section,), removals = guard_document([Section(asked.text, answer)], languages, as_is=as_is)
    ready = store.ready(section.heading, section.text, as_is)
    return ready, [*(Removal(kind, shortened(ready.question, 80)) for kind in asked.found), *removals]


def with_warnings(lesson: Lesson, removals: Sequence[Removal]) -> Lesson:
    return replace(lesson, warnings=tuple(_removed(f"lesson {lesson.id}", removals)))


def _check_flag(as_is: object) -> None:
    """A setting read as the text "false" must not publish anything."""
    if not isinstance(as_is, bool):
        raise InvalidInput(f"as_is must be True or False, not {type(as_is).__name__}")


def _removed(name: str, removals: Sequence[Removal]) -> list[DocumentWarning]:
    if removals:
        kinds = ", ".join(sorted({each.kind for each in removals}))
        log.warning("%s is stored without what looked like secrets: %s", name, kinds)
    return [
        DocumentWarning(
            "card_removed" if kind in CARD_KINDS else "secret_removed", name, {"secret": kind, "where": where}
        )
        for kind, where in removals
    ]


def _put(store: Documents, languages: Languages, name: str, origin: str | None, data: bytes, as_is: bool) -> Report:
    if guard_path(name, languages) != name:
        raise because(InvalidInput("the file's name seems to hold a secret; rename the file"), "file_name_secret")
    contents = read_document(name, data, languages)
    sections, removals = guard_document(contents.sections, languages, as_is=as_is)
    title = choose_title(contents.titles, languages)
    _, in_title = guard_document([Section("", title)], languages, as_is=as_is)
    written, kept = (_whole(each) if removals else "" for each in (contents.sections, sections))
    is_fit = not in_title and written.count(title) == kept.count(title)  # the line above it may make it a secret
    _, embedded = store.put(name, origin, sections, title if is_fit else "", as_is)
    warnings = _removed(name, removals if title in written else [*in_title, *removals])
    for row in contents.headless[:MAX_TABLE_WARNINGS]:
        cells = takewhile(lambda cell: not removals or cell in kept, row.split("; "))
        warnings.append(DocumentWarning("table_header", name, {"row": shortened("; ".join(cells), 80) or "…"}))
    if contents.fonts:
        font = {"font": "/".join(contents.fonts)}
        warnings.append(DocumentWarning("font_unconverted" if contents.unconverted else "font_converted", name, font))
    return Report(1, embedded=embedded, warnings=tuple(warnings))


def _whole(sections: Sequence[Section]) -> str:
    return "\n".join(f"{each.heading}\n{each.text}" for each in sections)


def _copies(store: Documents, saved: Mapping[str, float], began: str) -> list[DocumentWarning]:
    """One warning for each pair. Of two that came in together, the file that was saved later is made the newer."""
    pairs = {frozenset((name, other)): (name, other) for name in saved for other in near_copies(store, name)}
    together = {name for pair in pairs for name in pair if name in saved and store.changed_at(name) >= began}
    for name in sorted(together, key=lambda name: (saved[name], store.changed_at(name))):
        store.touch(name)
    warnings = []
    for pair in pairs.values():
        older, newer = sorted(pair, key=store.changed_at)
        warnings.append(DocumentWarning("near_copy", pair[0], {"newer": newer, "older": older}))
    return warnings


def _files(path: Path, languages: Languages) -> Iterator[tuple[Path, str]]:
    """Each file with the name that hits will show: its path within the folder given."""
    if path.is_file():
        yield path.resolve(), clean(path.name)
    elif path.is_dir():
        for file in sorted(path.rglob("*")):
            within = file.relative_to(path)
            if file.is_file() and not any(part.startswith((".", "~$")) for part in within.parts):
                yield file.resolve(), clean(within.as_posix())
    else:
        raise InvalidInput(f"there is no file or folder {guard_path(str(path), languages)}")


def _free_name(path: Path, name: str, origins: dict[str, str | None]) -> str:
    """A moved file takes over its old name. Two files that both exist are told apart by their folders."""
    depth = name.count("/") + 1
    while _may_exist(origins.get(name)) and depth < len(path.parts):
        depth += 1
        name = clean(Path(*path.parts[-depth:]).as_posix())
    return name


def _may_exist(origin: str | None) -> bool:
    """A path that lost a secret cannot be looked up."""
    return bool(origin and (MARKER.search(origin) or Path(origin).exists()))
