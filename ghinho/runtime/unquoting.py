"""Taking erased notes and values out of all that was made from them. What the customer wrote stays as it is."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from langgraph.checkpoint.base import copy_checkpoint
from langgraph.checkpoint.base.id import uuid6

from ghinho import tokens
from ghinho.pacing import paced
from ghinho.profile import NAME
from ghinho.runtime.quotations import MARKER, Cut, Erased, Quotations, codes_in, cut_data, cut_values
from ghinho.stores.bundle import Stores
from ghinho.stores.checkpoints import config_for
from ghinho.stores.database import dump
from ghinho.stores.inbox import Entry, Result

DISTINCTIVE = 6  # characters. A shorter value is looked for only in the turns that held it.


class _Thread:
    """What a thread has been exposed to, so far. Short-term memory carries that into its later turns."""

    def __init__(self) -> None:
        self.parts = Quotations()
        self.texts: set[str] = set()
        self.codes: set[str] = set()
        self.values: set[str] = set()  # the erased ones that its last turn held
        self.replies: dict[str, str] = {}  # what became of each that changed, as one can be repeated on request
        self.is_affected = self.has_model = False


class Unquoting:
    """Made under the customer's lock and outside a transaction, as it reads all their turns.

    Turns before `kept_from` are about to be deleted, so they are read and not rewritten.
    """

    def __init__(self, stores: Stores, customer_id: str, erased: Erased, kept_from: str = "") -> None:
        self._stores, self._customer_id, self._kept_from = stores, customer_id, kept_from
        self._writes: list[Callable[[], object]] = []
        self.gaps: list[int] = []  # for the caller to delete
        if not (erased.notes or erased.values):
            return
        self._own = Quotations(note.text for note in erased.notes if note.kind != "imported")  # no other is quoted
        self._parts = Quotations()  # staff quote a few words of any note
        for note in erased.notes:
            self._parts.add_parts(note.text)
        self._cited = {("note", note.id): note.text for note in erased.notes}
        self._cited |= {("profile", each.fact_id): each.text for each in erased.values if each.fact_id}
        self._taken: dict[tuple[str | None, str | None], list[str]] = defaultdict(list)
        for note in erased.notes:
            self._taken[note.thread_id, note.source].append(note.text)
        self._values = {(each.field, each.text) for each in erased.values}
        self._distinctive = {text for _, text in self._values if len(text) >= DISTINCTIVE}
        current = stores.db.rows("SELECT value FROM facts WHERE customer_id = ? AND is_current = 1", customer_id)
        self._kept = {value for (value,) in current} - {text for _, text in self._values}
        self._sources: list[Entry] = []
        self._summaries: dict[str, str] = {}
        for thread_id in stores.threads.of(customer_id):
            thread = _Thread()
            for entry in paced(stores.inbox.page(thread_id)):
                self._turn(entry, thread)
            self._events(thread_id, thread)
            self._checkpoint(thread_id, thread)
        self._standings()
        self._find_gaps()

    def write(self) -> None:
        """Call it in the transaction that erases."""
        for write in self._writes:
            write()

    def _cut(self, text: str) -> str:
        """Whole quotations."""
        return cut_values(self._own.cut(text), self._distinctive, self._kept)

    def _cut_loosely(self, thread: _Thread, text: str) -> str:
        return Quotations(thread.codes).cut(thread.parts.cut(self._cut(text)))

    def _without(self, values: Mapping[str, str]) -> dict[str, str]:
        return {name: value for name, value in values.items() if (name, value) not in self._values}

    def _turn(self, entry: Entry, thread: _Thread) -> None:
        if not (result := entry.result):
            return
        state, reply = result["state"], result["reply"]
        thread.has_model |= bool(result["usage"].get("calls"))
        is_models = bool(result["usage"].get("calls")) and not entry.action
        taken = self._taken.get((entry.thread_id, entry.message_id), [])
        given = [text for table, key, _ in result["memories"] if (text := self._cited.get((table, key)))]
        self._sources += [entry] if taken else []
        for text in {*taken, *self._own.found_in(reply), *(given if is_models else ())} - thread.texts:
            thread.texts.add(text)
            thread.parts.add_parts(text)
            thread.codes |= codes_in(text) - codes_in(" ".join(self._kept))
        held = {value for _, value in self._values & {*state["values"].items(), (NAME, state["customer"])}}
        values, thread.values = held | thread.values, held
        codes = Quotations(thread.codes if taken else thread.codes - codes_in(entry.text))

        def cut(text: str) -> str:
            text = cut_values(self._cut(text), values, self._kept)
            text = self._parts.cut(text) if entry.action else text
            return MARKER if text in values else codes.cut(thread.parts.cut(text) if is_models else text)

        # A chat model may have put what it was given into any words.
        said = MARKER if reply and is_models and (taken or given) else thread.replies.get(reply) or cut(reply)
        name = None if (NAME, state["customer"]) in self._values else state["customer"]
        new: Result = {**result, "reply": said, "state": {**state, "customer": name}}
        new["state"]["values"] = self._without(state["values"])
        if "commands" in result:
            new["commands"], new["options"] = (cut_data(result.get(key, []), cut) for key in ("commands", "options"))
        done: dict[str, Any] = vars(entry.action) | {"by": entry.by} if entry.action else {}
        action = done | {key: cut(done[key]) for key in ("text", "reason") if key in done}
        action |= {"values": self._without(done["values"])} if "values" in done else {}
        is_changed = new != result or action != done
        thread.is_affected |= is_changed or bool(taken)
        if said != reply:
            thread.replies[reply] = said
        if is_changed and entry.at >= self._kept_from:
            query = "UPDATE turns SET result = ?, action = ? WHERE id = ?"
            self._update(query, dump(new), dump(action or None), entry.id)

    def _events(self, thread_id: str, thread: _Thread) -> None:
        query = "SELECT number, type, data FROM events WHERE thread_id = ? AND at >= ?"
        for number, kind, text in self._stores.db.rows(query, thread_id, self._kept_from):
            old = json.loads(text)
            new = dict(old)
            if kind == "reply":
                new["text"] = thread.replies.get(old["text"]) or self._cut(old["text"])
            if old.get("summary"):
                new["summary"] = self._summaries[old["summary"]] = self._summary(old["summary"], thread)
            if old.get("values"):
                new["values"] = self._without(old["values"])
            if old.get("reason"):
                new["reason"] = self._cut(old["reason"])
            if new != old:
                self._update("UPDATE events SET data = ? WHERE number = ?", dump(new), number)

    def _summary(self, summary: str, thread: _Thread) -> str:
        """A heading, then lines of the conversation and of its running summary, which a chat model may have written."""
        heading, *lines = summary.split("\n")
        if lines and thread.has_model and thread.is_affected:
            lines = [MARKER]
        names = [value for field, value in self._values if field == NAME]
        cut_heading = cut_values(self._cut(heading), names, self._kept)
        return "\n".join([cut_heading, *(self._cut_loosely(thread, line) for line in lines)])

    def _standings(self) -> None:
        profiles = self._stores.profiles
        for host, standing in profiles.standings(self._customer_id).items():
            if standing.handover and (old := standing.handover["summary"]):
                handover = standing.handover | {"summary": self._summaries.get(old) or self._summary(old, _Thread())}
                if handover != standing.handover:
                    changed = replace(standing, handover=handover)
                    self._writes.append(partial(profiles.save_standing, self._customer_id, host, changed))

    def _checkpoint(self, thread_id: str, thread: _Thread) -> None:
        """Any message or summary after the erased words may echo them, so short-term memory starts anew."""
        if not (saved := self._stores.checkpoints.get_tuple(config_for(thread_id))):
            return
        checkpoint, cut = copy_checkpoint(saved.checkpoint), partial(self._cut_loosely, thread)
        state = checkpoint["channel_values"]
        messages, dialogue, values = state.get("messages", []), state.get("dialogue", {}), state.get("values", {})
        is_quoted = any(cut(each.text) != each.text for each in messages[1:])
        rest = {"dialogue": _dialogue(dialogue, cut), "values": self._without(values)}
        if not (thread.is_affected or is_quoted or rest != {"dialogue": dialogue, "values": values}):
            return
        if dialogue.get("pending") == "open":  # a chat model's question, which went with its message
            rest["dialogue"] |= {"pending": None}
        rest |= {"messages": messages[:1], "tokens": sum(tokens.count(each.text) for each in messages[:1])}
        if (NAME, state.get("customer")) in self._values:
            state["customer"] = None
        state.update({key: value for key, value in rest.items() if key in state})
        checkpoint["id"] = str(uuid6())  # other processes know their copy by its id
        self._writes.append(partial(self._stores.checkpoints.replace, thread_id, checkpoint, saved.metadata))

    def _find_gaps(self) -> None:
        """Those from a note's own message, which the first format did not record, and those that quote."""
        query = "SELECT id, message_id, question FROM gaps WHERE customer_id = ? AND at >= ?"
        for gap_id, message_id, question in self._stores.db.rows(query, self._customer_id, self._kept_from):
            is_theirs = any(it.message_id == message_id if message_id else question in it.text for it in self._sources)
            if is_theirs or self._cut(question) != question:
                self.gaps.append(gap_id)

    def _update(self, sql: str, *parameters: object) -> None:
        self._writes.append(partial(self._stores.db.execute, sql, *parameters))


def _dialogue(dialogue: Mapping[str, Any], cut: Cut) -> Any:
    """A question that showed erased words is dropped, as a yes must not act on them. A started tool stays on record."""
    kept = dict(dialogue)
    shown = [list(kept.get("shown", {}).values()), kept.get("options", {}), list(kept.get("options", {}))]
    if cut_data(shown, cut) != shown:
        kept |= {"pending": None, "shown": {}, "options": {}}
    if (subject := kept.get("subject")) and cut(subject) != subject:
        kept["subject"] = ""
    return kept
