"""What every node is given beside the state."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from ghinho.flow import Flow
from ghinho.flow.progress import Progress
from ghinho.models import Model
from ghinho.models.builtin import BuiltinModel
from ghinho.retrieval.bundle import Stores
from ghinho.stores.inbox import Entry
from ghinho.tools import Toolbox


@dataclass(frozen=True)
class Context:
    """One turn's message, and the parts that the agent wired."""

    entry: Entry
    flow: Flow
    stores: Stores
    model: Model
    tools: Toolbox
    summarize_over: int
    writes: list[Callable[[], object]] = field(default_factory=list)
    seconds: dict[str, float] = field(default_factory=dict)  # spent in each node

    def on_commit(self, write: Callable[..., object], *arguments: object) -> None:
        """Make a write in the one transaction that also stores the checkpoint and the reply."""
        self.writes.append(partial(write, *arguments))

    def model_for(self, progress: Progress) -> Model:
        """No chat model is paid to listen while staff have the customer."""
        return BuiltinModel(self.flow.languages) if progress.handed_over else self.model

    @property
    def message_tokens(self) -> int:
        """Where a message is clipped, so that the few that a summary leaves cannot fill the context."""
        return self.summarize_over // 6
