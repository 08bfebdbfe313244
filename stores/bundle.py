"""The stores of one database that hold its conversations."""

from ghinho.stores.cases import Cases
from ghinho.stores.changes import Changes
from ghinho.stores.checkpoints import Checkpoints
from ghinho.stores.database import Database
from ghinho.stores.events import Events
from ghinho.stores.files import Files
from ghinho.stores.inbox import Inbox
from ghinho.stores.outbox import Outbox
from ghinho.stores.profiles import Profiles
from ghinho.stores.reminders import ReminderStore
from ghinho.stores.roster import Roster
from ghinho.stores.terms import Terms
from ghinho.stores.threads import Threads


class Stores:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.cases = Cases(db)
        self.changes = Changes(db)
        self.terms = Terms(db)
        self.roster = Roster(db, self.changes)
        self.threads = Threads(db, self.roster, self.terms)
        self.profiles = Profiles(db, self.cases, self.threads, self.changes)
        self.inbox = Inbox(db)
        self.outbox = Outbox(db, self.threads)
        self.reminders = ReminderStore(db)
        self.events = Events(db, self.roster)
        self.files = Files(db)
        self.checkpoints = Checkpoints(db)
