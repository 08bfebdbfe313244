"""A record that outlives an unfinished turn, so that a tool which the customer confirmed runs at most once."""

from langgraph.checkpoint.base import copy_checkpoint
from langgraph.checkpoint.base.id import uuid6

from ghinho.stores.checkpoints import Checkpoints, config_for


class Journal:
    """It is kept in the thread's last checkpoint, until a finished turn has told the customer."""

    def __init__(self, checkpoints: Checkpoints) -> None:
        self._checkpoints = checkpoints

    def note(self, thread_id: str, **entries: str) -> None:
        """Commits at once. A later turn, or this one run again, finds the entries in `Dialogue.unreported`."""
        store = self._checkpoints
        if saved := store.get_tuple(config_for(thread_id)):
            checkpoint = copy_checkpoint(saved.checkpoint)
            checkpoint["id"] = str(uuid6())  # other processes know their copy by its id
            dialogue = checkpoint["channel_values"]["dialogue"]
            noted = {**dialogue.get("unreported", {}), **entries}
            checkpoint["channel_values"]["dialogue"] = {**dialogue, "unreported": noted}
            store.replace(thread_id, checkpoint, saved.metadata)
