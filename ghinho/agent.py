"""The agent: the public verbs, and the only place where the parts are wired together."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Self, get_args
from uuid import uuid4

from langchain_core.embeddings import Embeddings
from langchain_core.language_models import BaseChatModel

from ghinho.embedder import LocalEmbeddings
from ghinho.errors import InvalidInput
from ghinho.flow import Flow
from ghinho.flow.progress import derive
from ghinho.graph.build import build
from ghinho.guard import guard
from ghinho.language.text import clean
from ghinho.limits import check_count, check_id, check_text
from ghinho.models.builtin import BuiltinModel
from ghinho.models.chat import ChatModel, connect
from ghinho.nodes.context import Context
from ghinho.records import Note, stamp
from ghinho.retrieval.bundle import Stores
from ghinho.runtime import erasure, ingestion
from ghinho.runtime.desk import Desk
from ghinho.runtime.importing import Importer
from ghinho.runtime.intake import Intake
from ghinho.runtime.runner import Runner
from ghinho.runtime.transcript import Transcript, as_hit
from ghinho.state import Document, Event, EventType, Gap, Hit, Lesson, Overview, Report, State, Thread, Turn
from ghinho.stores.schema import open_database
from ghinho.tools import Toolbox, ToolLike


class Agent:
    """Onboards and supports customers, and remembers. One agent is safe to share between threads.

    `flow` is a bundled name, a YAML path or a `Flow`; `db` a file's path or a postgresql:// URL; `model` a
    LangChain chat model or a name for ChatOpenAI. `summarize_over` overrides the flow's limit in tokens.
    """

    def __init__(
        self,
        flow: str | Path | Flow = "onboarding",
        *,
        db: str | Path = "ghinho.db",
        model: BaseChatModel | str | None = None,
        embeddings: Embeddings | None = None,
        tools: Sequence[ToolLike] = (),
        summarize_over: int | None = None,
    ) -> None:
        self._flow = flow = flow if isinstance(flow, Flow) else Flow(flow)
        limit = (
            flow.spec.summarize_over if summarize_over is None else check_count(summarize_over, "summarize_over", 200)
        )
        llm = connect(model) if isinstance(model, str) else model
        toolbox = Toolbox(flow, tools)
        self._stores = stores = Stores(open_database(db), embeddings or LocalEmbeddings(), flow.languages)
        self.graph = build(stores.checkpoints)
        self._intake = Intake(flow, stores)
        self._runner = Runner(
            self.graph,
            flow,
            stores,
            lambda entry: Context(
                entry,
                flow,
                stores,
                BuiltinModel(flow.languages) if llm is None else ChatModel(llm, flow),
                toolbox,
                limit,
            ),
        )
        self._transcript = Transcript(flow, stores)
        self._desk = Desk(flow, stores, self._intake, self._runner)
        self._importer = Importer(flow, stores)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._stores.db.close()

    # Conversations

    def send(
        self,
        thread_id: str,
        text: str,
        *,
        customer_id: str | None = None,
        message_id: str | None = None,
        wait: bool = True,
    ) -> Turn:
        """One turn. A repeated `message_id` returns the stored turn. With `wait=False` the message is only queued."""
        check_id(thread_id, "thread id")
        check_text(text)
        if customer_id is not None:
            check_id(customer_id, "customer id")
        message_id = uuid4().hex if message_id is None else check_id(message_id, "message id")
        is_new = self._intake.accept(thread_id, text, customer_id, message_id)
        if not wait:
            return self._transcript.turn(self._runner.entry(thread_id, message_id))
        return self._transcript.turn(self._runner.finish(thread_id, message_id, just_queued=is_new))

    def resume(self, thread_id: str, *, message_id: str | None = None) -> Turn:
        """Answer what is queued and return the last such turn. Otherwise say where things stand, changing nothing.

        With `message_id`, answer only as far as that message, and return its turn.
        """
        binding = self._intake.binding(thread_id)
        if message_id is None and (entry := self._stores.inbox.last_open(thread_id)):
            message_id = entry.message_id
        if message_id is None:
            return self._transcript.reminder(thread_id, binding)
        return self._transcript.turn(self._runner.finish(thread_id, check_id(message_id, "message id")))

    def state(self, thread_id: str) -> State:
        """Where the thread's customer stands now."""
        return self._transcript.state(self._intake.binding(thread_id).customer_id)

    def history(self, thread_id: str, *, after: str | None = None, limit: int | None = None) -> list[Turn]:
        """The whole transcript, oldest first, or `limit` turns of it after the message id `after`."""
        return self._transcript.history(check_id(thread_id, "thread id"), after, limit)

    def threads(
        self,
        *,
        customer_id: str | None = None,
        flow: str | None = None,
        stage: str | None = None,
        waiting: bool | None = None,
        queued: bool | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Thread]:
        """Threads of every flow, unless filtered: those waiting for staff first, then the most recently active."""
        named = {"customer_id": customer_id, "flow": flow and clean(flow), "stage": stage and clean(stage)}
        equal = {name: None if value is None else check_id(value, name) for name, value in named.items()}
        limit = None if limit is None else check_count(limit, "limit")
        return self._stores.threads.find(equal, waiting, queued, limit, check_count(offset, "offset", 0))

    def overview(self) -> Overview:
        """This flow's threads, counted by stage."""
        counts, waiting = self._stores.threads.count(self._flow.name)
        stages = {stage.name: 0 for stage in self._flow.spec.stages} | counts
        return Overview(self._flow.name, stages, waiting, self._stores.inbox.depth(self._flow.name))

    def events(self, after: int = 0, *, limit: int = 100, types: Sequence[EventType] | None = None) -> list[Event]:
        """What turns caused, in order, after the event with that id."""
        if not set(types or ()) <= set(get_args(EventType)):
            raise InvalidInput(f"types must be a list drawn from: {', '.join(get_args(EventType))}")
        return self._stores.events.after(check_count(after, "after", 0), check_count(limit, "limit"), types)

    # Staff

    def review(
        self,
        thread_id: str,
        *,
        approve: bool,
        reason: str = "",
        fields: Sequence[str] = (),
        seen: Mapping[str, str] | None = None,
    ) -> Turn:
        """Approve, or reject with a reason. The named fields are asked for again; with none, the refusal stands.

        `seen` holds the values that the reviewer was shown. If one has changed since, nothing is decided.
        """
        return self._transcript.turn(self._desk.review(thread_id, approve, reason, fields, seen or {}))

    def take_over(self, thread_id: str) -> Turn:
        """Silence the agent for this customer until `hand_back`."""
        return self._transcript.turn(self._desk.take_over(thread_id))

    def reply(self, thread_id: str, text: str, *, message_id: str | None = None) -> Turn:
        """Write to the customer as a staff member."""
        return self._transcript.turn(self._desk.reply(thread_id, text, message_id))

    def hand_back(self, thread_id: str) -> Turn:
        """Let the agent go on from its pending question."""
        return self._transcript.turn(self._desk.hand_back(thread_id))

    # Company knowledge

    def ingest(self, *paths: str | Path, progress: ingestion.OnFile | None = None) -> Report:
        """Read files and folders. A file that cannot be read is named in the report, and the rest go in."""
        return ingestion.ingest(self._stores.documents, self._flow.languages, paths, progress)

    def add_document(self, name: str, data: bytes) -> Report:
        """Store a file's content, replacing the document of that name. The name's ending gives the format."""
        if not isinstance(data, bytes):
            raise InvalidInput(f"the document's data must be bytes, not {type(data).__name__}")
        name = clean(check_id(name, "document's name"))
        return Report(1, embedded=ingestion.put(self._stores.documents, self._flow.languages, name, None, data))

    def documents(self) -> list[Document]:
        """The documents that answers come from."""
        return self._stores.documents.all()

    def remove_document(self, name: str) -> None:
        """Remove a document, named as `documents` lists it."""
        self._stores.documents.remove(clean(check_id(name, "document's name")))

    def search(self, query: str, k: int = 3) -> list[Hit]:
        """The best passages, relevant or not."""
        return [
            as_hit(each) for each in self._stores.documents.rank(self._guarded(query, "query"), check_count(k, "k"))
        ]

    def reindex(self) -> int:
        """Embed every text that has no vector from this embedder. Returns how many."""
        return sum(store.reindex() for store in (self._stores.documents, self._stores.lessons, self._stores.notes))

    def gaps(self) -> list[Gap]:
        """Questions that nothing covered, grouped by meaning, the commonest first."""
        return self._stores.gaps.all()

    def dismiss_gap(self, gap_id: int) -> None:
        """Drop a group of questions that needs no answer."""
        self._stores.gaps.dismiss(check_count(gap_id, "the gap's id"))

    def teach(self, question: str, answer: str) -> Lesson:
        """Give every customer this answer to the question and its paraphrases, ahead of the documents."""
        return self._stores.lessons.teach(self._guarded(question, "question"), self._guarded(answer, "answer"))

    def lessons(self) -> list[Lesson]:
        """What staff have taught."""
        return self._stores.lessons.all()

    def withdraw_lesson(self, lesson_id: int) -> None:
        """Stop giving a taught answer."""
        self._stores.lessons.withdraw(check_count(lesson_id, "the lesson's id"))

    # Customers

    def remember(
        self,
        customer_id: str,
        text: str,
        *,
        speaker: str | None = None,
        at: datetime | None = None,
        thread_id: str | None = None,
        source: str | None = None,
    ) -> None:
        """Keep a note or a past message from another system: guarded, but otherwise as given."""
        self._importer.remember(
            customer_id, Note(text, "imported", speaker=speaker, at=at, thread_id=thread_id, source=source)
        )

    def recall(self, customer_id: str, query: str, k: int = 3) -> list[Hit]:
        """The customer's best notes, relevant or not."""
        check_id(customer_id, "customer id")
        return [
            as_hit(each)
            for each in self._stores.notes.rank(customer_id, self._guarded(query, "query"), check_count(k, "k"))
        ]

    def update_customer(self, customer_id: str, values: Mapping[str, str | None]) -> None:
        """Set values as the company: the flow's fields, `customer` (the name) or `tier`. None clears one."""
        self._importer.update(customer_id, values)

    def import_customers(self, path: str | Path) -> Report:
        """Take values from a CSV or XLSX file, so that they are never asked for."""
        return self._importer.customers(Path(path))

    def import_transcripts(self, path: str | Path) -> Report:
        """`remember` each line of a JSON Lines file, in batches."""
        return self._importer.transcripts(Path(path))

    def customers(self) -> dict[str, State]:
        """Where every customer stands in this flow, by id."""
        profiles = self._stores.profiles.all(self._flow.name)
        return {profile.customer_id: derive(self._flow, profile).state for profile in profiles}

    def export(self, customer_id: str) -> dict[str, Any]:
        """All that is held on a customer, as JSON data."""
        return self._transcript.export(check_id(customer_id, "customer id"))

    def forget(self, customer_id: str) -> dict[str, int]:
        """Erase a customer, and count what went. Raises StorageError if it cannot finish; it is safe to repeat."""
        return erasure.forget(self._stores, check_id(customer_id, "customer id"))

    def delete_note(self, customer_id: str, note_id: int) -> None:
        """Delete one note. The message that it came from stays in the transcript."""
        self._stores.notes.delete(check_id(customer_id, "customer id"), check_count(note_id, "the note's id"))
        erasure.scrub(self._stores)

    def purge(self, older_than: timedelta) -> dict[str, int]:
        """Erase customers not active for that long, and the others' turns and notes of that age."""
        if not (isinstance(older_than, timedelta) and timedelta(0) <= older_than <= timedelta(days=36_500)):
            raise InvalidInput("the retention period must be a timedelta of up to 100 years")
        return erasure.purge(self._stores, stamp(datetime.now(UTC) - older_than))

    def _guarded(self, text: str, what: str) -> str:
        return guard(check_text(text, what), self._flow.languages).text
