"""The stores of one database."""

from langchain_core.embeddings import Embeddings

from ghinho.language.files import Languages
from ghinho.retrieval.documents import Documents
from ghinho.retrieval.gaps import Gaps
from ghinho.retrieval.lessons import Lessons
from ghinho.retrieval.notes import Notes
from ghinho.stores.checkpoints import Checkpoints
from ghinho.stores.database import Database
from ghinho.stores.events import Events
from ghinho.stores.inbox import Inbox
from ghinho.stores.profiles import Profiles
from ghinho.stores.search.vectors import Embedder
from ghinho.stores.threads import Threads


class Stores:
    def __init__(self, db: Database, embeddings: Embeddings, languages: Languages) -> None:
        self.db = db
        self.embedder = Embedder(embeddings)
        self.profiles = Profiles(db)
        self.threads = Threads(db)
        self.inbox = Inbox(db)
        self.events = Events(db)
        self.checkpoints = Checkpoints(db)
        self.notes = Notes(db, self.embedder, languages)
        self.documents = Documents(db, self.embedder, languages)
        self.lessons = Lessons(db, self.embedder, languages)
        self.gaps = Gaps(db, self.embedder, languages, self.lessons, self.documents)
