"""The graph's checkpointer: one checkpoint a thread, written in the same transaction as the turn's reply.

LangGraph's own savers commit by themselves, and keep every checkpoint. Here the graph's last checkpoint is
held in memory until the turn commits, so a crash or a node's exception leaves the previous one untouched.
"""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from ormsgpack import Fragment

from ghinho.errors import Conflict
from ghinho.stores.database import SERDE, Database

REMEMBERED = 256  # threads whose last checkpoint stays in memory
Held = list[tuple[Checkpoint, CheckpointMetadata]]


def config_for(thread_id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": thread_id, "checkpoint_ns": ""}}


class Checkpoints(BaseCheckpointSaver[int]):
    def __init__(self, db: Database) -> None:
        super().__init__(serde=SERDE)
        self._db = db
        self._held: dict[str, Held] = {}
        self._written: OrderedDict[str, CheckpointTuple] = OrderedDict()  # decoding one is a fifth of a turn
        # Their messages' bytes, by id(). The message is kept beside them, so that no other can take its id.
        self._encoded: OrderedDict[str, dict[int, tuple[object, Fragment]]] = OrderedDict()

    @contextmanager
    def holding(self, thread_id: str) -> Iterator[Held]:
        """Let the graph run on a thread, and collect what it checkpoints."""
        self._held[thread_id] = []
        try:
            yield self._held[thread_id]
        finally:
            del self._held[thread_id]

    def replace(self, thread_id: str, checkpoint: Checkpoint, metadata: CheckpointMetadata) -> None:
        with self._db.transaction(), self._db.connection() as connection:
            saver = self._db.saver(connection)
            saver.delete_thread(thread_id)
            stored = self._with_encoded_messages(thread_id, checkpoint)
            config = saver.put(config_for(thread_id), stored, metadata, checkpoint["channel_versions"])
        self._written[thread_id] = CheckpointTuple(config, checkpoint, metadata, pending_writes=[])
        if len(self._written) > REMEMBERED:
            self._written.popitem(last=False)

    def _with_encoded_messages(self, thread_id: str, checkpoint: Checkpoint) -> Checkpoint:
        """It is stored as the same bytes, but a message is encoded once, not on every turn that it stays for."""
        values, known = checkpoint["channel_values"], self._encoded.pop(thread_id, {})
        messages = values.get("messages", [])
        encoded = {id(each): known.get(id(each)) or (each, Fragment(SERDE.dumps_typed(each)[1])) for each in messages}
        self._encoded[thread_id] = encoded
        if len(self._encoded) > REMEMBERED:
            self._encoded.popitem(last=False)
        return {**checkpoint, "channel_values": {**values, "messages": [encoded[id(each)][1] for each in messages]}}

    def delete_thread(self, thread_id: str) -> None:
        self._encoded.pop(thread_id, None)
        self._written.pop(thread_id, None)
        with self._db.transaction(), self._db.connection() as connection:
            self._db.saver(connection).delete_thread(thread_id)

    def values(self, thread_id: str) -> dict[str, Any]:
        """The state that the thread's checkpoint holds; empty when it has none."""
        saved = self.get(config_for(thread_id))
        return saved["channel_values"] if saved else {}

    def get_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        """What this process wrote last is handed out once, if no other process or rollback has replaced it."""
        thread_id = config["configurable"]["thread_id"]
        if written := self._written.pop(thread_id, None):
            stored_id = self._db.value("SELECT checkpoint_id FROM checkpoints WHERE thread_id = ?", thread_id)
            if stored_id == written.checkpoint["id"]:
                return written
        with self._db.connection() as connection:
            return self._db.saver(connection).get_tuple(config)

    def list(self, config: RunnableConfig | None, **options: Any) -> Iterator[CheckpointTuple]:
        with self._db.connection() as connection:
            return iter(tuple(self._db.saver(connection).list(config, **options)))

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return await asyncio.to_thread(self.get_tuple, config)

    async def alist(self, config: RunnableConfig | None, **options: Any) -> AsyncIterator[CheckpointTuple]:
        for each in await asyncio.to_thread(self.list, config, **options):
            yield each

    async def aput(self, *arguments: Any, **options: Any) -> RunnableConfig:
        return self.put(*arguments, **options)

    async def aput_writes(self, *arguments: Any, **options: Any) -> None:
        self.put_writes(*arguments, **options)

    def put(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        thread_id = config["configurable"]["thread_id"]
        if thread_id not in self._held:
            raise Conflict("the graph is for drawing and inspection; messages enter through Agent.send")
        self._held[thread_id].append((checkpoint, metadata))
        return {"configurable": {**config_for(thread_id)["configurable"], "checkpoint_id": checkpoint["id"]}}

    def put_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        """An unfinished turn starts again from its inbox row, so its partial writes are not kept."""
