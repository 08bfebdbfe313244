"""Chat questions to invented businesses, against what their documents say."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from langchain_core.language_models import BaseChatModel

from evals.run import Case, Figure, Run
from evals.text import has_all, has_any, tidy
from ghinho import Agent, Turn

LONGEST_REPLY = 500  # characters for each thing asked: a page pasted whole is no answer
OPTIONS_TRIED = 4

Verdict = Literal["right", "offered", "declined", "misled"]


def score(run: Run) -> list[Figure]:
    verdicts: Counter[Verdict] = Counter()
    covered = 0
    for number, (agent, case) in enumerate(questions(run)):
        thread = f"question-{number}"
        turn = _play(agent, thread, case)
        verdict = _judge(agent, thread, case, turn)
        verdicts[verdict] += 1
        covered += bool(case["expect"])
        if verdict == "misled" or (verdict == "declined" and case["expect"]):
            run.miss(verdict, " / ".join(case["turns"]), case["expect"], "->", tidy(turn.reply))
    return [
        Figure("Covered questions answered at once", verdicts["right"], covered),
        Figure("Covered questions answered within one pick", verdicts["right"] + verdicts["offered"], covered),
        Figure(
            "Questions given a quote that does not answer", verdicts["misled"], verdicts.total(), lower_is_better=True
        ),
    ]


def questions(run: Run, model: BaseChatModel | None = None) -> Iterator[tuple[Agent, Case]]:
    """Each question, with an agent that holds its business's documents."""
    for business in run.cases("businesses"):
        with Agent("support", db=run.folder / f"{business['id']}.db", model=model) as agent:
            for name, text in business["documents"].items():
                agent.add_document(name, text.encode())
            for case in business["questions"]:
                yield agent, case


def _play(agent: Agent, thread: str, case: Case, *more: str) -> Turn:
    turns = [agent.send(thread, text) for text in (*case["turns"], *more)]
    return turns[-1]


def _judge(agent: Agent, thread: str, case: Case, turn: Turn) -> Verdict:
    """A reply is `offered` when one of its options leads to the answer, and `misled` when it cites without it."""
    if _answers(turn, case):
        return "right"
    if turn.documents and not has_any(turn.reply, case["expect"]):
        return "misled"
    options = turn.options[:OPTIONS_TRIED] if case["expect"] else ()
    picks = (_play(agent, f"{thread}-{number}", case, option) for number, option in enumerate(options))
    return "offered" if any(_answers(pick, case) for pick in picks) else "declined"


def _answers(turn: Turn, case: Case) -> bool:
    expected, reply = case["expect"], turn.reply
    if not expected or not turn.documents or len(reply) > LONGEST_REPLY * len(expected):
        return False
    return has_all(reply, expected) and not has_any(reply, case.get("reject", ()))
