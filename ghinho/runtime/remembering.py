"""Notes and past transcripts that come from another system."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import MAXYEAR, MINYEAR, datetime
from itertools import islice
from pathlib import Path

from ghinho.errors import InvalidInput
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.limits import check_id, check_text
from ghinho.readers.problem import listed
from ghinho.readers.transcripts import Said, read_transcripts
from ghinho.records import Note
from ghinho.retrieval.bundle import Retrieval
from ghinho.state import Report
from ghinho.stores.bundle import Stores
from ghinho.understanding.noting import filed

BATCH = 256


class Rememberer:
    def __init__(self, flow: Flow, stores: Stores, retrieval: Retrieval) -> None:
        self._flow, self._stores, self._notes = flow, stores, retrieval.notes

    def transcripts(self, path: Path) -> Report:
        problems, stored = [], 0
        expecting: dict[tuple[str, str | None], str | None] = {}  # a secret may be announced a line before it
        try:
            lines = read_transcripts(path)
            while batch := list(islice(lines, BATCH)):
                notes = []
                for said in batch:
                    if not isinstance(said, Said):
                        problems.append(said)
                        continue
                    thread = said.customer_id, said.thread_id
                    guarded = guard(said.text, self._flow.languages, expecting.pop(thread, None))
                    if guarded.expecting:
                        expecting[thread] = guarded.expecting
                    note = Note(guarded.text, "imported", speaker=said.speaker, at=said.at, thread_id=said.thread_id)
                    notes.append((said.customer_id, replace(note, source=said.source)))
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
        note = replace(note, text=guard(check_text(note.text, "note"), self._flow.languages).text)
        if note.speaker is None and note.thread_id is None:  # the company's own note, not a line of a transcript
            note = filed(note, self._flow.languages)
        self._keep([(customer_id, note)])

    def _keep(self, notes: Sequence[tuple[str, Note]]) -> int:
        stores, by_customer = self._stores, defaultdict(list)
        for (customer_id, _), embedded in zip(notes, self._notes.embed([note for _, note in notes]), strict=True):
            by_customer[customer_id].append(embedded)
        stored = 0
        with stores.db.transaction():
            for customer_id in sorted(by_customer):
                stores.profiles.touch(customer_id)
                stored += self._notes.add(customer_id, by_customer[customer_id])
        return stored
