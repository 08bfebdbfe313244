"""What every node is given beside the state."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ghinho.dialogue.scene import Scene
from ghinho.flow import Flow
from ghinho.flow.cases import Flows
from ghinho.graph.journal import Journal
from ghinho.inputs import StaffAction
from ghinho.models import Model
from ghinho.models.builtin import BuiltinModel
from ghinho.models.chat import ChatModel
from ghinho.profile import Profile
from ghinho.retrieval.bundle import Retrieval
from ghinho.tools import Toolbox


@dataclass(frozen=True)
class Context:
    """The parts that the agent wired. One is made for each turn, whose cost it measures."""

    flow: Flow
    load: Callable[[str], tuple[Profile, Flows]]  # a customer's record
    retrieval: Retrieval
    model: Model
    tools: Toolbox
    summarize_over: int
    journal: Journal
    seconds: dict[str, float] = field(default_factory=dict)  # spent in each node
    offered: Mapping[str, str] = field(default_factory=dict)  # what the customer gave to staff, and has yet to confirm
    missed: Sequence[StaffAction] = ()  # what staff did on the thread since its checkpoint, without the graph

    def model_for(self, scene: Scene) -> Model:
        """No chat model is paid to listen while staff have the customer."""
        return BuiltinModel(self.flow.languages) if scene.handed_over else self.model

    @property
    def chat(self) -> ChatModel | None:
        return self.model if isinstance(self.model, ChatModel) else None

    @property
    def message_tokens(self) -> int:
        """Where a message is clipped, so that the few that a summary leaves cannot fill the context."""
        return self.summarize_over // 6
