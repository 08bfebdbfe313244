"""The customer's memory, lent to an agent that runs its own turns."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from langchain_core.messages import BaseMessage

from ghinho.dialogue.scene import Dialogue, Scene, set_scene
from ghinho.flow import Flow
from ghinho.guard import guard
from ghinho.limits import MAX_TEXT, check_id
from ghinho.models.prompts import memories_as_data
from ghinho.profile import TIER
from ghinho.records import FILE_ID, Note, stamp
from ghinho.retrieval import memories
from ghinho.retrieval.bundle import Retrieval
from ghinho.retrieval.retractions import with_retractions
from ghinho.stores.bundle import Stores
from ghinho.understanding import Reading
from ghinho.understanding.commands import Command, Remember, Retract
from ghinho.understanding.noting import retractions, take_notes


class Lender:
    def __init__(self, flow: Flow, stores: Stores, retrieval: Retrieval) -> None:
        self._flow, self._stores, self._notes = flow, stores, retrieval.notes

    def customer(self, customer_id: str | None, thread_id: str | None) -> str | None:
        """The one who is named, or else the one whose thread it is."""
        binding = None if thread_id is None else self._stores.threads.binding(check_id(thread_id, "thread id"))
        return check_id(customer_id, "customer id") if customer_id is not None else binding and binding.customer_id

    def known(self, customer_id: str, asked: str) -> dict[str, Any]:
        """The values and the notes that a turn of ours would give its model. Empty when there are none."""
        scene = self._scene(customer_id)
        values = scene.on_file | {name: value for name, value in scene.profile.values.items() if name == TIER}
        found = memories.choose(self._notes, self._flow, scene.profile, Reading(), asked[:MAX_TEXT], None)
        profile = {name: value for name, value in values.items() if not FILE_ID.fullmatch(value)}
        return {"profile": profile, "memories": memories_as_data(found)} if profile or found else {}

    def note(
        self, customer_id: str, thread_id: str | None, message_id: str | None, text: str, earlier: Sequence[BaseMessage]
    ) -> None:
        """Keep what a guarded message tells, and retire what it takes back. Nothing is kept before a flow's consent.

        A message counts once, however often the host replays it. So its retraction is kept too, as a past note.
        """
        text, languages, scene = text[:MAX_TEXT], self._flow.languages, self._scene(customer_id)
        may_keep = not (scene.case and scene.progress.stage.kind == "consent")
        commands: list[Command] = [Remember(note) for note in take_notes(text, languages)]
        commands = with_retractions(commands, text, earlier, self._notes, customer_id, languages)
        notes = [each.note for each in commands if isinstance(each, Remember) and may_keep]
        retracted = [note_id for each in commands if isinstance(each, Retract) for note_id in each.note_ids]
        source = message_id and guard(message_id, languages).text
        if not (notes or retracted) or (source and self._notes.has_source(customer_id, thread_id, source)):
            return
        past = [Note(each, "constraint") for each in retractions(text, languages) if retracted]
        embedded = self._notes.embed([replace(note, thread_id=thread_id, source=source) for note in (*notes, *past)])
        with self._stores.db.transaction():
            self._stores.profiles.touch(customer_id)
            if retracted:
                self._notes.retire_these(customer_id, retracted)
                self._notes.add_past(customer_id, embedded[len(notes) :])
            self._notes.add(customer_id, embedded[: len(notes)])

    def _scene(self, customer_id: str) -> Scene:
        return set_scene(self._flow, self._stores.profiles.load(customer_id, self._flow.name), Dialogue(), stamp())
