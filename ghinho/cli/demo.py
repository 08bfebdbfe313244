"""An invented customer's messages, played through the real agent."""

from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from ghinho.cli import render
from ghinho.cli.session import Commands, Session
from ghinho.errors import GhinhoError
from ghinho.state import Turn

commands = Commands("Start here")
SAMPLE = Path(__file__).parent.parent / "sample"


@commands.add("model json")
def demo(
    session: Session, db: Annotated[str | None, typer.Option(help="Keep the result in this database.")] = None
) -> None:
    """Watch a sample customer get onboarded, interrupted, resumed and remembered."""
    import yaml

    from ghinho.agent import Agent

    script = yaml.load((SAMPLE / "demo.yaml").read_bytes(), yaml.BaseLoader)
    db = db or str(Path(session.closing.enter_context(TemporaryDirectory())) / "demo.db")
    customer, turns = f"demo-{token_hex(3)}", list[Turn]()

    def narrate(text: str) -> None:
        if not session.json:
            render.say(f"\n── {text}", "bold")

    def played(turn: Turn) -> None:
        if turn.status == "set_aside":
            raise GhinhoError(f"the demo's message could not be answered: {turn.usage.failure}")
        if not session.json:
            if turn.text:
                render.speech("customer", turn.text)
            render.reply(turn, turns[-1].state if turns else None)
        turns.append(turn)

    def play(agent: Agent, thread: str, messages: list[str]) -> None:
        for text in messages:
            played(agent.send(f"{customer}-{thread}", text, customer_id=customer))

    with Agent("onboarding", db=db, model=session.model) as agent:
        narrate("Reading the sample shop's policies. The first run downloads the embedder (about 480 MB).")
        agent.ingest(SAMPLE / "policies")
        narrate("Onboarding Lan, an invented customer. Her messages are shown as they are stored.")
        play(agent, "onboarding", script["onboarding"])
        agent.send(f"{customer}-onboarding", script["unanswered"], wait=False)
        narrate("The agent stops with a message received but not answered.")

    with Agent("onboarding", db=db, model=session.model) as agent:
        narrate("A new agent resumes the thread from its id.")
        played(agent.resume(f"{customer}-onboarding"))
        play(agent, "onboarding", script["finishing"])

    with Agent(SAMPLE / "shop.yaml", db=db, model=session.model) as agent:
        narrate("Another day, in a support thread.")
        play(agent, "complaint", script["complaint"])
        agent.update_customer(customer, {"tier": "VIP"})
        narrate("The company makes her a VIP. Later, in a new thread, with a tool over the order table:")
        play(agent, "order", script["order"])

    session.show(turns, "\nNow try it yourself: ghinho chat")
