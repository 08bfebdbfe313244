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
            config = saver.put(config_for(thread_id), checkpoint, metadata, checkpoint["channel_versions"])
        self._written[thread_id] = CheckpointTuple(config, checkpoint, metadata, pending_writes=[])
        if len(self._written) > REMEMBERED:
            self._written.popitem(last=False)

    def delete_thread(self, thread_id: str) -> None:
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
