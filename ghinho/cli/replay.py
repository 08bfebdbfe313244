"""Conversation tests: a YAML file of messages, and of what should hold after each."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal, Self

import pydantic

from ghinho.agent import Agent
from ghinho.errors import Conflict, InvalidInput
from ghinho.flow import Flow
from ghinho.flow.spec import Strict, Text, Texts
from ghinho.flow.yamlfile import YamlFile, unknown
from ghinho.profile import NAME
from ghinho.state import Turn

_NOTHING = ("", "null", "~")


class Step(Strict):
    say: Text | None = None
    staff: Literal["approve", "reject", "hand_back"] | None = None
    reason: Text = "-"
    fields: Texts = []
    asked: str | None = None
    stage: Text | None = None
    missing: list[Text] | None = None
    values: dict[Text, str] = {}
    reply: Texts = []
    options: list[Text] | None = None

    @pydantic.model_validator(mode="after")
    def _one_speaker(self) -> Self:
        if (self.say is None) == (self.staff is None):
            raise ValueError("a turn has either `say` or `staff`")
        return self


class Conversation(Strict):
    name: Text
    turns: list[Step] = pydantic.Field(min_length=1)


class Suite(Strict):
    documents: Texts = []
    conversations: list[Conversation] = pydantic.Field(min_length=1)


def replay(source: str, files: Sequence[Path], model: str | None) -> dict[str, list[str]]:
    """What went wrong in each conversation, by name."""
    flow, results = Flow(source), {}
    with TemporaryDirectory() as folder:
        Agent(flow, db=Path(folder) / "tools.db").close()  # loads the flow's tools
        for number, path in enumerate(files):
            file = YamlFile(path)
            suite = file.parse(Suite)
            with Agent(flow, db=Path(folder) / f"{number}.db", model=model) as agent:
                for problem in agent.ingest(*(path.parent / each for each in suite.documents)).problems:
                    raise file.error(("documents",), problem)
                for i, conversation in enumerate(suite.conversations):
                    name = conversation.name
                    results[f"{name} ({path.name}, #{i + 1})" if name in results else name] = [
                        f"line {file.line(('conversations', i, 'turns', j))}: {problem}"
                        for j, problem in _first_failure(agent, flow, f"test-{i}", conversation)
                    ]
    return results


def _first_failure(agent: Agent, flow: Flow, thread: str, conversation: Conversation) -> list[tuple[int, str]]:
    for j, step in enumerate(conversation.turns):
        try:
            turn = _play(agent, thread, step)
        except (Conflict, InvalidInput, LookupError) as error:
            return [(j, str(error))]
        if problems := list(_differences(flow, step, turn)):
            return [(j, problem) for problem in (*problems, f"the reply was: {turn.reply}")]
    return []


def _play(agent: Agent, thread: str, step: Step) -> Turn:
    if step.say is not None:
        return agent.send(thread, step.say)
    if step.staff == "hand_back":
        return agent.hand_back(thread)
    return agent.review(thread, approve=step.staff == "approve", reason=step.reason, fields=step.fields)


def _differences(flow: Flow, step: Step, turn: Turn) -> Iterator[str]:
    if turn.status == "set_aside":
        yield f"the message was set aside: {turn.usage.failure}"
    actual = {"asked": turn.asked, "stage": turn.state.stage, "missing": list(turn.state.missing)}
    actual["options"] = list(turn.options)
    compared = [(key, getattr(step, key), value) for key, value in actual.items() if key in step.model_fields_set]
    fields = [name for each in flow.served.values() for name in each.fields]
    values = {NAME: turn.state.customer, **turn.state.values}
    for name, expected in step.values.items():
        if name != NAME and name not in fields:
            yield unknown("a field", name, fields)
        compared.append((name, expected, values.get(name)))
    for what, expected, found in compared:
        if found != (None if expected in _NOTHING else expected):
            yield f"{what} is {found or 'empty'}, not {expected or 'empty'}"
    yield from (f"the reply lacks “{words}”" for words in step.reply if words.casefold() not in turn.reply.casefold())
