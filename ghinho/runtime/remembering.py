"""Notes and past transcripts that come from another system."""

import threading
from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import MAXYEAR, MINYEAR, datetime
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ghinho.errors import InvalidInput, because
from ghinho.flow import Flow
from ghinho.guard import follow, guard
from ghinho.language.text import clean, words
from ghinho.limits import check_id, check_text
from ghinho.pacing import paced
from ghinho.readers.problem import listed
from ghinho.readers.transcripts import Said, read_transcripts
from ghinho.records import Note
from ghinho.retrieval.bundle import Retrieval
from ghinho.state import Report
from ghinho.stores.bundle import Stores
from ghinho.stores.customer_pages import CustomerPages
from ghinho.understanding.noting import filed

BATCH = 256
THREADS = 1024  # whose expectations stay in memory
REREAD = 12  # notes, which is as long as an expectation lasts
LATEST = 200  # of a customer's notes, among which a thread's are looked for
ALIKE = 5  # of the nearest notes, among which a repeat is looked for

_Thread = tuple[str, str | None]  # a customer's id, and a thread's


class Noted(NamedTuple):
    text: str  # as it is stored
    is_new: bool
    lost_a_secret: bool


class Rememberer:
    def __init__(self, flow: Flow, stores: Stores, retrieval: Retrieval) -> None:
        self._flow, self._stores, self._notes = flow, stores, retrieval.notes
        self._recent: OrderedDict[_Thread, tuple[list[int], str | None]] = OrderedDict()
        self._lock = threading.Lock()

    def transcripts(self, path: Path) -> Report:
        problems, stored = [], 0
        expecting: dict[_Thread, str | None] = {}
        try:
            lines = read_transcripts(path)
            while batch := list(islice(lines, BATCH)):
                notes = []
                for said in paced(batch):
                    if not isinstance(said, Said):
                        problems.append(said)
                        continue
                    thread = said.customer_id, said.thread_id
                    if thread not in expecting:
                        expecting[thread] = self._expected(thread)
                    note = Note(said.text, "imported", speaker=said.speaker, at=said.at, thread_id=said.thread_id)
                    note, expecting[thread] = self._guarded(replace(note, source=said.source), expecting[thread])
                    notes.append((said.customer_id, note))
                stored += self._keep(notes)
        except (InvalidInput, OSError) as error:
            raise InvalidInput(f"{path}: {getattr(error, 'strerror', None) or error}") from error
        return Report(stored, listed(problems))

    def remember(self, customer_id: str, note: Note) -> None:
        check_id(customer_id, "customer id")
        for what, value in (("speaker", note.speaker), ("thread id", note.thread_id), ("source", note.source)):
            if value is not None:
                check_id(value, what)
        if note.at is not None and not (isinstance(note.at, datetime) and MINYEAR < note.at.year < MAXYEAR):
            raise InvalidInput("at must be a real date and time")
        check_text(note.text, "note")
        thread = customer_id, note.thread_id
        note, expecting = self._guarded(note, self._expected(thread))
        if note.speaker is None and note.thread_id is None:  # the company's own note, not a line of a transcript
            note = filed(note, self._flow.languages)
        self._keep([(customer_id, note)])
        left = self._last_notes(thread, 1), expecting
        with self._lock:
            self._recent[thread] = left
            self._recent.move_to_end(thread)
            if len(self._recent) > THREADS:
                self._recent.popitem(last=False)

    def add_note(self, customer_id: str, text: str, by: str | None) -> Noted:
        """The company's own note on a customer who exists. It is filed as one without a speaker is, and names `by`."""
        stores, thread = self._stores, (check_id(customer_id, "customer id"), None)
        if not (text := clean(check_text(text, "note", may_be_empty=True)).strip()):
            raise because(InvalidInput("the note is empty"), "note_empty")
        note, _ = self._guarded(Note(text, "imported", speaker=by), self._expected(thread))
        note = filed(note, self._flow.languages)
        alike = (each.text for each in self._notes.rank(customer_id, note.text, ALIKE))
        embedded = [] if _wording(note.text) in map(_wording, alike) else self._notes.embed([note])
        with stores.db.transaction():
            stores.profiles.hold(customer_id)
            CustomerPages(stores.db).require(customer_id)
            stores.profiles.touch(customer_id)
            return Noted(note.text, bool(self._notes.add(customer_id, embedded)), note.text != text)

    def forget_threads(self) -> None:
        """Drop what is held in memory of them. It is read from their notes again when needed."""
        with self._lock:
            self._recent.clear()

    def _guarded(self, note: Note, expecting: str | None) -> tuple[Note, str | None]:
        languages = self._flow.languages
        guarded = follow(note.text, languages, expecting)
        speaker, source = (each and guard(each, languages).text for each in (note.speaker, note.source))
        return replace(note, text=guarded.text, speaker=speaker, source=source), guarded.expecting

    def _expected(self, thread: _Thread) -> str | None:
        """What this process was left with, if no other has added to the thread. Else its last notes are read again."""
        ids, expecting = self._recent.get(thread, (None, None))
        last = self._last_notes(thread, REREAD)
        if ids != last[:1]:
            expecting, found = None, self._notes.get(last)
            for note_id in sorted(found):
                expecting = follow(found[note_id].text, self._flow.languages, expecting).expecting
        return expecting

    def _last_notes(self, thread: _Thread, most: int) -> list[int]:
        """Their ids, the newest first."""
        query = (
            "SELECT id FROM (SELECT id, thread_id, kind FROM notes WHERE customer_id = ? ORDER BY id DESC LIMIT ?) last"
            " WHERE COALESCE(thread_id, '') = ? AND kind = 'imported' ORDER BY id DESC LIMIT ?"
        )
        return [row[0] for row in self._stores.db.rows(query, thread[0], LATEST, thread[1] or "", most)]

    def _keep(self, notes: Sequence[tuple[str, Note]]) -> int:
        stores, by_customer = self._stores, defaultdict(list)
        for (customer_id, _), embedded in zip(notes, self._notes.embed([note for _, note in notes]), strict=True):
            by_customer[customer_id].append(embedded)

        def write(customer_id: str) -> int:
            stores.profiles.touch(customer_id)
            return self._notes.add(customer_id, by_customer[customer_id])

        return sum(stores.db.write_each(by_customer, write))


def _wording(text: str) -> list[str]:
    return [word.text.lower() for word in words(text)] or [text]
