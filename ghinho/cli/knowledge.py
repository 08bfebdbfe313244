"""Company documents, the questions that they miss, and the answers that staff teach."""

from pathlib import Path
from typing import Annotated

import typer

from ghinho.cli import render
from ghinho.cli.session import LOGGED, Commands, Session
from ghinho.errors import InvalidInput
from ghinho.state import Document, Gap, Lesson, Report

commands = Commands("Company knowledge")
Query = Annotated[str, typer.Argument(help="What to look for.")]
Count = Annotated[int, typer.Option("-k", help="How many hits.")]
AsIs = Annotated[
    bool, typer.Option("--as-is", help="Publish its passwords, PINs and keys to every customer. Cards still go.")
]


@commands.add(LOGGED)
def ingest(
    session: Session, paths: Annotated[list[Path], typer.Argument(help="Files and folders.")], as_is: AsIs = False
) -> None:
    """Read documents: PDF, DOCX, HTML, Markdown, text, CSV and XLSX. Exits with 1 if any could not be read."""

    def progress(name: str, done: int, total: int) -> None:
        if not session.json:
            render.aside(f"[{done + 1}/{total}] {name}")

    report = session.agent.ingest(*paths, progress=progress, as_is=as_is)
    if report.stored:
        session.record("document_added")
    session.show(report, _show_report)
    raise typer.Exit(int(bool(report.problems)))


def _show_report(report: Report) -> None:
    render.report(report, "document(s)")
    render.warnings(report.warnings)


def _show_lesson(lesson: Lesson) -> None:
    render.say(f"Lesson {lesson.id} now answers: {lesson.question}")
    render.warnings(lesson.warnings)


def _published(listed: Document | Lesson) -> str:
    return "as is" if listed.as_is else ""


@commands.add()
def search(session: Session, query: Query, k: Count = 3) -> None:
    """Rank the documents' passages."""
    session.show(session.agent.search(query, k), render.hits)


@commands.add()
def documents(session: Session) -> None:
    """List the documents."""
    found = session.agent.documents()
    rows = [(each.name, each.passages, each.at, _published(each)) for each in found]
    session.show(found, lambda _: render.table(("name", "passages", "ingested", "published"), rows, "No documents."))


@commands.add(LOGGED)
def remove_document(session: Session, name: Annotated[str, typer.Argument(help="As `documents` lists it.")]) -> None:
    """Stop answering from a document."""
    session.agent.remove_document(name)
    session.record("document_removed", item=name)
    session.show({"removed": name}, f"Removed {name}.")


@commands.add()
def reindex(session: Session) -> None:
    """Embed every text that has no vector from the present embedder."""
    count = session.agent.reindex()
    session.show({"embedded": count}, f"Embedded {count} text(s).")


@commands.add()
def gaps(
    session: Session,
    limit: Annotated[int | None, typer.Option(help="At most this many.")] = None,
    offset: Annotated[int, typer.Option(help="Skip this many.")] = 0,
) -> None:
    """List the questions that were not answered at once, grouped and counted."""
    found = session.agent.gaps(limit=limit, offset=offset)
    rows = [(each.id, each.count, each.question, next(iter(each.picked), "")) for each in found]
    session.show(found, lambda _: render.table(("id", "asked", "question", "most picked"), rows, "No gaps."))


@commands.add(LOGGED)
def dismiss_gap(session: Session, gap: Annotated[int, typer.Argument(help="Its id in `ghinho gaps`.")]) -> None:
    """Drop a group of questions that needs no answer."""
    session.agent.dismiss_gap(gap)
    session.record("gap_dismissed", item=str(gap))
    session.show({"dismissed": gap}, f"Gap {gap} is dismissed.")


@commands.add(LOGGED)
def teach(
    session: Session,
    question: Annotated[str, typer.Argument(help="The question, or its id in `ghinho gaps`.")],
    answer: Annotated[str, typer.Argument(help="What every customer will be told.")],
    as_is: AsIs = False,
) -> None:
    """Answer a question for good, or correct a wrong answer."""
    if question.isdecimal():
        question = _gap(session, question).question
    lesson = session.agent.teach(question, answer, as_is=as_is)
    session.record("lesson_taught", item=str(lesson.id))
    session.show(lesson, _show_lesson)


def _gap(session: Session, id: str) -> Gap:
    found = next((each for each in session.agent.gaps() if str(each.id) == id), None)
    if found is None:
        raise InvalidInput(f"`ghinho gaps` lists no question {id}")
    return found


@commands.add()
def lessons(session: Session) -> None:
    """List what staff have taught."""
    found = session.agent.lessons()
    rows = [(each.id, each.question, each.answer, _published(each)) for each in found]
    session.show(found, lambda _: render.table(("id", "question", "answer", "published"), rows, "No lessons."))


@commands.add(LOGGED)
def withdraw_lesson(
    session: Session, lesson: Annotated[int, typer.Argument(help="Its id in `ghinho lessons`.")]
) -> None:
    """Stop giving a taught answer."""
    session.agent.withdraw_lesson(lesson)
    session.record("lesson_withdrawn", item=str(lesson))
    session.show({"withdrawn": lesson}, f"Lesson {lesson} is withdrawn.")
