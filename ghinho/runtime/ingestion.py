"""Company documents, from files and folders into the store."""

import logging
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from ghinho.errors import InvalidInput
from ghinho.guard import guard
from ghinho.language.files import Languages
from ghinho.language.text import clean
from ghinho.readers.documents import MAX_BYTES, SUFFIXES, read_document
from ghinho.readers.titles import choose_title
from ghinho.records import Section
from ghinho.retrieval.documents import Documents
from ghinho.state import Report

log = logging.getLogger("ghinho")
OnFile = Callable[[str, int, int], object]  # the file about to be read, how many are done, and of how many


def ingest(store: Documents, languages: Languages, paths: Sequence[str | Path], progress: OnFile | None) -> Report:
    found = dict(each for path in paths for each in _files(Path(path)))
    asked_for = {Path(path).resolve() for path in paths}
    files = {path: name for path, name in found.items() if path.suffix.lower() in SUFFIXES or path in asked_for}
    origins = {document.name: document.origin for document in store.all()}
    names = {origin: name for name, origin in origins.items()}
    problems, embedded = [], 0
    for done, (path, name) in enumerate(files.items()):
        origin = clean(str(path))
        name = names.get(origin) or _free_name(path, name, origins)
        if progress:
            progress(name, done, len(files))
        try:
            with path.open("rb") as file:
                embedded += put(store, languages, name, origin, file.read(MAX_BYTES + 1))
            origins[name] = origin
        except (InvalidInput, OSError) as error:
            problems.append(f"{name}: {getattr(error, 'strerror', None) or error}")
    ignored = tuple(name for path, name in found.items() if path not in files)
    return Report(len(files) - len(problems), tuple(problems), ignored, embedded)


def put(store: Documents, languages: Languages, name: str, origin: str | None, data: bytes) -> int:
    """Store one file's content. Returns how many passages had to be embedded."""
    contents = read_document(name, data, languages)
    guarded = [(guard(each.heading, languages), guard(each.text, languages)) for each in contents.sections]
    title = guard(choose_title(contents.titles, languages), languages)
    if secrets := sorted({kind for pair in guarded for part in pair for kind in part.found}):
        log.warning("%s is stored without what looked like secrets: %s", name, ", ".join(secrets))
    sections = [Section(heading.text, body.text) for heading, body in guarded]
    return store.put(name, origin, sections, "" if title.found else title.text)[1]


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
