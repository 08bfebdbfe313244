"""For those who write flows."""

from pathlib import Path
from typing import Annotated

import typer

from ghinho.cli import render
from ghinho.cli.session import Commands, Session
from ghinho.errors import Conflict

commands = Commands("Flows")
TEMPLATE = Path(__file__).parent.parent / "sample" / "starter.yaml"


def _tests_of(flow: Path) -> Path:
    return flow.with_name(f"{flow.stem}.tests.yaml")


@commands.add("json")
def init(
    session: Session, path: Annotated[Path, typer.Argument(help="Where to write it.")] = Path("flow.yaml")
) -> None:
    """Write a commented flow to start from, and conversation tests for it."""
    path = path / "flow.yaml" if path.is_dir() else path
    files = {path: TEMPLATE, _tests_of(path): _tests_of(TEMPLATE)}
    if taken := [str(file) for file in files if file.exists()]:
        raise Conflict(f"{taken[0]} already exists")
    path.parent.mkdir(parents=True, exist_ok=True)
    for file, template in files.items():
        file.write_bytes(template.read_bytes())
    session.show({"written": list(map(str, files))}, f"Wrote {path} and {_tests_of(path)}. Next: ghinho check {path}")


@commands.add("model json")
def check(
    session: Session,
    flow: Annotated[str, typer.Argument(envvar="GHINHO_FLOW", help="The flow.")] = "flow.yaml",
    tests: Annotated[list[Path] | None, typer.Argument(help="By default NAME.tests.yaml, beside the flow.")] = None,
) -> None:
    """Validate a flow, and replay conversation tests against it in a scratch database."""
    from ghinho.cli.replay import replay

    beside = _tests_of(Path(flow).absolute())
    results = replay(flow, tests or ([beside] if beside.is_file() else []), session.model)
    failed = {name: problems for name, problems in results.items() if problems}

    def describe(_: object) -> None:
        for name, problems in results.items():
            render.say(f"{'FAIL' if problems else 'ok  '} {name}", "red" if problems else "")
            for problem in problems:
                render.say(f"     {problem}")
        render.say(f"The flow is valid. Conversations: {len(results) - len(failed)} passed, {len(failed)} failed.")

    session.show({"passed": len(results) - len(failed), "failed": failed}, describe)
    raise typer.Exit(int(bool(failed)))


@commands.add("flow json")
def graph(
    session: Session,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A .png or .svg file to draw.")] = None,
) -> None:
    """Print the agent's graph, with the flow's own steps, as Mermaid, or draw it."""
    from ghinho.flow import Flow
    from ghinho.graph.build import build, named_steps
    from ghinho.graph.drawing import draw

    drawn = build(None, named_steps(Flow(session.flow).steps)).get_graph()
    if output:
        draw(output, drawn)
        session.show({"written": str(output)}, f"Wrote {output}.")
    else:
        session.show({"mermaid": drawn.draw_mermaid()}, lambda result: print(result["mermaid"]))
