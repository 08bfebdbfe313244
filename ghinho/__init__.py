"""A LangGraph agent that onboards and supports customers over chat, and remembers.

The names here, in `ghinho.channels` and in `ghinho.server` are the whole public API.
The heavy ones load on first use, so that the CLI's help is instant.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ghinho.errors import Conflict, FlowError, GhinhoError, InvalidInput, NotFound, StorageError
from ghinho.state import (
    Attachment,
    AttachmentResult,
    Case,
    Document,
    DocumentWarning,
    Event,
    Gap,
    HandOver,
    Hit,
    Lesson,
    Overview,
    Report,
    State,
    Thread,
    Turn,
    Usage,
)

if TYPE_CHECKING:
    from ghinho.agent import Agent
    from ghinho.flow import Flow
    from ghinho.redacting import redact

__all__ = [
    "Agent",
    "Attachment",
    "AttachmentResult",
    "Case",
    "Conflict",
    "Document",
    "DocumentWarning",
    "Event",
    "Flow",
    "FlowError",
    "Gap",
    "GhinhoError",
    "HandOver",
    "Hit",
    "InvalidInput",
    "Lesson",
    "NotFound",
    "Overview",
    "Report",
    "State",
    "StorageError",
    "Thread",
    "Turn",
    "Usage",
    "redact",
]
_LAZY = {"Agent": "ghinho.agent", "Flow": "ghinho.flow", "redact": "ghinho.redacting"}


def __getattr__(name: str) -> object:
    if name in _LAZY:
        return getattr(import_module(_LAZY[name]), name)
    raise AttributeError(f"module 'ghinho' has no attribute {name!r}")
