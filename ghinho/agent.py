"""The agent: the public verbs, and the only place where the parts are wired together."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, get_args
from uuid import uuid4

from langchain_core.embeddings import Embeddings
from langchain_core.language_models import BaseChatModel
from langchain_core.runnables import Runnable

from ghinho import tokens
from ghinho.embedder import LocalEmbeddings
from ghinho.errors import InvalidInput, NotFound
from ghinho.flow import Flow
from ghinho.flow.progress import state_of
from ghinho.graph.build import build, named_steps
from ghinho.graph.context import Context
from ghinho.graph.journal import Journal
from ghinho.guard import guard
from ghinho.hosting.node import Update, node
from ghinho.language.analysis import analyze
from ghinho.language.text import clean
from ghinho.limits import check_count, check_id, check_text
from ghinho.models.builtin import BuiltinModel
from ghinho.models.calling import connect
from ghinho.models.chat import ChatModel
from ghinho.records import Note, stamp
from ghinho.retrieval.bundle import Retrieval
from ghinho.retrieval.hits import as_hit
from ghinho.runtime import erasure, ingestion
from ghinho.runtime.admitting import Admitter
from ghinho.runtime.awaiting import Awaiter
from ghinho.runtime.desk import Desk
from ghinho.runtime.finding import read_query
from ghinho.runtime.importing import Importer
from ghinho.runtime.intake import Intake
from ghinho.runtime.ledger import Ledger
from ghinho.runtime.lending import Lender
from ghinho.runtime.reception import Reception
from ghinho.runtime.remembering import Rememberer
from ghinho.runtime.reminders import Reminders
from ghinho.runtime.retrying import Retrier
from ghinho.runtime.reviewing import Reviewer, Seen
from ghinho.runtime.runner import Runner
from ghinho.runtime.transcript import Transcript
from ghinho.state import (
    Attachment,
    Case,
    CaseStatus,
    Document,
    Event,
    EventType,
    Gap,
    Hit,
    Lesson,
    Overview,
    Report,
    State,
    Step,
    Thread,
    Turn,
)
from ghinho.stores.bundle import Stores
from ghinho.stores.schema import open_database
from ghinho.tools import Toolbox, ToolLike
from ghinho.tools.invoking import with_this_loop
from ghinho.understanding.noting import take_notes

if TYPE_CHECKING:
    from langchain.agents.middleware import AgentMiddleware


class Agent:
    """Onboards and supports customers, and remembers. One agent is safe to share between threads.

    `flow` is a bundled name, a YAML path or a `Flow`; `db` a file's path or a postgresql:// URL; `model` a
    LangChain chat model or a name for ChatOpenAI. `summarize_over` overrides the flow's limit in tokens.
    `reranker` is on with the default embedder unless False; True, or a folder with a copy of it, asks for it.
    Each of the `steps` sees a turn before it is stored, and may return another reply or a `HandOver`.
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
        reranker: bool | str | Path | None = None,
        steps: Sequence[Step] = (),
    ) -> None:
        self._flow = flow = flow if isinstance(flow, Flow) else Flow(flow)
        limit = (
            flow.spec.summarize_over if summarize_over is None else check_count(summarize_over, "summarize_over", 200)
        )
        llm = connect(model) if isinstance(model, str) else model
        own_steps = named_steps(flow.steps, steps)
        self._toolbox = toolbox = Toolbox(flow, tools)
        self._stores = stores = Stores(open_database(db))
        self._retrieval = retrieval = Retrieval(stores.db, embeddings or LocalEmbeddings(), flow.languages, reranker)
        ledger = Ledger(flow, stores)

        def new_context() -> Context:
            thinker = BuiltinModel(flow.languages) if llm is None else ChatModel(llm, flow)
            return Context(flow, ledger.load, retrieval, thinker, toolbox, limit, Journal(stores.checkpoints))

        self.graph = build(stores.checkpoints, own_steps)
        self._intake = Intake(flow, stores, retrieval, ledger)
        self._admitter = admitter = Admitter(flow, stores)
        self._runner = Runner(self.graph, flow, stores, retrieval, ledger, admitter, new_context)
        self._reception = Reception(flow.name, stores, self._intake, self._runner, admitter)
        self._transcript = Transcript(flow, stores, retrieval)
        self._desk = Desk(flow, stores, self._intake, self._runner)
        self._reviewer = Reviewer(flow, stores, self._desk)
        self._reminders = Reminders(flow, stores, self._runner)
        self._retrier = Retrier(flow, stores, self._intake, self._runner)
        self._importer = Importer(flow, stores, ledger)
        self._rememberer = Rememberer(flow, stores, retrieval)
        self._awaiter = Awaiter()
        try:
            ledger.open()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._awaiter.close()
        self._toolbox.close()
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
        attachments: Sequence[Attachment] = (),
    ) -> Turn:
        """One turn. A repeated `message_id` returns the stored turn. With `wait=False` the message is only queued.

        With `attachments` the text may be empty, and the customer's earlier messages are answered first in any case.
        """
        check_id(thread_id, "thread id")
        text = text if check_text(text, may_be_empty=bool(attachments)).strip() else ""
        if customer_id is not None:
            check_id(customer_id, "customer id")
        message_id = uuid4().hex if message_id is None else check_id(message_id, "message id")
        is_new = self._reception.accept(thread_id, text, customer_id, message_id, attachments)
        if not wait:
            return self._transcript.turn(self._runner.entry(thread_id, message_id))
        return self._transcript.turn(self._runner.finish(thread_id, message_id, just_queued=is_new))

    def resume(self, thread_id: str, *, message_id: str | None = None) -> Turn:
        """Answer what is queued and return the last such turn. Otherwise say where things stand, adding no turn.

        With `message_id`, answer only as far as that message, and return its turn.
        """
        binding = self._intake.binding(thread_id)
        if message_id is not None:
            return self._transcript.turn(self._runner.finish(thread_id, check_id(message_id, "message id")))
        if last := self._stores.inbox.last_open(thread_id):
            return self._transcript.turn(self._runner.finish(thread_id, last.message_id))
        with self._stores.db.lock(binding.customer_id):
            if self._intake.binding(thread_id) == binding:
                return self._transcript.recap(thread_id, binding, self._runner.recap(thread_id, binding.customer_id))
        return self.resume(thread_id)  # a message came meanwhile

    async def asend(
        self,
        thread_id: str,
        text: str,
        *,
        customer_id: str | None = None,
        message_id: str | None = None,
        wait: bool = True,
        attachments: Sequence[Attachment] = (),
    ) -> Turn:
        """`send`, without blocking the event loop. If it is cancelled, a turn that has begun is still finished."""
        send = partial(self.send, thread_id, text, customer_id=customer_id, message_id=message_id, wait=wait)
        return await self._awaiter.run(with_this_loop(partial(send, attachments=attachments)))

    async def aresume(self, thread_id: str, *, message_id: str | None = None) -> Turn:
        """`resume`, without blocking the event loop."""
        return await self._awaiter.run(with_this_loop(partial(self.resume, thread_id, message_id=message_id)))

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
        query: str | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Thread]:
        """Threads of every flow, unless filtered: those waiting for staff first, then the most recently active.

        `query` is a name, phone, CCCD, email or id, whatever its case, diacritics, spacing or phone format. A name's
        words can come in any order, and be cut short.
        """
        equal = _filters(customer_id=customer_id, flow=flow, stage=stage)
        sought = None if query is None else read_query(query)
        return self._stores.threads.find(equal, waiting, queued, sought, *_page(limit, offset))

    def cases(
        self,
        *,
        customer_id: str | None = None,
        flow: str | None = None,
        status: CaseStatus | None = None,
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Case]:
        """Applications of every flow, unless filtered, oldest first."""
        if status is not None and status not in get_args(CaseStatus):
            raise InvalidInput(f"status must be one of: {', '.join(get_args(CaseStatus))}")
        equal = _filters(customer_id=customer_id, flow=flow, status=status)
        return self._stores.cases.find(equal, *_page(limit, offset))

    def overview(self) -> Overview:
        """This flow's threads, counted by stage."""
        counts, waiting = self._stores.threads.count(self._flow.name)
        stages = {stage.name: 0 for flow in self._flow.served.values() for stage in flow.stages} | counts
        return Overview(self._flow.name, stages, waiting, self._stores.inbox.depth(self._flow.name))

    def events(self, after: int = 0, *, limit: int = 100, types: Sequence[EventType] | None = None) -> list[Event]:
        """What turns caused, in order, after the event with that id."""
        if not set(types or ()) <= set(get_args(EventType)):
            raise InvalidInput(f"types must be a list drawn from: {', '.join(get_args(EventType))}")
        return self._stores.events.after(check_count(after, "after", 0), check_count(limit, "limit"), types)

    # Inside your own agent

    def as_node(self) -> Runnable[Any, Update]:
        """A node for a graph with `messages`. It sends the last human message, and appends the reply.

        `thread_id` and `customer_id` come from the run's `configurable`, here and in `middleware`.
        """
        return node(self.send, lambda turn: self._awaiter.run(with_this_loop(turn)), self._flow.languages)

    def middleware(self) -> "AgentMiddleware[Any, Any, Any]":
        """For LangChain's `create_agent`: the guard, the profile and notes in its prompt, and note-taking."""
        from ghinho.hosting.middleware import Ghinho

        return Ghinho(Lender(self._flow, self._stores, self._retrieval), self._flow.languages)

    # Staff

    def review(
        self,
        thread_id: str,
        *,
        approve: bool,
        reason: str = "",
        fields: Sequence[str] = (),
        seen: Mapping[str, str] | None = None,
        case_id: int | None = None,
        version: int | None = None,
        by: str | None = None,
    ) -> Turn:
        """Approve, or reject with a reason. The named fields are asked for again; with none, the refusal stands.

        `case_id` says which case, when the customer has several. Nothing is decided if the case has changed since
        `version`, or if one of the `seen` values has. `by` names the staff member, here and in the next three.
        """
        shown = Seen(case_id, version, seen or {})
        return self._transcript.turn(self._reviewer.review(thread_id, approve, reason, fields, shown, by))

    def take_over(self, thread_id: str, *, by: str | None = None) -> Turn:
        """Silence the agent for this customer until `hand_back`."""
        return self._transcript.turn(self._desk.take_over(thread_id, by))

    def reply(self, thread_id: str, text: str, *, message_id: str | None = None, by: str | None = None) -> Turn:
        """Write to the customer as a staff member."""
        return self._transcript.turn(self._desk.reply(thread_id, text, message_id, by))

    def hand_back(self, thread_id: str, *, by: str | None = None) -> Turn:
        """Let the agent go on from its pending question."""
        return self._transcript.turn(self._desk.hand_back(thread_id, by))

    def retry(self, thread_id: str, *, message_id: str | None = None, by: str | None = None) -> Turn:
        """Answer a message that was set aside, or send again what was undelivered. By default, the thread's last."""
        return self._transcript.turn(self._retrier.retry(thread_id, message_id, by))

    # Company knowledge

    def ingest(self, *paths: str | Path, progress: ingestion.OnFile | None = None, as_is: bool = False) -> Report:
        """Read files and folders. A file that cannot be read is named in the report, and the rest go in.

        Secrets are removed, each with a warning. `as_is`, here and in `add_document` and `teach`, publishes them to
        every customer instead. Payment cards are always removed.
        """
        return ingestion.ingest(self._retrieval.documents, self._flow.languages, paths, progress, as_is)

    def add_document(self, name: str, data: bytes, *, as_is: bool = False) -> Report:
        """Store a file's content, replacing the document of that name. The name's ending gives the format."""
        if not isinstance(data, bytes):
            raise InvalidInput(f"the document's data must be bytes, not {type(data).__name__}")
        name = clean(check_id(name, "document's name"))
        return ingestion.add(self._retrieval.documents, self._flow.languages, name, data, as_is)

    def documents(self, *, limit: int | None = None, offset: int = 0) -> list[Document]:
        """The documents that answers come from."""
        return self._retrieval.documents.all(*_page(limit, offset))

    def remove_document(self, name: str) -> None:
        """Remove a document, named as `documents` lists it."""
        self._retrieval.documents.remove(clean(check_id(name, "document's name")))

    def search(self, query: str, k: int = 3) -> list[Hit]:
        """The best passages, relevant or not."""
        return [
            as_hit(each) for each in self._retrieval.documents.rank(self._guarded(query, "query"), check_count(k, "k"))
        ]

    def reindex(self) -> int:
        """Embed every text that has no vector from this embedder. Returns how many."""
        return sum(
            store.reindex() for store in (self._retrieval.documents, self._retrieval.lessons, self._retrieval.notes)
        )

    def gaps(self, *, limit: int | None = None, offset: int = 0) -> list[Gap]:
        """Questions that were not answered at once, grouped by meaning, the commonest first."""
        return self._retrieval.gaps.all(*_page(limit, offset))

    def dismiss_gap(self, gap_id: int) -> None:
        """Drop a group of questions that needs no answer."""
        self._retrieval.gaps.dismiss(check_count(gap_id, "the gap's id"))

    def teach(self, question: str, answer: str, *, as_is: bool = False) -> Lesson:
        """Give every customer this answer to the question and its paraphrases, ahead of the documents."""
        question, answer = check_text(question, "question"), check_text(answer, "answer")
        return ingestion.teach(self._retrieval.lessons, self._flow.languages, question, answer, as_is)

    def lessons(self, *, limit: int | None = None, offset: int = 0) -> list[Lesson]:
        """What staff have taught."""
        return self._retrieval.lessons.all(*_page(limit, offset))

    def withdraw_lesson(self, lesson_id: int) -> None:
        """Stop giving a taught answer."""
        self._retrieval.lessons.withdraw(check_count(lesson_id, "the lesson's id"))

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
        self._rememberer.remember(
            customer_id, Note(text, "imported", speaker=speaker, at=at, thread_id=thread_id, source=source)
        )

    def recall(self, customer_id: str, query: str, k: int = 3) -> list[Hit]:
        """The customer's best notes, relevant or not."""
        check_id(customer_id, "customer id")
        return [
            as_hit(each)
            for each in self._retrieval.notes.rank(customer_id, self._guarded(query, "query"), check_count(k, "k"))
        ]

    def update_customer(self, customer_id: str, values: Mapping[str, str | None]) -> None:
        """Set values as the company: the flow's fields, `customer` (the name) or `tier`. None clears one."""
        self._importer.update(customer_id, values)

    def import_customers(self, path: str | Path) -> Report:
        """Take values from a CSV or XLSX file, so that they are never asked for."""
        return self._importer.customers(Path(path))

    def import_transcripts(self, path: str | Path) -> Report:
        """`remember` each line of a JSON Lines file, in batches."""
        return self._rememberer.transcripts(Path(path))

    def customers(self, *, limit: int | None = None, offset: int = 0) -> dict[str, State]:
        """Where every customer stands in this flow, by id."""
        profiles = self._stores.profiles.all(self._flow.name, *_page(limit, offset))
        return {profile.customer_id: state_of(self._flow, profile) for profile in profiles}

    def file(self, file_id: str) -> Attachment:
        """A customer's file, for staff. Its id is the value of the field that holds it, and is in its turn."""
        if (data := self._stores.files.data(check_id(file_id, "file id"))) is None:
            raise NotFound(f"there is no file {file_id!r}; it may have been replaced or erased")
        return Attachment(data, file_id)

    def export(self, customer_id: str) -> dict[str, Any]:
        """All that is held on a customer, as JSON data. Their files are in base64."""
        return self._transcript.export(check_id(customer_id, "customer id"), file_data=True)

    def forget(self, customer_id: str) -> dict[str, int]:
        """Erase a customer, and count what went. Raises StorageError if it cannot finish; it is safe to repeat."""
        self._rememberer.forget_threads()
        return erasure.forget(self._stores, self._retrieval, check_id(customer_id, "customer id"))

    def delete_note(self, customer_id: str, note_id: int) -> None:
        """Delete one note, and the replies' quotations of it. The message that it came from stays in the transcript."""
        check_id(customer_id, "customer id")
        erasure.delete_note(self._stores, self._retrieval, customer_id, check_count(note_id, "the note's id"))

    def purge(self, older_than: timedelta) -> dict[str, int]:
        """Erase customers not active for that long, and the others' turns and notes of that age."""
        if not (isinstance(older_than, timedelta) and timedelta(0) <= older_than <= timedelta(days=36_500)):
            raise InvalidInput("the retention period must be a timedelta of up to 100 years")
        self._rememberer.forget_threads()
        return erasure.purge(self._stores, self._retrieval, stamp(datetime.now(UTC) - older_than))

    def _warm_up(self) -> None:
        """Load what is otherwise loaded on first use, when a whole queue of customers may be waiting for it."""
        sample = "Tôi thích màu xanh."
        tokens.count(sample)
        analyze(sample, self._flow.languages)
        take_notes(sample, self._flow.languages)
        self._retrieval.warm_up(sample)

    def _guarded(self, text: str, what: str) -> str:
        return guard(check_text(text, what), self._flow.languages).text


def _page(limit: int | None, offset: int) -> tuple[int | None, int]:
    return None if limit is None else check_count(limit, "limit"), check_count(offset, "offset", 0)


def _filters(**named: str | None) -> dict[str, str]:
    """Those that are set. A customer's id is opaque, and the other names are compared in NFC."""
    checked = {name: check_id(value, name) for name, value in named.items() if value is not None}
    return {name: value if name == "customer_id" else clean(value) for name, value in checked.items()}
